import re
from xml.etree import ElementTree

from cardproof.export.svg import to_svg
from cardproof.scene import MM, Scene
from support.scenes import effects, scripts
from support.type import fit, scene_of

SVG = "{http://www.w3.org/2000/svg}"


def test_it_has_its_real_size_with_or_without_bleed():
    card = Scene(63.5 * MM, 88.9 * MM)
    trimmed, bled = (ElementTree.fromstring(to_svg(card, bleed=bleed)) for bleed in (0, 9))
    assert (trimmed.get("width"), trimmed.get("height"), trimmed.get("viewBox")) == ("63.5mm", "88.9mm", "0 0 180 252")
    assert (bled.get("width"), bled.get("viewBox")) == ("69.85mm", "-9 -9 198 270")


def test_a_users_text_stays_text():
    text = '</g><script>alert("&amp;")</script> ]]> {x}'
    root = ElementTree.fromstring(to_svg(scene_of(fit(text)), title=f"{text}\0\ud800", language='"><x'))
    assert root.find(f"{SVG}title").text == text
    assert [group.get("aria-label") for group in root.iter() if group.get("aria-label")] == [text]
    assert {element.tag.removeprefix(SVG) for element in root.iter()} == {"svg", "title", "defs", "g", "use", "path"}


def test_right_to_left_text_is_labelled_in_reading_order():
    assert 'aria-label="سلم قف"' in to_svg(scene_of(fit("سلم قف", "ar")))


def test_it_needs_no_font_and_no_other_file():
    svg = to_svg(effects())
    links = {link for link in re.findall(r'(?:href="|url\()([^")]*)', svg) if not link.startswith("data:image/")}
    assert links == {f"#{name}" for name in re.findall(r' id="([^"]*)"', svg)}
    assert "font" not in re.sub(r'base64,[^"]*', "", svg)


def test_two_pictures_share_no_id():
    first, second = (set(re.findall(r' id="([^"]*)"', to_svg(scene))) for scene in (scripts(), effects()))
    assert first and second and not first & second
