"""`contents()`, `glossary()` and `index()`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cardproof.layout.rulebook.boxes import in_columns
from cardproof.layout.rulebook.flow import AVOID, KEEP, Lane, Slice, marked, spaced, tagged
from cardproof.layout.rulebook.keywords import Term
from cardproof.layout.rulebook.references import page_anchor
from cardproof.layout.rulebook.theme import Theme
from cardproof.markup.blocks import Call, Heading
from cardproof.model.text import Span, plain
from cardproof.scene import MM, MUTED, Item, Shape, Stroke, StructureElement, polyline

MIN_CONTENTS = 70 * MM
MIN_INDEX = 50 * MM
"""The least widths of their columns."""
_FEW = 4
"""So many entries stay in one column."""


def _lanes(theme: Theme, lane: Lane, entries: int, least: float) -> list[Lane]:
    gutter = theme.length("gutter") * 1.5
    return lane.divide(lane.holds(least, gutter) if entries > _FEW else 1, gutter)


def _block(theme: Theme, slices: Sequence[Slice], lanes: Sequence[Lane], role: str) -> list[Slice]:
    rows = in_columns(theme, slices, lanes) if len(lanes) > 1 else slices
    return spaced(tagged(rows, role), theme.length("line") * 1.4, theme.length("block"))


def contents(theme: Theme, call: Call, lane: Lane) -> list[Slice]:
    entries = theme.texts.contents(call)
    lanes = _lanes(theme, lane, len(entries), MIN_CONTENTS)
    theme.pages.wanted = True
    slices = [_contents_line(theme, heading, depth, lanes[0]) for heading, depth in entries]
    for index, ((_, depth), (_, following)) in enumerate(pairwise(entries)):
        slices[index] = replace(slices[index], cost=KEEP if following > depth else AVOID)
    return _block(theme, slices, lanes, "TOC")


def _contents_line(theme: Theme, heading: Heading, depth: int, lane: Lane) -> Slice:
    style, title = theme.style(bold=not depth), theme.texts.title(heading)
    indent, numbers = min(depth * style.size * 1.2, lane.width / 3), style.size * 2.4
    own = lane.part(indent, lane.width - indent - numbers)
    text = theme.set(title, style, own.width, heading.place)
    height, line = text.height, style.size * style.line_height
    link = StructureElement("Link", plain(title), target=f"#{heading.anchor}")

    def draw(y: float) -> Iterable[Item]:
        # The number has a column of its own, so it can be looked up as late as this, with no second layout.
        page = (Span(theme.context.edition.number(theme.pages.anchors.get(heading.anchor, 1))),)
        digits = theme.set(page, style._replace(color=theme.accent, align="end"), numbers, heading.place)
        items = [*text.items(own.x, y), *digits.items(lane.end(numbers).x, y + height - line)]
        start = indent + (text.lines[-1].width * text.size if text.lines else 0) + style.size / 2
        dots, base = (
            lane.part(start, lane.width - start - digits.width - style.size / 2),
            y + height - line + text.baseline,
        )
        if dots.width > style.size:
            stroke = Stroke(MUTED, 0.9, (0, 3.2), "round")
            items.append(Shape(polyline((dots.x + dots.width, base), (dots.x, base)), None, stroke))
        yield marked(link, lane.box(y, height), items)

    entry = Slice(height, heading.place, draw, below=theme.length("line") / 2)
    return tagged(tagged([entry], "Reference"), "TOCI")[0]


def glossary(theme: Theme, call: Call, lane: Lane) -> list[Slice]:
    terms = theme.texts.glossary_of(call)
    lanes = _lanes(theme, lane, len(terms), MIN_CONTENTS)
    slices = []
    for term in terms:
        name = theme.whole(term.label, theme.style("label", color=theme.accent), lanes[0], call.place, "Lbl")
        text = tagged(theme.lines(term.text, theme.style(), lanes[0], call.place), "LBody")
        whole = [replace(one, cost=KEEP) for one in (replace(name, below=theme.mm(0.4)), *text)]
        slices += spaced(tagged(whole, StructureElement("LI", anchor=term.anchor)), 0, theme.length("line") * 1.4)
    return _block(theme, slices, lanes, "L")


def index(theme: Theme, call: Call, lane: Lane) -> list[Slice]:
    terms = theme.texts.index_terms(call)
    lanes = _lanes(theme, lane, len(terms), MIN_INDEX)
    slices, names = [], tuple(plain(term.name) for term in terms)
    for term in terms:
        if pages := tuple(_page_list(theme, term, names)):
            line = theme.whole((*term.name, Span("\u2002"), *pages[1:]), theme.style(), lanes[0], call.place)
            slices.append(replace(line, below=theme.length("line") / 3))
        else:
            theme.deferred_reports.append(partial(theme.texts.report_unmentioned, term, call.place))
    return _block(theme, slices, lanes, "Index")


def _page_list(theme: Theme, term: Term, others: tuple[str, ...]) -> Iterator[Span]:
    """The page of the glossary's entry is bold."""
    defined = theme.pages.of(term.anchor) if term.anchor in theme.texts.glossary else 0
    for page in theme.pages.mentioning(plain(term.name), others):
        yield Span("، " if theme.context.edition.locale.startswith(("ar", "fa", "ur")) else ", ")
        target = term.anchor if page == defined else page_anchor(page)
        yield Span(theme.context.edition.number(page), bold=page == defined, link=f"#{target}")
