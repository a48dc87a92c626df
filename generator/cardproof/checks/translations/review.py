"""Compare every translation of an edition with its source."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardproof.checks.acknowledgements import UNUSED_ACKNOWLEDGEMENT
from cardproof.checks.context import CheckContext
from cardproof.checks.translations.icons import (
    TRANSLATION_ICON,
    TRANSLATION_MARKUP,
    compare_badges,
    compare_colors,
    compare_icons,
    compare_markup,
)
from cardproof.checks.translations.mixups import (
    TRANSLATION_DUPLICATE,
    TRANSLATION_MISMATCH,
    find_duplicates,
    find_mismatches,
)
from cardproof.checks.translations.negation import TRANSLATION_NEGATION, compare_negations
from cardproof.checks.translations.numbers import TRANSLATION_NUMBER, compare_numbers
from cardproof.checks.translations.omissions import (
    TRANSLATION_LEFTOVER,
    TRANSLATION_SHORT,
    compare_lengths,
    find_leftovers,
)
from cardproof.checks.translations.pairs import Corpus, Finding, Pair, Role
from cardproof.checks.translations.terms import TRANSLATION_KEYWORD, TRANSLATION_NAME, compare_keywords, compare_names
from cardproof.edition import Edition
from cardproof.edition.fidelity import TRANSLATION_PLACEHOLDER, placeholder_problems
from cardproof.i18n.po import PoEntry
from cardproof.markup.blocks import Heading, ImageBlock, ParagraphBlock, walk
from cardproof.markup.inline import cleaned
from cardproof.markup.markdown import parse_rulebook
from cardproof.model.schema import as_text
from cardproof.problems import Code, Problem, Problems, Severity


def _compare_placeholders(corpus: Corpus) -> Iterator[Finding]:
    """Warnings only: an entry with a broken placeholder does not print, and the edition has reported it."""
    for pair in corpus.pairs:
        for problem in placeholder_problems(pair.entry, pair.source_language, pair.language):
            yield Finding(pair, problem)


class Comparison(NamedTuple):
    run: Callable[[Corpus], Iterable[Finding]]
    code: Code
    explains: bool = False
    """A wrong or lost sentence also has other numbers, icons and names. Those later warnings are left out."""


COMPARISONS = (
    Comparison(find_duplicates, TRANSLATION_DUPLICATE, explains=True),
    Comparison(find_mismatches, TRANSLATION_MISMATCH, explains=True),
    Comparison(find_leftovers, TRANSLATION_LEFTOVER, explains=True),
    Comparison(compare_lengths, TRANSLATION_SHORT, explains=True),
    Comparison(_compare_placeholders, TRANSLATION_PLACEHOLDER),
    Comparison(compare_numbers, TRANSLATION_NUMBER),
    Comparison(compare_icons, TRANSLATION_ICON),
    Comparison(compare_badges, TRANSLATION_ICON),
    Comparison(compare_colors, TRANSLATION_MARKUP),
    Comparison(compare_markup, TRANSLATION_MARKUP),
    Comparison(compare_negations, TRANSLATION_NEGATION),
    Comparison(compare_names, TRANSLATION_NAME),
    Comparison(compare_keywords, TRANSLATION_KEYWORD),
)
_HABIT = 3
"""So many entries with the same difference are one problem."""
_LISTED = 20
_ACKNOWLEDGE = re.compile(r"^\s*acknowledge:?\s+((?:[a-z]+-[a-z-]+[, ]*)+)", re.IGNORECASE | re.MULTILINE)


def check_translations(context: CheckContext) -> Iterator[Problem]:
    """Each translation says what its source says: numbers, icons, negations, sentences, names and keywords."""
    edition = context.translated
    assert edition
    found = compare(corpus_of(edition))
    header = edition.translator.catalogue.header
    yield from grouped(unacknowledged(found), acknowledged_codes(header) if header else [])
    reported = {(id(finding.pair.entry), finding.problem.code) for finding in found}
    for entry in edition.translator.usable_entries():
        for code in acknowledged_codes(entry):
            if (id(entry), code) not in reported:
                hint = "remove the acknowledgement, or it will hide a later mistake"
                yield UNUSED_ACKNOWLEDGEMENT(f"nothing reports {code} here", entry.place, hint=hint, subject=code)


def compare(corpus: Corpus) -> list[Finding]:
    """All findings, in the order of the file. A problem's subject is its source text."""
    found: list[Finding] = []
    explained: set[Pair] = set()
    for comparison in COMPARISONS:
        for pair, problem, habit in comparison.run(corpus):
            if pair not in explained or problem.severity is Severity.ERROR:
                found.append(Finding(pair, replace(problem, subject=pair.entry.source), habit))
            if comparison.explains and problem.code not in acknowledged_codes(pair.entry):
                explained.add(pair)
    return sorted(found, key=lambda finding: finding.pair.place.line or 0)


