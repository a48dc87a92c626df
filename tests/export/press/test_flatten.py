import random
import re

import pytest
from PIL import Image, ImageChops, ImageFilter

from cardproof.export.png import to_image
from cardproof.export.press.black import BlackText
from cardproof.export.press.flatten import Flattener
from cardproof.export.press.inks import Press
from cardproof.export.press.layers import leaves
from cardproof.scene import (
    BLACK,
    INK,
    MUTED,
    WHITE,
    Box,
    CmykColor,
    Color,
    Gradient,
    Matrix,
    Nest,
    Picture,
    Run,
    Scene,
    Shape,
    Stroke,
    ellipse,
    rectangle,
)
from cardproof.targets.files import on_paper
from support.pdf import pdf_of, texts
from support.press import most_ink, plates, profile
from support.scenes import BLUE, RED, cut_out, effects, raster
from support.type import fit

TRANSPARENCY = re.compile(rb"/SMask|/ExtGState|/Transparency|/DeviceRGB|/DeviceGray")
WHOLE = rectangle(Box(0, 0, 60, 60))
TEAL = CmykColor.of(0.9, 0, 0.4, 0.05)


@pytest.fixture(scope="module")
def press(tmp_path_factory):
    path = tmp_path_factory.mktemp("press") / "press.icc"
    path.write_bytes(profile())
    return Press(path)


def random_face(seed):
    """Shapes, gradients, text, pictures and groups, most of them partly clear."""
    rng = random.Random(seed)

    def color():
        return Color(rng.random(), rng.random(), rng.random(), rng.choice([1, 0.3, 0.6]))

    def item(depth):
        box = Box(rng.uniform(-5, 35), rng.uniform(-5, 35), rng.uniform(15, 45), rng.uniform(15, 45))
        outline = rng.choice([rectangle(box), ellipse(box), ellipse(box) + ellipse(box.grown(-5))])
        match rng.randrange(6 if depth else 4):
            case 0:
                return Shape(outline, color(), rng.choice([None, Stroke(color(), 4)]), even_odd=True)
            case 1:
                return Shape(outline, Gradient("linear", (0, 0), (60, 30), ((0, color()), (1, color()))))
            case 2:
                return next(iter(fit("HE", size=30, bold=True, color=color()).items(box.x, box.y)))
            case 3:
                return Picture(cut_out(), box)
        inner = Scene(0, 0, tuple(item(depth - 1) for _ in range(rng.randint(1, 3))))
        turn = Matrix.turn(rng.choice([0, 25]), 30, 30)
        return Nest(inner, turn, rng.choice([None, outline]), rng.choice([1, 0.5]))

    return Scene(60, 60, tuple(item(2) for _ in range(5)))


def wrong_pixels(one, other):
    """Edges may differ by a pixel."""
    wrong = ImageChops.difference(one, other).point(lambda level: 255 * (level > 16))
    return sum(band.filter(ImageFilter.MinFilter(3)).histogram()[255] for band in wrong.split())


@pytest.mark.external
@pytest.mark.parametrize("seed", [None, *range(20)])
def test_the_plates_show_what_the_screen_does(press, tmp_path, seed):
    face = effects() if seed is None else random_face(seed)
    pdf = tmp_path / "a.pdf"
    pdf.write_bytes(pdf_of(Flattener(press)(face, 0), device=press))
    printed = plates(pdf, dpi=216)
    assert wrong_pixels(printed, press.separate(to_image(on_paper(face), *printed.size))) < 10
    assert most_ink(printed) <= 300


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_left_that_pdfx_forbids(press, seed):
    face = random_face(seed)
    assert TRANSPARENCY.search(pdf_of(face))
    assert not TRANSPARENCY.search(pdf_of(Flattener(press)(face, 0), device=press))


def test_clear_text_on_a_flat_colour_stays_text(press):
    face = Scene(60, 60, (Shape(WHOLE, BLUE), *fit("Fog", color=RED._replace(alpha=0.5)).items(9, 9)))
    flat = Flattener(press)(face, 0)
    assert [item.fill for item in flat.items] == [BLUE, Color(0.5, 0, 0.5)]
    assert texts(pdf_of(flat, device=press)) == ["Fog"]


