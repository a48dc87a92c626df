"""The words and pictures of a site as HTML. Each picture is an SVG file, drawn once the pages are made."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from urllib.parse import quote

from cardproof.export.svg import to_svg
from cardproof.layout.rulebook.spans import icon_words
from cardproof.layout.rulebook.texts import links_in
from cardproof.layout.rulebook.theme import Theme
from cardproof.markup.spans import is_clickable
from cardproof.model.progress import track
from cardproof.model.text import Rich, Span, plain
from cardproof.scene import INK, Box, Color, Item, Outline, Piece, Scene, rectangle
from cardproof.targets.files import File, on_paper
from cardproof.targets.site.tags import Html, joined, tag
from cardproof.threads import in_threads

DPI = 200
"""Of the art inside a picture: sharp at its printed size on a dense screen."""
PIXELS = 96 / 72
"""CSS pixels in a point."""

_DECORATIONS = {"struck": "s", "underlined": "u", "code": "code"}
_ICON_SIDE = 24


def css_color(color: Color) -> str:
    return "#" + bytes(round(channel * 255) for channel in color[:3]).hex()


def fragment(anchor: str) -> str:
    return f"#{quote(anchor, errors='replace')}"


class Content:
    def __init__(self, theme: Theme) -> None:
        self.theme, self.edition = theme, theme.context.edition
        self._pictures: dict[Scene, tuple[str, Scene, Outline | None]] = {}
        self._icons: dict[tuple[str, Color], Scene | None] = {}

    def text(self, rich: Rich, color: Color = INK) -> Html:
        """`color` is that of the text, for its icons."""
        parts = []
        for address, spans in links_in(rich):
            words = joined(self._span(span, color, after) for span, after in pairwise((*spans, Span(""))))
            if address.startswith("#") or is_clickable(address):
                parts.append(tag("a", words, href=fragment(address[1:]) if address[0] == "#" else address))
            else:
                parts.append(joined(words, f" ({address})" if address not in ("", plain(spans)) else ""))
        return joined(parts)

    def _span(self, span: Span, color: Color, after: Span) -> Html:
        if span.icon and (icon := self.icon(span.icon, span.color or color, icon_words(span.icon))):
            # Behind a picture, browsers break a line even at a no-break space.
            held = after.text.startswith("\N{NO-BREAK SPACE}")
            return tag("span", icon, "\N{WORD JOINER}", style="white-space:nowrap") if held else icon
        first, *lines = span.text.replace("\v", "\n").split("\n")
        html = joined(first, ((tag("br"), line) for line in lines))
        for element in filter(None, (_DECORATIONS.get(span.decoration), span.italic and "em", span.bold and "strong")):
            html = tag(str(element), html)
        return tag("span", html, style=f"color:{css_color(span.color)}") if span.color else html

    def icon(self, name: str, color: Color, alt: str = "") -> Html | None:
        if (name, color) not in self._icons:
            items = self.theme.context.typesetter.icon(name, Box(0, 0, _ICON_SIDE, _ICON_SIDE), color)
            self._icons[name, color] = Scene(_ICON_SIDE, _ICON_SIDE, tuple(items)) if items else None
        scene = self._icons[name, color]
        return tag("img", src=self._file(scene, scene), alt=alt, class_="icon") if scene else None

    def picture(self, scene: Scene, alt: str, **attributes: object) -> Html:
        return self._image(self._file(scene, scene), scene, alt, attributes)

    def drawing(self, box: Box, items: Iterable[Item], alt: str) -> Html:
        """Items that fill a box at the origin."""
        return self.picture(Scene(box.width, box.height, tuple(items)), alt)

    def face(self, piece: Piece, alt: str) -> Html:
        """The front of a card as it is once cut out. It is a link to itself, for a closer look."""
        scene = piece.front
        cut = piece.cut or rectangle(Box(0, 0, scene.width, scene.height), min(scene.width, scene.height) * 0.045)
        file = self._file(scene, on_paper(scene), cut)
        return tag("a", self._image(file, scene, alt, {}), href=file, class_="face")

    def _image(self, file: str, scene: Scene, alt: str, attributes: dict[str, object]) -> Html:
        width, height = (max(round(side * PIXELS), 1) for side in (scene.width, scene.height))
        return tag("img", src=file, alt=alt, width=width, height=height, loading="lazy", **attributes)

    def _file(self, key: Scene, scene: Scene, cut: Outline | None = None) -> str:
        return self._pictures.setdefault(key, (f"pictures/{len(self._pictures) + 1}.svg", scene, cut))[0]

    def files(self) -> Iterator[File]:
        def draw(picture: tuple[str, Scene, Outline | None]) -> File:
            name, scene, cut = picture
            return File(name, to_svg(scene, clip=cut, max_dpi=DPI).encode())

        yield from track(in_threads(draw, self._pictures.values()), "Drawing pictures", len(self._pictures))
