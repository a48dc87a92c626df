"""Shadows, labels, tints, QR codes and hexagons."""

import math
from itertools import combinations, groupby

import pytest
import segno

from cardproof.art.recolor import paints
from support.cards import BLACK, BLUE, RED, WHITE, image_file, lay, near, placed_runs


def test_a_shadow_lies_behind_the_letters_and_is_not_text(tmp_path):
    laid = lay(
        tmp_path, "elements: [{text: I, size: 99pt, inset: 5, color: white, shadow: red, shadow_offset: [20, 0]}]"
    )
    row = [laid.shot[x, 27] for x in range(60)]
    assert (laid.texts, laid.problems) == (["I"], [])
    assert 28 < row.index(RED) < 32


def test_a_clear_shadow_of_outlined_letters_has_one_shade(tmp_path):
    keys = "size: 99pt, outline: red, outline_width: 2, shadow: '#00000080', shadow_offset: [25, 0]"
    shot = lay(tmp_path, f"elements: [{{text: I, inset: 5, {keys}}}]").shot
    assert min(shot[x / 5, 27][0] for x in range(130, 290)) == pytest.approx(127, abs=2)


@pytest.mark.parametrize(("shadow", "codes"), [("#000000C0", []), ("#00000010", ["low-contrast"])])
def test_a_clear_shadow_counts_for_contrast_as_far_as_it_shows(tmp_path, shadow, codes):
    layout = f"elements: [{{text: Ant, inset: 5, color: white, outline: white, shadow: '{shadow}'}}]"
    assert [problem.code for problem in lay(tmp_path, layout).problems] == codes


def test_a_label_is_in_the_middle_of_its_icon_in_a_colour_that_reads(tmp_path):
    laid = lay(tmp_path, "elements: [{icon: circle, color: navy, label: 120, box: [10, 10, 20, 20]}]")
    run, left, right, _ = list(placed_runs(laid.fronts[0]))[-1]
    assert (run.text, run.fill[:3], round((left + right) / 2)) == ("120", (1, 1, 1), 20)
    assert right - left < 15


@pytest.mark.parametrize(
    ("keys", "behind"), [("outline: red, outline_width: 2", (-1, 5)), ("shadow: red, shadow_offset: [0, 20]", (5, 25))]
)
def test_a_drawn_icon_in_a_text_gets_its_outline_and_shadow(tmp_path, keys, behind):
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="2 2 8 8"><path d="M2 2h8v8H2z" fill="#00f"/></svg>'
    layout = f"elements: [{{text: ':tile:', size: 40pt, inset: 10, {keys}}}]"
    shot = lay(tmp_path, layout, files={"a.svg": square}, game={"icons": {"tile": "a.svg"}}).shot
    x, y = next((x / 5, y / 5) for y in range(200) for x in range(200) if shot[x / 5, y / 5] == BLUE)
    assert (shot[x + 5, y + 5], shot[x + behind[0], y + behind[1]]) == (BLUE, RED)


def test_a_label_loses_no_word_that_looks_like_an_icon(tmp_path):
    laid = lay(tmp_path, 'elements: [{icon: circle, label: "2:star:", box: [5, 5, 40, 40]}]')
    assert list(placed_runs(laid.fronts[0]))[-1][0].text == "2:star:"


def test_flip_mirrors_an_icon_but_not_its_label(tmp_path):
    laid = lay(tmp_path, "elements: [{icon: horse, label: 3, flip: true, box: [10, 10, 20, 20]}]")
    assert [left < right for _, left, right, _ in placed_runs(laid.fronts[0])] == [False, True]


def test_a_label_prints_all_its_lines(tmp_path):
    laid = lay(tmp_path, 'elements: [{icon: circle, label: "2\\nVP", box: [10, 10, 20, 20]}]')
    assert (list(placed_runs(laid.fronts[0]))[-1][0].text, laid.problems) == ("2 VP", [])


@pytest.mark.parametrize(("label", "code"), [("Victory points", "text-overflow"), ("\U000f0000", "missing-glyph")])
def test_a_label_that_cannot_be_read_is_reported(tmp_path, label, code):
    assert lay(tmp_path, f"elements: [{{icon: heart, label: {label}, box: [10, 10, 8, 8]}}]").problem.code == code


@pytest.mark.parametrize(
    ("keys", "codes"),
    [
        ("icon: circle, color: yellow, label_color: white", ["low-contrast"]),
        ("icon: circle, color: navy, label_color: white", []),
        ("icon: circle, color: yellow", []),
        ("icon: hollow, label_color: black", []),
        ("icon: hollow, label_color: white", ["low-contrast"]),
    ],
)
def test_a_label_is_compared_with_what_lies_behind_it(tmp_path, keys, codes):
    layout = f"elements: [{{{keys}, label: 8, box: [10, 10, 20, 20]}}]"
    laid = lay(tmp_path, layout, files=RING, game={"icons": {"hollow": "ring.svg"}})
    assert [problem.code for problem in laid.problems] == codes


