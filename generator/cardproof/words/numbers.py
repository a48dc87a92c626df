"""Finding the numbers in a text, in digits or in a language's own words."""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from cardproof.words.locales import base

_LARGEST_SPELLED = (*range(201), *range(300, 1001, 100))
_HAN = "〇零一二两兩三四五六七八九十百千"
_DIGITS = re.compile(r"\d{1,3}(?:[,.\u00a0\u202f\u066c]\d{3})+(?!\d)|\d{1,15}(?:[.,\u066b]\d{1,15})?")
_WORD = re.compile(rf"[{_HAN}]+|(?:[^\W\d_\u2e80-\u9fff]|[\u00ad\u0300-\u036f\u064b-\u065f\u0900-\u0963])+")
_HAN_WORDS = re.compile(r"十分(?!間)|十字|十足|[三四六八]角|四半|四方|二度と|五分五分|百科")
"""Common words that begin with a numeral, such as those for "enough" and "triangle"."""
_GAP = re.compile(r"[ \u00a0\u2010\u2011-]?")
_ARABIC_FOLDS = str.maketrans("أإآ", "ااا", "\u00ad" + "".join(map(chr, range(0x64B, 0x660))))


class Found(NamedTuple):
    start: int
    end: int
    value: float
    spelled: bool


def find_numbers(text: str, language: str, *, ordinals: bool = False) -> list[Found]:
    """The numbers of a text in order. Words are known up to 200, and for whole hundreds up to 1,000."""
    found = [Found(*match.span(), _value(match[0]), False) for match in _DIGITS.finditer(text)]
    words = [word for word in _WORD.finditer(text) if not _HAN_WORDS.match(text, word.start())]
    table = _spellings(base(language), ordinals) if words else {}
    index = 0
    while index < len(words):
        length, value = _longest(text, words[index : index + 6], table)
        if length:
            found.append(Found(words[index].start(), words[index + length - 1].end(), value, True))
        index += length or 1
    return sorted(found)


def begins_a_word(number: float, text: str, language: str) -> bool:
    """Whether a number is the first part of a compound, as six is in the German "sechsseitig"."""
    stems = [
        words[0] for words, value in _spellings(base(language), False).items() if value == number and not words[1:]
    ]
    words = [_fold(word) for word in _WORD.findall(text)]
    spelled = {_fold(text[found.start : found.end]) for found in find_numbers(text, language)}
    return any(word.startswith(tuple(stems)) and word not in spelled for word in words)


def _value(digits: str) -> float:
    groups = re.split(r"\D", digits)
    if all(len(group) == 3 for group in groups[1:]) and (len(groups) == 1 or int(groups[0])):
        return int("".join(groups))
    return float(".".join(groups[:2]))


def _fold(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().translate(_ARABIC_FOLDS)


def _longest(text: str, words: list[re.Match[str]], table: dict[tuple[str, ...], int | None]) -> tuple[int, int]:
    """How many of the first words spell a number, and that number."""
    best = (0, 0)
    spelling: tuple[str, ...] = ()
    for index, word in enumerate(words):
        if index and not _GAP.fullmatch(text, words[index - 1].end(), word.start()):
            break
        spelling += (_fold(word[0]),)
        if spelling not in table:
            break
        if (value := table[spelling]) is not None:
            best = (index + 1, value)
    return best


@cache
def _spellings(language: str, ordinals: bool) -> dict[tuple[str, ...], int | None]:
    """Each spelling as its words. The start of a longer spelling is there too, with no value."""
    from unicode_rbnf import FormatPurpose, RbnfEngine
    from unicode_rbnf.engine import RbnfError

    table: dict[tuple[str, ...], int | None] = {}
    if language not in RbnfEngine.get_supported_languages():
        return table
    engine = RbnfEngine.for_language(language)
    purposes = (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL) if ordinals else (FormatPurpose.CARDINAL,)
    rulesets = [
        name
        for name, ruleset in engine.rulesets.items()
        if not ruleset.is_private and name.startswith("spellout") and FormatPurpose.from_ruleset_name(name) in purposes
    ]
    for number in _LARGEST_SPELLED:
        with suppress(RbnfError, ValueError):
            for spelled in engine.format_number(number, ruleset_names=rulesets).text_by_ruleset.values():
                for spelling in _variants(tuple(_WORD.findall(_fold(spelled))), language):
                    for length in range(1, len(spelling)):
                        table.setdefault(spelling[:length], None)
                    if table.get(spelling) is None:
                        table[spelling] = number
    return table


def _variants(words: tuple[str, ...], language: str) -> list[tuple[str, ...]]:
    """The ways in which people write a spelling that CLDR gives in one form."""
    if language == "en" and words[:2] == ("one", "hundred"):
        return [words, ("a", *words[1:])]
    if language == "de" and words and words[0].startswith(("einhundert", "eintausend")):
        return [words, (words[0].removeprefix("ein"), *words[1:])]
    if language == "ar" and words:
        # Tens and the dual change their ending with the case, units with the gender, and short words join the next.
        cases = [words, tuple(re.sub("[وا]ن$", "ين", word) if len(word) > 4 else word for word in words)]
        firsts = {words[0], words[0].removesuffix("ة"), words[0].removesuffix("ية"), cases[1][0]}
        joins = ("", "و", "ب", "وب", "ل", "ال", "بال")
        return [(join + first, *case[1:]) for case in cases for first in firsts for join in joins]
    return [words]
