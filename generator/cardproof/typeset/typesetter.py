"""Sets text in a width, or fits it to a box."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace

from cardproof.model.text import Rich
from cardproof.scene import Box, Color, Item
from cardproof.typeset.block import TOLERANCE, TextBlock
from cardproof.typeset.chunks import ShapeCache
from cardproof.typeset.families import Family
from cardproof.typeset.icons import IconArt, Icons
from cardproof.typeset.language import LanguageRules
from cardproof.typeset.lines import Hyphenation, LineFiller
from cardproof.typeset.paragraphs import Paragraph, ParagraphBuilder
from cardproof.typeset.plain import PlainSetter, PlainWords
from cardproof.typeset.shaper import Shaper
from cardproof.typeset.style import Style

_STEP = 0.25
"""Points by which text shrinks."""
_SMALL = 0.8
"""Text that would shrink below this share of its size has its words divided, if that keeps it larger."""
_MEASURED = 5
"""Text that overflows is measured up to this many times the height of its box."""


class Typesetter:
    """Sets the text of one language. It caches every word that it has shaped, so keep one for a whole job."""

    def __init__(
        self, language: str, fonts: Mapping[str, Family] | None = None, icons: Mapping[str, IconArt] | None = None
    ) -> None:
        self._language = LanguageRules(language)
        self._fonts = fonts or {}
        self._icons = Icons({} if icons is None else icons)
        self._builders: dict[Style, ParagraphBuilder] = {}
        self._caches: dict[Shaper, ShapeCache] = {}
        self._plain_words: dict[Shaper, PlainWords] = {}

    def set(self, rich: Rich, style: Style, width: float) -> TextBlock:
        """At the style's size, as tall as it gets. It overflows if a word is too wide or the lines too many."""
        fitter = self._prepare(rich, style, width, math.inf)
        block = fitter.attempt(style.size, fitter.divide if style.hyphenate is not None else Hyphenation.TOO_WIDE)
        return fitter.clipped(style.size) if block.overflow else block

    def fit(self, rich: Rich, style: Style, width: float, height: float) -> TextBlock:
        """At the largest size that fits. If none does, as much as fits at the smallest, marked as overflow."""
        fitter = self._prepare(rich, style, width, height)
        block = fitter.attempt(style.size, fitter.divide)
        if not block.overflow:
            return block
        best = fitter.largest(fitter.divide)
        if style.hyphenate is None and (best is None or best.size < style.size * _SMALL):
            for divide in (Hyphenation.TOO_WIDE, Hyphenation.TO_FILL):
                divided = fitter.largest(divide)
                if divided and (best is None or divided.size * _SMALL > best.size):
                    best = divided
        return best or fitter.clipped(min(style.size, style.min_size))

    def plain_setter(self, style: Style, box: Box, share_above: float = 0.0) -> PlainSetter:
        """It gives the items of `fit` more quickly, for plain words that fit at their full size."""
        builder = self._builder(style)
        if (words := self._plain_words.get(builder.shaper)) is None:
            words = self._plain_words[builder.shaper] = PlainWords(builder.shaper, self._language)
        return PlainSetter(words, style, builder.cap_height, box, share_above)

    def icon(self, name: str, box: Box, color: Color) -> list[Item] | None:
        """An icon as large as a box holds, centred in it. None if there is no such icon."""
        return [self._icons.boxed(name, box, color)] if name in self._icons else None

    def has_icon(self, name: str) -> bool:
        return name in self._icons

    def icon_names(self) -> list[str]:
        return self._icons.names()

    def _builder(self, style: Style) -> ParagraphBuilder:
        builder = self._builders.get(style)
        if builder is None:
            builder = self._builders[style] = ParagraphBuilder(
                style, self._language, self._fonts, self._icons, self._caches
            )
        return builder

    def _prepare(self, rich: Rich, style: Style, width: float, height: float) -> "_TextFitter":
        builder = self._builder(style)
        paragraphs = builder.compose(rich)
        missing, unknown = "", []
        for paragraph in paragraphs:
            missing += paragraph.missing
        for span in rich:
            if span.icon and span.icon not in self._icons:
                unknown.append(span.icon)
        return _TextFitter(self._language, builder, paragraphs, width, height, missing, unknown)


class _TextFitter:
    """One text and its box."""

    def __init__(
        self,
        language: LanguageRules,
        builder: ParagraphBuilder,
        paragraphs: list[Paragraph],
        width: float,
        height: float,
        missing: str,
        unknown: list[str],
    ) -> None:
        self.language = language
        self.style = builder.style
        self.cap_height = builder.cap_height
        self.paragraphs = paragraphs
        self.width = width
        self.height = height
        self.missing = missing and "".join(dict.fromkeys(missing))
        self.unknown = tuple(dict.fromkeys(unknown)) if unknown else ()
        self.divide = Hyphenation.TO_FILL if self.style.hyphenate else Hyphenation.NONE

    def attempt(self, size: float, divide: Hyphenation, cut: bool = False, boxes: int = 1) -> TextBlock:
        filler = LineFiller(self.language, self.style, (self.width + TOLERANCE) / size, divide, cut)
        lines, fits = filler.lines(self.paragraphs, (self.height * boxes + TOLERANCE) / size)
        rtl = self.language.rtl
        return TextBlock(
            lines, self.style, size, self.width, self.cap_height, rtl, not fits, self.missing, self.unknown
        )

    def largest(self, divide: Hyphenation) -> TextBlock | None:
        full, least = self.style.size, min(self.style.size, self.style.min_size)
        steps = range(math.ceil((full - least) / _STEP) + 1)
        tried: dict[int, TextBlock] = {}

        def fits(step: int) -> bool:
            tried[step] = self.attempt(max(least, full - step * _STEP), divide)
            return not tried[step].overflow

        return tried[bisect_left(steps, True, hi=steps[-1], key=fits)] if fits(steps[-1]) else None

    def clipped(self, size: float) -> TextBlock:
        """As much as stays inside the box."""
        divide = Hyphenation.TOO_WIDE if self.style.hyphenate is None else self.divide
        block = self.attempt(size, divide, cut=True, boxes=_MEASURED)
        count = min(block.lines_within(self.height), self.style.max_lines or len(block.lines))
        excess = 0.0 if block.overflow else max(0.0, block.height - self.height)
        return replace(block, lines=block.lines[: max(count, 1)], overflow=True, excess=excess)
