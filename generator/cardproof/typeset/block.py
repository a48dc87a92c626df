"""Typeset text: lines at a size, ready to be placed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from cardproof.scene import Box, Item, Run, Stroke, Word
from cardproof.typeset.direction import reorder
from cardproof.typeset.icons import BEARING, INLINE_SIZE, contain
from cardproof.typeset.lines import Line
from cardproof.typeset.shaper import Atom, RunStyle
from cardproof.typeset.style import Style

TOLERANCE = 0.01
"""Points by which text may pass its box, so that a box measured from a TextBlock holds it."""
_MAX_EXTRA_SPACE = 1.0
"""Ems that justifying may add to a space. A line that would need more stays ragged."""

SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}
_DROP, _RUN_STYLE, _WORD = attrgetter("drop"), attrgetter("run_style"), attrgetter("word")


@dataclass(slots=True)
class TextBlock:
    """Each line is `line_height` tall, with its capitals centred. Tall scripts add room between lines only."""

    lines: list[Line]
    style: Style
    size: float
    room: float
    """The width in which the lines are aligned."""
    cap_height: float
    rtl: bool
    """Whether the language starts its lines on the right."""
    overflow: bool = False
    missing: str = ""
    """The characters that no font has."""
    unknown_icons: tuple[str, ...] = ()
    excess: float = 0.0
    """How much more height would have held all of it, where that is known."""

    @property
    def width(self) -> float:
        return max([line.width for line in self.lines], default=0.0) * self.size

    @property
    def height(self) -> float:
        return (self.style.line_height + sum(map(_DROP, self.lines[1:]))) * self.size if self.lines else 0.0

    @property
    def baseline(self) -> float:
        """Of the first line, from the top."""
        return (self.style.line_height + self.cap_height) / 2 * self.size

    def lines_within(self, height: float) -> int:
        left = (height + TOLERANCE) / self.size
        for count, line in enumerate(self.lines):
            left -= line.drop if count else self.style.line_height
            if left < 0:
                return count
        return len(self.lines)

    def split(self, height: float) -> tuple["TextBlock | None", "TextBlock | None"]:
        """What fits in a height, and the rest. Neither is a single line of several."""
        count = self.lines_within(height)
        if count == len(self.lines):
            return self, None
        count = min(count, len(self.lines) - 2)
        if count < 2:
            return None, self
        return replace(self, lines=self.lines[:count]), replace(self, lines=self.lines[count:])

    def items(self, x: float, y: float) -> list[Item]:
        """The lines, with the top left of their room at a point."""
        items: list[Item] = []
        style, size = self.style, self.size
        room = self.room if math.isfinite(self.room) else self.width
        y += self.baseline - (self.lines[0].drop * size if self.lines else 0.0)
        justified, fixed_share = style.align == "justify", SHARES.get(style.align)
        for chunks, width, drop, paragraph, full in self.lines:
            y += drop * size
            if not chunks:
                continue
            # How much of the line's spare room goes to its left.
            share = (self.rtl or paragraph.rtl) != (style.align == "end") if fixed_share is None else fixed_share
            # Tracking follows the last letter too, and would pull the line off centre.
            spare = room - (width if paragraph.mixed else width - style.tracking) * size
            run_style, last = paragraph.run_style, chunks[-1]
            # The halves of a divided word may come from another font than the whole.
            if run_style and chunks[0].run_style is run_style is last.run_style and not (full and justified):
                if words := (*map(_WORD, chunks[:-1]), *last.ending):
                    items.append(self._run(run_style, words, x + spare * share, y))
                continue
            atoms = [*(atom for chunk in chunks[:-1] for atom in chunk.atoms), *last.atoms[: len(last.ending)]]
            if full and justified:
                atoms = _justify(atoms, room / size - width)
                spare -= (sum(atom.width for atom in atoms) - width) * size
            if paragraph.mixed:
                atoms = reorder(atoms, [atom.level for atom in atoms])
            self._place(atoms, x + spare * share, y, items)
        return [*self._outlines(items, style.outline), *items] if style.outline else items

    def _place(self, atoms: list[Atom], x: float, y: float, items: list[Item]) -> None:
        for run_style, group in groupby(atoms, _RUN_STYLE):
            run = list(group)
            if run_style.scale != 1.0 and any(atom.art for atom in run):
                x = self._place_icons(run, x, y, items)
                continue
            items.append(self._run(run_style, tuple(map(_WORD, run)), x, y))
            x += sum([atom.width for atom in run]) * self.size

    def _run(self, style: RunStyle, words: tuple[Word, ...], x: float, y: float) -> Run:
        stroke = Stroke(style.color, style.embolden * self.size, join="round") if style.embolden else None
        return Run(style.face, self.size * style.scale, x, y, words, style.color, stroke, style.stretch, style.slant)

    def _place_icons(self, atoms: list[Atom], x: float, y: float, items: list[Item]) -> float:
        height = INLINE_SIZE * self.size
        top = y - (self.cap_height * self.size + height) / 2
        for atom in atoms:
            box = Box(x + BEARING * height, top, atom.width * self.size - 2 * BEARING * height, height)
            items.append(contain(atom.art, box) if atom.art else self._run(atom.run_style, (atom.word,), x, y))
            x += atom.width * self.size
        return x

    @staticmethod
    def _outlines(items: list[Item], outline: Stroke) -> Iterator[Run]:
        """All outlines go behind all letters, so that none covers a neighbour."""
        for item in items:
            if isinstance(item, Run):
                width = 2 * outline.width + (item.stroke.width if item.stroke else 0.0)
                yield item._replace(fill=None, stroke=outline._replace(width=width, join="round"))


def _justify(atoms: list[Atom], spare: float) -> list[Atom]:
    """Widens the spaces or, in a script that has none, the gaps between the words."""
    gaps = [index for index, atom in enumerate(atoms) if atom.space]
    if not gaps:
        gaps = [index for index, atom in enumerate(atoms[:-1]) if atom.line_height and not atom.word.rtl]
    if not gaps or not 0 < spare <= _MAX_EXTRA_SPACE * len(gaps):
        return atoms
    more, widened = spare / len(gaps), atoms.copy()
    for index in gaps:
        atom = atoms[index]
        word = _widened(atom.word, round(more / atom.run_style.stretch, 3))
        widened[index] = atom._replace(word=word, width=word.width * atom.run_style.stretch)
    return widened


@lru_cache(maxsize=4096)
def _widened(word: Word, more: float) -> Word:
    *glyphs, last = word.glyphs
    return Word((*glyphs, replace(last, advance=last.advance + more)), word.width + more, word.rtl)
