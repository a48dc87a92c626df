"""Characters to glyphs, in one font and direction."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, repeat
from operator import attrgetter

import uharfbuzz as hb

from cardproof.scene import Glyph, Word
from cardproof.typeset.fonts import Font
from cardproof.typeset.language import SOFT_HYPHEN

_NO_LIGATURES = {"liga": False, "clig": False}
_ID, _CLUSTER, _PLACE, _ADVANCE = map(attrgetter, ("codepoint", "cluster", "position", "advance"))

_Place = tuple[int, int, int, int]
"""A glyph's offset and advance, each across and up, in the font's units."""


def shape(
    font: Font, text: str, language: str, *, rtl: bool = False, tracking: float = 0.0, before: str = "", after: str = ""
) -> Word:
    """`before` and `after` are the neighbours in the same word, to which Arabic letters join."""
    whole = before + text + after
    buffer = hb.Buffer()
    buffer.add_str(whole.translate(font.aliases) if font.aliases else whole, len(before), len(text))
    if not whole.isascii():
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.direction = "rtl" if rtl else "ltr"
    buffer.language = language
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, _NO_LIGATURES if tracking else None)

    infos, places = buffer.glyph_infos, list(map(_PLACE, buffer.glyph_positions or ()))
    clusters = list(map(_CLUSTER, infos))
    texts: Iterable[str] = text
    spacings: Iterable[float] = repeat(tracking)
    # Most words have one glyph for each letter.
    if SOFT_HYPHEN in text or clusters != [*range(len(before), len(before) + len(text))]:
        texts, spacings = _assign_clusters(before + text, clusters, places, tracking)
    glyphs = tuple(map(_glyph, map(_ID, infos), places, repeat(font.units), spacings, texts, clusters))
    return Word(glyphs, sum(map(_ADVANCE, glyphs), 0.0), rtl)


def _assign_clusters(
    text: str, clusters: list[int], places: list[_Place], tracking: float
) -> tuple[list[str], list[float]]:
    """Each cluster's characters go to its widest glyph, and its tracking to its last."""
    widest: dict[int, int] = {}
    spacings = [tracking] * len(clusters)
    for index, start in enumerate(clusters):
        if (other := widest.setdefault(start, index)) != index:
            spacings[index - 1] = 0.0
            widest[start] = index if places[index][2] > places[other][2] else other
    texts = [""] * len(clusters)
    for start, end in pairwise([*sorted(widest), len(text)]):
        texts[widest[start]] = text[start:end].replace(SOFT_HYPHEN, "")
    return texts, spacings


@lru_cache(maxsize=16384)
def _glyph(glyph: int, place: _Place, units: int, spacing: float, text: str, cluster: int) -> Glyph:
    """Words share their glyphs, which saves both time and memory."""
    dx, dy, advance, _ = place
    return Glyph(glyph, advance / units + spacing, dx / units, dy / units, text, cluster)
