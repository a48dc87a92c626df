"""A seeded sample of the mutation benchmark, and that its verdicts are those of the real command."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from benchmarks.mutation.judge import Judge, game_mutants, translation_mutants
from benchmarks.mutation.subject import copy


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    return Judge(tmp_path_factory.mktemp("mutants"))


@pytest.fixture(scope="module")
def mutants():
    return game_mutants()


@pytest.fixture(scope="module")
def mistranslations():
    return translation_mutants()


def test_a_sample_of_each_kind_of_edit_to_cards_is_never_missed(judge, mutants):
    kinds = ["count", "card deleted", "number in an effect", "number in a card", "name in a card", "reference"]
    pools = [[m for m in mutants if m.kind == kind and m.file != "rules.md"] for kind in kinds]
    pools.append([m for m in mutants if m.kind == "zone or other part" and m.file != "roles.yaml"])
    verdicts = {str(mutant): judge.sort(mutant) for pool in pools for mutant in Random(0).sample(pool, 6)}
    assert [
        edit for edit, (sort, problem) in verdicts.items() if sort == "missed" or (sort == "harmless" and problem)
    ] == []


def test_most_of_a_sample_of_numbers_in_prose_is_caught(judge, mutants):
    pool = [mutant for mutant in mutants if mutant.kind in ("number in the rulebook", "number in a caption")]
    assert Counter(judge.sort(mutant).sort for mutant in Random(0).sample(pool, 16))["caught"] >= 10


def test_a_sample_of_edits_to_translations(judge, mistranslations):
    assert {mutant.language for mutant in mistranslations} >= {"de", "es", "fr", "pl", "ja", "ar"}
    sorts = Counter(judge.sort(mutant).sort for mutant in Random(0).sample(mistranslations, 400))
    assert sorts["caught"] >= 0.98 * (sorts["caught"] + sorts["missed"]) > 300


def test_an_effect_is_harmless_to_change_only_where_the_words_follow_and_the_examples_hold(judge, mutants):
    cards = "Storm", "Kraken", "new_issue_draw"
    typed, placeholder, in_an_example = (judge.sort(next(m for m in mutants if m.card == card)) for card in cards)
    assert (typed.sort, typed.problem.code) == ("caught", "text-number")
    assert placeholder == ("harmless", None)
    assert (in_an_example.sort, in_an_example.problem.code) == ("caught", "example-result")


def test_a_problem_elsewhere_catches_nothing(judge, mutants):
    storm = next(mutant for mutant in mutants if mutant.card == "Storm")
    assert judge.sort(replace(storm, within=(0, 1))).sort == "missed"


def reported(run, folder, language):
    result = run("check", folder, "--strict", "--lang", language, "--format", "json")
    assert result.exit_code == 1
    return [(problem["code"], problem["message"]) for problem in json.loads(result.stdout)["problems"]]


def test_the_command_reports_what_the_benchmark_counts(judge, mutants, mistranslations, run, tmp_path):
    for mutant in Random(0).sample([m for m in mutants if m.game.name == "tides" and not m.card], 4):
        folder = copy(mutant.game, tmp_path)
        (folder / mutant.file).write_text(mutant.text, "utf-8")
        problem = judge.sort(mutant).problem
        assert (problem.code, problem.message) in reported(run, folder, "en")
    mutant = next(m for m in mistranslations if (m.language, m.kind) == ("de", "placeholder lost"))
    mutant.write(folder := copy(mutant.game, tmp_path, translations=True))
    problem = judge.sort(mutant).problem
    assert (problem.code, problem.message) in reported(run, folder, "de")
