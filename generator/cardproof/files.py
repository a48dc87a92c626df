"""Guarded reads inside a game's folder, and writes that appear whole or not at all."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from cardproof.problems import Code, Place, Refusal, Severity, suggest

MAX_FILE_BYTES = 50_000_000

MISSING_FILE = Code(
    "missing-file",
    Severity.ERROR,
    """A file that the game names is not there, or cannot be read.

    Paths are relative to the game's folder. Letter case matters on most systems.""",
)
OUTSIDE_FOLDER = Code(
    "outside-folder",
    Severity.ERROR,
    """The game names a file outside its own folder, or a network address.

    A game folder may come from a stranger, so it reads nothing through `..`, an absolute path, a link that leads
    out, or the network. Copy the file into the folder.""",
)
TOO_BIG = Code(
    "too-big",
    Severity.ERROR,
    """An input is over one of the limits that keep a stranger's game from filling the machine.

    The limits are 100,000 physical cards, 50 MB a data file (unpacked, for a workbook), 50 levels of nesting,
    100 megapixels an image, and a budget on YAML aliases and on the steps of a template or layout.""",
)
CANNOT_WRITE = Code(
    "cannot-write",
    Severity.ERROR,
    """A file could not be written. What was there before is unchanged.

    The usual causes are a full disk, a read-only folder, and a PDF that a viewer holds open.""",
)


def shown(path: Path) -> str:
    """A path as messages give it: relative, where it lies below the working folder."""
    absolute = path.absolute()
    with suppress(ValueError, OSError):
        return absolute.relative_to(Path.cwd()).as_posix()
    return absolute.as_posix()


@dataclass(frozen=True)
class Folder:
    """A folder whose files may be read, and outside which nothing may."""

    root: Path

    @cached_property
    def _real_root(self) -> Path:
        return Path(os.path.realpath(self.root))

    def locate(self, name: str, place: Place | None = None) -> Path:
        """The path that `name` stands for, whether or not a file is there. Either slash separates its parts."""
        parts = PureWindowsPath(name)
        path = self.root.joinpath(*parts.parts)
        if "\0" in name:
            raise Refusal(MISSING_FILE(f"{name!r} is not a file name", place))
        if re.match(r"[A-Za-z][\w+.-]+://", name):
            raise Refusal(OUTSIDE_FOLDER(f'"{name}" is a network address', place, hint="save it in the game's folder"))
        if parts.anchor or ".." in parts.parts or not Path(os.path.realpath(path)).is_relative_to(self._real_root):
            raise Refusal(OUTSIDE_FOLDER(f'"{name}" is outside the game\'s folder', place, hint="copy the file in"))
        return path

    def find(self, name: str, place: Place | None = None) -> Path:
        """The path of an ordinary file that exists."""
        path = self.locate(name, place)
        with suppress(OSError, ValueError):
            if stat.S_ISREG(path.stat().st_mode):
                return path
        beside: list[str] = []
        with suppress(OSError, ValueError):
            beside = sorted(other.name for other in path.parent.iterdir() if other.suffix == path.suffix)
        hint = suggest(path.name, (other for other in beside if other != path.name))
        raise Refusal(MISSING_FILE(f'there is no file "{name}"', place or Place(shown(path)), hint=hint))

    def read(self, name: str, place: Place | None = None) -> bytes:
        path = self.find(name, place)
        try:
            if (size := path.stat().st_size) > MAX_FILE_BYTES:
                message = f'"{name}" has {size / 1e6:,.1f} MB; the limit is {MAX_FILE_BYTES // 10**6} MB'
                raise Refusal(TOO_BIG(message, Place(shown(path))))
            return path.read_bytes()
        except OSError as error:
            message = f'"{name}" cannot be read: {error.strerror}'
            raise Refusal(MISSING_FILE(message, place or Place(shown(path)))) from error


@cache
def shipped(package: str) -> Folder:
    """The folder of `templates` or `card_data`, wherever cardproof is installed."""
    from importlib.resources import files

    return Folder(Path(str(files(f"cardproof.{package}"))))


def source_lines(file: str) -> list[str]:
    """The lines of a text file, for pointing into it. Empty for a workbook or a file that is gone."""
    try:
        path = Path(file)
        data = path.read_bytes() if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES else b""
    except (OSError, ValueError):
        return []
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    return [] if not text or "\0" in text or data[:2] == b"PK" else re.split(r"\r\n|\r|\n", text)


def narrow(place: Place, text: str, start: int, end: int) -> Place:
    """The place of `text[start:end]`, where `text` is the value that begins at `place`.

    Quoting and folding shift a value against its file, so this finds the same occurrence of the piece again.
    """
    piece = text[start:end].split("\n")[0]
    if place.line is None or not piece:
        return place
    skip = text.count(piece, 0, start)
    column = (place.column or 1) - 1
    lines = source_lines(place.file)[place.line - 1 : place.line + text.count("\n") + text.count(" ") + 1]
    for number, line in enumerate(lines, place.line):
        while (column := line.find(piece, column)) >= 0:
            if not skip:
                return Place(place.file, number, column + 1, len(piece))
            skip, column = skip - 1, column + len(piece)
        column = 0
    return place


def write_refusal(path: Path, error: OSError) -> Refusal:
    hints = {
        errno.ENOSPC: "free some disk space and try again",
        errno.EROFS: "choose a folder that can be written to",
        errno.EACCES: "close any viewer that holds it open, or choose a folder that you may write to",
    }
    message = f"cannot write {shown(path)}: {error.strerror or error}"
    return Refusal(CANNOT_WRITE(message, Place(shown(path)), hint=hints.get(error.errno or 0, "")))


@contextmanager
def whole(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes replace `path` only once all of them are on disk."""
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except OSError as error:
        raise write_refusal(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()
