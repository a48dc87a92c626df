"""What elements do for a whole deck at once changes nothing that prints or is reported."""

import pytest

from cardproof.layout.faces import FaceRenderer
from cardproof.output.digests import SceneHasher
from cardproof.typeset.plain import PlainSetter
from support.cards import BLUE, GREEN, RED, Laid, image_file, lay

LAYOUT = """
elements:
  - {image: "art/{{ art }}", box: [5, 5, 20, 20]}
  - {text: "{{ name }}", box: [5, 30, 50, 8]}
  - group: [{text: "{{ text }}", box: [5, 40, 50, 30]}]
"""
ART = {
    "art/red.png": image_file((200, 200), RED),
    "art/green.jpg": image_file((200, 200), GREEN, "JPEG"),
    "art/blue.webp": image_file((200, 200), BLUE, "WEBP"),
    "art/short.png": image_file((200, 200), RED)[:-40],
    "art/drawing.png": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>',
}
FILES = ["red.png", "green.jpg", "short.png", "blue.webp", "gone.png", "drawing.png", "../../out.png", "red.png", None]
CARDS = [
    {"name": f"Card {number}", "art": file, "text": text}
    for number, (file, text) in enumerate(zip(FILES, ["Draw two.", "**Draw** déjà vu", 7] * 3, strict=True))
]


@pytest.fixture
def set_ahead(monkeypatch):
    columns = []
    monkeypatch.setattr(PlainSetter, "set_ahead", lambda self, texts: columns.append(list(texts)))
    return columns


def test_faces_and_problems_are_those_of_drawing_card_by_card(tmp_path, monkeypatch):
    def outcome(laid):
        return [SceneHasher().of(front) for front in laid.fronts], laid.problems

    faces, problems = outcome(lay(tmp_path, LAYOUT, CARDS, files=ART))
    assert {problem.code for problem in problems} == {"bad-image", "missing-file", "outside-folder"}
    monkeypatch.setattr(FaceRenderer, "_prepare", lambda self, deck: None)
    assert outcome(Laid(tmp_path)) == (faces, problems)


def test_pictures_after_the_first_are_read_on_other_threads(tmp_path, monkeypatch):
    from threading import current_thread, main_thread

    from cardproof.art import assets

    on_main, read = {}, assets.read_raster

    def noting(data, source, name, place):
        on_main[name] = current_thread() is main_thread()
        return read(data, source, name, place)

    monkeypatch.setattr(assets, "read_raster", noting)
    lay(tmp_path, LAYOUT, [CARDS[0], CARDS[1], CARDS[3]], files=ART)
    assert on_main == {"art/red.png": True, "art/green.jpg": False, "art/blue.webp": False}


def test_the_columns_that_texts_print_are_set_ahead(tmp_path, set_ahead):
    lay(tmp_path, LAYOUT, CARDS[:3], files=ART)
    assert set_ahead == [["Card 1", "Card 2"], ["**Draw** déjà vu"]]


@pytest.mark.parametrize("keys", ["if: name == 'Card 0'", "for: n in range(2)", "bold: \"{{ name == 'Card 0' }}\""])
def test_a_text_that_differs_from_card_to_card_in_more_than_its_words_is_not(tmp_path, set_ahead, keys):
    laid = lay(tmp_path, f'elements: [{{text: "{{{{ name }}}}", box: [5, 5, 50, 8], {keys}}}]', CARDS[:3])
    assert "Card 0" in laid.texts[0] and set_ahead == []
