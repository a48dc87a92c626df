"""A translation has the numbers of its source, in digits or in words."""

import re
from collections import Counter
from collections.abc import Iterator

from cardproof.checks.translations.pairs import Corpus, Finding, Pair
from cardproof.checks.translations.words import one_reading
from cardproof.expressions import placeholders
from cardproof.expressions.placeholders import normalize_expression
from cardproof.i18n import locales
from cardproof.i18n.numbers import Found, begins_a_word, find_numbers, roman_numerals
from cardproof.i18n.numerals import HOURS
from cardproof.markup.inline import ICON
from cardproof.problems import Code, Problem, Severity

TRANSLATION_NUMBER = Code(
    "translation-number",
    Severity.ERROR,
    """A number of the source has become another in the translation, in digits or in words.

    Words count from two up, because articles look like "one". A number that is only lost, or only added, is a
    warning. So is one that another reading explains, such as a 1 where the source says "a".""",
)

_NO_WORDS = re.compile(rf"{ICON.pattern}|(?<=\]\()[^()\s]*[#./][^()\s]*|(?:https?://|mailto:)[!-~]+")
"""Icons and the addresses of links, whose digits are no amounts."""
_SIGNED = re.compile(r"(?<![A-Za-z\d}])([-+−–＋－])(\d+|\{\{[^{}|]+\}\})")
_COUNTING_TWO = re.compile(
    r"(?<!the )(?<!these )(?<!those )(?<!or )(?<!no )(?<!between )two (?:\S+ ){0,2}\w+s\b", re.IGNORECASE
)
_IMPLIED = {
    0: r"no|none|free|nothing|without|empty|all",
    1: r"an?|another|each|every|once|single|top|first|any|per|last|next",
    2: r"both|pairs?|twice|couple|doubl\w+|second|half|halve\w*|between|each other|either|opponent|again|twins?"
    r"|more than (?:one|once|1)|multiple|duplicates?|II|(?:choose|choice of) one",
    3: r"thrice|tripl\w+|trio|third|III",
    4: r"quadrupl\w+|quarter|IV",
    5: r"quintupl\w+|V",
    6: r"hex\w*|d6",
    7: r"week\w*",
    14: r"fortnight\w*",
    15: r"quarter(?: of an |[- ])hour",
    30: r"half(?: an |[- ])hour",
    45: r"three[- ]quarters of an hour",
    50: r"half|halve\w*",
    60: r"(?<!half )(?<!of )(?:an|one|1) (?:hour|minute)(?! and a half)",
    90: r"hour and a half|one and a half hours",
    100: r"hundreds?|doubl\w+|twice",
    1000: r"thousands?",
}
"""English words that another language may well render with a number."""
_MINUTES = re.compile(r"(?:\W+\d+)?\W*(?:min|мин|分|분)", re.IGNORECASE)
_STRICT_BOUND = re.compile(
    r"\b(?:(more|greater|higher|larger|bigger|longer|over|above|exceed\w*)|less|fewer|lower|smaller|shorter|under|below)"
    r"(?: than(?: \w+)?)? \W*$",
    re.IGNORECASE,
)


def compare_numbers(corpus: Corpus) -> Iterator[Finding]:
    for pair in corpus.pairs:
        texts = (_blanked(one_reading(text)) for text in pair.entry.texts)
        source, target = (corpus.without_names(pair, text) for text in texts)
        names = " ".join(corpus.names[cited.name].target for cited in corpus.cited(pair)) if pair.is_rule else ""
        for problem in (*_forms(pair), *_signs(pair), *_values(pair, source, target, names)):
            yield Finding(pair, problem)


def _blanked(text: str) -> str:
    return _NO_WORDS.sub(lambda found: " " * len(found[0]), text)


