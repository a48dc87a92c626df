"""A typesetter that knows the designer's fonts and icons."""

from functools import partial

from cardproof.edition import Edition
from cardproof.layout.art.gallery import Gallery
from cardproof.problems import Refusal
from cardproof.scene import INK
from cardproof.typeset import Typesetter, load_family


def typesetter_for(edition: Edition, gallery: Gallery) -> Typesetter:
    """A file that cannot be read is reported, whether or not a layout uses it."""
    game, fonts, icons = edition.game, {}, {}
    for name, files in game.fonts.items():
        try:
            fonts[name] = load_family(game.folder, files, game.fonts.at(name))
        except Refusal as refusal:
            edition.problems.add(refusal.problem)
    for name, file in game.icons.items():
        try:
            gallery.scene(file, game.icons.at(name), INK)
            icons[name] = partial(gallery.scene, file, game.icons.at(name))
        except Refusal as refusal:
            edition.problems.add(refusal.problem)
    return Typesetter(edition.locale, fonts, icons)
