"""The report's chart of policies against each other: a row for each pair."""

from collections.abc import Sequence

from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.extras.report import wordings
from cardproof.layout.extras.report.cards import HELPS, HURTS, UNCERTAIN
from cardproof.layout.extras.report.charts import GRID, GUIDE, SMALL, VALUE, NumberFormat, Scale, decimal, percent
from cardproof.model.figures import Matchup
from cardproof.model.text import Message, Verbatim
from cardproof.scene import INK, MUTED, Box, Stroke

HEAD, ROW = 6, 13
_WORDS, _NUMBER = 72, 26


def matchup_chart(canvas: Canvas, matchups: Sequence[Matchup]) -> None:
    even = matchups[0].even
    write: NumberFormat = percent if even else decimal
    ends = [1.0] if even else [end for each in matchups for end in each.result[:3]]
    scale = Scale.over(ends, _WORDS + _NUMBER + 8, canvas.width - _WORDS - _NUMBER - 14)
    foot = HEAD + len(matchups) * ROW
    for index in range(0, len(matchups), 2):
        canvas.panel(Box(0, HEAD + index * ROW, canvas.width, ROW), MUTED.tint(0.06))
    for tick in scale.ticks:
        canvas.lines([((scale.at(tick), HEAD), (scale.at(tick), foot))], GRID)
        label = write(canvas, tick, 0 if even else scale.decimals())
        canvas.text(label, Box(scale.at(tick) - 6, 0, 12, HEAD - 1), SMALL, 1)
    canvas.lines([((scale.at(even), HEAD), (scale.at(even), foot))], GUIDE)
    for index, each in enumerate(matchups):
        _row(canvas, each, HEAD + index * ROW, scale, write)


def _row(canvas: Canvas, matchup: Matchup, top: float, scale: Scale, write: NumberFormat) -> None:
    color = HELPS if matchup.better == matchup.policy else HURTS if matchup.better else UNCERTAIN
    pair = wordings.AGAINST(policy=Verbatim(matchup.policy), rival=Verbatim(matchup.rival), games=matchup.games)
    words = SMALL._replace(size=9, color=INK, align="left")
    canvas.text(pair, Box(2, top + 1, _WORDS - 2, 5.5), words, 1)
    canvas.text(_verdict(matchup), Box(2, top + 7, _WORDS - 2, 5), words._replace(size=8, color=MUTED))
    mean, low, high = (write(canvas, value, 1) for value in matchup.result[:3])
    value = VALUE._replace(size=11, align="right", color=INK if color is UNCERTAIN else color)
    canvas.text(mean, Box(_WORDS, top + 1, _NUMBER, 5.5), value, 1)
    if matchup.result.known:
        interval = wordings.RANGE(low=low, high=high)
        canvas.text(interval, Box(_WORDS, top + 7, _NUMBER, 5), SMALL._replace(align="right"))
        y, (middle, left, right) = top + ROW / 2, map(scale.at, matchup.result[:3])
        canvas.lines([((left, y), (right, y))], Stroke(color, 1.6, cap="round"))
        canvas.panel(Box(middle - 1.4, y - 1.4, 2.8, 2.8), color, 1.4)


def _verdict(matchup: Matchup) -> Message:
    return wordings.BETTER(policy=Verbatim(matchup.better)) if matchup.better else wordings.UNDECIDED()
