"""The pages of `stats --report`: for each deck, its table as stacked bars, and then a chart of each field."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from cardproof.analysis.statistics import DeckStats, FieldStats
from cardproof.layout.context import LayoutContext
from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.extras.report.charts import AXIS, SMALL, VALUE, figure, round_step
from cardproof.layout.extras.report.pages import BARS, GAP, HEADING, MARGIN, NOTE, SERIES
from cardproof.model.schema import cell_number
from cardproof.model.text import Message, Span, Verbatim, Wording, plain
from cardproof.scene import INK, MM, MUTED, WHITE, Bookmark, Box, Color, Page
from cardproof.typeset import Style

_NOTE = "In the report of `stats`, which charts the fields of the cards."
TITLE = Wording("Card statistics", _NOTE)
SIZE = Wording("Cards: {{ cards }}. Designs: {{ designs }}. The charts count every copy of a card.", _NOTE)
SPREAD = Wording("From {{ low }} to {{ high }}. Mean: {{ mean }}.", _NOTE)
BLANK_CARDS = Wording("Cards with no value: {{ count }}.", _NOTE)
SEVERAL = Wording("A card counts under each of its values.", _NOTE)
NO_VALUE = Wording("No value", f"{_NOTE} A short label.")
OTHERS = Wording("All others", f"{_NOTE} A short label for the values that have no bar of their own.")

_HEAD, _ROW, _COLUMN_CHART = 13, 5.2, 42
_MAX_BARS, _MAX_COLUMNS, _MAX_TABLE_ROWS = 10, 16, 36
_LABEL = SMALL._replace(size=8, min_size=6.5, color=INK, align="left", max_lines=1)
_REST = MUTED.tint(0.35)


def lay_out_stats(context: LayoutContext, decks: Sequence[DeckStats], sheet: tuple[float, float]) -> list[Page]:
    report = _StatsReport(context, sheet[0] / MM, sheet[1] / MM)
    for deck in decks:
        report.add_deck(deck)
    report.end_page()
    return report.pages


class _StatsReport:
    def __init__(self, context: LayoutContext, width: float, height: float) -> None:
        self.context, self.size, self.width = context, (width, height), width - 2 * MARGIN
        self.pages: list[Page] = []
        self._begin_page()
        self.page.panel(Box(MARGIN, MARGIN, self.width, 27), INK, 3.5)
        line = Box(MARGIN + 7, MARGIN + 4, self.width - 14, 5)
        self.page.text(TITLE(), line, Style(size=9, bold=True, caps=True, tracking=0.08, color=INK.tint(0.3)))
        title = Style(size=26, min_size=9, bold=True, color=WHITE, line_height=1.1)
        _label(self.page, context.edition.title, line._replace(y=MARGIN + 9.5, height=13), title)
        self.y += 27 + GAP

    def _begin_page(self) -> None:
        self.page = Canvas(self.context, *self.size, "the statistics report", mirrored=True)
        self.bookmarks: list[Bookmark] = []
        self.y: float = MARGIN
        foot = Box(MARGIN, self.size[1] - MARGIN, self.width, 5)
        self.page.text(len(self.pages) + 1, foot, SMALL._replace(align="end"))

    def end_page(self) -> None:
        self.pages.append(Page(self.page.scene(), tuple(self.bookmarks)))

    def _make_room(self, height: float) -> None:
        if self.y + height > self.size[1] - MARGIN and self.y > MARGIN:
            self.end_page()
            self._begin_page()

    def _words(self, message: Message) -> str:
        return plain(self.context.edition.tell(message))

    def add_deck(self, deck: DeckStats) -> None:
        keys = sorted((key for key in deck.fields if deck.fields[key].values), key=lambda key: key != deck.cost)
        rows: list[list[tuple[str, list[Message], Canvas]]] = []
        if deck.by and deck.against and deck.table:
            several = [SEVERAL()] * any(deck.fields[key].separator for key in (deck.by, deck.against))
            rows.append([(f"{deck.by} × {deck.against}", several, self._stacked(deck))])
        charts = [(key, self._notes(deck.fields[key]), self._chart(deck.fields[key])) for key in keys]
        rows += [charts[first : first + 2] for first in range(0, len(charts), 2)]
        heights = [_HEAD + max(chart.height for _, _, chart in row) for row in rows]
        self._make_room(18 + sum(heights[:1]))
        self.bookmarks.append(Bookmark(deck.name, 0, self.y * MM))
        _label(self.page, deck.name, Box(MARGIN, self.y, self.width, 8), HEADING._replace(size=17))
        self.page.text(SIZE(cards=deck.cards, designs=deck.designs), Box(MARGIN, self.y + 8.5, self.width, 5), NOTE)
        self.page.lines([((MARGIN, self.y + 14.5), (MARGIN + self.width, self.y + 14.5))], AXIS)
        self.y += 18
        for row, height in zip(rows, heights, strict=True):
            self._make_room(height)
            for index, (name, notes, chart) in enumerate(row):
                box = Box(MARGIN + index * (chart.width + GAP), self.y, chart.width, 6)
                _label(self.page, name, box, HEADING._replace(size=11))
                self.page.text(self.context.edition.tell(*notes), box._replace(y=self.y + 6, height=6.5), NOTE)
                self.page.place(chart.scene(), box._replace(y=self.y + _HEAD, height=chart.height))
            self.y += height + GAP

    def _notes(self, field: FieldStats) -> list[Message]:
        notes = [SEVERAL()] if field.separator else []
        if field.mean is not None:
            low, high = (Verbatim(self.context.edition.number(end or 0)) for end in (field.min, field.max))
            notes.append(SPREAD(low=low, high=high, mean=figure(self.page, field.mean, 2)))
        return [*notes, BLANK_CARDS(count=field.blank)] if field.blank else notes

    def _chart(self, field: FieldStats) -> Canvas:
        width = (self.width - GAP) / 2
        if field.mean is not None:
            return _columns(self.page.inner(width, _COLUMN_CHART), self._capped(_binned(field), _MAX_COLUMNS))
        counts = self._capped(field.values, _MAX_BARS)
        chart = self.page.inner(width, len(counts) * _ROW)
        # The bar of all others can be many times the longest, and would make the rest too short to compare.
        _bars(chart, {value: [(cards, BARS)] for value, cards in counts.items()}, 0, max(field.values.values()))
        return chart

    def _capped(self, counts: Mapping[str, int], most: int) -> dict[str, int]:
        if len(counts) <= most:
            return dict(counts)
        pairs = list(counts.items())
        return {**dict(pairs[: most - 1]), self._words(OTHERS()): sum(cards for _, cards in pairs[most - 1 :])}

    def _stacked(self, deck: DeckStats) -> Canvas:
        none, others = self._words(NO_VALUE()), self._words(OTHERS())
        totals = sum(map(Counter, deck.table.values()), Counter())
        frequent = dict(totals.most_common(len(SERIES)))
        colors = dict(zip((c for c in deck.table_columns if c in frequent), SERIES, strict=False))
        rows: dict[str, Counter[Color]] = {}
        for index, (value, row) in enumerate(deck.table.items()):
            merged = len(deck.table) > _MAX_TABLE_ROWS and index >= _MAX_TABLE_ROWS - 1
            parts = rows.setdefault(others if merged else value or none, Counter())
            for column, cards in row.items():
                parts[colors.get(column, _REST)] += cards
        key = [(column or none, color) for column, color in colors.items()]
        key += [(others, _REST)] * (len(totals) > len(colors))
        top = math.ceil(len(key) / 4) * _ROW + 2
        chart = self.page.inner(self.width, top + len(rows) * _ROW)
        for index, (name, color) in enumerate(key):
            x, y = index % 4 * self.width / 4, index // 4 * _ROW
            chart.panel(Box(x, y + 0.6, 3, 3), color, 0.7)
            _label(chart, name, Box(x + 4.2, y, self.width / 4 - 6, 4.2), _LABEL)
        bars = {name: [(parts[color], color) for _, color in key if parts[color]] for name, parts in rows.items()}
        _bars(chart, bars, top, max(parts.total() for parts in rows.values()))
        return chart


def _label(canvas: Canvas, text: str, box: Box, style: Style) -> None:
    """A designer's text on one line, cut short with an ellipsis where it does not fit."""
    style, text = style._replace(max_lines=1), " ".join(text.split())
    room, shown, length = canvas.points(box), text[:120], min(len(text), 120)
    while length and canvas.context.typesetter.fit((Span(shown),), style, room.width, room.height).overflow:
        length = length * 9 // 10
        shown = text[:length].rstrip() + "…"
    canvas.text((Span(shown),), box, style, 0.5)


