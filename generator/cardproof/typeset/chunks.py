"""Chunks: the shaped stretches of text between the places where a line may end."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from cardproof.typeset.fonts import font_of
from cardproof.typeset.icons import Icons
from cardproof.typeset.language import SOFT_HYPHEN, Language, graphemes
from cardproof.typeset.voice import Atom, Voice

LINE_BREAK = "\u2028"
ICON = "\ufffc"
"""Stands for an icon in a paragraph's text."""

_WORDS_AND_SPACES = re.compile(f" +|[^ {LINE_BREAK}]+")


class Part(NamedTuple):
    """Text of one voice and bidirectional level, or an icon."""

    text: str
    speaker: "Speaker"
    level: int = 0
    icon: str = ""
    before: str = ""
    after: str = ""
    """The neighbours in the same word, where they are in another Part."""


class Chunk:
    """Lengths are ems, so that trying another size shapes nothing again."""

    __slots__ = ("advance", "atoms", "bare", "breaks", "line_height", "missing", "parts", "soft", "width")

    def __init__(self, parts: tuple[Part, ...]) -> None:
        self.parts = parts
        self.atoms = bare = tuple(atom for part in parts for atom in part.speaker.atoms(part))
        while bare and bare[-1].space:
            bare = bare[:-1]
        self.bare = bare
        """The atoms without the spaces at their end, as they stand last in a line."""
        self.advance = sum(atom.width for atom in self.atoms)
        self.width = sum(atom.width for atom in bare)
        self.line_height = max((atom.line_height for atom in bare), default=0.0)
        self.missing = "".join(atom.missing for atom in bare)
        self.breaks = parts[-1].text.endswith(LINE_BREAK)
        self.soft = any(SOFT_HYPHEN in part.text for part in parts)

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def divisions(self, language: Language) -> dict[int, bool]:
        """Where it may be divided if that helps, and whether with a hyphen. A row of icons needs none."""
        text = self.text
        return language.divisions(text) | {found.end(): False for found in re.finditer(f"{ICON}(?={ICON})", text)}

    def letter_ends(self) -> dict[int, bool]:
        """Where it can be cut when nothing else keeps it inside its box."""
        return dict.fromkeys(list(accumulate(map(len, graphemes(self.text.rstrip()))))[:-1], False)

    def head(self, end: int, hyphen: bool) -> "Chunk":
        *parts, last = self._slice(0, end)
        return Chunk((*parts, last._replace(text=last.text.removesuffix(SOFT_HYPHEN) + "-") if hyphen else last))

    def tail(self, start: int) -> "Chunk":
        return Chunk(tuple(self._slice(start, len(self.text))))

    def _slice(self, start: int, end: int) -> Iterator[Part]:
        for part in self.parts:
            if text := part.text[max(start, 0) : max(end, 0)]:
                yield part._replace(text=text)
            start, end = start - len(part.text), end - len(part.text)


class Speaker(dict[str, Chunk]):
    """Remembers what a Voice has shaped. As a mapping, it gives the Chunk of left-to-right text in that voice alone."""

    def __init__(self, voice: Voice, icons: Icons) -> None:
        self.voice = voice
        self.cap_height = font_of(voice.family.regular.face).cap_height
        self._icons = icons
        self._shaped: dict[tuple[str, int, str, str], tuple[Atom, ...]] = {}

    def __missing__(self, text: str) -> Chunk:
        chunk = self[text] = Chunk((Part(text, self),))
        return chunk

    def atoms(self, part: Part) -> Iterator[Atom]:
        if part.icon:
            yield self._icons.inline(part.icon, self.voice.color, part.level, self.cap_height)
            return
        pieces = _WORDS_AND_SPACES.findall(part.text)
        for index, piece in enumerate(pieces, 1):
            key = (piece, part.level, part.before if index == 1 else "", part.after if index == len(pieces) else "")
            if key not in self._shaped:
                self._shaped[key] = tuple(self.voice.atoms(*key))
            yield from self._shaped[key]
