"""One field of a deck, as the values of each card."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from cardproof.i18n.language_columns import stem_key, tagged
from cardproof.model.game import Card, Deck, Game
from cardproof.model.schema import as_text, cell_number
from cardproof.model.text import untagged
from cardproof.problems import UsageError, suggest

_UNIQUE_MEANINGS = ("id", "name", "count", "text", "back_text", "flavor", "art")
_SEPARATORS = (";", "|", ",", "\n", "/")
_LABEL = re.compile(r"(?=.*[^\W\d_])[^\s.!?:()。]+(?: [^\s.!?:()。]+){0,2}")
"""Up to three words with a letter among them, and no punctuation of a sentence."""
_DASHES = "-–—"


def cell_text(value: object) -> str:
    """A cell on one level: a list or a mapping is written as in YAML, without its outer brackets."""
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {_nested(inner)}" for key, inner in value.items())
    return ", ".join(map(_nested, value)) if isinstance(value, list) else as_text(value).strip()


def _nested(value: object) -> str:
    text = cell_text(value)
    return f"{{{text}}}" if isinstance(value, Mapping) else f"[{text}]" if isinstance(value, list) else text


def value_order(value: str) -> tuple[int, float, str]:
    """A sort key: numbers by size, then words, then blanks."""
    number = cell_number(value)
    return (0, number, "") if number is not None else (1 if value else 2, 0, value.casefold())


class DeckField:
    def __init__(self, deck: Deck, key: str) -> None:
        self.deck, self.key = deck, key

    @classmethod
    def named(cls, deck: Deck, name: str) -> "DeckField":
        if (key := deck.find_field(name)) is None:
            raise UsageError(f'"{deck.name}" has no field "{name}"; {suggest(name, deck.keys)}')
        return cls(deck, key)

    @property
    def groups_cards(self) -> bool:
        """False for a name, a text and the like, which are each card's own, and for their language columns."""
        own = {key for meaning in _UNIQUE_MEANINGS if (key := self.deck.columns.get(meaning))}
        if column := tagged(self.key):
            stems = {stem_key(source.stem if (source := tagged(key)) else key) for key in own}
            return self.key not in own and stem_key(column.stem) not in stems
        return self.key not in own

    def text(self, card: Card) -> str:
        return (
            card.name if self.key == self.deck.columns.get("name", "name") else self._words(card.fields.get(self.key))
        )

    def _words(self, cell: object) -> str:
        return untagged(cell_text(cell), self.deck.colors)

    @cached_property
    def separator(self) -> str:
        """The one that `fields` declares or, without one, a mark that divides every cell into short labels."""
        rule = self.deck.field_rule(self.key)
        if "separator" in rule or "values" in rule or "names" in rule or not self.groups_cards:
            return str(rule.get("separator", ""))
        cells = {self.text(card) for card in self.deck.cards if isinstance(card.fields.get(self.key), str)}
        for mark in _SEPARATORS:
            parts = [part for cell in cells if mark in cell for part in _split(cell, mark)]
            # A slash also stands in N/A and in file names.
            if parts and all(_LABEL.fullmatch(part) and (mark != "/" or len(part) > 1) for part in parts):
                return mark
        return ""

    @cached_property
    def values(self) -> dict[Card, list[str]]:
        """A blank cell has none. A list, or a cell with the separator, has several."""
        return {card: list(dict.fromkeys(self._values(card))) for card in self.deck.cards}

    def _values(self, card: Card) -> Iterable[str]:
        cell = card.fields.get(self.key)
        if isinstance(cell, list):
            return filter(None, map(self._words, cell))
        text = self.text(card)
        return _split(text, self.separator) if self.separator and isinstance(cell, str) else filter(None, [text])

    @cached_property
    def numeric(self) -> bool:
        """Whether at least half of the filled cells are numbers. A cost column may hold an X, or dashes for none."""
        filled = [values for values in self.values.values() if "".join(values).strip(_DASHES)]
        numbers = sum(len(values) == 1 and cell_number(values[0]) is not None for values in filled)
        return numbers > 0 and 2 * numbers >= len(filled) and all(len(values) == 1 for values in filled)


def _split(cell: str, separator: str) -> list[str]:
    return [value for part in cell.split(separator) if (value := part.strip())]


def find_deck(game: Game, name: str) -> Deck:
    """A deck or token set, by its name in any letter case."""
    decks = {**game.tokens, **game.decks}
    if found := decks.get(name) or next((decks[key] for key in decks if key.casefold() == name.casefold()), None):
        return found
    raise UsageError(f'there is no deck "{name}"; {suggest(name, decks)}')
