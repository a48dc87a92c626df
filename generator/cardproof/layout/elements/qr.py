"""The `qr` element."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from cardproof import geometry
from cardproof.layout.elements.content import ValueElement
from cardproof.layout.elements.keys import COLOR, computed_key
from cardproof.layout.elements.state import Placement
from cardproof.layout.inspection.codes import HARD_TO_SCAN, LEAST_CONTRAST, QUIET_ZONE, QrSymbol
from cardproof.layout.inspection.layers import contrast, over, scale_of
from cardproof.model.schema import BAD_VALUE, Choice
from cardproof.problems import Refusal
from cardproof.scene import MM, WHITE, Box, CmykColor, Color, Item, Nest, Shape, rectangle

_SMALLEST_MODULE = 0.3 * MM
_BLACK_INK = CmykColor.of(0, 0, 0, 1)


class QrElement(ValueElement):
    about = "Draws a QR code that holds this text, on white."
    keys = COLOR | {
        "correction": computed_key(Choice("L", "M", "Q", "H"), "The level of error correction. The default is M.")
    }

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        return placement.box[3 - axis]

    def draw(self, placement: Placement) -> Sequence[Item]:
        settings, state = placement.settings, placement.state
        color = settings.get("color", _BLACK_INK)
        if (code := _code(settings["qr"].strip(), settings.get("correction", "M"), color)) is None:
            raise Refusal(BAD_VALUE("this text is too long for a QR code", self.place, hint="use a short address"))
        state.spend(int(code.width**2) // 100)
        matrix = geometry.onto(code.width, code.height, geometry.fitted(1, 1, placement.box))
        if scale_of(matrix.then(placement.view.matrix)) < _SMALLEST_MODULE:
            hint = f"make it at least {code.width * _SMALLEST_MODULE / MM + 0.5:.0f} mm wide, or shorten its text"
            state.report(HARD_TO_SCAN("this QR code is too small to scan", self.place, hint=hint))
        if (
            contrast(over(color._replace(alpha=color.alpha * settings.get("opacity", 1)), WHITE), WHITE)
            < LEAST_CONTRAST
        ):
            state.report(HARD_TO_SCAN("this QR code is too pale to scan", self.written.at("color"), hint="darken it"))
        return [Nest(code, matrix)] if matrix.a else []


@lru_cache(maxsize=256)
def _code(text: str, correction: str, color: Color) -> QrSymbol | None:
    """None if the text is too long."""
    import segno

    try:
        made = segno.make_qr(text, error=correction, encoding="utf-8")
    except segno.DataOverflowError:
        return None
    bars: list[tuple[str, tuple[float, ...]]] = []
    for y, row in enumerate(made.matrix, QUIET_ZONE):
        x = QUIET_ZONE
        for dark, modules in groupby(row):
            length = len(list(modules))
            bars += rectangle(Box(x, y, length, 1)) if dark else ()
            x += length
    side = len(made.matrix) + 2 * QUIET_ZONE
    code = QrSymbol(side, side, (Shape(rectangle(Box(0, 0, side, side)), WHITE), Shape(tuple(bars), color)))
    # It is higher than was asked for where that needs no more modules.
    code.correction = str(made.error)
    return code
