from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.impose.tiles import OVERLAP, Labels, impose_board
from cardproof.model.printing import PAPERS, PrintOptions
from cardproof.scene import MM, Box, Scene
from support.paper import bounds, inside, overlap, placed, points
from support.pdf import pdf_of, render

LABELS = Labels(
    lambda number, total: Scene(42 * MM, 3.4 * MM, tag=f"{number} of {total}"),
    lambda number: Scene(8 * MM, 3.4 * MM, tag=f"to {number}"),
)


def tiles(width, height, **options):
    return impose_board(Scene(width * MM, height * MM, tag="board"), PrintOptions(**options), LABELS)


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 4), ("letter", 4), ("legal", 4), ("a3", 2)])
def test_a_board_takes_the_fewest_sheets(paper, sheets):
    assert len(tiles(530, 392, paper=paper)) == sheets


@settings(max_examples=40)
@given(st.integers(50, 900), st.integers(50, 900), st.sampled_from(list(PAPERS)), st.sampled_from([0, 6, 15]))
def test_the_tiles_make_up_the_board_at_its_own_size(width, height, paper, margin):
    parts = []
    for sheet in tiles(width, height, paper=paper, margin=margin):
        board, *labels = placed(sheet.front.scene)
        page = Box(0, 0, sheet.front.scene.width, sheet.front.scene.height)
        assert sheet.back is None
        assert board.matrix[:4] == (1, 0, 0, 1)
        assert inside(board.inked.grown(-OVERLAP), page.grown(-margin * MM))
        assert all(inside(label.trim, page) for label in labels)
        parts.append(bounds(points(board.clip)).grown(-OVERLAP))
    assert all(inside(part, Box(0, 0, width * MM, height * MM)) for part in parts)
    assert not any(overlap(*pair) for pair in combinations(parts, 2))
    assert sum(part.width * part.height for part in parts) == pytest.approx(width * height * MM * MM)


def test_each_join_names_the_sheet_beyond_it_outside_the_picture():
    beyond = []
    for sheet in tiles(530, 392):
        board, *labels = placed(sheet.front.scene)
        x, y, width, _ = trim = board.inked.grown(-OVERLAP)
        assert not any(overlap(label.trim, trim) for label in labels)
        sides = {
            label.scene.tag: "left" if at.x < x else "right" if at.x > x + width else "top" if at.y < y else "bottom"
            for label in labels[:-1]
            for at in [label.trim]
        }
        beyond.append((labels[-1].scene.tag, sides))
    assert beyond == [
        ("1 of 4", {"to 2": "right", "to 3": "bottom"}),
        ("2 of 4", {"to 1": "left", "to 4": "bottom"}),
        ("3 of 4", {"to 1": "top", "to 4": "right"}),
        ("4 of 4", {"to 2": "top", "to 3": "left"}),
    ]


def test_a_board_of_one_sheet_has_no_joins():
    (sheet,) = tiles(280, 190)
    assert [face.scene.tag for face in placed(sheet.front.scene)] == ["board"]


@pytest.mark.parametrize(("marks", "stay"), [("crosses", True), ("ticks", False)])
def test_pointers_outlast_the_cut_unless_the_board_is_to_stay_clean(marks, stay):
    first, second, *_ = (sheet.front.scene for sheet in tiles(530, 392, marks=marks))
    for page, x in ((first, 16 + 265 - 0.4), (second, 16 + 0.4)):
        grey = render(pdf_of(page), dpi=127).convert("L").getpixel((round(x * 5), 105 * 5))
        assert (grey < 100) == stay
