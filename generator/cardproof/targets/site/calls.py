"""The calls of a rulebook that show its pieces, as HTML."""

from unicodedata import east_asian_width

from cardproof.export.structure import readable_words
from cardproof.layout.rulebook import examples, pictures, reference
from cardproof.layout.rulebook.components import component_tiles
from cardproof.layout.rulebook.dice import dice, dice_alt
from cardproof.layout.rulebook.flow import Lane
from cardproof.markup.blocks import Call
from cardproof.model.game import Card
from cardproof.model.text import Rich, plain
from cardproof.scene import MM, Box
from cardproof.targets.site.content import PIXELS, Content
from cardproof.targets.site.tags import Html, tag

LINE = Lane(0, 178 * MM, rtl=False)
"""A figure is drawn for the line of an A4 page."""
_TILE, _STEP, _FAN = (Box(0, 0, width * MM, height * MM) for width, height in ((48, 28), (50, 36), (40, 30)))
_MUCH_TEXT = 160
"""Letters; a CJK character counts as three. A figure with more is to be read, so it scrolls and does not shrink."""
_LEAST_ZOOM = 0.85


def components(content: Content, _call: Call) -> Html:
    tiles = []
    for tile in component_tiles(content.theme):
        picture = content.drawing(_TILE, tile.picture(_TILE.grown(-2 * MM)), "")
        tiles.append(tag("li", picture, tag("p", content.text(tile.label))))
    return tag("ul", tiles, class_="tiles")


def figure(content: Content, call: Call) -> Html:
    scene = content.theme.figure(*call.arguments[0], LINE, {})
    alt = pictures.figure_alt(content.theme, scene, call)
    if sum(3 if east_asian_width(letter) == "W" else 1 for letter in readable_words(scene)) <= _MUCH_TEXT:
        return tag("figure", content.picture(scene, alt))
    picture = content.picture(scene, alt, style=f"min-width:{round(scene.width * PIXELS * _LEAST_ZOOM)}px")
    return tag("figure", picture, class_="scrolls", tabindex=0)


def card(content: Content, call: Call) -> Html:
    cards = [content.edition.card(*argument) for argument in call.arguments]
    entries = (reference.Entry(content.edition.show(card), content.edition.card_text(card), [card]) for card in cards)
    return tag("ul", (entry(content, one) for one in entries), class_="cards")


def card_reference(content: Content, call: Call) -> Html:
    _, entries = reference.reference_entries(content.theme, call)
    return tag("ul", (entry(content, one) for one in entries), class_="cards small")


def entry(content: Content, entry: reference.Entry, alt: str = "") -> Html:
    """One card, or a fan of several, beside its name and text."""
    theme, shown = content.theme, pictures.sample(entry.cards, 3)
    alt = alt or pictures.names_of(theme, shown)
    if len(shown) == 1:
        picture = content.face(theme.faces.piece(shown[0]), alt or plain(entry.title) or shown[0].id)
    else:
        sides = [pictures.front(theme, card) for card in shown]
        picture = content.drawing(_FAN, pictures.fan(theme, sides, _FAN.grown(-MM)), alt)
    copies = sum(card.count for card in entry.cards)
    count = tag("bdi", f"×{content.edition.number(copies)}", class_="count") if copies != 1 else None
    name = tag("p", content.text(entry.title), " ", count, class_="name")
    return tag("li", picture, tag("div", name, tag("p", content.text(entry.text)) if entry.text else None))


def example(content: Content, call: Call) -> Html:
    theme, edition = content.theme, content.edition
    trace = edition.example(*call.arguments[0])
    label = tag("span", content.icon("lightbulb", theme.color("arrow")), " ", plain(edition.tell(examples.EXAMPLE())))
    title = content.text(examples.example_text(theme, *trace.title, trace.scope)) if trace.title else None
    steps = []
    for number, (step, words) in enumerate(examples.shown_steps(theme, trace), 1):
        drawn = examples.step_figure(theme, call, step, number, LINE.part(0, _STEP.width))
        alt = examples.step_alt(theme, drawn, step.cards)
        if drawn:
            picture = content.picture(drawn, alt)
        elif step.cards:
            picture = content.drawing(_STEP, examples.step_picture(theme, None, step.cards, _STEP.grown(-MM)), alt)
        elif step.dice:
            picture = content.drawing(_STEP, dice(step.dice, _STEP.grown(-MM)), dice_alt(theme, step.dice))
        else:
            picture = None
        steps.append(tag("li", picture, tag("p", content.text(words))))
    outcome = trace.outcome and content.text(examples.example_text(theme, *trace.outcome, trace.scope))
    ending = tag("p", outcome, class_="outcome") if outcome else None
    piles = [_pile(content, *pile) for pile in examples.shown_piles(theme, trace, call)]
    position = tag("ul", piles, class_="tiles") if piles else None
    heading = tag("p", label, " ", title, class_="title")
    return tag("div", heading, position, tag("ol", steps), ending, class_="example")


def _pile(content: Content, name: Rich, cards: list[Card]) -> Html:
    drawn = examples.step_picture(content.theme, None, cards, _TILE.grown(-MM))
    picture = content.drawing(_TILE, drawn, pictures.names_of(content.theme, cards))
    return tag("li", picture, tag("p", content.text(name)))


PICTURES = {
    "components": components,
    "figure": figure,
    "card": card,
    "reference": card_reference,
    "example": example,
}
