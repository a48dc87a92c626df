"""A tuck box for a deck: a net to cut out, fold and glue."""

import math
from typing import NamedTuple

from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.faces import FaceRenderer
from cardproof.model.game import Deck
from cardproof.model.printing import TOO_BIG_FOR_PAPER, PrintOptions
from cardproof.model.text import Rich, Wording
from cardproof.scene import BLACK, INK, MM, MUTED, WHITE, Box, Color, Outline, Piece, Point, Scene, Shape, Stroke
from cardproof.typeset import Style

CARDS = Wording('{{ count | plural(one="# card", other="# cards") }}', note="On a tuck box.")
GLUE = Wording("Glue", note="On a flap of a tuck box: put glue here.")
HOW = Wording("Print on thick paper. Cut along the solid line, fold on the dashed lines, then glue the marked flaps.")

CLEARANCE = 1.5
"""Millimetres of room around the cards."""
MIN_DEPTH = 8
SEAM = 10
"""The room for the flap that closes the box into a tube."""
FOOT = 10
"""The height of the instructions under the net."""


class Net(NamedTuple):
    """From the left: seam, back, side, front, side. The lid joins the back, and the bottom joins the front."""

    width: float
    height: float
    depth: float

    @property
    def tuck(self) -> float:
        return min(15, self.height / 3)

    @property
    def seam(self) -> float:
        """It is glued inside a side wall, and so must be narrower than that."""
        return min(SEAM, self.depth - 1)

    @property
    def size(self) -> tuple[float, float]:
        return SEAM + 2 * (self.width + self.depth), self.tuck + self.height + 2 * self.depth

    @property
    def walls(self) -> tuple[Box, Box, Box, Box]:
        back = Box(SEAM, self.tuck + self.depth, self.width, self.height)
        side = back._replace(x=SEAM + self.width, width=self.depth)
        front = back._replace(x=side.x + self.depth)
        return back, side, front, side._replace(x=front.x + self.width)


