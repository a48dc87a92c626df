"""The rulebook's styles at one scale, with helpers that set text and draw panels."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import Any, TypeAlias

from cardproof.layout.context import LayoutContext
from cardproof.layout.faces import FaceRenderer
from cardproof.layout.rulebook.flow import AVOID, Lane, Slice, described, tagged
from cardproof.layout.rulebook.references import PageNumbers, for_paper, with_breakable_addresses
from cardproof.layout.rulebook.spans import SpanMarks
from cardproof.layout.rulebook.texts import Texts
from cardproof.markup.blocks import Block, Heading, ImageBlock, ParagraphBlock
from cardproof.model.text import Rich, Span
from cardproof.problems import Place
from cardproof.scene import (
    INK,
    MM,
    WHITE,
    Box,
    Color,
    Item,
    Outline,
    Scene,
    Shape,
    Stroke,
    StructureElement,
    rectangle,
)
from cardproof.typeset import Style
from cardproof.typeset import TextBlock as Text

MIN_TYPE = 7.0
MIN_LINES = 2
"""A paragraph leaves at least this many lines on either side of a break."""

Flow: TypeAlias = Callable[["Theme", Sequence[Block], Lane], list[Slice]]
"""Lays out blocks. Lists and boxes are handed one, for the blocks inside them."""


@dataclass(frozen=True)
class Theme:
    faces: FaceRenderer
    settings: Mapping[str, Any]
    page_height: float
    """The height that a page has for text."""
    texts: Texts
    pages: PageNumbers
    scale: float = 1.0
    body: str = "body"
    """The style of paragraphs."""
    side_column: bool = False
    """Whether there is a side column for rulings."""
    deferred_reports: list[Callable[[], object]] = field(default_factory=list)
    """Calls that report problems in the text. They run only for the scale that is chosen."""
    figures: dict[tuple[Place, int], Scene] = field(default_factory=dict)

    @property
    def context(self) -> LayoutContext:
        return self.faces.context

    def at_scale(self, scale: float) -> "Theme":
        return replace(self, scale=scale, deferred_reports=[])

    def report(self) -> None:
        """Call this once all is drawn, since drawing finds problems too."""
        for report in self.deferred_reports:
            report()

    def length(self, name: str) -> float:
        return self.mm(self.settings["lengths"][name])

    def mm(self, length: float) -> float:
        return length * MM * self.scale

    def color(self, name: str) -> Color:
        return Color.hex(self.settings["colors"][name])

    @property
    def accent(self) -> Color:
        """The game's colour, darkened until small type reads in it and on it."""
        color = self.context.accent
        while 0.2126 * color.red**2.2 + 0.7152 * color.green**2.2 + 0.0722 * color.blue**2.2 > 0.18:
            color = Color(color.red * 0.9, color.green * 0.9, color.blue * 0.9)
        return color

    def style(self, name: str = "", **changes: Any) -> Style:
        values = self.settings["type"][name or self.body]
        size = max(values["size"] * self.scale, MIN_TYPE)
        return Style(**{"min_size": MIN_TYPE, "paragraph_gap": 0, **values, "size": size, **changes})

    def text(self, block: ParagraphBlock | Heading | ImageBlock) -> Rich:
        """A block's words as they print."""
        return for_paper(self.texts.of(block), self.context.edition, self.pages)

    def figure(self, name: str, place: Place, lane: Lane, scope: Mapping[str, object], step: int = 0) -> Scene:
        """A layout file, drawn once however many scales are tried."""
        if (place, step) not in self.figures:
            names = self.context.edition.with_facts({**scope, "line_width": lane.width / MM})
            self.figures[place, step] = self.faces.figure(name, place, names)
        return self.figures[place, step]

    def set(self, rich: Rich, style: Style, width: float, place: Place, height: float | None = None) -> Text:
        typesetter = self.context.typesetter
        text = typesetter.set(rich, style, width) if height is None else typesetter.fit(rich, style, width, height)
        if text.overflow and (breakable := with_breakable_addresses(rich)) != rich:
            return self.set(breakable, style, width, place, height)
        if text.overflow or text.missing or text.unknown_icons:
            report = partial(
                self.context.text, rich, style, width, height, place=place, subject="", what="the rulebook"
            )
            self.deferred_reports.append(report)
        return text

    def natural_width(self, rich: Rich, style: Style) -> float:
        """The width that text needs in order not to wrap."""
        return self.context.typesetter.set(rich, style, math.inf).width + 0.1

    def whole(self, rich: Rich, style: Style, lane: Lane, place: Place, role: StructureElement | str = "P") -> Slice:
        """Text that stays together."""
        marks = self._marks(rich, style, role)
        return tagged([self._slice(self.set(marks.rich, style, lane.width, place), marks, lane, place)], role)[0]

    def lines(self, rich: Rich, style: Style, lane: Lane, place: Place, role: str = "P") -> list[Slice]:
        """Text that may run on to the next page."""
        marks = self._marks(rich, style, role)
        text = self.set(marks.rich, style, lane.width, place)
        count = len(text.lines)
        slices = []
        for start, end in pairwise([0, *range(MIN_LINES, count - MIN_LINES + 1), count]):
            # Tall scripts have extra room between their lines.
            extra = (text.lines[start].drop - style.line_height) * text.size if start else 0
            part = self._slice(replace(text, lines=text.lines[start:end]), marks, lane, place)
            slices.append(replace(part.lowered(extra), cost=AVOID))
        return tagged(slices, role)

    def _marks(self, rich: Rich, style: Style, role: StructureElement | str) -> SpanMarks:
        """The icon of a heading or a label only decorates its words."""
        link_color = self.accent if style.color == INK else style.color
        return SpanMarks(rich, style.color, link_color, name_icons=role == "P")

    def _slice(self, text: Text, marks: SpanMarks, lane: Lane, place: Place) -> Slice:
        return Slice(text.height, place, lambda y: marks.draw(text, lane.x, y, self.context.typesetter))

    def icon(self, name: str, box: Box, color: Color, place: Place) -> list[Item]:
        items = self.context.typesetter.icon(name, box, color)
        if items is None:
            # Set it as text, so that an unknown icon is reported in one way everywhere.
            self.set((Span(f":{name}:", icon=name),), self.style(), math.inf, place)
        return described("", box, items or [])

    def solid(self, outline: Outline, color: Color) -> Shape:
        """A filled shape or, to save ink, its outline."""
        return Shape(outline, WHITE, Stroke(color, 0.7)) if self.context.ink == "low" else Shape(outline, color)

    def on(self, color: Color) -> Color:
        """The colour of what is written on a dark `solid`."""
        return color if self.context.ink == "low" else WHITE

    def panel(self, box: Box, color: Color | None = None) -> Shape:
        return self.solid(rectangle(box, self.length("radius")), color or self.color("panel"))

    def pill(self, icon: str, rich: Rich, style: Style, fill: Color, lane: Lane, place: Place) -> tuple[Slice, float]:
        """A label with an icon, at the start of the lane; and its width."""
        pad, side = style.size * 0.7, style.size * 1.05
        indent = pad + side * 1.4
        own = lane.part(0, min(indent + self.natural_width(rich, style) + pad, lane.width))
        ink = self.on(INK) if fill == INK else INK
        words = self.whole(rich, style._replace(color=ink), own.part(indent, own.width - indent - pad), place)
        height = words.height + style.size * 0.4

        def draw(y: float) -> Iterable[Item]:
            yield self.solid(rectangle(own.box(y, height), style.size), fill)
            yield from self.icon(icon, own.part(pad, side).box(y + (height - side) / 2, side), ink, place)
            yield from words.draw(y + (height - words.height) / 2)

        return Slice(height, place, draw), own.width
