"""Finds the conditions of layouts that cannot be meant: those that hold for no card, or compare with a misspelling."""

import re
from collections.abc import Iterable, Iterator, Mapping

from cardproof.expressions import placeholders
from cardproof.layout.elements.values import Value
from cardproof.model.game import Game, field_name
from cardproof.model.located import Map, Seq
from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Place, Problem, Severity, near_miss

_NOT_THE_CARD = frozenset(("ink", "rtl", "language", "trim", "frame", "auto", "copy", "serial"))
"""A condition on these may hold in another print, edition or size."""
_WORD = r"""'[^'\\]*'|"[^"\\]*\""""
_COMPARISON = lazy_pattern(
    rf"(?<![\w.])(?:card\.)?(\w+)(?:\s*\|\s*(lower|upper))?\s*(?:[=!]=|\s(?:not\s+)?in\b)\s*({_WORD}|[\[(][^\])]*[\])])"
)

NEVER_HOLDS = Code(
    "condition-never-holds",
    Severity.WARNING,
    """A condition on the cards' fields is true for no card, or compares a field with a misspelling of its values.

    What depends on it never prints. All decks that use the layout count. Tests of `ink`, `rtl`, `language`, `trim` and
    `auto`, and switches that read no card, are not reported. Acknowledge a condition that waits for cards to come.""",
)


class ConditionLog:
    """What a layout's conditions are, and whether each has held."""

    def __init__(self) -> None:
        self.tests: dict[Place, tuple[str, Value]] = {}
        self.reads: dict[str, set[str]] = {}
        """For each name that the layout defines, the names that its values read."""
        self.documents: list[Map] = []

    def sources(self, names: Iterable[str]) -> set[str]:
        """The names, and all from which they are worked out."""
        found, pending = set(), list(names)
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += self.reads.get(name, ())
        return found


def unmet_conditions(logs: Iterable[ConditionLog], held: Mapping[Place, bool], game: Game) -> Iterator[Problem]:
    """Call it once every deck is drawn."""
    decks = [*game.decks.values(), *game.tokens.values()]
    fields = {name for deck in decks for name in (*map(field_name, deck.keys), *deck.columns)}
    for log in logs:
        misspelt: dict[Place, Problem] = {}
        for text, place in (found for document in log.documents for found in _expressions(document)):
            for name, word, meant in _misspellings(text, game, fields - set(log.reads)):
                hint = f'did you mean "{meant}"?'
                misspelt[place] = NEVER_HOLDS(f'no card has the {name} "{word}"', place, hint=hint, subject=word)
        yield from misspelt.values()
        for place, (text, test) in log.tests.items():
            names = log.sources(test.names)
            on_cards = names & (fields | {"card"}) and not names & _NOT_THE_CARD
            if on_cards and held.get(place) is False and place not in misspelt:
                message = f'"{text[:80]}" holds for no card, so this element never prints'
                yield NEVER_HOLDS(message, place, hint="mend the condition, or remove the element", subject=text)


def _expressions(owner: Map | Seq) -> Iterator[tuple[str, Place]]:
    for key, value in owner.items() if isinstance(owner, Map) else enumerate(owner):
        if isinstance(value, Map | Seq):
            yield from _expressions(value)
        elif isinstance(value, str):
            texts = [value] if key == "if" else [found.name for found in placeholders.braces(value)]
            yield from ((text, owner.at(key)) for text in texts)  # type: ignore[arg-type]


def _misspellings(expression: str, game: Game, fields: set[str]) -> Iterator[tuple[str, str, str]]:
    """A field, a word that no card has in it, and the value that is most like that word."""
    for name, case, words in _COMPARISON.findall(expression):
        if name not in fields:
            continue
        decks = (deck for deck in (*game.decks.values(), *game.tokens.values()) if deck.find_field(name))
        values = {getattr(value, case or "strip")() for deck in decks for value in deck.tally(name)}
        for word in (quoted[1:-1] for quoted in re.findall(_WORD, words)):
            if word not in values and (meant := near_miss(word, values)):
                yield name, word, meant
