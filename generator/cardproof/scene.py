"""What is drawn: positioned shapes, pictures, glyph runs and nested Scenes. Exporters know nothing else.

Lengths are points. The origin is the top left of the trim, and y grows downwards.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

MM = 72 / 25.4
"""Points in a millimetre."""


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def hex(cls, code: str) -> "Color":
        """From `#RRGGBB` or `#RRGGBBAA`."""
        return cls(*(byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))))

    def tint(self, share: float) -> "Color":
        """This colour at `share` of its strength on white paper."""
        return Color(1 - (1 - self.red) * share, 1 - (1 - self.green) * share, 1 - (1 - self.blue) * share, self.alpha)


_OVERPRINTS = ("FFFFFF", "FFF200", "EC008C", "ED1C24", "00AEEF", "00A651", "2E3192", "363639", "231F20")
"""How solid inks look on coated paper: none, Y, M, MY, C, CY, CM, CMY, and K."""


class CmykColor(Color):
    """A colour that a press prints with exactly these inks. Its sRGB is an estimate, for every other output."""

    inks: tuple[float, ...]
    """Cyan, magenta, yellow and black, each from 0 to 1."""

    @classmethod
    def of(cls, cyan: float, magenta: float, yellow: float, black: float, alpha: float = 1.0) -> "CmykColor":
        *solids, solid_black = map(Color.hex, _OVERPRINTS)
        areas = [c * m * y for c in (1 - cyan, cyan) for m in (1 - magenta, magenta) for y in (1 - yellow, yellow)]
        red, green, blue = (
            min(1.0, sum(area * solid[channel] for area, solid in zip(areas, solids, strict=True)))
            * (1 - black * (1 - solid_black[channel]))
            for channel in range(3)
        )
        color = cls(red, green, blue, alpha)
        color.inks = (cyan, magenta, yellow, black)
        return color

    @property
    def spelling(self) -> str:
        """As a layout writes it."""
        unit = "%" * (0 < max(self.inks) < 0.02)
        inks = ", ".join(f"{round(100 * ink, 2):g}{unit}" for ink in self.inks)
        return f"cmyk({inks})" if self.alpha == 1 else f"cmyk({inks}, {self.alpha:.3f})"

    def tint(self, share: float) -> "CmykColor":
        cyan, magenta, yellow, black = (ink * share for ink in self.inks)
        return self.of(cyan, magenta, yellow, black, self.alpha)

    def _replace(self, **changes: float) -> Color:  # type: ignore[override]
        """A change of opacity keeps the inks."""
        return self.of(*self.inks, **changes) if [*changes] == ["alpha"] else Color(*self)._replace(**changes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CmykColor) and (self.inks, self.alpha) == (other.inks, other.alpha)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.inks, self.alpha))


WHITE = Color(1, 1, 1)
BLACK = Color(0, 0, 0)
INK = Color.hex("#1B2440")
MUTED = Color.hex("#566079")

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Matrix(NamedTuple):
    """An affine map, in the order of PDF and SVG: x' = ax + cy + e, y' = bx + dy + f."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    @classmethod
    def at(cls, x: float, y: float, scale: float = 1.0) -> "Matrix":
        return cls(scale, 0.0, 0.0, scale, x, y)

    @classmethod
    def turn(cls, degrees: float, x: float = 0.0, y: float = 0.0) -> "Matrix":
        """A clockwise turn about a point."""
        cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, other: "Matrix") -> "Matrix":
        """This map followed by the other."""
        a, b, c, d = other[:4]
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            *other.apply(self.e, self.f),
        )


IDENTITY = Matrix()


class Gradient(NamedTuple):
    """Linear from `start` to `end`, or radial about `start` out to `end`."""

    kind: Literal["linear", "radial"]
    start: Point
    end: Point
    stops: tuple[tuple[float, Color], ...]


Paint: TypeAlias = Color | Gradient


MITER_LIMIT = 4.0
"""The default of SVG."""


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    miter_limit: float = MITER_LIMIT


Outline: TypeAlias = tuple[tuple[str, tuple[float, ...]], ...]
"""Path segments with absolute coordinates: ("M", (x, y)), ("L", (x, y)), ("C", six numbers) and ("Z", ())."""


class _HashedOutline(tuple[tuple[str, tuple[float, ...]], ...]):
    """It keeps its hash. A frame that every card shows is looked up once a card by each later stage."""

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def __hash__(self) -> int:
        return self._hash


def polyline(*points: Point, close: bool = False) -> Outline:
    steps = tuple(("L" if index else "M", point) for index, point in enumerate(points))
    return _HashedOutline((*steps, ("Z", ())) if close else steps)


