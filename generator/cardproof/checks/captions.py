"""A number that is typed in a worked example's captions is what the engine played."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cardproof.checks.card_text import game_lexicon
from cardproof.checks.census import numbers_in
from cardproof.checks.phrasing import advice, listed
from cardproof.checks.prose import Prose
from cardproof.edition import Edition
from cardproof.engine import Rules, Step, Trace, Words
from cardproof.model.text import plain
from cardproof.problems import Code, Place, Problem, Severity
from cardproof.words.numbers import Found

EXAMPLE_NUMBER = Code(
    "example-number",
    Severity.WARNING,
    """A worked example's caption or outcome types a number that the engine did not play.

    "Seat 2" where seat 1 moved, or "a penalty of 4" where it is 2. A caption can take what the engine observes, as in
    `{{ after.penalty }}`, and then follows the example. Captions are read in English only.""",
)

_LABEL = re.compile(r"([^\W\d]+)((?: (?:of|is|was|now|to|by))*) \+?$")
"""The word that says what a number counts, and the words that link the two."""


class Captions:
    def __init__(self, rules: Rules, edition: Edition) -> None:
        self.rules, self.edition = rules, edition
        self.lexicon = game_lexicon(rules)

    def check(self, trace: Trace) -> Iterator[Problem]:
        """For an example that ran to its end."""
        for step in trace.steps:
            if step.caption:
                yield from self._check(trace, step.caption, [step], step.scope)
        if trace.outcome:
            yield from self._check(trace, trace.outcome, trace.steps, trace.scope)

    def _check(
        self, trace: Trace, words: Words, steps: Sequence[Step], scope: Mapping[str, object]
    ) -> Iterator[Problem]:
        prose = Prose(words.text, words.place, self.edition.language, self.edition.with_facts(scope))
        typed = [number for number in self._numbers(prose) if prose.is_typed(number.start)]
        if not prose.english or not typed:
            return
        story = Prose(plain(self.edition.tell(*(told for step in steps for told in step.messages))), Place(""), "en")
        for number in typed:
            label, is_amount = _label(prose, number)
            alike = {other.value for other in self._numbers(prose) if _label(prose, other)[0] == label}
            seen = {path: value for path, value in _observed(scope) if is_amount and _stem(path) == label}
            told = {other.value for other in self._numbers(story) if label and _label(story, other)[0] == label}
            # A caption may look ahead to another seat, but some number of the kind must be this step's.
            if true := told | set(seen.values()):
                wrong, truth = not alike & true, f"the engine has {listed(sorted(true), 'or')}"
            else:
                wrong = number.value not in self._any_number(trace, steps, story)
                truth = "the engine played no such number"
            if wrong:
                message = f'the example "{trace.name}" says {prose.text[number.start : number.end]}, but {truth}'
                hint = advice(reversed(seen), "caption", "example")
                yield EXAMPLE_NUMBER(message, prose.place(number.start, number.end), hint=hint, subject=trace.name)

    def _numbers(self, prose: Prose) -> list[Found]:
        """Those that are neither in a name nor the word "one", which is mostly a pronoun."""
        names = [span for span, _ in self.lexicon.find(prose.text)]
        numbers = (number for number in prose.numbers if number.value > 1 or not number.spelled)
        return [number for number in numbers if not any(name.holds(number.start) for name in names)]

    def _any_number(self, trace: Trace, steps: Sequence[Step], story: Prose) -> set[float]:
        """What was seen or told, by how much it changed, and the numbers of the cards and rules."""
        cards = [card for step in steps for card in step.cards]
        numbers = {number.value for number in story.numbers} | {len(cards), len(trace.steps)}
        numbers |= {*numbers_in([card.fields for card in cards]), *(figure.value for figure in self.rules.figures())}
        for scope in (step.scope for step in steps):
            seen = dict(_observed(scope))
            numbers |= set(seen.values())
            numbers |= {abs(value - seen.get(path.replace("after", "before", 1), 0)) for path, value in seen.items()}
            numbers |= {int(key) for path in seen if (key := path.rpartition(".")[2]).isdecimal()}
        return numbers


def _label(prose: Prose, number: Found) -> tuple[str, bool]:
    """The stem of the word before a number, and whether the number is an amount: "penalty of 2", but not "seat 2"."""
    found = _LABEL.search(prose.around(number.start, number.end)[0])
    return (_stem(found[1]), bool(found[2]) or found[1].endswith("s")) if found else ("", False)


def _stem(word: str) -> str:
    return re.sub(r"(?:ed|s)$", "", word.lower().rpartition(".")[2])


def _observed(seen: Mapping[str, object], path: str = "") -> Iterator[tuple[str, int]]:
    """Each number that the engine observes, by its placeholder. A list counts as its length."""
    for key, value in seen.items():
        if isinstance(value, Mapping):
            yield from _observed(value, f"{path}{key}.")
        elif isinstance(value, list):
            yield f"{path}{key} | length", len(value)
        elif type(value) is int:
            yield f"{path}{key}", value
