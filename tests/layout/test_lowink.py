from PIL import ImageStat

from support.cards import BLUE, WHITE, image_file, lay

CARD = {"name": "Pilot", "cost": 3, "type": "Crew", "text": "Move one ship.", "speed": 2}
DARK = """
    elements:
      - {shape: rect, fill: navy}
      - {image: a.png, box: [5, 30, 50, 20]}
      - {text: I, box: [5, 5, 50, 20], size: 40pt, bold: true, color: white, align: center, valign: middle}
"""


def ink(laid):
    return 255 - ImageStat.Stat(laid.shot.image.convert("L")).mean[0]


def test_the_plain_card_takes_under_a_third_of_the_ink_and_says_the_same(tmp_path):
    full, low = lay(tmp_path, None, [CARD]), lay(tmp_path, None, [CARD], ink="low")
    assert ink(low) < ink(full) / 3
    assert low.texts == full.texts


def test_any_layout_is_lightened_and_its_white_letters_stay_readable(tmp_path):
    shot = lay(tmp_path, DARK, files={"a.png": image_file((500, 200), (0, 0, 0))}, ink="low").shot
    assert shot[30, 70] == WHITE
    assert max(shot[30, 15]) < 100
    assert 150 < shot[30, 40][0] < 220


def test_a_layout_that_reads_ink_is_left_to_itself(tmp_path):
    layout = """elements: [{shape: rect, fill: "{{ 'blue' if ink == 'low' else 'red' }}"}]"""
    assert lay(tmp_path, layout, ink="low").shot[30, 40] == BLUE


def test_a_background_leaves_no_line_in_the_bleed(tmp_path):
    laid = lay(tmp_path, "elements: [{shape: rect, fill: navy}]", ink="low")
    assert ink(laid) == 0
