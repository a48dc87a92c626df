"""One deal, from the first lead to the last trick. An action is a Card."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from cardproof.engine import Result, State, miscounts
from cardproof.model.game import Card
from cardproof_tricks import words

if TYPE_CHECKING:
    from cardproof_tricks.rules import Tricks


class TricksState(State[Card]):
    rules: "Tricks"

    def __init__(self, rules: "Tricks", chance: Random, hands: list[list[Card]], aside: list[Card], trump: str) -> None:
        super().__init__(rules, chance)
        self.hands = hands
        self.aside = aside
        """The cards that were not dealt, and those of finished tricks."""
        self.trump = trump
        self.seat = 0
        self.trick: dict[int, Card] = {}
        """By seat, in the order played."""
        self.points = [0] * len(hands)
        self.last_taken = [0] * len(hands)

    def legal_actions(self) -> Sequence[Card]:
        hand = self.hands[self.seat]
        following = [card for card in hand if self.trick and self.rules.suit(card) == self._led()]
        return following or hand.copy()

    def strength(self, card: Card) -> tuple[bool, bool, int]:
        suit = self.rules.suit(card)
        return suit == self.trump, not self.trick or suit == self._led(), self.rules.fields[card]["rank"]

    def _led(self) -> str:
        return self.rules.suit(next(iter(self.trick.values())))

    def apply(self, action: Card) -> None:
        self.hands[self.seat].remove(action)
        self.trick[self.seat] = action
        self.turns += 1
        self.tell(words.PLAYS(seat=self.seat + 1, card=self.rules.label(action)))
        self.seat = (self.seat + 1) % len(self.hands)
        if len(self.trick) == len(self.hands):
            self._finish_trick()

    def _finish_trick(self) -> None:
        winner = self.seat = max(self.trick, key=lambda seat: self.strength(self.trick[seat]))
        worth = 1
        for seat, card in self.trick.items():
            before, effect = (worth, self.trump, self.seat), self.rules.effect(card)
            worth += effect.get("bonus", 0)
            self.trump = effect.get("trump", self.trump)
            self.seat = seat if effect.get("lead") else self.seat
            self.uses.append((card, seat, before != (worth, self.trump, self.seat)))
        self.points[winner] += worth
        self.last_taken[winner] = self.turns
        self.aside += self.trick.values()
        self.trick = {}
        self.tell(words.TAKES(seat=winner + 1, count=worth))
        if not any(self.hands):
            best = max(range(len(self.hands)), key=lambda seat: (self.points[seat], self.last_taken[seat]))
            self.result = Result((best,), self.points[best])
            self.tell(words.WINS(seat=best + 1, count=self.points[best]))

    def faults(self) -> Iterator[str]:
        yield from miscounts(Counter(chain(self.aside, self.trick.values(), *self.hands)), Counter(self.rules.deck))

    def spell(self, action: Card) -> str:
        return f"play {action.id}"

    def observe(self) -> Mapping[str, object]:
        return {
            "seat": self.seat + 1,
            "trump": self.trump,
            "points": {str(seat): points for seat, points in enumerate(self.points, 1)},
            "winner": self.result.winners[0] + 1 if self.result else None,
        }


def thrifty(state: TricksState, actions: Sequence[Card], chance: Random) -> Card:
    """Lead the best card. Then take the trick as cheaply as can be, or else throw the weakest card."""
    if not state.trick:
        return max(actions, key=state.strength)
    best = max(map(state.strength, state.trick.values()))
    return min([card for card in actions if state.strength(card) > best] or actions, key=state.strength)
