"""Any paper, fixed grids, the order of pages, cut files and mats, read back from what is written."""

import json
import re

import pytest
from pypdf import PdfReader

from cardproof.api import Order, UsageError, build, export
from cardproof.kit.pipeline import load
from cardproof.scene import MM
from support.cards import placed_runs
from support.pdf import render, texts

SIDE = "elements:\n  - {shape: rect, fill: '%s'}\n  - {shape: rect, box: [0, 0, 60, 10], fill: black}\n"


@pytest.fixture
def game(write):
    """Ten cards of 60 x 80 mm, red in front and blue behind, with a black bar along the top."""
    write("g/front.yaml", SIDE % "#FF0000" + "  - {text: '{{ name }}', inset: 20}\n")
    write("g/back.yaml", SIDE % "#0000FF" + "  - {text: 'b{{ name }}', inset: 20, color: white}\n")
    cards = json.dumps([{"name": f"c{number}"} for number in range(10)])
    deck = f"{{size: 60x80mm, front: front.yaml, back: back.yaml, cards: {cards}}}"
    return write("g/game.yaml", f"format: 1\ndecks: {{main: {deck}}}\n").parent


def built(game, **options):
    result = build([game], game.parent / "out", **options)
    assert not result.problems.fails(), list(result.problems)
    return result.kits[0].folder


def colours(path, page, *points):
    image = render(path.read_bytes(), page=page, dpi=50.8)
    return [tuple(round(part / 255) for part in image.getpixel((2 * x, 2 * y))) for x, y in points]


@pytest.mark.parametrize(
    ("paper", "size"), [("12x18in", (304.8, 457.2)), ("A5", (148, 210)), ("30 x 10 cm", (100, 300))]
)
def test_any_paper(game, paper, size):
    for page in PdfReader(built(game, paper=paper) / "cards.pdf").pages:
        assert sorted((page.mediabox.width / MM, page.mediabox.height / MM)) == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize("options", [{"paper": "poker"}, {"paper": "20x30mm"}, {"grid": "0x3"}, {"origin": "1,2"}])
def test_a_wrong_option_is_refused(game, options):
    with pytest.raises(UsageError):
        built(game, **options)


def test_a_fixed_grid_puts_each_card_on_its_cell_and_its_back_behind_it(game):
    pdf = built(game, grid="2x3", origin="10,20", gap=8, row_gap=4, bleed=0, marks="none") / "cards.pdf"
    inside, outside = [(11, 50), (137, 50), (79, 183), (79, 267)], [(9, 50), (74, 50), (139, 50), (20, 102), (20, 269)]
    assert colours(pdf, 0, *inside, *outside) == [(1, 0, 0)] * 4 + [(1, 1, 1)] * 5
    assert colours(pdf, 1, *((210 - x, y) for x, y in inside + outside)) == [(0, 0, 1)] * 4 + [(1, 1, 1)] * 5


def test_cards_lie_on_their_side_where_only_that_fits_and_their_tops_still_meet(game):
    pdf = built(game, grid="2x4", origin="10,20", marks="none") / "cards.pdf"
    assert colours(pdf, 0, (85, 50), (15, 50), (165, 255)) == [(0, 0, 0), (1, 0, 0), (0, 0, 0)]
    assert colours(pdf, 1, (210 - 85, 50), (210 - 15, 50)) == [(0, 0, 0), (0, 0, 1)]


@pytest.mark.parametrize(
    "options", [{"grid": "4x4"}, {"grid": "2x3", "origin": "100,0"}, {"grid": "1x1", "backs": "fold"}]
)
def test_a_grid_that_cannot_be_printed_is_an_error(game, options):
    assert [problem.code for problem in build([game], game.parent / "out", **options).problems] == ["too-big-for-paper"]


@pytest.mark.parametrize(
    ("order", "firsts"), [("fronts-first", "c0 c9 bc0 bc9"), ("fronts-first-reversed", "c0 c9 bc9 bc0")]
)
def test_all_fronts_and_then_all_backs(game, order, firsts):
    reader = PdfReader(built(game, page_order=order) / "cards.pdf")
    assert [re.search(r"b?c\d", page.extract_text())[0] for page in reader.pages] == firsts.split()
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/Simplex"


def test_cut_files_match_the_sheets_and_go_when_they_no_longer_do(game):
    folder = built(game, grid="2x2", origin="10,20", gap=8, cut_file=True)
    assert sorted(path.name for path in folder.glob("*.svg")) == ["cards-cut-1-2.svg", "cards-cut-3.svg"]
    svg = (folder / "cards-cut-3.svg").read_text("utf-8")
    corners = [float(number) / MM for path in re.findall(r' d="M ?([\d.]+) ([\d.]+)', svg) for number in path]
    assert corners == pytest.approx([0, 0, 10, 20, 78, 20], abs=0.01)
    assert 'width="210mm"' in svg
    assert len(list(built(game, order=Order(["rules"])).glob("*.svg"))) == 2
    assert not list(built(game).glob("*.svg"))