def rectangle(box: Box, radius: float = 0.0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    if radius <= 0:
        return polyline((left, top), (right, top), (right, bottom), (left, bottom), close=True)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def mapped(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (step, tuple(value for x, y in zip(at[::2], at[1::2], strict=True) for value in matrix.apply(x, y)))
        for step, at in outline
    )


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    # Control points this far from the corner make a cubic curve follow a quarter ellipse.
    cx, cy = rx * 0.4477, ry * 0.4477
    steps = (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - cx, top, right, top + cy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - cy, right - cx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + cx, bottom, left, bottom - cy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + cy, left + cx, top, left + rx, top)),
        ("Z", ()),
    )
    return _HashedOutline(steps)


class Shape(NamedTuple):
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@dataclass(frozen=True, slots=True)
class Raster:
    """An image file. It is decoded only on export, so that a thousand of them take little memory."""

    digest: str
    """A hash of the file's bytes: equal images are stored once."""
    source: str | bytes
    """The file's path, or the bytes of an image that was embedded in an SVG, or tinted."""
    width: int
    height: int
    """Pixels, after EXIF rotation."""
    origin: str = field(default="", kw_only=True)
    """Where `source` is bytes, the path of the file that they come from."""

    @property
    def path(self) -> str:
        return self.source if isinstance(self.source, str) else self.origin


class Picture(NamedTuple):
    """A whole image stretched over a box. To crop it, nest it with a clip."""

    raster: Raster
    box: Box


class Face(NamedTuple):
    """One instance of a font file."""

    path: str
    member: int = 0
    """Which font of a collection."""
    variations: tuple[tuple[str, float], ...] = ()
    digest: str = ""
    """Names the file's content, wherever it lies."""


@dataclass(slots=True, eq=False)
class Glyph:
    """A shaped glyph. Lengths are ems, and `dy` is up. Like Words, glyphs are shared, and compare by identity."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str
    """The characters of its cluster, on one glyph of that cluster."""
    cluster: int = 0
    """Neighbours with the same number stand for their characters together."""


@dataclass(slots=True, eq=False)
class Word:
    """Glyphs from left to right. Words are cached and shared, so exporters may cache by identity."""

    glyphs: tuple[Glyph, ...]
    width: float
    rtl: bool = False


class Run(NamedTuple):
    """Words of one face, size, colour and direction, left to right from a point on the baseline."""

    face: Face
    size: float
    x: float
    y: float
    words: tuple[Word, ...]
    fill: Color | None = INK
    """None in a run that only outlines another, and so is not text to read or search."""
    stroke: Stroke | None = None
    stretch: float = 1.0
    slant: float = 0.0
    """How far the letters lean to the right for each unit of height."""

    @property
    def width(self) -> float:
        return sum(word.width for word in self.words) * self.size * self.stretch

    @property
    def text(self) -> str:
        """The characters, in reading order."""
        clusters = [glyph.text for word in self.words for glyph in word.glyphs]
        return "".join(reversed(clusters) if self.words and self.words[0].rtl else clusters)


class Nest(NamedTuple):
    """A Scene inside another. The clip is in the inner Scene's coordinates."""

    scene: "Scene"
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0


Item: TypeAlias = Shape | Picture | Run | Nest


@dataclass(frozen=True, slots=True, eq=False)
class StructureElement:
    """What a Scene is in a document, for screen readers and links. Several Scenes may be parts of one element."""

    role: str
    """A standard structure type of PDF, such as `P`, `H2`, `Figure` or `Link`; `Artifact`; or `Page`."""
    alt: str = ""
    """What a picture shows, or what a link says."""
    anchor: str = ""
    """The name by which links lead to the top of its first Scene."""
    target: str = ""
    """Where a click on its Scenes leads: `#anchor` or a web address."""
    number: int = 0
    """Of a `Page`, its place in the reading order. Of a list `L`, not 0 if its items are numbered."""


@dataclass(slots=True, eq=False)
class Scene:
    """Items, back to front. They may run past the size, as bleed does: whoever nests a Scene clips it.

    Scenes compare by identity, and one that is nested many times is stored once.
    """

    width: float
    height: float
    items: tuple[Item, ...] = ()
    tag: str = ""
    """Names a card's face, so that the proof can count it in the written PDF."""
    element: StructureElement | None = None


class Symbol(Scene):
    """A sign that reads only in its own colours, such as a QR code. Low ink keeps them."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Piece:
    """One design of a card or token, laid out."""

    deck: str
    id: str
    name: str
    count: int
    front: Scene
    back: Scene | None = None
    cut: Outline | None = None
    """The trim line of a piece that is not a rectangle."""


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0.0


class Page(NamedTuple):
    """One side of a sheet. The Scene's size is the paper's."""

    scene: Scene
    bookmarks: tuple[Bookmark, ...] = ()
    trim: Box | None = None
    bleed: Box | None = None
    tagged: bool = False
    """Whether its Scenes have structure elements. Only such pages are searched for them."""
