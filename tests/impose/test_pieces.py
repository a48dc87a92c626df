from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.impose.pieces import impose_pieces
from cardproof.model.printing import PAPERS, PrintOptions
from cardproof.scene import MM, Box, ellipse
from support.paper import deck, inside, meet, on_paper, overlap, placed, turned_over


def sheets_of(pieces, mixed=False, **options):
    sheets, problems = impose_pieces(pieces, PrintOptions(**options), mixed=mixed)
    assert not problems
    return sheets


@st.composite
def decks(draw):
    pieces = []
    for name in "abc"[: draw(st.integers(1, 3))]:
        width, height = (draw(st.integers(80, 2100)) / 10 for _ in "wh")
        cut = ellipse(Box(0, 0, width * MM, height * MM)) if draw(st.integers(0, 4)) == 0 else None
        for piece in deck(draw(st.integers(1, 14)), width, height, name=name, cut=cut):
            back = piece.back if draw(st.integers(0, 7)) < 7 else None
            pieces.append(replace(piece, count=draw(st.sampled_from([1, 1, 2, 0])), back=back))
    return pieces


OPTIONS = st.builds(
    PrintOptions,
    paper=st.sampled_from(list(PAPERS)),
    backs=st.sampled_from(["long-edge", "short-edge", "fold"]),
    margin=st.sampled_from([6, 0, 3, 12.5]),
    gap=st.sampled_from([None, 0, 1, 12]),
    bleed=st.sampled_from([None, 0, 1, 3.175]),
)


def folded_in_half(page, fronts):
    """The ways to fold a page in the middle that leave all its fronts on one half."""
    if all(face.trim.x >= page.width / 2 - 1e-4 for face in fronts):
        yield lambda x, y: (page.width - x, y)
    if all(face.trim.y >= page.height / 2 - 1e-4 for face in fronts):
        yield lambda x, y: (x, page.height - y)


@settings(max_examples=150)
@given(decks(), OPTIONS, st.booleans())
def test_each_back_lies_behind_its_front_and_upright(pieces, options, mixed):
    sheets, problems = impose_pieces(pieces, options, mixed=mixed)
    backed = {piece.front.tag for piece in pieces if piece.back}
    seen = Counter()
    for sheet in sheets:
        page = sheet.front.scene
        assert sorted((page.width, page.height)) == list(options.sheet)
        faces = placed(page) + (placed(sheet.back.scene) if sheet.back else [])
        fronts = [face for face in faces if not face.scene.tag.startswith("back")]
        backs = [face for face in faces if face.scene.tag.startswith("back")]
        assert fronts, "no sheet is blank"
        assert all(face.matrix[:4] == (1, 0, 0, 1) for face in fronts)
        seen.update(face.scene.tag for face in fronts)
        fronts = [face for face in fronts if face.scene.tag in backed]
        assert [face.scene.tag for face in backs] == [f"back of {face.scene.tag}" for face in fronts]
        pairs = list(zip(fronts, backs, strict=True))
        if options.backs == "fold":
            assert sheet.back is None
            assert any(
                all(meet(turned_over(front.corners), [fold(*at) for at in back.corners]) for front, back in pairs)
                for fold in folded_in_half(page, fronts)
            )
        else:
            for front, back in pairs:
                assert meet(
                    [on_paper(page, at) for at in turned_over(front.corners)],
                    [on_paper(sheet.back.scene, at, options.backs) for at in back.corners],
                )
    refused = {problem.subject for problem in problems}
    wanted = Counter({piece.front.tag: piece.count for piece in pieces})
    assert {tag[0] for tag in wanted - seen} == refused
    assert not seen - wanted


@settings(max_examples=50)
@given(decks(), OPTIONS, st.booleans())
def test_trims_keep_the_margin_and_no_ink_reaches_a_neighbour(pieces, options, mixed):
    for sheet in impose_pieces(pieces, options, mixed=mixed)[0]:
        for page in filter(None, sheet):
            faces = placed(page.scene)
            printable = Box(0, 0, page.scene.width, page.scene.height).grown(-options.margin * MM)
            assert all(inside(face.trim, printable) and inside(face.trim, face.inked) for face in faces)
            assert not any(overlap(one.inked, other.trim) for one, other in permutations(faces, 2))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cards", "sheets"), [(0, 0), (8, 1), (9, 1), (10, 2), (18, 2), (114, 13)])
def test_the_last_sheet_is_neither_blank_nor_lost(paper, cards, sheets):
    assert len(sheets_of(deck(cards), paper=paper)) == sheets


