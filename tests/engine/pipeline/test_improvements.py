"""All 15 improvements of Continuous Delivery, and the rulings on tokens."""

from collections import Counter

import pytest

from support.positions import delivery, event, rules_of

ROLES = {"r": "development", "y": "test", "g": "operations"}
PUBLISHED = {
    "iac": ("rg...", "operations"),
    "refinement": ("...", None),
    "container": ("rg...", "test"),
    "pull_requests": ("r..", None),
    "visualized": ("..", None),
    "auto_deploy": ("gg..", "operations"),
    "auto_regression": ("yy..", "test"),
    "microservices": (".....", None),
    "devops": ("yg...", "test"),
    "cross_functional": ("ry..", None),
    "auto_unit_test": ("ry.", "development"),
    "code_review": ("r..", "development"),
    "orchestration": ("rg...", "operations"),
    "deployment_trigger": ("yg...", "operations"),
    "test_trigger": ("ry...", "development"),
}
"""Each card's slots, with a dot for any colour, and the role that it rewards."""
REPLACES = {
    "auto_deploy": ("configure", "deployment", "verify"),
    "auto_regression": ("integration_test", "regression_test", "acceptance_test"),
    "devops": ("acceptance_test", "operations_gate", "plan_release"),
    "cross_functional": ("test_gate", "deploy_to_test", "function_test"),
    "auto_unit_test": ("build", "unit_test", "merge"),
    "orchestration": ("approve", "configure", "deployment"),
    "deployment_trigger": ("verify", "production_gate", "production"),
    "test_trigger": ("merge", "test_gate", "deploy_to_test"),
}
"""The square between its neighbours."""
PENNILESS = dict.fromkeys(ROLES.values(), 0)


def payers(card):
    return [ROLES.get(slot, list(ROLES.values())[index % 3]) for index, slot in enumerate(PUBLISHED[card][0])]


def improve(*cards, board=None, tokens=PENNILESS, **position):
    """The position just after a round in which these cards were fully paid."""
    invested = {card: payers(card) for card in cards}
    return event("nothing", board, display=list(cards), invested=invested, tokens=tokens, **position)


def test_every_improvement_has_its_published_slots():
    rules = rules_of("continuous-delivery")
    slots = {card.id: rules.card_facts(card)["slots"] for card in rules.game.decks["improvements"].cards}
    found = {card: "".join(slot["id"][0] if slot else "." for slot in marks) for card, marks in slots.items()}
    assert found == {card: cost for card, (cost, _) in PUBLISHED.items()}


@pytest.mark.parametrize("card", PUBLISHED)
def test_a_paid_card_is_played_returns_its_tokens_and_rewards_its_role_and_both_blue_ones(card):
    game = improve(card, roles=5, tokens=PENNILESS | {"expert": 0, "extra": 0})
    assert game.played == [card]
    assert +Counter(game.tokens) == Counter(filter(None, [*payers(card), PUBLISHED[card][1], "expert", "extra"]))
    assert len(game.display) == 4


@pytest.mark.parametrize("card", PUBLISHED)
def test_a_card_that_lacks_a_token_stays(card):
    game = event("nothing", display=[card], invested={card: payers(card)[:-1]}, tokens=PENNILESS)
    assert (game.played, game.display[0], game.invested[card]) == ([], card, len(payers(card)) - 1)


@pytest.mark.parametrize("card", REPLACES)
def test_a_replaced_square_is_cleared_and_then_skipped_at_no_cost(card):
    before, square, after = REPLACES[card]
    game = improve(card, board={before: "a", square: "b"}, rolls=[6])
    assert game.board == {before: "a", after: "b"}
    assert (game.play("done", f"move a {before}").board, game.moves_spent) == ({after: "ab"}, 1)
    assert after == "production" or f"move a {after}" in game.legal


def test_items_are_cleared_past_squares_that_were_replaced_before():
    assert improve("orchestration", board={"configure": "a"}, played=["auto_deploy"]).board == {"verify": "a"}


def test_improvements_come_before_income():
    assert improve("deployment_trigger", board={"production_gate": "a"}).earned == 1


@pytest.mark.parametrize(
    ("card", "spared", "hit"), [("iac", "approve", "function_test"), ("container", "function_test", "approve")]
)
def test_protection_covers_one_zone(card, spared, hit):
    game = improve(card, board={spared: "a", hit: "b"}, events=["api_upgrade"])
    game.state.phase = "event"
    assert (game.play("event").board[spared], hit in game.board) == ("a", False)


