"""The `image`, `face` and `board` elements."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardproof.files import MISSING_FILE, OUTSIDE_FOLDER
from cardproof.layout import geometry
from cardproof.layout.art.rasters import BAD_IMAGE
from cardproof.layout.language import paint, trim
from cardproof.layout.language.content import Content
from cardproof.layout.language.node import own_box
from cardproof.layout.language.pen import Job, fault_mark
from cardproof.model.schema import UNKNOWN_REFERENCE
from cardproof.problems import Code, Problem, Refusal, Severity
from cardproof.scene import (
    INK,
    MM,
    MUTED,
    WHITE,
    Box,
    Item,
    Matrix,
    Nest,
    Outline,
    Picture,
    Scene,
    Shape,
    ellipse,
    rectangle,
)

MIN_DPI = 200
# Print shops ask for an eighth of an inch, or for 3 mm.
_USUAL_BLEEDS = (0.0, trim.BLEED, 3 * MM)

LOW_RESOLUTION = Code(
    "low-resolution",
    Severity.WARNING,
    """A picture has fewer than 200 pixels to the inch at the size at which it prints, and will look soft.

    300 is usual for cards: 750 x 1050 pixels for the whole of a poker card.""",
)


class Image(Content):
    key = "image"

    def draw(self, job: Job) -> Sequence[Item]:
        name, place = job.settings["image"].strip(), self.source(job)[1]
        try:
            art = job.pen.studio.gallery.scene(name, place, job.settings.get("color", INK))
        except Refusal as refusal:
            return self._stand_in(refusal.problem, job)
        if not (job.box.width and job.box.height):
            return ()
        window, whole = _place(art, job)
        items: list[Item] = [Nest(art, geometry.onto(art.width, art.height, whole), _crop(art, window, whole))]
        scale = math.hypot(*job.view.matrix[:2]) * max(whole.width / art.width, whole.height / art.height)
        if (pixel := largest_pixel(art) * scale) and (dpi := round(72 / pixel)) < MIN_DPI:
            hint = f"it needs {math.ceil(100 * (MIN_DPI * pixel / 72 - 1))}% more pixels each way, or a smaller box"
            job.pen.report(LOW_RESOLUTION(f'"{name}" prints at {dpi} dpi', place, hint=hint))
        if paint.radii_of(job.settings, window):
            items = [Nest(Scene(*job.view.trim[2:], tuple(items)), clip=paint.panel(job._replace(box=window)))]
        return trim.reflected(items, window, job.view)

    def _stand_in(self, problem: Problem, job: Job) -> list[Item]:
        """Card lists are often shared without their art, and must print all the same."""
        lacking = problem.code in (MISSING_FILE.name, OUTSIDE_FOLDER.name, BAD_IMAGE.name)
        game = job.pen.studio.edition.game
        if lacking and (game.bare or game.entry.get("missing_art") == "placeholder"):
            job.pen.studio.gallery.excuse(problem)
            return placeholder(job)
        job.pen.report(problem)
        return [*placeholder(job), fault_mark(job.box)]


@lru_cache(maxsize=64)
def largest_pixel(art: Scene) -> float:
    """In the art's own units. It is 0 for art that is all vectors."""
    pixels = [0.0]
    for item in art.items:
        if isinstance(item, Picture):
            pixels.append(item.box.width / item.raster.width)
        elif isinstance(item, Nest):
            pixels.append(largest_pixel(item.scene) * math.hypot(*item.matrix[:2]))
    return max(pixels)


def _place(art: Scene, job: Job) -> tuple[Box, Box]:
    """The box through which art is seen, and the box of all of it."""
    box, fit = job.box, job.settings.get("fit", "cover")
    bleed = job.settings.get("bleed")
    if fit != "contain" and job.view.bleeds and trim.covers(box, job.view):
        bleed = _own_bleed(art, job.view.trim) if bleed is None else bleed
        box = box if bleed is None else job.view.trim
    box = box.grown(bleed or 0.0)
    if fit == "stretch":
        return box, box
    across, down = (side.of(1.0) for side in job.settings["focus"]) if "focus" in job.settings else (0.5, 0.5)
    focus = min(1.0, max(0.0, across)), min(1.0, max(0.0, down))
    whole = geometry.fitted(art.width, art.height, box, cover=fit == "cover", focus=focus)
    return box if fit == "cover" else whole, whole


def _own_bleed(art: Scene, card: Box) -> float | None:
    """The bleed that art for a whole card was made with, told by its proportions. None for other art."""

    def mismatch(bleed: float) -> float:
        return abs(art.width / art.height * (card.height + 2 * bleed) / (card.width + 2 * bleed) - 1)

    best = min(_USUAL_BLEEDS, key=lambda bleed: round(mismatch(bleed), 4))
    return best if mismatch(best) < 0.012 else None


def _crop(art: Scene, window: Box, whole: Box) -> Outline:
    x, y = art.width / whole.width, art.height / whole.height
    return rectangle(Box((window.x - whole.x) * x, (window.y - whole.y) * y, window.width * x, window.height * y))


def placeholder(job: Job) -> list[Item]:
    """Two hills and a sun, in the element's colour."""
    color, (x, y, width, height) = job.settings.get("color", MUTED), job.box
    sun = 0.24 * min(width, height)

    def hill(left: float, peak: float, top: float, right: float, share: float) -> Shape:
        points = [(x + left * width, y + height), (x + peak * width, y + top * height), (x + right * width, y + height)]
        return Shape(geometry.rounded(points, (0, sun / 4, 0), close=True), color.tint(share))

    return [
        Shape(rectangle(job.box), color.tint(0.1)),
        Shape(ellipse(Box(x + 0.78 * width - sun / 2, y + 0.14 * height, sun, sun)), WHITE),
        hill(0.0, 0.32, 0.28, 0.7, 0.25),
        hill(0.38, 0.69, 0.52, 1.0, 0.42),
    ]


def weight(scene: Scene) -> int:
    """The steps that picturing a Scene counts as: a tenth of its items, nested ones included."""
    sizes: dict[Scene, int] = {}

    def size(inner: Scene) -> int:
        if inner not in sizes:
            sizes[inner] = sum(1 + size(item.scene) if isinstance(item, Nest) else 1 for item in inner.items)
        return sizes[inner]

    return size(scene) // 10


class RealFace(Content):
    key = "face"

    def draw(self, job: Job) -> Sequence[Item]:
        studio = job.pen.studio
        piece = studio.piece(studio.edition.card(job.settings["face"], self.place))
        face = piece.back if job.settings.get("side") == "back" else piece.front
        if face is None:
            raise Refusal(UNKNOWN_REFERENCE(f'"{piece.name}" has no back', self.place))
        job.pen.spend(weight(face))
        return studio.miniature(face, job.box, piece.cut, *paint.radii_of(job.settings, job.box)[:1])


class RealBoard(Content):
    key = "board"

    def draw(self, job: Job) -> Sequence[Item]:
        studio = job.pen.studio
        if (board := studio.board()) is None:
            raise Refusal(UNKNOWN_REFERENCE("the game has no board", self.place))
        job.pen.spend(weight(board))
        if "crop" in job.settings:
            x, y, width, height = own_box({"box": job.settings["crop"]}, Box(0, 0, board.width, board.height))
            board = Scene(max(width, 1), max(height, 1), (Nest(board, Matrix.at(-x, -y)),))
        return studio.miniature(board, job.box, None, *paint.radii_of(job.settings, job.box)[:1])
