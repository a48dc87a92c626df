"""The terms of `glossary()` and `index()`, and where a text mentions one."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cardproof.edition import Edition
from cardproof.i18n import locales
from cardproof.markup.markdown import slug
from cardproof.model.text import Rich, Span, plain

_UNSPACED = ("ja", "zh", "th", "lo", "km", "my")
"""Languages that put no spaces between words."""
_AFFIXING = ("ar", "he", "ko")
"""Languages that join articles and particles to a word."""
_WORD = re.compile(r"[^\s\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e\xa1-\xbf\u2000-\u206f\u0964]+")
"""Not `\\w+`, which would split the words of scripts that write vowels as marks."""
_WORD_OR_STOP = re.compile(rf"{_WORD.pattern}|[.!?;:…]")
_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})


class Term(NamedTuple):
    key: str
    """Its name in the game's own language."""
    name: Rich
    text: Rich = ()
    icon: str = ""

    @property
    def anchor(self) -> str:
        """No heading has this anchor, since theirs have no full stop."""
        return f"keyword.{slug(self.key)}"

    @property
    def label(self) -> Rich:
        return (Span(f":{self.icon}:", icon=self.icon), Span(" "), *self.name) if self.icon else self.name


def glossary_terms(edition: Edition) -> list[Term]:
    """The game's keywords, in the order of their translated names."""
    return in_order(
        Term(key, edition.show(view["name"]), edition.show(view["text"]) if view["text"] else (), view["icon"] or "")
        for key, view in edition.scope.get("keywords", {}).items()
    )


def in_order(terms: Iterable[Term]) -> list[Term]:
    """Alphabetical, whatever the case and the accents."""

    def key(term: Term) -> str:
        letters = unicodedata.normalize("NFKD", plain(term.name).casefold().translate(_UNACCENTED))
        return "".join(letter for letter in letters if not unicodedata.combining(letter))

    return sorted(terms, key=key)


def mentions(term: str, texts: Sequence[str], language: str, others: Iterable[str] = ()) -> list[int]:
    """The indexes of the texts in which a term starts, in any case or inflection. Each text runs on into the next.

    It does not cross the end of a sentence, nor count inside a longer one of `others`: "Strike" in "First Strike".
    """
    language = locales.base(language)
    found, ends = _stretches(term, texts, language)
    for other in others:
        if len(other) > len(term) and _stretches(term, [other], language)[0]:
            for outer in _stretches(other, texts, language)[0]:
                found = [own for own in found if own == outer or own[0] not in outer or own[-1] not in outer]
    return sorted({bisect_right(ends, own.start) for own in found})


def _stretches(term: str, texts: Sequence[str], language: str) -> tuple[list[range], list[int]]:
    """Where a term stands and where each text ends, counted in words, or in letters where spaces do not part words."""
    if language in (*_UNSPACED, *_AFFIXING):
        wanted, *parts = (_compact(text, language) for text in (term, *texts))
        found = [range(*each.span()) for each in re.finditer(re.escape(wanted), "".join(parts))] if wanted else []
        return found, list(accumulate(map(len, parts)))
    sought = [_forms(word, language) for word in _WORD_OR_STOP.findall(term.strip(".!?;:…"))]
    split = [_WORD_OR_STOP.findall(text) for text in texts]
    words = [_forms(word, language) for part in split for word in part]
    found = [
        range(start, start + len(sought))
        for start in range(len(words) - len(sought) + 1 if sought else 0)
        if all(_is_form(words[start + offset], word) for offset, word in enumerate(sought))
    ]
    return found, list(accumulate(map(len, split)))


def _compact(text: str, language: str) -> str:
    """Without vowel marks, which a line's text may lack, and without the spaces that line ends add."""
    letters = "".join(letter for letter in text.casefold() if not unicodedata.combining(letter))
    return "".join(letters.split()) if language in _UNSPACED else " ".join(letters.split())


def _is_form(word: tuple[str, ...], sought: tuple[str, ...]) -> bool:
    """The word "ships" mentions "Ship" and "ship" mentions "Ships", but "flies" does not mention "Flying"."""
    return sought[0] in word or (sought[1] == word[0] and len(sought[0]) - len(word[0]) <= 2)


@lru_cache(maxsize=20_000)
def _forms(word: str, language: str) -> tuple[str, ...]:
    """A word and its dictionary forms. With a capital, as at the start of a sentence, it may be taken for a name."""
    from simplemma import lemmatize

    try:
        return word.casefold(), *(lemmatize(spelt, language).casefold() for spelt in (word, word.lower()))
    except ValueError:  # There is no dictionary of this language.
        return word.casefold(), word.casefold()
