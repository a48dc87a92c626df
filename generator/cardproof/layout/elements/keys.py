"""The keys that several kinds of element share, and the schemas of their values."""

from typing import Any

from cardproof.model.measures import Colour, Distance, Fill, Several
from cardproof.model.schema import Anything, Choice, Flag, Key, Number, Schema, Text, map_of
from cardproof.problems import Code, Place, Problems, Severity
from cardproof.scene import MM

_SMALLEST_POINTS = 5

TYPE_UNIT = Code(
    "type-unit",
    Severity.WARNING,
    """A type size has no unit, so it is in millimetres, but it looks like a number of points.

    `size: 9` is 26pt. Write `9pt`, or `9mm` if that is meant.""",
)


def has_expression(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(has_expression, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and "{{" in value


class Computed(Schema):
    """A value that may hold expressions. It is kept as written, and typed by `result` when it is worked out."""

    def __init__(self, result: Schema) -> None:
        self.result = result

    @property
    def wants(self) -> str:
        return self.result.wants

    def convert(self, value: Any) -> Any:
        return value if has_expression(value) or self.result.convert(value) is not None else None

    def hint(self, value: Any) -> str:
        if isinstance(value, dict) and len(value) == 1 and next(iter(value.values())) is None:
            return 'put quotes round an expression: "{{ name }}"'
        return self.result.hint(value)

    def json(self) -> dict[str, Any]:
        return {"anyOf": [self.result.json(), {"type": "string", "pattern": r"\{\{"}]}


class TypeSize(Computed):
    """Lengths are millimetres, but everyone thinks of type in points."""

    def check_parts(self, value: Any, place: Place, problems: Problems, name: str) -> Any:
        if (number := Number(least=_SMALLEST_POINTS).convert(value)) is not None:
            message = f"a {name} of {number} is in millimetres, which makes it {number * MM:.0f}pt"
            problems.add(TYPE_UNIT(message, place, hint=f"write {number}pt, or {number}mm if that is meant"))
        return value


def computed_key(result: Schema, about: str) -> Key:
    return Key(Computed(result), about)


LENGTH, FIXED, COLOUR, FLAG = Distance(), Distance(relative=False), Colour(), Flag()
POINT = Several(LENGTH, "[x, y]", (2,))
BOX = Several(LENGTH, "[x, y, width, height]", (4,))
EXTENT = Several(FIXED, "[width, height]", (2,))
SIDES = Several(LENGTH, "one length, [vertical, horizontal] or [top, right, bottom, left]", (1, 2, 4))
NAMES = Several(Text(), "a name, or a list of names")
BINDINGS = map_of(Anything())

COMMON = {
    "if": Key(Text(), "Draws the element only where this expression is true."),
    "for": Key(Text(), "Draws the element once for each entry: `x in LIST`, or `key, value in MAPPING`."),
    "let": Key(BINDINGS, "Values for this element and those inside it."),
    "style": Key(NAMES, "Named styles whose keys this element takes."),
    "box": computed_key(BOX, "x, y, width and height, from the parent's top left. The default is the whole parent."),
    "width": computed_key(LENGTH, "The width, in place of a box."),
    "height": computed_key(LENGTH, "The height, in place of a box."),
    "center": computed_key(POINT, "Where the middle is, in place of a box."),
    "inset": computed_key(SIDES, "Shrinks the box."),
    "padding": computed_key(SIDES, "Room between the box's edge and its content."),
    "grow": computed_key(Number(0, 1000), "In a stack: this element's share of the spare room."),
    "least": computed_key(LENGTH, "In a stack: the length to which this element may shrink."),
    "optional": computed_key(FLAG, "In a stack: leaves this element out where room is short."),
    "fill": computed_key(Fill(), "A colour or gradient for a shape, or for a panel behind another element."),
    "stroke": computed_key(COLOUR, "The colour of a shape's or panel's line."),
    "stroke_width": computed_key(FIXED, "The line's width. The default is 0.25 mm."),
    "dash": computed_key(Several(FIXED, "[dash, gap]", range(1, 9)), "The lengths of the line's dashes and gaps."),
    "cap": computed_key(Choice("butt", "round", "square"), "How lines end."),
    "join": computed_key(Choice("miter", "round", "bevel"), "How lines meet."),
    "radius": computed_key(Several(LENGTH, "one length, or four from the top left", (1, 4)), "Rounds the corners."),
    "rotate": computed_key(Number(), "Degrees clockwise about the middle of the box."),
    "flip": computed_key(FLAG, "Flips the element from left to right."),
    "opacity": computed_key(Number(0, 1), "From 0, unseen, to 1."),
    "clip": computed_key(Text(), "Cuts the content to the box (true), a circle, a hexagon or SVG path data."),
    "mirror": computed_key(FLAG, "In right-to-left editions, flips the positions of all that is inside."),
}
COLOR = {"color": computed_key(COLOUR, "The colour of text, of an icon, or of an SVG file's currentColor.")}
VIEW = {"view": computed_key(EXTENT, "The width and height in which the content is drawn, to be scaled to the box.")}
VALIGN = {"valign": computed_key(Choice("top", "middle", "bottom"), "Where the content sits in the box.")}
