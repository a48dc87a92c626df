"""The pages of the balance report: the headline figures with three charts, the matchups, and the cards."""

import math
from collections.abc import Iterator, Sequence

from cardproof.layout.context import LayoutContext
from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.extras.report import cards, wordings
from cardproof.layout.extras.report.charts import SMALL, Bar, NumberFormat, bar_chart, decimal, histogram, percent
from cardproof.layout.extras.report.matchups import HEAD, ROW, matchup_chart
from cardproof.model.figures import Estimate, Figures, Matchup
from cardproof.model.text import Message, Rich, Span, Verbatim, plain
from cardproof.scene import INK, MM, MUTED, WHITE, Bookmark, Box, Color, Page
from cardproof.typeset import Style

MARGIN, GAP = 16, 8
SERIES = [Color.hex(code) for code in ("#0B6E7A", "#F58F45", "#6B3FB5", "#F7BE1E", "#566079", "#F6AFD2", "#157046")]
ACCENT = SERIES[0]
BARS = ACCENT.tint(0.7)
HEADING = Style(size=13, min_size=8, bold=True, max_lines=1)
NOTE = Style(size=8.5, min_size=6, color=MUTED)
_CHART_HEAD = 16


def lay_out_report(
    context: LayoutContext,
    figures: Figures,
    compared: Sequence[Figures],
    sheet: tuple[float, float],
    matchups: Sequence[Matchup] = (),
) -> list[Page]:
    """`compared` has each policy at each number of players. At least one game of `figures` must have finished."""
    report = _Report(context, figures, compared, sheet[0] / MM, sheet[1] / MM)
    return [report.first_page(), *report.later_pages(matchups)]


