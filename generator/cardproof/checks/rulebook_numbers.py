"""Other numbers typed in the rulebook are the game's: the players, the engine's rules, a card's effect."""

from collections.abc import Iterator

from cardproof.checks.card_text import game_lexicon, meaning
from cardproof.checks.idioms import ADDING_UP, is_aside
from cardproof.checks.phrasing import advice
from cardproof.checks.prose import Prose, has
from cardproof.engine import Rules
from cardproof.model.game import Game
from cardproof.problems import Code, Problem, Severity
from cardproof.words import phrases
from cardproof.words.numbers import Found

RULEBOOK_NUMBER = Code(
    "rulebook-number",
    Severity.WARNING,
    """The rulebook types a number of players, a rule's amount or a card's amount that the game's data contradicts.

    "For 2-6 players", "deal seven cards" and "a Storm makes the next player draw three cards" are such numbers. They
    are read in English only. A sentence about a variant, an example or a special case passes.""",
)

_VARIANT = (
    r"variants?|instead|shorter|longer|quicker|quick|easier|harder|younger|children|beginners?|house rules?|optional"
    r"|if|may|could|try|example|suppose|best|ideal|rather than|extra|more|another|with \w+(?: or \w+)? players"
)
_PLAYER_RANGE = r"(?:game for|^for|played by|suits|takes) (?:between )?#(?: ?[-–] ?| to | and )# (?:players|people)"


def check_player_range(game: Game, prose: Prose) -> Iterator[Problem]:
    numbers = list(prose.stated(_PLAYER_RANGE))[:2]
    if not game.players or not numbers or _is_variant(prose, numbers[0]):
        return
    if has(r"use|deal|remove|add|take|play with", " ".join(prose.around(numbers[0].start, numbers[1].end))):
        return
    for number, end, true in zip(numbers, ("min", "max"), (game.players[0], game.players[-1]), strict=True):
        if number.value != true:
            yield _problem(prose, number, f"the game is for {game.players[0]} to {game.players[-1]}", f"players.{end}")


class EngineNumbers:
    """The numbers whose wording the engine knows."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.lexicon = game_lexicon(rules)

    def check(self, prose: Prose) -> Iterator[Problem]:
        for key, cue in self.rules.CUES.items():
            for number in prose.stated(cue.amount):
                if number.value > 1 and not _is_variant(prose, number):
                    yield from (self._rule if key.startswith("rules.") else self._effect)(prose, number, key)

    def _rule(self, prose: Prose, number: Found, key: str) -> Iterator[Problem]:
        true = phrases.fill(f"{{{{ {key} }}}}", {"rules": self.rules.values}, "en")
        if true.isdigit() and int(true) != number.value:
            yield _problem(prose, number, f"{key} is {true}", key)

    def _effect(self, prose: Prose, number: Found, key: str) -> Iterator[Problem]:
        """Where a sentence names one card, and then an amount of a kind that the card has."""
        before, after = prose.around(number.start, number.end)
        names = {word for _, word in self.lexicon.find(before + after)}
        cards = [card for card in self.rules.fields if card.name in names]
        amounts = [(c, amount) for c in cards for amount in self.rules.claims(c).amounts if amount.effect == key]
        if len({card.name for card in cards}) != 1 or not amounts or any(a.value == number.value for _, a in amounts):
            return
        card, amount = amounts[0]
        is_one_card = card.name in before and f"{card.name}s" not in before and before.count(card.name) == 1
        if is_one_card and not has(ADDING_UP, before + after) and not is_aside(prose, number.start):
            path = f"cards.{card.id}" if card.id.isidentifier() else f'cards["{card.id}"]'
            yield _problem(prose, number, f'"{card.name}" {meaning(self.rules, amount)}', f"{path}.{amount.path}")


def _is_variant(prose: Prose, number: Found) -> bool:
    return has(_VARIANT, " ".join(prose.around(number.start, number.end)))


def _problem(prose: Prose, number: Found, truth: str, placeholder: str) -> Problem:
    return RULEBOOK_NUMBER(
        f"the rulebook says {prose.text[number.start : number.end]}, but {truth}",
        prose.place(number.start, number.end),
        hint=advice([placeholder], "rulebook", "game"),
        subject=placeholder,
    )
