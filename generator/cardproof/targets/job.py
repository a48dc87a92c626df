"""What a target is given: one edition, its laid-out pieces and the options of the command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from cardproof.kit.assembly import KitBuilder
from cardproof.model.game import Card, Deck
from cardproof.model.text import Span, icon_parts, plain
from cardproof.problems import Code, Place, Severity
from cardproof.scene import Piece
from cardproof.targets.names import file_names

EXPORT_ADAPTED = Code(
    "export-adapted",
    Severity.NOTE,
    """An export differs from the printed kit, because its target needs that.

    Vendors and Tabletop Simulator need a back for every card, so a card without one gets the plain back. Vendors
    get decks only. Their pixel sizes are known for poker cards; for another size, compare with their template.""",
)


class ExportOptions(NamedTuple):
    """None is an option that was not given."""

    dpi: int | None = None
    bleed: float | None = None
    """In millimetres."""
    url: str | None = None
    profile: Path | None = None
    ink_limit: int | None = None


@dataclass(frozen=True)
class PieceSet:
    """A deck or a set of tokens, without the cards whose count is 0."""

    deck: Deck
    folder: str
    """Its name in file names."""
    title: str
    pieces: list[Piece]
    cards: list[Card]
    """The card of each piece."""


class ExportJob:
    def __init__(self, builder: KitBuilder, options: ExportOptions, folder: Path, languages: Sequence[str]) -> None:
        """`folder` is where the files will be, and `languages` are those of all the jobs of this run."""
        self.languages = languages
        self.builder, self.options, self.folder = builder, options, folder
        self.faces, self.edition = builder.faces, builder.faces.edition
        self.game, self.problems = self.edition.game, self.edition.problems
        sets = [*self.game.decks.values(), *self.game.tokens.values()]
        self._folders = dict(zip(sets, file_names([deck.name for deck in sets]), strict=True))

    def decks(self, *, need_backs: bool = False) -> list[PieceSet]:
        """With `need_backs`, a card that has no back gets the plain one."""
        return self._sets("decks", self.game.decks, need_backs)

    def tokens(self) -> list[PieceSet]:
        return self._sets("tokens", self.game.tokens, False)

    def text(self, card: Card) -> str:
        """A card's text without its markup. An icon is its name in round brackets, with its number if it has one."""
        return "".join(map(self._spelt, self.edition.card_text(card))).strip()

    def _spelt(self, span: Span) -> str:
        if not (span.icon and self.faces.context.typesetter.has_icon(span.icon)):
            return span.text
        return f"({' '.join(icon_parts(span.icon)).strip()})"

    def note(self, message: str, place: Place | None = None) -> None:
        """Report how the export differs from the printed kit."""
        self.problems.add(EXPORT_ADAPTED(message, place))

    def _deck_name(self, deck: Deck) -> str:
        """For a deck with no title. Its name has a translation only where the kit prints it."""
        if self.edition.translator.catalogue.find(deck.name, "deck"):
            return plain(self.edition.show(self.edition.deck_title(deck)))
        return deck.name

    def _sets(self, key: str, decks: Mapping[str, Deck], need_backs: bool) -> list[PieceSet]:
        sets = []
        for deck in (deck for deck in decks.values() if deck.total):
            printed = {card: piece for card, piece in self.faces.printed(deck) if card.count}
            backless = [card for card, piece in printed.items() if not piece.back]
            if backless and need_backs:
                which = "has no back" if len(backless) == len(printed) else "has cards with no back"
                self.note(f'the deck "{deck.name}" {which}, so the plain back is used', deck.entry.at("back"))
                printed |= {card: replace(printed[card], back=self.faces.plain_back(card)) for card in backless}
            title = plain(self.edition.show(self.edition.scope[key][deck.name]["title"]))
            named = [replace(piece, name=self.edition.piece_name(card)) for card, piece in printed.items()]
            sets.append(PieceSet(deck, self._folders[deck], title or self._deck_name(deck), named, list(printed)))
        return sets
