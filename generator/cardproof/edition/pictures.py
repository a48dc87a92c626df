"""The pictures that an edition has in place of the game's: `locales/de/art/map.png` for `art/map.png`."""

import posixpath
import unicodedata

from cardproof.edition.translator import owns_locales
from cardproof.files import PICTURE_SUFFIXES
from cardproof.i18n.locales import language_tag
from cardproof.model.game import Game


def own_pictures(game: Game, language: str) -> dict[str, str]:
    """The name of each in the game's folder, by the `picture_key` of the picture that it replaces."""
    root = game.folder.root
    folders = sorted((root / "locales").glob("*/")) if language != game.language and owns_locales(game) else []
    return {
        picture_key(path.relative_to(folder).as_posix()): path.relative_to(root).as_posix()
        for folder in folders
        if language_tag(folder.name) == language
        for path in sorted(folder.rglob("[!.]*"))
        if path.suffix.lower() in PICTURE_SUFFIXES
    }


def picture_key(name: str) -> str:
    """A picture's path without its suffix, so that a PNG file can replace an SVG file."""
    path = posixpath.normpath(unicodedata.normalize("NFC", name).replace("\\", "/"))
    return posixpath.splitext(path)[0].casefold()
