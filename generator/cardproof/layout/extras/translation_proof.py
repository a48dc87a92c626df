"""A reviewer's proof: each card beside its translation, with what the checks found."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardproof.i18n.locales import language_name
from cardproof.layout.context import LayoutContext
from cardproof.model.text import Span, short
from cardproof.problems import Problem, Severity
from cardproof.scene import INK, MM, MUTED, Bookmark, Box, Color, Item, Outline, Page, Scene, Shape, rectangle
from cardproof.typeset import Style, TextBlock

_MARGIN, _GAP = 12 * MM, 4 * MM
_WIDEST, _TALLEST = 63.5 * MM, 78 * MM
"""The room of one face, so that three rows fit on a page. A larger card is scaled down."""
_COLORS = {Severity.ERROR: Color.hex("#B3261E"), Severity.WARNING: Color.hex("#9A5B00"), Severity.NOTE: MUTED}
_BODY = Style(size=8, min_size=8, align="left")
_LONGEST = 900


class ProofRow(NamedTuple):
    """Two faces, or two texts that are on no card."""

    title: str
    source: Scene | str
    translation: Scene | str
    problems: Sequence[Problem]
    cut: Outline | None = None


def lay_out_proof(
    source: LayoutContext, translated: LayoutContext, rows: Sequence[ProofRow], summary: str, size: tuple[float, float]
) -> list[Page]:
    return list(_Proof(source, translated, *size).pages(rows, summary))


class _Proof:
    def __init__(self, source: LayoutContext, translated: LayoutContext, width: float, height: float) -> None:
        self.contexts = (source, translated)
        self.width, self.height = width, height
        self.column = min(_WIDEST, (width - 2 * _MARGIN) * 0.32)
        self.lefts = [_MARGIN + index * (self.column + _GAP) for index in range(3)]
        self.notes_width = width - _MARGIN - self.lefts[2]

    def pages(self, rows: Sequence[ProofRow], summary: str) -> Iterator[Page]:
        number = 1
        items, top = self._header(number, summary)
        marks: list[Bookmark] = []
        y = top
        for row in rows:
            notes = self._notes(row)
            while True:
                sides, depth = self._sides(row, y)
                if y + max(depth, sum(block.height + 3 for block in notes)) <= self.height - _MARGIN or y == top:
                    break
                yield Page(Scene(self.width, self.height, tuple(items)), tuple(marks))
                number, marks = number + 1, []
                items, top = self._header(number, "")
                y = top
            marks += [Bookmark(row.title, 0, y)] if row.problems else []
            items += sides
            bottom = y
            for block in notes:
                items += block.items(self.lefts[2], bottom)
                bottom += block.height + 3
            y = max(y + depth, bottom) + _GAP
            items.append(self._rule(y - _GAP / 2))
        yield Page(Scene(self.width, self.height, tuple(items)), tuple(marks))

    def _header(self, number: int, summary: str) -> tuple[list[Item], float]:
        room, y = self.width - 2 * _MARGIN, _MARGIN
        items: list[Item] = []
        if summary:
            title = self._set([Span(self.contexts[0].edition.title, bold=True)], room, size=16)
            about = self._set([Span(summary)], room, size=9)
            items += [*title.items(_MARGIN, y), *about.items(_MARGIN, y + title.height + 2)]
            y += title.height + about.height + _GAP
        names = [language_name(context.edition.language) for context in self.contexts]
        for left, name in zip(self.lefts, (*names, "Findings"), strict=True):
            items += self._set([Span(name, bold=True)], self.column, color=MUTED).items(left, y)
        items += self._set([Span(str(number))], room, color=MUTED, align="right").items(_MARGIN, y)
        return [*items, self._rule(y + 12)], y + 12 + _GAP / 2

    def _sides(self, row: ProofRow, y: float) -> tuple[list[Item], float]:
        items: list[Item] = []
        depth = 0.0
        for context, left, side in zip(self.contexts, self.lefts, (row.source, row.translation), strict=False):
            if isinstance(side, Scene):
                scale = min(1.0, self.column / side.width, _TALLEST / side.height)
                box = Box(left, y, side.width * scale, side.height * scale)
                items += context.miniature(side, box, row.cut, 2 * MM)
                depth = max(depth, box.height)
            else:
                block = context.typesetter.set(
                    (Span(side[:_LONGEST] + "…" * (len(side) > _LONGEST)),), _BODY._replace(align="start"), self.column
                )
                items += block.items(left, y)
                depth = max(depth, block.height)
        return items, depth

    def _notes(self, row: ProofRow) -> list[TextBlock]:
        """The row's title and findings, as many as a page holds."""
        blocks = [self._set([Span(short(row.title, 80), bold=True)], self.notes_width, size=9)]
        room = self.height - 2 * _MARGIN - 40 * MM
        for index, problem in enumerate(row.problems):
            place = problem.place
            where = f" {place.file.rpartition('/')[2]}:{place.line}" if place and place.line else ""
            label = Span(f"{problem.severity}: {problem.code}", bold=True, color=_COLORS[problem.severity])
            text = Span(f"\v{short(problem.message, 400)}")
            blocks.append(self._set([label, text, Span(where, color=MUTED)], self.notes_width))
            if (room := room - blocks[-1].height - 3) < 0:
                blocks[-1] = self._set([Span(f"and {len(row.problems) - index} more")], self.notes_width)
                break
        return blocks

    def _set(
        self, spans: Sequence[Span], width: float, *, size: float = 8, color: Color = INK, align: str = "left"
    ) -> TextBlock:
        style = Style(size=size, min_size=size, color=color, align="right" if align == "right" else "left")
        return self.contexts[0].typesetter.set(tuple(spans), style, width)

    def _rule(self, y: float) -> Item:
        return Shape(rectangle(Box(_MARGIN, y, self.width - 2 * _MARGIN, 0.3)), MUTED.tint(0.4))
