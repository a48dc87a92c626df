"""`components()`: a tile for each board, each deck, each set of tokens and each thing that players bring."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from cardproof.layout.rulebook.flow import AVOID, Lane, Slice, described, spaced, top_aligned
from cardproof.layout.rulebook.pictures import Side, fan, front, row, sample
from cardproof.layout.rulebook.theme import Theme
from cardproof.model.game import Deck
from cardproof.model.text import Rich, Wording, plain
from cardproof.problems import Place
from cardproof.scene import MM, MUTED, Box, Item

BOARD = Wording("Board", note="Under the picture of the game board, in the rulebook's list of components.")
CARDS = Wording('{{ count | plural(one="**#** card", other="**#** cards") }}', note="In the list of components.")
PIECES = Wording(
    "**{{ count }}** {{ name }}",
    note='In the list of components: "28 Event cards". The name is not declined, so "Event cards: 28" may be better.',
)
SUPPLY = Wording(
    "**{{ count }}** {{ name }} (your own)",
    note='In the list of components, for what players bring: "10 Dice (your own)". The name cannot be declined.',
)

MIN_TILE = 36 * MM


class Tile(NamedTuple):
    label: Rich
    picture: Callable[[Box], Iterable[Item]]


def components(theme: Theme, lane: Lane, place: Place) -> list[Slice]:
    tiles = list(component_tiles(theme))
    if not tiles:
        return []
    gap = theme.length("padding")
    lanes = lane.share(len(tiles), MIN_TILE, gap)
    # A few tiles are wide, so they may be taller.
    height = theme.length("tile") * min(max(lanes[0].width / (45 * MM), 1) ** 0.5, 1.6)
    slices = []
    for start in range(0, len(tiles), len(lanes)):
        cells = [_tile(theme, tile, own, height, place) for tile, own in zip(tiles[start:], lanes, strict=False)]
        slices += spaced([top_aligned(cells)], 0, gap, AVOID)
    return spaced(slices, theme.length("line") * 1.4, theme.length("block"))


def _tile(theme: Theme, tile: Tile, lane: Lane, height: float, place: Place) -> Slice:
    label = theme.whole(tile.label, theme.style(align="center", line_height=1.2), lane, place)
    alt = plain(tile.label)

    def picture(y: float) -> Iterable[Item]:
        yield theme.panel(lane.box(y, height))
        yield from described(alt, lane.box(y, height), tile.picture(lane.box(y, height).grown(-height * 0.07)))

    return label.lowered(height + theme.mm(1.3)).after(picture)


def component_tiles(theme: Theme) -> Iterator[Tile]:
    edition = theme.context.edition
    game = edition.game
    if board := theme.faces.board():
        yield Tile(edition.tell(BOARD()), partial(fan, theme, [Side(board)]))
    yield from (_pieces(theme, deck) for deck in game.tokens.values() if deck.tiled)
    for deck in game.decks.values():
        plain = "title" not in deck.entry and (len(game.decks) == 1 or deck.name == "main")
        label = CARDS(count=deck.total) if plain else PIECES(count=deck.total, name=edition.deck_title(deck))
        yield Tile(edition.tell(label), partial(_deck, theme, deck))
    yield from (_pieces(theme, deck) for deck in game.tokens.values() if not deck.tiled)
    for supply in game.supplies:
        count, icon = supply.get("count", 1), supply.get("icon") or "cube"
        name = edition.word(supply["name"], supply.at("name"), "supply")
        yield Tile(edition.tell(SUPPLY(count=count, name=name)), partial(_supply, theme, icon, supply.at("icon")))


def _pieces(theme: Theme, deck: Deck) -> Tile:
    """A set of tokens or of boards. A single board has no count, like the main one."""
    edition = theme.context.edition
    title = edition.deck_title(deck)
    sides = [front(theme, piece) for piece in sample(deck.used_cards, 5)]
    single = deck.tiled and deck.total == 1
    label = edition.show(title) if single else edition.tell(PIECES(count=deck.total, name=title))
    return Tile(label, partial(fan if deck.tiled else row, theme, sides))


def _deck(theme: Theme, deck: Deck, box: Box) -> Iterable[Item]:
    """The back, and as many fronts as the tile has room for."""
    count = max(round(box.width / (box.height * deck.size.width / deck.size.height) / 0.72) - 2, 2)
    printed = deck.used_cards
    # Where most cards are plain numbers, an even sample would miss the ones that do something.
    worded = sample([card for card in printed if deck.value(card, "text")], count // 2)
    cards = sample([card for card in printed if card not in worded], count - len(worded)) + worded
    pieces = [theme.faces.piece(card) for card in cards]
    backs = [Side(piece.back, piece.cut) for piece in pieces[:1] if piece.back]
    return fan(theme, backs + [Side(piece.front, piece.cut) for piece in pieces], box, overlap=0.25)


def _supply(theme: Theme, icon: str, place: Place, box: Box) -> Iterable[Item]:
    return theme.icon(icon, box.grown(-box.height * 0.2), MUTED, place)
