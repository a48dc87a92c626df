"""`example()`: a worked example as the engine played it, a picture and a caption for each step."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardproof.layout.rulebook.flow import AWKWARD, KEEP, Draw, Lane, Slice, centred, framed, side_by_side, spaced
from cardproof.layout.rulebook.pen import Pen
from cardproof.layout.rulebook.pictures import contained, fan, front, row
from cardproof.model.game import Card
from cardproof.model.text import Rich, Span, Wording
from cardproof.problems import Place
from cardproof.scene import MM, WHITE, Box, Item, Scene, Shape, Stroke, polyline, rectangle
from cardproof.words.blocks import Call

if TYPE_CHECKING:
    from cardproof.engine import Step, Trace

EXAMPLE = Wording("Example", note="The tab on a worked example in the rulebook.")

MIN_STEP = 31 * MM
SPLIT = AWKWARD * 10
"""The cost of ending a page inside an example."""
LEAST_ZOOM = 0.85
"""A step's figure is not shown smaller than this."""


def example(pen: Pen, call: Call, lane: Lane) -> list[Slice]:
    trace = pen.studio.edition.example(*call.arguments[0])
    pad, color = pen.length("padding"), pen.color("example")
    inner = lane.inset(pad * 1.4)
    slices = [_title(pen, trace, inner, call.place), *_steps(pen, trace, call, inner)]
    if trace.outcome:
        rich = (
            Span(":circle-check:", icon="circle-check", color=pen.color("arrow")),
            Span(" "),
            *pen.say(*trace.outcome, trace.scope),
        )
        slices = spaced(slices, 0, pen.length("line"), KEEP)
        slices.append(pen.whole(rich, pen.style("small", bold=True, align="center"), inner, trace.outcome.place))

    def frame(top: float, bottom: float) -> Iterable[Item]:
        outline = rectangle(lane.box(top - pad, bottom - top + 2 * pad).grown(-0.7), pen.length("radius") * 1.4)
        yield Shape(outline, WHITE if pen.studio.ink == "low" else color.tint(0.14), Stroke(color, 1.4))

    return spaced(framed(slices, frame, pad), pen.length("block"), pen.length("block"))


def _title(pen: Pen, trace: "Trace", lane: Lane, place: Place) -> Slice:
    label = pen.studio.edition.tell(EXAMPLE())
    tab, width = pen.pill("lightbulb", label, pen.style("label"), pen.color("example"), lane, place)
    if trace.title:
        rich, style = pen.say(*trace.title, trace.scope), pen.style("subheading")
        words = pen.whole(rich, style, lane.part(width + pen.length("padding")), trace.title.place)
        tab = words.lowered(max(tab.height - words.height, 0) / 2).adding(tab.draw)
    return replace(tab, below=pen.length("line") * 1.3, cost=KEEP)


def _steps(pen: Pen, trace: "Trace", call: Call, lane: Lane) -> list[Slice]:
    gap = pen.length("gutter")
    shown = [(step, words) for step in trace.steps if (words := _caption(pen, step)) or step.cards]
    if not shown:
        return []
    lanes = lane.share(len(shown), MIN_STEP, gap)
    height = pen.length("step") if call.arguments[1:] or any(step.cards for step in trace.steps) else 0
    figures = [_figure(pen, call, step, number, lanes[0]) for number, (step, _) in enumerate(shown, 1)]
    if figures[0] and lanes[0].width < figures[0].width * LEAST_ZOOM < lane.width / 2:
        return _listed_steps(pen, [words for _, words in shown], list(filter(None, figures)), lane, call.place)
    slices = []
    for start in range(0, len(shown), len(lanes)):
        columns = []
        for index, ((step, words), own) in enumerate(zip(shown[start:], lanes, strict=False), start):
            draw = _picture(pen, figures[index], step.cards, own, height)
            picture = Slice(height, call.place, draw, below=pen.length("line"), cost=KEEP)
            if index + 1 < min(len(shown), start + len(lanes)) and height:
                picture = picture.adding(_arrow(pen, own.part(own.width, gap), height / 2))
            columns.append([picture, *pen.lines(words, pen.style("small", align="center"), own, call.place)])
        slices += spaced(side_by_side(columns, pen.page_height / 2), 0, pen.length("block"), SPLIT)
    return slices


def _listed_steps(
    pen: Pen, captions: Sequence[Rich], figures: Sequence[Scene], lane: Lane, place: Place
) -> list[Slice]:
    """One step under another, each beside its caption, for a page on which a row of figures would be too small."""
    stage = lane.part(0, min(figures[0].width * pen.scale, lane.width / 2))
    beside, slices = lane.part(stage.width + pen.length("gutter")), []
    for caption, figure in zip(captions, figures, strict=True):
        height = min(figure.height * stage.width / figure.width, pen.page_height / 3)
        picture = Slice(height, place, _picture(pen, figure, (), stage, height))
        words = centred(pen.lines(caption, pen.style("small"), beside, place), height)
        slices += spaced(side_by_side([[picture], words], pen.page_height / 2), 0, pen.length("block"), SPLIT)
    return slices


def _caption(pen: Pen, step: "Step") -> Rich:
    if step.caption:
        return pen.say(*step.caption, step.scope)
    return pen.studio.edition.tell(*step.messages)


def _figure(pen: Pen, call: Call, step: "Step", number: int, lane: Lane) -> Scene | None:
    """The designer's own picture of a step, if the call names one."""
    if not call.arguments[1:]:
        return None
    facts = {**step.scope, "example": call.arguments[0][0], "step": number, "shown": step.cards}
    return pen.figure(*call.arguments[1], lane, facts, number)


def _picture(pen: Pen, figure: Scene | None, pieces: Sequence[Card], lane: Lane, height: float) -> Draw:
    if figure:
        return lambda y: [contained(figure, lane.box(y, height))]
    return lambda y: _pieces(pen, pieces, lane.box(y, height))


def _pieces(pen: Pen, pieces: Sequence[Card], box: Box) -> Iterable[Item]:
    """The cards in a fan, and the tokens in a row over its foot."""
    decks = pen.studio.edition.game.decks
    cards = [front(pen, piece) for piece in pieces if piece.deck in decks]
    tokens = [front(pen, piece) for piece in pieces if piece.deck not in decks]
    yield from fan(pen, cards, box)
    yield from row(pen, tokens, box._replace(y=box.y + box.height * 0.75, height=box.height / 4) if cards else box)


def _arrow(pen: Pen, lane: Lane, drop: float) -> Draw:
    half = pen.mm(1.3)
    middle, ahead = lane.x + lane.width / 2, -half if lane.rtl else half
    color = pen.color("arrow")

    def draw(y: float) -> Iterable[Item]:
        y += drop
        points = (middle - ahead * 0.8, y - half), (middle + ahead, y), (middle - ahead * 0.8, y + half)
        yield Shape(polyline(*points, close=True), color, Stroke(color, 1.2, join="round"))

    return draw
