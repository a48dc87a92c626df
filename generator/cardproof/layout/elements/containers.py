"""The elements that hold others: `group`, `use`, `stack` and `grid`."""

import math
from collections.abc import Sequence
from typing import Any

from cardproof import geometry
from cardproof.layout.context import LayoutContext
from cardproof.layout.elements.keys import BINDINGS, FLAG, LENGTH, VALIGN, VIEW, computed_key
from cardproof.layout.elements.memo import FrozenValues
from cardproof.layout.elements.node import ACROSS, DOWN, ElementCompiler, ElementKind, Node, draw_all, own_box
from cardproof.layout.elements.state import Placement, fault_mark
from cardproof.layout.elements.values import Bindings, Scope, names_of
from cardproof.model.game import Deck
from cardproof.model.located import Map
from cardproof.model.measures import Several
from cardproof.model.schema import Choice, Key, Text, whole
from cardproof.problems import Code, Refusal, Severity
from cardproof.scene import MM, Box, Item, Nest, Scene

_SHARES = {"start": 0.0, "top": 0.0, "between": 0.0, "center": 0.5, "middle": 0.5, "end": 1.0, "bottom": 1.0}
_SQUEEZES = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
_SLACK = 0.01
# A group with this many items is a Scene of its own, which a PDF stores once however many cards show it.
_SHARED_FROM = 12
_VISIBLE_OVERFLOW = 0.3 * MM
_CROWDED_HINT = "give it more room, or give its elements a least or make them optional"
_SPACING = {
    "gap": computed_key(Several(LENGTH, "one length, or [across, down]", (1, 2)), "Room between neighbours."),
    "justify": computed_key(Choice("start", "center", "end", "between"), "Where spare room goes."),
}
_GRID = {
    "columns": computed_key(whole(1, 10_000), "Cells in a row. The default is as many as fit."),
    "cell": computed_key(Several(LENGTH, "[width, height]", (2,)), "The size of a cell. The default divides the box."),
    "snake": computed_key(FLAG, "Runs every second row backwards."),
}

CROWDED = Code(
    "crowded-stack",
    Severity.WARNING,
    """The fixed lengths and gaps in a stack add up to more than its box, so text may be covered or cut off.

    Give the stack more room, let an element shrink with `least`, or let one go with `optional: true`.""",
)


class Container(ElementKind):
    is_leaf = False

    def __init__(self, name: str, written: Map, compiler: ElementCompiler) -> None:
        super().__init__(name, written, compiler)
        self.children, self.given = self._compile(compiler)
        self.names = self.given.needs(names_of(self.children))
        self.prints = any(child.kind.prints for child in self.children)

    def _compile(self, compiler: ElementCompiler) -> tuple[list[Node], Bindings]:
        return compiler.nodes(self.written.get(self.name, ())), Bindings(())

    def prepare(self, deck: Deck, context: LayoutContext) -> None:
        for node in self.children:
            if not (node.loop or node.condition):
                node.kind.prepare(deck, context)

    def members(self, placement: Placement) -> list[tuple[Node, Placement]]:
        """The children that have something to draw, each with this container's box. One that fails is reported."""
        found = []
        for node in self.children:
            try:
                for scope in node.scopes(placement.scope, placement.box, placement.state):
                    settings = node.keys.of(scope)
                    if not node.kind.is_empty(settings, scope):
                        found.append((node, placement._replace(settings=settings, scope=scope)))
            except Refusal as refusal:
                placement.state.report(refusal.problem)
                placement.state.lost += 1
        return found


class GroupElement(Container):
    about = "Draws elements within this one's box."
    keys = VIEW

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        if (space := placement.settings.get("view")) and all(space):
            return float(placement.box[3 - axis] * space[axis] / space[1 - axis])
        members = self.members(placement._replace(scope=self.given.bind(placement.scope)))
        return members[0][0].need(members[0][1], axis, squeeze) if len(members) == 1 else None

    def draw(self, placement: Placement) -> Sequence[Item]:
        scope, space = self.given.bind(placement.scope), placement.settings.get("view")
        if not (space and all(space)):
            items = draw_all(self.children, scope, placement.box, placement.view, placement.state)
            if len(items) < _SHARED_FROM:
                return items
            return [Nest(Scene(placement.view.trim.width, placement.view.trim.height, tuple(items)))]
        if not (placement.box.width and placement.box.height):
            return ()
        matrix = geometry.onto(space[0], space[1], geometry.fitted(space[0], space[1], placement.box))
        view = placement.view._replace(matrix=matrix.then(placement.view.matrix))
        items = draw_all(self.children, scope, Box(0, 0, *space), view, placement.state)
        return [Nest(Scene(space[0], space[1], tuple(items)), matrix)]


