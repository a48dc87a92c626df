"""Tinted pictures."""

import hashlib
from io import BytesIO

from cardproof.art.recolor import recolored
from cardproof.layout.inspection.layers import over
from cardproof.scene import BLACK, WHITE, Color, Raster, Scene


def tinted(art: Scene, colors: tuple[Color, ...]) -> Scene:
    """With one colour, the art as seen through glass of that colour. With two, its black and its white become them."""
    grey = len(colors) == 2
    dark, light = over(colors[0], BLACK) if grey else BLACK, over(colors[-1], WHITE)
    exact = {WHITE: light, BLACK: dark}

    def change(color: Color) -> Color:
        # A colour that was given as CMYK keeps its inks.
        if found := exact.get(Color(*color[:3])):
            return found._replace(alpha=color.alpha)
        shares = [0.299 * color.red + 0.587 * color.green + 0.114 * color.blue] * 3 if grey else color[:3]
        red, green, blue = (a + (b - a) * share for a, b, share in zip(dark[:3], light[:3], shares, strict=True))
        return Color(red, green, blue, color.alpha)

    return recolored(art, change, lambda raster: _tinted_raster(raster, dark, light, grey))


def _tinted_raster(raster: Raster, dark: Color, light: Color, grey: bool) -> Raster:
    from cardproof.export.pixels import ImageSource

    source = ImageSource(raster)
    image = source.decode()
    image = image.convert("RGBA" if image.mode.endswith("A") else "RGB")
    if grey:
        image = image.convert("LA" if image.mode == "RGBA" else "L").convert(image.mode)
    table = [round(255 * a + (b - a) * value) for a, b in zip(dark[:3], light[:3], strict=True) for value in range(256)]
    stream = BytesIO()
    image.point(table + list(range(256)) * (image.mode == "RGBA")).save(
        stream, "JPEG" if source.is_jpeg else "PNG", compress_level=1, quality=95, subsampling=0
    )
    digest = hashlib.sha256(stream.getvalue()).hexdigest()
    return Raster(digest, stream.getvalue(), image.width, image.height, origin=raster.path)
