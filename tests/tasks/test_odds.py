import json
from fractions import Fraction
from itertools import combinations

import pytest

from cardproof.tasks.odds import chance_of, odds

DECK = "Name,Count,Suit,Kind\nAce,2,Red,High\nTwo,3,Red,Low\nKing,1,Blue,High\nThree,4,Green,Low\n"


@pytest.mark.parametrize("cards", range(1, 9))
def test_the_chance_is_that_of_counting_every_hand(cards):
    for hand in range(1, cards + 1):
        for matching in range(cards + 1):
            hits = [sum(card < matching for card in drawn) for drawn in combinations(range(cards), hand)]
            for least in range(hand + 2):
                assert chance_of(least, hand, matching, cards) == Fraction(sum(n >= least for n in hits), len(hits))


@pytest.mark.parametrize(
    ("where", "matching"),
    [(["Suit=Red"], 5), (["suit=red", "suit=Blue"], 6), (["Suit=Red", "Kind=High"], 2), (["name=King"], 1)],
)
def test_fields_must_all_match_and_values_of_one_field_add_up(write, where, matching):
    result, _ = odds(write("deck.csv", DECK), where)
    assert result.probability == Fraction(matching, 10)


def test_the_hand_is_the_games_deal(run):
    found = json.loads(run("odds", "sprint", "--where", "class=feature", "--format", "json").stdout)
    none = 1
    for drawn in range(7):
        none *= (100 - drawn) / (114 - drawn)
    assert found["probability"] == pytest.approx(1 - none)


def test_the_text_never_rounds_a_rare_hand_to_nothing(run):
    assert run("odds", "sprint", "--where", "class=feature", "--at-least", 7).stdout.startswith(
        "under 0.01% (1 in 11,989,178)"
    )


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["sprint"], "--where FIELD=VALUE"),
        (["sprint", "--where", "siut=Bug"], '"suit"'),
        (["sprint", "--where", "suit=Bugs"], '"Bug"'),
        (["sprint", "--where", "suit=Bug", "--hand", 115], "114"),
        (["continuous-delivery", "--where", "group=test"], "--deck"),
        (["continuous-delivery", "--where", "group=test", "--deck", "event"], '"events"'),
    ],
)
def test_a_wrong_request_is_wrong_usage(run, arguments, advice):
    result = run("odds", *arguments)
    assert result.exit_code == 2 and advice in result.stderr
