import base64
import random
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

from support.pdf import texts
from support.press import most_ink, plates, profile
from support.scenes import raster

GAME = """
format: 1
title: Pressed
rulebook: rules.md
board: {layout: board.yaml, size: 100x80mm}
decks:
  main: {cards: [{name: Knight, count: 2}], front: front.yaml, back: plain}
tokens:
  rules: {cards: [{name: Coin, count: 3}], size: 20mm round}
"""
FRONT = """
elements:
  - {shape: rect, box: [0, 0, 63.5, 15], fill: "cmyk(12.5, 100, 90, 10)"}
  - {shape: rect, box: [0, 15, 30, 10], fill: "{{ 'cmyk(100 0 40 0)' | tint(50) }}"}
  - {shape: rect, box: [30, 15, 33.5, 10], fill: {linear: [black, "#000066"]}}
  - {image: night.png, box: [10, 28, 20, 20]}
  - {shape: rect, box: [20, 35, 30, 10], fill: "#00000080"}
  - {text: "{{ name }} strikes :bolt:", box: [6, 60, 50, 20]}
"""
FOLDER = Path("output/g/en/print-shop")


@pytest.fixture
def export(run, write):
    dark = Image.frombytes("RGB", (20, 20), random.Random(1).randbytes(1200)).point(lambda level: level // 5)
    write("g/night.png", raster(dark.resize((240, 240), Image.Resampling.BICUBIC)).source)
    write("g/game.yaml", GAME)
    write("g/rules.md", "# Rules\n\nWin.\n")
    write("g/board.yaml", "elements: [{shape: rect, box: [0, 0, 100, 80], fill: teal}]")

    def export(*options, front=FRONT, icc=None):
        write("g/front.yaml", front)
        write("press.icc", icc or profile())
        return run("export", "g", "--to", "print-shop", "--profile", "press.icc", *options)

    return export


def test_every_part_is_pdfx(export, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    result = export()
    assert (result.exit_code, result.stderr) == (0, "")
    pages = {"main": 4, "rules": 3, "board": 1, "rules.game": 1, "box": 1}
    assert {path.stem: len(PdfReader(path).pages) for path in FOLDER.glob("*.pdf")} == pages
    assert {path.name for path in FOLDER.glob("*.svg")} == {"rules.cut.svg", "main.box.cut.svg"}
    for path in FOLDER.glob("*.pdf"):
        pdf, data = PdfReader(path), path.read_bytes()
        (intent,) = pdf.root_object["/OutputIntents"]
        assert (intent["/S"], intent["/Info"]) == ("/GTS_PDFX", "Test press")
        assert intent["/DestOutputProfile"].get_data() == profile()
        assert (pdf.pdf_header, pdf.metadata["/GTS_PDFXVersion"]) == ("%PDF-1.4", "PDF/X-1a:2003")
        assert (pdf.metadata["/Trapped"], pdf.metadata["/ModDate"]) == ("/False", "D:19700102000000Z")
        assert pdf.metadata.title.startswith("Pressed") and pdf.trailer["/ID"]
        assert not re.search(rb"/SMask|/ExtGState|/Transparency|/DeviceRGB|/ICCBased|/Annots", data)
        for page in pdf.pages:
            assert list(page.bleedbox) == list(page.mediabox)
            assert [page.trimbox.left, page.mediabox.top - page.trimbox.top] == pytest.approx([9, 9], abs=0.01)
    face = PdfReader(FOLDER / "main.pdf").pages[1].get_contents().get_data()
    assert b"0.125 1 0.9 0.1 k" in face and b"0.5 0 0.2 0 k" in face and b"0 0 0 1 k BT" in face
    assert "Knight strikes" in texts(FOLDER / "main.pdf")[1]


@pytest.mark.external
@pytest.mark.parametrize("limit", [300, 240])
def test_the_separations(export, limit):
    assert export(*(("--ink-limit", limit) * (limit != 300))).exit_code == 0
    front = plates(FOLDER / "main.pdf", 2, dpi=254)
    assert front.getpixel((5, 5)) == pytest.approx([32, 255, 229.5, 25.5], abs=1)
    assert {color for _, color in front.crop((0, 620, 690, 900)).getcolors()} == {(0, 0, 0, 0), (0, 0, 0, 255)}
    assert limit - 10 < most_ink(front) <= limit
    for path in FOLDER.glob("*.pdf"):
        subprocess.run(["qpdf", "--check", path], check=True, capture_output=True)
        assert 0 < most_ink(plates(path, dpi=50)) <= limit


def test_what_a_printer_would_send_back_is_a_warning(export):
    front = FRONT.replace("10, 28, 20, 20", "10, 28, 27, 27").replace("12.5, 100, 90, 10", "90, 90, 90, 90")
    result = export(front=front, icc=profile(4))
    assert result.exit_code == 0
    for words in ("night.png prints at 226 dpi", "cmyk(90, 90, 90, 90) takes 360% ink", "ICC version 4"):
        assert words in result.stderr


@pytest.mark.parametrize(("image", "file"), [("night.png, tint: red", "night.png"), ("held.svg", "held.svg")])
def test_a_coarse_picture_is_named_though_it_is_tinted_or_inside_an_svg_file(export, write, image, file):
    address = "data:image/png;base64," + base64.b64encode(Path("g/night.png").read_bytes()).decode()
    picture = f'<image width="9" height="9" href="{address}"/>'
    write("g/held.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{picture}</svg>')
    result = export(front=f"elements: [{{image: {image}, box: [10, 28, 27, 27]}}]")
    assert f"g/{file} prints at 226 dpi" in result.stderr


@pytest.mark.parametrize("icc", [b"not a profile", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()])
def test_a_wrong_profile_writes_nothing(export, icc):
    result = export(icc=icc)
    assert (result.exit_code, "bad-profile" in result.stderr, Path("output").exists()) == (1, True, False)


@pytest.mark.external
def test_a_profile_that_fails_only_when_it_is_used_is_refused_too(export):
    path = Path("/usr/share/color/icc/ghostscript/ps_cmyk.icc")
    if not path.exists():
        pytest.skip("needs Ghostscript's profiles")
    assert "bad-profile" in export(icc=path.read_bytes()).stderr


def test_wrong_usage(export, run):
    assert export("--ink-limit", 90).exit_code == 2
    assert run("export", "g", "--to", "print-shop", "--ink-limit", 280).exit_code == 2
    assert run("export", "g", "--to", "png", "--profile", "press.icc").exit_code == 2
    assert "no file" in run("export", "g", "--to", "print-shop", "--profile", "gone.icc").stderr
    assert "four percentages" in export(front=FRONT.replace("12.5, 100", "12.5, 101")).stderr