def lay_out_boxes(faces: FaceRenderer, deck: Deck, options: PrintOptions) -> list[Scene]:
    """One page a box. A deck too thick for one sheet is split into the fewest equal boxes."""
    if not deck.total:
        return []
    short, long = (length / MM for length in options.sheet)
    thinnest = Net(deck.size.width + CLEARANCE, deck.size.height + CLEARANCE, 0)
    depth, paper = max((_deepest(thinnest, paper, options), paper) for paper in ((short, long), (long, short)))
    if depth < max(MIN_DEPTH, options.thickness + CLEARANCE):
        message = f'a tuck box for "{deck.name}" does not fit on a sheet of {options.paper_name}'
        hint = "choose larger --paper"
        faces.problems.add(TOO_BIG_FOR_PAPER(message, deck.entry.at("size"), hint=hint, subject=deck.name))
        return []
    boxes = math.ceil(deck.total / math.floor((depth - CLEARANCE) / options.thickness))
    counts = [(deck.total + index) // boxes for index in reversed(range(boxes))]
    pages = {}
    for count in set(counts):
        net = thinnest._replace(depth=max(MIN_DEPTH, count * options.thickness + CLEARANCE))
        page = Canvas(faces.context, *paper, "the tuck box")
        room = Box(0, 0, paper[0], paper[1] - FOOT)
        page.place(_draw(page.inner(*net.size), net, deck, faces.pieces(deck), count), room)
        foot = Box(12, min((room.height + net.size[1]) / 2 + 4, room.height - 5), paper[0] - 24, FOOT - 1)
        page.text(HOW(), foot, Style(size=8.5, min_size=7, color=MUTED, align="center"))
        pages[count] = page.scene()
    return [pages[count] for count in counts]


def lay_out_die_cut_box(faces: FaceRenderer, deck: Deck, thickness: float, bleed: float) -> tuple[Scene, Scene]:
    """One box for a whole deck, for a press: its art with `bleed` points past the cut, and its cut and fold lines."""
    depth = max(MIN_DEPTH, deck.total * thickness + CLEARANCE)
    net = Net(deck.size.width + CLEARANCE, deck.size.height + CLEARANCE, depth)
    art, lines = (Canvas(faces.context, *net.size, "the tuck box") for _ in range(2))
    _paint(art, net, deck, faces.pieces(deck), deck.total, bleed)
    lines.lines(_folds(net), Stroke(BLACK, 0.25, dash=(3, 2.5)))
    lines.items.append(Shape(_outline(net), stroke=Stroke(BLACK, 0.25)))
    return art.scene(), lines.scene()


def _deepest(flat: Net, paper: tuple[float, float], options: PrintOptions) -> float:
    across, down = (length - 2 * options.margin - used for length, used in zip(paper, flat.size, strict=True))
    return min(across, down - FOOT) / 2


def _paint(canvas: Canvas, net: Net, deck: Deck, pieces: list[Piece], count: int, bleed: float) -> Color:
    """Returns the colour of its text."""
    context = canvas.context
    low = context.ink == "low"
    color = INK if low or _is_light(context.accent) else WHITE
    if not low:
        canvas.items.append(Shape(_outline(net), context.accent, Stroke(context.accent, 2 * bleed, join="round")))
    _decorate(canvas, net, deck, pieces, count, color)
    _glue_flaps(canvas, net)
    return color


def _draw(canvas: Canvas, net: Net, deck: Deck, pieces: list[Piece], count: int) -> Scene:
    context, outline = canvas.context, _outline(net)
    color = _paint(canvas, net, deck, pieces, count, 1.5 * MM)
    canvas.lines(_folds(net), Stroke(MUTED if color == INK else context.accent.tint(0.45), 0.5, dash=(3, 2.5)))
    canvas.items.append(Shape(outline, stroke=Stroke(WHITE, 1.3, join="round")))
    canvas.items.append(Shape(outline, stroke=Stroke(BLACK, 0.5, join="round")))
    return canvas.scene()


def _is_light(color: Color) -> bool:
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue > 0.6


def _decorate(canvas: Canvas, net: Net, deck: Deck, pieces: list[Piece], count: int, color: Color) -> None:
    edition = canvas.context.edition
    back, left, front, right = net.walls
    title = edition.show(edition.scope["title"])
    contents = edition.tell(CARDS(count=count))
    deck_title = edition.scope["decks"][deck.name]["title"] if len(edition.game.decks) > 1 else None
    subtitle = edition.show(deck_title) if deck_title else contents
    big = Style(size=26, min_size=4, bold=True, color=color, align="center", line_height=1.05, stretch=0.92)
    small = Style(size=10, min_size=4, color=color, align="center", line_height=1.1)

    def part(wall: Box, top: float, height: float) -> Box:
        return Box(wall.x + wall.width * 0.07, wall.y + wall.height * top, wall.width * 0.86, wall.height * height)

    canvas.text(title, part(front, 0.11, 0.22), big, 0.7)
    canvas.fan(pieces, part(front, 0.35, 0.5))
    canvas.text(subtitle, part(front, 0.86, 0.1), small._replace(bold=True), 0.5)
    canvas.picture(pieces[0].back or pieces[0].front, part(back, 0.11, 0.7), pieces[0])
    canvas.text(contents, part(back, 0.86, 0.1), small._replace(bold=True), 0.5)

    def spine(panel: Box, degrees: int, lines: tuple[Rich, Rich]) -> None:
        length, depth = (panel.height, panel.width) if degrees % 180 else (panel.width, panel.height)
        strip = canvas.inner(length * 0.88, min(depth * 0.8, 20))
        share = 0.64 if depth >= 16 else 1
        strip.text(lines[0], Box(0, 0, strip.width, strip.height * share), big._replace(size=20), 0.6)
        if share < 1:
            strip.text(lines[1], Box(0, strip.height * share, strip.width, strip.height * (1 - share)), small, 0.2)
        canvas.place(strip.scene(), panel, degrees)

    spine(left, 270, (title, subtitle))
    spine(right, 90, (title, subtitle))
    spine(Box(back.x, net.tuck, net.width, net.depth), 180, (title, subtitle))


def _glue_flaps(canvas: Canvas, net: Net) -> None:
    """Leave the glued areas unprinted, since glue holds better on bare paper."""
    back = net.walls[0]
    seam = Box(back.x - net.seam + 1, back.y + 4, net.seam - 2, net.height - 8)
    floor = Box(back.x + 3.5, back.y + net.height + 1.5, net.width - 7, net.depth - 3.5)
    for patch, degrees in ((seam, 270), (floor, 0)):
        canvas.panel(patch, WHITE, 1, Stroke(MUTED.tint(0.5), 0.4, dash=(0.5, 1.5)))
        label = canvas.inner(max(patch.width, patch.height) if degrees else patch.width, 4.2)
        style = Style(size=8, min_size=4, color=MUTED, align="center", line_height=1.1)
        label.text(GLUE(), Box(0, 0, label.width, label.height), style, 0.5)
        canvas.place(label.scene(), patch, degrees)


def _folds(net: Net) -> list[tuple[Point, Point]]:
    back, left, front, right = net.walls
    top, bottom, end = back.y, back.y + net.height, right.x + net.depth
    return [
        *(((wall.x, top), (wall.x, bottom)) for wall in net.walls),
        ((back.x, net.tuck), (left.x, net.tuck)),
        ((back.x, top), (front.x, top)),
        ((right.x, top), (end, top)),
        ((back.x, bottom), (end, bottom)),
    ]


def _outline(net: Net) -> Outline:
    """Clockwise from the top of the seam. Flaps taper, so that they slide past each other."""
    back, left, front, right = net.walls
    top, bottom, end = back.y, back.y + net.height, right.x + net.depth
    dust = min(net.depth, net.width / 2 - 1, 16)
    round_off = min(net.tuck * 0.7, net.width / 3)
    notch, middle = min(9, net.width / 6), front.x + net.width / 2

    def flap(start: float, stop: float, y: float, length: float) -> list[tuple[float, ...]]:
        taper = math.copysign(min(3, abs(stop - start) / 4), stop - start)
        return [(start, y), (start + taper, y + length), (stop - taper, y + length), (stop, y)]

    steps: list[tuple[float, ...]] = [
        (back.x - net.seam, top + 4),
        (back.x, top),
        (back.x, net.tuck),
        (back.x + 0.5, round_off),
        (back.x + 0.5, round_off * 0.45, back.x + round_off * 0.45, 0, back.x + round_off, 0),
        (left.x - round_off, 0),
        (left.x - round_off * 0.45, 0, left.x - 0.5, round_off * 0.45, left.x - 0.5, round_off),
        (left.x, net.tuck),
        *flap(left.x, front.x, top, -dust),
        (middle - notch, top),
        (middle - notch * 0.8, top + notch, middle + notch * 0.8, top + notch, middle + notch, top),
        *flap(right.x, end, top, -dust),
        *flap(end, right.x, bottom, dust),
        (right.x, bottom + net.depth),
        (front.x, bottom + net.depth),
        *flap(front.x, left.x, bottom, dust),
        *flap(left.x, back.x, bottom, net.depth - 1),
        (back.x - net.seam, bottom - 4),
    ]
    verbs = ("M", *("L" if len(step) == 2 else "C" for step in steps[1:]))
    return (*((verb, tuple(value * MM for value in step)) for verb, step in zip(verbs, steps, strict=True)), ("Z", ()))
