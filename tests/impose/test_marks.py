"""Black cards that bleed, on real pages: the hardest case for a cut mark."""

from dataclasses import replace

import pytest

from cardproof.impose.pieces import impose_pieces
from cardproof.model.printing import PrintOptions
from cardproof.scene import BLACK, MM, Box, Shape, ellipse, rectangle
from support.paper import deck, placed
from support.pdf import pdf_of, render

DPI = 216


def printed(count=9, side=0, cut=None, size=(63.5, 88.9), **options):
    """The trims on a page, and a function that gives the darkest and lightest grey near a point."""
    black = (Shape(rectangle(Box(0, 0, size[0] * MM, size[1] * MM).grown(4 * MM)), BLACK),)
    pieces = [
        replace(piece, front=replace(piece.front, items=black), back=replace(piece.back, items=black))
        for piece in deck(count, *size, cut=cut)
    ]
    page = impose_pieces(pieces, PrintOptions(**options), mixed=False)[0][0][side]
    image = render(pdf_of(page), dpi=DPI).convert("L")

    def greys(x, y, reach=1.0):
        return image.crop([round(at * DPI / 72) for at in (x - reach, y - reach, x + reach, y + reach)]).getextrema()

    return [face.trim for face in placed(page.scene)], greys


def marked(greys):
    return greys[0] < 100 and greys[1] > 150


def test_crosses_show_on_black_and_survive_the_first_cut():
    trims, greys = printed()
    for trim in trims:
        for x, inwards in ((trim.x, 1.4 * MM), (trim.x + trim.width, -1.4 * MM)):
            for y in (trim.y, trim.y + trim.height):
                assert marked(greys(x + inwards, y)), "each strip keeps a mark for its cuts"
        assert greys(trim.x, trim.y + trim.height / 2) == (0, 0)
        assert greys(trim.x + 2 * MM, trim.y + 2 * MM) == (0, 0)


@pytest.mark.parametrize("options", [{"marks": "ticks"}, {"side": 1}], ids=["ticks", "a back page"])
def test_nothing_stays_on_the_cards_with(options):
    trims, greys = printed(**options)
    for trim in trims:
        assert greys(trim.x, trim.y) == (0, 0)
    for trim in trims[:3]:
        assert marked(greys(trim.x, trim.y - 2 * MM)), "on the bleed"
        assert marked(greys(trim.x, trim.y - 6 * MM)), "on the paper"


def test_lines_run_along_every_cut():
    trims, greys = printed(marks="lines")
    assert all(marked(greys(trim.x, trim.y + trim.height / 2)) for trim in trims)
    assert all(marked(greys(trim.x + trim.width / 2, trim.y)) for trim in trims)


def test_marks_can_be_left_out():
    trims, greys = printed(marks="none")
    assert greys(trims[4].x, trims[4].y) == (0, 0)
    assert greys(trims[0].x, trims[0].y - 6 * MM) == (255, 255)


@pytest.mark.parametrize("side", [0, 1])
def test_colour_runs_past_the_trim(side):
    trims, greys = printed(4, side, bleed=3)
    for trim in trims:
        assert greys(trim.x - 2.5 * MM, trim.y + trim.height / 2) == (0, 0)
        assert greys(trim.x + trim.width / 2, trim.y + trim.height + 2.5 * MM) == (0, 0)


def test_a_round_token_is_marked_all_round():
    (trim,), greys = printed(1, cut=ellipse(Box(0, 0, 30 * MM, 30 * MM)), size=(30, 30))
    on_circle = 15 * MM * (1 - 0.5**0.5)
    assert marked(greys(trim.x + on_circle, trim.y + on_circle))
    assert greys(trim.x, trim.y) == (255, 255)


def test_the_fold_is_dashed_in_the_margins_and_kept_off_the_cards():
    trims, greys = printed(4, backs="fold")
    fold = trims[0].y
    assert {greys(x, fold, 0.5)[0] < 128 for x in range(8, 28)} == {True, False}
    assert greys(trims[0].x + 30 * MM, fold) == (0, 0)
