"""Parses a rulebook into blocks with markdown-it, extended with boxes, page breaks and comments."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from cardproof.limits import MAX_DEPTH, MAX_TEXT_COLUMNS, TOO_BIG
from cardproof.markup.blocks import (
    Align,
    Block,
    BoxBlock,
    Divider,
    Heading,
    Listing,
    PageBreak,
    ParagraphBlock,
    Preformatted,
    TableBlock,
)
from cardproof.markup.paragraphs import ParseState, RawText
from cardproof.markup.source import COMMENT, prepare
from cardproof.markup.spans import FOOTNOTE, InlineSyntax
from cardproof.markup.tags import without_paired_tags
from cardproof.model.game import Source
from cardproof.problems import Code, Place, Problems, Severity, suggest

BOXES = ("ruling", "steps", "columns", "note", "page")

BAD_BOX = Code(
    "rulebook-box",
    Severity.ERROR,
    """A `:::` box in the rulebook is unknown, not closed, or in the wrong place.

    A box opens with `::: ruling`, `::: steps`, `::: columns`, `::: note` or `::: page` on a line of its own, and
    closes with `:::`. Only `columns` takes a value: how many. A `page` box and a page break stand inside nothing.""",
)
RAGGED_TABLE = Code(
    "rulebook-table",
    Severity.ERROR,
    """A row of a table in the rulebook has more cells than its header.

    Markdown would drop the extra cells. Add a column, or write `\\|` for a bar that is part of the text.""",
)

_MARKER = re.compile(r":{3,}.*|\\(?:newpage|pagebreak)")
_ICON = re.compile(r":([A-Za-z][\w-]+): +")
_HEADING_ID = re.compile(r"\s*\{#([^{}\s]+)\}\Z")
_TASK = re.compile(r"\[([ xX])\]\s+")
_ALERT = re.compile(r"\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]\s*", re.IGNORECASE)
_ALERT_ICONS = {"note": "circle-info", "tip": "lightbulb", "important": "circle-exclamation"}
_ALIGNS: dict[object, Align] = {"text-align:center": "center", "text-align:right": "end"}
# Stands in for the bar of `{{ x | plural }}` while blocks are found, so that it does not split a table's cell.
_BAR = "\ufdd0"


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _marker(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """A line that opens or closes a box, or breaks the page."""
    if state.is_code_block(line) or not _MARKER.fullmatch(text := _line(state, line)):
        return False
    if not silent:
        token = state.push("marker", "", 0)
        token.content, token.map, state.line = text, [line, line + 1], line + 1
    return True


def _comment(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """A line that holds only a comment."""
    if state.is_code_block(line) or not COMMENT.fullmatch(_line(state, line)):
        return False
    if not silent:
        state.line = line + 1
    return True


@cache
def _parser() -> MarkdownIt:
    # `prepare` has taken the link definitions out. Those that it left are to print.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": MAX_DEPTH + 10}).enable("table")
    parser.disable("reference")
    parser.core.ruler.enableOnly(["normalize", "block"])
    parser.block.ruler.before("table", "marker", _marker, {"alt": ["paragraph", "blockquote", "list"]})
    parser.block.ruler.before("table", "comment", _comment)
    return parser


@dataclass
class _OpenBox:
    kind: str
    place: Place
    columns: int = 2
    blocks: list[Block] = field(default_factory=list)


class Rulebook(NamedTuple):
    """A parsed Markdown file."""

    blocks: tuple[Block, ...]
    syntax: InlineSyntax
    anchors: dict[str, str]
    """The anchor of a heading, by the `link_key` of each name that it has."""
    links: list[tuple[str, Place]]
    """Each link to a place inside the rulebook."""
    embedded: dict[str, str]
    """The `data:` addresses of pictures inside the file, by the name that their blocks have."""


def parse_rulebook(source: Source, problems: Problems, colors: Container[str] = ()) -> Rulebook:
    """`colors` has the names that the game declares as tags."""
    return _BlockParser(source, problems, colors).read()


def parse_blocks(source: Source, problems: Problems) -> tuple[Block, ...]:
    return parse_rulebook(source, problems).blocks


def slug(words: str) -> str:
    """The name that GitHub gives a heading."""
    return re.sub(r"[^\w-]", "", words.strip().lower().replace(" ", "-"))


def link_key(name: str) -> str:
    """Editors differ in the punctuation that they keep in a heading's name, so only letters and digits count."""
    return "".join(filter(str.isalnum, unquote(name).casefold()))


def _without(marker: re.Pattern[str], blocks: tuple[Block, ...], icon: str = "") -> tuple[Block, ...]:
    """The blocks without the marker that starts them, or with an icon in its place."""
    first = blocks[0]
    assert isinstance(first, ParagraphBlock)
    text, typed = (marker.sub(f":{icon}: " if icon else "", words, count=1) for words in (first.text, first.typed))
    return (replace(first, text=text, typed=typed), *blocks[1:])


