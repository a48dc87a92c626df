"""A rulebook's texts in one language, with their links resolved. The PDF and the web site both print these."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from cardproof.edition import Edition
from cardproof.layout.rulebook.keywords import Term, glossary_terms, in_order
from cardproof.markup.blocks import Call, Heading, ImageBlock, ParagraphBlock, walk
from cardproof.markup.markdown import Rulebook, link_key
from cardproof.markup.paragraphs import BAD_CALL
from cardproof.model.text import Rich, Span, plain
from cardproof.problems import Code, Place, Refusal, Severity, suggest

BROKEN_LINK = Code(
    "rulebook-link",
    Severity.WARNING,
    """A link in the rulebook leads to no heading, so it prints as plain words.

    `[words](#set-up)` leads to the heading "Set-up", or to that keyword in `glossary()`. To give a heading a name that
    stays when its words change, end it with `{#name}`.""",
)

EMPTY_LIST = Code(
    "rulebook-index",
    Severity.WARNING,
    """`contents()`, `glossary()` or `index()` has nothing to list, or a word of the index is nowhere in the rulebook.

    The contents list headings. The glossary lists the `keywords` of `game.yaml`, and the index lists those and the
    words that it is given. A translation of a word must be the one that the translated rulebook uses.""",
)

_DEPTH = 2
_TOP = ("", "top")


class Texts:
    def __init__(self, edition: Edition, rulebook: Rulebook) -> None:
        self.edition, self.rulebook = edition, rulebook
        blocks = list(walk(rulebook.blocks))
        self.headings = {block.anchor: block for block in blocks if isinstance(block, Heading)}
        has_glossary = any(isinstance(block, Call) and block.name == "glossary" for block in blocks)
        self.glossary: dict[str, Term] = {term.anchor: term for term in glossary_terms(edition)} if has_glossary else {}
        self._anchors = {link_key(term.key): anchor for anchor, term in self.glossary.items()} | rulebook.anchors
        self._cache: dict[tuple[str, Place], Rich] = {}
        for address, place in rulebook.links:
            if link_key(address) not in (*self._anchors, *_TOP):
                names = [f"#{name}" for each in self.headings.values() for name in each.names or (each.anchor,)]
                message = f'the link "{address}" leads to no heading'
                edition.problems.add(BROKEN_LINK(message, place, hint=suggest(address, names)))

    def of(self, block: ParagraphBlock | Heading | ImageBlock) -> Rich:
        """Its words or caption. The address of a link inside the rulebook is `#` and an anchor."""
        key = block.typed, block.place
        if key not in self._cache:
            words = block.caption if isinstance(block, ImageBlock) else block.text
            # A catalogue may have the text under its words alone, without its links and escapes.
            source = words if self._is_translated(words) and not self._is_translated(block.typed) else block.typed
            self._cache[key] = self._with_links_of(block.typed, self.say(source, block.place))
        return self._cache[key]

    def say(self, text: str, place: Place) -> Rich:
        return self.edition.say(text, self.edition.scope, place, kind="rulebook", parse=self.rulebook.syntax.parse)

    def title(self, heading: Heading) -> Rich:
        """A heading as it is named elsewhere."""
        return tuple(span._replace(link="", bold=False) for span in self.of(heading))

    def contents(self, call: Call) -> list[tuple[Heading, int]]:
        """The headings to list, each with its depth. The title is left out, and so is the list's own heading."""
        blocks = list(walk(self.rulebook.blocks))
        own = blocks[max(blocks.index(call) - 1, 0)]
        title = blocks[0] if isinstance(blocks[0], Heading) and blocks[0].level == 1 else None
        headings = [heading for heading in self.headings.values() if heading not in (own, title) and heading.text]
        deepest = max(min((heading.level for heading in headings), default=1), _DEPTH)
        for value, place in call.arguments:
            if value not in list("123456"):
                hint = "write {{ contents(3) }} to list the headings down to ###"
                raise Refusal(BAD_CALL(f'"{value}" is not a level of heading from 1 to 6', place, hint=hint))
            deepest = int(value)
        entries: list[tuple[Heading, int]] = []
        above: list[int] = []
        for heading in headings:
            if heading.level <= deepest:
                above = [*(level for level in above if level < heading.level), heading.level]
                entries.append((heading, len(above) - 1))
        if not entries:
            self.edition.problems.add(EMPTY_LIST("contents() has no heading to list", call.place))
        return entries

    def glossary_of(self, call: Call) -> list[Term]:
        if not self.glossary:
            hint = "list them under keywords in game.yaml"
            self.edition.problems.add(EMPTY_LIST("glossary() has no keyword to list", call.place, hint=hint))
        return list(self.glossary.values())

    def index_terms(self, call: Call) -> list[Term]:
        """The keywords and the call's own words."""
        given = {word.casefold(): Term(word, self.say(word, place)) for word, place in call.arguments}
        terms = given | {term.key.casefold(): term for term in glossary_terms(self.edition)}
        if not terms:
            hint = "write {{ index(WORD, …) }}, or list keywords in game.yaml"
            self.edition.problems.add(EMPTY_LIST("index() has no word to list", call.place, hint=hint))
        return in_order(terms.values())

    def report_unmentioned(self, term: Term, place: Place) -> None:
        message = f'the rulebook never mentions "{plain(term.name)}", so the index leaves it out'
        hint = "not every inflected form is known; use the word once as it is spelt here"
        self.edition.problems.add(EMPTY_LIST(message, place, hint=hint))

    def target(self, address: str) -> str:
        """Empty for a link to a heading that does not exist."""
        if not address.startswith("#"):
            return address
        return f"#{anchor}" if (anchor := self._anchors.get(link_key(address))) else ""

    def _is_translated(self, text: str) -> bool:
        translator = self.edition.translator
        entry = translator.catalogue.find(text, "rulebook") if translator.translating else None
        return bool(entry and entry.translation.strip())

    def _with_links_of(self, typed: str, rich: Rich) -> Rich:
        """A translation leads where its source does, even if it has translated an address or dropped a link."""
        wanted = self.rulebook.syntax.addresses(typed) if "[" in typed or "<" in typed else []
        targets = {span.link: self.target(span.link) for span in rich}
        lost = [found for found in map(self.target, wanted) if found.startswith("#") and found not in targets.values()]
        for address, target in targets.items():
            if lost and address and not target and address not in wanted:
                targets[address] = lost.pop(0)
        added = [span for target in lost for span in (Span(" · "), *linked(self._name(target[1:]), target))]
        return (*(span._replace(link=targets[span.link]) for span in rich), *added)

    def _name(self, anchor: str) -> Rich:
        if anchor in self.glossary:
            return self.glossary[anchor].name
        heading = self.headings[anchor]
        return self.say(heading.typed, heading.place)


def linked(rich: Rich, target: str) -> Rich:
    return tuple(span._replace(link=target) for span in rich)


def links_in(rich: Rich) -> Iterator[tuple[str, Rich]]:
    """The text in stretches, each with the address that it leads to, if any."""
    return ((address, tuple(spans)) for address, spans in groupby(rich, attrgetter("link")))