def test_the_cut_files_of_chosen_cards_go_with_their_pdf(game):
    def cut_files(card, **options):
        return sorted(path.name for path in built(game, order=Order(cards=[card]), **options).glob("*.svg"))

    assert cut_files("c1=12", cut_file=True) == ["chosen-cut-1.svg", "chosen-cut-2.svg"]
    assert cut_files("c2", cut_file=True) == ["chosen-cut-1.svg"]
    assert cut_files("c2") == []


@pytest.mark.parametrize(("size", "paper"), [("60x80mm", (297, 105)), ("90x130mm", (105, 297))])
def test_the_cut_file_of_a_folded_sheet_has_only_the_fronts(write, size, paper):
    write("g/front.yaml", "elements: [{shape: rect, fill: red}]")
    deck = f"{{cards: [Ant], size: {size}, front: front.yaml, back: plain}}"
    folder = built(write("g/game.yaml", f"format: 1\ndecks: {{main: {deck}}}").parent, backs="fold", cut_file=True)
    svg, page = (folder / "cards-cut-1.svg").read_text("utf-8"), render(folder / "cards.pdf", 0)
    width, height = (float(re.search(rf'{side}="([\d.]+)mm"', svg)[1]) for side in ("width", "height"))
    _, (x, y) = re.findall(r' d="M ?([\d.]+) ([\d.]+)', svg)
    assert (width, height) == pytest.approx(paper)
    x, y = page.width - width * MM + float(x), page.height - height * MM + float(y)
    assert page.getpixel((x + 9, y + 9)) == (255, 0, 0)


@pytest.mark.parametrize(("offset", "beyond"), [("3,-2", []), ("15,0", ["5 mm"]), ("0,-20", ["1 mm"])])
def test_an_offset_that_moves_a_back_off_the_paper_is_a_warning(game, offset, beyond):
    result = build([game], game.parent / "out", grid="2x2", origin="10,19", back_offset=offset)
    assert [re.search(r"\d+ mm", problem.message)[0] for problem in result.problems] == beyond


@pytest.mark.parametrize("options", [{}, {"backs": "none"}, {"backs": "fold"}, {"page_order": "fronts-first"}])
def test_cards_and_mats_are_chosen_together(write, options):
    write("g/mat.yaml", "elements: [{text: 'Seat {{ copy }}', inset: 20}]")
    parts = "decks: {main: {cards: [Ant], back: plain}}\nboards: {mat: {layout: mat.yaml, size: 300x100mm, count: 2}}"
    game = write("g/game.yaml", f"format: 1\n{parts}").parent
    words = " ".join(texts(built(game, order=Order(cards=["Ant", "mat"]), **options) / "chosen.pdf"))
    assert "Ant" in words and re.findall(r"#\d \d/2", words) == ["#1 1/2", "#1 2/2", "#2 1/2", "#2 2/2"]


@pytest.mark.parametrize(
    ("backs", "board", "advice"), [("none", "100x100mm", "pre-cut"), ("fold", "400x400mm", "overlap of 2 mm")]
)
def test_sheets_without_marks_are_not_said_to_have_them(write, backs, board, advice):
    write("g/b.yaml", "elements: [{text: Main, inset: 20}]")
    parts = f"board: {{layout: b.yaml, size: {board}}}\ndecks: {{main: {{cards: [Ant], back: plain}}}}"
    game = write("g/game.yaml", f"format: 1\n{parts}").parent
    first = " ".join(texts(built(game, marks="none", backs=backs) / "print-and-play.pdf")[0].split())
    assert advice in first and "along the marks" not in first


def test_a_part_of_a_mats_name_leads_to_the_whole(write):
    write("g/mat.yaml", "elements: [{text: '{{ player }}', inset: 20}]")
    mats = "{title: Player mat, layout: mat.yaml, size: 300x100mm, each: {player: [Red, Blue]}}"
    game = write("g/game.yaml", f"format: 1\ndecks: {{main: {{cards: [Ant]}}}}\nboards: {{mats: {mats}}}").parent
    with pytest.raises(UsageError, match=r"choose from: mats/player-mat-red$"):
        built(game, order=Order(cards=["Red"]))


def test_mats_are_tiled_behind_the_board_each_with_its_name(write):
    write("g/mat.yaml", "elements: [{text: '{{ name }} of {{ player }}', inset: 20}]")
    write("g/board.yaml", "elements: [{text: Main, inset: 20}]")
    game = write(
        "g/game.yaml",
        """
        format: 1
        board: {layout: board.yaml, size: 100x100mm}
        boards:
          mats: {title: Mat, layout: mat.yaml, size: 380x240mm, each: {player: [Red, Blue]}}
          side: {layout: board.yaml, size: round 100mm, count: 2}
        """,
    ).parent
    folder = built(game)
    texts = [page.extract_text() for page in PdfReader(folder / "board.pdf").pages]
    assert len(texts) == 7
    assert ("Mat of Blue" in texts[3], "Mat · Blue 2/2" in texts[4], "Main" in texts[6]) == (True, True, True)
    assert not (folder / "tokens.pdf").exists()
    assert len(PdfReader(built(game, order=Order(cards=["mat-red"])) / "chosen.pdf").pages) == 2


