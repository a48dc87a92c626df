"""Choose a font for each character, and shape words in one family, weight and colour."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import repeat
from typing import NamedTuple

from cardproof.patterns import lazy_pattern
from cardproof.scene import Color, Face, Scene, Word
from cardproof.typeset import bundled
from cardproof.typeset.families import Family, Variant
from cardproof.typeset.fonts import WHITE_CHESS, Font, font_of
from cardproof.typeset.language import graphemes
from cardproof.typeset.shaping import shape

SLANT = 0.2
EMBOLDEN = 0.035
"""The width, in ems, of the stroke that imitates bold."""

# Tracking, stretch and slant suit Latin, Greek and Cyrillic. They would break joins and distort other scripts.
_ALPHABETIC = lazy_pattern("[\0-\u058f\u1d00-\u218f\u2212\ufb00-\ufb06]*")
_INVISIBLE = lazy_pattern(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_EMOJI = lazy_pattern("[\ufe0f\u20e3\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff]")
_SHARED_MARK = lazy_pattern("[“”…—]|(?<![A-Za-z])[‘’·]|[‘’·](?![A-Za-z])")
_PRIVATE = lazy_pattern("[\ue000-\uf8ff]")


@dataclass(slots=True, eq=False)
class RunStyle:
    """The font, colour and transform that the words of one Run share. Equal styles are one object."""

    face: Face
    color: Color
    rtl: bool
    scale: float
    stretch: float
    slant: float
    embolden: float


run_style_of = cache(RunStyle)


class Atom(NamedTuple):
    """The smallest piece of a line: a shaped word or space, or a designer's icon. Lengths are ems of the text."""

    word: Word
    run_style: RunStyle
    width: float
    level: int = 0
    space: bool = False
    line_height: float = 0.0
    missing: str = ""
    art: Scene | None = None


@dataclass(frozen=True)
class Shaper:
    """Shapes text in one family, weight and colour."""

    family: Family
    bold: bool
    italic: bool
    color: Color
    tracking: float
    stretch: float
    language: str
    han_forms: str

    def atoms(self, text: str, level: int = 0, before: str = "", after: str = "") -> tuple[Atom, ...]:
        """In reading order. The text is all spaces or has none."""
        font, style, _ = self.own
        if not (level or before or after) and text.isascii() and font.covers(text):
            word = self.ascii_word(text)
            return (Atom(word, style, word.width * style.stretch, 0, text[0] == " "),)
        own = self.family.variant(self.bold, self.italic)
        if text[0] == " " and before and unicodedata.category(before[-1]) in ("Lo", "Mc"):
            # A space takes the font of the word before it, so that a line of Arabic is one Run.
            own = self._by_font(before[-1], own)[0][0]
        variants, pieces = zip(*self._by_font(text, own), strict=True)
        return tuple(map(self._atom, variants, pieces, repeat(level), (before, *pieces), (*pieces[1:], after)))

    @cached_property
    def ascii_word(self) -> Callable[[str], Word]:
        """Shapes ASCII in the family's own font, each text once."""
        font, _, tracking = self.own
        return cache(lambda text: shape(font, text, self.language, tracking=tracking))

    @cached_property
    def own(self) -> tuple[Font, RunStyle, float]:
        """The family's own font, with its run style and tracking."""
        return self._resolve(self.family.variant(self.bold, self.italic), alphabetic=True, rtl=False)

    def _resolve(self, variant: Variant, *, alphabetic: bool, rtl: bool) -> tuple[Font, RunStyle, float]:
        """The font, the run style and the tracking."""
        stretch = self.stretch if alphabetic else 1.0
        embolden = EMBOLDEN if variant.embolden else 0.0
        slant = SLANT if variant.slant and alphabetic else 0.0
        style = run_style_of(variant.face, self.color, rtl, 1.0, stretch, slant, embolden)
        return font_of(variant.face), style, (self.tracking + embolden) / stretch if alphabetic else 0.0

    def _atom(self, variant: Variant, text: str, level: int, before: str, after: str) -> Atom:
        alphabetic, rtl = bool(_ALPHABETIC.fullmatch(text)), bool(level % 2)
        font, style, tracking = self._resolve(variant, alphabetic=alphabetic, rtl=rtl)
        word = shape(font, text, self.language, rtl=rtl, tracking=tracking, before=before, after=after)
        lost = {glyph.cluster for glyph in word.glyphs if not glyph.id}
        missing = _INVISIBLE.sub("", "".join(glyph.text for glyph in word.glyphs if glyph.cluster in lost))
        height = 0.0 if alphabetic else _line_height(next(filter(str.isalpha, text), ""))
        return Atom(word, style, word.width * style.stretch, level, text[0] == " ", height, missing)

    def _by_font(self, text: str, own: Variant) -> list[tuple[Variant, str]]:
        wide = self._wide_marks(text)
        if font_of(own.face).covers(text) and "\ufe0f" not in text and not wide:
            return [(own, text)]
        pieces: list[tuple[Variant, str]] = []
        for cluster in graphemes(text):
            last = pieces[-1][0] if pieces else own
            if cluster in wide:
                variant = Variant(bundled.han(self.bold, self.han_forms))
            else:
                variant = _variant_for(cluster, last, own, self.bold, self.italic, self.han_forms)
            if pieces and variant == last:
                pieces[-1] = (variant, pieces[-1][1] + cluster)
            else:
                pieces.append((variant, cluster))
        return pieces

    def _wide_marks(self, text: str) -> list[str]:
        """The marks that Chinese and Japanese share with Latin, but set wide or at mid-height."""
        if self.language.partition("-")[0].lower() not in ("ja", "yue", "zh") or self.family != bundled.noto_sans():
            return []
        return _SHARED_MARK.findall(text)


@lru_cache(maxsize=16384)
def _line_height(letter: str) -> float:
    """The minimum line height of a letter's script, in any font. Symbols have no letter, so theirs is 0."""
    faces = bundled.fallbacks(False, bundled.HAN_FORMS[0]) if letter else {}
    return next((height for face, height in faces.items() if font_of(face).covers(letter)), 0.0)


@lru_cache(maxsize=16384)
def _variant_for(cluster: str, last: Variant, own: Variant, bold: bool, italic: bool, han_forms: str) -> Variant:
    """The first font that can draw a cluster. `last` is that of the cluster before."""

    def choices() -> Iterator[Variant]:
        emoji = Variant(bundled.emoji(bold))
        if "\ufe0f" in cluster:
            yield emoji
        yield own
        # Marks that scripts share, such as the danda, stay in the font of the letters before them.
        if not cluster.isascii() and unicodedata.category(cluster[0])[0] in "PM":
            yield last
        yield bundled.noto_sans().variant(bold, italic)
        yield bundled.noto_sans().variant(bold, False)
        if _EMOJI.search(cluster):
            yield emoji
        yield from map(Variant, bundled.fallbacks(bold, han_forms))
        # The icon font has a few symbols that Noto lacks, such as dice. Its private codes mean nothing in a text.
        if cluster[0] in WHITE_CHESS:
            yield Variant(bundled.white_chess_face())
        elif not _PRIVATE.search(cluster):
            yield Variant(bundled.icon_face())

    visible = _INVISIBLE.sub("", cluster)
    return next((variant for variant in choices() if _draws(variant, visible)), own) if visible else last


def _draws(variant: Variant, cluster: str) -> bool:
    font = font_of(variant.face)
    return font.covers(cluster) or font.covers(unicodedata.normalize("NFC", cluster))
