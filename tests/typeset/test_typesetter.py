"""Fitting text to its box."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardproof.scene import BLACK, Stroke
from support.type import fit, lines, runs_of

BOX = {"width": 150, "height": 150}


def words(count):
    return " ".join(["the", "next", "player", "draws", "one"] * (count // 5))


def test_only_long_text_shrinks_and_too_long_text_overflows():
    short, long, longer = (fit(words(count), **BOX) for count in (5, 120, 400))
    assert (short.size, short.overflow) == (10, False)
    assert 7 < long.size < 10 and not long.overflow and " ".join(lines(long)) == words(120)
    assert (longer.size, longer.overflow) == (7, True)


def test_the_size_is_the_largest_that_fits():
    size = fit(words(120), **BOX).size + 0.25
    assert fit(words(120), **BOX, size=size, min_size=size, hyphenate=False).overflow


def test_overflowing_text_stays_in_its_box_and_says_what_it_lacks():
    block = fit(words(400), **BOX)
    assert block.height <= 150
    assert not fit(words(400), width=150, height=150 + block.excess).overflow
    assert fit(words(400), width=150, height=150 + block.excess - 20).overflow


def test_a_word_that_cannot_be_divided_shrinks_and_then_overflows():
    assert 7 <= fit("q" * 30, **BOX).size < 10
    block = fit("q" * 60, **BOX)
    assert block.overflow and block.width <= 150 and "".join(lines(block)) == "q" * 60


def test_max_lines_shrinks_a_title():
    block = fit("Continuous Delivery", width=80, max_lines=1)
    assert lines(block) == ["Continuous Delivery"] and block.size < 10
    assert fit(words(20), width=80, max_lines=1).overflow


@pytest.mark.parametrize("unit", ["q", "ab ", "س", "a\xad", "a\n", ":bug:"])
def test_a_huge_text_is_set_only_as_far_as_its_box_goes(unit):
    block = fit(unit * 20_000, width=100, height=20)
    assert block.overflow and len(block.lines) <= 2


@pytest.mark.parametrize("text", ["", " ", "\n\n"])
def test_blank_text_takes_no_room(text):
    block = fit(text, **BOX)
    assert (block.items(0, 0), block.height, block.overflow) == ([], 0, False)


def test_outlines_lie_behind_all_letters():
    items = fit("one\ntwo", outline=Stroke(BLACK, 1)).items(0, 0)
    assert [(bool(run.fill), bool(run.stroke)) for run in items] == [(False, True)] * 2 + [(True, False)] * 2


PIECES = ["a", "fi", "Veröffentlichung", " ", "\n", "\v", "\xad", "**", ":bolt:", "سلم", "אב", "+2", "(", "骨", "。"]
PIECES += ["ปู่", "कि", "🎲", "\u200b", "\u202e", "\u2067", "\u0301", "\ud800", "\t", "“"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.sampled_from(["en", "ar", "ja", "th"]),
    st.sampled_from([0, 5, 25, 60]),
    st.sampled_from(["start", "center", "justify"]),
)
def test_any_text_stays_inside_its_box_or_is_flagged(text, language, width, align):
    block = fit(text, language, width, 40, align=align)
    runs = runs_of(block)
    assert block.overflow or all(run.x > -0.1 and run.x + run.width < width + 0.1 and run.y < 40 for run in runs)
    assert block.overflow or sum(run.text.count("a") for run in runs) == text.count("a")
