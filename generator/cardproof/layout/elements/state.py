"""The state of drawing one face."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

from cardproof.layout.context import DrawnBy, LayoutContext
from cardproof.layout.elements.values import Scope, Settings
from cardproof.model.game import Card
from cardproof.model.text import Rich
from cardproof.problems import Place, Problem
from cardproof.scene import IDENTITY, Box, Color, Item, Matrix, Piece, Scene, Shape, Stroke, rectangle
from cardproof.typeset import Style, TextBlock

FAULT = Color.hex("#FF00A8")


class OverBudget(Exception):
    """The layout has taken all the steps that it may."""


class FaceSource(Protocol):
    """Other faces, for the elements that show them."""

    def piece(self, card: Card) -> Piece: ...

    def board(self) -> Scene | None: ...


class View(NamedTuple):
    """What an element's drawing depends on, besides its box and its values."""

    trim: Box
    shape: str
    """The trim's: rect, round or hex."""
    bleeds: bool
    matrix: Matrix = IDENTITY
    """From the element's coordinates to the trim's."""
    mirrored: bool = False


class DrawState:
    __slots__ = (
        "_measured",
        "card",
        "context",
        "faces",
        "faults",
        "lost",
        "overflows",
        "safe",
        "steps",
        "translating",
        "trial",
    )

    def __init__(
        self,
        context: LayoutContext,
        faces: FaceSource,
        card: Card | None,
        steps: int,
        safe: float,
        *,
        trial: bool = False,
    ) -> None:
        self.context = context
        self.faces = faces
        self.card = card
        self.steps = steps
        self.safe = safe
        self.translating = context.edition.translator.translating
        self.trial = trial
        """Whether it only finds out what fits, and reports nothing."""
        self._measured: dict[tuple[Rich, Style, float], TextBlock] = {}
        self.overflows = 0
        self.lost = 0
        """How many members a stack has had to leave out."""
        self.faults = 0
        """How often something went wrong. A drawing with a fault is not reused, so that each card reports its own."""

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OverBudget

    def measured(self, rich: Rich, style: Style, width: float) -> TextBlock:
        """A text as tall as it gets. Stacks inside stacks ask for the same one several times."""
        key = (rich, style, round(width, 4))
        if (block := self._measured.get(key)) is None:
            block = self._measured[key] = self.context.typesetter.fit(rich, style, width, math.inf)
        return block

    def fitted(self, rich: Rich, style: Style, box: Box) -> TextBlock:
        block = self._measured.get((rich, style, round(box.width, 4))) if self._measured else None
        if block and not block.overflow and block.height <= box.height:
            return block
        return self.context.typesetter.fit(rich, style, box.width, box.height)

    def report(self, problem: Problem, cause: Hashable = None) -> None:
        """A fault of the layout on this card or, with a `cause`, one that names the card's cell."""
        self.faults += 1
        if not self.trial:
            self.context.findings.add(problem, self.card, cause)

    def record(self, kind: str, label: str, place: Place, box: Box, items: Sequence[Item]) -> Sequence[Item]:
        """Note what drew these items, for the inspection of the finished face. That may reuse a trial's items."""
        if items:
            self.context.sources[id(items[0])] = DrawnBy(kind, label, place, box, items)
        return items


class Placement(NamedTuple):
    """One element about to be drawn, or measured, in a box."""

    settings: Settings
    scope: Scope
    box: Box
    view: View
    state: DrawState


def fault_mark(box: Box) -> Item:
    """What a draft shows where something is wrong."""
    return Shape(rectangle(box), FAULT._replace(alpha=0.12), Stroke(FAULT, 1.2, (4.0, 2.0)))
