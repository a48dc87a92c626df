"""What the translation checks read, and what they find."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from cardproof.checks.translations import words
from cardproof.checks.translations.word_pairs import WordPairs
from cardproof.files import narrow
from cardproof.i18n.po import PoEntry
from cardproof.markup import inline
from cardproof.problems import Place, Problem

Role = Literal["name", "keyword", "text", "flavor", "other"]
"""`text` is a card's rules. Names and flavour are translated freely, so most checks pass over them."""


@dataclass(eq=False)
class Pair:
    """A source text and its translation."""

    entry: PoEntry
    source_language: str
    language: str
    role: Role = "other"
    owners: list[str] = field(default_factory=list)
    """The names of the cards that print it."""
    parse: inline.Parse = field(default=inline.parse)
    """Reads its markup."""

    @property
    def is_rule(self) -> bool:
        return self.role in ("text", "other")

    @cached_property
    def source(self) -> str:
        return words.prose(self.entry.source)

    @cached_property
    def target(self) -> str:
        return words.prose(self.entry.translation)

    @property
    def place(self) -> Place:
        return self.entry.place or Place("")

    def span(self, start: int, end: int) -> Place:
        return narrow(self.place, self.entry.translation, start, end)

    def at(self, piece: str) -> Place:
        """The place of some words of the translation."""
        start = self.entry.translation.find(piece)
        return self.span(start, start + len(piece)) if start >= 0 else self.place


class Finding(NamedTuple):
    pair: Pair
    problem: Problem
    habit: Hashable = None
    """Equal for findings that are the same difference. One that many entries have is reported once."""


class Citation(NamedTuple):
    """A card's name in a source text. Its end is after any plural s."""

    name: str
    start: int
    end: int


class Corpus:
    """All usable translations of one edition."""

    def __init__(
        self, pairs: Iterable[Pair], icons: Iterable[str] = (), colors: Iterable[str] = (), badges: Iterable[str] = ()
    ) -> None:
        self.pairs = list(pairs)
        self.own_icons, self.colors, self.badges = frozenset(icons), tuple(colors), frozenset(badges)
        self.rules = [pair for pair in self.pairs if pair.is_rule]
        self.names: Mapping[str, Pair] = {pair.source: pair for pair in self.pairs if pair.role == "name"}
        self._lengths: dict[str, dict[int, None]] = {}
        """By a name's first word, the lengths of the names that start with it. The longest is first."""
        for name in sorted(self.names, key=len, reverse=True):
            if len(words.letters(name)) > 1 and (first := _START.match(name)):
                self._lengths.setdefault(first[0], {})[len(name)] = None
        self._cited: dict[Pair, list[Citation]] = {}

    @cached_property
    def word_pairs(self) -> WordPairs:
        return WordPairs([(words.tokens(pair.source), words.tokens(pair.target)) for pair in self.rules])

    def cited(self, pair: Pair) -> list[Citation]:
        """The card names in a source text, the longest where two overlap."""
        if pair not in self._cited:
            found: list[Citation] = []
            for word in _START.finditer(pair.source):
                if (not found or word.start() >= found[-1].end) and (citation := self._name_at(pair.source, word)):
                    found.append(citation)
            self._cited[pair] = found
        return self._cited[pair]

    def _name_at(self, text: str, word: re.Match[str]) -> Citation | None:
        start = word.start()
        for first in (word[0], word[0].removesuffix("s")):
            for length in self._lengths.get(first, ()):
                if (name := text[start : start + length]) in self.names:
                    end = start + len(name)
                    if words.UNSPACED.match(name[-1]):
                        return Citation(name, start, end)
                    if ending := _END.match(text, end):
                        return Citation(name, start, ending.end())
        return None

    def without_names(self, pair: Pair, text: str) -> str:
        """A source or translation with its cited names blanked out: "No Quarter" is neither negation nor number."""
        for citation in self.cited(pair) if pair.is_rule else ():
            for name in (self.names[citation.name].target, citation.name):
                text = text.replace(name, "_" * len(name))
        return text


_START = re.compile(rf"(?:{words.SPACED_LETTER}|\d)+|\S")
_END = re.compile(r"s?(?!\w)")
