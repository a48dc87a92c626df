"""A game as its files define it, in its own language."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from cardproof.files import Folder
from cardproof.model.located import NOWHERE, Map, Seq
from cardproof.model.schema import as_text
from cardproof.model.text import untagged
from cardproof.problems import Place


class Size(NamedTuple):
    """A trim size, in millimetres."""

    width: float
    height: float
    shape: Literal["rect", "round", "hex"] = "rect"


POKER = Size(63.5, 88.9)


class Source(NamedTuple):
    """A text file's content, with line feeds only."""

    text: str
    file: str
    dialect: str = ""
    """Of a rulebook: the game's `markdown` setting."""


def field_name(header: str) -> str:
    """A header as expressions spell it: in lower case, with `_` between its words."""
    return re.sub(r"\W+", "_", header.lower()).strip("_")


class CardEffect(NamedTuple):
    name: str
    """As `effects` spells it."""
    n: float | None
    place: Place


class Keyword(NamedTuple):
    name: str
    text: str
    icon: str
    reminds: bool
    """Whether cards print its text. The glossary always does."""
    place: Place
    text_place: Place


def keyword_name(typed: str) -> str:
    """A keyword without the amount after it: "Armour" for "Armour 2"."""
    return re.sub(r" (\()?[-+−]?(?:\d+(?:[-–.,/]\d+)*%?|X)(?(1)\))$", "", typed)


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One design: a row of a table, or an entry of a list."""

    deck: str
    id: str
    name: str
    """In the game's own language, with its placeholders filled and no colour tags."""
    count: int
    fields: Map
    """Every value as written, under the key or header as written."""
    effects: tuple[CardEffect, ...] = ()
    """In a game with `effects` or a `rules.py`."""
    copy: int = 1
    design: "Card | None" = None
    """Where this is one numbered copy, made to be printed: the card that it is a copy of."""

    @property
    def place(self) -> Place:
        return self.fields.place


@dataclass(frozen=True, eq=False)
class Deck:
    """A deck of cards, or a set of tokens."""

    name: str
    cards: tuple[Card, ...]
    title: str = ""
    """What the rulebook calls its pieces, such as "Event cards"."""
    size: Size = POKER
    front: str = "plain"
    back: str | None = None
    """A built-in layout or a file. Either side may be an expression over the card's fields."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The field that holds each meaning, where the deck has one: id, name, count, text, back_text, effect, suit,
    rank, stacks, cost, type, flavor, art, color."""
    expect: Map = field(default_factory=Map)
    """`total` and `by`, with their places."""
    entry: Map = field(default_factory=Map)
    """The deck's entry in `game.yaml`, for the places of its keys."""
    effect_columns: tuple[str, ...] = ()
    """The fields that are named as in `effects`."""
    tiled: bool = False
    """Whether it is one of `boards`. Those are sets of tokens, but each piece is spread over sheets of its own."""
    notes: tuple[str, ...] = ()
    """The fields that are not meant for the card: remarks, row numbers and file names. The plain card omits them."""
    sections: tuple[tuple[str, Place], ...] = ()
    """The titles of the heading rows between its cards, in the file's order."""
    passed_over: tuple[Card, ...] = ()
    """The rows that were judged to be no cards, though they hold words. They do not print."""
    colors: tuple[str, ...] = ()
    """The names of the game's colour tags. They print, and are no part of a value."""

    @property
    def used_cards(self) -> list[Card]:
        """Without those whose count is 0."""
        return [card for card in self.cards if card.count]

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    def value(self, card: Card, meaning: str) -> object:
        """A card's field by meaning or by key. None where it is missing or blank."""
        value = card.fields.get(self.columns.get(meaning, meaning))
        return None if value == "" else value

    def at(self, card: Card, meaning: str) -> Place:
        return card.fields.at(self.columns.get(meaning, meaning))

    @cached_property
    def cards_before(self) -> dict[Card, int]:
        """How many physical cards come before each design."""
        return dict(zip(self.cards, accumulate((card.count for card in self.cards), initial=0), strict=False))

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The key or header of every field that any card has, in the order first seen."""
        return tuple(dict.fromkeys(key for card in self.cards for key in card.fields))

    def find_field(self, name: str) -> str | None:
        """The key that a user means by `name`: a meaning, or a header in any letter case."""
        if name in self.keys:
            return name
        wanted = name.strip().casefold()
        by_case = next((key for key in self.keys if key.casefold() == wanted), None)
        spelt_alike = (key for key in self.keys if field_name(key) == field_name(name) != "")
        return self.columns.get(wanted) or by_case or next(spelt_alike, None)

    @property
    def keywords_key(self) -> str | None:
        """The field that lists each card's keywords."""
        return self.find_field("keywords") or self.find_field("keyword")

    def field_rule(self, name: str) -> Map:
        """What `fields` declares of a field."""
        key, rules = self.find_field(name), self.entry.get("fields", {})
        return next((rule for field, rule in rules.items() if self.find_field(field) == key), Map())

    def values(self, card: Card, name: str) -> list[str]:
        """The values in a cell: several where it is a list or its field has a `separator`, and none where blank."""
        cell = card.fields.get(self.find_field(name) or name)
        if not isinstance(cell, list):
            text, separator = self.text(card, name), self.field_rule(name).get("separator")
            cell = text.split(separator) if separator else [text]
        return [value for item in cell if (value := as_text(item).strip())]

    def text(self, card: Card, name: str) -> str:
        """The value by which a card is grouped under a field. Empty where it has none."""
        key = self.find_field(name) or name
        if key == self.columns.get("name", "name"):
            return card.name
        return untagged(as_text(card.fields.get(key)), self.colors).strip()

    def tally(self, name: str) -> dict[str, int]:
        """Physical cards by their value of a field. Cards with no value are left out."""
        counts: Counter[str] = Counter()
        for card in self.cards:
            counts[self.text(card, name)] += card.count
        return {value: count for value, count in counts.items() if value}