@pytest.mark.parametrize(
    ("paper", "size", "most", "landscape"),
    [
        ("a4", (63.5, 88.9), 9, False),
        ("letter", (63.5, 88.9), 9, False),
        ("legal", (63.5, 88.9), 10, True),
        ("a3", (63.5, 88.9), 18, True),
        ("a4", (88.9, 63.5), 9, True),
        ("a4", (44.5, 63.5), 18, True),
        ("a4", (69.9, 120.7), 4, False),
    ],
)
def test_the_paper_is_turned_to_hold_the_most(paper, size, most, landscape):
    page = sheets_of(deck(90, *size), paper=paper)[0].front.scene
    assert (len(placed(page)), page.width > page.height) == (most, landscape)


def test_a_wider_margin_costs_one_card_on_letter():
    assert len(placed(sheets_of(deck(72), paper="letter", margin=7)[0].front.scene)) == 8


def test_all_sheets_of_a_deck_can_be_cut_in_one_stack():
    full, last = ([face.trim for face in placed(sheet.front.scene)] for sheet in sheets_of(deck(13)))
    assert last == full[:4]
    assert (full[0].x / MM, full[0].y / MM) == pytest.approx((9.75, 15.15))


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("size", [(63.5, 88.9), (88.9, 63.5)])
def test_an_offset_moves_the_back_pages_alone_and_by_just_that(backs, size):
    pieces = deck(10, *size)
    plain, moved = sheets_of(pieces, backs=backs), sheets_of(pieces, backs=backs, back_offset=(3, -1))
    for before, after in zip(plain, moved, strict=True):
        assert placed(after.front.scene) == placed(before.front.scene)
        for old, new in zip(placed(before.back.scene), placed(after.back.scene), strict=True):
            assert meet(new.corners, [(x + 3 * MM, y - MM) for x, y in old.corners])


def test_bleed_moves_cards_apart_and_shows_all_round_both_faces():
    (sheet,) = sheets_of(deck(4), bleed=3)
    for face in placed(sheet.front.scene) + placed(sheet.back.scene):
        assert face.inked == pytest.approx(face.trim.grown(3 * MM))


def test_cards_that_share_cuts_still_bleed_at_the_outer_edges():
    corner, _, _, _, middle, *_ = placed(sheets_of(deck(9), paper="letter")[0].front.scene)
    assert middle.inked == pytest.approx(middle.trim)
    assert corner.inked == pytest.approx((corner.trim.x - 3 * MM, corner.trim.y - 3 * MM, 66.5 * MM, 91.9 * MM))


def test_a_gap_is_kept_between_cards():
    first, second = placed(sheets_of(deck(2), gap=2)[0].front.scene)
    assert second.trim.x - first.trim.x == pytest.approx(65.5 * MM)


def test_folded_fronts_and_backs_meet_on_the_fold():
    page = sheets_of(deck(4), backs="fold")[0].front.scene
    faces = placed(page)
    assert [face.trim.y for face in faces[:4]] == pytest.approx([page.height / 2] * 4)
    assert [face.trim.y + face.trim.height for face in faces[4:]] == pytest.approx([page.height / 2] * 4)


def test_no_backs_means_one_side():
    (sheet,) = sheets_of(deck(9), backs="none")
    assert sheet.back is None
    assert len(placed(sheet.front.scene)) == 9


def test_tokens_of_several_sizes_share_a_sheet_and_cards_do_not():
    pieces = deck(20, 11, 11, name="small") + deck(30, 14, 14, name="large")
    assert (len(sheets_of(pieces, mixed=True)), len(sheets_of(pieces))) == (1, 2)


def test_a_piece_too_big_for_the_paper_is_named_and_never_scaled():
    sheets, (problem,) = impose_pieces(
        deck(1, 150, 200, name="mats") + deck(1), PrintOptions(backs="fold"), mixed=False
    )
    assert problem.code == "too-big-for-paper"
    assert '"mats" are 150 x 200 mm, which does not fit on half a sheet of A4' in problem.message
    assert len(sheets) == 1


def test_each_design_of_token_gets_a_row_where_paper_allows():
    def rows(count):
        pieces = [replace(piece, count=count) for piece in deck(5, 14, 14)]
        (sheet,) = sheets_of(pieces, mixed=True)
        return [*Counter(face.trim.y for face in placed(sheet.front.scene)).values()]

    assert rows(6) == [6] * 5
    assert rows(56) == [14] * 20
