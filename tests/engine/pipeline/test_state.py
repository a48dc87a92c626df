"""Set-up, the round, moving and income in Continuous Delivery."""

from random import Random

import pytest

from cardproof.problems import Refusal
from support.positions import delivery, event, rules_of

TESTS = ["unit_test", "function_test", "integration_test", "regression_test", "acceptance_test"]
GATES = {"merge": "test_gate", "acceptance_test": "operations_gate", "verify": "production_gate"}


def test_the_board_is_as_reconstructed():
    path = rules_of("continuous-delivery").facts()["path"]
    assert "".join(square["kind"][0] for square in path) == "sppptpgpttttgpppppge"
    zones = "".join(square["zone"]["id"][0] if square["zone"] else "-" for square in path)
    assert zones == "-ddddd-ttttt-ooooo--"
    assert [square["number"] for square in path if square["replaced_by"]] == [4, 6, 7, 10, 12, 15, 16, 18]


@pytest.mark.parametrize(("roles", "blue"), [(3, 5), (4, 3), (5, 1)])
def test_set_up(roles, blue):
    state = rules_of("continuous-delivery").start(roles, {}, Random(1))
    seen = state.observe()
    assert {square: len(items) for square, items in seen["items"].items() if items} == {"backlog": 5, "develop": 5}
    assert (seen["bag"], len(seen["display"]), len(state.events), seen["round"]) == (18, 4, 14, 1)
    assert seen["tokens"] == dict.fromkeys(["development", "test", "operations", "expert", "extra"][:roles], 2)
    assert seen["supply"] == {"red": 3, "yellow": 3, "green": 3, "blue": blue}


def test_roles_act_once_each_in_any_order():
    game = delivery(board={"backlog": "a"}, display=["microservices"]).play("invest operations microservices")
    assert game.offered("refresh") == {"development", "test"}
    assert game.play("invest development microservices", "refresh test").phase == "move"


def test_all_ten_moves_are_spent_one_square_forward_at_a_time():
    game = delivery(board={"backlog": "abcde"}, phase="move")
    for square in ("backlog", "develop"):
        for item in "abcde":
            assert all(play.startswith("move") for play in game.legal)
            game.play(f"move {item} {square}")
    assert (game.board, game.legal) == ({"commit": "abcde"}, {"event"})


@pytest.mark.parametrize(("before", "gate"), GATES.items())
def test_a_gate_stops_an_item_until_the_next_round_and_moves_that_nothing_can_take_lapse(before, gate):
    game = delivery(board={before: "a"}, phase="move", rolls=[6]).play(f"move a {before}")
    assert (game.board, game.legal) == ({gate: "a"}, {"event"})
    assert gate not in game.play("event", "done", f"move a {gate}").board


@pytest.mark.parametrize("square", TESTS)
@pytest.mark.parametrize(("played", "least"), [([], 4), (["code_review"], 3), (["code_review", "pull_requests"], 2)])
def test_leaving_a_test_square_takes_a_move_and_a_roll(square, played, least):
    for roll in range(1, 7):
        game = delivery(board={square: "a"}, phase="move", rolls=[roll], played=played).play(f"move a {square}")
        assert (square not in game.board, game.moves_spent) == (roll >= least, 1)
        assert roll >= least or game.legal == {f"move a {square}"}


def test_a_natural_one_fails_whatever_the_bonus():
    game = delivery(board={"unit_test": "a"}, phase="move", rolls=[1])
    game.state.track.add_bonus(9)
    assert game.play("move a unit_test").board == {"unit_test": "a"}


def test_the_die_has_six_sides():
    game = delivery(board={"unit_test": "a"})
    rolls = set()
    for seed in range(60):
        state = game.state.copy()
        state.chance.seed(seed)
        for _ in range(2):
            state.apply(state.legal_actions()[-1])
        rolls.add(state.last_roll)
    assert rolls == {1, 2, 3, 4, 5, 6}


def test_each_finished_colour_pays_every_round_and_an_absent_one_does_not():
    game = event("nothing", {"production": "aabc", "verify": "c"}, income=4)
    assert (game.earned, game.income) == (2, 6)
    assert game.play("done", "move c verify", "event").income == 8


def test_new_work_stops_a_colour_s_income_and_takes_none_away():
    game = event("didnt_think", {"production": "a"}, bag=["a"], income=5)
    assert (game.earned, game.income) == (0, 5)


@pytest.mark.parametrize(("roles", "width"), [(3, 5), (4, 6), (5, 7)])
def test_the_chart_is_read_after_round_fourteen_and_the_third_band_wins(roles, width):
    assert event("nothing", roles=roles, round=13).won is None
    bands = ["stuck", "occasional", "regular", "frequent", "continuous", "continuous"]
    for index, band in enumerate(bands):
        for income in (index * width, (index + 1) * width - 1):
            game = event("nothing", roles=roles, round=14, income=income)
            assert (game.band, game.won, game.state.result.score) == (band, index >= 2, income)


def test_lost_pieces_and_impossible_positions_are_faults():
    state = delivery(board={"unit_test": "a"}, display=["visualized"]).state
    state.track.replaced.add(4)
    state.bag.remove(state.track.items[0].colour)
    for seat in (0, 0, 1):
        state.market.invest(seat, state.market.display[0])
    state.market.supply[state.market.roles[0].token] = -1
    assert list(state.faults()) == [
        'there are 2 of "red" (red), not 5',
        'there are 5 of "A" (a), not 6',
        "a token was paid that nobody had",
        '"Visualized pipeline" holds a token that fits no slot',
        "an item stands on a replaced square",
    ]


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"board": {"backlog": "aaaaaaa"}}, 'only 6 of "a"'),
        ({"board": {"unit_test": "a"}, "played": ["auto_unit_test"]}, "is replaced"),
        ({"board": {"nowhere": "a"}}, 'no square "nowhere"'),
        ({"round": 15}, "at most 14"),
        ({"rolls": [7]}, "the die has no 7"),
        ({"tokens": {"test": 6}}, "too few yellow"),
        ({"tokens": {"expert": 1}}, 'no role in play "expert"'),
        ({"display": ["visualized"], "invested": {"visualized": ["test"] * 3}}, "no slot left"),
    ],
)
def test_a_position_that_cannot_be_is_refused(position, words):
    with pytest.raises(Refusal, match=words):
        delivery(**position)
