"""The table of element kinds. The schema of a layout file follows from it."""

from typing import Any

from cardproof.layout.elements.containers import GridElement, GroupElement, PartElement, StackElement
from cardproof.layout.elements.hexes import HexesElement
from cardproof.layout.elements.icon import IconElement
from cardproof.layout.elements.keys import BINDINGS, COMMON, FIXED, NAMES
from cardproof.layout.elements.node import ElementKind
from cardproof.layout.elements.pictures import BoardElement, FaceElement, ImageElement
from cardproof.layout.elements.qr import QrElement
from cardproof.layout.elements.shapes import ShapeElement
from cardproof.layout.elements.text import TextElement
from cardproof.model.located import Map
from cardproof.model.measures import Dimensions
from cardproof.model.schema import BAD_VALUE, MISSING_KEY, Either, Key, ListOf, Record, Schema, map_of
from cardproof.problems import Place, Problems, suggest

KINDS: dict[str, type[ElementKind]] = {
    "shape": ShapeElement,
    "text": TextElement,
    "icon": IconElement,
    "image": ImageElement,
    "group": GroupElement,
    "use": PartElement,
    "stack": StackElement,
    "grid": GridElement,
    "hexes": HexesElement,
    "qr": QrElement,
    "face": FaceElement,
    "board": BoardElement,
}


class ElementSchema(Schema):
    """One element. The key that gives its kind decides which others it may have."""

    wants = "a mapping, such as {shape: rect}"

    def convert(self, value: Any) -> Map | None:
        return value if isinstance(value, Map) else None

    def check_parts(self, value: Map, place: Place, problems: Problems, name: str) -> Map | None:
        kinds = [key for key in value if key in KINDS]
        if len(kinds) > 1:
            holder = next((kind for kind in kinds if KINDS[kind].value is None), None)
            hint = f"{holder} takes a list of the elements in it" if holder else 'start each element with its own "- "'
            message = f"an element is of one kind, but this has both {kinds[0]} and {kinds[1]}"
            problems.add(BAD_VALUE(message, value.key_at(kinds[1]), hint=hint))
        elif not kinds:
            stray = next((key for key in value if key not in SETTINGS.keys), None)
            hint = suggest(stray or "", KINDS)
            problems.add(MISSING_KEY("an element needs a kind", value.key_at(stray or ""), hint=hint))
        else:
            article = "an" if kinds[0][0] in "aeio" else "a"
            checked: Map = RECORDS[kinds[0]].check(value, place, problems, f"{article} {kinds[0]} element")
            return checked if kinds[0] in checked else None
        return None

    def json(self) -> dict[str, Any]:
        return {"$ref": "#/$defs/element"}


ELEMENTS = ListOf(ElementSchema())
RECORDS = {
    name: Record({name: Key(kind.value or ELEMENTS, kind.about, required=True), **kind.keys, **COMMON})
    for name, kind in KINDS.items()
}
"""The keys of each kind."""

SETTINGS = Record(
    {
        name: key
        for record in RECORDS.values()
        for name, key in record.keys.items()
        if name not in (*KINDS, "if", "for", "let", "with")
    }
)
"""The keys that a named style may have."""

_PART = Record({"elements": Key(ELEMENTS, "What the part draws.", required=True)} | PartElement.keys)
LAYOUT = Record(
    {
        "elements": Key(ELEMENTS, "What is drawn, from back to front."),
        "include": Key(NAMES, "Files whose values, styles and parts this one takes."),
        "values": Key(BINDINGS, "Constants, lookup tables and expressions, by name."),
        "styles": Key(map_of(SETTINGS), "Sets of keys, by name. The style `text` applies to every text."),
        "parts": Key(map_of(Either(ELEMENTS, _PART)), "Elements that `use` draws, by name."),
        "size": Key(Dimensions(), "A figure's size, such as 120x60mm."),
        "safe": Key(FIXED, "How far from the trim text must stay. The default is 2 mm, and less on small pieces."),
        "mirror": COMMON["mirror"],
    }
)


def json_schema() -> dict[str, Any]:
    return LAYOUT.json() | {"$defs": {"element": {"oneOf": [record.json() for record in RECORDS.values()]}}}
