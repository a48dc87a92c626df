"""A designer's own fonts."""

import re
from pathlib import Path

import pytest

from cardproof.files import Folder
from cardproof.problems import Refusal
from cardproof.typeset import Typesetter, bundled, load_family
from support.pdf import pdf_of, render, texts
from support.type import fit, font_file, outlines, runs_of, scene_of

LATIN, CJK = bundled.noto_sans().regular.face, bundled.han(False, "ja")
KINDS = {
    "static.ttf": (LATIN, {"wght": 400}),
    "variable.ttf": (LATIN, {}),
    "static.otf": (CJK, {"wght": 400}),
    "variable.otf": (CJK, {}),
}


@pytest.fixture
def family(write, tmp_path):
    def family(**files):
        for cut, data in files.items():
            write(cut, data)
        return Typesetter("en", {"own": load_family(Folder(tmp_path), {cut: cut for cut in files})})

    return family


def own(text, setter):
    return fit(text, width=120, setter=setter, font="own", size=20)


def made(kind):
    face, axes = KINDS[kind]
    return font_file(face, "Hands ", **axes)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_font_prints_and_can_be_searched(family, kind):
    block = own("Hands **and** *sand*", family(regular=made(kind)))
    assert all(run.face.path.endswith("regular") for run in runs_of(block))
    pdf = pdf_of(scene_of(block))
    assert texts(pdf)[0].split() == ["Hands", "and", "sand"]
    assert render(pdf).convert("L").getextrema()[0] < 80


@pytest.mark.parametrize("kind", KINDS)
def test_bold_comes_from_the_weight_axis_or_is_imitated(family, kind):
    setter = family(regular=made(kind))
    regular, bold = own("H", setter), own("**H**", setter)
    variable = kind.startswith("variable")
    assert (outlines(regular) != outlines(bold)) == variable
    assert (runs_of(bold)[0].stroke is None) == variable


def test_a_variable_font_prints_at_regular_weight_whatever_its_default(family):
    variable, static = (outlines(own("H", family(regular=made(kind)))) for kind in ("variable.otf", "static.otf"))
    left = [min(points[0] for _, points in shapes[0] if points) for shapes in (variable, static)]
    assert left[0] == pytest.approx(left[1], abs=1)


def test_italic_is_slanted_unless_there_is_a_file_for_it(family):
    assert runs_of(own("*H*", family(regular=made("static.ttf"))))[0].slant > 0
    (run,) = runs_of(own("*H*", family(regular=made("static.ttf"), italic=made("static.otf"))))
    assert run.face.path.endswith("italic") and run.slant == 0


def test_letters_that_the_font_lacks_fall_back(family):
    block = own("Hż骨", family(regular=made("static.otf")))
    assert [run.face.path.endswith("regular") for run in runs_of(block)] == [True, False, False]
    assert not block.missing


@pytest.mark.parametrize("data", [b"", b"no font", b"wOF2" + bytes(99), "cut"])
def test_a_file_that_is_no_font_is_refused(family, data):
    with pytest.raises(Refusal) as refusal:
        family(regular=made("static.ttf")[:300] if data == "cut" else data)
    assert refusal.value.problem.code == "bad-font"


@pytest.fixture
def harbour(write):
    """The game that docs/text.md shows."""
    page = (Path(__file__).parents[2] / "docs" / "text.md").read_text("utf-8")
    for name, text in re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", page):
        write(f"harbour/{name}", text)
    write("harbour/fonts/Title.otf", font_file(CJK, "Tol", wght=700))
    write("harbour/fonts/Body.ttf", font_file(LATIN, "Pay 2or."))
    write("harbour/fonts/Body-Italic.ttf", font_file(bundled.noto_sans().italic.face, "wait"))
    write("harbour/art/coin.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1"/></svg>')


def test_the_documented_game_builds(harbour, run):
    assert run("build", "harbour").exit_code == 0
    assert texts("output/harbour/en/cards.pdf")[0].split()[:5] == ["Toll", "Pay", "2", "or", "wait"]


def test_a_damaged_font_stops_the_build_at_its_place(harbour, write, run):
    write("harbour/fonts/Title.otf", b"no font")
    result = run("build", "harbour")
    assert result.exit_code == 1 and "error[bad-font]" in result.stderr and "game.yaml:4" in result.stderr
