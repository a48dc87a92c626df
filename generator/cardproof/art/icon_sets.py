"""Sets of icons: a folder of files, or a JSON file in Iconify's format."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from cardproof.art.recolor import paints, recolored
from cardproof.files import PICTURE_SUFFIXES, Folder
from cardproof.geometry import bounds
from cardproof.limits import MAX_ICONS, TOO_BIG
from cardproof.model.schema import BAD_VALUE, Number
from cardproof.problems import Code, Place, Refusal, Severity
from cardproof.scene import BLACK, WHITE, Color, Nest, Scene, Shape

_LICENCES = ("license.txt", "licence.txt", "license", "license.md")
_LONGEST_ALIAS = 8
_VIEW = {"left": 0, "top": 0, "width": 16, "height": 16}

ICON_CREDIT = Code(
    "icon-credit",
    Severity.NOTE,
    """A set of icons comes with a licence, which may ask for a credit.

    The credit prints at the foot of each sheet of cards that has room, and at the end of the rulebook. An export
    has it in `credits.txt`: put it on your box or in your rules. To word it yourself, write
    `icons: [{from: FOLDER, credit: TEXT}]`.""",
)


def icon_key(name: str) -> str:
    """`Broad Sword`, `lorc/broad-sword.svg` and `game-icons:broad_sword` are all `broad-sword`."""
    last = re.sub(r"\.(svg|html)$", "", re.split(r"[:/\\]", name.strip(": ").lower())[-1])
    return re.sub(r"[\s_]+", "-", last)


class IconFolder:
    """Each picture in a folder or below it, by its file's name."""

    def __init__(self, folder: Folder, name: str, place: Place) -> None:
        self.place = place
        self.icons: dict[str, str] = {}
        self._licence, self._authors = "", dict[str, None]()
        root = folder.locate(name, place)
        for count, path in enumerate(_files(root)):
            file = f"{name}/{path.relative_to(root).as_posix()}"
            if count == MAX_ICONS:
                raise Refusal(TOO_BIG(f'"{name}" holds more than {MAX_ICONS:,} files', place))
            if path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith("."):
                self.icons.setdefault(icon_key(path.stem), file)
            elif path.name.lower() in _LICENCES and not self._licence:
                self._licence = folder.read(file, place).decode(errors="replace").strip()
        if not self.icons:
            raise Refusal(BAD_VALUE(f'the folder "{name}" holds no pictures', place, hint="put SVG files in it"))

    def file(self, key: str) -> str:
        self._authors[PurePosixPath(self.icons[key]).parent.name.replace("-", " ").title()] = None
        return self.icons[key]

    @property
    def credit(self) -> str:
        """game-icons.net has a folder for each author, and asks for these words."""
        if "game-icons.net" in self._licence:
            made_by = f" made by {', '.join(sorted(self._authors))}" if self._authors else ""
            return f"Icons{made_by} · game-icons.net · CC BY 3.0"
        return next(iter(re.findall(r"(?im)^\s*(?:copyright|©).{3,160}", self._licence)), "").strip()


def _files(root: Path) -> Iterator[Path]:
    for at, folders, files in os.walk(root):
        folders.sort()
        yield from (Path(at, file) for file in sorted(files))


class IconifyFile:
    def __init__(self, folder: Folder, name: str, place: Place) -> None:
        self.place, self.name = place, name
        self._set = _json(folder, name, place)
        if not _mapping(self._set.get("icons")):
            raise Refusal(BAD_VALUE(f'"{name}" is not an Iconify set: it has no "icons"', place))
        self._entries = {**_mapping(self._set.get("aliases")), **self._set["icons"]}
        self.icons = {icon_key(each): each for each in self._entries}
        # Iconify's packages keep the credit in a second file.
        beside = str(PurePosixPath(name.replace("\\", "/")).with_name("info.json"))
        info = _mapping(self._set.get("info")) or (
            _json(folder, beside, place) if folder.locate(beside).is_file() else {}
        )
        author, licence = _mapping(info.get("author")), _mapping(info.get("license"))
        parts = (info.get("name"), author.get("name"), licence.get("title"), author.get("url"))
        self.credit = " · ".join(dict.fromkeys(part[:120] for part in parts if isinstance(part, str)))

    def svg(self, key: str) -> bytes:
        """The icon as an SVG file. An alias's size replaces its parent's, and its turns and flips add to them."""
        chain = [_mapping(self._entries[self.icons[key]])]
        while "body" not in chain[-1] and len(chain) < _LONGEST_ALIAS:
            chain.append(_mapping(self._entries.get(str(chain[-1].get("parent")))))
        given = [
            Number().convert(next((each[side] for each in (*chain, self._set) if side in each), usual))
            for side, usual in _VIEW.items()
        ]
        left, top, width, height = (number or 0 for number in given)
        if not isinstance(body := chain[-1].get("body"), str) or min(width, height) <= 0:
            raise Refusal(BAD_VALUE(f'the icon "{key}" in "{self.name}" has no body or no size', self.place))
        turns = int(sum(Number().convert(each.get("rotate")) or 0 for each in chain)) % 4
        across, down = ((-1) ** sum(bool(each.get(flip)) for each in chain) for flip in ("hFlip", "vFlip"))
        moves = f"rotate({90 * turns}) scale({across} {down}) translate({-left - width / 2} {-top - height / 2})"
        width, height = (height, width) if turns % 2 else (width, height)
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        view = f"{-width / 2} {-height / 2} {width} {height}"
        return f'<svg {spaces} viewBox="{view}"><g transform="{moves}">{body}</g></svg>'.encode(errors="replace")


def _json(folder: Folder, name: str, place: Place) -> Mapping[str, Any]:
    data = folder.read(name, place)
    if data.count(b"{") + data.count(b"[") > 5 * MAX_ICONS:
        raise Refusal(TOO_BIG(f'"{name}" holds more than {MAX_ICONS:,} icons', place))
    try:
        return _mapping(json.loads(data))
    except (ValueError, RecursionError) as error:
        raise Refusal(BAD_VALUE(f'"{name}" is not JSON: {error}', place, hint="download it again")) from None


def _mapping(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def in_color(art: Scene, color: Color) -> Scene:
    """An icon that is all black or all white takes the colour. So does a white one on a black square, without it."""
    if (bare := _without_square(art)) and set(paints(bare)) == {WHITE}:
        art = bare
    return recolored(art, lambda _: color) if set(paints(art)) in ({BLACK}, {WHITE}) else art


def _without_square(art: Scene) -> Scene | None:
    first, *rest = art.items or (None,)
    if isinstance(first, Nest) and not rest:
        inner = _without_square(first.scene)
        return inner and Scene(art.width, art.height, (first._replace(scene=inner),))
    if isinstance(first, Shape) and first.fill == BLACK and len(first.outline) <= 6:
        box = bounds(first.outline)
        if box.width == box.height and {verb for verb, _ in first.outline} <= set("MLZ"):
            return Scene(art.width, art.height, tuple(rest))
    return None
