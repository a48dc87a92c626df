"""How each kind of output stores colours and pixels. Pillow is imported on use, since many games have no picture."""

from __future__ import annotations

from io import BytesIO
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardproof.scene import Color

if TYPE_CHECKING:
    from PIL.Image import Image

JPEG_QUALITY = 92
_SMALL = 160 * 160
"""Pixels of an image that is too small for JPEG to save much."""
_SAMPLED_ROWS = 64


class Encoded(NamedTuple):
    codec: Literal["jpeg", "png", "deflate", "raw"]
    data: bytes
    size: tuple[int, int]
    mode: str
    mask: Encoded | None = None
    """Opacity that is stored apart from the colours: mode L, or mode 1 for a stencil."""


class Device:
    """sRGB in a PDF. Photographs and paintings become JPEG, unless `lossless`. Devices compare by identity."""

    space = "/DeviceRGB"
    fill, stroke = "rg", "RG"
    """The PDF operators that set a colour."""
    copies_jpeg = True
    """Whether it takes a JPEG file that needs no change as it is."""
    output_intent: tuple[bytes, str] | None = None
    """The ICC profile of a press, and its name. With one, the file is PDF/X-1a."""
    in_memory = False
    """Whether its images are too large to keep for the whole run."""

    def __init__(self, *, lossless: bool = False) -> None:
        self.lossless = lossless

    def components(self, color: Color) -> tuple[float, ...]:
        return color[:3]

    def stops(self, stops: list[tuple[float, Color]]) -> list[tuple[float, Color]]:
        """The stops of a gradient, between whose components a viewer interpolates."""
        return stops

    def encode(self, image: Image, from_jpeg: bool) -> Encoded:
        photo = from_jpeg or is_photo(image)
        mask = None
        if image.mode.endswith("A"):
            image, mask = _without_alpha(image), _as_png(image.getchannel("A"), photo=photo)
        return (as_jpeg(image) if photo and not self.lossless else _as_png(image, photo=photo))._replace(mask=mask)


class SvgDevice(Device):
    """An image with alpha stays one PNG, since many programs that read SVG have no masks."""

    def encode(self, image: Image, from_jpeg: bool) -> Encoded:
        return _as_png(image, photo=is_photo(image)) if image.mode.endswith("A") else super().encode(image, from_jpeg)


class RasterDevice(Device):
    """For a PDF that is rendered at once, where compression would only cost time."""

    in_memory = True

    def encode(self, image: Image, from_jpeg: bool) -> Encoded:
        mask = None
        if image.mode.endswith("A"):
            image, mask = _without_alpha(image), Encoded("raw", image.getchannel("A").tobytes(), image.size, "L")
        return Encoded("raw", image.tobytes(), image.size, image.mode, mask)


PDF, LOSSLESS_PDF = Device(), Device(lossless=True)
SVG, LOSSLESS_SVG = SvgDevice(), SvgDevice(lossless=True)
RASTER = RasterDevice()


def is_photo(image: Image) -> bool:
    """False for flat art and pixel art: few colours, or at least half of the visible pixels equal to a neighbour."""
    from PIL import ImageChops
    from PIL.Image import Resampling

    if image.width * image.height <= _SMALL:
        return False
    rows = image.resize((image.width, _SAMPLED_ROWS), Resampling.NEAREST)
    colors = rows.convert(rows.mode.removesuffix("A"))
    if colors.getcolors(32 if colors.mode == "L" else 256):
        return False
    change, *others = ImageChops.difference(colors, ImageChops.offset(colors, 1, 0)).split()
    for band in others:
        change = ImageChops.lighter(change, band)
    counts = change.histogram(rows.getchannel("A") if rows.mode.endswith("A") else None)
    return 2 * counts[0] < sum(counts)


def as_jpeg(image: Image) -> Encoded:
    return Encoded("jpeg", saved(image, "JPEG", quality=JPEG_QUALITY, subsampling=0), image.size, image.mode)


def _as_png(image: Image, *, photo: bool) -> Encoded:
    return Encoded("png", saved(image, "PNG", compress_level=png_level(photo)), image.size, image.mode)


def png_level(photo: bool) -> int:
    """On a photograph, zlib's default takes several times as long and saves little."""
    return 2 if photo else 6


def saved(image: Image, kind: str, **options: object) -> bytes:
    # Pillow lets other threads run while it encodes JPEG into a file, but not into memory.
    with TemporaryFile() if kind == "JPEG" else BytesIO() as stream:
        image.save(stream, kind, **options)
        stream.seek(0)
        return stream.read()


def _without_alpha(image: Image) -> Image:
    """Clear pixels take the colour of their neighbours. Viewers blend them in, and black would show as a fringe."""
    from PIL.Image import Resampling

    mode, (width, height) = image.mode[:-1], image.size
    # Pillow weighs colours by alpha when it reduces, so this spreads only what is visible.
    small = image.reduce(8)
    spread = small.resize((width // 4 + 1, height // 4 + 1), Resampling.BILINEAR).convert(mode)
    colors = image.convert(mode)
    colors.paste(
        spread.resize(image.size, Resampling.NEAREST), mask=image.getchannel("A").point([255] + [0] * 255, "1")
    )
    return colors
