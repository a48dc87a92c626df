"""Layout files to Nodes."""

import re
from collections.abc import Sequence

from cardproof.edition import Edition
from cardproof.files import Folder
from cardproof.layout.context import Load
from cardproof.layout.elements import trim
from cardproof.layout.elements.conditions import ConditionLog
from cardproof.layout.elements.containers import GroupElement
from cardproof.layout.elements.keys import FLAG, Computed
from cardproof.layout.elements.node import Loop, Node
from cardproof.layout.elements.table import KINDS, LAYOUT, RECORDS
from cardproof.layout.elements.values import Bindings, Keys, Value, bindings, condition
from cardproof.limits import MAX_DEPTH, MAX_INCLUDES, TOO_BIG
from cardproof.model.located import Map
from cardproof.model.schema import BAD_VALUE, MISSING_KEY, UNKNOWN_REFERENCE
from cardproof.patterns import lazy_pattern
from cardproof.problems import Place, Problems, Refusal, suggest
from cardproof.scene import Box

_LOOP = lazy_pattern(r"\s*(?:\{\{)?\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+?)\s*(?:\}\})?\s*", re.DOTALL)


class Layout:
    def __init__(
        self, written: Map, root: Node, defines: frozenset[str], whole: bool, conditions: ConditionLog
    ) -> None:
        self.written, self.root, self.conditions = written, root, conditions
        self.defines = defines
        """The names of its values."""
        self.whole = whole
        """Whether all of it compiled."""

    def safe_margin(self, box: Box) -> float:
        return float(self.written["safe"]) if "safe" in self.written else trim.default_margin(box)


