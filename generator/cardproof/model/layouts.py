"""What a layout file may hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardproof.model.located import Map
from cardproof.model.measures import Colour, Dimensions, Distance, Fill, Several
from cardproof.model.schema import (
    BAD_VALUE,
    MISSING_KEY,
    Anything,
    Choice,
    Either,
    Flag,
    Key,
    ListOf,
    Number,
    Record,
    Schema,
    Text,
    map_of,
    whole,
)
from cardproof.problems import Code, Place, Problems, Severity, suggest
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


@dataclass(frozen=True)
class Computed(Schema):
    """A value that may hold expressions. It is kept as written, and typed by `result` when it is worked out."""

    result: Schema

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


class CardName(Text):
    """An id or a name. An expression may also give the card itself."""

    wants = "a card, or its id or name"

    def convert(self, value: Any) -> Any:
        return value if isinstance(value, Mapping) and not isinstance(value, dict) else super().convert(value)


class Element(Schema):
    """One element. The key that gives its kind decides which others it may have."""

    wants = "a mapping, such as {shape: rect}"

    def convert(self, value: Any) -> Map | None:
        return value if isinstance(value, Map) else None

    def check_parts(self, value: Map, place: Place, problems: Problems, name: str) -> Map | None:
        kinds = [key for key in value if key in KINDS]
        if len(kinds) > 1:
            holder = next((kind for kind in kinds if kind in ("group", "stack", "grid")), None)
            hint = f"{holder} takes a list of the elements in it" if holder else 'start each element with its own "- "'
            message = f"an element is of one kind, but this has both {kinds[0]} and {kinds[1]}"
            problems.add(BAD_VALUE(message, value.key_at(kinds[1]), hint=hint))
        elif not kinds:
            stray = next((key for key in value if key not in SETTINGS.keys), None)
            hint = suggest(stray or "", KINDS)
            problems.add(MISSING_KEY("an element needs a kind", value.key_at(stray or ""), hint=hint))
        else:
            article = "an" if kinds[0][0] == "i" else "a"
            checked: Map = KINDS[kinds[0]].check(value, place, problems, f"{article} {kinds[0]} element")
            return checked if kinds[0] in checked else None
        return None

    def json(self) -> dict[str, Any]:
        return {"$ref": "#/$defs/element"}


def _key(result: Schema, about: str) -> Key:
    return Key(Computed(result), about)


LENGTH, FIXED, COLOUR, FLAG = Distance(), Distance(relative=False), Colour(), Flag()
POINT = Several(LENGTH, "[x, y]", (2,))
BOX = Several(LENGTH, "[x, y, width, height]", (4,))
EXTENT = Several(FIXED, "[width, height]", (2,))
SIDES = Several(LENGTH, "one length, [vertical, horizontal] or [top, right, bottom, left]", (1, 2, 4))
NAMES = Several(Text(), "a name, or a list of names")
ELEMENTS = ListOf(Element())
BINDINGS = map_of(Anything())

_COMMON = {
    "if": Key(Text(), "Draws the element only where this expression is true."),
    "for": Key(Text(), "Draws the element once for each entry: `x in LIST`, or `key, value in MAPPING`."),
    "let": Key(BINDINGS, "Values for this element and those inside it."),
    "style": Key(NAMES, "Named styles whose keys this element takes."),
    "box": _key(BOX, "x, y, width and height, from the parent's top left. The default is the whole parent."),
    "width": _key(LENGTH, "The width, in place of a box."),
    "height": _key(LENGTH, "The height, in place of a box."),
    "center": _key(POINT, "Where the middle is, in place of a box."),
    "inset": _key(SIDES, "Shrinks the box."),
    "padding": _key(SIDES, "Room between the box's edge and its content."),
    "grow": _key(Number(0, 1000), "In a stack: this element's share of the spare room."),
    "least": _key(LENGTH, "In a stack: the length to which this element may shrink."),
    "optional": _key(FLAG, "In a stack: leaves this element out where room is short."),
    "fill": _key(Fill(), "A colour or gradient for a shape, or for a panel behind another element."),
    "stroke": _key(COLOUR, "The colour of a shape's or panel's line."),
    "stroke_width": _key(FIXED, "The line's width. The default is 0.25 mm."),
    "dash": _key(Several(FIXED, "[dash, gap]", range(1, 9)), "The lengths of the line's dashes and gaps."),
    "cap": _key(Choice("butt", "round", "square"), "How lines end."),
    "join": _key(Choice("miter", "round", "bevel"), "How lines meet."),
    "radius": _key(Several(LENGTH, "one length, or four from the top left", (1, 4)), "Rounds the corners."),
    "rotate": _key(Number(), "Degrees clockwise about the middle of the box."),
    "flip": _key(FLAG, "Flips the element from left to right."),
    "opacity": _key(Number(0, 1), "From 0, unseen, to 1."),
    "clip": _key(Text(), "Cuts the content to the box (true), a circle, a hexagon or SVG path data."),
    "mirror": _key(FLAG, "In right-to-left editions, flips the positions of all that is inside."),
}
_COLOR = {"color": _key(COLOUR, "The colour of text, of an icon, or of an SVG file's currentColor.")}
_VIEW = {"view": _key(EXTENT, "The width and height in which the content is drawn, to be scaled to the box.")}
_VALIGN = {"valign": _key(Choice("top", "middle", "bottom"), "Where the content sits in the box.")}
_SPACING = {
    "gap": _key(Several(LENGTH, "one length, or [across, down]", (1, 2)), "Room between neighbours."),
    "justify": _key(Choice("start", "center", "end", "between"), "Where spare room goes."),
}
TYPE = _COLOR | {
    "font": _key(Text(), "A family from `fonts` in game.yaml."),
    "size": Key(TypeSize(FIXED), "The type size, such as 9pt."),
    "min_size": Key(TypeSize(FIXED), "The size to which long text may shrink. The default is 7pt."),
    "bold": _key(FLAG, "Sets the text in bold."),
    "italic": _key(FLAG, "Sets the text in italics."),
    "align": _key(Choice("start", "end", "left", "right", "center", "justify"), "How lines are aligned."),
    "line_height": _key(Number(0.5, 10), "From one baseline to the next, as a multiple of the size."),
    "paragraph_gap": _key(Number(0, 10), "Room between paragraphs, as a multiple of the size."),
    "tracking": _key(Number(-0.5, 5), "Room added between letters, as a multiple of the size."),
    "stretch": _key(Number(0.3, 3), "Narrows (below 1) or widens the letters."),
    "caps": _key(FLAG, "Sets the text in capitals."),
    "outline": _key(COLOUR, "The colour of a line round the letters."),
    "outline_width": _key(FIXED, "The width of that line. The default is 0.3 mm."),
    "hyphenate": _key(FLAG, "Lets words break at the language's hyphenation points."),
    "max_lines": _key(whole(1), "Shrinks the text rather than let it take more lines."),
}


def _kind(name: str, main: Schema, about: str, keys: Mapping[str, Key]) -> tuple[str, Record]:
    return name, Record({name: Key(main, about, required=True), **keys, **_COMMON})


_SHAPE = _VIEW | {
    "points": _key(Several(POINT, "a list of [x, y]", range(2, 10_000)), "The corners of a line or polygon."),
    "path": _key(Text(), "SVG path data, in millimetres from the box's top left."),
    "chamfer": _key(LENGTH, "Cuts a rectangle's corners."),
}
_IMAGE = _COLOR | {
    "fit": _key(Choice("cover", "contain", "stretch"), "How the image fills the box. The default is cover."),
    "focus": _key(POINT, "The part that stays in view, such as [50%, 0%] for the top."),
    "bleed": _key(FIXED, "How much bleed the art has of its own, on each side."),
}
_GRID = {
    "columns": _key(whole(1, 10_000), "Cells in a row. The default is as many as fit."),
    "cell": _key(Several(LENGTH, "[width, height]", (2,)), "The size of a cell. The default divides the box."),
    "snake": _key(FLAG, "Runs every second row backwards."),
}
_SHAPES = Choice("rect", "circle", "ellipse", "hexagon", "line", "polygon", "path")
_DIRECTION = {"direction": _key(Choice("down", "across"), "The way in which the stack runs.")}
_WITH = {"with": Key(BINDINGS, "Values for the part.")}
_SIDE = {"side": _key(Choice("front", "back"), "Which face.")}
_CROP = {"crop": _key(BOX, "The part of the board to show.")}
KINDS = dict(
    (
        _kind("shape", Computed(_SHAPES), "Draws a shape.", _SHAPE),
        _kind("text", Computed(Text()), "Prints words.", TYPE | _VALIGN),
        _kind("icon", Computed(Text()), "Draws an icon, built in or from `icons` in game.yaml.", _COLOR),
        _kind("image", Computed(Text()), "Draws a PNG, JPEG, WebP or SVG file.", _IMAGE),
        _kind("group", ELEMENTS, "Draws elements within this one's box.", _VIEW),
        _kind("use", Text(), "Draws a part.", _WITH | _VIEW),
        _kind("stack", ELEMENTS, "Draws elements one after another.", _DIRECTION | _SPACING),
        _kind("grid", ELEMENTS, "Draws elements in rows of equal cells.", _GRID | _SPACING | _VALIGN),
        _kind("face", Computed(CardName()), "Draws a real card or token, by its id or name.", _SIDE),
        _kind("board", Computed(FLAG), "Draws the real board.", _CROP),
    )
)

SETTINGS = Record(
    {
        name: key
        for record in KINDS.values()
        for name, key in record.keys.items()
        if name not in (*KINDS, "if", "for", "let", "with")
    }
)
"""The keys that a named style may have."""

_PART = Record({"elements": Key(ELEMENTS, "What the part draws.", required=True)} | _WITH | _VIEW)
LAYOUT = Record(
    {
        "elements": Key(ELEMENTS, "What is drawn, from back to front."),
        "include": Key(NAMES, "Files whose values, styles and parts this one takes."),
        "values": Key(BINDINGS, "Constants, lookup tables and expressions, by name."),
        "styles": Key(map_of(SETTINGS), "Sets of keys, by name. The style `text` applies to every text."),
        "parts": Key(map_of(Either(ELEMENTS, _PART)), "Elements that `use` draws, by name."),
        "size": Key(Dimensions(), "A figure's size, such as 120x60mm."),
        "safe": Key(FIXED, "How far from the trim text must stay. The default is 2 mm, and less on small pieces."),
        "mirror": _COMMON["mirror"],
    }
)


def json_schema() -> dict[str, Any]:
    return LAYOUT.json() | {"$defs": {"element": {"oneOf": [record.json() for record in KINDS.values()]}}}
