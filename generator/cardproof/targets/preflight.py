"""What a printer would send back: coarse pictures, too much ink, and a profile that PDF/X-1a cannot hold."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

from cardproof.export.press.inks import Press
from cardproof.export.press.layers import colors_of, leaves
from cardproof.files import shown
from cardproof.problems import Code, Place, Problem, Severity
from cardproof.scene import CmykColor, Picture, Raster, Scene

PRESS_DPI = 250
_LISTED = 10

PRESS_RESOLUTION = Code(
    "press-resolution",
    Severity.WARNING,
    """A picture has fewer than 250 pixels to the inch in a press file, and will look soft.

    Printers ask for 300. Use a picture with more pixels, or a smaller box.""",
)
TOO_MUCH_INK = Code(
    "too-much-ink",
    Severity.WARNING,
    """The four inks of a `cmyk(...)` colour add up to more than `--ink-limit`, so it may smear or not dry.

    A colour that is given as CMYK is never changed. Lower its inks, or raise the limit if the printer allows it.""",
)
PROFILE_VERSION = Code(
    "profile-version",
    Severity.WARNING,
    """The printer's profile is of ICC version 4, and PDF/X-1a allows only version 2.

    The colours are right, but a printer's check may refuse the file. Ask for a version 2 profile.""",
)


def preflight(pages: Iterable[Scene], press: Press, profile: Path) -> Iterator[Problem]:
    if press.profile_version >= 3:
        message = (
            f'"{profile.name}" is an ICC version {int(press.profile_version)} profile, which PDF/X-1a does not allow'
        )
        yield PROFILE_VERSION(message, Place(shown(profile)), hint="ask the printer for a version 2 profile")
    lowest: dict[Raster, int] = {}
    heavy: dict[str, float] = {}
    for layer in (layer for page in pages for layer in leaves(page.items)):
        if isinstance(layer.item, Picture) and (dpi := round(layer.dpi)) < PRESS_DPI:
            lowest[layer.item.raster] = min(dpi, lowest.get(layer.item.raster, dpi))
        for color in colors_of(layer.item):
            if isinstance(color, CmykColor) and (total := round(100 * sum(color.inks), 1)) > press.ink_limit:
                heavy[CmykColor.of(*color.inks).spelling] = total
    for name, total in heavy.items():
        message = f"{name} takes {total:g}% ink, and the limit is {press.ink_limit:g}%"
        yield TOO_MUCH_INK(message, hint="lower its inks, or raise --ink-limit")
    for number, (raster, dpi) in enumerate(sorted(lowest.items(), key=lambda pair: pair[1])[:_LISTED], 1):
        file = shown(Path(raster.path)) if raster.path else ""
        message = f"{file or 'a picture'} prints at {dpi} dpi"
        if number == _LISTED < len(lowest):
            message += f", and {len(lowest) - _LISTED:,} more pictures are under {PRESS_DPI}"
        hint = f"for 300 dpi it needs {math.ceil(raster.width * 300 / max(dpi, 1)):,} pixels across"
        yield PRESS_RESOLUTION(message, Place(file) if file else None, hint=hint)
