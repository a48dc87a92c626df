"""The check of `require`."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cardproof.checks.context import CheckContext
from cardproof.checks.messages import counted, counted_rows, listed
from cardproof.edition import Edition
from cardproof.expressions.templates import compile_condition
from cardproof.expressions.values import UNKNOWN_NAME, Scope, truth
from cardproof.model.game import Card, Deck, field_name
from cardproof.model.located import Map
from cardproof.model.schema import MISSING_KEY, as_text, cell_number
from cardproof.problems import Code, Problem, Refusal, Severity, near_miss

REQUIREMENT = Code(
    "requirement",
    Severity.ERROR,
    """A card, or the number of cards of one kind, breaks a condition under its deck's `require`.

    The message gives the values that the condition read, and the hint its `reason`. Mend the card, or narrow
    `where` if the card is meant to be an exception.""",
)
UNUSED_REQUIREMENT = Code(
    "unused-requirement",
    Severity.WARNING,
    """The `where` of a requirement chooses no card, so its `that` is never tested.

    A value is misspelt, or differs in letter case. To say that there must be no such card, give `cards: 0`.""",
)


def check_requirements(context: CheckContext) -> Iterator[Problem]:
    """Each deck meets the conditions under its `require`."""
    for deck in (*context.game.decks.values(), *context.game.tokens.values()):
        for entry in deck.entry.get("require", ()):
            try:
                yield from _check(context.edition, deck, entry)
            except Refusal as refusal:
                yield refusal.problem


class _Blank:
    """Stands for a blank cell, to learn whether a condition compares it or only asks if it is there."""

    compared = False

    def __bool__(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        self.compared = True
        return False

    __hash__ = object.__hash__


class _CardScope(Scope):
    """A card's names in any letter case. It notes which fields were read."""

    def __init__(self, edition: Edition, deck: Deck, card: Card, blank: _Blank | None = None) -> None:
        self.scope, self.deck, self.blank = edition.card_scope(card), deck, blank
        self.read: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        value = self.scope[name if name in self.scope else field_name(name)]
        if key := self.deck.find_field(name):
            self.read[key] = value
        return self.blank if value is None else value

    def __iter__(self) -> Iterator[str]:
        return iter(self.scope)

    def __len__(self) -> int:
        return len(self.scope)


def _check(edition: Edition, deck: Deck, entry: Map) -> Iterator[Problem]:
    if not entry.keys() & {"that", "cards"}:
        yield MISSING_KEY('a requirement needs "that" or "cards"', entry.place)
        return
    where, that = (compile_condition(entry.get(key, "true"), entry.at(key)) for key in ("where", "that"))
    matched = []
    for card in deck.cards:
        # A cost of X is not "<= 2": `where` only chooses cards, and `fields` says what a cell may hold.
        if not _holds(where, _CardScope(edition, deck, card)):
            continue
        matched.append(card)
        scope = _CardScope(edition, deck, card)
        if not _holds(that, scope) and not _compares_a_blank(that, edition, deck, card):
            yield _broken(that, scope, card, entry)
    if not matched and "where" in entry and "cards" not in entry:
        yield _unused(deck, entry)
    total = sum(card.count for card in matched)
    if "cards" in entry and total not in (wanted := entry["cards"]):
        which = f" where {entry['where']}" if "where" in entry else ""
        bound = f"at least {wanted[0]:,}" if total < wanted[0] else f"at most {wanted[-1]:,}"
        yield REQUIREMENT(
            f'"{deck.name}" has {counted(total, "card")}{which}, but must have {bound if wanted[1:] else wanted[0]}',
            entry.at("cards"),
            hint=entry.get("reason") or counted_rows(matched),
            subject=deck.name,
        )


def _unused(deck: Deck, entry: Map) -> Problem:
    where = as_text(entry["where"])
    values = {value for name in re.findall(r"\w+", where) if deck.find_field(name) for value in deck.tally(name)}
    words = (word for _, word in re.findall(r"""(['"])(.*?)\1""", where) if word not in values)
    meant = next(filter(None, (near_miss(word, sorted(values)) for word in words)), "")
    hint = f'did you mean "{meant}"?' if meant else "mend it, or remove the requirement"
    return UNUSED_REQUIREMENT(f'no card of "{deck.name}" has {where}', entry.at("where"), hint=hint, subject=where)


def _holds(condition: Callable[[Scope], Any], scope: _CardScope) -> bool | None:
    """None where the card's cells cannot be calculated with. Raises Refusal for a fault of the condition itself."""
    try:
        return truth(condition(scope))
    except Refusal as refusal:
        if refusal.problem.code == UNKNOWN_NAME.name or not _no_numbers(scope):
            raise
        return None


def _no_numbers(scope: _CardScope) -> list[str]:
    return [key for key, value in scope.read.items() if cell_number(value) is None]


def _compares_a_blank(condition: Callable[[Scope], Any], edition: Edition, deck: Deck, card: Card) -> bool:
    blank = _Blank()
    scope = _CardScope(edition, deck, card, blank)
    return (_holds(condition, scope) is None and None in scope.read.values()) or blank.compared


def _broken(condition: Callable[[Scope], Any], scope: _CardScope, card: Card, entry: Map) -> Problem:
    name = card.name or card.id
    if _holds(condition, scope) is None:
        key = _no_numbers(scope)[-1]
        message = f'{key} of "{name}" is "{as_text(scope.read[key])}", but {entry["that"]} needs a number'
    else:
        key = next(iter(scope.read), "")
        cells = listed(f"{key} is {as_text(value)[:40] or 'blank'}" for key, value in scope.read.items())
        message = f'"{name}" breaks {entry["that"]}' + (f": {cells}" if cells else "")
    hint = entry.get("reason") or f"the rule is at {entry.at('that')}"
    return REQUIREMENT(message, card.fields.at(key), hint=hint, subject=card.id)
