"""Scenes as PDF content streams, and the resources that those name."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Any, cast
from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import PDFArray

from cardproof.export.devices import Device
from cardproof.export.digits import number, numbers
from cardproof.export.pdf.fonts import EmbeddedFont
from cardproof.export.pdf.syntax import array, deflated, dictionary
from cardproof.export.survey import Survey
from cardproof.scene import (
    IDENTITY,
    MITER_LIMIT,
    Color,
    Face,
    Gradient,
    Matrix,
    Nest,
    Outline,
    Picture,
    Run,
    Scene,
    Shape,
    Stroke,
    Word,
)
from cardproof.typeset.fonts import EM

_CATEGORIES = {"F": "Font", "X": "XObject", "I": "XObject", "G": "ExtGState", "S": "Shading"}
"""By the first letter of a resource's name."""
_FORM_BOUNDS = "[-32000 -32000 32000 32000]"
"""A form's bounds. Scenes may draw past their size, and whoever nests them clips them."""
_TEXT_STYLE = attrgetter("face", "size", "fill", "stroke", "stretch", "slant")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Resources:
    """The fonts, forms, images and paints of one document, each stored once."""

    def __init__(self, document: Any, survey: Survey, max_dpi: float | None, device: Device) -> None:
        self.survey, self.device = survey, device
        self._document = document
        self._pixels = survey.pixels(max_dpi)
        if self._pixels:
            from cardproof.export.images import prepare

            prepare((raster, size, device) for raster, size in self._pixels.items())
        self._fonts = {face: EmbeddedFont(face, words) for face, words in survey.words().items()}
        self._names: dict[Hashable, str] = {}
        self._objects: dict[str, Any] = {}
        self._listings: dict[frozenset[str], Any] = {}
        self._words: dict[tuple[Face, float, bool], _Strings] = {}

    def name(self, kind: str, key: Hashable, make: Callable[[], Any]) -> str:
        if (kind, key) not in self._names:
            reference = self._document.Reference(make())
            name = self._names[kind, key] = f"{kind}{len(self._objects)}"
            self._objects[name] = reference
        return self._names[kind, key]

    def listing(self, names: set[str]) -> Any:
        """The resource dictionary of a stream that uses these names."""
        key = frozenset(names)
        if key not in self._listings:
            groups: dict[str, dict[str, Any]] = {}
            for name in names:
                groups.setdefault(_CATEGORIES[name[0]], {})[name] = self._objects[name]
            entries = {category: dictionary(**group) for category, group in groups.items()}
            self._listings[key] = self._document.Reference(dictionary(**entries))
        return self._listings[key]

    def strings(self, face: Face, size: float, spans: bool) -> "_Strings":
        key = (face, size, spans)
        strings = self._words.get(key)
        if strings is None:
            font = self._fonts[face]
            name = self.name("F", face, lambda: font.embed(self._document))
            strings = self._words[key] = _Strings(name, font, size, spans)
        return strings

    def image(self, picture: Picture) -> str:
        from cardproof.export.images import encoded
        from cardproof.export.pdf.images import ImageObject

        raster = picture.raster
        fetch = partial(encoded, raster, self._pixels[raster], self.device)
        return self.name("I", raster.digest, lambda: ImageObject(fetch))

    def form(self, scene: Scene, group: bool) -> str:
        def make() -> Any:
            content = ContentStream(self)
            content.scene(scene)
            return content.form(Group="<</S/Transparency/I true>>" if group else None)

        return self.name("X", (scene, group), make)


class _Strings(dict[Word, str]):
    """The words of one font and size, each encoded once."""

    def __init__(self, name: str, font: EmbeddedFont, size: float, spans: bool) -> None:
        self.name = name
        self.select = f"/{name} {number(size)} Tf"
        self.marks: dict[Word, list[tuple[float, float, str]]] = {}
        self._font, self._size, self._spans = font, size, spans

    def __missing__(self, word: Word) -> str:
        shown = self[word] = self._font.show(word, self._size, self._spans)
        if self._font.has_marks and (marks := [(x, y, _path(shape)) for x, y, shape in self._font.marks(word)]):
            self.marks[word] = marks
        return shown


