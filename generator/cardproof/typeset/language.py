"""A language's typesetting rules: direction, capitals, Han forms and where lines and words may break."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from itertools import accumulate
from typing import Any

from cardproof.patterns import lazy_pattern

SOFT_HYPHEN = "\xad"
ICON = "\ufffc"
"""Stands for an icon in a paragraph's text."""

_RTL_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "ug", "ur", "yi"}
_KANA = lazy_pattern("[\u3040-\u30ff]")
_HANGUL = lazy_pattern("[\uac00-\ud7af]")
_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
_REPEATED_SIGN = re.compile(r"([^\w\s]|_)\1{19,}")
# Forbidden breaks: each pattern is the two characters before the break and the one after it.
_NO_BREAK = lazy_pattern(r".\xad|\d–\d|.[\u30a1-\u30fa\u30fc]\d")
_NO_BREAK_IN_PHRASES = lazy_pattern(_NO_BREAK.pattern + r"|.[\u4e00-\u9fff]{2}")
_AMOUNT = r"(?:[-+−–×]?\d+(?:[.,/–]\d+)?[x×+]?|[-+−]?X)(?![A-Za-z])"
# Pairs are taken from the left, so each number of a list stays with its own icon, whichever of the two comes first.
_WITH_ICON = lazy_pattern(rf"(?<![A-Za-z\d]){_AMOUNT} {ICON}|{ICON} {_AMOUNT}(?: {ICON}(?! ?{_AMOUNT}))?")
_ONE_LETTER_WORD = lazy_pattern(r"(?<![^\s(\[„“«»\"])[^\W\d_\u0250-\uffff] +")
_NO_LETTER_AT_LINE_END = ("cs", "pl", "sk")
# Plain words break after their spaces and nowhere else. That is far quicker to find than it is to ask ICU.
_NOT_PLAIN = re.compile(r"[^A-Za-z0-9 ](?<![A-Za-z0-9][.,:;!?](?= |\Z))")
_LONGEST = 128
"""Characters in a segment. No word has so many, and dividing takes quadratic time."""
_DICTIONARIES = {"en": "en_US", "de": "de_DE", "pt": "pt_PT", "no": "nb_NO"}


def graphemes(text: str) -> list[str]:
    return _breaker("CharacterBreaker", "")(text)


@cache
def _breaker(kind: str, locale: str) -> Callable[[str], list[str]]:
    """Cuts a text at ICU's boundaries of one kind. Plain words need none, so ICU is loaded only here."""
    from icu4py import breakers
    from icu4py.locale import Locale

    make, where = getattr(breakers, kind), Locale(locale)
    return lambda text: list(make(text, where))


def _rejoined(segments: list[str], no_break: re.Pattern[str]) -> list[str]:
    """3–5, プレイヤー1 and 手番 stay whole, and a soft hyphen is a division, which prints its hyphen."""
    joined = segments[:1]
    for segment in segments[1:]:
        if no_break.match(f"{joined[-1][-2:]:>2}{segment[0]}") and len(joined[-1]) < _LONGEST:
            joined[-1] += segment
        else:
            joined.append(segment)
    return joined


def _unbroken(segments: list[str], kept: Iterable[re.Match[str]]) -> list[str]:
    """Without the breaks after the spaces of these matches."""
    forbidden = {found.start() + at for found in kept for at, letter in enumerate(found[0], 1) if letter == " "}
    joined: list[str] = []
    for start, segment in zip(accumulate(map(len, segments), initial=0), segments, strict=False):
        if start in forbidden and len(joined[-1]) < _LONGEST // 4:
            joined[-1] += segment
        else:
            joined.append(segment)
    return joined


class LanguageRules:
    def __init__(self, tag: str) -> None:
        self.tag = tag.replace("_", "-")
        self.code, *self._subtags = self.tag.lower().split("-")
        self.rtl = bool({"arab", "hebr"} & set(self._subtags)) or (
            self.code in _RTL_LANGUAGES and "latn" not in self._subtags
        )
        code = self.code if self.code.isalpha() and len(self.code) <= 3 else "en"
        self._strict = f"{code}@lb=strict"
        # Japanese and Korean read best when lines end between phrases. Other breaks are kept for when they help.
        self._phrased = code in ("ja", "ko")
        self._breaks = f"{self._strict};lw=phrase" if self._phrased else self._strict

    def segments(self, text: str) -> list[str]:
        """The text, cut at each place where a line may end. An icon comes back as a letter."""
        if ICON in text:
            # As a letter, an icon stays with its punctuation.
            found = _unbroken(self._segments(text.replace(ICON, "x")), _WITH_ICON.finditer(text))
        else:
            found = self._segments(text)
        return _unbroken(found, _ONE_LETTER_WORD.finditer(text)) if self.code in _NO_LETTER_AT_LINE_END else found

    def keeps_with_next(self, word: str) -> bool:
        """Whether no line may end after a word that is otherwise free to end one."""
        return self.code in _NO_LETTER_AT_LINE_END and bool(_ONE_LETTER_WORD.search(f"{word} "))

    def _segments(self, text: str) -> list[str]:
        if not text or text[0] == " " or "  " in text or _NOT_PLAIN.search(text):
            found = _breaker("LineBreaker", self._breaks)(text)
        else:
            found = text.replace(" ", " \0").removesuffix("\0").split("\0")
        if SOFT_HYPHEN in text or "–" in text or self._phrased:
            found = _rejoined(found, _NO_BREAK_IN_PHRASES if self._phrased else _NO_BREAK)
        if len(text) > _LONGEST and max(map(len, found)) > _LONGEST:
            found = [segment[at : at + _LONGEST] for segment in found for at in range(0, len(segment), _LONGEST)]
        return found

    def divisions(self, segment: str) -> dict[int, bool]:
        """The offsets at which a segment may be divided, and whether each takes a hyphen."""
        if SOFT_HYPHEN in segment:
            return {found.end(): True for found in re.finditer(SOFT_HYPHEN + r"(?=\S)", segment)}
        if signs := _REPEATED_SIGN.search(segment):
            return dict.fromkeys(range(signs.start() + 1, signs.end()), False)
        if self._phrased:
            return dict.fromkeys(accumulate(map(len, _breaker("LineBreaker", self._strict)(segment)[:-1])), False)
        words = _LONG_WORD.finditer(segment) if self._hyphenator else ()
        # A position with data changes the spelling, as in Hungarian. Those are skipped.
        return {word.start() + at: True for word in words for at in self._hyphenator.positions(word[0]) if not at.data}

    @cached_property
    def _hyphenator(self) -> Any:
        import pyphen

        name = pyphen.language_fallback(_DICTIONARIES.get(self.tag, self.tag))
        return pyphen.Pyphen(lang=name, left=3, right=3) if name else None

    def capitals(self, text: str) -> str:
        if self.code in ("tr", "az"):
            text = text.replace("i", "İ")
        if self.code == "el":
            text = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).replace("\u0301", ""))
        return text.upper()

    def han_forms(self, text: str) -> str:
        """The regional forms of Han characters. In a non-CJK language, kana or Hangul in the text decide."""
        if self._phrased:
            return self.code
        if self.code in ("zh", "yue"):
            regions = set() if "hans" in self._subtags else {self.code, *self._subtags}
            return "zh-HK" if regions & {"hk", "mo", "yue"} else "zh-Hant" if regions & {"hant", "tw"} else "zh-Hans"
        if text.isascii():
            return "zh-Hans"
        return "ja" if _KANA.search(text) else "ko" if _HANGUL.search(text) else "zh-Hans"
