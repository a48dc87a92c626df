"""What every part of a layout needs: the edition, its fonts and art, and the ink setting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from cardproof import geometry
from cardproof.art.assets import Assets
from cardproof.art.rasters import MIN_DPI, largest_pixel
from cardproof.edition import Edition
from cardproof.edition.findings import Findings
from cardproof.files import Folder
from cardproof.layout.tint import tinted
from cardproof.model.measures import parse_color
from cardproof.model.text import Rich
from cardproof.problems import Place, Problem, Problems
from cardproof.scene import INK, MUTED, WHITE, Box, Color, Item, Nest, Outline, Scene, Shape, Stroke, mapped, rectangle
from cardproof.typeset import Style, TextBlock, legibility

Load: TypeAlias = Callable[[Folder, str, Place | None, Problems], Any]
"""Reads a YAML or JSON file of a folder."""

_ACCENT = Color.hex("#1C5FC0")
_EDGE = Stroke(MUTED.tint(0.45), 0.3)


@dataclass(slots=True, eq=False)
class DrawnBy:
    """The element of a layout that drew some items, and its box."""

    kind: str
    label: str
    place: Place
    box: Box
    items: Sequence[Item]

    def __str__(self) -> str:
        return self.label

    def seen_from(self, other: "DrawnBy") -> str:
        """Its label and place, for a message about another element."""
        here = self.place.file == other.place.file and self.place.line
        return f"{self.label} on line {self.place.line}" if here else f"{self.label} at {self.place}"


class LayoutContext:
    def __init__(self, edition: Edition, load: Load, ink: str = "full") -> None:
        self.edition, self.load, self.ink = edition, load, ink
        self.problems = edition.problems
        self.accent = parse_color(edition.game.color) or _ACCENT
        self.assets = Assets(edition)
        self.typesetter = self.assets.typesetter()
        self.findings = Findings(edition.translator, edition.problems)
        self.sources: dict[int, DrawnBy] = {}
        """By the identity of the first item that an element has drawn. A DrawnBy keeps its items alive."""
        self.lightened: dict[Scene, Scene] = {}
        """What low ink has made of each Scene."""
        self.held: dict[Place, bool] = {}
        """Whether each `if` that was tested has ever been true."""
        self._tinted: dict[tuple[Scene, tuple[Color, ...]], Scene] = {}
        self._untagged: dict[Scene, Scene] = {}

    def image(self, name: str, place: Place, width: float, height: float) -> Scene:
        """An image file as large as this room allows, and no larger than it prints well. Raises Refusal."""
        art = self.assets.scene(name, place, INK)
        scale = min(width / art.width, height / art.height, 1 / max(1.0, largest_pixel(art) * MIN_DPI / 72))
        size = Box(0, 0, art.width * scale, art.height * scale)
        return Scene(size.width, size.height, (Nest(art, geometry.onto(art.width, art.height, size)),))

    def text(
        self,
        rich: Rich,
        style: Style,
        width: float,
        height: float | None = None,
        *,
        place: Place | None,
        subject: str,
        what: str,
    ) -> TextBlock:
        """Set a text, or fit it to a height, and report what is wrong with it."""
        setter = self.typesetter
        block = setter.set(rich, style, width) if height is None else setter.fit(rich, style, width, height)
        self.problems.extend(self.text_faults(block, width, height, place, subject, what))
        return block

    def text_faults(
        self, block: TextBlock, width: float, height: float | None, place: Place | None, subject: str, what: str
    ) -> Iterator[Problem]:
        if block.overflow or block.missing or block.unknown_icons:
            if self.edition.language != self.edition.game.language:
                what += f" in the {self.edition.language} edition"
            faults = legibility.faults_of(block, self.typesetter, width, height, place, subject, what)
            entry = self.edition.translator.entry_at(place)
            for fault in faults:
                if not entry:
                    yield fault
                elif fault.code != legibility.UNKNOWN_ICON.name:
                    yield replace(fault, place=entry.place)
                # The translation checks report an icon that only the translation has.
                elif any(f":{name}:" in entry.source and f'"{name}"' in fault.message for name in block.unknown_icons):
                    yield fault

    def tinted(self, art: Scene, colors: tuple[Color, ...]) -> Scene:
        if (art, colors) not in self._tinted:
            self._tinted[art, colors] = tinted(art, colors)
        return self._tinted[art, colors]

    def miniature(self, scene: Scene, box: Box, cut: Outline | None = None, radius: float = 0.0) -> list[Item]:
        """A picture of a face as it is once cut out. It has no tag, so the proof does not count it as a card."""
        if not (box.width > 0 and box.height > 0):
            return []
        if scene not in self._untagged:
            self._untagged[scene] = replace(scene, tag="")
        matrix = geometry.onto(scene.width, scene.height, geometry.fitted(scene.width, scene.height, box))
        clip = cut or rectangle(Box(0, 0, scene.width, scene.height), radius / matrix.a)
        edge = mapped(clip, matrix)
        return [Shape(edge, WHITE), Nest(self._untagged[scene], matrix, clip), Shape(edge, None, _EDGE)]
