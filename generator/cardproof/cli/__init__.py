"""The command line: parse, call a task, show the result."""

import atexit
import functools
import gc
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated, Any

import typer

from cardproof.cli.common import report, say
from cardproof.problems import Refusal, UsageError

_COMMANDS = (
    "build",
    "check",
    "count",
    "list",
    "stats",
    "odds",
    "diff",
    "simulate",
    "play",
    "translate",
    "init",
    "export",
    "preview",
    "calibrate",
    "explain",
    "games",
)
"""Each is the function of that name in the module of that name. `list` is `listing`."""


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"cardproof {version('cardproof')}")
        raise typer.Exit


def cardproof(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_version, is_eager=True)
    ] = False,
) -> None:
    """A compiler for tabletop games: checked rules in, print-and-play kits out."""


def _with_exit_status(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def run(**given: Any) -> None:
        try:
            command(**given)
        except Refusal as refusal:
            report([refusal.problem])
            raise typer.Exit(1) from None
        except UsageError as error:
            say(f"error: {error}", err=True)
            raise typer.Exit(2) from None
        except KeyboardInterrupt:
            say("Interrupted. No file is left half written.", err=True)
            raise typer.Exit(130) from None

    return run


@functools.cache
def _app(names: tuple[str, ...]) -> typer.Typer:
    # Plain help, because importing rich would double the time of `--help`.
    app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(cardproof)
    for name in names:
        module = "listing" if name == "list" else name
        app.command(name)(_with_exit_status(getattr(import_module(f"{__name__}.{module}"), module)))
    return app


def __getattr__(name: str) -> typer.Typer:
    """`app` has every command. It is made on demand, since a run needs only the command that it names."""
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _app(_COMMANDS)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A build makes millions of objects and hardly a cycle. At the usual pace, looking for those takes a sixth of it.
    gc.set_threshold(3_000_000)
    atexit.register(gc.freeze)
    # Pillow then reuses the memory of pictures that it is done with, which saves a twentieth of a build with art.
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "8")
    _app(tuple(name for name in sys.argv[1:2] if name in _COMMANDS) or _COMMANDS)(prog_name="cardproof")
