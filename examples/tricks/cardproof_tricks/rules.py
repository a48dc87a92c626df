"""A trick-taking game's data: its form, its set-up, and what its cards may say."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar

from cardproof.engine import Amount, Claims, Figure, Named, Policy, Rules, find_card, random_policy
from cardproof.model.game import Card, Game
from cardproof.model.located import Map, Seq
from cardproof.model.schema import BAD_VALUE, UNKNOWN_REFERENCE, Flag, Key, ListOf, Record, Text, whole
from cardproof.model.text import Message
from cardproof.problems import Code, Problem, Problems, Refusal, Severity, suggest
from cardproof_tricks import words
from cardproof_tricks.state import TricksState, thrifty

EQUAL_CARDS = Code(
    "equal-cards",
    Severity.WARNING,
    """Two cards of a trick-taking game have the same suit and rank.

    The engine lets the one that is played first win. The rulebook must say so too.""",
)

EFFECT = Record(
    {
        "bonus": Key(whole(1, 100), "The trick is worth so many points more."),
        "trump": Key(Text(), "This suit is trump from the next trick on."),
        "lead": Key(Flag(), "Its player leads the next trick."),
    }
)
CARD = Record(
    {
        "suit": Key(Text(), "Players must follow the suit that was led.", required=True),
        "rank": Key(whole(), "The highest of a suit wins.", required=True),
        "effect": Key(EFFECT, "What happens when its trick ends."),
    }
)


class Tricks(Rules):
    RULES = Record(
        {
            "hand": Key(whole(1, 100), "How many cards each player is dealt.", required=True),
            "trump": Key(Text(), "The suit that is trump at the start.", required=True),
        }
    )
    CARDS: ClassVar[Mapping[str, Record]] = {"*": CARD}
    POSITION = Record({"hands": Key(ListOf(ListOf(Text())), "Each seat's cards. Seat 1 leads.", required=True)})
    CUES = words.CUES
    POLICIES: ClassVar[Mapping[str, Policy]] = {"random": random_policy, "thrifty": thrifty}

    def __init__(self, game: Game, values: Map, fields: Mapping[Card, Map], problems: Problems) -> None:
        super().__init__(game, values, fields, problems)
        self.deck = [card for card in fields for _ in range(card.count)]
        self.suits = list(dict.fromkeys(map(self.suit, self.deck)))
        for holder in (values, *map(self.effect, fields)):
            if "trump" in holder and (trump := holder["trump"]) not in self.suits:
                hint = suggest(trump, self.suits)
                problems.add(UNKNOWN_REFERENCE(f'there is no suit "{trump}"', holder.at("trump"), hint=hint))

    def suit(self, card: Card) -> str:
        return str(self.fields[card]["suit"])

    def effect(self, card: Card) -> Map:
        effect: Map = self.fields.get(card, Map()).get("effect", Map())
        return effect

    def start(self, players: int, options: Mapping[str, bool], chance: Random) -> TricksState:
        deck = chance.sample(self.deck, len(self.deck))
        hands = [[deck.pop() for _ in range(self.values["hand"])] for _ in range(players)]
        return TricksState(self, chance, hands, deck, self.values["trump"])

    def arrange(self, players: int, options: Mapping[str, bool], chance: Random, position: Map) -> TricksState:
        given = position.get("hands", Seq())
        if len(given) != players or len(set(map(len, given))) != 1:
            raise Refusal(BAD_VALUE(f"a position needs {players} hands of one size", position.at("hands")))
        rest = self.deck.copy()
        hands = [[self._take(rest, hand, index) for index in range(len(hand))] for hand in given]
        return TricksState(self, chance, hands, rest, self.values["trump"])

    def _take(self, deck: list[Card], hand: Seq, index: int) -> Card:
        card = find_card(self, hand[index], hand.at(index))
        if card not in deck:
            raise Refusal(BAD_VALUE(f'the game has only {card.count} of "{card.name}"', hand.at(index)))
        deck.remove(card)
        return card

    def obstacles(self, players: int) -> Iterator[str]:
        if (dealt := players * self.values["hand"]) > len(self.deck):
            yield f"the deal takes {dealt} cards, but there are {len(self.deck)}"

    def design_faults(self) -> Iterator[Problem]:
        seen = set()
        for card in self.deck:
            if (value := (self.suit(card), self.fields[card]["rank"])) in seen:
                yield EQUAL_CARDS(f'"{card.name}" is a second {value[1]} of {value[0]}', card.place, subject=card.id)
            seen.add(value)

    def describe(self, card: Card) -> tuple[Message, ...]:
        effect = self.effect(card)
        return tuple(words.EFFECTS[kind](count=value, suit=value) for kind, value in effect.items() if value)

    def vocabulary(self) -> Mapping[str, Sequence[str]]:
        return {"suit": self.suits}

    def figures(self) -> Iterator[Figure]:
        yield Figure(self.values["hand"], "rules.hand", words.DEAL)

    def claims(self, card: Card) -> Claims:
        effect = self.effect(card)
        amounts = [Amount(effect["bonus"], "effect.bonus", "bonus", effect.at("bonus"))] if "bonus" in effect else []
        names = [Named("suit", effect["trump"], "effect.trump", required=True)] if "trump" in effect else []
        kinds = frozenset(kind for kind, value in effect.items() if value)
        return Claims(tuple(amounts), (*names, Named("suit", self.suit(card), "suit")), kinds)
