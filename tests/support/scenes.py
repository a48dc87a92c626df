"""Scenes for the exporters' tests."""

from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps

from cardproof.scene import (
    BLACK,
    WHITE,
    Box,
    Color,
    Gradient,
    Matrix,
    Nest,
    Picture,
    Raster,
    Scene,
    Shape,
    Stroke,
    ellipse,
    polyline,
    rectangle,
)
from support.type import SAMPLES, fit

RED, GREEN, BLUE = Color(1, 0, 0), Color(0, 1, 0), Color(0, 0, 1)


def raster(image, kind="PNG", **options):
    stream = BytesIO()
    image.save(stream, kind, **options)
    data = stream.getvalue()
    return Raster(sha256(data).hexdigest(), data, *ImageOps.exif_transpose(Image.open(BytesIO(data))).size)


def pictured(art, width=72, height=72, ground=None):
    box = Box(0, 0, width, height)
    return Scene(width, height, (Shape(rectangle(box), ground), Picture(art, box)))


def cut_out():
    """A yellow square in a clear frame, whose hidden pixels are black."""
    image = Image.new("RGBA", (64, 64), (0, 0, 0, 0))
    image.paste((255, 255, 0, 255), (16, 16, 48, 48))
    return raster(image)


def scripts():
    """A line in each script."""
    blocks = (fit(text, language, 228) for language, text in SAMPLES.items())
    return Scene(240, 216, tuple(item for row, block in enumerate(blocks) for item in block.items(6, 4 + 17 * row)))


def effects():
    """Each thing that a Scene can hold."""
    fade = ((0, RED), (0.5, GREEN._replace(alpha=0.5)), (1, BLUE._replace(alpha=0)))
    ring = ellipse(Box(0, 0, 36, 36)) + ellipse(Box(9, 9, 18, 18))
    badge = Scene(36, 36, (Shape(ring, BLUE, Stroke(RED, 3), even_odd=True), *fit("7", size=14).items(14, 9)))
    items = (
        Shape(rectangle(Box(6, 6, 66, 36), 8), Gradient("linear", (6, 0), (72, 0), ((0.2, RED), (1, BLUE)))),
        Shape(rectangle(Box(78, 6, 66, 36)), Gradient("radial", (111, 24), (141, 24), fade), Stroke(BLACK, 1)),
        Shape(rectangle(Box(156, 9, 66, 30)), GREEN, Stroke(BLUE._replace(alpha=0.5), 8, join="bevel")),
        Shape(polyline((9, 80), (30, 54), (51, 80)), None, Stroke(BLACK, 4, (9, 7), "round", "round")),
        Shape(polyline((60, 84), (64, 54), (68, 84), close=True), None, Stroke(BLACK, 4)),
        Nest(badge, Matrix.at(84, 50)),
        Nest(badge, Matrix.turn(30, 18, 18).then(Matrix.at(132, 50)), opacity=0.4),
        Nest(badge, Matrix.at(180, 50), rectangle(Box(0, 0, 24, 24))),
        Nest(pictured(cut_out(), 48, 48, BLUE), Matrix.at(6, 96)),
        Picture(raster(Image.linear_gradient("L").convert("RGB"), "JPEG"), Box(60, 96, 48, 48)),
        *fit("Edge :bolt: مُحَمَّد", size=18, color=WHITE, outline=Stroke(RED, 1.2)).items(114, 96),
        *fit("Wide veil", size=16, color=BLUE._replace(alpha=0.6), stretch=1.3, tracking=0.08).items(114, 122),
    )
    return Scene(240, 150, items)
