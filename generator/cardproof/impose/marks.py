"""Marks that show where to cut and fold."""

from collections.abc import Iterable, Iterator

from cardproof.impose.grid import Block, Frame
from cardproof.model.printing import Marks
from cardproof.scene import BLACK, MM, WHITE, Box, Item, Matrix, Outline, Point, Shape, Stroke, mapped, polyline

LINE = Stroke(BLACK, 0.4)
HALO = Stroke(WHITE, 1.4)
"""Under each line, so that it shows on dark ink too."""
FOLD = Stroke(BLACK, 0.5, dash=(4, 3))
ARM = 2 * MM
"""Of a cross. It lies on the cut, in the part of a card that a corner punch takes away."""
TICK_REACH = 10 * MM
CLEAR = 1 * MM
"""Between a tick and the trim."""

Segment = tuple[Point, Point]


def cut_marks(block: Block, style: Marks, side: Box, reach: float) -> list[Item]:
    """For the fronts. Ticks run at most `reach` into the margin, and nothing leaves `side`."""
    if style == "none":
        return []
    trims = block.trims()
    if cut := block.kind.cut:
        return _inked(tuple(step for trim in trims for step in mapped(cut, Matrix.at(trim.x, trim.y))))
    segments = list(_ticks(trims, block.extent, reach))
    if style == "crosses":
        segments += _crosses(trims, min(ARM, block.kind.width / 10, block.kind.height / 10))
    elif style == "lines":
        segments += _edges(trims)
    return _stroked(segments, side)


def _ticks(trims: list[Box], extent: Box, reach: float) -> Iterator[Segment]:
    """In line with each cut, outside the extent."""
    left, top, right, bottom = _sides(extent)
    for x in _distinct(edge for trim in trims for edge in _sides(trim)[::2]):
        yield (x, top - reach), (x, top - CLEAR)
        yield (x, bottom + CLEAR), (x, bottom + reach)
    for y in _distinct(edge for trim in trims for edge in _sides(trim)[1::2]):
        yield (left - reach, y), (left - CLEAR, y)
        yield (right + CLEAR, y), (right + reach, y)


def fold_line(frame: Frame, blocks: Iterable[Block]) -> list[Item]:
    """Dashed, in both margins, where it covers the ticks. Between the pieces it would stay on their edges."""
    sides = [_sides(block.extent) for block in blocks]
    axis = int(frame.sideways)
    first, last = min(side[axis] for side in sides) - CLEAR, max(side[axis + 2] for side in sides) + CLEAR
    spans = ((0.0, first), (last, frame[axis]))
    x, y = frame.side[:2]
    lines = (polyline(*((x, along) if frame.sideways else (along, y) for along in span)) for span in spans)
    return [Shape(line, stroke=stroke) for line in lines for stroke in (HALO, FOLD)]


def _stroked(segments: Iterable[Segment], within: Box) -> list[Item]:
    """Level and upright lines, each once, cut off at the edge of a box."""
    left, top, right, bottom = _sides(within)
    inside = dict.fromkeys(
        tuple((round(min(max(x, left), right), 3), round(min(max(y, top), bottom), 3)) for x, y in segment)
        for segment in segments
    )
    return _inked(tuple(step for start, end in inside if start != end for step in polyline(start, end)))


def _crosses(trims: list[Box], arm: float) -> Iterator[Segment]:
    for left, top, right, bottom in map(_sides, trims):
        for x, y in ((left, top), (right, top), (left, bottom), (right, bottom)):
            yield (x - arm, y), (x + arm, y)
            yield (x, y - arm), (x, y + arm)


def _edges(trims: list[Box]) -> Iterator[Segment]:
    for left, top, right, bottom in map(_sides, trims):
        yield from (((x, top - CLEAR), (x, bottom + CLEAR)) for x in (left, right))
        yield from (((left - CLEAR, y), (right + CLEAR, y)) for y in (top, bottom))


def _inked(outline: Outline) -> list[Item]:
    return [Shape(outline, stroke=HALO), Shape(outline, stroke=LINE)] if outline else []


def _sides(box: Box) -> tuple[float, float, float, float]:
    return box.x, box.y, box.x + box.width, box.y + box.height


def _distinct(values: Iterable[float]) -> list[float]:
    return sorted({round(value, 3) for value in values})
