"""What happens at the trim: colour runs past it, and text keeps away from it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardproof import geometry
from cardproof.layout.elements.state import View
from cardproof.problems import Code, Severity
from cardproof.scene import (
    IDENTITY,
    MM,
    Box,
    Item,
    Matrix,
    Nest,
    Outline,
    Run,
    Scene,
    Shape,
    ellipse,
    mapped,
    rectangle,
)

BLEED = 3.175 * MM
_TOUCH = 0.15 * MM
# A reflection overlaps its original by this much, or viewers show a hairline between them.
_SEAM = 0.1

UNSAFE = Code(
    "safe-zone",
    Severity.WARNING,
    """Text is so near the trim that a slightly crooked cut would take part of it.

    The letters themselves are measured, not their box. The margin is 2 mm, and less on small pieces. `safe: 3` at
    the top of a layout sets another, and `safe: 0` reports only text that crosses the trim.""",
)


def overhang(box: Box, view: View) -> tuple[float, float, float, float]:
    """How far a box reaches past the left, top, right and bottom of the trim."""
    return -box.x, -box.y, box.x + box.width - view.trim.width, box.y + box.height - view.trim.height


def covers(box: Box, view: View) -> bool:
    return min(overhang(box, view)) > -_TOUCH


def _short_sides(box: Box, view: View) -> list[bool]:
    """The sides at which a box reaches the trim but not the end of the bleed."""
    upright = view.bleeds and view.matrix == IDENTITY
    return [upright and -_TOUCH < past < BLEED - _TOUCH for past in overhang(box, view)]


def extended(box: Box, view: View) -> Box:
    """The box, run out to the bleed wherever it touches the trim."""
    short = _short_sides(box, view)
    left, top, right, bottom = ((BLEED - past) * side for past, side in zip(overhang(box, view), short, strict=True))
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def _reflections(box: Box, view: View) -> Iterator[Matrix]:
    left, top, right, bottom = _short_sides(box, view)
    across = [(1.0, 0.0)] + [(-1.0, 2 * box.x + _SEAM)] * left + [(-1.0, 2 * (box.x + box.width) - _SEAM)] * right
    down = [(1.0, 0.0)] + [(-1.0, 2 * box.y + _SEAM)] * top + [(-1.0, 2 * (box.y + box.height) - _SEAM)] * bottom
    return (Matrix(a, 0.0, 0.0, d, e, f) for a, e in across for d, f in down if min(a, d) < 0)


def reflected(items: Sequence[Item], box: Box, view: View) -> list[Item]:
    """Items that fill a box, with their mirror images in the bleed. Nothing inside the trim moves."""
    if not (matrices := list(_reflections(box, view))):
        return list(items)
    scene = _without_text(Scene(view.trim.width, view.trim.height, tuple(items)))
    return [*(Nest(scene, matrix) for matrix in matrices), *items]


@lru_cache(maxsize=64)
def _without_text(scene: Scene) -> Scene:
    """Mirrored words would be found by a search. A Scene that has none stays shared."""
    kept = (item for item in scene.items if not isinstance(item, Run))
    items = tuple(item._replace(scene=_without_text(item.scene)) if isinstance(item, Nest) else item for item in kept)
    return scene if items == scene.items else Scene(scene.width, scene.height, items)


def bled(shape: Shape, view: View) -> list[Item]:
    if not view.bleeds or view.matrix != IDENTITY:
        return [shape]
    box = geometry.bounds(shape.outline)
    reach = box.grown(shape.stroke.width / 2 if shape.stroke else 0)
    if not any(_short_sides(reach, view)):
        return [shape]
    if shape.outline == rectangle(box) and not shape.stroke:
        return [shape._replace(outline=rectangle(extended(box, view)))]
    if covers(reach, view) and _is_silhouette(shape.outline, box, view):
        if not shape.stroke:
            return [shape._replace(outline=rectangle(view.trim.grown(BLEED)))]
        beyond = rectangle(view.trim.grown(BLEED)) + shape.outline
        return [Shape(beyond, shape.stroke.color, even_odd=True), shape]
    # A round piece meets its bounding box at four points only, where a reflection would add nothing.
    return reflected([shape], reach, view) if view.shape == "rect" else [shape]


def _is_silhouette(outline: Outline, box: Box, view: View) -> bool:
    own = ellipse(box) if view.shape == "round" else geometry.silhouette(view.shape, box)
    return len(own) == len(outline) and all(
        abs(a - b) < _TOUCH
        for (_, ours), (_, its) in zip(own, outline, strict=True)
        for a, b in zip(ours, its, strict=False)
    )


def bled_clip(clip: Outline, view: View) -> Outline:
    """A clip that lets through what its content puts into the bleed."""
    box = geometry.bounds(clip)
    if not any(_short_sides(box, view)):
        return clip
    if clip == rectangle(box) or (covers(box, view) and _is_silhouette(clip, box, view)):
        return rectangle(extended(box, view))
    return sum((mapped(clip, matrix) for matrix in _reflections(box, view)), clip)


def default_margin(trim: Box) -> float:
    return min(2 * MM, 0.05 * min(trim.width, trim.height))


def is_clear(box: Box, view: View, margin: float) -> bool:
    """Whether a box keeps this far inside the trim."""
    room = view.trim.grown(0.05 - margin)
    if view.shape == "rect" and view.matrix is IDENTITY:
        return max(overhang(box, view)) <= -room.x
    half_x, half_y = max(room.width / 2, 0.01), max(room.height / 2, 0.01)
    for corner in geometry.corners(box):
        x, y = view.matrix.apply(*corner)
        across, down = abs(x - view.trim.width / 2) / half_x, abs(y - view.trim.height / 2) / half_y
        flat, pointed = (down, across) if half_x > half_y else (across, down)
        reach = {"rect": max(across, down), "round": across**2 + down**2, "hex": max(flat, pointed + flat / 2)}
        if reach[view.shape] > 1:
            return False
    return True


def ink_box(run: Run) -> Box:
    """From the baseline to the height of capitals: a cut through a descender loses no letter."""
    return Box(run.x, run.y - 0.7 * run.size, run.width, 0.7 * run.size)
