"""Chunks: the shaped stretches of text between the places where a line may end."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from cardproof.scene import Glyph, Word
from cardproof.typeset.fonts import font_of
from cardproof.typeset.icons import Icons
from cardproof.typeset.language import ICON, SOFT_HYPHEN, LanguageRules, graphemes
from cardproof.typeset.shaper import Atom, RunStyle, Shaper

LINE_BREAK = "\u2028"

_WORDS_AND_SPACES = re.compile(f" +|[^ {LINE_BREAK}]+")


class ChunkPart(NamedTuple):
    """Text of one shaper and bidirectional level, or an icon."""

    text: str
    shaped: "ShapeCache"
    level: int = 0
    icon: str = ""
    before: str = ""
    after: str = ""
    """The neighbours in the same word, where they are in another part."""


class Chunk:
    """Lengths are ems, so that trying another size shapes nothing again."""

    __slots__ = (
        "advance",
        "atoms",
        "breaks",
        "ending",
        "line_height",
        "missing",
        "parts",
        "run_style",
        "soft",
        "width",
        "word",
    )

    def __init__(self, parts: tuple[ChunkPart, ...]) -> None:
        self.parts = parts
        self.breaks = parts[-1].text.endswith(LINE_BREAK)
        self.soft = False
        atoms: tuple[Atom, ...] = ()
        for part in parts:
            atoms += part.shaped.atoms(part)
            self.soft |= SOFT_HYPHEN in part.text
        self.atoms = atoms
        self.run_style: RunStyle | None = atoms[0].run_style if atoms else None
        """The style of its atoms, if all have the same one and are left-to-right text."""
        self.advance = self.width = self.line_height = 0.0
        self.missing = ""
        words: tuple[Word, ...] = ()
        self.ending = words
        """Its words without the spaces at their end, as they stand last in a line. `width` is theirs."""
        for word, run_style, width, level, space, line_height, missing, _ in atoms:
            words += (word,)
            self.advance += width
            if run_style is not self.run_style or run_style.scale != 1 or level:
                self.run_style = None
            if not space:
                self.width, self.ending = self.advance, words
                self.missing += missing
                if line_height > self.line_height:
                    self.line_height = line_height
        self.word = words[0] if len(words) == 1 else _joined(words if self.run_style else ())
        """The whole chunk, if it has one style. Including the space halves the Words that later stages handle."""

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def divisions(self, language: LanguageRules) -> dict[int, bool]:
        """Where it may be divided if that helps, and whether with a hyphen. A row of icons needs none."""
        text = self.text
        return language.divisions(text) | {found.end(): False for found in re.finditer(f"{ICON}(?={ICON})", text)}

    def word_ends(self) -> dict[int, bool]:
        """The spaces inside it, at which a line ends only if the whole chunk fits on none."""
        return {found.end(): False for found in re.finditer(r"(?<=\S) +(?=\S)", self.text)}

    def letter_ends(self) -> dict[int, bool]:
        """Where it can be cut when nothing else keeps it inside its box."""
        return dict.fromkeys(list(accumulate(map(len, graphemes(self.text.rstrip()))))[:-1], False)

    def head(self, end: int, hyphen: bool) -> "Chunk":
        *parts, last = self._slice(0, end)
        return Chunk((*parts, last._replace(text=last.text.removesuffix(SOFT_HYPHEN) + "-") if hyphen else last))

    def tail(self, start: int) -> "Chunk":
        return Chunk(tuple(self._slice(start, len(self.text))))

    def _slice(self, start: int, end: int) -> Iterator[ChunkPart]:
        for part in self.parts:
            if end <= 0:
                return
            if text := part.text[max(start, 0) : end]:
                yield part if text == part.text else part._replace(text=text)
            start, end = start - len(part.text), end - len(part.text)


def _joined(words: tuple[Word, ...]) -> Word:
    glyphs: tuple[Glyph, ...] = ()
    width = 0.0
    for word in words:
        glyphs += _following(word, glyphs[-1].cluster + 1) if glyphs else word.glyphs
        width += word.width
    return Word(glyphs, width)


@lru_cache(maxsize=256)
def _following(word: Word, first: int) -> tuple[Glyph, ...]:
    """A word's glyphs, with their clusters numbered from `first`."""
    return tuple(replace(glyph, cluster=glyph.cluster + first) for glyph in word.glyphs)


class ShapeCache(dict[str, Chunk]):
    """Caches what one Shaper has shaped. As a mapping, it gives the Chunk of a left-to-right text."""

    def __init__(self, shaper: Shaper, icons: Icons) -> None:
        self.color = shaper.color
        self.cap_height = font_of(shaper.family.regular.face).cap_height
        self.shaper = shaper
        self._atoms = cache(shaper.atoms)
        self._inline = cache(icons.inline)

    def __missing__(self, text: str) -> Chunk:
        chunk = self[text] = Chunk((ChunkPart(text, self),))
        return chunk

    def atoms(self, part: ChunkPart) -> tuple[Atom, ...]:
        text, _, level, icon, before, after = part
        if icon:
            return (self._inline(icon, self.color, level, self.cap_height),)
        if " " not in text and LINE_BREAK not in text:
            return self._atoms(text, level, before, after) if text else ()
        *pieces, last = _WORDS_AND_SPACES.findall(text) or [""]
        atoms: tuple[Atom, ...] = ()
        for piece in pieces:
            atoms += self._atoms(piece, level, before, "")
            before = "" if text.isascii() else piece[-1]
        return atoms + self._atoms(last, level, before, after) if last else ()
