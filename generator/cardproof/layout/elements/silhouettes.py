"""What lies behind a text: its shadow, and the outlines of its icons.

They are shapes, not letters, so that a search or a screen reader finds the words once.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardproof import geometry
from cardproof.layout.inspection.layers import scale_of
from cardproof.layout.inspection.letters import placed_glyphs
from cardproof.scene import IDENTITY, Color, Item, Matrix, Nest, Outline, Picture, Run, Scene, Shape, Stroke, mapped


def shadows(items: Sequence[Item], color: Color, offset: Matrix) -> Iterable[Item]:
    """Where the parts of a clear shadow overlap, as a letter and its outline do, they fade as one."""
    if color.alpha < 1 and any(not isinstance(item, Run) or item.stroke for item in items):
        solid = tuple(_shadows(items, color._replace(alpha=1.0), offset))
        return [Nest(Scene(0, 0, solid), opacity=color.alpha)]
    return _shadows(items, color, offset)


def _shadows(items: Sequence[Item], color: Color, offset: Matrix) -> Iterator[Item]:
    runs = [item for item in items if isinstance(item, Run)]
    for run in [run for run in runs if not run.fill] or runs:
        if outline := _letters(run, offset):
            yield Shape(outline, color, run.stroke and run.stroke._replace(color=color))
    for icon in (item for item in items if isinstance(item, Nest)):
        yield _silhouette(icon._replace(matrix=icon.matrix.then(offset)), color, 0.0)


def icon_outlines(items: Sequence[Item], outline: Stroke) -> Iterator[Item]:
    """For icons that are drawings. Those of the icon font are outlined as letters are."""
    return (_silhouette(item, outline.color, outline.width) for item in items if isinstance(item, Nest))


def _silhouette(art: Nest, color: Color, width: float) -> Nest:
    """In one colour, and larger by `width` all round. Pixels have none."""
    return art._replace(scene=_filled(art.scene, color, width / (scale_of(art.matrix) or 1.0)))


@lru_cache(maxsize=1024)
def _filled(scene: Scene, color: Color, width: float) -> Scene:
    items: list[Item] = []
    for item in scene.items:
        if isinstance(item, Nest):
            items.append(_silhouette(item._replace(clip=None) if _is_frame(item, scene) else item, color, width))
        elif not isinstance(item, Picture):
            shape = item if isinstance(item, Shape) else Shape(_letters(item, IDENTITY), item.fill, item.stroke)
            line = 2 * width + (shape.stroke.width if shape.stroke else 0.0)
            stroke = Stroke(color, line, cap="round", join="round") if line else None
            items.append(shape._replace(fill=shape.fill and color, stroke=stroke))
    return Scene(scene.width, scene.height, tuple(items))


def _is_frame(nest: Nest, scene: Scene) -> bool:
    """Whether it only clips a drawing to its own box. An outline must reach past that."""
    box = geometry.bounds(mapped(nest.clip, nest.matrix)) if nest.clip else None
    return box is not None and math.dist(box, (0, 0, scene.width, scene.height)) < 1e-6


def _letters(run: Run, offset: Matrix) -> Outline:
    return tuple(step for glyph, matrix in placed_glyphs(run) for step in mapped(glyph, matrix.then(offset)))
