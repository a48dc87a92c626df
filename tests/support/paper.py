"""Paper as a printer and a pair of hands treat it, worked out with no help from `impose`."""

from typing import NamedTuple

from cardproof.scene import IDENTITY, MM, Box, Matrix, Nest, Piece, Scene


class Placed(NamedTuple):
    scene: Scene
    matrix: Matrix
    clip: tuple

    @property
    def corners(self):
        """On the page: the face's own top left, top right, bottom right and bottom left."""
        width, height = self.scene.width, self.scene.height
        return [self.matrix.apply(*corner) for corner in ((0, 0), (width, 0), (width, height), (0, height))]

    @property
    def trim(self):
        return bounds(self.corners)

    @property
    def inked(self):
        return bounds([self.matrix.apply(*point) for point in points(self.clip)])


def placed(scene, matrix=IDENTITY):
    """The tagged Scenes on a page."""
    found = []
    for item in scene.items:
        if isinstance(item, Nest):
            inner = item.matrix.then(matrix)
            found += [Placed(item.scene, inner, item.clip)] if item.scene.tag else placed(item.scene, inner)
    return found


def points(outline):
    return [point for _, numbers in outline for point in zip(numbers[::2], numbers[1::2], strict=True)]


def bounds(corners):
    xs, ys = zip(*corners, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def overlap(one, other):
    """Whether two boxes share more than an edge."""
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis]) > 1e-4
        for axis in (0, 1)
    )


def inside(inner, outer):
    return all(
        outer[axis] - 1e-4 <= inner[axis] and inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2] + 1e-4
        for axis in (0, 1)
    )


def on_paper(page, point, flip=None):
    """Where a point of a page lands on the upright sheet, seen from the front. With a `flip`, the page is the back."""
    x, y = point
    if page.width > page.height:
        x, y = page.height - y, x
    if flip == "long-edge":
        x = min(page.width, page.height) - x
    elif flip == "short-edge":
        y = max(page.width, page.height) - y
    return x, y


def turned_over(corners):
    """A card is turned like the page of a book, so each corner of an upright back lies behind the one opposite."""
    top_left, top_right, bottom_right, bottom_left = corners
    return [top_right, top_left, bottom_left, bottom_right]


def meet(these, those):
    return all(
        abs(a - b) < 1e-4 for this, that in zip(these, those, strict=True) for a, b in zip(this, that, strict=True)
    )


def deck(count, width=63.5, height=88.9, *, backs=True, name="main", cut=None):
    """Empty pieces, each with a back of its own. The size is in millimetres."""

    def face(tag):
        return Scene(width * MM, height * MM, tag=tag)

    ids = [f"{name} {number}" for number in range(count)]
    return [Piece(name, id, id, 1, face(id), face(f"back of {id}") if backs else None, cut) for id in ids]
