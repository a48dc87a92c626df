"""Lengths and colours as a layout writes them."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from cardproof.model.schema import Number, Schema
from cardproof.patterns import lazy_pattern
from cardproof.problems import suggest
from cardproof.scene import INK, MM, WHITE, CmykColor, Color

CLEAR = Color(1, 1, 1, 0)
_POINTS = {"": MM, "mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_TERM = re.compile(r"\s*((?:[+-]\s*)*)(\d+\.?\d*(?:e-?\d\d?)?|\.\d+)\s*(mm|cm|in|pt|%|)\s*")
_RGB = lazy_pattern(r"rgba?\( *([0-9]{1,3})[, ]+([0-9]{1,3})[, ]+([0-9]{1,3})(?:[,/ ]+([01]?\.[0-9]+|[01]))? *\)")
_CMYK = lazy_pattern(r"cmyk\( *" + r"[, ]+".join([r"(\d{1,3}(?:\.\d+)?)%?"] * 4) + r"(?:[,/ ]+([01]?\.\d+|[01]))? *\)")
_LONGEST = 10_000 * MM


class Length(NamedTuple):
    """Points, plus a share of the parent's length."""

    points: float
    share: float = 0.0

    def of(self, parent: float) -> float:
        return self.points + self.share * parent


def parse_length(value: object) -> Length | None:
    """From millimetres, or text such as `9pt` and `100% - 6`."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Length(value * MM) if abs(value) <= _LONGEST / MM else None
    return _sum_of_terms(str(value)) if isinstance(value, str) and 0 < len(value) < 200 else None


@lru_cache(maxsize=1024)
def _sum_of_terms(text: str) -> Length | None:
    points = share = 0.0
    position = 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term or (position and not term[1]):
            return None
        amount = float(term[2]) * (-1) ** term[1].count("-")
        if term[3] == "%":
            share += amount / 100
        else:
            points += amount * _POINTS[term[3]]
        position = term.end()
    return Length(points, share) if abs(points) <= _LONGEST and abs(share) <= 100 else None


def parse_color(value: object) -> Color | None:
    """From `#RGB`, `#RGBA`, `#RRGGBB`, `#RRGGBBAA`, `rgb(…)`, `rgba(…)`, `cmyk(…)`, a CSS name or `none`."""
    if isinstance(value, Color):
        return value
    return _named_color(value.strip().lower()) if isinstance(value, str) else None


@lru_cache(maxsize=1024)
def _named_color(name: str) -> Color | None:
    if re.fullmatch(r"#[0-9a-f]{3,4}", name):
        return Color.hex("".join(2 * digit for digit in name[1:]))
    if re.fullmatch(r"#[0-9a-f]{6}([0-9a-f]{2})?", name):
        return Color.hex(name)
    if found := _RGB.fullmatch(name):
        color = Color(int(found[1]) / 255, int(found[2]) / 255, int(found[3]) / 255, float(found[4] or 1))
        return color if max(color) <= 1 else None
    if found := _CMYK.fullmatch(name):
        shares = [*(float(ink) / 100 for ink in found.groups()[:4]), float(found[5] or 1)]
        fractions = 0 < max(shares[:4]) <= 0.01 and "%" not in name
        return CmykColor.of(*shares) if max(shares) <= 1 and not fractions else None
    if name in (common := {"none": CLEAR, "transparent": CLEAR, "white": Color(1, 1, 1), "black": Color(0, 0, 0)}):
        return common[name]
    from PIL import ImageColor

    return Color(*(byte / 255 for byte in ImageColor.getrgb(name))) if name in ImageColor.colormap else None


def luminance(color: Color) -> float:
    """The relative luminance of WCAG."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def readable_on(color: Color) -> Color:
    """White or ink, whichever reads better on a colour."""
    return INK if luminance(color) > 0.22 else WHITE