class ContentStream:
    """One stream, in the coordinates of Scenes. Every item sets the colours that it needs, and restores all else."""

    def __init__(self, resources: Resources) -> None:
        self._resources, self._device = resources, resources.device
        self.lines: list[str] = []
        self.names: set[str] = set()

    def data(self) -> bytes:
        return "\n".join([*self.lines, ""]).encode("latin-1")

    def form(self, **entries: object) -> Any:
        listing = self._resources.listing(self.names)
        return deflated(self.data(), Type="/XObject", Subtype="/Form", BBox=_FORM_BOUNDS, Resources=listing, **entries)

    def scene(self, scene: Scene) -> None:
        if scene.tag:
            self.lines.append(f"/Face<</Tag({quote(scene.tag, errors='replace')})>>BDC")
        for kind, items in groupby(scene.items, type):
            if kind is Run:
                for _, runs in groupby(items, _TEXT_STYLE):
                    self._text(cast("list[Run]", list(runs)))
                continue
            for item in items:
                if type(item) is Shape:
                    self._shape(item)
                elif type(item) is Nest:
                    self._nest(item)
                elif type(item) is Picture:
                    self._picture(item)
        if scene.tag:
            self.lines.append("EMC%Face")

    def _use(self, name: str) -> str:
        self.names.add(name)
        return f"/{name}"

    def enter(self, nest: Nest) -> None:
        """Save the state, then transform and clip. A `Q` must follow."""
        self.lines.append(_save_and_transform(nest.matrix))
        if nest.clip is not None:
            self.lines.append(f"{_path(nest.clip) or '0 0 0 0 re'} W n")

    def _nest(self, nest: Nest) -> None:
        self.enter(nest)
        if nest.opacity < 1:
            self.lines.append(self._opacity(nest.opacity, nest.opacity))
        if nest.opacity < 1 or self._resources.survey.uses[nest.scene] > 1:
            self.lines.append(f"{self._use(self._resources.form(nest.scene, nest.opacity < 1))} Do")
        else:
            self.scene(nest.scene)
        self.lines.append("Q")

    def _picture(self, picture: Picture) -> None:
        x, y, width, height = picture.box
        name = self._use(self._resources.image(picture))
        self.lines.append(f"q {numbers((width, 0, 0, -height, x, y + height))} cm\n{name} Do\nQ")

    def _text(self, runs: list[Run]) -> None:
        """Runs that differ only in their words and places, as the lines of a paragraph do."""
        face, size, _, _, _, fill, stroke, stretch, slant = runs[0]
        strings = self._resources.strings(face, size, fill is not None)
        self.names.add(strings.name)
        linear = "1 0 0" if stretch == 1 and not slant else numbers((stretch, 0, slant))
        text, encoded = strings.select, strings.__getitem__
        for run in runs:
            text += f" {linear} -1 {number(run.x)} {number(run.y)} Tm[({''.join(map(encoded, run.words))})]TJ"
        # PDFium misplaces what follows an empty string.
        text = text.replace("()", " ")
        if fill and fill.alpha == 1 and not stroke:
            self.lines.append(f"{_fill(fill, self._device)} BT{text} ET")
        else:
            line = f"q {self._paints(fill, stroke)} BT {1 + bool(fill) if stroke else 0} Tr{text} ET Q"
            self.lines.append(line if fill else f"/Span<</ActualText()>>BDC {line} EMC")
        for run in runs if strings.marks else ():
            if any(word in strings.marks for word in run.words):
                self._marks(run, strings)

    def _marks(self, run: Run, strings: _Strings) -> None:
        scale = run.size / EM
        stroke = run.stroke and run.stroke._replace(width=run.stroke.width / scale)
        matrix = numbers((scale * run.stretch, 0, scale * run.slant, -scale, run.x, run.y))
        self.lines.append(f"q {matrix} cm {self._paints(run.fill, stroke)}")
        operator, start = "f" if not stroke else "B" if run.fill else "S", 0.0
        for word in run.words:
            for x, y, path in strings.marks.get(word, ()):
                self.lines.append(f"q 1 0 0 1 {round((start + x) * EM)} {round(y * EM)} cm {path} {operator} Q")
            start += word.width
        self.lines.append("Q")

    def _shape(self, shape: Shape) -> None:
        outline, fill, stroke, even_odd = shape
        path, rule = _path(outline), "*" if even_odd else ""
        if not path:
            return
        if stroke and stroke.width <= 0:
            stroke = None
        if isinstance(fill, Gradient):
            self.lines.append(f"q {path} W{rule} n {self._gradient(fill)} Q")
            fill = None
        if fill and stroke and stroke.color.alpha < 1:
            # Painted together, a clear stroke would knock out the fill beneath it. In SVG it does not.
            self._shape(Shape(outline, fill, None, even_odd))
            fill = None
        if fill or stroke:
            operator = "S" if not fill else f"B{rule}" if stroke else f"f{rule}"
            self.lines.append(f"q {self._paints(fill, stroke)} {path} {operator} Q")

    def _paints(self, fill: Color | None, stroke: Stroke | None) -> str:
        paints = _fill(fill, self._device) if fill else ""
        if stroke:
            paints += " " * bool(fill) + _stroke(stroke, self._device)
        alphas = (fill.alpha if fill else 1.0, stroke.color.alpha if stroke else 1.0)
        return paints if alphas == (1, 1) else f"{self._opacity(*alphas)} {paints}"

    def _opacity(self, fill: float, stroke: float) -> str:
        name = self._resources.name("G", (fill, stroke), lambda: dictionary(ca=number(fill), CA=number(stroke)))
        return f"{self._use(name)} gs"

    def _gradient(self, gradient: Gradient) -> str:
        paint = self._shading(gradient, self._device)
        if all(color.alpha == 1 for _, color in gradient.stops):
            return paint

        def mask() -> Any:
            content = ContentStream(self._resources)
            content.lines.append(content._shading(gradient, _OPACITY))
            group = content.form(Group="<</S/Transparency/CS/DeviceGray>>")
            return dictionary(SMask=dictionary(S="/Luminosity", G=group))

        return f"{self._use(self._resources.name('G', gradient, mask))} gs {paint}"

    def _shading(self, gradient: Gradient, device: Device) -> str:
        name = self._resources.name("S", (gradient, device), lambda: _shading(gradient, device))
        return f"{self._use(name)} sh"


