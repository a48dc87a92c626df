"""All 28 events of Continuous Delivery, and the rulings on them."""

import pytest

from support.positions import delivery, event, rules_of

BOARD = {
    "backlog": "a",
    "develop": "a",
    "unit_test": "b",
    "test_gate": "b",
    "deploy_to_test": "c",
    "regression_test": "c",
    "operations_gate": "d",
    "plan_release": "d",
    "production_gate": "e",
    "production": "e",
}
"""An item in every zone and on every gate."""
CLEARED = {"develop": "", "unit_test": "", "backlog": "aab"}
CERTAIN = {
    "not_in_production": {"deploy_to_test": "", "regression_test": "", "production": "", "backlog": "acce"},
    "unclear_requirements": {"develop": "", "unit_test": "", "backlog": "aa", "build": "b"},
    "no_daily": CLEARED,
    "no_refinement": CLEARED,
    "api_broken": CLEARED,
    "no_criteria": {"deploy_to_test": "", "regression_test": "", "backlog": "acc"},
    "framework": {"deploy_to_test": "", "regression_test": "", "test_gate": "bc", "integration_test": "c"},
    "conflict": {"deploy_to_test": "", "regression_test": "", "test_gate": "bcc"},
    "lack_of_time": {"deploy_to_test": "", "regression_test": "", "merge": "cc"},
    "slow_build": {"plan_release": "", "operations_gate": "dd"},
    "api_upgrade": dict.fromkeys(("develop", "unit_test", "deploy_to_test", "regression_test"), "")
    | {"backlog": "aa", "build": "b", "merge": "b", "test_gate": "c", "integration_test": "c"}
    | {"acceptance_test": "d", "operations_gate": "d", "plan_release": "", "production_gate": "", "verify": "e"},
    "nothing": {},
}
"""The squares of BOARD that change, for the events that leave the team no choice there."""
ADDS = {"new_requirements": 5, "missing_requirements": 2, "didnt_think": 1, "new_hardware": 4, "database_update": 3}
HALVES = ("wrong_acceptance", "new_customer")
GRANTS = {
    "flexible_testing": ("yellow", "test"),
    "high_performance": ("green", "operations"),
    "hero": ("red", "development"),
}
OTHERS = ("old_tests", "asap", "pilot", "critical_bug", "reorganization", "descoping")
ARCHITECTURAL = ("slow_build", "api_upgrade", "database_update", "api_broken")
INVESTED = {
    "display": ["microservices", "iac"],
    "invested": {"microservices": ["development", "test", "expert"], "iac": ["operations"]},
}


def changed(squares):
    return {square: items for square, items in (BOARD | squares).items() if items}


def test_every_event_is_tested_here():
    events = rules_of("continuous-delivery").game.decks["events"].cards
    assert sorted(card.id for card in events) == sorted([*CERTAIN, *ADDS, *HALVES, *GRANTS, *OTHERS])
    assert [card.count for card in events] == [1] * 28


@pytest.mark.parametrize("card", CERTAIN)
def test_events_that_move_items(card):
    game = event(card, BOARD)
    assert (game.board, game.round, game.roll) == (changed(CERTAIN[card]), 2, None)
    assert game.state.uses[-1][2] == bool(CERTAIN[card])


@pytest.mark.parametrize(("card", "count"), ADDS.items())
def test_events_that_add_items(card, count):
    game = event(card, BOARD, bag=list("bcdea"))
    assert game.board == changed({"backlog": "".join(sorted("a" + "bcdea"[:count]))})
    assert game.bag == 20 - count


@pytest.mark.parametrize("card", HALVES)
def test_the_team_picks_half_of_the_pipeline_rounded_down(card):
    game = event(
        card,
        {"backlog": "e", "develop": "a", "test_gate": "b", "approve": "cd", "production_gate": "a", "production": "e"},
    )
    assert game.offered("pick") == {"a develop", "b test_gate", "c approve", "d approve", "a production_gate"}
    game.play("pick d approve", "pick b test_gate")
    assert game.board == {"backlog": "bde", "develop": "a", "approve": "c", "production_gate": "a", "production": "e"}
    assert game.round == 2


def test_half_of_one_item_is_none():
    game = event("new_customer", {"build": "a"})
    assert (game.board, game.round) == ({"build": "a"}, 2)


def test_no_daily_takes_two():
    game = event("no_daily", {"build": "ab", "merge": "c"}).play("pick c merge", "pick a build")
    assert (game.board, game.round) == ({"backlog": "ac", "build": "b"}, 2)


def test_lack_of_time_takes_three_to_the_last_development_square():
    game = event("lack_of_time", {"function_test": "abcd"}).play(*(f"pick {item} function_test" for item in "abd"))
    assert (game.board, game.round) == ({"merge": "abd", "function_test": "c"}, 2)


def test_old_test_cases_hit_all_of_unit_test_and_half_of_test():
    game = event("old_tests", {"unit_test": "ab", "merge": "a", "function_test": "c", "acceptance_test": "de"})
    game.play("pick e acceptance_test")
    assert game.board == {
        "build": "ab",
        "merge": "a",
        "function_test": "c",
        "regression_test": "e",
        "acceptance_test": "d",
    }
    assert game.round == 2