class Compiler:
    """Compiles one file with those that it includes. What is wrong is reported, and left out."""

    def __init__(self, edition: Edition, folder: Folder, load: Load) -> None:
        self.edition, self.folder, self.load = edition, folder, load
        self.files: list[str] = []
        self.values: list[tuple[str, Value]] = []
        self.styles: dict[str, Map] = {}
        self.parts: dict[str, Map] = {}
        self.compiled: dict[str, tuple[list[Node], int]] = {}
        self.open_parts: list[str] = []
        self.depth = self.deepest = 0
        self.whole = True
        self.conditions = ConditionLog()

    def layout(self, name: str, place: Place | None) -> Layout:
        written = self._read(name, place)
        if "elements" not in written and self.whole:
            raise Refusal(MISSING_KEY(f'the layout "{name}" needs "elements"', written.place))
        group = GroupElement("elements", written, self)
        keys = Keys(written, {"mirror": FLAG} if "mirror" in written else {})
        root = Node(group, keys, None, Bindings(self.values), None)
        return Layout(written, root, frozenset(dict(self.values)), self.whole, self.conditions)

    def _read(self, name: str, place: Place | None) -> Map:
        self.files.append(name)
        if len(self.files) > MAX_INCLUDES:
            raise Refusal(TOO_BIG(f"a layout may include {MAX_INCLUDES} files", place))
        document, found = self.load(self.folder, name, place, self.edition.problems), Problems()
        spot = getattr(document, "place", None) or Place(str(self.folder.locate(name)), 1)
        written: Map = LAYOUT.check(document, spot, found, "a layout") or Map((), spot)
        self.edition.problems.extend(found)
        self.whole &= not found.fails()
        for other in written.get("include", ()):
            if other not in self.files:
                self._read(other, written.at("include"))
        self.values += self._bindings(written.get("values"))
        self.styles |= written.get("styles", {})
        for key, part in written.get("parts", {}).items():
            self.parts[key] = part if isinstance(part, Map) else Map({"elements": part})
        self.conditions.documents.append(written)
        return written

    def nodes(self, elements: Sequence[Map]) -> list[Node]:
        nodes = []
        self.depth += 1
        for element in elements:
            try:
                self._check_depth(self.depth, element.place)
                nodes.append(self._node(element))
            except Refusal as refusal:
                self.edition.problems.add(refusal.problem)
                self.whole = False
        self.depth -= 1
        return nodes

    def _check_depth(self, depth: int, place: Place) -> None:
        if depth > MAX_DEPTH:
            raise Refusal(TOO_BIG(f"elements and parts are nested more than {MAX_DEPTH} deep", place))
        self.deepest = max(self.deepest, depth)

    def _node(self, element: Map) -> Node:
        kind = next(key for key in element if key in KINDS)
        keys = RECORDS[kind].keys
        layers = self._inherited(element, [])
        if kind == "text" and "text" in self.styles:
            layers[:0] = self._inherited(self.styles["text"], ["text"])
        if kind == "use" and "view" in (part := self._definition(element)):
            layers.insert(0, Map({"view": part["view"]}, places={"view": part.at("view")}))
        written = Map((), element.place)
        for layer in layers:
            written |= {key: value for key, value in layer.items() if key in keys}
            written.places |= {key: layer.at(key) for key in layer}
        schemas = {key: keys[key].schema for key in written if key != "text"}
        settings = Keys(written, {key: s.result for key, s in schemas.items() if isinstance(s, Computed)})
        test = condition(element["if"], element.at("if")) if "if" in element else None
        let, loop = Bindings(self._bindings(element.get("let"))), _loop(element)
        if test:
            self.conditions.tests[element.at("if")] = element["if"], test
        for target in loop.targets if loop else ():
            self.conditions.reads.setdefault(target, set()).update(loop.source.names if loop else ())
        return Node(KINDS[kind](kind, written, self), settings, loop, let, test)

    def _bindings(self, written: Map | None) -> list[tuple[str, Value]]:
        found = bindings(written, self.edition)
        for name, value in found:
            self.conditions.reads.setdefault(name, set()).update(value.names)
        return found

    def _inherited(self, owner: Map, chain: list[str]) -> list[Map]:
        """The styles that an element or style takes, weakest first, and then itself."""
        layers: list[Map] = []
        for name in owner.get("style", ()):
            if name not in self.styles:
                hint = suggest(name, self.styles)
                raise Refusal(UNKNOWN_REFERENCE(f'there is no style "{name}"', owner.at("style"), hint=hint))
            if name in chain:
                raise Refusal(BAD_VALUE(f'the style "{name}" inherits from itself', owner.at("style")))
            layers += self._inherited(self.styles[name], [*chain, name])
            if max(len(layers), len(chain)) > MAX_DEPTH:
                raise Refusal(TOO_BIG(f"an element may take {MAX_DEPTH} styles", owner.at("style")))
        return [*layers, owner]

    def _definition(self, element: Map) -> Map:
        if (name := element["use"]) not in self.parts:
            hint = suggest(name, self.parts) or "define it under parts, or include the file that does"
            raise Refusal(UNKNOWN_REFERENCE(f'there is no part "{name}"', element.at("use"), hint=hint))
        return self.parts[name]

    def part(self, written: Map) -> tuple[list[Node], Bindings]:
        """The nodes of the part that a `use` names, compiled once, and the values that it is given."""
        name, part = written["use"], self._definition(written)
        if name in self.open_parts:
            raise Refusal(BAD_VALUE(f'the part "{name}" uses itself', written.at("use")))
        if name not in self.compiled:
            self.open_parts.append(name)
            deepest, self.deepest = self.deepest, self.depth
            nodes = self.nodes(part.get("elements", ()))
            self.compiled[name] = nodes, self.deepest - self.depth
            self.deepest = deepest
            self.open_parts.pop()
        nodes, height = self.compiled[name]
        self._check_depth(self.depth + height, written.at("use"))
        given = self._bindings(written.get("with"))
        defaults = [pair for pair in self._bindings(part.get("with")) if pair[0] not in dict(given)]
        return nodes, Bindings(given + defaults)


def _loop(element: Map) -> Loop | None:
    if "for" not in element:
        return None
    place = element.at("for")
    if not (found := _LOOP.fullmatch(element["for"][:2000])):
        raise Refusal(BAD_VALUE("for must be a name, in, and a list", place, hint="write it like: for: n in range(3)"))
    return Loop(tuple(name.strip() for name in found[1].split(",")), condition(found[2], place), place)