class PartElement(GroupElement):
    about = "Draws a part."
    value = Text()
    keys = {"with": Key(BINDINGS, "Values for the part.")} | VIEW

    def _compile(self, compiler: ElementCompiler) -> tuple[list[Node], Bindings]:
        return compiler.part(self.written)


class StackMember:
    """A child of a stack, and the length that it has so far."""

    def __init__(self, node: Node, placement: Placement) -> None:
        self.node, self.placement = node, placement
        self.length = self.least = self.grow = 0.0

    def measure(self, axis: int, squeeze: float) -> None:
        settings = self.placement.settings
        need = self.node.need(self.placement, axis, squeeze)
        least = settings["least"].of(self.placement.box[2 + axis]) if "least" in settings else need or 0.0
        self.length = least if need is None else need
        self.least = min(least, self.length)
        self.grow = settings.get("grow", 1.0 if need is None else 0.0)


class StackElement(Container):
    about = "Draws elements one after another."
    keys = {"direction": computed_key(Choice("down", "across"), "The way in which the stack runs.")} | _SPACING

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        if axis != _axis(placement):
            needs = (
                slot.node.need(slot.placement._replace(box=box), axis, squeeze)
                for slot, box in self._arrange(placement)
            )
            return max((need for need in needs if need is not None), default=None)
        slots = [StackMember(*member) for member in self.members(placement)]
        for slot in slots:
            slot.measure(axis, squeeze)
        return sum(slot.length for slot in slots) + _gap(placement, axis) * max(0, len(slots) - 1)

    def draw(self, placement: Placement) -> Sequence[Item]:
        items: list[Item] = []
        lost = placement.state.lost
        arranged, axis = self._arrange(placement), _axis(placement)
        marks = [fault_mark(placement.box)] if placement.state.lost > lost else []
        over = (
            sum(slot.length + _gap(placement, axis) for slot, _ in arranged)
            - _gap(placement, axis)
            - placement.box[2 + axis]
        )
        if over > _VISIBLE_OVERFLOW and any(slot.node.kind.prints for slot, _ in arranged):
            placement.state.overflows += 1
            placement.state.report(
                CROWDED("this stack is too short for what it holds", self.written.place, hint=_CROWDED_HINT)
            )
        for slot, box in arranged:
            box = geometry.flipped(box, placement.box) if placement.view.mirrored else box
            items += draw_member(slot.node, slot.placement.scope, box, placement, placed=True)
        return items + marks

    def _arrange(self, placement: Placement) -> list[tuple[StackMember, Box]]:
        axis = _axis(placement)
        room, gap = placement.box[2 + axis], _gap(placement, axis)
        slots = _fit([StackMember(*member) for member in self.members(placement)], axis, room, gap)
        spare = room - sum(slot.length for slot in slots) - gap * (len(slots) - 1)
        if spare > 0 and (shares := sum(slot.grow for slot in slots)):
            for slot in slots:
                slot.length += spare * slot.grow / shares
            spare = 0.0
        lead, between = _spread(placement.settings.get("justify", "start"), spare, len(slots))
        position, arranged = placement.box[axis] + lead, []
        for slot in slots:
            box = list(own_box(slot.placement.settings, placement.box))
            box[axis], box[2 + axis] = position, slot.length
            arranged.append((slot, Box(*box)))
            position += slot.length + gap + between
        return arranged


def _fit(slots: list[StackMember], axis: int, room: float, gap: float) -> list[StackMember]:
    """Make the slots fit: first those that may shrink do, then optional ones go, then text gets smaller."""

    def excess(squeeze: float | None = None) -> float:
        for slot in slots if squeeze is not None else ():
            slot.measure(axis, squeeze or 0.0)
        return sum(slot.least for slot in slots) + gap * (len(slots) - 1) - room

    over = excess(0.0)
    while over > _SLACK and (optional := [slot for slot in slots if slot.placement.settings.get("optional")]):
        slots = [slot for slot in slots if slot is not optional[-1]]
        over = excess()
    for squeeze in _SQUEEZES[1:]:
        over = excess(squeeze) if over > _SLACK else over
    if over > _SLACK:
        _take_from_longest(slots, axis, over)
    give = sum(slot.length - slot.least for slot in slots)
    for slot in slots if give > -over else ():
        slot.length = slot.least + (slot.length - slot.least) * max(0.0, -over) / (give or 1)
    return slots


