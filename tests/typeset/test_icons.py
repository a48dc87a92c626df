"""An icon flows like a letter."""

import pytest

from cardproof.scene import BLACK, Box, Color, Nest, Scene, Shape, rectangle
from cardproof.typeset import Typesetter
from support.pdf import pdf_of, render
from support.type import fit, runs_of, scene_of, typesetter


def coin(color):
    return Scene(20, 10, (Shape(rectangle(Box(0, 0, 20, 10)), color),))


OWN = Typesetter("en", icons={"coin": coin})


def ink(text, **style):
    """The left, top, right and bottom of what prints, in points."""
    picture = render(pdf_of(scene_of(fit(text, width=200, setter=OWN, size=40, **style), margin=0)))
    return picture.convert("L").point(lambda value: value < 128).getbbox()


@pytest.mark.parametrize("icon", [":circle:", ":coin:"])
def test_an_icon_is_level_with_capitals(icon):
    assert sum(ink(icon)[1::2]) / 2 == pytest.approx(sum(ink("H")[1::2]) / 2, abs=1)


@pytest.mark.parametrize("text", [":circle:", ":circle::circle:", ":coin:", "H :coin: H"])
def test_icons_centre(text):
    assert sum(ink(text, align="center")[::2]) / 2 == pytest.approx(100, abs=1)


@pytest.mark.parametrize("icon", [":bolt:", ":coin:"])
def test_an_icon_is_upright_in_italics_and_adds_no_height(icon):
    assert ink(f"*{icon}*") == ink(icon)
    assert fit(f"a\v{icon}", setter=OWN).height == fit("a\vb").height


def test_an_icon_wraps_with_its_number_and_punctuation():
    first, *rest = runs_of(fit("gain 2:bolt:.", width=fit("gain 2:bolt:").width + 0.5))
    assert first.text == "gain" and len({run.y for run in rest}) == 1 and rest[0].y > first.y


def test_a_row_of_icons_wraps():
    block = fit(":bolt:" * 12, width=45)
    assert len(block.lines) > 1 and not block.overflow


def test_an_icon_follows_the_order_of_arabic():
    shown = [run.text.strip() or run.face.digest for run in runs_of(fit("سلم:bolt:قف", "ar"))]
    assert shown == ["قف", "fa-solid-900.ttf", "سلم"]


def test_a_designers_icon_takes_the_colour_and_the_room_of_a_letter():
    red = Color(1, 0, 0)
    _, icon, after = fit("a :coin: b", setter=OWN, color=red).items(0, 0)
    assert isinstance(icon, Nest) and icon.scene.items[0].fill == red
    assert after.x > icon.matrix.apply(20, 0)[0]


def test_an_unknown_icon_prints_as_typed():
    block = fit("a :no-such: b")
    assert ("".join(run.text for run in runs_of(block)), block.unknown_icons) == ("a :no-such: b", ("no-such",))
    assert typesetter("en").icon("no-such", Box(0, 0, 9, 9), BLACK) is None
