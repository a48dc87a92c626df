import json

WRONG = ("cards.yaml", "draws two cards", "draws three cards")


def test_a_problem_shows_its_line_with_a_caret(copy_game, run):
    copy_game("tides", WRONG)
    result = run("check", "tides")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1:5] == [
        "  --> tides/cards.yaml:21:31",
        "   |",
        "21 |   text: The next player draws three cards and loses the turn.",
        "   |                               ^^^^^",
    ]


def test_json_and_github_carry_the_place(copy_game, run):
    copy_game("tides", WRONG)
    first = json.loads(run("check", "tides", "--format", "json").stdout)["problems"][0]
    expected = {"code": "text-number", "severity": "error", "file": "tides/cards.yaml", "line": 21, "column": 31}
    assert first.items() >= expected.items()
    annotation = run("check", "tides", "--format", "github").stdout
    assert annotation.startswith("::error file=tides/cards.yaml,line=21,col=31,title=text-number::")


def test_strict_fails_on_a_warning(copy_game, run):
    copy_game("tides", ("cards.yaml", "**Name a suit.**", "**Name a suit.** :no-such-icon:"))
    assert [run("check", "tides", *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_the_current_folder_is_the_default_game(copy_game, run, monkeypatch):
    monkeypatch.chdir(copy_game("tides"))
    assert run("check", "--strict").stdout == "Checked tides: no problems.\n"


def test_a_cell_cannot_steer_the_terminal(write, run):
    write("cards.csv", "name,count\n\x1b]0;x\x07A,\x1b[2Jtwo\n")
    result = run("check", "cards.csv")
    assert result.exit_code == 1
    assert "\x1b" not in result.output
    assert "\x07" not in result.output


def test_an_unknown_language_is_wrong_usage(copy_game, run):
    copy_game("tides")
    assert run("check", "tides", "--lang", "de").exit_code == 2
