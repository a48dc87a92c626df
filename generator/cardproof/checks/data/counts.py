"""Each deck holds the cards that its `expect` says."""

from collections.abc import Iterator
from dataclasses import replace

from cardproof.checks.context import CheckContext
from cardproof.checks.messages import counted, counted_rows, listed
from cardproof.model.game import Deck
from cardproof.model.located import Map
from cardproof.model.schema import UNKNOWN_REFERENCE
from cardproof.problems import Code, Problem, Severity, suggest

DECK_TOTAL = Code(
    "deck-total",
    Severity.ERROR,
    """A deck or token set has more or fewer pieces than its `expect.total`.

    A count was mistyped, or a row was lost or pasted twice. If the change is meant, change the expectation too:
    stating the number twice is what lets a slip show. It is a warning where the difference is just the rows that were
    passed over as no cards.""",
)
DECK_COMPOSITION = Code(
    "deck-composition",
    Severity.ERROR,
    """A deck or token set has more or fewer pieces of one kind than its `expect.by` says.

    `expect.by` maps a field to values, and each value to its number of physical cards. It catches what a total
    cannot, such as a card in the wrong suit. Values that it does not list may have any number of cards.""",
)


def check_counts(context: CheckContext) -> Iterator[Problem]:
    """Each deck has its `expect.total` and `expect.by`."""
    game = context.game
    for decks, noun in ((game.decks, "card"), (game.tokens, "token")):
        for deck in decks.values():
            found = list(_differences(deck, noun))
            if found and not any(_differences(replace(deck, cards=deck.cards + deck.passed_over), noun)):
                hint = "this counts the rows that were passed over: lower it, or give those rows a count"
                found = [replace(problem, severity=Severity.WARNING, hint=hint) for problem in found]
            yield from found


def _differences(deck: Deck, noun: str) -> Iterator[Problem]:
    yield from _total(deck, noun)
    by = deck.expect.get("by") or Map()
    for field in by:
        yield from _composition(deck, noun, by, field)


def _total(deck: Deck, noun: str) -> Iterator[Problem]:
    expected = deck.expect.get("total")
    if expected is not None and expected != deck.total:
        yield DECK_TOTAL(
            f'"{deck.name}" has {counted(deck.total, noun)}, but {_expected(deck.total, expected)}',
            deck.expect.at("total"),
            hint=f"mend the counts, or write {deck.total} here if the change is meant",
            subject=deck.name,
        )


def _composition(deck: Deck, noun: str, by: Map, field: str) -> Iterator[Problem]:
    if deck.find_field(field) is None:
        message = f'no {noun} of "{deck.name}" has a field "{field}"'
        yield UNKNOWN_REFERENCE(message, by.key_at(field), hint=suggest(field, deck.keys), subject=deck.name)
        return
    tally, expected = deck.tally(field), by[field]
    unlisted = {value: cards for value, cards in tally.items() if value not in expected}
    for value, cards in expected.items():
        if (found := tally.get(value, 0)) != cards:
            yield DECK_COMPOSITION(
                f'"{deck.name}" has {counted(found, noun)} with {field} "{value}", but {_expected(found, cards)}',
                expected.at(value),
                hint=_whereabouts(deck, field, value, unlisted if found < cards else {}),
                subject=deck.name,
            )


def _expected(found: int, expected: int) -> str:
    return f"should have {expected:,}: {abs(found - expected):,} too {'many' if found > expected else 'few'}"


def _whereabouts(deck: Deck, field: str, value: str, unlisted: dict[str, int]) -> str:
    """Where to look: at a value that the expectation does not know, or else at the rows that were counted."""
    if unlisted:
        strays = listed(f'{cards} with "{other}"' for other, cards in unlisted.items())
        return f"the deck also has {strays}, which is not expected here"
    return counted_rows(card for card in deck.cards if deck.text(card, field) == value)
