import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from cardproof.export.svg import to_svg
from cardproof.problems import Refusal
from cardproof.scene import Color, Matrix, Nest, Scene
from support.pdf import pdf_of, render
from support.renderers import poppler
from support.scenes import cut_out, pictured, raster

NOISE = Image.frombytes("RGB", (600, 600), random.Random(1).randbytes(600 * 600 * 3))


def sizes(pdf):
    images = PdfReader(BytesIO(pdf)).pages[0].images
    return [image.image.size for image in images]


def test_ninety_copies_of_an_image_are_stored_once():
    art = raster(NOISE, "JPEG")
    sheet = Scene(72, 72, tuple(Nest(pictured(replace(art))) for _ in range(90)))
    assert pdf_of(sheet, sheet).count(art.source) == 1
    assert to_svg(sheet).count("base64,") == 1


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_fine_image_is_capped_and_a_coarse_one_is_left_alone(kind):
    inch = pictured(raster(NOISE.crop((0, 0, 300, 300)), kind))
    assert sizes(pdf_of(inch, max_dpi=100)) == [(100, 100)]
    assert sizes(pdf_of(inch, max_dpi=600)) == sizes(pdf_of(inch)) == [(300, 300)]


def test_the_cap_goes_by_the_largest_use():
    inch = pictured(raster(NOISE, "JPEG"))
    sheet = Scene(300, 300, (Nest(inch), Nest(inch, Matrix.at(0, 0, 2).then(Matrix.turn(90)))))
    assert set(sizes(pdf_of(sheet, max_dpi=100))) == {(200, 200)}


@pytest.mark.parametrize("draw", [render, poppler])
@pytest.mark.parametrize("max_dpi", [None, 20])
def test_clear_art_shows_the_ground_with_no_dark_fringe(draw, max_dpi):
    picture = draw(pdf_of(pictured(cut_out(), ground=Color(1, 0, 0)), max_dpi=max_dpi), dpi=200).crop((2, 2, 198, 198))
    assert (picture.getpixel((9, 9)), picture.getpixel((98, 98))) == ((255, 0, 0), (255, 255, 0))
    assert picture.getchannel("R").getextrema()[0] > 245


@pytest.mark.parametrize(
    "mode, color, kind, printed",
    [
        ("1", 0, "PNG", (0, 0, 0)),
        ("L", 100, "JPEG", (100, 100, 100)),
        ("LA", (0, 128), "PNG", (127, 127, 127)),
        ("P", (0, 0, 255), "PNG", (0, 0, 255)),
        ("I;16", 0x6464, "PNG", (100, 100, 100)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255)),
        ("RGBA", (255, 0, 0, 128), "WEBP", (255, 127, 127)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(mode, color, kind, printed):
    picture = render(pdf_of(pictured(raster(Image.new(mode, (16, 16), color), kind))))
    assert picture.getpixel((36, 36)) == pytest.approx(printed, abs=4)


def test_a_photograph_is_turned_as_its_exif_says():
    image, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    image.paste("black", (0, 0, 32, 32))
    exif[0x0112] = 6
    picture = render(pdf_of(pictured(raster(image, "JPEG", exif=exif)))).convert("L")
    assert picture.getpixel((60, 10)) < 9 and picture.getpixel((10, 60)) > 245


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("export", [pdf_of, to_svg])
def test_an_image_that_is_cut_short_is_refused_by_name(write, kind, export):
    art = raster(NOISE.crop((0, 0, 99, 99)), kind)
    with pytest.raises(Refusal) as refusal:
        export(pictured(replace(art, source=str(write("art.img", art.source[:3000])))))
    assert refusal.value.problem.code == "damaged-image" and "art.img" in refusal.value.problem.message
