import pytest

from cardproof.impose.booklet import impose_booklet
from cardproof.scene import Page, Scene
from support.paper import meet, on_paper, placed, turned_over


@pytest.mark.parametrize("rtl", [False, True])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize("count", [1, 2, 4, 5, 8, 11])
def test_the_folded_stack_reads_in_order_and_upright(count, flip, rtl):
    sheets = impose_booklet([Page(Scene(400, 600, tag=str(n))) for n in range(1, count + 1)], flip, rtl=rtl)
    assert len(sheets) == -(-count // 4)

    def leaf(sheet, right):
        """What is on the outside and on the inside of one half of a sheet."""
        x = 400 * right
        half = [(x, 0), (x + 400, 0), (x + 400, 600), (x, 600)]
        sides = ((sheet.front.scene, None, half), (sheet.back.scene, flip, turned_over(half)))
        for page, turn, corners in sides:
            wanted = [on_paper(page, at) for at in corners]
            found = [face for face in placed(page) if meet([on_paper(page, at, turn) for at in face.corners], wanted)]
            yield int(found[0].scene.tag) if found else None

    inwards = [number for sheet in sheets for number in leaf(sheet, not rtl)]
    outwards = [number for sheet in sheets for number in leaf(sheet, rtl)][::-1]
    assert inwards + outwards == [*range(1, count + 1), *[None] * (-count % 4)]