def _code_lines(text: str) -> set[int]:
    code = (token.map for token in _parser().parse(text) if token.type in ("fence", "code_block") and token.map)
    return {line for start, end in code for line in range(start, end)}


class _BlockParser:
    """Turns markdown-it's flat tokens into blocks."""

    def __init__(self, source: Source, problems: Problems, colors: Container[str]) -> None:
        self._file = source.file
        self._problems = problems
        self._github = source.dialect == "github"
        body, references, self._embedded = prepare(source.text, _code_lines, github=self._github)
        self._lines = body.split("\n")
        notes = FOOTNOTE.findall(body)
        defined = {label for label, colon in notes if colon}
        footnotes = list(dict.fromkeys(label for label, _ in notes if label in defined))
        self._state = ParseState(self._lines, InlineSyntax(self._github, references, footnotes), problems, colors)
        self._linked = {
            link_key(name) for name in re.findall(r"(?<!\{)#[^\s()<>]+", f"{body} {list(references.values())}")
        }
        self._anchors: dict[str, str] = {}
        masked = re.sub(r"\{\{[^{}\n]*\}\}", lambda found: re.sub(r"\\?\|", _BAR, found[0]), body)
        self._masked = masked.split("\n")
        self._all = _parser().parse(masked)
        self._tokens = iter(self._all)

    def read(self) -> Rulebook:
        blocks = () if self._is_too_deep() else self._blocks()
        return Rulebook(blocks, self._state.syntax, self._anchors, self._state.links, self._embedded)

    def _is_too_deep(self) -> bool:
        depth = 0
        for token in self._all:
            if token.type == "marker" and token.content.startswith(":"):
                depth = depth + 1 if token.content.strip(": ") else max(depth - 1, 0)
            if token.map and token.level + depth > MAX_DEPTH:
                self._problems.add(TOO_BIG(f"the rulebook nests more than {MAX_DEPTH} levels deep", self._place(token)))
                return True
        return False

    def _place(self, token: Token, text: str = "", after: int = 0) -> Place:
        """Where a token's text starts, at or after a column."""
        number = token.map[0] if token.map else 0
        line, first = self._lines[number], text.split("\n")[0]
        column = line.find(first, after) if first else -1
        if column < 0:
            column = max(after, len(line) - len(line.lstrip()))
        return Place(self._file, number + 1, column + 1, max(len(first or line.strip()), 1))

    def _blocks(self) -> tuple[Block, ...]:
        """The blocks up to the end of the current list item or quote, or of the file."""
        boxes = [_OpenBox("", Place(self._file))]
        for token in self._tokens:
            if token.nesting < 0:
                break
            if token.type == "marker":
                self._mark(token, boxes)
            else:
                boxes[-1].blocks.extend(self._block(token))
        while len(boxes) > 1:
            message = f'the box "{boxes[-1].kind}" is never closed'
            self._problems.add(BAD_BOX(message, boxes[-1].place, hint="end it with a line that holds only :::"))
            self._close(boxes)
        return tuple(boxes[0].blocks)

    def _mark(self, token: Token, boxes: list[_OpenBox]) -> None:
        place = self._place(token, token.content)
        kind, *values = token.content.strip(": \t").split() or [""]
        if (kind == "page" or kind.startswith("\\")) and (token.level or len(boxes) > 1):
            self._problems.add(BAD_BOX("a new page cannot start inside a box, a list or a quote", place))
        if token.content.startswith("\\"):
            boxes[-1].blocks.append(PageBreak(place))
        elif kind:
            boxes.append(self._open(kind, " ".join(values), place))
        elif len(boxes) > 1:
            self._close(boxes)
        else:
            self._problems.add(BAD_BOX("::: closes a box, but none is open here", place))

    def _open(self, kind: str, value: str, place: Place) -> _OpenBox:
        if kind not in BOXES:
            self._problems.add(BAD_BOX(f'there is no box "{kind}"', place, hint=suggest(kind, BOXES)))
            return _OpenBox("note", place)
        if kind == "columns" and value in [str(count) for count in range(2, MAX_TEXT_COLUMNS + 1)]:
            return _OpenBox(kind, place, int(value))
        if value:
            hint = (
                f"give a number from 2 to {MAX_TEXT_COLUMNS}"
                if kind == "columns"
                else "start its text on the next line"
            )
            self._problems.add(BAD_BOX(f'the box "{kind}" cannot take "{value}"', place, hint=hint))
        return _OpenBox(kind, place)

    @staticmethod
    def _close(boxes: list[_OpenBox]) -> None:
        box = boxes.pop()
        boxes[-1].blocks.append(BoxBlock(box.kind, box.place, tuple(box.blocks), box.columns))

    def _block(self, token: Token) -> Iterator[Block]:
        place = self._place(token)
        match token.type:
            case "paragraph_open":
                for block in self._raw_text().blocks():
                    yield self._anchored(block) if isinstance(block, Heading) else block
            case "heading_open":
                yield from self._heading(int(token.tag[1]))
            case "bullet_list_open":
                yield self._listing(place)
            case "ordered_list_open":
                yield self._listing(place, int(token.attrs.get("start", 1)))
            case "blockquote_open":
                yield self._quote(place)
            case "table_open":
                yield self._table(place)
            case "hr":
                yield Divider(place)
            case _:
                yield Preformatted(token.content.replace(_BAR, "|").rstrip("\n"), place)

    def _raw_text(self, after: int = 0) -> RawText:
        """The text of the paragraph, heading or cell that has just opened."""
        token, _closer = next(self._tokens), next(self._tokens)
        text = token.content.replace(_BAR, "|")
        return RawText(text, self._place(token, text, after), self._state)

    def _heading(self, level: int) -> Iterator[Block]:
        raw = self._raw_text()
        # Without the setting, `{#name}` prints unless a link uses it.
        if (named := _HEADING_ID.search(raw.text)) and (self._github or link_key(named[1]) in self._linked):
            self._state.names.append(named[1])
            raw = replace(raw, text=raw.text[: named.start()])
        words = raw.words("a heading")
        heading = Heading(words.text, words.place, level, typed=words.typed)
        if icon := _ICON.match(words.typed):
            column, width = (words.place.column or 1) + icon.end(), max(words.place.width - icon.end(), 1)
            place = words.place._replace(column=column, width=width)
            heading = Heading(words.text[icon.end() :], place, level, icon[1], words.typed[icon.end() :])
        # Word processors export a blank line or a picture in a heading's style as a heading.
        if heading.text or not (self._github or words.images):
            yield self._anchored(heading)
        yield from words.images

    def _anchored(self, heading: Heading) -> Heading:
        """Headings with the same words are numbered, as on GitHub."""
        words = "".join(span.text for span in self._state.syntax.parse(heading.typed))
        anchor = name = slug(without_paired_tags(words)) or "section"
        for number in count(1):
            if link_key(anchor) not in self._anchors:
                break
            anchor = f"{name}-{number}"
        for known in (anchor, heading.icon + anchor, *filter(None, self._state.names)):
            self._anchors.setdefault(link_key(known), anchor)
        own = (name for name in self._state.names if name and name != anchor)
        names = tuple(dict.fromkeys(name for name in own if self._anchors[link_key(name)] == anchor))
        self._state.names.clear()
        return replace(heading, anchor=anchor, names=names)

    def _marker_of(self, marker: re.Pattern[str], blocks: tuple[Block, ...]) -> str:
        """What one of GitHub's markers at the start of a quote or a list item says."""
        first = blocks[0] if self._github and blocks else None
        return found[1].lower() if isinstance(first, ParagraphBlock) and (found := marker.match(first.typed)) else ""

    def _quote(self, place: Place) -> BoxBlock:
        blocks = self._blocks()
        if kind := self._marker_of(_ALERT, blocks):
            return BoxBlock("note", place, _without(_ALERT, blocks, _ALERT_ICONS.get(kind, "triangle-exclamation")))
        return BoxBlock("quote", place, blocks)

    def _listing(self, place: Place, start: int | None = None) -> Listing:
        items: list[tuple[Block, ...]] = []
        tasks = []
        while next(self._tokens).type == "list_item_open":
            blocks = self._blocks()
            if tick := self._marker_of(_TASK, blocks):
                tasks.append((len(items), tick == "x"))
            items.append(_without(_TASK, blocks) if tick else blocks)
        return Listing(tuple(items), place, start, tuple(tasks))

    def _table(self, place: Place) -> TableBlock:
        rows: list[list[ParagraphBlock]] = []
        aligns: list[Align] = []
        while (token := next(self._tokens)).type != "table_close":
            if token.type == "tr_open":
                if rows:
                    self._check_row(token, len(aligns))
                rows.append([])
            elif token.type in ("th_open", "td_open"):
                before = next((cell.place for cell in reversed(rows[-1]) if cell.text), None)
                after = (before.column or 0) + before.width if before else 0
                rows[-1].append(self._raw_text(after).words("a table"))
            if token.type == "th_open":
                aligns.append(_ALIGNS.get(token.attrs.get("style"), "start"))
        rows[1:] = [row for row in rows[1:] if not COMMENT.fullmatch(self._lines[(row[0].place.line or 1) - 1].strip())]
        return TableBlock(tuple(map(tuple, rows)), place, tuple(aligns))

    def _check_row(self, token: Token, columns: int) -> None:
        place = self._place(token)
        cells = escapedSplit(self._masked[(place.line or 1) - 1].lstrip("> \t").removeprefix("|"))
        if extra := [cell.strip() for cell in cells[columns:] if cell.strip()]:
            self._problems.add(RAGGED_TABLE(f'"{extra[0]}" is beyond the table\'s {columns} columns', place))