def test_balance_leaves_no_lone_word(tmp_path):
    def lines(balance):
        laid = lay(
            tmp_path,
            f"elements: [{{text: Draw two cards and then discard one., box: [5, 5, 50, 20], balance: {balance}}}]",
        )
        return [run.text.strip() for run, *_ in placed_runs(laid.fronts[0])]

    assert (lines("false")[-1], lines("true")[-1]) == ("one.", "discard one.")


@pytest.mark.parametrize("art", ["a.png", "a.svg"])
@pytest.mark.parametrize(
    ("tint", "dark", "light"),
    [("red", BLACK, RED), ("[blue, red]", BLUE, RED), ("'#FF000080'", BLACK, (255, 127, 127))],
)
def test_a_tint_recolours_pixels_and_vectors_alike(tmp_path, art, tint, dark, light):
    files = {
        "a.png": image_file((600, 800), WHITE, patches=[(BLACK, (0, 0, 300, 800))]),
        "a.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 8"><path d="M0 0h6v8H0z" fill="#fff"/>'
        '<path d="M0 0h3v8H0z"/></svg>',
    }
    shot = lay(tmp_path, f"elements: [{{image: {art}, tint: {tint}}}]", files=files).shot
    assert near(shot[10, 40], dark) and near(shot[50, 40], light)


def test_the_white_and_black_of_tinted_vectors_keep_their_inks(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 8"><path d="M0 0h6v8H0z" fill="#fff"/>'
    layout = "elements: [{image: a.svg, tint: ['cmyk(100, 60, 0, 0)', 'cmyk(0, 10, 90, 0)']}]"
    laid = lay(tmp_path, layout, files={"a.svg": svg + '<path d="M0 0h3v8H0z"/></svg>'})
    assert {color.spelling for color in paints(laid.fronts[0])} == {"cmyk(100, 60, 0, 0)", "cmyk(0, 10, 90, 0)"}


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_qr_code_prints_its_modules_on_white(tmp_path, ink):
    layout = "elements: [{shape: rect, fill: navy}, {qr: 'a.org/{{ name }}', box: [1, 1, 58, 58]}]"
    laid, rows = lay(tmp_path, layout, ink=ink), segno.make_qr("a.org/Ace", error="M").matrix_iter(border=4)
    printed = [[int(laid.shot[2 + 2 * x, 2 + 2 * y] != WHITE) for x in range(29)] for y in range(29)]
    assert (printed, laid.problems) == ([list(row) for row in rows], [])


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("qr: a, width: 6", "hard-to-scan"),
        ("qr: a, color: gold", "hard-to-scan"),
        ("qr: a, opacity: 0.2", "hard-to-scan"),
        ("qr: 'https://example.org/rules/of/the/first/edition', box: [9, 9, 40, 40], clip: circle", "hard-to-scan"),
        (f"qr: {'a' * 4000}", "bad-value"),
    ],
    ids=["small", "pale", "faint", "clipped", "long"],
)
def test_a_qr_code_that_would_not_scan_is_reported(tmp_path, keys, code):
    assert lay(tmp_path, f"elements: [{{{keys}}}]").problem.code == code


@pytest.mark.parametrize(
    ("code", "cover", "warned"),
    [
        ("", "box: [10, 10, 20, 40], fill: red", True),
        ("", "box: [14, 14, 8, 8], fill: white", True),
        ("rotate: 180", "box: [38, 38, 8, 8], fill: white", True),
        ("", "box: [42, 42, 4, 4], fill: white", False),
        ("", "box: [22, 22, 16, 16], fill: red", True),
        ("correction: H", "box: [23, 23, 14, 14], fill: red", False),
        ("", "box: [10, 10, 40, 40], fill: red, opacity: 0.1", False),
        ("", "box: [10, 10, 40, 40], stroke: red, stroke_width: 1", False),
    ],
)
def test_a_covered_qr_code_is_reported_and_a_logo_or_a_frame_is_not(tmp_path, code, cover, warned):
    qr, shape = f"{{qr: 'https://example.org/rules', box: [10, 10, 40, 40], {code}}}", f"{{shape: rect, {cover}}}"
    assert [problem.code for problem in lay(tmp_path, f"elements: [{qr}, {shape}]").problems] == [
        "hard-to-scan"
    ] * warned
    assert lay(tmp_path, f"elements: [{shape}, {qr}]").problems == []