class _OpacityDevice(Device):
    """Paints the soft mask of a gradient."""

    space = "/DeviceGray"

    def components(self, color: Color) -> tuple[float, ...]:
        return (color.alpha,)


_OPACITY = _OpacityDevice()


def _shading(gradient: Gradient, device: Device) -> Any:
    kind, start, end, given = gradient
    stops = sorted(((min(max(at, 0.0), 1.0), color) for at, color in given), key=lambda stop: stop[0])
    stops = device.stops([(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])])
    spans = [(first, second) for first, second in pairwise(stops) if first[0] < second[0]]
    blends = [
        dictionary(FunctionType=2, Domain="[0 1]", N=1, C0=array(device.components(a)), C1=array(device.components(b)))
        for (_, a), (_, b) in spans
    ]
    function = dictionary(
        FunctionType=3,
        Domain="[0 1]",
        Functions=PDFArray(blends),
        Bounds=array(at for (at, _), _ in spans[1:]),
        Encode=array([0, 1] * len(spans)),
    )
    return dictionary(
        ShadingType=2 if kind == "linear" else 3,
        ColorSpace=device.space,
        Coords=array((*start, *end) if kind == "linear" else (*start, 0, *start, math.dist(start, end))),
        Function=function,
        Extend="[true true]",
    )


@lru_cache(maxsize=1024)
def _save_and_transform(matrix: Matrix) -> str:
    return "q" if matrix == IDENTITY else f"q {numbers(matrix)} cm"


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    return " ".join([f"{numbers(points)} {_OPERATORS[step]}" if points else "h" for step, points in outline])


@lru_cache(maxsize=1024)
def _fill(color: Color, device: Device) -> str:
    return f"{_operands(color, device)} {device.fill}"


@lru_cache(maxsize=1024)
def _stroke(stroke: Stroke, device: Device) -> str:
    cap, join = ("butt", "round", "square").index(stroke.cap), ("miter", "round", "bevel").index(stroke.join)
    settings = [f"{_operands(stroke.color, device)} {device.stroke} {number(stroke.width)} w"]
    settings += [f"{number(stroke.miter_limit)} M"] * (stroke.miter_limit != MITER_LIMIT)
    settings += [f"{cap} J"] * bool(cap) + [f"{join} j"] * bool(join) + [f"{array(stroke.dash)} 0 d"] * any(stroke.dash)
    return " ".join(settings)


def _operands(color: Color, device: Device) -> str:
    return numbers(round(channel, 4) for channel in device.components(color))
