"""Sets the commonest text of a card in one pass: plain words in one style, which fit at their full size.

It gives the Runs that `Typesetter.fit` would, more quickly. A property test holds the two together.
"""

from collections.abc import Iterable
from functools import partial

from cardproof.model.text import Rich
from cardproof.scene import Box, Item, Run, Word
from cardproof.typeset.block import SHARES, TOLERANCE
from cardproof.typeset.chunks import Chunk
from cardproof.typeset.paragraphs import ParagraphBuilder

_new_run = partial(tuple.__new__, Run)
"""Takes a tuple of all the fields, and half the time of `Run(...)`."""


class PlainSetter:
    """For one Style and box. `share_above` of the spare height goes above the text."""

    def __init__(self, builder: ParagraphBuilder, box: Box, share_above: float) -> None:
        self._builder, self._box, self._share_above = builder, box, share_above
        self._style = style = builder.style
        special = style.outline or style.hyphenate or style.balance or style.align == "justify"
        self._suits = builder.as_typed and not special
        self._share = SHARES.get(style.align, style.align == "end")
        self._baseline = (style.line_height + builder.cap_height) / 2 * style.size
        self._ahead: dict[str, list[Item] | None] = {}

    def set_ahead(self, texts: Iterable[str]) -> None:
        """Set texts that `runs` will be asked for. Short loops are quicker than setting each between other work."""
        if self._suits:
            chunks = {text: self._builder.plain_chunks(text) for text in dict.fromkeys(texts)}
            self._ahead = dict(zip(chunks, map(self._set, chunks.values()), strict=True))

    def runs(self, rich: Rich) -> list[Item] | None:
        """None where only `Typesetter.fit` will do."""
        if not (self._suits and (text := self._builder.unstyled_text(rich))):
            return None
        return self._ahead.pop(text) if text in self._ahead else self._set(self._builder.plain_chunks(text))

    def _set(self, chunks: list[Chunk] | None) -> list[Item] | None:
        if not chunks or not (run_style := chunks[0].run_style) or run_style.embolden:
            return None
        x, y, width, height = self._box
        style, size = self._style, self._style.size
        lines = _lines(chunks, (width + TOLERANCE) / size)
        spare = height - len(lines) * style.line_height * size
        if not lines or spare < -TOLERANCE / 2 or (style.max_lines is not None and len(lines) > style.max_lines):
            return None
        y += self._baseline + max(0.0, spare) * self._share_above
        face, color, stretch, slant = run_style.face, run_style.color, run_style.stretch, run_style.slant
        runs: list[Item] = []
        for words, used in lines:
            left = x + (width - (used - style.tracking) * size) * self._share if self._share else x
            runs.append(_new_run((face, size, left, y, words, color, None, stretch, slant)))
            y += style.line_height * size
        return runs


def _lines(chunks: list[Chunk], room: float) -> list[tuple[tuple[Word, ...], float]]:
    """Each line's words and width, in ems. Empty if a word is wider than the room."""
    lines = []
    words: list[Word] = []
    used, width, last = 0.0, 0.0, chunks[0]
    for chunk in chunks:
        if used + chunk.width > room:
            if chunk.width > room:
                return []
            words[-1] = last.ending[0]
            lines.append((tuple(words), width))
            words, used = [], 0.0
        words.append(chunk.word)
        width, last = used + chunk.width, chunk
        used += chunk.advance
    lines.append((tuple(words), width))
    return lines
