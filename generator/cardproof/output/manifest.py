"""What a manifest says of each card, and what to reprint since an earlier one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from cardproof.files import shown
from cardproof.output.digests import SceneHasher
from cardproof.output.folder import MANIFEST, MANIFEST_FORMAT, read_json
from cardproof.problems import Code, Place, Refusal, Severity
from cardproof.scene import Piece

BAD_MANIFEST = Code(
    "bad-manifest",
    Severity.ERROR,
    """The file after `--changed-since` is not a manifest that cardproof wrote for printed cards.

    Give the `manifest.json` of the kit that you printed, or the `changes-manifest.json` of your last reprint. Each
    whole build replaces `manifest.json`, so keep a copy of the one that matches your sleeves.""",
)


class ManifestEntry(TypedDict):
    """One design in a manifest."""

    deck: str
    id: str
    name: str
    count: int
    """In one set."""
    front: str
    back: str | None
    """Digests of how the faces look."""


class EarlierManifest(NamedTuple):
    """A manifest that has been checked."""

    file: str
    language: str
    pieces: list[ManifestEntry]
    board: str | None


class Changes(NamedTuple):
    reprint: list[Piece]
    """Each with the number of copies that one set lacks."""
    take_out: list[ManifestEntry]


def describe(pieces: Iterable[Piece], hasher: SceneHasher) -> list[ManifestEntry]:
    return [
        {
            "deck": piece.deck,
            "id": piece.id,
            "name": piece.name + _copy_number(piece),
            "count": piece.count,
            "front": hasher.of(piece.front),
            "back": hasher.of(piece.back) if piece.back else None,
        }
        for piece in pieces
    ]


def _copy_number(piece: Piece) -> str:
    """Such as `#2`, for a numbered copy after the first."""
    return "".join(piece.front.tag.removeprefix(f"{piece.deck}/{piece.id}").partition("#")[1:])


def read_earlier(path: Path) -> EarlierManifest:
    """Read a manifest, or that of a kit's folder. Raises Refusal."""
    try:
        path = path / MANIFEST if path.is_dir() else path
        path.stat()
    except OSError as error:
        record, cause = {}, f"cannot be read: {error.strerror}"
    else:
        record = read_json(path)
        cause = _fault(record)
    if cause:
        hint = f"give the {MANIFEST} that lies beside the cards that you printed"
        raise Refusal(BAD_MANIFEST(f"{shown(path)} {cause}", Place(shown(path)), hint=hint))
    return EarlierManifest(shown(path), record["language"], record["cards"] + record["tokens"], record.get("board"))


def _fault(record: dict[str, Any]) -> str:
    if not isinstance(record.get("format"), int) or not isinstance(record.get("language"), str):
        return "is not the manifest of a kit"
    if record["format"] != MANIFEST_FORMAT:
        return f"has format {record['format']}, and this cardproof reads format {MANIFEST_FORMAT}"
    for key in ("cards", "tokens"):
        if not isinstance(entries := record.get(key), list):
            return f"has no list of {key}"
        for number, entry in enumerate(entries, 1):
            if not _is_entry(entry):
                return f"is damaged at entry {number} of its {key}"
    return "" if record["cards"] or record["tokens"] else "lists no cards: that build printed none"


def _is_entry(entry: Any) -> bool:
    kinds = ManifestEntry.__annotations__.items()
    return (
        isinstance(entry, dict)
        and all(key in entry and isinstance(entry[key], kind) for key, kind in kinds)
        and entry["count"] >= 0
    )


def compare(earlier: Sequence[ManifestEntry], pieces: Sequence[Piece], hasher: SceneHasher, *, backs: bool) -> Changes:
    """Cards are matched by their looks alone, so a moved row or a new id costs no paper."""

    def look(entry: ManifestEntry) -> tuple[str, str | None]:
        return entry["front"], entry["back"] if backs else None

    def lacking(wanted: Sequence[ManifestEntry], held: Sequence[ManifestEntry]) -> list[int]:
        stock: Counter[tuple[str, str | None]] = Counter()
        for entry in held:
            stock[look(entry)] += entry["count"]
        counts = []
        for entry in wanted:
            counts.append(max(0, entry["count"] - stock[look(entry)]))
            stock[look(entry)] -= entry["count"] - counts[-1]
        return counts

    now = describe(pieces, hasher)
    new, gone = zip(pieces, lacking(now, earlier), strict=True), zip(earlier, lacking(earlier, now), strict=True)
    return Changes(
        [replace(piece, count=count) for piece, count in new if count],
        [{**entry, "count": count} for entry, count in gone if count],
    )
