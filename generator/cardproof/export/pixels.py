"""Decode an image file to upright pixels in grey or sRGB."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps

from cardproof.files import shown
from cardproof.problems import Code, Place, Refusal, Severity
from cardproof.scene import Raster

DAMAGED_IMAGE = Code(
    "damaged-image",
    Severity.ERROR,
    """An image's header reads well, but its pixels do not.

    The file is cut short or damaged, or it changed while cardproof ran. Save it again from an image editor.""",
)

_SAME_LEVELS = 2
"""A profile that moves no channel by more than this is sRGB, whatever its name."""


class ImageSource:
    """An image file, read but not yet decoded. Its methods raise Refusal."""

    def __init__(self, raster: Raster) -> None:
        self._raster = raster
        with self._refusing():
            self.data = raster.source if isinstance(raster.source, bytes) else Path(raster.source).read_bytes()
            # Results are cached by digest, so other bytes must not pass for these.
            if sha256(self.data).hexdigest() != raster.digest:
                raise ValueError("it changed while cardproof ran")
            self._image = image = Image.open(BytesIO(self.data))
            self.mode, self.is_jpeg = image.mode, image.format in ("JPEG", "MPO")
            self.is_plain_jpeg = (
                self.is_jpeg
                and image.mode in ("L", "RGB")
                and image.getexif().get(ExifTags.Base.Orientation, 1) not in range(2, 9)
                and not _to_srgb(image.info.get("icc_profile"), image.mode)
            )
            """Whether a PDF or an SVG file can hold its bytes as they are."""

    def has_alpha(self) -> bool:
        """Whether some pixel is not opaque."""
        return self._image.has_transparency_data and self.decode().mode.endswith("A")

    def decode(self, scale: float = 1.0) -> Image.Image:
        """L, LA, RGB or RGBA. `scale` is the largest share of its width that is needed: a JPEG may come smaller."""
        with self._refusing():
            image = self._image
            image.draft(None, (round(2 * scale * image.width) or 1, round(2 * scale * image.height) or 1))
            ImageOps.exif_transpose(image, in_place=True)
            plain = _plain(image)
        plain.info.clear()
        return plain

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError, SyntaxError, EOFError, ImageCms.PyCMSError, Image.DecompressionBombError) as error:
            file = shown(Path(self._raster.path)) if self._raster.path else ""
            message = f"{file or 'an image'} cannot be decoded: {error}"
            raise Refusal(DAMAGED_IMAGE(message, Place(file) if file else None, hint="save the image again")) from error


def _plain(image: Image.Image) -> Image.Image:
    """Eight bits of grey or sRGB, with alpha only if some pixel is not opaque."""
    info = image.info
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    mode = "L" if image.mode in ("1", "L", "LA", "F") else "CMYK" if image.mode == "CMYK" else "RGB"
    transform = _to_srgb(info.get("icc_profile"), mode)
    gamma = None if {"icc_profile", "srgb"} & {*info} else info.get("gamma")
    if gamma and abs(gamma - 1 / 2.2) <= 0.02:
        gamma = None
    alpha = None
    if image.has_transparency_data:
        image = _converted(image, f"{mode}A")
        alpha = image.getchannel("A")
        if alpha.getextrema()[0] == 255:
            alpha = None
        elif not (transform or gamma):
            return image
    image = _converted(image, mode)
    if transform:
        image = _converted(transform.apply(image), "L" if mode == "L" else "RGB")
    elif gamma:
        image = image.point(
            [round(255 * _srgb_curve((level / 255) ** (1 / gamma))) for level in range(256)] * len(mode)
        )
    if alpha:
        image.putalpha(alpha)
    return image.convert("RGB") if image.mode == "CMYK" else image


def _converted(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)


def _srgb_curve(light: float) -> float:
    return 12.92 * light if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes | None, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for a profile that is missing, unreadable, of another colour space, or the same as sRGB."""
    try:
        transform = ImageCms.ImageCmsTransform(
            ImageCms.ImageCmsProfile(BytesIO(profile or b"")),
            ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")),
            mode,
            "RGB",
        )
    except (OSError, ValueError, TypeError, ImageCms.PyCMSError):
        return None
    if mode == "CMYK":
        return transform
    colors = bytes(level for color in product(range(0, 256, 17), repeat=len(mode)) for level in color)
    chart = Image.frombytes(mode, (len(colors) // len(mode), 1), colors)
    change = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return transform if max(change.tobytes()) > _SAME_LEVELS else None