def test_text_under_a_clear_panel_stays_text(press):
    face = Scene(60, 60, (*fit("Fog", color=BLACK).items(9, 9), Shape(WHOLE, WHITE._replace(alpha=0.5))))
    *_, top = leaves(Flattener(press)(BlackText()(face), 0).items)
    assert isinstance(top.item, Run) and top.item.fill.inks == (0, 0, 0, 0.5)


def test_a_drawing_of_many_clear_shapes_is_one_picture(press):
    mist = [Shape(ellipse(Box(n / 9, n / 9, 30, 30)), RED._replace(alpha=0.1)) for n in range(200)]
    face = Scene(60, 60, (Shape(WHOLE, BLUE), *mist, *fit("Fog").items(9, 9)))
    assert [type(item) for item in Flattener(press)(face, 0).items] == [Shape, Picture, Run]


def test_a_clear_group_of_strokes_on_a_gradient_is_one_picture(press):
    """A picture for each stroke would leave pale lines where one lies on another."""
    ground = Shape(WHOLE, Gradient("linear", (0, 0), (60, 0), ((0, WHITE), (1, BLUE))))
    rings = tuple(Shape(ellipse(Box(10, 10, 40, 40)), None, Stroke(BLACK, width)) for width in (9, 3))
    flat = Flattener(press)(Scene(60, 60, (ground, Nest(Scene(0, 0, rings), opacity=0.5))), 0)
    assert [type(layer.item) for layer in leaves(flat.items)] == [Shape, Picture]


@pytest.mark.external
def test_a_cmyk_colour_shows_through_clear_art_unchanged(press, tmp_path):
    art = Image.new("RGBA", (60, 60), (0, 0, 0, 0))
    art.paste((255, 255, 255, 128), (20, 20, 40, 40))
    face = Scene(60, 60, (Shape(WHOLE, TEAL), Picture(raster(art), Box(0, 0, 60, 60))))
    pdf = tmp_path / "a.pdf"
    pdf.write_bytes(pdf_of(Flattener(press)(face, 0), device=press))
    printed = plates(pdf, dpi=72)
    assert printed.getpixel((9, 9)) == pytest.approx([255 * ink for ink in TEAL.inks], abs=1)
    assert printed.getpixel((30, 30)) == pytest.approx([127 * ink for ink in TEAL.inks], abs=1)


@pytest.mark.parametrize(
    ("color", "size", "scale", "inks"),
    [
        (INK, 9, 1, (0, 0, 0, 1)),
        (BLACK, 40, 0.5, (0, 0, 0, 1)),
        (MUTED, 9, 1, (0, 0, 0, 0.72)),
        (TEAL, 9, 1, TEAL.inks),
        (INK, 9, 4, None),
        (Color.hex("#8B0000"), 9, 1, None),
        (WHITE, 9, 1, None),
    ],
)
def test_only_small_dark_text_becomes_black_ink(color, size, scale, inks):
    text = Scene(60, 60, tuple(fit("A", size=size, color=color).items(0, 0)))
    face = Scene(60, 60, (Shape(WHOLE, color), Nest(text, Matrix.at(0, 0, scale))))
    ground, run = leaves(BlackText()(face).items)
    assert (ground.item.fill, getattr(run.item.fill, "inks", None)) == (color, inks)


def test_drawn_plates_are_cut_to_the_ink_limit_and_keep_their_black(press):
    plates = Image.new("CMYK", (2, 1), (200, 200, 150, 230))
    plates.putpixel((1, 0), (10, 255, 0, 7))
    limited = press.within_limit(plates)
    heavy, light = limited.getpixel((0, 0)), limited.getpixel((1, 0))
    assert (755 < sum(heavy) <= 765, heavy[3], light) == (True, 230, (10, 255, 0, 7))