@pytest.mark.parametrize(
    ("keys", "warned"),
    [
        ("box: [5, 25, 50, 10]", True),
        ("box: [5, 25, 50, 10], outline: white", True),
        ("box: [25, 27, 10, 6], fill: white", False),
        ("box: [10, 46, 40, 4]", False),
        ("box: [5, 25, 50, 40], valign: bottom", False),
    ],
    ids=["across", "outlined", "on a logo", "in the border", "only its box"],
)
def test_letters_on_the_squares_of_a_qr_code_are_reported(tmp_path, keys, warned):
    qr = "{qr: 'https://example.org/rules', box: [10, 10, 40, 40]}"
    laid = lay(tmp_path, f"elements: [{qr}, {{text: Rules, color: red, align: center, {keys}}}]")
    assert ("hard-to-scan" in [problem.code for problem in laid.problems]) == warned


def test_the_one_card_whose_text_reaches_a_qr_code_is_named(tmp_path):
    cards = [*({"name": f"C{n}", "text": f"Short {n}"} for n in range(9)), {"name": "Long", "text": "word " * 60}]
    layout = "elements: [{qr: a, box: [20, 30, 20, 20]}, {text: '{{ text }}', color: red, box: [5, 15, 50, 60]}]"
    (problem,) = (each for each in lay(tmp_path, layout, cards=cards).problems if each.code == "hard-to-scan")
    assert problem.subject == "long"


def hexes(folder, keys, count):
    cell = f"{{for: n in range({count}), text: '{{{{ cell.ring }}}}', align: center, valign: middle}}"
    laid = lay(folder, f"elements: [{{inset: 3, {keys}, hexes: [{cell}]}}]")
    return laid, [(run.text, ((left + right) / 2, y)) for run, left, right, y in placed_runs(laid.fronts[0])]


@pytest.mark.parametrize("pointing", ["up", "sideways"])
@pytest.mark.parametrize(("shape", "count", "neighbours"), [("", 19, 42), ("columns: 4,", 12, 23)])
def test_neighbouring_hexagons_are_evenly_spaced(tmp_path, pointing, shape, count, neighbours):
    laid, cells = hexes(tmp_path, f"{shape} pointing: {pointing}, across: 9, spacing: 1", count)
    distances = sorted(round(math.dist(a, b), 1) for (_, a), (_, b) in combinations(cells, 2))
    assert (laid.problems, distances[0], distances.count(10.0)) == ([], 10.0, neighbours)


def test_hexagons_know_their_ring_and_must_fit(tmp_path):
    assert "".join(ring for ring, _ in hexes(tmp_path, "spacing: 0", 7)[1]) == "1110111"
    assert hexes(tmp_path, "across: 19", 7)[0].problem.code == "hexes-too-large"


RING = {"ring.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v1H0z"/></svg>'}


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize("icon", ["circle", "hollow"])
@pytest.mark.parametrize(
    "element", ["icon: %s, label: 8", 'text: ":%s(8):", size: 60pt, align: center, valign: middle']
)
def test_a_label_shows_in_a_solid_or_hollow_icon_with_any_ink(tmp_path, element, icon, ink):
    game = {"icons": {"hollow": "ring.svg"}, "badges": {icon: {"icon": icon}}}
    laid = lay(tmp_path, f"elements: [{{{element % icon}, box: [15, 10, 30, 40]}}]", files=RING, game=game, ink=ink)
    across = [sum(laid.shot[23 + step / 5, 33]) > 400 for step in range(70)]
    assert (laid.problems, len(list(groupby(across))) >= 4) == ([], True)


@pytest.mark.parametrize(
    ("typed", "hints"),
    [
        ("<fier>a</fier>", ["did you mean <fire>?"]),
        ("<Fire>a</Fire>", ["did you mean <fire>?"]),
        (":cion(3):", ["write :coin(3):, with up to six characters"]),
        (":coin(3)", ["write :coin(3):, with up to six characters"]),
        (":coin(1234567):", ["write :coin(3):, with up to six characters"]),
        (":heart(2):", ["choose from: coin"]),
        ("<fire>a</fire> :coin(3): <name> Note:see(this): a<b", []),
    ],
)
def test_what_is_nearly_a_tag_or_badge_is_reported_at_its_cell(tmp_path, typed, hints):
    game = {"colors": {"fire": "red"}, "badges": {"coin": {"color": "gold"}}}
    found = lay(tmp_path, None, [{"name": "Ace", "text": typed}], game=game).problems
    assert [(each.hint, each.place.file.endswith("game.yaml")) for each in found] == [(hint, True) for hint in hints]


@pytest.mark.parametrize(("color", "faults"), [("cmyk(0, 1, 0.9, 0.1)", 1), ("cmyk(0%, 1%, 0%, 0%)", 0)])
def test_inks_written_as_fractions_are_refused(tmp_path, color, faults):
    assert len(lay(tmp_path, f'elements: [{{shape: rect, fill: "{color}"}}]').problems) == faults
