"""Put a set of files into a folder: all of them or none, and never over somebody else's.

Files are written to a hidden draft folder, and moved into place once all are whole. A manifest beside them lists
what was written, so that the next run can take away what it no longer makes.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from cardproof.files import CANNOT_WRITE, Folder, shown, write_refusal
from cardproof.problems import Place, Refusal
from cardproof.scene import Page
from cardproof.tasks.locking import locked

MANIFEST = "manifest.json"
MANIFEST_FORMAT = 1
SIGNATURE = b"cardproof"
"""In every PDF and SVG that we write, so that we know them even where their manifest is gone."""
DRAFT = ".cardproof-draft"
READY = "ready"
"""Marks a draft that is whole and is being moved into place."""


@contextmanager
def publishing(folder: Path, manifest: str | None = MANIFEST) -> Iterator["Draft"]:
    """A draft for a folder. Nothing there changes unless it is published. Raises Refusal."""
    with _refusing(folder), locked(folder):
        _recover(folder)
        (folder / DRAFT).mkdir()
        try:
            yield Draft(folder, manifest)
        finally:
            if not (folder / DRAFT / READY).exists():
                shutil.rmtree(folder / DRAFT, ignore_errors=True)


class Draft:
    """Names are relative to the folder, and may have forward slashes."""

    def __init__(self, folder: Path, manifest: str | None) -> None:
        self.folder = folder
        self._manifest = manifest
        self.earlier = read_json(folder / manifest) if manifest else {}
        """The manifest that is there now. It may have been edited: trust none of it."""
        listed = self.earlier.get("files")
        self._listed: dict[str, Any] = listed if isinstance(listed, dict) else {}
        self.files: dict[str, dict[str, Any]] = {}
        """What the manifest will say of each file. Callers may add to an entry."""

    @contextmanager
    def open(self, name: str) -> Iterator[BinaryIO]:
        with _refusing(self.folder / name), self._create(name) as stream:
            yield stream
        self.files[name] = {"sha256": _sha256(self._staged(name))}

    def pdf(
        self,
        name: str,
        pages: Sequence[Page],
        expected: Mapping[str, int],
        counted: Container[int] | None = None,
        **about: Any,
    ) -> None:
        """Write a PDF and refuse it unless it passes the proof. `about` goes to `write_pdf`."""
        from cardproof.export.pdf import write_pdf
        from cardproof.export.proof import prove

        with self.open(name) as stream:
            write_pdf(pages, stream, **about)
        for problem in prove(self._staged(name), pages, expected, counted):
            raise Refusal(replace(problem, place=Place(shown(self.folder / name))))
        self.files[name]["pages"] = len(pages)

    def intact(self, name: str) -> dict[str, Any] | None:
        """The earlier manifest's entry for a file that is still inside the folder, exactly as we wrote it."""
        entry = self._listed.get(name)
        with suppress(Refusal, OSError, ValueError):
            if isinstance(entry, dict) and entry.get("sha256") == _sha256(Folder(self.folder).find(name)):
                return entry
        return None

    def publish(self, about: Mapping[str, object] | None = None, *, keep: Collection[str] = ()) -> list[str]:
        """Move the files into place, with a manifest that also says `about`. Returns the names of those removed.

        Files of the earlier manifest go, but for those in `keep` and those that somebody has changed since.
        """
        written = list(self.files)
        for name in written:
            self._claim(name)
        earlier = {name: entry for name in self._listed if name not in written and (entry := self.intact(name))}
        stale = [name for name in earlier if name not in keep]
        if self._manifest:
            files = self.files | {name: entry for name, entry in earlier.items() if name in keep}
            record = {"format": MANIFEST_FORMAT, "files": dict(sorted(files.items())), **(about or {})}
            with self.open(self._manifest) as stream:
                stream.write(_as_json(record))
            written.append(self._manifest)
        self._swap(written, stale)
        return stale

    def withdraw(self) -> None:
        """Remove the manifest, and each file of it that is as we wrote it."""
        self._swap([], [*filter(self.intact, self._listed), *filter(None, [self._manifest])])

    def _staged(self, name: str, suffix: str = ".part") -> Path:
        return self.folder / DRAFT / f"{name}{suffix}"

    @contextmanager
    def _create(self, name: str) -> Iterator[BinaryIO]:
        self._staged(name).parent.mkdir(parents=True, exist_ok=True)
        with self._staged(name).open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())

    def _claim(self, name: str) -> None:
        path = self.folder / name
        if name in self._listed or not path.is_file():
            return
        with _refusing(path):
            if _sha256(path) == self.files[name]["sha256"] or SIGNATURE in path.read_bytes():
                return
        message = f"{shown(path)} is in the way, and cardproof did not write it"
        raise Refusal(CANNOT_WRITE(message, Place(shown(path)), hint="move it, or choose another --out"))

    def _swap(self, written: list[str], stale: list[str]) -> None:
        """Each name holds a whole file at every moment, and a failure brings back all the earlier ones."""
        ready = self._staged(READY, "")
        touched: list[str] = []
        for name in (*stale, *written):
            with _refusing(self.folder / name):
                _back_up(self.folder / name, self._staged(name, ".old"))
        try:
            for name in stale:
                touched.append(name)
                with _refusing(self.folder / name):
                    (self.folder / name).unlink(missing_ok=True)
            ready.touch()
            for name in written:
                touched.append(name)
                _move(self._staged(name), self.folder / name)
        except BaseException:
            ready.unlink(missing_ok=True)
            self._restore(touched)
            raise
        ready.unlink()

    def _restore(self, names: list[str]) -> None:
        for name in names:
            with suppress(OSError):
                if (old := self._staged(name, ".old")).exists():
                    old.replace(self.folder / name)
                elif not self._staged(name).exists():
                    (self.folder / name).unlink()


def read_json(path: Path) -> dict[str, Any]:
    """A JSON object, or an empty one for anything else."""
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file() and isinstance(found := json.loads(path.read_bytes()), dict):
            return found
    return {}


def _as_json(record: Mapping[str, object]) -> bytes:
    """One line for each file or card, which keeps two manifests easy to compare and a long one quick to write."""
    encode = json.JSONEncoder(ensure_ascii=False).encode

    def lines(value: object) -> str:
        if value and isinstance(value, dict):
            return "{\n  " + ",\n  ".join(f"{encode(key)}: {encode(item)}" for key, item in value.items()) + "\n }"
        if value and isinstance(value, list):
            return "[\n  " + ",\n  ".join(map(encode, value)) + "\n ]"
        return encode(value)

    text = "{\n" + ",\n".join(f" {encode(key)}: {lines(value)}" for key, value in record.items()) + "\n}\n"
    return text.encode("utf-8", "backslashreplace")


def _recover(folder: Path) -> None:
    """Finish the work of a writer that was killed while it moved its files, or else drop its draft."""
    draft = folder / DRAFT
    if draft.is_symlink():
        draft.unlink()
    elif draft.exists():
        if (draft / READY).exists():
            for staged in sorted(draft.rglob("*.part"), key=lambda path: path.name.endswith(f"{MANIFEST}.part")):
                _move(staged, folder / staged.relative_to(draft).with_suffix(""))
        shutil.rmtree(draft)


def _move(staged: Path, path: Path) -> None:
    with _refusing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        staged.replace(path)


def _back_up(path: Path, copy: Path) -> None:
    if path.is_file():
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            copy.hardlink_to(path)
        except OSError:
            shutil.copy2(path, copy)  # Memory sticks and some network drives have no links.


def _sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise write_refusal(path, error) from error
