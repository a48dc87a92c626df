"""Characters to glyphs, in one font and direction."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

import uharfbuzz as hb

from cardproof.scene import Glyph, Word
from cardproof.typeset.fonts import Font
from cardproof.typeset.language import SOFT_HYPHEN

_NO_LIGATURES = {"liga": False, "clig": False}
_ADVANCE = attrgetter("advance")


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

    infos, positions, units = buffer.glyph_infos, buffer.glyph_positions or (), font.units
    glyphs = []
    # Most words have one glyph for each letter.
    if len(infos) == len(text) and SOFT_HYPHEN not in text:
        for cluster, info, at in zip(range(len(before), len(whole)), infos, positions):  # noqa: B905
            if info.cluster == cluster:
                glyphs.append(_glyph(info.codepoint, at.position, units, tracking, whole[cluster], cluster))
    if len(glyphs) != len(infos):
        clusters, advances = [info.cluster for info in infos], [at.x_advance for at in positions]
        texts, spacings = _assign_clusters(before + text, clusters, advances, tracking)
        glyphs = [
            _glyph(info.codepoint, at.position, units, spacing, letters, info.cluster)
            for info, at, spacing, letters in zip(infos, positions, spacings, texts, strict=True)
        ]
    return Word(tuple(glyphs), sum(map(_ADVANCE, glyphs), 0.0), rtl)


def _assign_clusters(
    text: str, clusters: list[int], advances: list[int], tracking: float
) -> tuple[list[str], list[float]]:
    """Each cluster's characters go to its widest glyph, and its tracking to its last."""
    starts = sorted(set(clusters))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    texts, spacings = [""] * len(clusters), [0.0] * len(clusters)
    for start, group in groupby(range(len(clusters)), clusters.__getitem__):
        members = list(group)
        texts[max(members, key=advances.__getitem__)] = text[start : ends[start]].replace(SOFT_HYPHEN, "")
        spacings[members[-1]] = tracking
    return texts, spacings


@lru_cache(maxsize=16384)
def _glyph(glyph: int, place: tuple[int, ...], units: int, spacing: float, text: str, cluster: int) -> Glyph:
    """Words share their glyphs, which saves both time and memory."""
    dx, dy, advance, _ = place
    return Glyph(glyph, advance / units + spacing, dx / units, dy / units, text, cluster)
