"""`cardproof translate`."""

from typing import Annotated

import typer

from cardproof.cli.common import GameArgument, report, say, with_table_options
from cardproof.files import shown
from cardproof.model.game import TableOptions


@with_table_options
def translate(
    game: GameArgument,
    lang: Annotated[str, typer.Argument(metavar="LANG", help="A language code, such as de, ja or pt-BR.")],
    *,
    table: TableOptions,
) -> None:
    """Create or update a game's locales/LANG.po."""
    from cardproof.tasks.translate import translate as run

    result = run(game, lang, table=table)
    report(result.problems)
    if result.path is None:
        raise typer.Exit(1)
    kept = f"; {result.obsolete} no longer printed, kept at the end" if result.obsolete else ""
    say(f"{shown(result.path)}: {result.translated} translated, {result.fuzzy} fuzzy, {result.missing} missing{kept}")
