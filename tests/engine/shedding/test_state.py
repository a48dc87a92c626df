"""Every card and ruling of Sprint."""

from random import Random

import pytest

from support.positions import Position, rules_of, sprint

SUITS = {"epic": "Epic", "story": "Story", "bug": "Bug", "task": "Task"}
NUMBERS = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55)
KINDS = (*NUMBERS, "draw", "reverse", "skip")
FEATURES = {"new_issue": 4, "new_issue_draw": 4, "assignee": 4, "swap_hand": 2}
SUITED = [f"{suit}_{kind}" for suit in SUITS for kind in KINDS]
PLUS2 = {"stack_plus2": True}


def test_the_deck_is_the_published_one():
    copies = {card.id: card.count for card in rules_of("sprint").game.cards}
    assert copies == {card: 1 if card.endswith("_0") else 2 for card in SUITED} | FEATURES
    assert sum(copies.values()) == 114


@pytest.mark.parametrize("top", SUITED)
def test_a_card_goes_on_its_suit_or_its_kind_and_a_feature_on_anything(top):
    hand = [card for card in (*SUITED, *FEATURES) if card != top]
    suit, kind = top.split("_")
    matching = {card for card in hand if card.startswith(f"{suit}_") or card == f"{card.split('_')[0]}_{kind}"}
    assert sprint(2, top=top, hands={1: hand}).offered("play") == matching | set(FEATURES)


@pytest.mark.parametrize("card", SUITED)
def test_what_each_suited_card_does(card):
    suit, kind = card.split("_")
    game = sprint(top=f"{suit}_{3 if kind == '5' else 5}", hands={1: [card, "swap_hand"]}).play(f"play {card}")
    seat, clockwise, penalty = {"draw": (2, True, 2), "reverse": (4, False, 0), "skip": (3, True, 0)}.get(
        kind, (2, True, 0)
    )
    assert (game.seat, game.clockwise, game.penalty) == (seat, clockwise, penalty)
    assert (game.top, game.suit, game.free_play, game.state.turns) == (card, SUITS[suit], False, 1)


@pytest.mark.parametrize("players", range(2, 11))
def test_set_up_deals_seven_and_turns_up_a_number(players):
    rules = rules_of("sprint")
    for seed in range(20):
        seen = rules.start(players, rules.options, Random(seed)).observe()
        assert list(seen["hands"].values()) == [7] * players
        assert seen["top"].split("_")[-1].isdigit()
        assert (seen["draw_pile"], seen["seat"], seen["clockwise"]) == (113 - 7 * players, 1, True)


def test_cards_that_cannot_start_the_pile_go_under_the_draw_pile():
    class Stacked(Random):
        """Puts the cards with an effect on top."""

        def random(self):
            return next(acting)

    rules = rules_of("sprint")
    acting = (face.acts for face in rules.deck)
    state = rules.start(2, rules.options, Stacked())
    assert [face.acts for face in state.draw_pile] == [True] * 24 + [False] * 75


def test_a_legal_card_must_be_played():
    assert sprint(hands={1: ["epic_1", "bug_2"]}).legal == {"play epic_1"}


def test_each_copy_in_hand_is_an_action_so_that_random_play_is_uniform_over_cards():
    assert len(sprint(hands={1: ["epic_1", "epic_1", "epic_2"]}).state.legal_actions()) == 3


def test_a_drawn_card_waits_until_the_next_turn():
    game = sprint(2, hands={1: ["bug_1"], 2: ["bug_2"]}, draw_pile=["epic_8", "bug_3"])
    assert game.legal == {"draw"}
    assert (game.play("draw").seat, game.hands["1"], game.state.turns) == (2, 2, 1)
    assert game.play("draw").legal == {"play epic_8"}


def test_an_empty_draw_pile_is_reshuffled_only_when_a_card_is_needed():
    game = sprint(2, hands={1: ["bug_1"], 2: ["bug_2"]}, draw_pile=["bug_3"]).play("draw")
    assert (game.reshuffles, game.draw_pile, list(game.state.incidents())) == (0, 0, [])
    game.play("draw")
    assert (game.reshuffles, game.top, game.draw_pile) == (1, "epic_5", 114 - 5)
    assert list(game.state.incidents()) == ["reshuffle"]


def test_a_penalty_takes_the_last_cards_before_the_reshuffled_ones():
    game = sprint(hands={1: ["epic_draw", "bug_1"], 2: ["bug_2"]}, draw_pile=["task_0"]).play("play epic_draw", "draw")
    assert game.drew["2"] == 2
    assert "task_0" in [face.card.id for face in game.state.hands[1]]


def everything_but(*kept):
    cards = [card.id for card in rules_of("sprint").game.cards for _ in range(card.count)]
    for card in kept:
        cards.remove(card)
    return cards


def test_a_player_draws_what_there_is():
    mine = ["epic_draw", "bug_1"]
    game = sprint(2, hands={1: mine, 2: everything_but("epic_5", *mine)}).play("play epic_draw", "draw")
    assert (game.drew["2"], game.draw_pile, game.penalty, game.seat) == (1, 0, 0, 1)


def test_a_penalty_is_one_turn_and_costs_the_victim_that_turn():
    game = sprint(hands={1: ["epic_draw", "bug_1"], 2: ["epic_1", "new_issue"]}).play("play epic_draw")
    assert game.legal == {"draw"}
    assert (game.play("draw").hands["2"], game.seat, game.state.turns) == (4, 3, 2)


