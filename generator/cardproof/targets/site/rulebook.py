"""A rulebook's blocks as HTML."""

import re
from collections import defaultdict
from collections.abc import Sequence
from html import unescape
from itertools import groupby

from cardproof.layout.rulebook import pictures
from cardproof.layout.rulebook.banner import player_count
from cardproof.layout.rulebook.book import with_translation_note
from cardproof.layout.rulebook.compose import closing_note
from cardproof.layout.rulebook.headings import OUR_RULING
from cardproof.layout.rulebook.keywords import mentions
from cardproof.markup.blocks import (
    Block,
    BoxBlock,
    Call,
    Divider,
    Heading,
    ImageBlock,
    Listing,
    ParagraphBlock,
    Preformatted,
    TableBlock,
)
from cardproof.model.text import plain
from cardproof.problems import Place, Refusal
from cardproof.scene import MM, WHITE
from cardproof.targets.site import calls
from cardproof.targets.site.content import Content, fragment
from cardproof.targets.site.tags import Html, joined, tag

_INDEX = re.compile("\0(\\d+)\0")
"""Holds the place of an index until all the text is known. No text of a game can hold a NUL."""
_TAG = re.compile(r"<[^<>]*>")


class RulebookHtml:
    def __init__(self, content: Content) -> None:
        self.content, self.theme, self.texts = content, content.theme, content.theme.texts
        self.sections: list[Heading] = []
        """The headings of the highest level under the title, once `body` has run."""
        self._levels: list[int] = []
        self._section = ""
        self._words: defaultdict[str, list[str]] = defaultdict(list)
        """The text under each heading, for the index."""
        self._indexes: list[Call] = []

    def body(self) -> Html:
        cover, rest = self._cover(with_translation_note(self.texts.rulebook.blocks, Place("")))
        html = joined(cover, self._blocks(rest))
        return Html(_INDEX.sub(lambda found: self._index(self._indexes[int(found[1])]), html))

    def _cover(self, blocks: Sequence[Block]) -> tuple[Html, Sequence[Block]]:
        content, edition = self.content, self.content.edition
        title, anchor, icon = edition.show(edition.scope["title"]), None, None
        match blocks:
            case [Call("figure") as call, *rest]:
                scene = self.theme.figure(*call.arguments[0], calls.LINE, {})
                picture = content.picture(scene, pictures.figure_alt(self.theme, scene, call))
                return tag("div", tag("h1", plain(title), class_="unseen"), picture, class_="cover"), rest
            case [Heading(level=1) as heading, *rest]:
                title, anchor, blocks = self.texts.title(heading), heading.anchor, rest
                icon = heading.icon and content.icon(heading.icon, WHITE)
        players = tag("p", plain(count)) if (count := player_count(self.theme)) else None
        name = tag("h1", icon, " " if icon else None, content.text(title, WHITE), id=anchor)
        return tag("div", name, players, class_="banner"), blocks

    def _blocks(self, blocks: Sequence[Block]) -> Html:
        parts = []
        for block in blocks:
            try:
                parts.append(self._block(block))
            except Refusal as refusal:
                self.theme.context.problems.add(refusal.problem)
        return joined(parts)

    def _block(self, block: Block) -> Html | None:
        match block:
            case ParagraphBlock():
                return tag("p", self._text(block))
            case Heading():
                return self._heading(block)
            case Listing():
                return self._list(block)
            case TableBlock():
                return self._table(block)
            case Preformatted():
                return tag("pre", tag("code", block.text), dir="ltr", tabindex=0)
            case ImageBlock():
                return self._image(block)
            case Divider():
                return tag("hr")
            case Call():
                return self._call(block)
            case BoxBlock():
                return self._box(block)
        return None  # A page break.

    def _text(self, block: ParagraphBlock | ImageBlock) -> Html:
        return self._indexed(self.content.text(self.texts.of(block)))

    def _indexed(self, html: Html) -> Html:
        self._words[self._section].append(unescape(_TAG.sub(" ", re.sub("</?(?:strong|em)>", "", html))))
        return html

    def _heading(self, heading: Heading, badge: Html | None = None) -> Html | None:
        if not heading.text:
            return None
        # The title is the one h1, and no level is skipped under it.
        self._levels = [*(level for level in self._levels if level < heading.level), heading.level]
        self._section = heading.anchor
        if len(self._levels) == 1:
            self.sections.append(heading)
        icon = heading.icon and self.content.icon(heading.icon, self.theme.accent)
        words = self._indexed(self.content.text(self.texts.of(heading)))
        names = (tag("span", id=name) for name in heading.names)
        return tag(f"h{min(len(self._levels) + 1, 6)}", icon, tag("span", names, words), badge, id=heading.anchor)

    def _list(self, block: Listing) -> Html:
        tasks, items = dict(block.tasks), []
        for index, item in enumerate(block.items):
            box = tag("input", type="checkbox", checked=tasks[index]) if index in tasks else None
            inside = self._blocks(item)
            items.append(tag("li", tag("label", box, tag("div", inside)), class_="task") if box else tag("li", inside))
        return tag("ul", items) if block.start is None else tag("ol", items, start=block.start)

    def _table(self, block: TableBlock) -> Html:
        def row(cells: Sequence[ParagraphBlock], element: str) -> Html:
            aligned = zip(cells, block.aligns, strict=True)
            inside = ((joined(map(self._image, cell.images), self._text(cell)), align) for cell, align in aligned)
            return tag("tr", (tag(element if html else "td", html, class_=align) for html, align in inside))

        head, *body = block.rows
        header = tag("thead", row(head, "th")) if any(cell.text or cell.images for cell in head) else None
        table = tag("table", header, tag("tbody", (row(cells, "td") for cells in body)))
        return tag("div", table, class_="scrolls", tabindex=0)

    def _image(self, block: ImageBlock) -> Html | None:
        if not (scene := pictures.image_scene(self.theme, block, calls.LINE.width, 150 * MM)):
            return None
        picture = self.content.picture(scene, pictures.image_alt(self.theme, scene, block))
        if link := pictures.image_link(self.theme, block):
            picture = tag("a", picture, href=fragment(link[1:]) if link[0] == "#" else link)
        return tag("figure", picture, tag("figcaption", self._text(block)) if block.caption else None)

    def _box(self, box: BoxBlock) -> Html:
        badge = (
            tag("span", plain(self.content.edition.tell(OUR_RULING())), class_="badge")
            if box.kind == "ruling"
            else None
        )
        match box.kind, box.blocks:
            case "ruling", (Heading() as title, *rest):
                return tag("section", self._heading(title, badge), self._blocks(rest))
            case "ruling" | "note", _:
                return tag("div", badge, self._blocks(box.blocks), class_=box.kind, role="note")
            case "quote", _:
                return tag("blockquote", self._blocks(box.blocks))
            case "steps", _:
                return self._steps(box.blocks)
            case "columns", _:
                parts = groupby(box.blocks, lambda block: isinstance(block, Divider))
                return tag(
                    "div", (tag("div", self._blocks(list(part))) for cut, part in parts if not cut), class_="columns"
                )
        return tag("section", self._blocks(box.blocks), class_="sheet")

    def _steps(self, blocks: Sequence[Block]) -> Html:
        """As on paper: a step for each heading or, with none, for each list item or else each block."""
        starts = [index for index, block in enumerate(blocks) if isinstance(block, Heading)]
        if not starts and any(isinstance(block, Listing) for block in blocks):
            return tag("div", self._blocks(blocks), class_="steps")
        starts = starts or [index for index, block in enumerate(blocks) if not isinstance(block, BoxBlock)]
        before = self._blocks(blocks[: starts[0]] if starts else blocks)
        parts = (blocks[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
        return tag("div", before, tag("ol", (tag("li", self._blocks(part)) for part in parts)), class_="steps")

    def _call(self, call: Call) -> Html | None:
        content = self.content
        match call.name:
            case "contents":
                entries = (
                    tag("li", self.link(heading), style=f"margin-inline-start:{depth}em")
                    for heading, depth in self.texts.contents(call)
                )
                return tag("ul", entries, class_="contents")
            case "glossary":
                return self._glossary(call)
            case "index":
                self._indexes.append(call)
                return Html(f"\0{len(self._indexes) - 1}\0")
            case "translation_note":
                return tag("p", content.text(note), class_="fine") if (note := closing_note(self.theme)) else None
        return self._indexed(calls.PICTURES[call.name](content, call))

    def link(self, heading: Heading) -> Html:
        return tag("a", self.content.text(self.texts.title(heading)), href=fragment(heading.anchor))

    def _glossary(self, call: Call) -> Html:
        entries = []
        for term in self.texts.glossary_of(call):
            icon = term.icon and self.content.icon(term.icon, self.theme.accent)
            name = tag("dt", icon, " " if icon else None, self.content.text(term.name), id=term.anchor)
            entries.append(self._indexed(tag("div", name, tag("dd", self.content.text(term.text)))))
        return tag("dl", entries, class_="glossary")

    def _index(self, call: Call) -> Html:
        """Each word with the sections that mention it."""
        sections = [heading for anchor in self._words if (heading := self.texts.headings.get(anchor))]
        words = ["".join(f"{text}. " for text in self._words[heading.anchor]) for heading in sections]
        entries, terms = [], self.texts.index_terms(call)
        names = [plain(term.name) for term in terms]
        for term, name in zip(terms, names, strict=True):
            if found := mentions(name, words, self.content.edition.locale, names):
                links = (tag("dd", self.link(sections[index])) for index in found)
                entries.append(tag("div", tag("dt", self.content.text(term.name)), links))
        return tag("dl", entries, class_="index")
