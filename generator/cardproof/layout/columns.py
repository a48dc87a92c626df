"""A deck's columns sorted for a card that knows nothing about them: `auto` in a layout."""

import re
from collections.abc import Container, Mapping
from typing import Any
from zlib import crc32

from cardproof.edition import Edition
from cardproof.model.game import Card, Deck
from cardproof.model.measures import parse_color
from cardproof.model.schema import as_text
from cardproof.problems import Code, Place, Severity

PALETTE = {
    "blue": "#1C5FC0",
    "rust": "#A4430F",
    "green": "#157046",
    "purple": "#6B3FB5",
    "teal": "#0B6E7A",
    "red": "#BC2A2A",
    "ochre": "#7A5600",
    "magenta": "#A1266E",
    "grey": "#566079",
    "olive": "#55661A",
    "indigo": "#3B3FA8",
    "brown": "#6E4A2F",
}
_NAMED = PALETTE | {"yellow": "#F7BE1E", "orange": "#F58F45", "black": "#1B2440", "gray": "#566079"}
_NEUTRAL = "#2F3A63"
_SHOWN = ("cost", "type", "suit", "rank", "text", "flavor", "art")
_BOOKKEEPING = ("id", "name", "count", "back_text", "effect", "stacks")
_NO_VALUE = re.compile(r"[\s\-–—]*")
_ADDRESS = re.compile(r"\w+://\S+|\S+\.[a-z]{3,4}")
_SHORT, _LONGEST_LABEL, _LONGEST_COST, _LONGEST_TYPE = 12, 22, 4, 60
# What a poker card holds at the smallest type, with a little to spare. Other sizes hold in proportion.
_POKER_AREA, _POKER_LETTERS, _LINE = 63.5 * 88.9, 480, 38
_TINY = 28

SPARE_COLUMN = Code(
    "spare-column",
    Severity.NOTE,
    """The plain card has no place of its own for a column.

    It picks out name, cost, type, suit, rank, text, flavour and art. Up to eight other short columns print as stats.
    Longer ones print under the text if every card has room for them, and else not at all. To place a column
    yourself, run `cardproof init` and edit the layout.""",
)