def _binned(field: FieldStats) -> Mapping[str, int]:
    """Ranges of equal width, named by their start, where there are too many numbers for a column each."""
    numbers = {value: number for value in field.values if (number := cell_number(value)) is not None}
    if len(numbers) <= _MAX_COLUMNS - 1:
        return field.values
    low, high = min(numbers.values()), max(numbers.values())
    step = round_step((high - low) / 9)
    bins = dict.fromkeys(range(math.floor(low / step), math.floor(high / step) + 1), 0)
    for value, number in numbers.items():
        bins[math.floor(number / step)] += field.values[value]
    words = {value: cards for value, cards in field.values.items() if value not in numbers}
    return {f"{index * step:.10g}…": cards for index, cards in bins.items()} | words


def _columns(chart: Canvas, counts: Mapping[str, int]) -> Canvas:
    pitch, floor = min(16, chart.width / len(counts)), chart.height - 5
    for index, (value, cards) in enumerate(counts.items()):
        height = (floor - 4.5) * cards / max(counts.values())
        chart.panel(Box((index + 0.1) * pitch, floor - height, pitch * 0.8, height), BARS)
        if cards:
            _label(chart, chart.context.edition.number(cards), Box(index * pitch, floor - height - 4, pitch, 4), VALUE)
        _label(chart, value, Box(index * pitch, floor + 0.6, pitch, 4), SMALL)
    chart.lines([((0, floor), (chart.width, floor))], AXIS)
    return chart


def _bars(chart: Canvas, rows: Mapping[str, Sequence[tuple[int, Color]]], top: float, longest: int) -> None:
    """A horizontal bar for each row, in parts of different colours, with its total at the end."""
    start = min(chart.width * 0.3 + 6, 4 + 1.6 * max(len(name) * (1 if name.isascii() else 1.8) for name in rows))
    room, number = chart.width - start - 11, chart.context.edition.number
    for index, (name, parts) in enumerate(rows.items()):
        x, y = start, top + index * _ROW
        _label(chart, name, Box(0, y, start - 1.5, _ROW - 1), _LABEL._replace(align="right"))
        for cards, color in parts:
            width = room * cards / longest if cards <= longest else 0
            chart.panel(Box(x, y, width, _ROW - 1), color)
            if len(parts) > 1 and width > 1 + 1.7 * len(number(cards)):
                light = color.red + 2 * color.green + color.blue > 2.2
                _label(chart, number(cards), Box(x, y, width, _ROW - 1), VALUE._replace(color=INK if light else WHITE))
            x += width
        total = number(sum(cards for cards, _ in parts))
        _label(chart, total, Box(x + 1, y, 10, _ROW - 1), VALUE._replace(align="left"))
