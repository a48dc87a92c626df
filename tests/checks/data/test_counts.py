"""Counts, ids and set-up, and the slips that must stop a build."""

import json

import pytest

from cardproof.kit.pipeline import examine
from support.marks import marked

ONE_MORE = ("cards.yaml", "suit: Bug, rank: 5, count: 2", "suit: Bug, rank: 5, count: 3")


@pytest.mark.parametrize("game", ["tides", "sprint", "continuous-delivery"])
def test_the_unchanged_games_give_no_alarm(verdict, game):
    assert verdict(game) == []


@pytest.mark.parametrize(
    ("edit", "code", "file", "before"),
    [
        (ONE_MORE, "deck-total", "game.yaml", "total: "),
        (("cards.yaml", "{skip: true}", "{skpi: true}"), "unknown-key", "cards.yaml", "effect: {"),
        (("game.yaml", "players: 2-10", "players: 2-11"), "set-up", "game.yaml", "players: "),
    ],
)
def test_a_slip_stops_the_build_at_its_place(run, copy_game, tmp_path, edit, code, file, before):
    folder = copy_game("sprint", edit)
    wrong = {"deck-total": "114", "unknown-key": "skpi", "set-up": "2-11"}[code]
    lines = (folder / file).read_text("utf-8").splitlines()
    [(line, column)] = [(n, text.index(wrong) + 1) for n, text in enumerate(lines, 1) if before + wrong in text]
    built = run("build", "./sprint", "--out", "kit")
    assert built.exit_code == 1
    assert f"error[{code}]" in built.stderr and f"sprint/{file}:{line}:{column}" in built.stderr
    assert not list(tmp_path.glob("kit/**/*.pdf"))


def test_check_gives_the_place_and_the_nearest_name_as_json(run, copy_game):
    copy_game("tides", ("cards.yaml", "{skip: true}", "{skpi: true}"))
    [problem] = json.loads(run("check", "tides", "--format", "json").stdout)["problems"]
    assert [problem[key] for key in ("file", "line", "column")] == ["tides/cards.yaml", 26, 12]
    assert problem["hint"] == 'did you mean "skip"?'


def test_a_changed_count_breaks_each_expectation_that_holds_it(verdict):
    problems = verdict("sprint", ONE_MORE)
    assert [marked(problem) for problem in problems] == ["114", "25", "76", "8"]
    assert problems[0].message == '"main" has 115 cards, but should have 114: 1 too many'
    assert "3 × 5" in problems[1].hint


def test_a_card_in_the_wrong_suit_keeps_the_total_and_breaks_the_composition(verdict):
    [problem] = verdict("tides", ("cards.yaml", "Sea 3, suit: Sea", "Sea 3, suit: See"))
    assert problem.code == "deck-composition"
    assert '2 with "See"' in problem.hint


def test_an_expectation_on_a_field_that_no_card_has(verdict):
    [problem] = verdict("tides", ("game.yaml", "suit: {", "siut: {"))
    assert (problem.code, marked(problem), problem.hint) == ("unknown-reference", "siut", 'did you mean "suit"?')


def test_tokens_are_counted_without_an_engine(write):
    game = "format: 1\ntitle: T\ndecks: {main: {cards: [{name: A}]}}\n"
    game += "tokens: {coins: {cards: [{name: Gold, count: 4}], expect: {total: 5}}}"
    [problem] = examine(write("game.yaml", game).parent).problems
    assert problem.message == '"coins" has 4 tokens, but should have 5: 1 too few'


def test_a_duplicate_id_names_both_cards(verdict):
    edits = [("cards.yaml", f"- name: {name}", f"- id: twin\n  name: {name}") for name in ("Storm", "Fog")]
    [problem] = verdict("tides", *edits)
    assert (problem.code, problem.severity, problem.place.line, marked(problem)) == (
        "duplicate-id",
        "error",
        24,
        "twin",
    )
    assert problem.hint.endswith("cards.yaml:16:7")


def test_in_a_bare_file_a_duplicate_id_is_a_warning(write):
    [problem] = examine(write("cards.csv", "id,name\na,Ace\na,Axe\n")).problems
    assert (problem.code, problem.severity) == ("duplicate-id", "warning")


@pytest.mark.parametrize(("hand", "first_unsafe"), [(5, None), (6, 5), (7, 4), (14, 2)])
def test_set_up_is_tried_at_every_player_count(verdict, hand, first_unsafe):
    """More cards must remain of the 40 than the 12 that have an effect."""
    problems = [p.message for p in verdict("tides", ("game.yaml", "hand: 5", f"hand: {hand}")) if p.code == "set-up"]
    assert [message.split(":")[0] for message in problems] == [f"set-up can fail for {first_unsafe} players"][
        : hand - 5
    ]


@pytest.mark.parametrize(
    ("expect", "status"),
    [("total: 3, by: {Type: {Bug: 3}}", 0), ("total: 4", 1), ("total: 3, by: {Type: {Bug: 4}}", 1)],
)
def test_an_expectation_that_counts_the_rows_passed_over_is_a_warning(run, write, expect, status):
    write("g/cards.csv", "Name,Type\nAnt,Bug\nBee,Bug\n,Bug\n")
    write("g/game.yaml", f"format: 1\ndecks: {{main: {{cards: cards.csv, expect: {{{expect}}}}}}}")
    result = run("check", "g")
    assert result.exit_code == status
    assert ("warning[deck-total]" in result.output) == (not status)


def test_the_rows_in_a_hint_add_up_though_some_read_alike(run, write):
    cards = "[{name: Ant, kind: bug, count: 2}, {name: Ant, kind: bug, count: 2}, {name: Bee, kind: bug}]"
    game = write("g/game.yaml", f"format: 1\ndecks: {{main: {{cards: {cards}, expect: {{by: {{kind: {{bug: 6}}}}}}}}}}")
    result = run("check", game.parent)
    assert "counted 4 × Ant and 1 × Bee" in result.output
