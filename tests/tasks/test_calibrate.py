from pathlib import Path

import pytest
from PIL import ImageOps
from pypdf import PdfReader

from support.pdf import render, texts

SHEET = Path("output/calibration.pdf")
PER_MM = 5


def reading(flip, error):
    """Hold the sheet to the light, as printed by a printer that moves its backs right and down by `error`."""
    front, back = (render(SHEET, page, 25.4 * PER_MM).convert("L") for page in (0, 1))
    through = ImageOps.mirror(front) if flip == "long-edge" else ImageOps.flip(front)
    x, y, reach = front.width // 2, front.height // 2, 26 * PER_MM
    cross, scales = (
        ImageOps.invert(side.crop((x - reach, y - reach, x + reach, y + reach))) for side in (through, back)
    )
    left, top, right, bottom = cross.getbbox()
    # The figures stand above and to the left, so the grid's lower right corner is the surest point: it is +10, +10.
    corner = (
        scales.crop((0, reach, 2 * reach, 2 * reach)).getbbox()[2],
        scales.crop((reach, 0, 2 * reach, 2 * reach)).getbbox()[3],
    )
    centre = (left + right) / 2, (top + bottom) / 2
    return [(at - end) / PER_MM + 10 - moved for at, end, moved in zip(centre, corner, error, strict=True)]


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_adding_the_reading_to_the_offset_in_force_cancels_the_printers_error(run, flip):
    error = (-3, 1)
    run("calibrate", "--backs", flip, "--back-offset", "1,2")
    assert reading(flip, error) == pytest.approx([2, -3], abs=0.35)
    run("calibrate", "--backs", flip, "--back-offset", "3,-1")
    assert reading(flip, error) == pytest.approx([0, 0], abs=0.35)


def test_the_sheet_shows_the_offset_in_force_and_how_to_add_to_it(run):
    result = run("calibrate", "--back-offset", "3,-1", "--paper", "letter", "--backs", "short-edge")
    assert "1 sheet of Letter, two-sided, flip on the short edge" in result.stdout
    front, back = texts(SHEET)
    assert "Offset in force: 3,-1" in front
    assert "--back-offset 4,-1.5" in back
    assert PdfReader(SHEET).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


@pytest.mark.parametrize(("language", "tag"), [("pseudo", "en"), ("ar", "ar"), ("ja-JP", "ja")])
def test_other_languages_fit(run, language, tag):
    assert run("calibrate", "--lang", language, "--paper", "letter", "--back-offset", "-19.25,-19.25").exit_code == 0
    assert PdfReader(SHEET).root_object["/Lang"] == tag


@pytest.mark.parametrize("options", ["--backs fold", "--back-offset 30,0", "--lang 12", "--lang sw"])
def test_wrong_usage(run, options):
    assert run("calibrate", *options.split()).exit_code == 2
    assert not SHEET.exists()