def test_microservices_cancels_from_the_next_event_on():
    assert improve("microservices", events=["database_update"]).play("done", "event").board == {}


@pytest.mark.parametrize("cards", [["pull_requests"], ["code_review"], ["pull_requests", "code_review"]])
def test_test_bonuses_add_up(cards):
    assert improve(*cards).bonus == len(cards)


@pytest.mark.parametrize(("played", "target"), [([], "deploy_to_test"), (["cross_functional"], "function_test")])
def test_refinement_moves_development_past_its_gate(played, target):
    game = improve("refinement", board={"backlog": "a", "develop": "b", "merge": "c", "test_gate": "d"}, played=played)
    assert game.board == {"backlog": "a", "test_gate": "d", target: "bc"}


def test_visualized_pipeline_shows_the_next_event_until_it_comes():
    game = improve("visualized", events=["pilot", "hero"])
    assert game.next_event == "pilot"
    assert game.play("done", "event").next_event is None


@pytest.mark.parametrize("card", PUBLISHED)
def test_only_two_cards_go_back_into_the_deck_and_they_do_so_before_the_refill(card):
    assert improve(card, deck=[]).display == ([card] if card in ("refinement", "visualized") else [])


def test_paid_cards_are_played_in_display_order():
    assert improve("refinement", "code_review").played == ["refinement", "code_review"]
    assert improve("code_review", "refinement").played == ["code_review", "refinement"]


def test_the_display_shrinks_when_the_deck_is_empty():
    assert improve("code_review", deck=["iac"]).display == ["iac"]


def investors(game, card):
    return {play.split()[0] for play in game.offered("invest") if play.endswith(card)}


def test_a_token_fills_its_own_colour_first():
    game = delivery(4, display=["auto_unit_test"], invested={"auto_unit_test": ["development"]})
    assert investors(game, "auto_unit_test") == {"development", "test", "operations", "expert"}


@pytest.mark.parametrize("second", ["development", "operations", "expert"])
def test_a_coloured_slot_takes_no_other_token_not_even_blue(second):
    game = delivery(4, display=["auto_unit_test"], invested={"auto_unit_test": ["development", second]})
    assert investors(game, "auto_unit_test") == {"test"}


def test_a_full_card_takes_no_more():
    game = delivery(display=["visualized"]).play("invest test visualized", "invest operations visualized")
    assert game.legal == {"refresh development", "done"}


def test_a_role_without_tokens_can_only_refresh():
    game = delivery(board={"function_test": "a"}, display=["iac"], tokens={"test": 0})
    assert {play for play in game.legal if play.split()[1:2] == ["test"]} == {"refresh test"}


def test_refreshing_is_free_and_sends_tokens_home_blue_too():
    game = delivery(
        4, display=["iac"], invested={"iac": ["test", "expert"]}, deck=["devops", "container", "visualized"]
    )
    game.play("refresh operations")
    assert game.tokens == {"development": 2, "test": 3, "operations": 2, "expert": 3}
    assert sorted(game.display) == ["container", "devops", "iac", "visualized"]


def blue(**held):
    """Two blue roles with these tokens pay for a card with all the others."""
    spent = ["expert"] * (5 - sum(held.values()))
    invested = {"microservices": [*spent, *["test"] * (5 - len(spent))]}
    return event("nothing", roles=5, display=["microservices"], invested=invested, tokens=PENNILESS | held)


def test_blue_goes_to_the_supply_before_rewards_are_paid():
    game = blue(expert=1, extra=1)
    assert (game.tokens["expert"], game.tokens["extra"], game.supply["blue"]) == (2, 2, 1)
    assert not list(game.state.incidents())


@pytest.mark.parametrize(("before", "after"), [((3, 1), (3, 2)), ((1, 3), (2, 3)), ((2, 2), (3, 2))])
def test_a_last_blue_token_goes_to_the_role_with_fewer_and_on_a_tie_to_the_expert(before, after):
    game = blue(expert=before[0], extra=before[1])
    assert (game.tokens["expert"], game.tokens["extra"]) == after


def test_a_gain_that_the_supply_cannot_pay_is_lost():
    game = improve("code_review", tokens=PENNILESS | {"development": 4})
    assert (game.tokens["development"], game.supply["red"], list(game.state.incidents())) == (5, 0, ["gain lost"])
