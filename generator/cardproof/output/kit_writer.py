"""Write an edition's PDFs and manifest into its folder, and say what was written."""

import re
from collections.abc import Collection, Container, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardproof.export.devices import LOSSLESS_PDF, LOSSLESS_SVG, PDF, SVG
from cardproof.impose.parts import WHOLE, Kit, Part
from cardproof.layout.context import LayoutContext
from cardproof.layout.extras.instructions import PARTS as TITLES
from cardproof.model.printing import PrintOptions
from cardproof.model.text import plain
from cardproof.output.digests import SceneHasher
from cardproof.output.folder import MANIFEST, PendingFiles, publishing, read_json
from cardproof.output.manifest import ManifestEntry, describe
from cardproof.scene import Scene

FILES = {
    "cards": ("cards.pdf",),
    "tokens": ("tokens.pdf",),
    "board": ("board.pdf", "board.svg"),
    "rules": ("rules.pdf",),
    "box": ("box.pdf",),
    WHOLE: (f"{WHOLE}.pdf",),
}
CHANGES_MANIFEST = f"changes-{MANIFEST}"


class _Names(Container[str]):
    """The files of some parts, and their cut files."""

    def __init__(self, parts: Collection[str]) -> None:
        self._parts = parts

    def __contains__(self, name: object) -> bool:
        stem = re.sub(r"(-cut-[0-9]+(-[0-9]+)?\.svg|\.pdf)$", "", str(name))
        return (stem != name and stem in self._parts) or any(name in FILES.get(part, ()) for part in self._parts)


OWNED = {MANIFEST: _Names(FILES), CHANGES_MANIFEST: _Names(["changes"])}
"""What each manifest may list. Exports lie in folders beside these files, under manifests of their own."""


class Written(NamedTuple):
    """A file to print. One that is not a PDF has no sheets."""

    name: str
    sheets: int = 0
    two_sided: bool = False


@dataclass(frozen=True)
class Built:
    """What a build left in the folder of one edition."""

    title: str
    language: str
    folder: Path
    options: PrintOptions
    files: list[Written]
    removed: list[str]
    """Files of an earlier build that the game no longer has."""
    outdated: list[str]
    """Files that this build did not make again, and that now differ from the rest."""
    reprinted: list[ManifestEntry] | None = None
    take_out: list[ManifestEntry] | None = None
    """With `changed_since`: the cards to put into the sleeves and to take out, for each set."""

    @property
    def sheets(self) -> int:
        """The paper that all of it takes. `print-and-play.pdf` holds the other files, behind its instructions."""
        whole = [file for file in self.files if file.name in FILES[WHOLE]]
        return sum(file.sheets for file in whole or self.files)


