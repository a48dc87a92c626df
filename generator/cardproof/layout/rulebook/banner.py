"""The banner that opens a rulebook with no cover of its own: the title, the players and some of the cards."""

from collections.abc import Iterable

from cardproof.layout.rulebook.flow import KEEP, Lane, Slice, described, marked
from cardproof.layout.rulebook.headings import bookmark
from cardproof.layout.rulebook.pictures import fan, front, sample
from cardproof.layout.rulebook.theme import Theme
from cardproof.model.text import Rich, Span, Wording
from cardproof.problems import Place
from cardproof.scene import INK, WHITE, Item, Nest, Scene, Shape, StructureElement, ellipse, rectangle

PLAYER_RANGE = Wording(
    '{{ min }}–{{ max | plural(one="# player", other="# players") }}', note="Under the title of a rulebook."
)
PLAYER_COUNT = Wording('{{ count | plural(one="# player", other="# players") }}', note="Under the title of a rulebook.")


def banner(theme: Theme, title: Rich, lane: Lane, place: Place, anchor: str = "") -> Slice:
    height = min(theme.length("banner"), lane.width * 0.34)
    pad = height * 0.13
    cards = [card for deck in theme.context.edition.game.decks.values() for card in deck.used_cards]
    sides = [front(theme, card) for card in sample(cards, 3)]
    picture_lane = lane.end(lane.width * 0.42)
    words = lane.part(pad, lane.width - (picture_lane.width if sides else pad) - pad * 1.5)
    ink = theme.on(INK)
    name = theme.set(title, theme.style("title", color=ink), words.width, place, height * 0.56)
    players = theme.whole(player_count(theme), theme.style("subheading", color=ink), words, place)
    top = (height - name.height - players.height - pad * 0.4) / 2
    heading = StructureElement("H1", anchor=anchor)

    def draw(y: float) -> Iterable[Item]:
        outline = rectangle(lane.box(y, height), theme.length("radius") * 2)
        yield theme.solid(outline, INK)
        if ink == WHITE:
            yield Nest(Scene(lane.width, height, _glow(theme, picture_lane, y + height * 0.62)), clip=outline)
        area = picture_lane.box(y, height).grown(-pad * 0.8)
        yield from described("", area, fan(theme, sides, area))
        yield marked(heading, words.box(y, height), name.items(words.x, y + top))
        yield from players.draw(y + top + name.height + pad * 0.4)

    return Slice(height, place, draw, below=theme.length("block") * 1.3, cost=KEEP, bookmarks=bookmark(title, 0))


def player_count(theme: Theme) -> Rich:
    edition = theme.context.edition
    if not (players := edition.game.players):
        return ()
    count = PLAYER_RANGE(min=players[0], max=players[-1]) if len(players) > 1 else PLAYER_COUNT(count=players[0])
    return (Span(":users:", icon="users", color=theme.color("example")), Span("\u2002"), *edition.tell(count))


def _glow(theme: Theme, picture_lane: Lane, y: float) -> tuple[Item, ...]:
    """Rings of the game's colour, behind the cards."""
    color = theme.context.accent._replace(alpha=0.36)
    rings = (picture_lane.middle(picture_lane.width * share) for share in (1.3, 1.04, 0.78))
    return tuple(Shape(ellipse(ring.box(y - ring.width / 2, ring.width)), color) for ring in rings)
