"""`cardproof preview`."""

import gc
import time
from contextlib import suppress
from typing import Annotated

import typer

from cardproof.cli.common import GameArgument, LangOption, say, with_table_options
from cardproof.model.game import TableOptions


@with_table_options
def preview(
    game: GameArgument = ".",
    lang: LangOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port. 0 takes a free one.")] = 0,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in the browser.")] = True,
    *,
    table: TableOptions,
) -> None:
    """Show a game on a local page that follows its files."""
    import threading
    import webbrowser

    from cardproof.preview.server import serving

    with suppress(KeyboardInterrupt), serving(game, lang, port, table) as address:
        say(f"The preview is at {address}")
        say("Ctrl-C stops it.", err=True)
        if browser:
            # Some ways of opening a browser return only when it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            time.sleep(30)
            gc.collect()  # `main` makes collections rare, and each save leaves a whole game behind.
