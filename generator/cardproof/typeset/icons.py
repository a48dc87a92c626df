"""Icons, built in or the designer's, in a box or in a line of text."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeAlias

from cardproof.patterns import lazy_pattern
from cardproof.scene import Box, Color, Glyph, Item, Matrix, Nest, Run, Scene, Word
from cardproof.typeset.bundled import icon_characters, icon_face
from cardproof.typeset.fonts import font_of
from cardproof.typeset.shaper import Atom, run_style_of

IconArt: TypeAlias = Scene | Callable[[Color], Scene]
"""A designer's icon, or a function that draws it in the colour of the text."""

INLINE_SIZE = 0.92
"""An inline icon's height, in ems."""
BEARING = 0.06
"""The room on either side of an inline icon, in its own heights."""
_ARROW = lazy_pattern("arrow|angle|caret|chevron|circle-right|right-long")
_MIDDLE = 0.375
"""How far above its baseline the icon font's middle lies, in ems."""


class Icons:
    def __init__(self, own: Mapping[str, IconArt]) -> None:
        self._own = own

    def __contains__(self, name: str) -> bool:
        return name in self._own or name in icon_characters()

    def names(self) -> list[str]:
        return sorted({*self._own, *icon_characters()})

    def mirrored(self, name: str) -> str:
        """The arrow to the left for one to the right, if the same set of icons has it. Else the name itself."""
        other = name.replace("right", "left")
        is_arrow = _ARROW.search(name) and "rotate" not in name
        return other if is_arrow and other in (self._own if name in self._own else icon_characters()) else name

    def boxed(self, name: str, box: Box, color: Color) -> Item:
        if art := self._art(name, color):
            return contain(art, box)
        word = _glyph(name, 0.0, 0.0)
        size = min(box.height, box.width / word.width)
        x, y = box.x + (box.width - word.width * size) / 2, box.y + box.height / 2 + _MIDDLE * size
        return Run(icon_face(), size, x, y, (word,), color)

    def inline(self, name: str, color: Color, level: int, cap_height: float) -> Atom:
        """Its middle is that of the capitals beside it. It is never slanted."""
        run_style = run_style_of(icon_face(), color, False, INLINE_SIZE, 1.0, 0.0, 0.0)
        if art := self._art(name, color):
            word = Word((), art.width / art.height + 2 * BEARING)
        else:
            word = _glyph(name, BEARING, round(cap_height / 2 / INLINE_SIZE - _MIDDLE, 3))
        return Atom(word, run_style, word.width * INLINE_SIZE, level, art=art)

    def _art(self, name: str, color: Color) -> Scene | None:
        art = self._own.get(name)
        return art(color) if callable(art) else art


def contain(art: Scene, box: Box) -> Nest:
    scale = min(box.width / art.width, box.height / art.height)
    x, y = box.x + (box.width - art.width * scale) / 2, box.y + (box.height - art.height * scale) / 2
    return Nest(art, Matrix.at(x, y, scale))


@cache
def _glyph(name: str, bearing: float, rise: float) -> Word:
    font = font_of(icon_face())
    glyph = font.shaper.get_nominal_glyph(ord(icon_characters()[name]))
    width = font.advance(glyph) + 2 * bearing
    # An icon copies as a space: its private code would paste as a box.
    return Word((Glyph(glyph, width, bearing, rise, " "),), width)
