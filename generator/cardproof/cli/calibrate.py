"""`cardproof calibrate`"""

from pathlib import Path
from typing import Annotated

import typer

from cardproof.cli.build import BackOffsetOption, OutOption, PaperOption, two_sided
from cardproof.cli.common import say
from cardproof.files import shown


def calibrate(
    out: OutOption = Path("output"),
    paper: PaperOption = None,
    backs: Annotated[
        str | None, typer.Option(metavar="long-edge|short-edge", help="The edge to flip on. Default: long-edge.")
    ] = None,
    back_offset: BackOffsetOption = None,
    lang: Annotated[str | None, typer.Option(metavar="L", help="The language of the sheet. Default: en.")] = None,
) -> None:
    """Write a sheet that measures how far your printer shifts backs."""
    from cardproof.model.printing import offset_text
    from cardproof.tasks.calibrate import calibrate as write_sheet

    path, options = write_sheet(out, lang=lang, paper=paper, backs=backs, back_offset=back_offset)
    say(f"Wrote {shown(path)}: 1 sheet of {options.paper_name}, {two_sided(options)}.")
    offset = offset_text(*options.back_offset)
    say(f"Offset in force: {offset}. Add what you read on the back, and pass the sum as --back-offset.")