def compare_entry(entry: PoEntry, source_language: str, language: str) -> list[Problem]:
    """What one entry shows by itself, with no game and no other entry."""
    broken = [p for p in placeholder_problems(entry, source_language, language) if p.severity is Severity.ERROR]
    return broken or [finding.problem for finding in compare(Corpus([Pair(entry, source_language, language)]))]


def corpus_of(edition: Edition) -> Corpus:
    game, translator = edition.game, edition.translator
    pairs = {
        id(entry): Pair(entry, translator.source_language(entry), edition.language)
        for entry in translator.usable_entries()
    }

    def mark(text: object, kind: str, role: Role, *owners: str) -> None:
        entry = translator.catalogue.find(cleaned(as_text(text)).strip(), kind)
        if (pair := pairs.get(id(entry))) and (pair.role in ("other", role) or role == "keyword"):
            pair.role = role
            pair.owners += owners

    roles: dict[str, Role] = {"name": "name", "text": "text", "back_text": "text", "flavor": "flavor"}
    for deck in game.decks.values() if pairs else ():
        for meaning, role in roles.items():
            for card in deck.cards:
                mark(deck.value(card, meaning), f"{deck.name} {deck.columns.get(meaning, meaning)}", role, card.name)
    for effect, sentence in game.effects.items():
        mark(sentence, f"effects {effect}", "text")
    for keyword in game.keywords.values():
        mark(keyword.text, "keywords text", "text")
        mark(keyword.name, "keywords name", "keyword")
    if game.rulebook and pairs:
        rulebook = parse_rulebook(game.rulebook, Problems())
        for block in walk(rulebook.blocks):
            if isinstance(block, ParagraphBlock | Heading | ImageBlock):
                words = block.caption if isinstance(block, ImageBlock) else block.text
                for text in (block.typed, words):
                    if pair := pairs.get(id(translator.catalogue.find(text, "rulebook"))):
                        pair.parse = rulebook.syntax.parse
    return Corpus(pairs.values(), game.icons, game.entry.get("colors", ()), game.entry.get("badges", ()))


def acknowledged_codes(entry: PoEntry) -> list[str]:
    """From a translator's comment `acknowledge: CODE`, or from a flag `ignore-CODE` as Weblate writes them."""
    if not (entry.comments or entry.flags):
        return []
    lists = _ACKNOWLEDGE.findall("\n".join(entry.comments))
    flags = [flag.removeprefix("ignore-") for flag in entry.flags if flag.startswith("ignore-translation-")]
    return [*(code for codes in lists for code in re.findall(r"[a-z-]+", codes.lower())), *flags]


def unacknowledged(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.problem.code not in acknowledged_codes(finding.pair.entry)]


def grouped(findings: Iterable[Finding], accepted: Container[str] = ()) -> Iterator[Problem]:
    """The problems, with each difference that many entries have as one. `accepted` are the codes of those to drop."""
    groups: dict[object, list[Finding]] = defaultdict(list)
    for index, finding in enumerate(findings):
        groups[(finding.problem.code, finding.habit) if finding.habit else index].append(finding)
    for group in groups.values():
        first, *others = group
        if len(group) < _HABIT:
            yield from (finding.problem for finding in group)
        if len(group) < _HABIT or first.problem.code in accepted:
            continue
        lines = ", ".join(str(finding.pair.place.line) for finding in others[:_LISTED])
        hint = f"the others are on lines {lines}{', …' * (len(others) > _LISTED)}"
        message = f"{first.problem.message}; {len(others)} more entries differ in the same way"
        yield replace(first.problem, message=message, hint="; ".join(filter(None, (first.problem.hint, hint))))
