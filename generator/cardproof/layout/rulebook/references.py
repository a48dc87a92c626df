"""Page references. A page is known only once the book is laid out, so it is laid out again until they hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import wrap

from cardproof.edition import Edition
from cardproof.export.structure import OPAQUE, tagged_scenes, words_of
from cardproof.layout.rulebook.keywords import mentions
from cardproof.layout.rulebook.texts import linked, links_in
from cardproof.model.text import Rich, Span, Wording, plain
from cardproof.scene import Scene

PAGE_REFERENCE = Wording("{{ words }} (page {{ page }})", note='A link inside a printed rulebook: "Scoring (page 3)".')

_NOT_INDEXED = (*OPAQUE, "TOC", "Index")
_LONG_KEY = re.compile(r"[^\s/\u200b-]{12,}")


def page_anchor(number: int) -> str:
    """No heading has this anchor, since theirs have no spaces."""
    return f"page {number}"


@dataclass
class PageNumbers:
    """What the last layout found, and which of it the present one has relied on."""

    language: str
    anchors: dict[str, int] = field(default_factory=dict)
    wanted: bool = False
    """Whether the book prints a page number other than in its footers."""
    _pages: Sequence[Scene] = ()
    _words: list[str] | None = None
    _used_anchors: dict[str, int] = field(default_factory=dict)
    _used_terms: dict[tuple[str, tuple[str, ...]], list[int]] = field(default_factory=dict)

    def of(self, anchor: str) -> int:
        self.wanted = True
        page = self._used_anchors[anchor] = self.anchors.get(anchor, 1)
        return page

    def mentioning(self, term: str, others: tuple[str, ...]) -> list[int]:
        if self._words is None:
            self._words = [words_of(page, _NOT_INDEXED) for page in self._pages]
        self.wanted = True
        found = mentions(term, self._words, self.language, others)
        pages = self._used_terms[term, others] = [index + 1 for index in found]
        return pages

    def update(self, pages: Sequence[Scene]) -> bool:
        """Read the pages of a layout. Returns whether every number that it used is right."""
        found = ((scene.element, number) for number, page in enumerate(pages, 1) for scene, _ in tagged_scenes(page))
        self.anchors = {element.anchor: number for element, number in reversed(list(found)) if element}
        self._pages, self._words = pages, None
        return all(self.of(anchor) == page for anchor, page in self._used_anchors.items()) and all(
            self.mentioning(*term) == pages for term, pages in self._used_terms.items()
        )

    def start_layout(self) -> None:
        self._used_anchors.clear()
        self._used_terms.clear()


def for_paper(rich: Rich, edition: Edition, pages: PageNumbers) -> Rich:
    """Each link followed by its page or its address, since paper cannot be clicked."""

    def stretches() -> Iterator[Rich]:
        for address, words in links_in(rich):
            if address.startswith("#"):
                page = (Span(edition.number(pages.of(address[1:]))),)
                yield linked(edition.tell(PAGE_REFERENCE(words=words, page=page)), address)
            elif address and plain(words) not in (address, address.removeprefix("mailto:")):
                yield (*words, Span(f" ({address})", link=address))
            else:
                yield words

    return tuple(span for stretch in stretches() for span in stretch)


def with_breakable_addresses(rich: Rich) -> Rich:
    """Lets a long key in an address break without a hyphen. The marks get copied with it, so this is a last resort."""

    def breakable(text: str) -> str:
        return _LONG_KEY.sub(lambda key: "\u200b".join(wrap(key[0], 8)), text)

    return tuple(span._replace(text=breakable(span.text)) if span.link else span for span in rich)
