"""Columns that hold another column in some language: `name_de`, `Text (DE)`, `German text`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardproof.i18n.locales import base, language_tag
from cardproof.patterns import lazy_pattern

_LANGUAGES = """ar arabic|bg bulgarian|ca catalan català|cs cz czech čeština|da dk danish dansk
|de ger deu german deutsch
|el greek|en eng english|es spa esp spanish español espanol|et estonian|eu basque|fa persian|fi fin finnish suomi
|fr fra fre french français francais|gl galician|he hebrew|hi hindi|hr croatian|hu hun hungarian magyar
|id indonesian|it ita italian italiano|ja jp jpn japanese 日本語|ko kr kor korean 한국어|lt lithuanian|lv latvian
|nb norwegian norsk|nl dutch nederlands|pl pol polish polski|pt por portuguese português|ro romanian
|ru rus russian русский|sk slovak|sl slovenian|sr serbian|sv se swe swedish svenska|th thai|tr turkish türkçe
|uk ua ukrainian|vi vn vietnamese|zh cn chinese 中文"""
_CODES = {word: names.split()[0] for names in _LANGUAGES.split("|") for word in names.split()}
_ALSO_WORDS = frozenset({"id", "hi", "lv", "hr", "fin", "esp", "uk", "eu", "se", "pt", "lt", "th", "pl", "sr", "sk"})
"""Codes that a header may hold in another sense, as in `card_id` or `cost_lv`."""
_PROSE = lazy_pattern(r"name|title|text|desc|rule|flavou?r|effect|abilit|type|nom|titel", re.IGNORECASE)
_WORD = lazy_pattern(r"[^\W_]*[a-z](?=[A-Z][A-Za-z]$)|[^\W_]+")
_REGION = lazy_pattern(r"[a-z]{2}|han[st]|latn|cyrl")


class LanguageColumn(NamedTuple):
    stem: str
    """The header without its language, as it is written."""
    language: str


@lru_cache(maxsize=4096)
def tagged(header: str) -> LanguageColumn | None:
    """What a header would mean as a language column."""
    words = list(_WORD.finditer(header[:100]))
    names = [word[0].casefold() for word in words]
    for size in (2, 1):
        for tag, rest in ((names[-size:], words[:-size]), (names[:size], words[size:])):
            if rest and tag[0] in _CODES and all(map(_REGION.fullmatch, tag[1:])):
                stem = header[rest[0].start() : rest[-1].end()]
                sure = _PROSE.search(stem) and (tag[0] != "id" or header.endswith((")", "]")))
                if sure or tag[0] not in _ALSO_WORDS:
                    return LanguageColumn(stem, language_tag("-".join((_CODES[tag[0]], *tag[1:]))) or tag[0])
    return None


def language_named(header: str) -> str:
    """The code of the language that a whole header names, such as "German" or "pt-BR". Empty for other headers."""
    word, *region = re.split("[-_]", header.strip().casefold())
    return _CODES.get(word, "") if word != "id" and all(map(_REGION.fullmatch, region)) else ""


def language_columns(headers: Iterable[str]) -> dict[str, LanguageColumn]:
    """The headers that name a language, where another column has the same stem."""
    headers = list(headers)
    found = {header: column for header in headers if (column := tagged(header))}
    stems = [stem_key(found[header].stem if header in found else header) for header in headers]
    return {header: column for header, column in found.items() if stems.count(stem_key(column.stem)) > 1}


def stem_key(header: str) -> str:
    return "".join(filter(str.isalnum, header.casefold()))


def in_language(columns: dict[str, LanguageColumn], language: str) -> dict[str, str]:
    """By `stem_key`, the header that serves a language. `pt` serves `pt-BR`, and the reverse, if nothing else does."""
    near = {h: c for h, c in columns.items() if base(c.language) == base(language)}
    near = {h: c for h, c in near.items() if c.language == language or "-" not in c.language or "-" not in language}
    ranked = sorted(near, key=lambda header: near[header].language == language)
    return {stem_key(near[header].stem): header for header in ranked}


def source_headers(headers: Iterable[str], language: str) -> dict[str, str]:
    """By `stem_key`, the header of the source text: the one with no language, else the game's, else the first."""
    return _source_headers(tuple(headers), language)


@lru_cache(maxsize=64)
def _source_headers(headers: tuple[str, ...], language: str) -> dict[str, str]:
    columns = language_columns(headers)
    first = {stem_key(column.stem): header for header, column in reversed(columns.items())}
    plain = {stem_key(header): header for header in headers if header not in columns}
    return first | in_language(columns, language) | plain