class KitWriter(NamedTuple):
    context: LayoutContext
    options: PrintOptions
    folder: Path
    faulty: bool
    """Whether this is a draft, printed in spite of errors."""

    def kit(self, kit: Kit, only: Collection[str]) -> Built:
        """A part that was not asked for stays as it is, and so does what the manifest says of it."""
        if only and not kit.parts and not read_json(self.folder / MANIFEST):
            return self._built([], [], [])
        with publishing(self.folder, MANIFEST, OWNED[MANIFEST]) as draft:
            written = self._write(draft, kit.parts, kit.board)
            if kit.board:
                written.append(self._svg(draft, "board.svg", kit.board))
            about = self._about(kit, SceneHasher())
            left = [part for part in FILES if part not in only] if only else ["box"] if kit.cards else []
            for part in {*left} & {"cards", "tokens", "board"}:
                if draft.intact(FILES[part][0]):
                    about[part] = draft.earlier.get(part, about[part])
            keep = _Names(left)
            outdated = _flag_outdated(draft, about, only, keep)
            return self._built(written, draft.publish(about, keep=keep), outdated)

    def changes(
        self, part: Part, kit: Kit, hasher: SceneHasher, reprinted: list[ManifestEntry], take_out: list[ManifestEntry]
    ) -> Built:
        """Its manifest describes the whole game as it is now, which is what the sleeves will hold."""
        with publishing(self.folder, CHANGES_MANIFEST, OWNED[CHANGES_MANIFEST]) as draft:
            written = self._write(draft, {"changes": part})
            removed = draft.publish(self._about(kit, hasher) | {"reprinted": reprinted, "take_out": take_out})
        return self._built(written, removed, [], reprinted, take_out)

    def chosen(self, part: Part) -> Built:
        """Cut files get a hidden manifest, so that the next run takes away those that it does not make again."""
        manifest = f".chosen-{MANIFEST}"
        needed = part.cuts or (self.folder / manifest).exists()
        with publishing(self.folder, manifest if needed else None, _Names(["chosen"])) as draft:
            return self._built(self._write(draft, {"chosen": part}), draft.publish(), [])

    def _write(self, draft: PendingFiles, parts: Mapping[str, Part], board: Scene | None = None) -> list[Written]:
        edition, options = self.context.edition, self.options
        device = LOSSLESS_PDF if options.lossless else PDF
        if self.context.assets.has_rasters:
            from cardproof.export.images import prepare_files

            files = [([page.scene for page in part.pages], device) for part in parts.values()]
            prepare_files([*files, ([board] if board else [], LOSSLESS_SVG if options.lossless else SVG)], options.dpi)
        written = []
        for stem, part in parts.items():
            if not part.sheets:
                continue
            name = f"{stem}.pdf"
            title = f"{edition.title} – {plain(edition.tell(TITLES[stem]()))}" if stem in TITLES else edition.title
            duplex = options.flip if part.two_sided and part.page_order == "paired" else "simplex"
            about = {"title": title, "language": edition.locale, "rtl": edition.rtl, "duplex": duplex}
            draft.pdf(name, part.pages, part.placed, part.counted, max_dpi=options.dpi, device=device, **about)
            settings = {key: value for key, value in asdict(options).items() if value is not None}
            draft.files[name] |= {"sheets": len(part.sheets), "sides": duplex, "draft": self.faulty, "print": settings}
            written.append(Written(name, len(part.sheets), part.two_sided))
            written += (self._svg(draft, f"{stem}-cut-{sheets}.svg", cuts) for sheets, cuts in part.cuts.items())
        return written

    def _svg(self, draft: PendingFiles, name: str, scene: Scene) -> Written:
        from cardproof.export.svg import to_svg

        edition = self.context.edition
        with draft.open(name) as stream:
            dpi, lossless = self.options.dpi, bool(self.options.lossless)
            svg = to_svg(scene, title=edition.title, language=edition.locale, max_dpi=dpi, lossless=lossless)
            stream.write(svg.encode())
        return Written(name)

    def _about(self, kit: Kit, hasher: SceneHasher) -> dict[str, Any]:
        edition = self.context.edition
        return {
            # A locale that is not UTF-8 hands a folder's accents over as stray bytes.
            "game": edition.game.name.encode(errors="surrogateescape").decode(errors="replace"),
            "title": edition.title,
            "language": edition.language,
            "board": hasher.of(kit.board) if kit.board else None,
            "tokens": describe(kit.tokens, hasher),
            "cards": describe(kit.cards, hasher),
        }

    def _built(
        self, written: list[Written], removed: list[str], outdated: list[str], *lists: list[ManifestEntry]
    ) -> Built:
        edition = self.context.edition
        return Built(edition.title, edition.language, self.folder, self.options, written, removed, outdated, *lists)


def _flag_outdated(
    draft: PendingFiles, about: Mapping[str, Any], only: Collection[str], keep: Container[str]
) -> list[str]:
    """Mark the kept files that were made from a part which has now changed."""

    def changed(name: str) -> bool:
        return (draft.intact(name) or {}).get("sha256") != draft.files.get(name, {}).get("sha256")

    behind = {
        FILES[WHOLE][0]: any(changed(FILES[part][0]) for part in only if part != "box"),
        FILES["box"][0]: draft.earlier.get("cards") not in ([], about["cards"]),
    }
    flagged = []
    for name, outdated in behind.items():
        if name in keep and (entry := draft.intact(name)) and (outdated or entry.get("outdated")):
            entry["outdated"] = True
            flagged.append(name)
    return flagged


def withdraw_editions(folder: Path, languages: Collection[str]) -> list[Path]:
    """Remove what earlier builds wrote for editions that the game no longer has. Returns their folders."""
    gone = []
    for edition in sorted(folder.iterdir()) if folder.is_dir() else ():
        ours = not edition.is_symlink() and read_json(edition / MANIFEST).get("language") == edition.name
        if ours and edition.name not in languages:
            for manifest, names in OWNED.items():
                with publishing(edition, manifest, names) as draft:
                    draft.withdraw()
            with suppress(OSError):
                edition.rmdir()
            gone.append(edition)
    return gone
