"""The images, fonts and icons of one game, each read once."""

import base64
import posixpath
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from urllib.parse import unquote, unquote_to_bytes

from cardproof.art.icons import GameIcons
from cardproof.art.rasters import BAD_IMAGE, read_raster, unchanged_raster
from cardproof.edition import Edition
from cardproof.edition.pictures import own_pictures, picture_key
from cardproof.files import RASTER_SUFFIXES, shown
from cardproof.limits import MAX_SVG_LINKS, TOO_BIG
from cardproof.model.progress import track
from cardproof.problems import Place, Problem, Refusal, Severity
from cardproof.scene import INK, Box, Color, Picture, Raster, Scene
from cardproof.typeset import Family, Typesetter, load_family

_LISTED = 5

Art = Callable[[Color], Scene]


class Assets:
    def __init__(self, edition: Edition) -> None:
        self._game, self._locale, self._problems = edition.game, edition.locale, edition.problems
        self._translator = edition.translator
        self._own = own_pictures(edition.game, edition.language)
        self._arts: dict[str, Art | Refusal] = {}
        self._missing: dict[Problem, list[str]] = {}
        self._open = 0
        self.has_rasters = False
        """Whether a PNG, JPEG or WebP file has been read."""

    def typesetter(self) -> Typesetter:
        """One with the designer's fonts and icons. A bad file is reported, whether or not a layout uses it."""
        self.icons = GameIcons(self._game, self, self._problems)
        self.icons.typesetter = Typesetter(self._locale, self._fonts, self.icons)
        return self.icons.typesetter

    @cached_property
    def _fonts(self) -> dict[str, Family]:
        fonts = {}
        for name, files in self._game.fonts.items():
            try:
                fonts[name] = load_family(self._game.folder, files, self._game.fonts.at(name))
            except Refusal as refusal:
                self._problems.add(refusal.problem)
        return fonts

    @cached_property
    def _svg_typesetter(self) -> Typesetter:
        """It has no icons, since an icon may be an SVG file with text."""
        return Typesetter(self._locale, self._fonts)

    def note_missing(self, problem: Problem, card: str) -> None:
        """Note art that a placeholder stands in for."""
        self._missing.setdefault(problem, []).append(card)

    def report_missing(self) -> None:
        """Warn of the first few, since a list that came without its art would otherwise warn on every row."""
        for index, problem in enumerate(list(self._missing)[:_LISTED], 1):
            more = len(self._missing) - _LISTED if index == _LISTED else 0
            also = f" for it and for {more:,} more" if more > 0 else ""
            message = f"{problem.message}, so a placeholder prints{also}"
            severity = Severity.WARNING if self._game.bare else Severity.NOTE
            touched = list(self._missing.values())[index - 1 : None if more else index]
            cards = tuple(dict.fromkeys(card for cards in touched for card in cards if card))
            self._problems.add(replace(problem, message=message, severity=severity, cards=cards))
        self._missing.clear()

    def scene(self, name: str, place: Place, color: Color) -> Scene:
        """An image at its own size. `color` is an SVG file's currentColor. Raises Refusal."""
        if name not in self._arts:
            try:
                folder, file = self._game.folder, self._file(name)
                if name.startswith("data:"):
                    self._arts[name] = self._art(_decoded(name, place), "embedded picture", place)
                elif raster := unchanged_raster(folder.find(file, place)):
                    self._arts[name] = self._raster_art(raster)
                else:
                    self._arts[name] = self._art(folder.read(file, place), name, place, file)
            except Refusal as refusal:
                self._arts[name] = refusal.with_traceback(None)
        if isinstance(art := self._arts[name], Refusal):
            raise Refusal(art.problem)
        return art(color)

    def read_rasters(self, names: Iterable[str]) -> None:
        """Read and validate many files on a thread pool. SVG files, and all that is wrong, are left to `scene`."""
        from cardproof.threads import in_threads

        folder = self._game.folder

        def read(name: str) -> Raster | None:
            with suppress(Refusal):
                path = folder.find(file := self._file(name))
                return unchanged_raster(path) or read_raster(folder.read(file), str(path.absolute()), file, None)
            return None

        unread = (name for name in dict.fromkeys(names) if name not in self._arts)
        wanted = [name for name in unread if name.lower().endswith(RASTER_SUFFIXES)]
        # `read_raster` changes the warning filters, which all threads share. This puts them back once all are done.
        with warnings.catch_warnings(action="ignore"):
            rasters = track(in_threads(read, wanted), "Reading pictures", len(wanted))
            for name, raster in zip(wanted, rasters, strict=True):
                if raster:
                    self._arts[name] = self._raster_art(raster)

    def _file(self, name: str) -> str:
        """The edition's own picture, where it has one."""
        return self._own.get(picture_key(name), name) if self._own else name

    def svg(self, data: bytes, name: str, place: Place) -> Art:
        """SVG text from inside the file `name`. Raises Refusal."""
        return self._art(data, name, place)

    def _art(self, data: bytes, name: str, place: Place, file: str | None = None) -> Art:
        """`file` is the one that holds just this picture: `name`, or the edition's own in its place."""
        path = self._game.folder.locate(file or name)
        if not _is_xml(data):
            raster = read_raster(data, str(path.absolute()) if file else data, file or name, place)
            return self._raster_art(raster if file else replace(raster, origin=str(path.absolute())))
        from cardproof.art.svg import read_svg
        from cardproof.art.svg.text import SvgTextSetter

        translate = self._translator.picture_text if self._translator.translating and file in (None, name) else None
        text_setter = SvgTextSetter(lambda: self._svg_typesetter, self._game.fonts, self._problems, translate)
        return read_svg(data, shown(path), text_setter, partial(self._linked, name))

    def _raster_art(self, raster: Raster) -> Art:
        self.has_rasters = True
        scene = Scene(raster.width, raster.height, (Picture(raster, Box(0, 0, raster.width, raster.height)),))
        return lambda color: scene

    def _linked(self, owner: str, address: str, place: Place) -> Scene:
        """The picture that an SVG file holds, or names beside itself."""
        if self._open >= MAX_SVG_LINKS:
            raise Refusal(TOO_BIG(f"SVG files show each other more than {MAX_SVG_LINKS} deep", place))
        self._open += 1
        try:
            if address.startswith("data:"):
                return self._art(_decoded(address, place), owner, place)(INK)
            self._game.folder.locate(unquote(address), place)
            beside = posixpath.join(posixpath.dirname(owner.replace("\\", "/")), unquote(address))
            return self.scene(beside, place, INK)
        finally:
            self._open -= 1


def _is_xml(data: bytes) -> bool:
    """By content, since a file's name may be wrong."""
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def _decoded(address: str, place: Place) -> bytes:
    kind, _, content = address.partition(",")
    try:
        return base64.b64decode(unquote_to_bytes(content) + b"==") if "base64" in kind else unquote_to_bytes(content)
    except ValueError:
        raise Refusal(BAD_IMAGE("the picture inside this file is damaged", place)) from None
