"""Tables. Columns take the width that their words need, and the header repeats on every page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from cardproof.layout.rulebook.flow import AVOID, KEEP, Lane, Slice, side_by_side, spaced, tagged
from cardproof.layout.rulebook.pictures import image
from cardproof.layout.rulebook.theme import Theme
from cardproof.markup.blocks import ParagraphBlock, TableBlock
from cardproof.scene import Color, Item, rectangle
from cardproof.typeset import Style


def table(theme: Theme, block: TableBlock, lane: Lane) -> list[Slice]:
    head, *body = block.rows
    bold, plain = theme.style("small", bold=True, color=theme.on(theme.accent)), theme.style("small")
    pad = min(theme.length("line") * 1.2, lane.width / len(head) / 8)
    needs = [
        2 * pad + max(_need(theme, cell, plain if row else bold) for row, cell in enumerate(column))
        for column in zip(*block.rows, strict=True)
    ]
    widths = share(needs, lane.width)
    starts = accumulate(widths, initial=0.0)
    lanes = [lane.part(start, width).inset(pad) for start, width in zip(starts, widths, strict=False)]

    def row(cells: Sequence[ParagraphBlock], style: Style, fill: Color | None, role: str) -> list[Slice]:
        columns = [
            tagged(_cell(theme, cell, style._replace(align=align), own, role), role)
            for cell, align, own in zip(cells, block.aligns, lanes, strict=True)
        ]
        return tagged([_band(theme, part, lane, fill) for part in side_by_side(columns, theme.page_height / 2)], "TR")

    header = row(head, bold, theme.accent, "TH") if any(cell.text or cell.images for cell in head) else []
    again = tagged(header[:1], "Artifact")
    slices = [replace(one, cost=KEEP) for one in header]
    for number, cells in enumerate(body):
        fill = theme.color("panel") if number % 2 == bool(header) else None
        cost = KEEP if number in (0, len(body) - 2) else AVOID
        parts = [replace(one, cost=AVOID, header=again[0] if again else None) for one in row(cells, plain, fill, "TD")]
        slices += spaced(parts, 0, 0, cost)
    return spaced(tagged(slices, "Table"), theme.length("line") * 1.4, theme.length("block"))


def _cell(theme: Theme, cell: ParagraphBlock, style: Style, lane: Lane, role: str) -> list[Slice]:
    pictures = [one for block in cell.images for one in image(theme, block, lane, theme.length("card"))]
    # A tag's colour is chosen to read on paper, and may be that of the header's band.
    text = tuple(span._replace(color=None) for span in theme.text(cell)) if role == "TH" else theme.text(cell)
    words = theme.lines(text, style, lane, cell.place) if cell.text or not pictures else []
    return spaced(pictures, 0, theme.length("line"), KEEP) + words


def _need(theme: Theme, cell: ParagraphBlock, style: Style) -> float:
    return max(theme.natural_width(theme.text(cell), style), theme.length("tile") if cell.images else style.size)


def share(needs: Sequence[float], room: float) -> list[float]:
    """Widths that fill the room. Where it is short, narrow columns keep their width and the wide ones wrap."""
    if sum(needs) <= room:
        return [need + (room - sum(needs)) / len(needs) for need in needs]
    widths = list(needs)
    wide = sorted(range(len(needs)), key=needs.__getitem__)
    while needs[wide[0]] <= room / len(wide):
        room -= needs[wide.pop(0)]
    # Half of the rest is shared equally, so that a column of long texts leaves room for the others.
    weight = sum(needs[index] for index in wide)
    for index in wide:
        widths[index] = room / 2 * (1 / len(wide) + needs[index] / weight)
    return widths


def _band(theme: Theme, cells: Slice, lane: Lane, fill: Color | None) -> Slice:
    pad = theme.mm(1.2)
    height = max(cells.height, theme.style("small").size * theme.style("small").line_height) + 2 * pad

    def draw(y: float) -> Iterable[Item]:
        if fill:
            yield theme.solid(rectangle(lane.box(y, height), pad), fill)
        yield from cells.draw(y + pad)

    return Slice(height, cells.place, draw)
