"""Intervals, against textbook values and against the share of samples that they cover."""

import math
from collections import Counter
from random import Random

import pytest

from cardproof.engine.estimates import difference, excess, mean_of, share_of


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (4, 3.182), (6, 2.571), (10, 2.262), (30, 2.045), (1000, 1.962)])
def test_a_mean_has_student_s_interval(size, t):
    estimate = mean_of({0: size // 2, 2: size // 2})
    sd = math.sqrt(size / (size - 1))
    margin = t * sd / math.sqrt(size)
    assert estimate == pytest.approx((1, 1 - margin, 1 + margin, sd), abs=0.002)


def test_a_share_has_wilson_s_interval():
    assert share_of(5, 10)[:3] == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert share_of(0, 10)[:3] == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert share_of(10, 10).high == 1


def test_too_few_games_give_no_interval():
    assert (mean_of({3: 1}).mean, mean_of({3: 1}).known) == (3, False)
    assert not any(e.known for e in (mean_of({}), share_of(0, 0), difference({1: 5}, {}), excess({(1, 1): 1}, 0.5)))


def test_a_difference_and_an_excess_cover_the_truth_nineteen_times_in_twenty():
    chance = Random(0)

    def game():
        """One seat plays all copies of a card, so the plays win or lose together."""
        tries = chance.randint(1, 4)
        return tries * (chance.random() < 0.4), tries

    differences = [
        difference(Counter(chance.choices(range(2, 22), k=15)), Counter(chance.choices(range(10), k=60)))
        for _ in range(600)
    ]
    excesses = [excess(Counter(game() for _ in range(80)), 0.25) for _ in range(600)]
    for estimates, truth in ((differences, 7), (excesses, 0.15)):
        assert 0.92 < sum(each.low < truth < each.high for each in estimates) / 600 < 0.975