@pytest.mark.parametrize(
    ("card", "played", "before", "after"),
    [
        ("old_tests", ["auto_unit_test"], "merge", "build"),
        ("conflict", ["test_trigger"], "acceptance_test", "merge"),
        ("framework", ["cross_functional"], "function_test", "test_gate"),
        ("framework", ["cross_functional", "test_trigger"], "function_test", "merge"),
        ("slow_build", ["devops"], "plan_release", "acceptance_test"),
        ("slow_build", ["auto_deploy", "orchestration"], "verify", "approve"),
    ],
)
def test_events_skip_replaced_squares(card, played, before, after):
    assert event(card, {before: "a"}, played=played).board == {after: "a"}


def test_an_item_that_an_event_puts_on_a_gate_leaves_normally():
    assert event("conflict", {"function_test": "a"}).play("done", "move a test_gate").board == {"deploy_to_test": "a"}


def test_protection_spares_a_zone_and_the_rest_of_the_event_applies():
    game = event("not_in_production", {"function_test": "a", "production": "b"}, played=["container", "iac"])
    assert game.board == {"backlog": "b", "function_test": "a"}


def test_protected_items_are_left_out_before_a_half_is_counted():
    game = event("new_customer", {"build": "ab", "approve": "cccc"}, played=["iac"])
    assert game.offered("pick") == {"a build", "b build"}
    assert game.play("pick a build").round == 2


def test_descoping_takes_any_two_items_out_of_the_game():
    game = event("descoping", {"backlog": "a", "function_test": "b", "production": "c"}, played=["container"])
    assert game.offered("pick") == {"a backlog", "b function_test", "c production"}
    game.play("pick b function_test", "pick c production")
    assert (game.board, game.bag, game.earned) == ({"backlog": "a"}, 27, 0)


@pytest.mark.parametrize("card", [*CERTAIN, *ADDS])
def test_microservices_cancels_just_the_architectural_events_and_no_other_is_drawn(card):
    game = event(card, BOARD, played=["microservices"], events=["descoping"])
    assert (game.board == BOARD) == (card in (*ARCHITECTURAL, "nothing"))
    assert (game.round, len(game.state.events)) == (2, 1)


@pytest.mark.parametrize("card", GRANTS)
def test_a_granted_token_comes_from_the_supply_and_later_goes_to_its_role(card):
    colour, role = GRANTS[card]
    game = event(card, display=["iac", "devops"])
    assert game.offered("pick") == {"iac", "devops"}
    assert (game.play("pick devops").invested["devops"], game.supply[colour], game.tokens[role]) == (1, 2, 2)
    assert game.play("refresh test").tokens[role] == 3


def test_a_granted_token_must_fit_a_slot():
    game = event("hero", display=["auto_deploy"], invested={"auto_deploy": ["test", "test"]})
    assert (game.invested["auto_deploy"], game.supply["red"], game.round) == (2, 3, 2)


def test_an_empty_supply_grants_nothing():
    game = event("hero", display=["iac", "devops"], tokens={"development": 5})
    assert (sum(game.invested.values()), game.round) == (0, 2)


def test_a_token_is_granted_under_a_ban_and_may_complete_a_card():
    game = event("pilot", events=["hero"], display=["visualized"], invested={"visualized": ["test"]})
    assert game.play("done", "event", "pick visualized").played == ["visualized"]


def test_asap_sends_all_tokens_home_blue_too_and_refreshes():
    game = event("asap", roles=4, **INVESTED)
    assert game.tokens == {"development": 3, "test": 3, "operations": 3, "expert": 3}
    assert (sum(game.invested.values()), len(game.display)) == (0, 4)
    assert game.display[:2] != INVESTED["display"]


def test_asap_comes_before_a_paid_card_is_played():
    assert event("asap", display=["visualized"], invested={"visualized": ["test", "test"]}).played == []


def test_pilot_project_bans_investing_and_powers_for_one_round_but_not_refreshing():
    game = event("pilot", {"approve": "a"}, roles=5)
    assert {play.split()[0] for play in game.legal} == {"refresh", "done"}
    game.play("done", *(f"move a {square}" for square in ("approve", "configure", "deployment", "verify")), "event")
    assert {play.split()[0] for play in game.legal} == {"refresh", "done", "invest", "power"}


def test_critical_bug_takes_off_red_and_yellow_and_bans_their_investing_only():
    game = event("critical_bug", {"develop": "a", "build": "a", "function_test": "b"}, roles=4, **INVESTED)
    assert game.tokens == {"development": 3, "test": 3, "operations": 2, "expert": 2}
    assert (game.invested["microservices"], game.invested["iac"]) == (1, 1)
    assert {play.split()[0] for play in game.offered("invest")} == {"operations", "expert"}
    assert {play.split()[0] for play in game.offered("power")} == {"development", "test", "expert"}
    assert game.offered("refresh") == set(game.tokens)


def test_reorganization_is_recorded_for_two_rounds_and_changes_nothing():
    game = event("reorganization")
    assert game.legal == event("nothing").legal
    assert [game.silent, *(game.play("done", "event").silent for _ in range(2))] == [True, True, False]
    assert not delivery().silent
