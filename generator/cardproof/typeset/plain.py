"""Sets the commonest text of a card in one pass: plain words in one style, which fit at their full size.

It gives the Runs that `Typesetter.fit` would, more quickly. A property test holds the two together.
"""

import re
from collections.abc import Iterable
from functools import partial

from cardproof.model.text import Rich, Span
from cardproof.scene import Box, Item, Run, Word
from cardproof.typeset.block import SHARES, TOLERANCE
from cardproof.typeset.language import LanguageRules
from cardproof.typeset.shaper import Shaper
from cardproof.typeset.style import Style

_PLAIN_WORD = re.compile(r"\(?\+?[A-Za-z0-9]{1,100}(?:'[A-Za-z]{1,3})?(?:[.,:;!?]?\)?|\)[.,:;!?])")
_UNSTYLED = Span("")[1:]
_new_run = partial(tuple.__new__, Run)
"""Takes a tuple of all the fields, and half the time of `Run(...)`."""


class PlainWords(dict[str, Word]):
    """Shapes ASCII in the text's own font, where a line may end after it and nowhere inside. All else is a KeyError.

    Most of English text is such words: `Draw`, `(+2`, `player's`, `turn).`
    """

    def __init__(self, shaper: Shaper, language: LanguageRules) -> None:
        self._shape, self._language = shaper.ascii_word, language
        self._font, self.run_style, _ = shaper.own
        self.space = self._shape(" ")
        self.usable = self._font.covers(" ") and not (language.rtl or self.run_style.embolden)

    def __missing__(self, text: str) -> Word:
        if not (_PLAIN_WORD.fullmatch(text) and self._font.covers(text)) or self._language.keeps_with_next(text):
            raise KeyError(text)
        word = self[text] = self._shape(text)
        return word

    def of(self, text: str) -> list[Word] | None:
        """None unless the text is plain words with one space between them."""
        try:
            return list(map(self.__getitem__, text.split(" ")))
        except KeyError:
            return None


class PlainSetter:
    """For one Style and box. `share_above` of the spare height goes above the text."""

    def __init__(self, words: PlainWords, style: Style, cap_height: float, box: Box, share_above: float) -> None:
        self._words, self._style, self._box, self._share_above = words, style, box, share_above
        special = style.caps or style.outline or style.hyphenate or style.balance or style.align == "justify"
        self._suits = words.usable and not special
        self._share = SHARES.get(style.align, style.align == "end")
        self._baseline = (style.line_height + cap_height) / 2 * style.size
        self._ahead: dict[str, list[Item] | None] = {}

    def set_ahead(self, texts: Iterable[str]) -> None:
        """Set texts that `runs` will be asked for. Short loops are quicker than setting each between other work."""
        if self._suits:
            words = {text: self._words.of(text) for text in dict.fromkeys(texts)}
            self._ahead = dict(zip(words, map(self._set, words.values()), strict=True))

    def runs(self, rich: Rich) -> list[Item] | None:
        """None where only `Typesetter.fit` will do."""
        if not (self._suits and len(rich) == 1 and rich[0][1:] == _UNSTYLED):
            return None
        text = rich[0].text
        return self._ahead.pop(text) if text in self._ahead else self._set(self._words.of(text))

    def _set(self, words: list[Word] | None) -> list[Item] | None:
        if not words:
            return None
        x, y, width, height = self._box
        style, size, run_style = self._style, self._style.size, self._words.run_style
        face, color, stretch, slant = run_style.face, run_style.color, run_style.stretch, run_style.slant
        lines = _lines(words, self._words.space, stretch, (width + TOLERANCE) / size)
        leading = style.line_height * size
        spare = height - len(lines) * leading
        if not lines or spare < -TOLERANCE / 2 or (style.max_lines is not None and len(lines) > style.max_lines):
            return None
        y += self._baseline + max(0.0, spare) * self._share_above
        runs: list[Item] = []
        for line, used in lines:
            left = x + (width - (used - style.tracking) * size) * self._share if self._share else x
            runs.append(_new_run((face, size, left, y, line, color, None, stretch, slant)))
            y += leading
        return runs


def _lines(words: list[Word], space: Word, stretch: float, room: float) -> list[tuple[tuple[Word, ...], float]]:
    """Each line's words, with spaces between them, and its width in ems. Empty if a word is wider than the room."""
    lines = []
    line: list[Word] = []
    used, end, gap = 0.0, 0.0, space.width * stretch
    for word in words:
        width = word.width * stretch
        if used + width > room:
            if width > room:
                return []
            lines.append((tuple(line[:-1]), end))
            line, used = [], 0.0
        line += word, space
        end = used + width
        used += width + gap
    lines.append((tuple(line[:-1]), end))
    return lines