class Columns:
    def __init__(self, deck: Deck, edition: Edition, taken: Container[str], icons: Container[str]) -> None:
        """`taken` has the names that the layout reads for itself."""
        self.deck, self.edition = deck, edition
        self.tiny = min(deck.size.width, deck.size.height) < _TINY
        self.cells = {key: self._cells(key) for key in deck.keys}
        self.shown = {
            meaning: key for meaning in _SHOWN if (key := deck.columns.get(meaning)) and self._suits(meaning, key)
        }
        for meaning, valid in (("color", _color), ("icon", icons.__contains__)):
            key = deck.columns.get(meaning) or next((key for key in deck.keys if key.lower() == meaning), "")
            if self.cells.get(key) and all(map(valid, self.cells[key])):
                self.shown[meaning] = key
        self.family = next(filter(None, map(deck.columns.get, ("color", "suit", "type"))), "")
        self.hues = {kind: index for index, kind in enumerate(dict.fromkeys(self.cells.get(self.family, ())))}
        used = {*self.shown.values(), *map(deck.columns.get, _BOOKKEEPING)}
        spare = [key for key in deck.keys if key not in used and self.cells[key] and _snake(key) not in taken]
        self.stats = [key for key in spare if self._is_stat(key)][: self._most_stats]
        self.notes = self._notes([key for key in spare if key not in self.stats])
        self.labels = {key: edition.word(_label(key), self._place(key)) for key in (*self.stats, *self.notes)}
        self._report([key for key in spare if key not in self.labels])

    def of(self, card: Card, scope: Mapping[str, Any]) -> dict[str, Any]:
        def value(key: str | None) -> Any:
            return None if key is None or _is_blank(card.fields.get(key)) else scope["card"][key]

        def labelled(keys: list[str]) -> list[dict[str, Any]]:
            return [{"label": self.labels[key], "value": found} for key in keys if (found := value(key)) is not None]

        facts = {meaning: value(self.shown.get(meaning)) for meaning in (*_SHOWN, "icon")}
        return facts | {
            "text": scope["text"] if self.edition.rules else facts["text"],
            "color": self._hue(card),
            "stats": labelled(self.stats),
            "notes": labelled(self.notes),
            "seed": crc32(card.name.encode(errors="replace")) % 4,
        }

    def _hue(self, card: Card) -> str:
        if not self.hues:
            return self.edition.game.color or PALETTE["blue"]
        kind = _typed(card.fields.get(self.family))
        if kind not in self.hues:
            return _NEUTRAL
        named = _color(kind) if "color" in self.shown else _NAMED.get(kind.lower())
        return named or list(PALETTE.values())[self.hues[kind] % len(PALETTE)]

    def _cells(self, key: str) -> list[str]:
        return [_typed(value) for card in self.deck.cards if not _is_blank(value := card.fields.get(key))]

    def _longest(self, key: str) -> int:
        return max(map(_breadth, self.cells.get(key, ())), default=0)

    def _suits(self, meaning: str, key: str) -> bool:
        """Whether a column's cells suit the place that its header asks for."""
        if self.tiny and meaning in ("type", "suit", "flavor", "cost", "rank"):
            return False
        limits = {"cost": _LONGEST_COST, "rank": _LONGEST_COST, "type": _LONGEST_TYPE, "suit": _LONGEST_TYPE}
        return meaning not in limits or self._longest(key) <= limits[meaning]

    @property
    def _room(self) -> float:
        width, height, shape = self.deck.size
        return 0.0 if self.tiny else width * height / _POKER_AREA * (1.0 if shape == "rect" else 0.5)

    @property
    def _most_stats(self) -> int:
        return 8 if self._room > 0.85 else 3 if self._room > 0.3 else 0

    def _is_stat(self, key: str) -> bool:
        scale = 1.0 if self._room > 0.85 else 0.7
        return self._longest(key) <= _SHORT * scale and _breadth(key) <= _LONGEST_LABEL * scale and self._is_words(key)

    def _is_words(self, key: str) -> bool:
        nested = any(isinstance(card.fields.get(key), dict) for card in self.deck.cards)
        return not nested and not any(_ADDRESS.fullmatch(cell) for cell in self.cells[key])

    def _notes(self, keys: list[str]) -> list[str]:
        """Those of the longer columns for which even the fullest card has room."""

        def letters(card: Card, key: str | None, label: str = "") -> int:
            lines = _typed(card.fields.get(key)).splitlines() if key else []
            return sum(-(-(_breadth(label + line) + 3) // _LINE) * _LINE for line in lines)

        stat_rows = -(-len(self.stats) // 4)
        room = _POKER_LETTERS * self._room - _LINE * (3 * (stat_rows - 1) + 3 * ("art" in self.shown))
        filled = [sum(letters(card, self.shown.get(m)) for m in ("text", "flavor")) for card in self.deck.cards]
        kept = []
        for key in filter(self._is_words, keys):
            fuller = [so_far + letters(card, key, key) for so_far, card in zip(filled, self.deck.cards, strict=True)]
            if all(after <= room or after == before for after, before in zip(fuller, filled, strict=True)):
                filled = fuller
                kept.append(key)
        return kept

    def _place(self, key: str) -> Place:
        return next(card.fields.key_at(key) for card in self.deck.cards if key in card.fields)

    def _report(self, left_out: list[str]) -> None:
        hint = "to place columns yourself, run cardproof init and edit the layout"
        # On a small token, colour stands for the type.
        left_out = [key for key in left_out if not (self.tiny and key == self.family)]
        for keys, what in ((left_out, "does not print, since they did not fit"), (self.notes, "prints under the text")):
            if keys:
                names = ", ".join(f'"{key}"' for key in keys)
                message = f"columns that the plain card {what}: {names}"
                self.edition.problems.add(
                    SPARE_COLUMN(message, self._place(keys[0]), hint=hint, subject=self.deck.name)
                )


def _typed(value: object) -> str:
    return ", ".join(map(as_text, value)) if isinstance(value, list) else as_text(value).strip()


def _is_blank(value: object) -> bool:
    """Tables often put a dash where there is no value."""
    return bool(_NO_VALUE.fullmatch(_typed(value)))


def _breadth(text: str) -> int:
    """In Latin letters. East Asian characters are twice as wide."""
    return len(text) if text.isascii() else sum(2 if letter >= "\u2e80" else 1 for letter in text)


def _color(text: str) -> str | None:
    return _NAMED.get(text.lower()) or (text if (color := parse_color(text)) and color.alpha else None)


def _snake(key: str) -> str:
    return re.sub(r"\W+", "_", key.lower()).strip("_")


def _label(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")
