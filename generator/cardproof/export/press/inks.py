"""A printer's ICC profile and ink limit, as a device that turns sRGB into CMYK."""

import zlib
from functools import cache
from io import BytesIO
from itertools import pairwise, product
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageMath

from cardproof.export.devices import Device, Encoded, RasterDevice, is_photo, png_level, saved
from cardproof.files import Folder
from cardproof.problems import Code, Place, Refusal, Severity
from cardproof.scene import CmykColor, Color

DEFAULT_INK_LIMIT = 300

BAD_PROFILE = Code(
    "bad-profile",
    Severity.ERROR,
    """The file after `--profile` is not the ICC profile of a CMYK press.

    Ask the printer for the profile of their press and paper. A screen's profile, such as sRGB, will not do.""",
)

_GRID = 33
_HEADROOM = 3
"""Percent of ink left below the limit, for rounding and for the error of JPEG."""
_STEPS = 16


class Press(Device):
    space = "/DeviceCMYK"
    fill, stroke = "k", "K"
    copies_jpeg = False

    def __init__(self, path: Path, ink_limit: float = DEFAULT_INK_LIMIT, *, lossless: bool = False) -> None:
        """`ink_limit` is the most that the four inks may add up to, in percent. Raises Refusal."""
        super().__init__(lossless=lossless)
        real = path.resolve()
        data, self.ink_limit = Folder(real.parent).read(real.name, Place(str(path))), ink_limit
        try:
            profile = ImageCms.ImageCmsProfile(BytesIO(data))
            if (profile.profile.xcolor_space, profile.profile.device_class) != ("CMYK", "prtr"):
                raise ValueError("not a press")
            transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            self._table = _lookup_table(transform, (ink_limit - _HEADROOM) / 100)
        except (OSError, ValueError, ImageCms.PyCMSError):
            message, hint = f'"{path.name}" is not the ICC profile of a CMYK press', "ask the printer for theirs"
            raise Refusal(BAD_PROFILE(message, Place(str(path)), hint=hint)) from None
        self.output_intent = data, (profile.profile.profile_description or path.stem).strip()
        self.profile_version: float = profile.profile.version
        self._converted = cache(self._convert)
        self.plates = (_Plates(self, (0, 1, 2)), _Plates(self, (3, 3, 3)))
        """Devices that draw cyan, magenta and yellow as three channels, and black as all three."""

    def components(self, color: Color) -> tuple[float, ...]:
        return color.inks if isinstance(color, CmykColor) else self._converted(color[:3])

    def _convert(self, rgb: tuple[float, ...]) -> tuple[float, ...]:
        pixel = Image.new("RGB", (1, 1), tuple(round(255 * channel) for channel in rgb))
        return tuple(level / 255 for level in self.separate(pixel).tobytes())

    def separate(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").filter(self._table)

    def within_limit(self, inks: Image.Image) -> Image.Image:
        """Drawn plates, with less of the colours wherever blending or the renderer's rounding went over the limit."""
        if _most_ink(inks) <= self.ink_limit:
            return inks
        *colors, black = inks.split()
        bands = dict(zip("cmyk", (band.convert("F") for band in inks.split()), strict=True))
        room = ImageMath.lambda_eval(
            lambda a: (2.55 * self.ink_limit - a["k"]) / (a["c"] + a["m"] + a["y"] + 1), **bands
        )
        cut = (ImageMath.lambda_eval(lambda a: a["ink"] * a["min"](a["room"], 1), ink=ink, room=room) for ink in colors)
        return Image.merge("CMYK", (*(band.convert("L") for band in cut), black))

    def mix(self, under: Color, over: Color, share: float) -> Color:
        """An opaque colour, `share` of the way to `over`. If either is given as CMYK, the inks are mixed."""
        if isinstance(under, CmykColor) or isinstance(over, CmykColor):
            inks = zip(self.components(under), self.components(over), strict=True)
            return CmykColor.of(*(a + (b - a) * share for a, b in inks))
        return Color(*(a + (b - a) * share for a, b in zip(under[:3], over[:3], strict=True)))

    def stops(self, stops: list[tuple[float, Color]]) -> list[tuple[float, Color]]:
        """Many more, since a straight line between two sets of inks passes through other colours than in sRGB."""
        finer = stops[:1]
        for (start, first), (end, second) in pairwise(stops):
            for share in (step / _STEPS for step in range(1, _STEPS) if start < end and first != second):
                alpha = first.alpha + (second.alpha - first.alpha) * share
                finer.append((start + (end - start) * share, self.mix(first, second, share)._replace(alpha=alpha)))
            finer.append((end, second))
        return finer

    def encode(self, image: Image.Image, from_jpeg: bool) -> Encoded:
        """Takes CMYK pixels as they are."""
        inks = image if image.mode == "CMYK" else self.separate(image)
        photo = image.mode != "CMYK" and (from_jpeg or is_photo(image))
        if photo and not self.lossless:
            data = saved(inks, "JPEG", quality=95)
            if _most_ink(Image.open(BytesIO(data))) <= self.ink_limit:
                return Encoded("jpeg", data, inks.size, "CMYK")
        # PNG has no CMYK, but packs any four channels.
        packed = saved(Image.merge("RGBA", inks.split()), "PNG", compress_level=png_level(photo))
        return Encoded("png", packed, inks.size, "CMYK")


class _Plates(RasterDevice):
    """Draws three of the inks as red, green and blue, with white for no ink."""

    copies_jpeg = False

    def __init__(self, press: Press, inks: tuple[int, int, int]) -> None:
        super().__init__()
        self._press, self._inks = press, inks

    def components(self, color: Color) -> tuple[float, ...]:
        return tuple(1 - self._press.components(color)[ink] for ink in self._inks)

    def stops(self, stops: list[tuple[float, Color]]) -> list[tuple[float, Color]]:
        return self._press.stops(stops)

    def encode(self, image: Image.Image, from_jpeg: bool) -> Encoded:
        bands = ImageChops.invert(self._press.separate(image)).split()
        plates = Image.merge("RGB", [bands[ink] for ink in self._inks])
        if image.mode.endswith("A"):
            plates.putalpha(image.getchannel("A"))
        return super().encode(plates, from_jpeg)


def stencil(alpha: Image.Image) -> Encoded | None:
    """A one-bit mask of the pixels that are not wholly clear. None if that is all of them."""
    if alpha.histogram()[0] == 0:
        return None
    return Encoded("deflate", zlib.compress(alpha.point([0] + [255] * 255, "1").tobytes()), alpha.size, "1")


def _lookup_table(transform: ImageCms.ImageCmsTransform, limit: float) -> ImageFilter.Color3DLUT:
    """No entry is over the limit, and so no colour between entries is. Black is kept, and the other inks are cut."""
    levels = [round(255 * step / (_GRID - 1)) for step in range(_GRID)]
    colors = bytes(level for blue, green, red in product(levels, repeat=3) for level in (red, green, blue))
    inks = iter(transform.apply(Image.frombytes("RGB", (_GRID**3, 1), colors)).tobytes())
    table: list[float] = []
    for cyan, magenta, yellow, black in zip(inks, inks, inks, inks, strict=True):
        share = min(1.0, (255 * limit - black) / (cyan + magenta + yellow or 1)) / 255
        table += cyan * share, magenta * share, yellow * share, black / 255
    # White is bare paper.
    table[-4:] = [0.0] * 4
    return ImageFilter.Color3DLUT(_GRID, table, channels=4, target_mode="CMYK")


def _most_ink(image: Image.Image) -> float:
    bands = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **bands)
    return float(total.getextrema()[1] / 2.55)
