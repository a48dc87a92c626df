"""Each card's effects: its cells in the columns named as in `effects`, then the words of its effect column."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardproof.expressions.placeholders import placeholders
from cardproof.expressions.values import flag
from cardproof.model.game import Card, CardEffect, Deck, Game, field_name
from cardproof.model.located import Map
from cardproof.model.schema import BAD_VALUE, UNKNOWN_REFERENCE, as_text, cell_number, quoted
from cardproof.patterns import lazy_pattern
from cardproof.problems import Place, Problems, Severity, suggest
from cardproof.read.columns.headers import role_of

_WORD = lazy_pattern(r"[+\-−]?\d+(?:\.\d+)?(?!\w)|[\w'’-]+")


def with_effects(deck: Deck, game: Game, problems: Problems) -> Deck:
    reader = _EffectReader(game, problems)
    if not (game.effects or reader.scripted):
        return deck
    columns = dict(deck.columns)
    if "effect" not in columns and (key := reader.effect_column(deck)):
        columns = {role: name for role, name in columns.items() if name != key} | {"effect": key}
    named = tuple(key for key in deck.keys if field_name(key) in reader.names)
    cards = tuple(replace(card, effects=tuple(reader.of(card, named, columns.get("effect")))) for card in deck.cards)
    return replace(deck, cards=cards, columns=columns, effect_columns=named)


class _EffectReader:
    def __init__(self, game: Game, problems: Problems) -> None:
        self.sentences, self.problems = game.effects, problems
        self.names = {field_name(name): name for name in game.effects}
        self.longest = max((name.count("_") + 1 for name in self.names), default=1)
        self.scripted = (game.engine or "").endswith(".py")
        self.engine_checks = bool(game.engine) and not self.scripted
        """An installed engine has effects of its own, which need no sentence."""

    def effect_column(self, deck: Deck) -> str | None:
        """Without an engine, a column called Effect may hold names of effects, or the card's text."""
        for key in (key for key in deck.keys if (role_of(key) or ("",))[0] == "effect"):
            cells = [cell for card in deck.cards if (cell := card.fields.get(key)) not in (None, "")]
            named = sum(all(name in self.sentences for name, _ in self._entries(cell)) for cell in cells)
            if 2 * named >= len(cells) and not any(as_text(cell).endswith((".", "。")) for cell in cells):
                return key
        return None

    def of(self, card: Card, named: tuple[str, ...], effect_key: str | None) -> Iterator[CardEffect]:
        for key in named:
            if (cell := card.fields.get(key)) not in (None, ""):
                yield from self._effect(card, self.names[field_name(key)], cell, card.fields.at(key))
        if effect_key is None:
            return
        place = card.fields.at(effect_key)
        entries = list(self._entries(card.fields.get(effect_key)))
        unknown = [name for name, _ in entries if name not in self.sentences]
        if unknown and self.engine_checks:
            return
        if unknown and self.sentences:
            message = f'"{card.name}" has the effect "{unknown[0]}", for which "effects" gives no sentence'
            severity = Severity.WARNING if self.scripted else None
            hint = suggest(unknown[0], self.sentences)
            self.problems.add(UNKNOWN_REFERENCE(message, place, hint=hint, subject=card.id, severity=severity))
        for name, cell in entries:
            yield from self._effect(card, name, cell, place)

    def _entries(self, value: object) -> Iterator[tuple[str, object]]:
        """Each effect's name and its number, or True: from `draw 2, look`, a list, or a mapping."""
        if isinstance(value, Mapping):
            yield from ((self.names.get(field_name(key), field_name(key)), cell) for key, cell in value.items())
        elif isinstance(value, list):
            yield from (entry for item in value for entry in self._entries(item))
        else:
            words, at = [] if as_text(value) in ("-", "0") else _WORD.findall(as_text(value)), 0
            while at < len(words):
                spans = range(min(self.longest, len(words) - at), 0, -1)
                size = next((size for size in spans if field_name(" ".join(words[at : at + size])) in self.names), 1)
                name = field_name(" ".join(words[at : at + size]))
                numbered = at + size < len(words) and cell_number(words[at + size]) is not None
                yield self.names.get(name, name), words[at + size] if numbered else True
                at += size + numbered

    def _effect(self, card: Card, name: str, cell: object, place: Place) -> Iterator[CardEffect]:
        number = cell_number(cell)
        if number == 0 or cell in (False, None, "-", "–") or flag(cell) is False:
            return
        if number is None and _uses_number(self.sentences, name):
            given = "none is given" if cell is True else f"it is {quoted(cell)}"
            message = f'{name} of "{card.name}" must be a number, but {given}'
            self.problems.add(BAD_VALUE(message, place, subject=card.id))
        else:
            yield CardEffect(name, number, place)


def _uses_number(sentences: Map, name: str) -> bool:
    return any(found.name == "n" for found in placeholders(sentences.get(name, "")))
