"""Make Cards from entries: each gets its count, its name with placeholders filled, and a unique id."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import starmap

from cardproof.limits import MAX_CARDS, MAX_FIELD, too_many
from cardproof.model.game import Card
from cardproof.model.located import Map
from cardproof.model.nested import lines_of
from cardproof.model.schema import BAD_VALUE, as_text, quoted
from cardproof.model.text import untagged
from cardproof.problems import Problems, Refusal
from cardproof.read.columns.counts import bad_count, parse_count
from cardproof.read.table import Entries
from cardproof.read.tables.grid import Row

_SCALARS = ("id", "name", "text", "back_text")
_LONGEST_ID = 60
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")


def slug(text: str) -> str:
    """Lower-case letters and digits of any script, with hyphens between the words."""
    text = text[: 4 * _LONGEST_ID].lower().replace("+", " plus ").replace("'", "").replace("’", "")
    if text.isascii():
        words = _NOT_ALPHANUMERIC.sub("-", text)
    else:
        words = "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split())
    return words.strip("-")[:_LONGEST_ID].rstrip("-")


def passed_over_cards(deck: str, entries: Entries) -> tuple[Card, ...]:
    counts = (parse_count(_text(row, entries.columns, "count")) or 0 for row in entries.guessed_rows)
    return tuple(Card(deck, "", "", count, row) for row, count in zip(entries.guessed_rows, counts, strict=True))


class CardMaker:
    """Makes the cards of one game, so that ids and the limit hold across its decks."""

    def __init__(
        self, rules: Map, language: str, problems: Problems, *, engine: bool, colors: Iterable[str] = ()
    ) -> None:
        self.colors = tuple(colors)
        self._rules, self._language, self._problems, self._engine = rules, language, problems, engine
        self._ids: set[str] = set()
        self._repeats: dict[str, int] = {}
        self._id_keys: list[str] = []
        self._printed = 0

    def reserve(self, entries: Entries) -> None:
        """Reserve the ids in a deck's file, so that no generated id repeats one."""
        if key := entries.columns.get("id"):
            self._ids.update(as_text(fields.get(key)).strip() for fields in entries.fields)

    def make(self, deck: str, entries: Entries, each: Iterable[str] = ()) -> tuple[Card, ...]:
        """`each` are the fields that tell apart the repeats of one row."""
        self._id_keys = [key for key in (entries.columns.get("suit"), *each) if key]
        return tuple(self._card(deck, fields, entries.columns) for fields in entries.fields)

    def _card(self, deck: str, fields: Map, columns: Mapping[str, str]) -> Card:
        for key, value in fields.items():
            if type(value) is str and len(value) > MAX_FIELD:
                raise too_many("characters in this field", MAX_FIELD, fields.at(key))
        if type(fields) is not Row:
            self._check_scalars(fields, columns)
        elif self._engine and "effect" in columns:
            self._parse_effect(fields, columns["effect"])
        name = untagged(_text(fields, columns, "name"), self.colors)
        if "{{" in name:
            from cardproof.expressions.placeholders import fill

            by_role = {role: fields.get(key) for role, key in columns.items()}
            name = fill(name, {**fields, **by_role, "card": fields, "rules": self._rules}, self._language)
        count = self._count(fields, columns["count"], name) if "count" in columns else 1
        self._printed += count
        if self._printed > MAX_CARDS:
            hint = "is this column really the number of copies?" if count > 1000 else ""
            raise too_many("physical cards", MAX_CARDS, fields.at(columns.get("count", "")), hint)
        return Card(deck, _text(fields, columns, "id") or self._new_id(name, fields, columns), name, count, fields)

    def _count(self, fields: Map, key: str, name: str) -> int:
        value = fields.get(key)
        count = None if isinstance(value, dict | list) else parse_count(as_text(value))
        if count is None:
            text = value if isinstance(value, str) else ""
            self._problems.add(bad_count(text, quoted(value), name, fields.at(key)))
        return 1 if count is None else count

    def _new_id(self, name: str, fields: Map, columns: Mapping[str, str]) -> str:
        stem = slug(name or _text(fields, columns, "rank"))
        for key in self._id_keys:
            if f"-{(part := slug(_text(fields, {key: key}, key)))}-" not in f"-{stem}-":
                stem = f"{stem}-{part}".strip("-")
        card_id = stem = stem or "card"
        while card_id in self._ids:
            self._repeats[stem] = self._repeats.get(stem, 1) + 1
            card_id = f"{stem}-{self._repeats[stem]}"
        self._ids.add(card_id)
        return card_id

    def _check_scalars(self, fields: Map, columns: Mapping[str, str]) -> None:
        texts = columns.get("text"), columns.get("back_text")
        for key in (columns[role] for role in _SCALARS if role in columns):
            value = fields.get(key)
            if isinstance(value, list) and all(isinstance(line, str) for line in value):
                fields[key] = "\n".join(value)
            elif isinstance(value, dict | list) and key in texts and not _is_by_language(value):
                fields[key] = "\n".join(starmap(_line, lines_of(value)))
            elif isinstance(value, dict | list):
                hint = "put text that holds a colon or starts with a bracket in quotes"
                if _is_by_language(value):
                    hint = f"give each language a field of its own, as {key} and {key}_de"
                self._problems.add(BAD_VALUE(f"{key} must be text, not {quoted(value)}", fields.at(key), hint=hint))
                fields[key] = None

    def _parse_effect(self, row: Row, key: str) -> None:
        """A cell holds an effect as YAML does. The braces of a mapping on one line may be left out."""
        from cardproof.read.tables.yaml_text import parse_yaml

        text, place = row[key], row.at(key)
        if ": " in text and "\n" not in text and text[0] not in "{[-":
            text, place = f"{{{text}}}", place if place.sheet else place._replace(column=(place.column or 1) - 1)
        try:
            row[key] = next(iter(parse_yaml(text, place, self._problems)), None) if text else ""
        except Refusal as refusal:
            self._problems.add(refusal.problem)
            row[key] = ""


def _is_by_language(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and all(re.fullmatch(r"[a-z]{2}([-_]\w+)?", key) for key in value)


def _line(label: object, parts: list[object]) -> str:
    words = (" ".join(map(as_text, part)) if isinstance(part, tuple) else as_text(part) for part in parts)
    text = re.sub(r"(?<=[.!?]), ", " ", ", ".join(words))
    return text if label is None else f"**{label}:** {text}" if text else f"**{label}**"


def _text(fields: Map, columns: Mapping[str, str], role: str) -> str:
    value = fields.get(columns[role]) if role in columns else None
    return "" if isinstance(value, dict | list) else as_text(value).strip()
