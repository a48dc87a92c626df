"""One compiled element: whether and how often it is drawn, its box, and the effects that every kind shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Protocol

from cardproof import geometry
from cardproof.edition import Edition
from cardproof.expressions.values import truth
from cardproof.layout.context import LayoutContext
from cardproof.layout.elements import paint, trim
from cardproof.layout.elements.memo import FrozenValues, Memo
from cardproof.layout.elements.state import DrawState, Placement, View, fault_mark
from cardproof.layout.elements.values import Bindings, Keys, Scope, Settings, Value
from cardproof.model.game import Deck
from cardproof.model.located import Map
from cardproof.model.measures import Length
from cardproof.model.schema import BAD_VALUE, Key, Schema, as_text, quoted
from cardproof.problems import Place, Refusal
from cardproof.scene import IDENTITY, MM, Box, Item, Matrix, Nest, Scene, Shape

ACROSS, DOWN = 0, 1
_EFFECTS = frozenset(("fill", "stroke", "padding", "rotate", "flip", "opacity", "clip", "mirror"))


class ElementCompiler(Protocol):
    """What an element may ask of the compiler."""

    edition: Edition

    def nodes(self, elements: Sequence[Map]) -> list["Node"]: ...

    def part(self, written: Map) -> tuple[list["Node"], Bindings]: ...


class ElementKind(ABC):
    """One kind of element: its keys, and what it draws in its box. Each is listed in `table.KINDS`."""

    about: ClassVar[str]
    """One sentence, which editors show."""
    value: ClassVar[Schema | None] = None
    """What the key that names the kind holds. None: a list of elements."""
    keys: ClassVar[Mapping[str, Key]] = MappingProxyType({})
    """Its keys besides `keys.COMMON`."""
    names: frozenset[str] = frozenset()
    """The names that it reads from the scope, besides those in its keys."""
    is_leaf = True
    """Whether it draws items of its own, rather than other elements."""
    prints = False
    """Whether there is text in it."""
    paints_itself = False
    """Whether `fill` and `stroke` are its own, rather than a panel's behind it."""

    def __init__(self, name: str, written: Map, compiler: ElementCompiler) -> None:
        self.name, self.written, self.place = name, written, written.at(name)
        shown = " ".join(as_text(written[name]).split()) if self.is_leaf else ""
        self.label = f'the {name} "{shown[:40]}{"…" * (len(shown) > 40)}"' if shown else f"the {name}"

    @abstractmethod
    def draw(self, placement: Placement) -> Sequence[Item]: ...

    def is_empty(self, settings: Settings, scope: Scope) -> bool:
        return False

    def prepare(self, deck: Deck, context: LayoutContext) -> None:
        """Fill caches for a whole deck. It is called after the first card, if the element is on every card."""
        return

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        """The length that it takes in a stack, with text that far towards its smallest size. None: any."""
        return None


class Loop(NamedTuple):
    targets: tuple[str, ...]
    source: Value
    place: Place

    def iterations(self, scope: Scope, state: DrawState) -> Iterator[Scope]:
        found = self.source.of(scope)
        if isinstance(found, Mapping):
            found = list(found.items() if len(self.targets) > 1 else found)
        if found is None or found is False:
            return
        if not isinstance(found, list | tuple | range):
            hint = "range(n) counts, and the split filter makes a list of a cell's text"
            raise Refusal(BAD_VALUE(f"for needs a list or a mapping, not {quoted(found)}", self.place, hint=hint))
        for index, entry in enumerate(found):
            state.spend(1)
            parts = entry if len(self.targets) > 1 else (entry,)
            if not isinstance(parts, list | tuple) or len(parts) != len(self.targets):
                raise Refusal(BAD_VALUE(f"each entry must be a list of {len(self.targets)}", self.place))
            loop = FrozenValues(
                index=index + 1, index0=index, first=not index, last=index + 1 == len(found), length=len(found)
            )
            yield scope | dict(zip(self.targets, parts, strict=True), loop=loop)


class Drawn(NamedTuple):
    items: Sequence[Item]
    steps: int


