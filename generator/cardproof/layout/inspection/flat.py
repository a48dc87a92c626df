"""A face's Scene, taken apart into the elements that drew it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from cardproof.layout.context import DrawnBy
from cardproof.layout.inspection.areas import Area, Bounds, area_of
from cardproof.layout.inspection.layers import Layer, clipped, faded, layers_of
from cardproof.layout.inspection.letters import Letter, letters_of, run_bounds
from cardproof.scene import IDENTITY, Color, Item, Matrix, Nest, Run, Shape


class Line:
    """One run of a text, on the face."""

    def __init__(self, run: Run, matrix: Matrix, color: Color) -> None:
        self.run, self.matrix, self.color = run, matrix, color

    @cached_property
    def bounds(self) -> Bounds:
        return run_bounds(self.run, self.matrix)

    @cached_property
    def letters(self) -> list[Letter]:
        return list(letters_of(self.run, self.matrix))


class Drawing:
    """What one element drew at one place."""

    def __init__(self, source: DrawnBy, order: int, matrix: Matrix, clips: tuple[Area, ...], opacity: float) -> None:
        self.source, self.order, self.matrix, self.clips, self.opacity = source, order, matrix, clips, opacity
        self.lines: list[Line] = []
        self.edges: list[Color] = []
        """The colours of its outline and shadow."""

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.of(self.source.box, self.matrix)


def by_source(items: Sequence[Item], sources: Mapping[int, DrawnBy]) -> Iterator[tuple[DrawnBy | None, Sequence[Item]]]:
    """The items of each element together, and each other item alone."""
    at = 0
    while at < len(items):
        source = sources.get(id(items[at]))
        own = source.items if source else items[at : at + 1]
        yield source, own
        at += len(own)


class FlatFace:
    def __init__(self, items: Sequence[Item], sources: Mapping[int, DrawnBy]) -> None:
        self._sources = sources
        self.drawings: list[Drawing] = []
        self._painted: list[tuple[Item, Matrix, tuple[Area, ...], float, int]] = []
        self._add(items, IDENTITY, (), 1.0)

    @property
    def codes(self) -> list[Drawing]:
        return [drawing for drawing in self.drawings if drawing.source.kind == "qr"]

    def _add(self, items: Sequence[Item], matrix: Matrix, clips: tuple[Area, ...], opacity: float) -> None:
        for source, own in by_source(items, self._sources):
            if source:
                self.drawings.append(Drawing(source, len(self.drawings), matrix, clips, opacity))
            for item in own:
                if not source and isinstance(item, Nest):
                    self._add(item.scene.items, *_inside(item, matrix, clips, opacity))
                elif source and source.kind == "text":
                    self._add_text(self.drawings[-1], item)
                else:
                    self._painted.append((item, matrix, clips, opacity, len(self.drawings) - 1))

    @staticmethod
    def _add_text(drawing: Drawing, item: Item) -> None:
        if isinstance(item, Run) and item.fill:
            drawing.lines.append(Line(item, drawing.matrix, faded(item.fill, drawing.opacity)))
        elif isinstance(item, Run) and item.stroke and item.stroke.color not in drawing.edges:
            drawing.edges.append(item.stroke.color)
        elif isinstance(item, Shape) and isinstance(item.fill, Color) and item.fill not in drawing.edges:
            drawing.edges.append(item.fill)
        elif isinstance(item, Nest) and item.opacity < 1:
            shadow = {part.fill for part in item.scene.items if isinstance(part, Shape)}
            drawing.edges += (faded(color, item.opacity) for color in shadow if isinstance(color, Color))

    def layers(self, wanted: Sequence[Bounds]) -> list[Layer]:
        """All that is not text. Art that lies outside every wanted rectangle is left out."""
        layers: list[Layer] = []

        def add(item: Item, matrix: Matrix, clips: tuple[Area, ...], opacity: float, order: int) -> None:
            if isinstance(item, Nest):
                matrix, clips, opacity = _inside(item, matrix, clips, opacity)
                if not clips or any(map(clipped(clips[0].bounds, clips).meets, wanted)):
                    for inner in item.scene.items:
                        add(inner, matrix, clips, opacity, order)
            elif not isinstance(item, Run):
                layers.extend(layers_of(item, matrix, clips, opacity, order))
            elif item.fill and id(item) in self._sources and self._sources[id(item)].kind == "icon":
                for letter in letters_of(item, matrix):
                    areas = (area_of(letter.outline, letter.matrix), *clips)
                    layers.append(Layer(areas, clipped(letter.bounds, clips), item.fill, opacity, order))

        for painted in self._painted:
            add(*painted)
        return layers


def _inside(
    nest: Nest, matrix: Matrix, clips: tuple[Area, ...], opacity: float
) -> tuple[Matrix, tuple[Area, ...], float]:
    matrix = matrix if nest.matrix is IDENTITY else nest.matrix.then(matrix)
    return matrix, (*clips, area_of(nest.clip, matrix)) if nest.clip else clips, opacity * nest.opacity