class Distance(Schema):
    """A length. One that is not `relative` has no parent to take a share of, cannot be negative, and becomes points."""

    def __init__(self, relative: bool = True) -> None:
        self.relative = relative

    @property
    def wants(self) -> str:
        return f"a length, such as 3 (mm){', 50%' * self.relative} or 9pt"

    def convert(self, value: Any) -> Length | float | None:
        length = parse_length(value)
        if length is None or self.relative:
            return length
        return None if length.share or length.points < 0 else length.points

    def json(self) -> dict[str, Any]:
        return {"type": ["number", "string"]}


class Dimensions(Schema):
    wants = "a width and a height, such as 120x60mm"

    def convert(self, value: Any) -> tuple[float, float] | None:
        found = re.fullmatch(r"([\d.]+) ?(?:mm|cm|in|pt)? ?[x×] ?([\d.]+) ?(mm|cm|in|pt|)", str(value).strip())
        width, height = (parse_length(found[side] + found[3]) for side in (1, 2)) if found else (None, None)
        return (width.points, height.points) if width and height and width.points and height.points else None

    def json(self) -> dict[str, Any]:
        return {"type": "string"}


class Colour(Schema):
    wants = 'a colour, such as "#1C5FC0" or teal'

    def convert(self, value: Any) -> Color | None:
        return parse_color(value)

    def hint(self, value: Any) -> str:
        from PIL import ImageColor

        if "cmyk" in str(value).lower():
            return "write four percentages, such as cmyk(0, 100, 90, 10)"
        near = suggest(value, ImageColor.colormap)
        return near if near.endswith("?") else 'put quotes round a colour that starts with "#"'

    def json(self) -> dict[str, Any]:
        return {"type": "string"}


class Several(Schema):
    """A list that is right or wrong as a whole. Where one entry is enough, it may stand without brackets."""

    def __init__(self, item: Schema, form: str, lengths: range | tuple[int, ...] = range(1, 10_000)) -> None:
        self.item, self.form, self.lengths = item, form, lengths

    @property
    def wants(self) -> str:
        return self.form

    def convert(self, value: Any) -> tuple[Any, ...] | None:
        entries = value if isinstance(value, list | tuple) and not isinstance(value, Color) else [value]
        items = tuple(map(self.item.convert, entries))
        return items if len(items) in self.lengths and None not in items else None

    def json(self) -> dict[str, Any]:
        bounds = {"minItems": self.lengths[0], "maxItems": self.lengths[-1]}
        entry = {"anyOf": [self.item.json(), {"type": "string"}]}
        array = {"type": "array", "items": entry} | bounds
        return {"anyOf": [array, self.item.json()]} if 1 in self.lengths else array


class Ramp(NamedTuple):
    """A gradient that has no box yet. Without an angle it is radial."""

    stops: tuple[tuple[float, Color], ...]
    angle: float | None


class Fill(Colour):
    wants = (
        'a colour, such as "#1C5FC0", or a gradient: {linear: [colours], angle, stops} or {radial: [colours], stops}'
    )

    def convert(self, value: Any) -> Color | Ramp | None:  # type: ignore[override]
        if not isinstance(value, dict):
            return parse_color(value)
        kind = "radial" if "radial" in value else "linear"
        colors = Several(Colour(), "", range(2, 100)).convert(value.get(kind))
        angle = Number().convert(value.get("angle", 90))
        if colors is None or angle is None or value.keys() - {kind, "angle", "stops"}:
            return None
        even = [index / (len(colors) - 1) for index in range(len(colors))]
        stops = Several(Number(0, 1), "", (len(colors),)).convert(value.get("stops", even))
        if stops is None or sorted(stops) != list(stops):
            return None
        return Ramp(tuple(zip(stops, colors, strict=True)), angle if kind == "linear" else None)

    def hint(self, value: Any) -> str:
        return "give two colours or more, and as many rising stops" if isinstance(value, dict) else super().hint(value)

    def json(self) -> dict[str, Any]:
        keys = {"linear": {"type": "array"}, "radial": {"type": "array"}, "stops": {"type": "array"}, "angle": {}}
        return {"anyOf": [{"type": "string"}, {"type": "object", "properties": keys, "additionalProperties": False}]}
