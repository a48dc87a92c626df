"""Fills, strokes and outlines from an element's settings."""

import math

from cardproof import geometry
from cardproof.layout.elements.state import Placement
from cardproof.layout.elements.values import Settings
from cardproof.model.measures import Ramp
from cardproof.model.schema import BAD_VALUE
from cardproof.problems import Place, Refusal
from cardproof.scene import MM, Box, Color, Gradient, Matrix, Outline, Paint, Stroke, ellipse, mapped, rectangle


def fill_of(settings: Settings, box: Box) -> Paint | None:
    fill: Color | Ramp | None = settings.get("fill")
    if not isinstance(fill, Ramp):
        return fill if fill and fill.alpha else None
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if fill.angle is None:
        return Gradient("radial", (x, y), (x + max(box.width, box.height) / 2, y), fill.stops)
    cos, sin = math.cos(math.radians(fill.angle)), math.sin(math.radians(fill.angle))
    reach = (abs(box.width * cos) + abs(box.height * sin)) / 2
    return Gradient("linear", (x - reach * cos, y - reach * sin), (x + reach * cos, y + reach * sin), fill.stops)


def stroke_of(settings: Settings, default: Color | None = None) -> Stroke | None:
    color, width = settings.get("stroke", default), settings.get("stroke_width", 0.25 * MM)
    if not (color and color.alpha and width):
        return None
    dash = settings.get("dash", ())
    return Stroke(
        color, width, dash if sum(dash) > 0.1 else (), settings.get("cap", "butt"), settings.get("join", "miter")
    )


def radii_of(settings: Settings, box: Box) -> list[float]:
    return [radius.of(min(box.width, box.height)) for radius in settings.get("radius", ())]


def panel(placement: Placement) -> Outline:
    """The box with its radii."""
    radii = radii_of(placement.settings, placement.box)
    if len(radii) < 4:
        return rectangle(placement.box, *radii)
    order = (1, 0, 3, 2) if placement.view.mirrored else range(4)
    return geometry.rounded(geometry.corners(placement.box), [radii[corner] for corner in order], close=True)


def circle(box: Box) -> Outline:
    return ellipse(geometry.fitted(1, 1, box))


def local(placement: Placement) -> Matrix:
    """The map from the points in which an element's own lines are given to its box."""
    box, space = placement.box, placement.settings.get("view")
    matrix = geometry.onto(space[0], space[1], box) if space and all(space) else Matrix.at(box.x, box.y)
    return matrix.then(geometry.flip(box)) if placement.view.mirrored else matrix


def path(data: str, placement: Placement, place: Place) -> Outline:
    from cardproof.art.paths import parse_path

    try:
        outline = parse_path(data)
    except ValueError as error:
        hint = 'it starts with M, as in "M0 0 H10 V10 Z"'
        raise Refusal(BAD_VALUE(f'"{error}" is not SVG path data', place, hint=hint)) from None
    placement.state.spend(len(outline) // 10)
    return mapped(outline, Matrix.at(0, 0, MM).then(local(placement)))


def clip_of(placement: Placement, place: Place) -> Outline | None:
    match placement.settings.get("clip", "false"):
        case "false":
            return None
        case "true":
            return panel(placement)
        case "circle":
            return circle(placement.box)
        case "hexagon":
            return geometry.silhouette("hex", placement.box)
        case data:
            return path(data, placement, place)
