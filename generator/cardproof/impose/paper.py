"""Sheets of paper, and where the two sides of one meet."""

from collections.abc import Iterable
from typing import NamedTuple

from cardproof.model.printing import Flip
from cardproof.scene import MM, Matrix, Nest, Page, Scene

SLACK = 1e-6
"""Keeps rounding from costing a row that fits exactly."""


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None


def orientations(paper: tuple[float, float]) -> tuple[tuple[float, float], tuple[float, float]]:
    """Portrait, then landscape."""
    return paper, (paper[1], paper[0])


def turns_sideways(width: float, height: float, flip: Flip) -> bool:
    """Whether a page of this size turns like a book's, not like a wall calendar's."""
    return (height >= width) == (flip == "long-edge")


def shifted(scene: Scene, offset: tuple[float, float]) -> Scene:
    """A back page, moved by the printer's correction in millimetres."""
    if not any(offset):
        return scene
    return Scene(scene.width, scene.height, (Nest(scene, Matrix.at(offset[0] * MM, offset[1] * MM)),))


def scaled(page: Page, by: float) -> Page:
    scene = Scene(page.scene.width * by, page.scene.height * by, (Nest(page.scene, Matrix.at(0, 0, by)),))
    return page._replace(scene=scene, bookmarks=tuple(mark._replace(y=mark.y * by) for mark in page.bookmarks))


def paired(pages: list[Page]) -> list[Sheet]:
    """Pages that follow each other, on both sides of the paper."""
    return [Sheet(*pages[index : index + 2]) for index in range(0, len(pages), 2)]


def both_sides(sheets: Iterable[Sheet]) -> list[Page]:
    """The pages of a two-sided job: a blank one backs each sheet that has no back."""
    return [
        page for front, back in sheets for page in (front, back or Page(Scene(front.scene.width, front.scene.height)))
    ]
