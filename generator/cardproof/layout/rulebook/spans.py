"""Finds the links, icons and decorated words of a text again once it is set, to tag and underline them.

The typesetter knows none of these. So each gets a colour of its own, which differs from its real one by too little to
print, and the Runs of that colour are its words.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardproof.layout.rulebook.flow import marked
from cardproof.layout.rulebook.texts import links_in
from cardproof.markup.spans import is_clickable
from cardproof.model.text import Rich, icon_parts, plain
from cardproof.scene import INK, Box, Color, Item, Nest, Run, Scene, Shape, StructureElement, rectangle
from cardproof.typeset import TextBlock, Typesetter

_STEP = 1e-9
_CODE_PANEL = INK._replace(alpha=0.08)
_LINE_HEIGHTS = {"struck": 0.3, "underlined": -0.1}
"""In ems above the baseline."""


class SpanMark(NamedTuple):
    link: StructureElement | None = None
    decoration: str = ""
    icon: str = ""


class SpanMarks:
    def __init__(self, rich: Rich, color: Color, link_color: Color, *, name_icons: bool) -> None:
        """With `name_icons`, a screen reader says the name of each icon that the designer typed."""
        self._marks: dict[Color, SpanMark] = {}
        spans = []
        for address, words in links_in(rich):
            leads = address.startswith("#") or is_clickable(address)
            link = StructureElement("Link", plain(words), target=address) if leads else None
            for span in words:
                mark = SpanMark(link, span.decoration, span.icon if name_icons and not span.color else "")
                if any(mark):
                    own = span.color or (link_color if link else color)
                    own = own._replace(blue=abs(own.blue - (len(self._marks) + 1) * _STEP))
                    self._marks[own] = mark
                    span = span._replace(color=own)
                spans.append(span)
        self.rich: Rich = tuple(spans)

    def draw(self, text: TextBlock, x: float, y: float, typesetter: Typesetter) -> Iterator[Item]:
        """The items of this text once it is set, or of some of its lines."""
        # The designer's own icons are drawings and no Runs. They are known by their Scenes.
        art_names = {
            art.scene: mark.icon
            for color, mark in self._marks.items()
            for art in (mark.icon and typesetter.icon(mark.icon, Box(0, 0, 1, 1), color)) or ()
            if isinstance(art, Nest)
        }
        for line, items in zip((line for line in text.lines if line.chunks), _by_line(text.items(x, y)), strict=False):
            last, area = line.chunks[-1], _bounds(items)
            # Items come from the left, and a screen reader takes tags in the order in which they are drawn.
            ordered = items[::-1] if text.rtl and self._marks else items
            for link, items_of_link in groupby(ordered, lambda item: self._mark(item).link):
                group = list(items_of_link)
                drawn = [part for item in group for part in self._decorated(item, art_names)]
                yield from [marked(link, _bounds(group), drawn)] if link else drawn
            # A screen reader joins the lines of a paragraph, and needs the space at which each was broken.
            if len(last.atoms) > len(last.ending) and isinstance(run := items[-1], Run):
                atom = last.atoms[-1]
                end = area.x - atom.width * text.size if text.rtl else area.x + area.width
                yield Run(atom.run_style.face, text.size, end, run.y, (atom.word,), text.style.color)

    def _mark(self, item: Item) -> SpanMark:
        return self._marks.get(item.fill, SpanMark()) if isinstance(item, Run) and item.fill else SpanMark()

    def _decorated(self, item: Item, art_names: dict[Scene, str]) -> Iterator[Item]:
        mark = self._mark(item)
        if name := mark.icon or (isinstance(item, Nest) and art_names.get(item.scene)):
            yield marked(StructureElement("Figure", icon_words(name)), _bounds([item]), [item])
            return
        if isinstance(item, Run) and mark.decoration == "code":
            yield Shape(rectangle(_bounds([item]).grown(item.size * 0.06), item.size / 5), _CODE_PANEL)
        elif isinstance(item, Run) and mark.decoration:
            top = item.y - _LINE_HEIGHTS[mark.decoration] * item.size
            yield Shape(rectangle(Box(item.x, top, item.width, item.size * 0.06)), item.fill)
        yield item


def icon_words(name: str) -> str:
    name, label = icon_parts(name)
    return f"{name.replace('-', ' ').replace('_', ' ')} {label}".strip()


def _by_line(items: Sequence[Item]) -> Iterator[list[Item]]:
    line: list[Item] = []
    for item in items:
        if line and _bounds([item]).y > (first := _bounds(line[:1])).y + first.height / 2:
            yield line
            line = []
        line.append(item)
    if line:
        yield line


def _bounds(items: Sequence[Item]) -> Box:
    """Of neighbours on one line."""
    boxes = [_box(item) for item in items]
    left = min(box.x for box in boxes)
    return boxes[0]._replace(x=left, width=max(box.x + box.width for box in boxes) - left)


def _box(item: Item) -> Box:
    if isinstance(item, Run):
        return Box(item.x, item.y - item.size * 0.9, item.width, item.size * 1.15)
    if isinstance(item, Nest):
        return Box(item.matrix.e, item.matrix.f, item.scene.width * item.matrix.a, item.scene.height * item.matrix.d)
    return Box(0, 0, 0, 0)
