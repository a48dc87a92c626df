"""Other numbers typed in the rulebook are the game's: the players, the engine's rules, a card's effect."""

from collections.abc import Iterator

from cardproof.checks.card_text import game_lexicon, meaning
from cardproof.checks.census import census_of, member
from cardproof.checks.idioms import ADDING_UP, is_aside, is_denied
from cardproof.checks.phrasing import advice
from cardproof.checks.prose import Prose, has
from cardproof.checks.rulebook import Passage
from cardproof.engine import Rules
from cardproof.model.game import Game
from cardproof.problems import Code, Problem, Severity
from cardproof.words.numbers import Found

RULEBOOK_NUMBER = Code(
    "rulebook-number",
    Severity.WARNING,
    """The rulebook types a number of players, a rule's number or a card's amount that the game's data contradicts.

    "For 2-6 players", "deal seven cards" and "a Storm makes the next player draw three cards" are such numbers. They
    are read in English only. A sentence about a variant, an example or a special case passes.""",
)

_VARIANT = (
    r"variants?|instead|shorter|longer|quicker|quick|easier|harder|younger|children|beginners?|house rules?|optional"
    r"|short|example|suppose|best|ideal|rather than|bonus|with \w+(?: or \w+)? players"
)
_MAYBE = r"if|may|could|can|try"
_PLAYER_RANGE = (
    r"(?:(?:(?:game|is) for|^for|played by|suits|takes|seats?) (?:between )?|^(?=\S+(?: to \S+)? players[.]?$))"
    r"#(?: ?[-–] ?| to | and )# (?:players|people)"
)
_PLAYER_COUNT = r"(?:in|for) an? #[- ]player game|(?:^|game )with # players"
_OTHER_GAME = r"variants?|solo|teams?|pairs|partners|share\w*|copies|sets|decks|tables|expansion"
_COPIES = r"# cop(?:y|ies) of (?!the game|this game)\w+|# of (?:each|every)"
_HOLDS = r"(?:deck|game|box|suit) (?:has|holds|contains)|there (?:is|are)"


def check_player_range(game: Game, passage: Passage) -> Iterator[Problem]:
    prose = passage.prose
    numbers = list(prose.stated(_PLAYER_RANGE))[:2]
    if not game.players or passage.is_heading or not numbers or _is_variant(prose, numbers[0]):
        return
    if has(r"use|deal|remove|add|take|play with", " ".join(prose.around(numbers[0].start, numbers[1].end))):
        return
    for number, end, true in zip(numbers, ("min", "max"), (game.players[0], game.players[-1]), strict=True):
        if number.value != true:
            yield _problem(prose, number, f"the game is for {game.players[0]} to {game.players[-1]}", f"players.{end}")


def check_player_counts(game: Game, prose: Prose) -> Iterator[Problem]:
    """A rule for a number of players that cannot play is left over from another range."""
    for number in prose.stated(_PLAYER_COUNT) if game.players else ():
        sentence = " ".join(prose.around(number.start, number.end))
        is_claim = number in prose.numbers and not has(_OTHER_GAME, sentence) and not is_denied(prose, number.start)
        if game.players and is_claim and number.value not in game.players:
            yield _problem(prose, number, f"the game is for {game.players[0]} to {game.players[-1]}", "")


def check_copies(game: Game, prose: Prose) -> Iterator[Problem]:
    """In "three copies of each card", some card or kind of card must have so many."""
    decks = [*game.decks.values(), *game.tokens.values()]
    for number in _typed(prose, _COPIES):
        before = prose.around(number.start, number.end)[0]
        if has(_HOLDS, before) and not any(number.value in census_of(game).parts(deck) for deck in decks):
            yield _problem(prose, number, "no card or kind of card has so many copies", "")


class EngineNumbers:
    """The numbers whose wording the engine knows."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.lexicon = game_lexicon(rules)
        self.figures = list(rules.figures())

    def check(self, passage: Passage) -> Iterator[Problem]:
        prose = passage.prose
        if not any(prose.is_typed(number.start) for number in prose.numbers):
            return
        for figure in self.figures:
            if not figure.near or has(figure.near, f"{passage.heading}\n{prose.text}"):
                for number in _typed(prose, figure.pattern):
                    if number.value != figure.value:
                        yield _problem(prose, number, f"{figure.path or 'the rule'} is {figure.value}", figure.path)
        for key, cue in self.rules.CUES.items():
            for number in _typed(prose, cue.amount):
                yield from self._effect(prose, number, key) if number.value > 1 else ()

    def _effect(self, prose: Prose, number: Found, key: str) -> Iterator[Problem]:
        """Where a sentence names one card, and then an amount of a kind that the card has."""
        before, after = prose.around(number.start, number.end)
        names = {word for _, word in self.lexicon.find(before + after)}
        cards = [card for card in self.rules.fields if card.name in names]
        amounts = [(c, amount) for c in cards for amount in self.rules.claims(c).amounts if amount.effect == key]
        if len({card.name for card, _ in amounts}) != 1 or any(a.value == number.value for _, a in amounts):
            return
        card, amount = amounts[0]
        is_one_card = card.name in before and f"{card.name}s" not in before and before.count(card.name) == 1
        adds_up = "stacks" in self.rules.claims(card).effects and has(ADDING_UP, before + after)
        if is_one_card and not adds_up and not is_aside(prose, number.start):
            path = f"cards{member(card.id)}"
            yield _problem(prose, number, f'"{card.name}" {meaning(self.rules, amount)}', f"{path}.{amount.path}")


def _typed(prose: Prose, pattern: str) -> Iterator[Found]:
    """The numbers in a pattern's slots that the designer typed as the rule itself."""
    for number in prose.stated(pattern):
        if number in prose.numbers and prose.is_typed(number.start) and not _is_variant(prose, number):
            yield number


def _is_variant(prose: Prose, number: Found) -> bool:
    before, after = prose.around(number.start, number.end)
    return has(_VARIANT, f"{before} {after}") or has(_MAYBE, " ".join(before.split()[-8:]))


def _problem(prose: Prose, number: Found, truth: str, placeholder: str) -> Problem:
    return RULEBOOK_NUMBER(
        f"the rulebook says {prose.text[number.start : number.end]}, but {truth}",
        prose.place(number.start, number.end),
        hint=advice([placeholder], "rulebook", "game"),
        subject=placeholder or prose.text[number.start : number.end],
    )
