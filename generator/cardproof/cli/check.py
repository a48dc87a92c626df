"""`cardproof check`."""

from dataclasses import asdict
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from cardproof.cli.common import GamesArgument, emit_json, progress_bars, report, say, with_table_options
from cardproof.model.game import TableOptions
from cardproof.problems import Problem, Severity

if TYPE_CHECKING:
    from cardproof.tasks.check import Checked


class CheckFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


@with_table_options
def check(
    games: GamesArgument = None,
    lang: Annotated[str, typer.Option("--lang", metavar="L", help="A language code, all, or pseudo.")] = "all",
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    balance: Annotated[bool, typer.Option("--balance", help="Also simulate the game's stated bounds.")] = False,
    output: Annotated[CheckFormat, typer.Option("--format", help="How to print the problems.")] = CheckFormat.TEXT,
    *,
    table: TableOptions,
) -> None:
    """Check counts, rules, words, layouts and translations."""
    from cardproof.tasks.check import check as run

    with progress_bars():
        checked = run(games or (), lang=lang, balance=balance, table=table)
    if output is CheckFormat.JSON:
        problems = [problem.as_json() for problem in checked.problems]
        emit_json({"problems": problems, "languages": [asdict(language) for language in checked.languages]})
    elif output is CheckFormat.GITHUB:
        for problem in checked.problems:
            say(_annotation(problem))
    else:
        report(checked.problems, err=False, every=True)
        _summarise(checked)
    if checked.problems.fails(strict=strict):
        raise typer.Exit(1)


def _summarise(checked: "Checked") -> None:
    for each in checked.languages:
        share = 100 * each.translated // each.total
        say(f"{each.game} {each.language}: {each.translated} of {each.total} texts translated ({share}%)")
    counts = {severity: checked.problems.count(severity) for severity in Severity}
    found = ", ".join(f"{count} {severity}{'s' * (count != 1)}" for severity, count in counts.items() if count)
    say(f"Checked {', '.join(checked.games)}: {found or 'no problems'}.")


def _annotation(problem: Problem) -> str:
    """A workflow command of GitHub Actions, which shows the problem on its line in a pull request."""

    def escaped(text: object, special: str = "%\r\n") -> str:
        return "".join(f"%{ord(letter):02X}" if letter in special else letter for letter in str(text))

    fields = problem.as_json()
    spot = {"file": fields["file"], "line": fields["line"], "col": fields["column"], "title": problem.code}
    properties = ",".join(name + "=" + escaped(value, "%\r\n:,") for name, value in spot.items() if value)
    level = "notice" if problem.severity is Severity.NOTE else problem.severity
    return f"::{level} {properties}::" + escaped(problem.message + (f"\nhint: {problem.hint}" if problem.hint else ""))
