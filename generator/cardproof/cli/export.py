"""`cardproof export`."""

from pathlib import Path
from typing import Annotated

import typer

from cardproof.cli.build import OutOption
from cardproof.cli.common import GameArgument, LangOption, progress_bars, report, say, with_table_options
from cardproof.files import shown
from cardproof.model.game import TableOptions

_TARGETS = "svg|png|tts|gamecrafter|mpc|print-shop"


@with_table_options
def export(
    game: GameArgument,
    to: Annotated[str, typer.Option("--to", metavar=_TARGETS, help="What to write.")],
    out: OutOption = Path("output"),
    lang: LangOption = None,
    dpi: Annotated[int | None, typer.Option(metavar="N", help="svg, png: the resolution. Default: 300 in png.")] = None,
    bleed: Annotated[float | None, typer.Option(metavar="MM", help="svg, png: show so much past the trim.")] = None,
    url: Annotated[str | None, typer.Option(metavar="ADDRESS", help="tts: where you will host the folder.")] = None,
    *,
    table: TableOptions,
) -> None:
    """Write pictures, a Tabletop Simulator set or a vendor's files."""
    from cardproof.tasks.export import export as run

    with progress_bars():
        result = run(game, to, out, lang=lang, dpi=dpi, bleed=bleed, url=url, table=table)
    report(result.problems)
    for folder, files in result.folders.items():
        say(f"Wrote {len(files):,} file{'s' * (len(files) != 1)} to {shown(folder)}")
    if result.problems.fails():
        say(f"{'The rest was not' if result.folders else 'Nothing was'} written.", err=True)
        raise typer.Exit(1)