class Node:
    def __init__(
        self, kind: ElementKind, keys: Keys, loop: Loop | None, let: Bindings, condition: Value | None
    ) -> None:
        self.kind, self.keys, self.loop, self.let, self.condition = kind, keys, loop, let, condition
        reads = kind.names | keys.names
        names = let.needs(reads | (condition.names if condition else frozenset()))
        if loop:
            names = names - {*loop.targets, "loop"} | loop.source.names
        self._condition_place = keys.written.at("if")
        self._wants_frame = "frame" in names
        self.names = names - {"frame"}
        self._has_effects = not _EFFECTS.isdisjoint(keys.written)
        self._drawn: Memo[Drawn] = Memo(reads)
        self._last_box: tuple[Settings | None, Box | None, Box] = (None, None, Box(0, 0, 0, 0))

    def scopes(self, scope: Scope, parent: Box, state: DrawState) -> Sequence[Scope]:
        """One scope for each time that the element is drawn."""
        state.spend(1)
        if self._wants_frame:
            scope = scope | {"frame": FrozenValues(width=parent.width / MM, height=parent.height / MM)}
        if not (self.loop or self.condition):
            return (self.let.bind(scope) if self.let.values else scope,)
        bound = map(self.let.bind, self.loop.iterations(scope, state) if self.loop else (scope,))
        if not self.condition:
            return list(bound)
        tried = list(bound)
        scopes = [each for each in tried if truth(self.condition.of(each))]
        if tried and not state.context.held.get(self._condition_place):
            state.context.held[self._condition_place] = bool(scopes)
        return scopes

    def draw(self, scope: Scope, parent: Box, view: View, state: DrawState, placed: bool = False) -> Sequence[Item]:
        """Its items. They are drawn once for all cards that give it the same values.

        `placed` says that `parent` is the element's own box, as a stack found it.
        """
        if not self._drawn.active:
            return self._draw(scope, parent, view, state, placed)
        key = (parent, view, self._drawn.key(scope, state.translating and self.kind.prints))
        if drawn := self._drawn.get(key):
            state.spend(drawn.steps)
            return drawn.items
        faults, steps = state.faults, state.steps
        items = self._draw(scope, parent, view, state, placed)
        if state.faults == faults:
            self._drawn.put(key, Drawn(items, steps - state.steps), scope)
        return items

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        """The length that it asks of a stack, whose room is the placement's box."""
        settings, room = placement.settings, placement.box
        if (given := settings.get(("width", "height")[axis])) is not None:
            return float(given.of(room[2 + axis]))
        if "box" in settings:
            return None
        outer = own_box(settings, room)
        inner = _shrunk(_shrunk(outer, settings.get("inset")), settings.get("padding"))
        found = self.kind.need(placement._replace(box=inner), axis, squeeze)
        return None if found is None else found + outer[2 + axis] - inner[2 + axis]

    def _draw(self, scope: Scope, parent: Box, view: View, state: DrawState, placed: bool) -> Sequence[Item]:
        settings = self.keys.of(scope)
        if self.kind.is_empty(settings, scope):
            return ()
        last_settings, last_parent, box = self._last_box
        if settings is not last_settings or parent != last_parent:
            box = _shrunk(parent if placed else own_box(settings, parent), settings.get("inset"))
            self._last_box = settings, parent, box
        placement = Placement(settings, scope, geometry.flipped(box, parent) if view.mirrored else box, view, state)
        return self._with_effects(placement) if self._has_effects else self._content(placement)

    def _content(self, placement: Placement) -> Sequence[Item]:
        kind = self.kind
        items = kind.draw(placement)
        return (
            placement.state.record(kind.name, kind.label, kind.place, placement.box, items) if kind.is_leaf else items
        )

    def _with_effects(self, placement: Placement) -> Sequence[Item]:
        settings, box, view = placement.settings, placement.box, placement.view
        turn = _turn(placement)
        if turn is not IDENTITY:
            view = view._replace(matrix=turn.then(view.matrix))
        if "mirror" in settings:
            view = view._replace(mirrored=settings["mirror"] and placement.state.context.edition.rtl)
        placement = placement._replace(view=view)
        inner = _shrunk(box, settings.get("padding"))
        items = self._content(placement._replace(box=geometry.flipped(inner, box) if view.mirrored else inner))
        if clip := paint.clip_of(placement, self.keys.written.at("clip")):
            items = [Nest(scene_of(items, view), clip=trim.bled_clip(clip, view))]
        if not self.kind.paints_itself:
            fill, stroke, edge = paint.fill_of(settings, box), paint.stroke_of(settings), clip or paint.panel(placement)
            behind = trim.bled(Shape(edge, fill), view) if fill else []
            border = trim.bled(Shape(edge, None, stroke), view) if stroke else []
            placement.state.record("panel", f"the fill of {self.kind.label}", self.kind.place, box, behind)
            placement.state.record("panel", f"the stroke of {self.kind.label}", self.kind.place, box, border)
            items = [*behind, *items, *border]
        if turn is not IDENTITY or settings.get("opacity", 1) < 1:
            items = [Nest(scene_of(items, view), turn, opacity=settings.get("opacity", 1.0))]
        return items


def draw_all(nodes: Sequence[Node], scope: Scope, box: Box, view: View, state: DrawState) -> list[Item]:
    """Elements in one box. One that fails is reported, and the rest are still drawn."""
    items: list[Item] = []
    failed = False
    for node in nodes:
        try:
            for each in node.scopes(scope, box, state):
                items += node.draw(each, box, view, state)
        except Refusal as refusal:
            state.report(refusal.problem)
            failed = True
    return [*items, fault_mark(box)] if failed else items


def scene_of(items: Sequence[Item], view: View) -> Scene:
    return Scene(view.trim.width, view.trim.height, tuple(items))


def own_box(settings: Settings, parent: Box) -> Box:
    left, top, width, height = parent
    if box := settings.get("box"):
        x, y, w, h = box
        return Box(left + x.of(width), top + y.of(height), max(0.0, w.of(width)), max(0.0, h.of(height)))
    wide, high, center = settings.get("width"), settings.get("height"), settings.get("center")
    w, h = max(0.0, wide.of(width)) if wide else width, max(0.0, high.of(height)) if high else height
    if not center:
        return Box(left + (width - w) / 2, top + (height - h) / 2, w, h)
    w, h = w if wide or not high else h, h if high or not wide else w
    return Box(left + center[0].of(width) - w / 2, top + center[1].of(height) - h / 2, w, h)


def _shrunk(box: Box, sides: tuple[Length, ...] | None) -> Box:
    if not sides:
        return box
    top, right, bottom, left = (side.of(box[3 - index % 2]) for index, side in enumerate((sides * 4)[:4]))
    return Box(box.x + left, box.y + top, max(0.0, box.width - left - right), max(0.0, box.height - top - bottom))


def _turn(placement: Placement) -> Matrix:
    box, matrix = placement.box, geometry.flip(placement.box) if placement.settings.get("flip") else IDENTITY
    if degrees := placement.settings.get("rotate"):
        degrees = -degrees if placement.view.mirrored else degrees
        matrix = matrix.then(Matrix.turn(degrees, box.x + box.width / 2, box.y + box.height / 2))
    return matrix