@pytest.mark.parametrize(
    ("keys", "title", "taped"),
    [
        ("size: 100x100mm", "Board", False),
        ("size: 100x100mm, count: 2", "Boards and mats", False),
        ("size: 380x240mm, count: 2", "Boards and mats", True),
    ],
)
def test_the_first_page_names_mats_and_asks_for_tape_only_where_one_is_tiled(write, keys, title, taped):
    write("g/mat.yaml", "elements: [{shape: rect, fill: teal}]")
    game = write("g/game.yaml", f"format: 1\ndecks: {{d: {{cards: [A]}}}}\nboards: {{m: {{layout: mat.yaml, {keys}}}}}")
    text = PdfReader(built(game.parent) / "print-and-play.pdf").pages[0].extract_text()
    assert (title in text.splitlines(), "tape" in text) == (True, taped)


def test_the_ruler_of_a_reduced_page_is_true(write):
    builder = load(write("c.csv", "name\nA\n")).builder(paper="a5")
    part = next(iter(builder.assemble().parts.values()))
    page = builder.print_and_play({"cards": part}, {"cards": builder.assemble().cards}, 0).sheets[0].front.scene
    middles = {run.text: (left + right) / 2 for run, left, right, _ in placed_runs(page)}
    assert middles["110"] - middles["10"] == pytest.approx(100, abs=0.1)
    assert "120" not in middles


@pytest.mark.parametrize("in_layout", [True, False])
def test_each_copy_prints_its_own_number_on_the_sheets_and_in_exports(write, in_layout):
    numbers = "{{ copy }} of {{ count }}, no. {{ serial }}/{{ deck.total }}"
    write("g/f.yaml", f"elements: [{{text: '{numbers if in_layout else '{{ text }}'}', inset: 9}}]")
    write("g/c.csv", f'name,count,text\nA,2,"{numbers}"\nNone,0,\nB,3,"{numbers}"\n')
    game = write("g/game.yaml", "format: 1\ndecks: {main: {cards: c.csv, front: f.yaml}}").parent
    text = PdfReader(built(game) / "cards.pdf").pages[0].extract_text()
    assert re.findall(r"(\d) of (\d), no. (\d)/5", text) == [*map(tuple, ["121", "222", "133", "234", "335"])]
    [files] = export(game, "svg", game.parent / "out").folders.values()
    assert len([name for name in files if name.endswith(".svg")]) == 5


def test_the_plain_card_numbers_its_copies(write):
    text = (
        PdfReader(built(write("c.csv", 'name,count,text\nA,3,"No. {{ copy }}"\n')) / "cards.pdf")
        .pages[0]
        .extract_text()
    )
    assert re.findall(r"No. (\d)", text) == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("asked", "printed"),
    [("Ant", [1, 2, 3]), ("Ant=2", [1, 2]), ("Ant=4", [1, 1, 2, 3]), ("ant#3", [3]), ("Ant#2=2", [2, 2])],
)
def test_chosen_cards_with_numbered_copies(write, tmp_path, asked, printed):
    path = write("c.csv", "name,count,text\nAnt,3,Copy {{ copy }}.\nBee,1,Other.\n")
    [kit] = build([path], tmp_path / "out", order=Order(cards=[asked])).kits
    [page] = texts((kit.folder / "chosen.pdf").read_bytes())
    assert sorted(map(int, re.findall(r"Copy (\d)", page))) == printed


@pytest.mark.parametrize(("asked", "said"), [("Ant#13", "numbered 1 to 3"), ("Bee#2", "have no numbers")])
def test_a_copy_that_does_not_exist_is_refused_with_those_that_do(write, tmp_path, asked, said):
    path = write("c.csv", "name,count,text\nAnt,3,Copy {{ copy }}.\nBee,2,Other.\n")
    with pytest.raises(UsageError, match=said):
        build([path], tmp_path / "out", order=Order(cards=[asked]))


@pytest.mark.parametrize(("size", "notes"), [("poker", 0), ("mini", 1)])
def test_a_fixed_grid_says_that_decks_differ_in_size(write, tmp_path, size, notes):
    path = write("g/game.yaml", f"format: 1\ndecks: {{a: {{cards: [Ant]}}, b: {{size: {size}, cards: [Bee]}}}}")
    assert len(build([path], tmp_path / "out", grid="2x2").problems) == notes


def test_a_reprint_names_the_numbered_copy_to_take_out(write):
    text = "format: 1\ndecks: {a: {cards: [{name: Ticket, count: %d, text: 'Seat {{ copy }}'}]}}"
    game = write("g/game.yaml", text % 3).parent
    manifest = built(game) / "manifest.json"
    write("g/game.yaml", text % 2)
    (kit,) = build([game], game.parent / "out", order=Order(changed_since=manifest)).kits
    assert [entry["name"] for entry in kit.take_out] == ["Ticket#3"]
    assert "Seat 2" in PdfReader(built(game, order=Order(cards=["a/ticket#2"])) / "chosen.pdf").pages[0].extract_text()