@dataclass(frozen=True, slots=True)
class Board:
    layout: str
    size: Size
    entry: Map = field(default_factory=Map)


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    name: str
    """The folder's name, or a bare file's stem."""
    folder: Folder
    title: str
    language: str = "en"
    bare: bool = False
    """Whether it is one card file, with no `game.yaml`."""
    players: range | None = None
    engine: str | None = None
    rules: Map = field(default_factory=Map)
    decks: Mapping[str, Deck] = field(default_factory=dict)
    tokens: Mapping[str, Deck] = field(default_factory=dict)
    board: Board | None = None
    rulebook: Source | None = None
    examples: Map = field(default_factory=Map)
    """Worked examples by name. The engine knows their form."""
    acknowledge: Seq = field(default_factory=Seq)
    """Each has `code`, `subject` and `reason`."""
    balance: Seq = field(default_factory=Seq)
    printing: Map = field(default_factory=Map)
    """The game's print defaults: the `print` key."""
    data: Map = field(default_factory=Map)
    """The designer's own values, for layouts and the rulebook."""
    supplies: Seq = field(default_factory=Seq)
    """What players bring. Each has `name`, `count` and `icon`."""
    color: str | None = None
    """The accent of the rulebook, the box and the plain back."""
    fonts: Map = field(default_factory=Map)
    """By family name, the files of `regular`, and perhaps of `bold`, `italic` and `bold_italic`."""
    icons: Map = field(default_factory=Map)
    """The designer's icon files by name."""
    entry: Map = field(default_factory=lambda: Map((), NOWHERE))
    """`game.yaml` as read, for the places of its keys."""
    file: Path | None = None
    """The card file of a bare game."""
    effects: Map = field(default_factory=Map)
    """The sentence of each effect."""
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    tables: Mapping[str, Map] = field(default_factory=dict)
    """The rows of each table, by their first column."""
    words: Seq = field(default_factory=Seq)
    """Words that are spelt right, whatever the dictionary says."""

    @property
    def cards(self) -> Iterator[Card]:
        """Every design of every deck. Tokens are not cards."""
        return (card for deck in self.decks.values() for card in deck.cards)

    def deck_of(self, card: Card) -> Deck:
        return self.decks.get(card.deck) or self.tokens[card.deck]


@dataclass(frozen=True, slots=True)
class TableOptions:
    """Settles how a bare card file is read, where the file itself does not."""

    name_column: str | None = None
    count_column: str | None = None
    no_header: bool = False
    sheet: str | None = None
    size: str | None = None
    encoding: str | None = None
    separator: str | None = None
    language: str | None = None
    columns: Sequence[str] = ()
    """Each is `ROLE=HEADER`."""
    markup: bool | None = None