class _Report:
    def __init__(self, context: LayoutContext, figures: Figures, compared: Sequence[Figures], *size: float) -> None:
        self.context, self.figures, self.compared = context, figures, compared
        self.tell = context.edition.tell
        self.size = size
        self.width, self.bottom = size[0] - 2 * MARGIN, size[1] - MARGIN - 4
        self.pages = 0

    def _begin(self) -> None:
        self.page = Canvas(self.context, self.size[0], self.size[1], "the balance report", mirrored=True)
        self.bookmarks: list[Bookmark] = []
        self.pages += 1
        self.top: float = MARGIN
        foot = Box(MARGIN, self.bottom + 4, self.width - 12, 7)
        self.page.text(wordings.INTERVALS(), foot, SMALL._replace(align="start"))
        self.page.text(self.pages, foot._replace(x=MARGIN + foot.width, width=12), SMALL._replace(align="end"))

    def _end(self) -> Page:
        return Page(self.page.scene(), tuple(self.bookmarks))

    def _chart(self, box: Box, heading: Message, *notes: Message) -> Canvas:
        """Write a heading and notes in a box. Returns the canvas for `_place` to put under them."""
        self.page.text(heading, box._replace(height=7), HEADING)
        self.page.text(self.tell(*notes), box._replace(y=box.y + 7, height=_CHART_HEAD - 7), NOTE)
        self.bookmarks.append(Bookmark(plain(self.tell(heading)), 0, box.y * MM))
        return self.page.inner(box.width, box.height - _CHART_HEAD)

    def _place(self, chart: Canvas, box: Box) -> None:
        self.page.place(chart.scene(), box._replace(y=box.y + _CHART_HEAD, height=chart.height))

    def first_page(self) -> Page:
        self._begin()
        self._banner(Box(MARGIN, MARGIN, self.width, 36))
        self._tiles(Box(MARGIN, MARGIN + 40, self.width, 26))
        top = MARGIN + 66 + GAP
        half, height = (self.width - GAP) / 2, (self.bottom - top - GAP) / 2
        self._length(Box(MARGIN, top, half, height))
        self._seats(Box(MARGIN + half + GAP, top, half, height))
        self._policies(Box(MARGIN, top + height + GAP, self.width, height))
        return self._end()

    def _banner(self, box: Box) -> None:
        figures, page = self.figures, self.page
        page.panel(box, INK, 3.5)
        line = Box(box.x + 7, box.y + 5, box.width - 14, 5)
        page.text(wordings.TITLE(), line, Style(size=9, bold=True, caps=True, tracking=0.08, color=INK.tint(0.3)))
        title = Style(size=26, min_size=9, bold=True, color=WHITE, line_height=1.1)
        page.text((Span(self.context.edition.title),), line._replace(y=box.y + 10, height=13), title, 0.5)
        how = {"policy": Verbatim(figures.policy), "seed": Verbatim(figures.seed)}
        setting = [wordings.SETTING(games=figures.games, players=figures.players, **how)]
        given = {key: value for key, value in figures.options.items() if value is not False}
        if options := [Verbatim(key if value is True else f"{key}={value}") for key, value in given.items()]:
            setting.append(wordings.OPTIONS(options=options))
        if figures.failed:
            setting.append(wordings.FAILED(count=figures.failed))
        page.text(self.tell(*setting), line._replace(y=box.y + 24, height=9), NOTE._replace(size=10, color=WHITE), 0.3)

    def _tiles(self, box: Box) -> None:
        figures, page = self.figures, self.page
        wins = wordings.TEAM_WINS() if figures.cooperative else wordings.FIRST_SEAT_WINS()
        tiles = [(wordings.MEAN_TURNS(), *self._formatted(figures.turns, decimal))]
        if figures.score:
            label = wordings.FIRST_SEAT_SCORE() if figures.seat_scores and not figures.alone else wordings.MEAN_SCORE()
            tiles.append((label, *self._formatted(figures.score, decimal)))
        else:
            shortest = self.tell(wordings.SHORTEST(count=min(figures.lengths)))
            tiles.append((wordings.LONGEST(), decimal(page, max(figures.lengths), 0), shortest))
        if not figures.shared_score:
            tiles.append((wins, *self._formatted(figures.wins[0], percent)))
        width = (box.width - 4 * (len(tiles) - 1)) / len(tiles)
        for index, (label, value, detail) in enumerate(tiles):
            x = box.x + index * (width + 4)
            page.panel(box._replace(x=x, width=width), ACCENT.tint(0.09), 3)
            page.text(label, Box(x + 5, box.y + 2, width - 8, 6), NOTE._replace(bold=True, line_height=1.05), 0.5)
            page.text(value, Box(x + 5, box.y + 7.5, width - 8, 11), Style(size=22, bold=True, color=ACCENT), 0.5)
            page.text(detail, Box(x + 5, box.y + 18.5, width - 8, 6), NOTE._replace(line_height=1.05))

    def _formatted(self, estimate: Estimate, write: NumberFormat) -> tuple[Rich, Rich]:
        mean, low, high = (write(self.page, value, 1) for value in estimate[:3])
        return mean, self.tell(wordings.RANGE(low=low, high=high)) if estimate.low < estimate.high else ()

    def _length(self, box: Box) -> None:
        figures = self.figures
        if figures.score and len(figures.lengths) == 1:
            chart = self._chart(box, wordings.LENGTH(), wordings.FIXED_LENGTH_NOTE(count=min(figures.lengths)))
            histogram(chart, figures.scores, figures.score.mean, wordings.SCORE(), BARS)
        else:
            chart = self._chart(box, wordings.LENGTH(), wordings.LENGTH_NOTE())
            histogram(chart, figures.lengths, figures.turns.mean, wordings.TURNS(), BARS)
        self._place(chart, box)

    def _seats(self, box: Box) -> None:
        figures = self.figures
        if figures.score and figures.shared_score:
            chart = self._chart(box, wordings.SCORE(), wordings.SOLO_NOTE())
            histogram(chart, figures.scores, figures.score.mean, wordings.SCORE(), BARS)
        elif figures.cooperative:
            chart = self._chart(box, wordings.SEATS(), wordings.TEAM_NOTE())
            teams = {each.players: [Bar(each.wins[0], BARS)] for each in self.compared if each.policy == figures.policy}
            bar_chart(chart, teams, percent, wordings.PLAYERS())
        else:
            mixed = len(set(figures.policy.split(","))) > 1
            chart = self._chart(box, wordings.SEATS(), wordings.MIXED_NOTE() if mixed else wordings.SEATS_NOTE())
            seats = {seat: [Bar(wins, BARS)] for seat, wins in enumerate(figures.wins, 1)}
            bar_chart(chart, seats, percent, wordings.SEAT(), sum(wins.mean for wins in figures.wins) / len(seats))
        self._place(chart, box)

    def _policies(self, box: Box) -> None:
        scored = self.figures.score is not None
        chart = self._chart(box, wordings.POLICIES(), wordings.SCORE_NOTE() if scored else wordings.NO_SCORE_NOTE())
        policies = list(dict.fromkeys(each.policy for each in self.compared))
        colors = {policy: SERIES[index % len(SERIES)].tint(0.7) for index, policy in enumerate(policies)}
        groups: dict[int, list[Bar]] = {}
        for each in self.compared:
            value = (each.score or Estimate()) if scored else each.turns
            groups.setdefault(each.players, []).append(Bar(value, colors[each.policy]))
        bar_chart(chart, groups, decimal, wordings.PLAYERS())
        pitch = min(30, (chart.width - 11) / len(colors))
        for index, (policy, color) in enumerate(colors.items()):
            chart.panel(Box(11 + index * pitch, -2.5, 3, 3), color, 0.7)
            key = Box(15.2 + index * pitch, -3.5, pitch - 5, 5)
            chart.text((Span(policy),), key, SMALL._replace(size=8.5, color=INK, align="left"), 0.5)
        self._place(chart, box)

    def later_pages(self, matchups: Sequence[Matchup]) -> Iterator[Page]:
        if not matchups and not cards.ranked(self.figures):
            return
        self._begin()
        if matchups:
            yield from self._matchups(matchups)
        yield from self._cards()
        yield self._end()

    def _turn_page(self) -> Page:
        full = self._end()
        self._begin()
        return full

    def _matchups(self, matchups: Sequence[Matchup]) -> Iterator[Page]:
        note = wordings.MATCHUP_NOTE() if matchups[0].even else wordings.SOLO_MATCHUP_NOTE()
        skill = [each for each in matchups if each.policy == "search"]
        sections = (
            ((wordings.SKILL(), wordings.SKILL_NOTE(), note), skill),
            ((wordings.MATCHUPS(), note), [each for each in matchups if each not in skill]),
        )
        for words, rows in sections:
            while rows:
                count = int((self.bottom - self.top - _CHART_HEAD - HEAD) // ROW)
                if count < 1 and self.top > MARGIN:
                    yield self._turn_page()
                    continue
                shown, rows = rows[: max(1, count)], rows[max(1, count) :]
                box = Box(MARGIN, self.top, self.width, _CHART_HEAD + HEAD + ROW * len(shown))
                chart = self._chart(box, *words)
                matchup_chart(chart, shown)
                self._place(chart, box)
                self.top += box.height + 2 * GAP

    def _cards(self) -> Iterator[Page]:
        ranked = cards.ranked(self.figures)
        if not ranked:
            return
        if self.top > MARGIN and self.top + _CHART_HEAD + cards.HEAD + cards.ROW * (len(ranked) + 1) > self.bottom:
            yield self._turn_page()
        box = Box(MARGIN, self.top, self.width, self.bottom - self.top)
        room = box.height - _CHART_HEAD - cards.HEAD
        rows = math.ceil(len(ranked) / math.ceil(len(ranked) / (room // cards.ROW)))
        note = wordings.TEAM_CARDS_NOTE() if self.figures.alone else wordings.RIVAL_CARDS_NOTE()
        for first in range(0, len(ranked), rows):
            if first:
                yield self._turn_page()
            chart = self._chart(box, wordings.CARDS(), note, wordings.GREY_NOTE())
            cards.card_chart(chart, self.figures, ranked[first : first + rows], min(cards.TALLEST_ROW, room / rows))
            self._place(chart, box)
