"""QR codes that something is drawn over."""

from collections.abc import Iterator, Sequence
from itertools import product

from cardproof.layout.inspection.areas import Area, area_of
from cardproof.layout.inspection.flat import Drawing
from cardproof.layout.inspection.layers import Layer, color_at, contrast, narrowed
from cardproof.problems import Code, Problem, Severity
from cardproof.scene import BLACK, Box, Matrix, Nest, Symbol, rectangle

QUIET_ZONE = 4
"""The white modules on each side that the standard asks for."""
LEAST_CONTRAST = 3.0
_RECOVERED = {"L": 0.07, "M": 0.15, "Q": 0.25, "H": 0.3}
"""The share of a code that each level of error correction restores."""
_FINDER = 7
"""Modules across each of the three corner squares."""
_SAMPLES = 21

HARD_TO_SCAN = Code(
    "hard-to-scan",
    Severity.WARNING,
    """A QR code is too small, too pale, partly covered or under a text, so a phone may not read it once printed.

    Its squares need 0.3 mm: give it a larger box or a shorter address. A logo may lie in its middle, on no more than
    its `correction` restores: 15% for M and 30% for H.""",
)


class QrSymbol(Symbol):
    """One unit for each module."""

    __slots__ = ("correction",)
    correction: str


def covered_codes(codes: Sequence[Drawing], layers: Sequence[Layer]) -> Iterator[Problem]:
    for drawing in codes:
        above = narrowed((layer for layer in layers if layer.order > drawing.order), drawing.bounds)
        if (above or drawing.clips) and _is_lost(*_modules(drawing), above, drawing.clips):
            hint = "move what lies on it; for a logo in its middle, write correction: H"
            yield HARD_TO_SCAN(
                "too much of this QR code is covered or clipped to scan it", drawing.source.place, hint=hint
            )


def texts_on_codes(codes: Sequence[Drawing], texts: Sequence[Drawing], layers: Sequence[Layer]) -> Iterator[Problem]:
    """Letters straight on the modules. Those in the white border, or on a logo, do no harm of their own."""
    for drawing, text in product(codes, texts):
        if text.order < drawing.order or not text.bounds.meets(drawing.bounds):
            continue
        code, matrix = _modules(drawing)
        side = code.width - 2 * QUIET_ZONE
        modules = area_of(rectangle(Box(0, 0, side, side)), matrix)
        between = [layer for layer in layers if drawing.order < layer.order < text.order]
        points = (letter.bounds.middle for line in text.lines for letter in line.letters)
        if any(modules.contains(x, y) and not _hides(between, x, y) for x, y in points):
            message = f"{text.source.seen_from(drawing.source)} prints across this QR code"
            yield HARD_TO_SCAN(message, drawing.source.place, hint="narrow or move one of the boxes, or use a stack")


def _modules(drawing: Drawing) -> tuple[QrSymbol, Matrix]:
    """A drawn code, and the map from its top left module to the face."""
    (nest,) = drawing.source.items
    assert isinstance(nest, Nest) and isinstance(nest.scene, QrSymbol)
    return nest.scene, Matrix.at(QUIET_ZONE, QUIET_ZONE).then(nest.matrix).then(drawing.matrix)


def _hides(layers: Sequence[Layer], x: float, y: float) -> bool:
    return contrast(color_at(layers, x, y, BLACK), color_at(layers, x, y)) < LEAST_CONTRAST


def _is_lost(code: QrSymbol, matrix: Matrix, above: Sequence[Layer], clips: Sequence[Area]) -> bool:
    side = code.width - 2 * QUIET_ZONE

    def hidden_share(left: float, top: float, length: float, samples: int) -> float:
        steps = [(index + 0.5) * length / samples for index in range(samples)]
        points = [matrix.apply(left + x, top + y) for x, y in product(steps, steps)]
        return sum(_hides(above, *at) or not all(clip.contains(*at) for clip in clips) for at in points) / len(points)

    corners = ((0, 0), (side - _FINDER, 0), (0, side - _FINDER))
    if any(hidden_share(x, y, _FINDER, _FINDER) > 0.2 for x, y in corners):
        return True
    return hidden_share(0, 0, side, _SAMPLES) > _RECOVERED[code.correction]