def test_without_the_option_a_plus2_does_not_stack_but_the_next_player_may_start_a_new_penalty():
    hands = {1: ["epic_draw", "bug_1"], 2: ["story_draw"], 3: ["task_draw", "bug_2"]}
    game = sprint(hands=hands).play("play epic_draw")
    assert game.legal == {"draw"}
    assert game.play("draw", "play task_draw").penalty == 2


def test_with_the_option_a_plus2_must_be_stacked_and_a_plus3_may_not():
    hands = {1: ["epic_draw", "bug_1"], 2: ["story_draw", "new_issue_draw", "epic_1"], 3: ["bug_2"]}
    game = sprint(options=PLUS2, hands=hands).play("play epic_draw")
    assert game.legal == {"play story_draw"}
    assert (game.play("play story_draw", "draw").drew["3"], game.seat) == (4, 4)


@pytest.mark.parametrize("options", [{}, PLUS2])
def test_a_plus3_must_be_stacked_and_the_last_names_the_suit(options):
    hands = {1: ["new_issue_draw", "bug_1"], 2: ["new_issue_draw", "new_issue", "bug_draw"], 3: ["task_draw"]}
    game = sprint(options=options, hands=hands).play("play new_issue_draw", "name Bug")
    assert game.legal == {"play new_issue_draw"}
    assert game.play("play new_issue_draw", "name Task").legal == {"draw"}
    assert (game.play("draw").drew["3"], game.suit, game.seat) == (6, "Task", 4)


def test_a_named_suit_takes_that_suit_or_a_feature_and_may_be_the_current_one():
    game = sprint(hands={1: ["new_issue", "bug_1"], 2: ["bug_8", "epic_1", "task_5", "assignee"]})
    assert game.play("play new_issue").offered("name") == set(SUITS.values())
    assert game.play("name Bug").offered("play") == {"bug_8", "assignee"}
    assert (game.penalty, game.seat, game.state.turns) == (0, 2, 1)


def test_with_two_players_a_reverse_only_flips_the_direction():
    game = sprint(2, hands={1: ["epic_reverse", "bug_1"]}).play("play epic_reverse")
    assert (game.seat, game.clockwise, game.state.uses[-1][2]) == (2, False, False)


def test_with_two_players_a_skip_gives_another_turn():
    assert sprint(2, hands={1: ["epic_skip", "bug_1"]}).play("play epic_skip").seat == 1


def test_effects_follow_the_direction_of_play():
    hands = {1: ["epic_reverse", "bug_1"], 4: ["epic_skip", "bug_2"], 2: ["epic_draw", "bug_3"]}
    game = sprint(hands=hands).play("play epic_reverse", "play epic_skip", "play epic_draw", "draw")
    assert (game.drew, game.seat) == ({"1": 2, "2": 0, "3": 0, "4": 0}, 4)


@pytest.mark.parametrize("card", ["epic_1", "epic_draw", "epic_reverse", "epic_skip", *FEATURES])
def test_a_last_card_wins_at_once_without_its_effect_or_any_points(card):
    game = sprint(hands={1: [card]}).play(f"play {card}")
    assert (game.winner, game.penalty, game.clockwise, game.legal) == (1, 0, True, set())
    assert (game.hands, game.state.result.score) == ({"1": 0, "2": 7, "3": 7, "4": 7}, None)


def test_assignee_picks_another_player_who_has_a_free_play_and_play_goes_on_from_there():
    game = sprint(hands={1: ["assignee", "bug_1"], 3: ["task_8", "bug_2"]}).play("play assignee")
    assert game.offered("pick") == {"2", "3", "4"}
    assert game.play("pick 3").offered("play") == {"task_8", "bug_2"}
    assert (game.play("play task_8").seat, game.suit, game.free_play) == (4, "Task", False)


def test_swap_hand_trades_with_another_player_and_the_next_in_order_has_a_free_play():
    game = sprint(hands={1: ["swap_hand", "bug_1", "bug_2"], 2: ["task_8", "bug_3"], 4: ["story_1"]})
    assert game.play("play swap_hand").offered("swap") == {"2", "3", "4"}
    assert game.play("swap 4").offered("play") == {"task_8", "bug_3"}
    held = [[face.card.id for face in hand] for hand in game.state.hands]
    assert (held[0], held[3]) == (["story_1"], ["bug_1", "bug_2"])


def test_the_effect_of_a_free_play_applies():
    game = sprint(hands={1: ["assignee", "bug_1"], 3: ["task_draw", "bug_2"]})
    assert (game.play("play assignee", "pick 3", "play task_draw", "draw").drew["4"], game.suit) == (2, "Task")


def test_a_card_without_a_rank_matches_by_name_and_stacks_only_if_it_says_so():
    hands = {1: ["Kraken", "Sea 1"], 2: ["Kraken", "Storm"]}
    game = Position(rules_of("tides"), 2, top="Sky 1", hands=hands)
    kraken = min(game.offered("play"), key=str.lower)
    assert game.play(f"play {kraken}", "name Sea").legal == {"draw"}


def test_a_lost_card_is_a_fault():
    state = sprint(hands={1: ["bug_1", "bug_0"]}).state
    state.hands[0].pop()
    assert list(state.faults()) == ['there are 0 of "0" (bug_0), not 1']
