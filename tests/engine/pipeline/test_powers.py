"""The five roles' powers."""

import pytest

from support.positions import delivery

BLUE = ["expert", "extra"]


@pytest.mark.parametrize(
    ("role", "colour", "target"),
    [
        ("development", "red", "a develop build"),
        ("test", "yellow", "function_test"),
        ("operations", "green", "c"),
        *((role, "blue", "a develop") for role in BLUE),
    ],
)
def test_a_power_costs_a_token_and_the_role_s_action_but_no_move(role, colour, target):
    game = delivery(5, {"develop": "a", "build": "a", "function_test": "b", "approve": "c"}, display=["microservices"])
    supply = game.supply[colour]
    game.play(f"power {role} {target}")
    assert (game.tokens[role], game.supply[colour], game.moves_spent) == (1, supply + 1, 0)
    assert not [play for play in game.legal if play.split()[1:2] == [role]]


def test_a_power_needs_a_legal_target():
    assert not delivery(5, {"production": "a"}).offered("power")


def test_development_jumps_forward_to_its_colour_as_far_as_the_first_gate():
    game = delivery(
        board={"backlog": "a", "commit": "a", "build": "b", "merge": "a", "test_gate": "a", "function_test": "ab"}
    )
    assert game.offered("power development") == {"a commit merge", "a commit test_gate", "a merge test_gate"}
    assert (game.play("power development a commit merge").board["merge"], game.roll) == ("aa", None)


def test_a_jump_passes_a_replaced_gate():
    game = delivery(board={"commit": "a", "acceptance_test": "a", "plan_release": "a"}, played=["test_trigger"])
    assert game.offered("power development") == {"a commit acceptance_test"}


def test_a_jump_onto_a_gate_ends_the_item_s_round():
    game = delivery(board={"commit": "a", "test_gate": "a"}).play("power development a commit test_gate", "done")
    assert (game.play("move a test_gate").play("move a deploy_to_test").legal) == {"move a function_test"}


def test_test_advances_all_items_of_a_square_in_its_zone_with_no_roll():
    game = delivery(board={"unit_test": "a", "test_gate": "a", "deploy_to_test": "b", "function_test": "cd"})
    assert game.offered("power test") == {"deploy_to_test", "function_test"}
    game.play("power test function_test")
    assert (game.board["integration_test"], game.board["deploy_to_test"], game.roll) == ("cd", "b", None)


def test_test_s_power_skips_a_replaced_square():
    game = delivery(board={"integration_test": "a"}, played=["auto_regression"])
    assert game.play("power test integration_test").board == {"acceptance_test": "a"}


def test_an_item_that_a_power_puts_on_a_gate_goes_no_further_by_move_or_power():
    game = delivery(4, {"acceptance_test": "a"}).play("power test acceptance_test")
    assert (game.board, game.offered("power")) == ({"operations_gate": "a"}, set())
    assert game.play("done").legal == {"event"}


def test_operations_releases_one_colour_past_the_last_gate_but_not_from_a_gate():
    game = delivery(board={"operations_gate": "ac", "plan_release": "ab", "verify": "a", "production_gate": "ad"})
    assert game.offered("power operations") == {"a", "b"}
    game.play("power operations a")
    assert game.board == {"operations_gate": "ac", "plan_release": "b", "production_gate": "ad", "production": "aa"}


@pytest.mark.parametrize("role", BLUE)
@pytest.mark.parametrize(
    ("origin", "rolls", "goal"),
    [
        ("backlog", [4], "merge"),
        ("commit", [3, 1, 4], "merge"),
        ("function_test", [1, 2, 3, 3, 3], "function_test"),
        ("merge", [], "test_gate"),
        ("production_gate", [], "production"),
    ],
)
def test_blue_gives_five_moves_with_rolls_that_lapse_at_a_gate(role, origin, rolls, goal):
    game = delivery(5, {origin: "a"}, rolls=rolls).play(f"power {role} a {origin}")
    assert (game.board, game.state.rolls) == ({goal: "a"}, [])
