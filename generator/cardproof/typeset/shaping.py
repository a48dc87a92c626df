"""Characters to glyphs, in one font and direction."""

from itertools import groupby

import uharfbuzz as hb

from cardproof.scene import Glyph, Word
from cardproof.typeset.fonts import Font

_NO_LIGATURES = {"liga": False, "clig": False}


def shape(
    font: Font, text: str, language: str, *, rtl: bool = False, tracking: float = 0.0, before: str = "", after: str = ""
) -> Word:
    """`before` and `after` are the neighbours in the same word, to which Arabic letters join."""
    whole, end = before + text + after, len(before) + len(text)
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, whole)), len(before), len(text))
    buffer.direction = "rtl" if rtl else "ltr"
    buffer.language = language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, _NO_LIGATURES if tracking else None)

    infos, units = buffer.glyph_infos, font.units
    starts = sorted({info.cluster for info in infos})
    ends = dict(zip(starts, [*starts[1:], end], strict=False))
    glyphs = []
    for start, group in groupby(zip(infos, buffer.glyph_positions or (), strict=True), lambda pair: pair[0].cluster):
        cluster = list(group)
        widest = max(cluster, key=lambda pair: pair[1].x_advance) if len(cluster) > 1 else cluster[0]
        for pair in cluster:
            info, at = pair
            advance = at.x_advance / units + (tracking if pair is cluster[-1] else 0.0)
            characters = whole[start : ends[start]].replace("\xad", "") if pair is widest else ""
            glyphs.append(Glyph(info.codepoint, advance, at.x_offset / units, at.y_offset / units, characters, start))
    return Word(tuple(glyphs), sum(glyph.advance for glyph in glyphs), rtl)
