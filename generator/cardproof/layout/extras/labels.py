"""Small things that printing adds: the labels of board tiles, blank cards, and the marks of a draft."""

from collections.abc import Sequence
from dataclasses import replace

from cardproof.layout.context import LayoutContext
from cardproof.layout.extras.canvas import Canvas
from cardproof.model.text import Message, Rich, Span, Wording
from cardproof.scene import (
    BLACK,
    MM,
    MUTED,
    WHITE,
    Box,
    Color,
    Matrix,
    Nest,
    Page,
    Piece,
    Scene,
    Shape,
    Stroke,
    rectangle,
)
from cardproof.typeset import Style

TILE = Wording("Board, sheet {{ number }} of {{ total }}", note="In the margin of a board's sheet. At most 40 mm.")
DRAFT = Wording("Draft with errors", note="In the top margin of a sheet that was printed in spite of errors.")

ERROR_COLOR = Color.hex("#D3122F")
SMALL = Style(size=7, min_size=5, color=BLACK, line_height=1.15, max_lines=1)
LINE_HEIGHT = 3.4


def tile_caption(context: LayoutContext, number: int, total: int) -> Scene:
    return _label(context, TILE(number=number, total=total), 42, SMALL._replace(align="left"))


def named_tile_caption(context: LayoutContext, name: Rich, number: int, total: int) -> Scene:
    return _label(context, (*name, Span(f" {number}/{total}")), 60, SMALL._replace(align="left"))


def tile_number(context: LayoutContext, number: int) -> Scene:
    return _label(context, number, 8, SMALL._replace(align="center", bold=True))


def _label(context: LayoutContext, words: Message | Rich | int, width: float, style: Style) -> Scene:
    canvas = Canvas(context, width, LINE_HEIGHT, "the label of a board's sheet")
    canvas.text(words, Box(0, 0, width, LINE_HEIGHT), style, 0.5)
    return canvas.scene()


def blank(context: LayoutContext, like: Piece, count: int) -> Piece:
    """A card to write on, with the size and the back of another."""
    width, height = like.front.width / MM, like.front.height / MM
    canvas = Canvas(context, width, height, "a blank card")
    if not like.cut:
        frame = Box(0, 0, width, height).grown(-min(3, width / 10, height / 10))
        canvas.panel(frame, None, 3, Stroke(context.accent, 1.2))
        left, right = frame.x + frame.width / 12, frame.x + frame.width * 11 / 12
        rules = [height * 0.17, *(height - y for y in range(10, int(height * 0.5), 7))]
        canvas.lines((((left, y), (right, y)) for y in rules), Stroke(MUTED.tint(0.45), 0.4))
    return replace(like, count=count, front=replace(canvas.scene(), tag=f"blank {like.deck}"))


def mark_error(context: LayoutContext, piece: Piece, codes: Sequence[str]) -> Piece:
    """A piece with a red frame, and the code of its first error where there is room."""
    front = piece.front
    width, height = front.width / MM, front.height / MM
    canvas = Canvas(context, width, height, "the mark of an error")
    canvas.items.append(
        Shape(piece.cut or rectangle(Box(0, 0, front.width, front.height)), stroke=Stroke(ERROR_COLOR, 4))
    )
    if width >= 35 and not piece.cut:
        strip = Box(0, height - LINE_HEIGHT - 0.6, width, LINE_HEIGHT + 0.6)
        canvas.panel(strip, ERROR_COLOR)
        canvas.text((Span(codes[0]),), strip, SMALL._replace(color=WHITE, bold=True, align="center"), 0.4)
    return replace(piece, front=replace(front, items=(*front.items, *canvas.items)))


def draft_stamp(context: LayoutContext) -> Scene:
    return _label(context, DRAFT(), 60, SMALL._replace(color=ERROR_COLOR, bold=True, align="right"))


def credited(context: LayoutContext, page: Page) -> Page:
    """A sheet with the credits of the game's icons at its foot, if its pieces leave room for them."""
    scene, words = page.scene, (Span("  |  ".join(context.assets.icons.credits)),)
    top = scene.height - (LINE_HEIGHT + 2.5) * MM
    pieces = (item for item in scene.items if isinstance(item, Nest) and item.scene.tag)
    corners = (item.matrix.apply(*at) for item in pieces for at in ((0, 0), (item.scene.width, item.scene.height)))
    if any(y > top for _, y in corners):
        return page
    style = SMALL._replace(size=6, min_size=3, align="center", color=MUTED)
    block = context.typesetter.fit(words, style, scene.width - 20 * MM, LINE_HEIGHT * MM)
    return page._replace(scene=replace(scene, items=(*scene.items, *block.items(10 * MM, top + 0.8 * MM))))


def stamped(page: Page, stamp: Scene) -> Page:
    corner = Matrix.at(page.scene.width - stamp.width - 14 * MM, 2 * MM)
    return page._replace(scene=replace(page.scene, items=(*page.scene.items, Nest(stamp, corner))))