def _take_from_longest(slots: list[StackMember], axis: int, over: float) -> None:
    """Take what is still lacking from the longest measured child, whose text then reports that it does not fit."""
    measured = [slot for slot in slots if ("width", "height")[axis] not in slot.placement.settings]
    for slot in sorted(measured, key=lambda slot: -slot.least):
        taken = min(over, slot.least)
        slot.length = slot.least = slot.least - taken
        over -= taken


class GridElement(Container):
    about = "Draws elements in rows of equal cells."
    keys = _GRID | _SPACING | VALIGN

    def __init__(self, name: str, written: Map, compiler: ElementCompiler) -> None:
        super().__init__(name, written, compiler)
        self.wants_cell = "cell" in self.names
        self.names -= {"cell"}

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        if "cell" not in placement.settings:
            return None
        count = len(self._entries(placement))
        columns, rows, *cell = _cells(placement, count)
        along = (min(columns, count), rows)[axis]
        return max(0.0, along * (cell[axis] + _gap(placement, axis)) - _gap(placement, axis))

    def draw(self, placement: Placement) -> Sequence[Item]:
        entries, area = self._entries(placement), placement.box
        columns, rows, width, height = _cells(placement, len(entries))
        gap_x, gap_y = _gap(placement, ACROSS), _gap(placement, DOWN)
        top, _ = _spread(placement.settings.get("valign", "top"), area.height - rows * (height + gap_y) + gap_y, rows)
        items: list[Item] = []
        for index, (node, scope) in enumerate(entries):
            row, column = divmod(index, columns)
            count = min(columns, len(entries) - row * columns)
            justify, backwards = (
                placement.settings.get("justify", "start"),
                placement.settings.get("snake") and row % 2 == 1,
            )
            if backwards:
                # A short last row starts under the end of the row above, so that the track is unbroken.
                column, count = columns - 1 - column, columns
            left, between = _spread(justify, area.width - count * (width + gap_x) + gap_x, count)
            x, y = area.x + left + column * (width + gap_x + between), area.y + top + row * (height + gap_y)
            box = Box(x, y, width, height)
            if self.wants_cell:
                scope = scope | {"cell": FrozenValues(row=row, column=column, backwards=bool(backwards))}
            items += draw_member(
                node, scope, geometry.flipped(box, area) if placement.view.mirrored else box, placement
            )
        return items

    def _entries(self, placement: Placement) -> list[tuple[Node, Scope]]:
        return [
            (node, scope)
            for node in self.children
            for scope in node.scopes(placement.scope, placement.box, placement.state)
        ]


def _cells(placement: Placement, count: int) -> tuple[int, int, float, float]:
    """A grid's columns and rows, and the width and height of a cell."""
    area, gap_x, gap_y = placement.box, _gap(placement, ACROSS), _gap(placement, DOWN)
    if cell := placement.settings.get("cell"):
        width, height = max(0.0, cell[0].of(area.width)), max(0.0, cell[1].of(area.height))
        columns = placement.settings.get("columns") or max(
            1, int((area.width + gap_x + _SLACK) / max(width + gap_x, _SLACK))
        )
        return columns, math.ceil(count / columns), width, height
    columns = placement.settings.get("columns") or max(1, count)
    rows = max(1, math.ceil(count / columns))
    return (
        columns,
        rows,
        max(0.0, (area.width + gap_x) / columns - gap_x),
        max(0.0, (area.height + gap_y) / rows - gap_y),
    )


def draw_member(node: Node, scope: Scope, box: Box, placement: Placement, *, placed: bool = False) -> Sequence[Item]:
    try:
        return node.draw(scope, box, placement.view, placement.state, placed)
    except Refusal as refusal:
        placement.state.report(refusal.problem)
        return [fault_mark(box)]


def _axis(placement: Placement) -> int:
    return ACROSS if placement.settings.get("direction") == "across" else DOWN


def _gap(placement: Placement, axis: int) -> float:
    gaps: Any = placement.settings.get("gap")
    return float(gaps[-axis].of(placement.box[2 + axis])) if gaps else 0.0


def _spread(justify: str, spare: float, count: int) -> tuple[float, float]:
    """The room before the first of several things, and the room added between them."""
    return spare * _SHARES[justify], max(0.0, spare) / (count - 1) if justify == "between" and count > 1 else 0.0
