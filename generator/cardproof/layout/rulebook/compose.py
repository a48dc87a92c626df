"""From blocks to slices: hands each kind of block to the module that sets it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardproof.layout.rulebook import boxes, lists, pictures, reference, rulings
from cardproof.layout.rulebook.components import components
from cardproof.layout.rulebook.examples import example
from cardproof.layout.rulebook.flow import AWKWARD, EASY, Lane, Slice, leading_on, spaced
from cardproof.layout.rulebook.headings import heading
from cardproof.layout.rulebook.pen import Pen
from cardproof.layout.rulebook.tables import table
from cardproof.model.game import Deck
from cardproof.model.schema import UNKNOWN_REFERENCE
from cardproof.problems import Place, Refusal, suggest
from cardproof.scene import MUTED
from cardproof.words.blocks import (
    Block,
    Call,
    Divider,
    Group,
    Heading,
    Image,
    Listing,
    Paragraph,
    Preformatted,
    Table,
    walk,
)

_BOXES = {"steps": lists.steps, "columns": boxes.columns, "quote": boxes.quote}


def compose(pen: Pen, blocks: Sequence[Block], lane: Lane) -> list[Slice]:
    """A page-wide run of blocks. Text that has rulings makes way for the side column."""
    slices: list[Slice] = []
    for is_text, group in groupby(blocks, _is_text):
        run = list(group)
        slices = leading_on(slices) if _is_ruling(run[0]) else slices
        if is_text and lane.width >= rulings.WIDE and any(map(_is_ruling, walk(run))):
            slices += rulings.with_side_column(pen, run, lane, flow)
        else:
            slices += flow(pen, run, lane)
    return slices


def _is_ruling(block: Block) -> bool:
    """Whether it is a ruling to set apart. One that opens with a heading is a section, with the badge on that."""
    return isinstance(block, Group) and block.kind == "ruling" and not any(_opens(first) for first in block.blocks[:1])


def _opens(block: Block) -> bool:
    return isinstance(block, Heading)


def _is_text(block: Block) -> bool:
    if isinstance(block, Heading):
        return block.level > 2
    if isinstance(block, Group):
        return block.kind in ("steps", "quote") or _is_ruling(block)
    return isinstance(block, Paragraph | Listing)


def flow(pen: Pen, blocks: Sequence[Block], lane: Lane) -> list[Slice]:
    slices: list[Slice] = []
    anchor = None
    for is_ruling, group in groupby(blocks, _is_ruling):
        if not is_ruling:
            for block in group:
                own = _guarded(pen, block, lane)
                anchor = len(slices) if own else anchor
                slices += own
            continue
        notes = tuple(block for block in group if isinstance(block, Group))
        if pen.aside and anchor is not None:
            slices[anchor] = replace(slices[anchor], rulings=slices[anchor].rulings + notes)
        else:
            slices = leading_on(slices) + rulings.across(pen, notes, lane, flow)
    return slices


def _guarded(pen: Pen, block: Block, lane: Lane) -> list[Slice]:
    try:
        return _block(pen, block, lane)
    except Refusal as refusal:
        pen.studio.problems.add(refusal.problem)
        return []


def _block(pen: Pen, block: Block, lane: Lane) -> list[Slice]:
    match block:
        case Paragraph(text, place):
            lines = pen.lines(pen.say(text, place), pen.style(), lane, place)
            # A colon leads into what follows.
            return spaced(lines, 0, pen.length("line"), AWKWARD * 5 if text.endswith(":") else EASY)
        case Heading():
            return [heading(pen, block, lane)]
        case Listing():
            return lists.listing(pen, block, lane, flow)
        case Table():
            return table(pen, block, lane)
        case Preformatted():
            return boxes.code(pen, block, lane)
        case Image():
            return pictures.image(pen, block, lane)
        case Divider():
            return boxes.divider(pen, block, lane)
        case Call():
            return _call(pen, block, lane)
        case Group("ruling", _, (Heading() as title, *rest)):
            return [heading(pen, title, lane, ruled=True), *flow(pen, rest, lane)]
        case Group(kind):
            return _BOXES.get(kind, boxes.note)(pen, block, lane, flow)
    return []  # A page break inside a box, which the reader has reported.


def _call(pen: Pen, call: Call, lane: Lane) -> list[Slice]:
    edition = pen.studio.edition
    match call.name:
        case "components":
            return components(pen, lane, call.place)
        case "card":
            return reference.cards(pen, [edition.card(*argument) for argument in call.arguments], lane, call.place)
        case "reference":
            return reference.reference(pen, _deck(pen, *call.arguments[0]), lane, call.place)
        case "example":
            return example(pen, call, lane)
        case "figure":
            return pictures.figure(pen, pen.figure(*call.arguments[0], lane, {}), lane, call.place)
    if not edition.translation_note:
        return []
    note = pen.lines(edition.translation_note, pen.style("small", color=MUTED), lane, call.place)
    return spaced(note, pen.length("line"), pen.length("line"))


def _deck(pen: Pen, name: str, place: Place) -> Deck:
    game = pen.studio.edition.game
    decks = {**game.tokens, **game.decks}
    if name not in decks:
        raise Refusal(UNKNOWN_REFERENCE(f'the game has no deck "{name}"', place, hint=suggest(name, decks)))
    return decks[name]
