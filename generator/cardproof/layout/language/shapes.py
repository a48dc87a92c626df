"""The `shape` element."""

from collections.abc import Sequence

from cardproof.layout import geometry
from cardproof.layout.language import paint, trim
from cardproof.layout.language.node import Kind
from cardproof.layout.language.pen import Job
from cardproof.layout.language.values import Scope, Settings
from cardproof.model.located import Map
from cardproof.model.schema import MISSING_KEY
from cardproof.problems import Refusal
from cardproof.scene import INK, Item, Outline, Point, Shape, ellipse


class Figure(Kind):
    paints_itself = True

    def __init__(self, written: Map) -> None:
        self.written = written
        # A shape that was given no paint would be a silent blank.
        self.default_stroke = None if "fill" in written or "stroke" in written else INK

    def is_empty(self, settings: Settings, scope: Scope) -> bool:
        return "shape" not in settings

    def need(self, job: Job, axis: int, squeeze: float) -> float | None:
        if job.settings["shape"] == "line" and "points" not in job.settings:
            return 0.0
        return job.box[3 - axis] if job.settings["shape"] == "circle" else None

    def draw(self, job: Job) -> Sequence[Item]:
        fill = None if job.settings["shape"] == "line" else paint.fill_of(job.settings, job.box)
        stroke = paint.stroke_of(job.settings, self.default_stroke)
        return trim.bled(Shape(self._outline(job), fill, stroke), job.view) if fill or stroke else ()

    def _outline(self, job: Job) -> Outline:
        settings, box = job.settings, job.box
        radii = paint.radii_of(settings, box)
        match settings["shape"]:
            case "rect" if "chamfer" in settings:
                cut = settings["chamfer"].of(min(box.width, box.height))
                return geometry.rounded(geometry.chamfered(box, cut), radii, close=True)
            case "rect":
                return paint.panel(job)
            case "circle":
                return paint.circle(box)
            case "ellipse":
                return ellipse(box)
            case "hexagon":
                return geometry.rounded(geometry.hexagon(box), radii, close=True)
            case "path" if "path" in settings:
                return paint.path(settings["path"], job, self.written.at("path"))
            case "line" | "polygon" as shape if "points" in settings or shape == "line":
                return geometry.rounded(_points(job), radii, close=shape == "polygon")
            case shape:
                needed = "path" if shape == "path" else "points"
                raise Refusal(MISSING_KEY(f'a {shape} needs "{needed}"', self.written.at("shape")))


def _points(job: Job) -> list[Point]:
    x, y, width, height = job.box
    if "points" not in job.settings:
        across, down = (
            [(x, y + height / 2), (x + width, y + height / 2)],
            [(x + width / 2, y), (x + width / 2, y + height)],
        )
        return across if width >= height else down
    job.pen.spend(len(job.settings["points"]) // 10)
    width, height = job.settings.get("view", (width, height))
    matrix = paint.local(job)
    return [matrix.apply(along.of(width), down.of(height)) for along, down in job.settings["points"]]