def _values(pair: Pair, source: str, target: str, names: str) -> Iterator[Problem]:
    """`names` are those of the cited cards, whose numbers stay in the translation where it declines them."""
    wanted = find_numbers(source, pair.source_language)
    if not wanted and not re.search(r"\d", target):
        return
    given = find_numbers(target, pair.language)
    if pair.role in ("name", "flavor"):
        wanted, given = ([n for n in numbers if not n.spelled] for numbers in (wanted, given))
    # Languages trade cardinals for ordinals ("round 2", "the second round"), and keep some words of the source.
    kept = find_numbers(target, pair.language, loosely=True)
    kept += [n for n in find_numbers(target, pair.source_language) if n.spelled]
    kept += [n for n in roman_numerals(target) if target[n.start : n.end] not in source]
    lost = _unmatched(wanted, kept)
    extra = _unmatched(given, find_numbers(source, pair.source_language, loosely=True))
    lost, extra = _without_bounds(source, lost, _unmatched(extra, find_numbers(names, pair.language)))
    extra = sorted((n for n in extra if n.value >= 2 or not n.spelled), key=lambda n: (n.doubtful, n.value == 1))
    unexplained = [n for n in extra if not _is_implied(n.value, source, pair.source_language)]
    changed = [n for n in lost if n.value >= 2 or not n.spelled]
    alone = len(wanted) == len(given) == 1 and wanted[0].value > 2
    # A number that the translation has as well may be said once for two uses, so it takes digits to replace it.
    merged = bool(changed) and all(any(n.value == other.value for other in kept) for n in changed)
    sure = [n for n in unexplained if (alone or not n.doubtful) and not (n.spelled and merged)]
    if changed and extra:
        was, now = changed[0], (sure or extra)[0]
        foreign = now in unexplained and all(now.value != n.value for n in wanted)
        if sure or not (now.doubtful or was.spelled or (merged and (now.value == 1 or (now.spelled and not foreign)))):
            said = f"the source says {source[was.start : was.end]}"
            message = f"{said}, but the translation says {target[now.start : now.end]}"
            # A translation with further numbers has been reworded, and "to 25%" may become "by 75%".
            complement = was.value + now.value == 100 and source.startswith("%", was.end)
            certain = 0 < len(sure) <= len(changed) and not complement
            severity = Severity.ERROR if certain and pair.is_rule else Severity.WARNING
            yield TRANSLATION_NUMBER(message, pair.span(now.start, now.end), severity=severity)
            return
    if not pair.is_rule:
        return
    for found in lost:
        gone = _must_stay(found, source, pair.language) and not any(found.value == n.value for n in kept)
        value = 2 if source.startswith("100%", found.start) else found.value  # +100% doubles.
        in_hours = found.value % 15 == 0 and _MINUTES.match(source, found.end) and HOURS.search(target)
        if gone and not in_hours and not begins_a_word(value, target, pair.language):
            message = f"the source says {found.value}, and the translation does not"
            yield TRANSLATION_NUMBER(message, pair.place, severity=Severity.WARNING)
            return
    # A number word, or a number said again, counts only where it can stand in place of a "one".
    ones = Counter(n.spelled for n in wanted if n.value == 1)
    one_is_gone = ones[False] > sum(n.value == 1 and not n.spelled for n in given)
    for found in unexplained:
        repeated = any(found.value == n.value for n in wanted)
        replaces_one = any(n.value == 1 for n in lost) or (one_is_gone and not found.spelled)
        if found.value > 1 and not found.doubtful and (replaces_one or not (found.spelled or repeated)):
            message = f"the translation says {found.value}, and the source does not"
            yield TRANSLATION_NUMBER(message, pair.span(found.start, found.end), severity=Severity.WARNING)
            return


def _is_implied(value: float, source: str, language: str) -> bool:
    if locales.base(language) != "en":
        return value == 1 and not re.fullmatch(r"\D*\d+\D*", source)
    return value in _IMPLIED and bool(re.search(rf"\b(?:{_IMPLIED[int(value)]})\b", source, re.IGNORECASE))


def _must_stay(found: Found, source: str, language: str) -> bool:
    """One may become an article, two a dual, and "the two" a word for "both"."""
    if found.doubtful or found.value != 2:
        return found.value > 2 and not found.doubtful
    is_count = not found.spelled or bool(_COUNTING_TWO.match(source, found.start))
    return is_count and "two" not in locales.plural_samples(language) and locales.base(language) != "he"


def _without_bounds(source: str, lost: list[Found], extra: list[Found]) -> tuple[list[Found], list[Found]]:
    """Japanese and Korean prefer "3 or more" to "more than 2"."""
    for found in lost:
        if bound := _STRICT_BOUND.search(source, max(0, found.start - 30), found.start):
            value = found.value + (1 if bound[1] else -1)
            if same := next((other for other in extra if other.value == value), None):
                lost, extra = [n for n in lost if n is not found], [n for n in extra if n is not same]
    return lost, extra


def _unmatched(numbers: list[Found], others: list[Found]) -> list[Found]:
    """The numbers that have no partner. Digits find theirs first, since a word may be an article."""
    spare = Counter(other.value for other in others)
    unmatched = []
    for found in sorted(numbers, key=lambda found: found.spelled):
        spare[found.value] -= 1
        if spare[found.value] < 0:
            unmatched.append(found)
    return unmatched


def _signs(pair: Pair) -> Iterator[Problem]:
    """A bonus that has become a penalty, or the reverse. A dash before a number may also start an item of a list."""
    wanted, given = (
        [(m[1] in "+＋", normalize_expression(m[2]), m) for m in _SIGNED.finditer(_blanked(text))]
        for text in pair.entry.texts
    )
    before, after = ({(plus, amount) for plus, amount, _ in signed} for signed in (wanted, given))
    for is_plus, amount, found in given:
        if (not is_plus, amount) in before - after and (is_plus, amount) not in before:
            message = f"the translation says {found[0]}, but the source has the other sign"
            yield TRANSLATION_NUMBER(message, pair.span(*found.span()))


def _forms(pair: Pair) -> Iterator[Problem]:
    """Plural forms with a typed number that their category does not stand for."""
    language = pair.language
    for found in placeholders.placeholders(pair.entry.translation):
        for key, form in (found.forms or {}).items():
            allowed = {n.value for n in find_numbers(pair.entry.source, language) if not n.spelled} | {1}
            allowed |= set() if "#" in form else {*locales.plural_samples(language).get(key, ())[:1]}
            if wrong := [n for n in find_numbers(form, language) if not n.spelled and n.value not in allowed]:
                message = f'the form "{key}" says {wrong[0].value}, whatever {{{{ {found.name} }}}} is'
                yield TRANSLATION_NUMBER(message, pair.span(found.start, found.end), hint="write # for the number")
