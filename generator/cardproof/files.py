"""Guarded reads inside a game's folder, and writes that appear whole or not at all."""

import errno
import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from cardproof.limits import MAX_FILE_BYTES, TOO_BIG
from cardproof.problems import Code, Place, Refusal, Severity, suggest

RASTER_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
PICTURE_SUFFIXES = (*RASTER_SUFFIXES, ".svg")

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

    @cached_property
    def _listings(self) -> dict[Path, dict[str, str]]:
        return {}

    def locate(self, name: str, place: Place | None = None) -> Path:
        """The path that `name` stands for, whether or not a file is there. Either slash separates its parts."""
        parts = PureWindowsPath(name)
        path = self.root.joinpath(*parts.parts)
        place = place or Place(str(self.root))
        if "\0" in name:
            raise Refusal(MISSING_FILE(f"{name!r} is not a file name", place))
        if re.match(r"[A-Za-z][\w+.-]+://", name):
            raise Refusal(OUTSIDE_FOLDER(f'"{name}" is a network address', place, hint="save it in the game's folder"))
        if not name.isascii() and not parts.anchor and ".." not in parts.parts and not os.path.lexists(path):
            path = reduce(_in_any_form, parts.parts, self.root)
        if parts.anchor or ".." in parts.parts or not Path(os.path.realpath(path)).is_relative_to(self._real_root):
            raise Refusal(OUTSIDE_FOLDER(f'"{name}" is outside the game\'s folder', place, hint="copy the file in"))
        return path

    def find(self, name: str, place: Place | None = None) -> Path:
        """The path of an ordinary file that exists."""
        path = self.locate(name, place)
        with suppress(OSError, ValueError):
            if stat.S_ISREG(path.stat().st_mode):
                return path
        raise Refusal(MISSING_FILE(f'there is no file "{name}"', place or Place(shown(path)), hint=self._near(path)))

    def _near(self, path: Path) -> str:
        """A hint for a missing file. A thousand missing pictures must not each be held against a thousand others."""
        if path.parent not in self._listings:
            self._listings[path.parent] = {}
            with suppress(OSError, ValueError):
                files = sorted(other for other in path.parent.iterdir() if other.is_file())
                self._listings[path.parent] = {other.stem.casefold(): other.name for other in files}
        beside = self._listings[path.parent] if path != self.root else {}
        if twin := beside.get(path.stem.casefold()):
            return f'did you mean "{twin}"?' if twin != path.name else ""
        if len(beside) >= 100:
            return ""
        hint = suggest(path.name, (name for name in beside.values() if name.endswith(path.suffix)))
        return hint if path.suffix or hint.endswith("?") else ""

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


def _in_any_form(folder: Path, name: str) -> Path:
    """A Mac saves the accents in a file's name apart from their letters, and a spreadsheet does not."""
    forms = (folder / unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
    return next(filter(os.path.lexists, forms), folder / name)


@cache
def shipped(package: str) -> Folder:
    """The folder of `templates` or `card_data`, wherever cardproof is installed."""
    from importlib.resources import files

    return Folder(Path(str(files(f"cardproof.{package}"))))


def source_lines(file: str) -> list[str]:
    """The lines of a text file, for pointing into it. Empty for a workbook or a file that is gone."""
    try:
        about = Path(file).stat()
        usable = stat.S_ISREG(about.st_mode) and about.st_size <= MAX_FILE_BYTES
        return _lines(Path(file).absolute(), (about.st_ino, about.st_size, about.st_ctime_ns)) if usable else []
    except (OSError, ValueError):
        return []


@lru_cache(maxsize=4)
def _lines(path: Path, version: tuple[int, ...]) -> list[str]:
    """Kept while the file stays the same, since a fault on every card would read it once a card."""
    data = path.read_bytes()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    if not text or "\0" in text or data[:2] == b"PK":
        return []
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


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
def whole(path: Path, last_check: Callable[[], None] = lambda: None) -> Iterator[BinaryIO]:
    """A stream whose bytes replace `path` only once all of them are on disk, and `last_check` has not raised."""
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        last_check()
        draft.replace(path)
    except OSError as error:
        raise write_refusal(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()
