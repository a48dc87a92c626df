"""Replace each transparent mark of a face with opaque ones that look the same.

There are three ways, tried in this order:

1. Over one flat colour, the mark takes the blended colour.
2. A flat fill or a run of text over vectors becomes a clip, in which those vectors are drawn again, blended.
3. Anything else becomes a patch: a picture of the mark and what lies below, inside the mark's own outline.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from cardproof import geometry
from cardproof.export.pixels import ImageSource
from cardproof.export.press.inks import Press
from cardproof.export.press.layers import Area, Layer, colors_of, inside, is_empty, layers, overlap
from cardproof.export.press.patches import patch
from cardproof.scene import (
    IDENTITY,
    WHITE,
    Box,
    Color,
    Gradient,
    Item,
    Matrix,
    Nest,
    Picture,
    Raster,
    Run,
    Scene,
    Shape,
    mapped,
    rectangle,
)

_MAX_MARKS = 60
"""More marks than this become one patch, since each vector that is drawn again may be drawn again in turn."""


class Flattener:
    """It remembers Scenes, pictures and patches, which the faces of a deck share."""

    def __init__(self, press: Press) -> None:
        self.press = press
        self.patches: dict[Hashable, Picture] = {}
        self._has_alpha: Callable[[Raster], bool] = cache(lambda raster: ImageSource(raster).has_alpha())
        self._counts: Callable[[Scene], int] = cache(lambda scene: sum(map(self.transparent_marks, scene.items)))
        self._texts: Callable[[Scene], bool] = cache(lambda scene: any(map(self.has_text, scene.items)))

    def __call__(self, face: Scene, bleed: float) -> Scene:
        if not self._counts(face):
            return face
        flat = _FlatFace(self, Box(0, 0, face.width, face.height).grown(bleed))
        flat.add(face.items, IDENTITY, ())
        return replace(face, items=tuple(flat.items))

    def transparent_marks(self, item: Item) -> int:
        if isinstance(item, Nest):
            return self._counts(item.scene) + (item.opacity < 1)
        if isinstance(item, Picture):
            return self._has_alpha(item.raster)
        return any(color.alpha < 1 for color in colors_of(item))

    def has_text(self, item: Item) -> bool:
        return isinstance(item, Run) or (isinstance(item, Nest) and self._texts(item.scene))


class _FlatFace:
    def __init__(self, shared: Flattener, area: Box) -> None:
        self._shared, self._press, self._area = shared, shared.press, area
        self.items: list[Item] = []
        self._given: list[Layer] = []
        """All that has been added, as it was given. Patches are rendered from these."""
        self._opaque: list[Layer] = []
        """The same, flattened."""

    def add(self, items: Sequence[Item], matrix: Matrix, clips: tuple[Area, ...]) -> None:
        for has_text, group in groupby(items, self._shared.has_text):
            stretch = list(group)
            counts = [self._shared.transparent_marks(item) for item in stretch]
            if not has_text and sum(counts) > _MAX_MARKS:
                first, *_ = marked = [index for index, count in enumerate(counts) if count]
                drawing = Nest(Scene(0, 0, tuple(stretch[first : marked[-1] + 1])))
                self.add(stretch[:first], matrix, clips)
                self._add_transparent(Layer(drawing, matrix, clips))
                self.add(stretch[marked[-1] + 1 :], matrix, clips)
                continue
            for item, count in zip(stretch, counts, strict=True):
                if not count:
                    self._add_opaque(Layer(item, matrix, clips))
                elif isinstance(item, Nest) and item.opacity == 1:
                    self.add(item.scene.items, *inside(item, matrix, clips))
                else:
                    for layer in layers([item], matrix, clips):
                        transparent = self._shared.transparent_marks(layer.item)
                        (self._add_transparent if transparent else self._add_opaque)(layer)

    def _add_opaque(self, whole: Layer) -> None:
        found = list(layers([whole.item], whole.matrix, whole.clips))
        self.items.append(whole.placed())
        self._given += found
        self._opaque += found

    def _add_transparent(self, layer: Layer) -> None:
        marks, item = [layer], layer.item
        if isinstance(item, Nest):
            members = list(layers([item._replace(opacity=1.0)], layer.matrix, layer.clips))
            solid = [not self._shared.transparent_marks(member.item) for member in members]
            # A group hides its own lower marks, so each of its opaque marks blends with only what is below the group.
            if len(members) == 1 or (
                all(solid) and len(members) <= _MAX_MARKS and all(map(self._is_crisp, members[1:]))
            ):
                marks = [_faded(member, item.opacity) for member in members]
            elif any(self._shared.has_text(member.item) for member in members):
                marks = _text_apart(members, solid, item.opacity)
        flat = [each for mark in marks for each in self._flattened(mark)]
        self.items += (each.placed() for each in flat)
        self._opaque += flat
        self._given.append(layer)

    def _is_crisp(self, mark: Layer) -> bool:
        """Whether it keeps its own edge. The soft edge of a patch would show the ground, on top of its group."""
        return bool(mark.silhouette() or _one_color(self._ground(overlap(mark.box, self._area))))

    def _ground(self, box: Box) -> list[Layer]:
        return _below(self._opaque, box, lambda layer: True)

    def _flattened(self, mark: Layer) -> list[Layer]:
        box, colors = overlap(mark.box, self._area), colors_of(mark.item)
        if is_empty(box) or (colors and not any(color.alpha for color in colors)):
            return []
        below = self._ground(box)
        if colors and (ground := _one_color(below)):
            return [self._recolored(mark, lambda color: self._press.mix(ground, color, color.alpha), mark.clips)]
        silhouette = mark.silhouette()
        vectors = len(below) <= _MAX_MARKS and not any(isinstance(layer.item, Picture) for layer in below)
        if silhouette and vectors and len(colors) == 1:
            over, clips = colors[0], (*mark.clips, silhouette)
            return [
                self._recolored(layer, lambda color: self._press.mix(color, over, over.alpha), (*clips, *layer.clips))
                for layer in below
            ]
        return [self._patch(mark, silhouette, box)]

    def _patch(self, mark: Layer, silhouette: Area | None, box: Box) -> Layer:
        clips, item = mark.clips, mark.item
        if silhouette:
            # The clip gives the edge, so the paint may cover the whole patch.
            assert isinstance(item, Shape | Run)
            clips, back = (*clips, silhouette), geometry.inverse(mark.matrix) or IDENTITY
            item = Shape(mapped(rectangle(box.grown(1)), back), item.fill)
        below = _below(self._given, box, lambda layer: not self._shared.transparent_marks(layer.item))
        key = (item, mark.matrix, box, *((each.item, each.matrix, *(c.outline for c in each.clips)) for each in below))
        if key not in self._shared.patches:
            self._shared.patches[key] = patch(self._press, Layer(item, mark.matrix, ()), below, box)
        return Layer(self._shared.patches[key], IDENTITY, clips)

    def _recolored(self, layer: Layer, change: Callable[[Color], Color], clips: tuple[Area, ...]) -> Layer:
        item = layer.item
        if isinstance(item, Shape) and isinstance(item.fill, Gradient) and any(c.alpha < 1 for c in colors_of(item)):
            stops = self._press.stops(sorted(item.fill.stops, key=lambda stop: stop[0]))
            item = item._replace(fill=item.fill._replace(stops=tuple(stops)))
        assert isinstance(item, Shape | Run)
        return Layer(_with_colors(item, change), layer.matrix, clips)


def _below(drawn: Sequence[Layer], box: Box, is_opaque: Callable[[Layer], bool]) -> list[Layer]:
    """The layers that show in a box, from the bottom. The first covers all of it, and may be the paper."""
    found = []
    for layer in reversed(drawn):
        if (holds := layer.holds(box)) is not False:
            found.append(layer)
        if holds and is_opaque(layer):
            return found[::-1]
    return [Layer(Shape(rectangle(box.grown(1)), WHITE), IDENTITY, ()), *reversed(found)]


def _one_color(below: Sequence[Layer]) -> Color | None:
    fill = below[0].item.fill if len(below) == 1 and isinstance(below[0].item, Shape) else None
    return fill if isinstance(fill, Color) else None


def _text_apart(members: list[Layer], solid: list[bool], opacity: float) -> list[Layer]:
    """A group as one mark, and then the opaque text that lies on top of it, which so stays in vectors."""
    rest, texts = [], []
    for index, member in enumerate(members):
        is_text = solid[index] and isinstance(member.item, Run)
        if is_text and all(above.holds(member.box) is False for above in members[index + 1 :]):
            texts.append(_faded(member, opacity))
        else:
            rest.append(member.placed())
    return [Layer(Nest(Scene(0, 0, tuple(rest)), opacity=opacity), IDENTITY, ()), *texts]


def _faded(layer: Layer, opacity: float) -> Layer:
    item = layer.item
    if isinstance(item, Shape | Run):
        item = _with_colors(item, lambda color: color._replace(alpha=color.alpha * opacity))
    else:
        item = Nest(Scene(0, 0, (item,)), opacity=opacity)
    return Layer(item, layer.matrix, layer.clips)


def _with_colors(item: Shape | Run, change: Callable[[Color], Color]) -> Shape | Run:
    if item.stroke:
        item = item._replace(stroke=item.stroke._replace(color=change(item.stroke.color)))
    if isinstance(item, Shape) and isinstance(item.fill, Gradient):
        stops = tuple((at, change(color)) for at, color in item.fill.stops)
        return item._replace(fill=item.fill._replace(stops=stops))
    return item._replace(fill=change(item.fill)) if isinstance(item.fill, Color) else item
