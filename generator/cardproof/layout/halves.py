"""A long deck is laid out in two halves, so that a second core can take one."""

from collections.abc import Generator, Iterator, Sequence
from itertools import repeat
from typing import TYPE_CHECKING

from cardproof.aside import Aside
from cardproof.edition import Edition
from cardproof.model.game import Card, Deck
from cardproof.problems import Problems
from cardproof.scene import Scene

if TYPE_CHECKING:
    from cardproof.layout.studio import Studio

LONG = 500
"""Designs."""
_FIRST_HALF = 0.53
"""The other core has to pack its half up too."""


def ready_fronts(studio: "Studio", deck: Deck) -> Generator[Scene | None, None, None]:
    """For each card in turn, its front, or None where the studio is to draw it.

    The halves are the same with one core, so that the files are too. A translation is not halved, since its
    translator has to see every text.
    """
    if len(deck.cards) >= LONG and not studio.edition.translator.translating:
        middle = round(len(deck.cards) * _FIRST_HALF)
        second_half = _faultless(studio, deck.cards[0], deck.cards[middle:])
        with Aside(lambda: list(second_half), pays=True) as aside:
            aside.start()
            yield from repeat(None, middle)
            fronts = aside.answer()
        yield from second_half if fronts is None else fronts
    yield from repeat(None)


def _faultless(studio: "Studio", first: Card, cards: Sequence[Card]) -> Iterator[Scene]:
    """Fronts from a studio that shares nothing, up to the first card with something to report."""
    edition = Edition(studio.edition.game, studio.edition.rules, studio.edition.language, Problems())
    apart = type(studio)(edition, studio.load, studio.ink)

    def findings() -> tuple[int, ...]:
        return len(edition.problems), len(edition.translator.usages), len(apart.gallery.excused)

    # What is wrong with the whole deck shows on its first card, and the real studio draws that one.
    apart.front(first)
    known = findings()
    for card in cards:
        front = apart.front(card)
        if findings() != known:
            return
        yield front
