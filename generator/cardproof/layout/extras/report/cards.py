"""The report's chart of cards: a row each, from the one that helps most to the one that hurts most."""

import math
from collections.abc import Sequence
from statistics import median

from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.extras.report import wordings
from cardproof.layout.extras.report.charts import AXIS, GRID, SMALL, VALUE, Scale, decimal, figure, percent
from cardproof.model.figures import CardFigures, Figures
from cardproof.model.text import Span
from cardproof.scene import INK, MUTED, Box, Color, Stroke
from cardproof.typeset import Style

HEAD, ROW, TALLEST_ROW = 12, 3.9, 7
HELPS, HURTS, UNCERTAIN = Color.hex("#157046"), Color.hex("#BC2A2A"), MUTED.tint(0.6)

_NAME, _NUMBER = 58, 15
_PLOT = _NAME + 3 * _NUMBER + 5


def ranked(figures: Figures) -> list[CardFigures]:
    return sorted(figures.cards, key=lambda card: -card.swing.mean if card.swing.known else math.inf)


def card_chart(canvas: Canvas, figures: Figures, cards: Sequence[CardFigures], row: float) -> None:
    """Some of the cards, on a scale that holds all of them."""
    unit = 100 if figures.swing == "wins" else 1
    swings = [card.swing for card in figures.cards if card.swing.known]
    # The wide interval of a rare card runs off the scale, and does not squeeze the others.
    reach = 3 * median([swing.high - swing.mean for swing in swings] or [0])
    ends = [end * unit for swing in swings for end in swing[:3] if abs(end - swing.mean) <= reach]
    scale = Scale.over(ends, _PLOT, canvas.width - _PLOT - 4, 7)
    for index in range(0, len(cards), 2):
        canvas.panel(Box(0, HEAD + index * row, canvas.width, row), MUTED.tint(0.06))
    heading = SMALL._replace(bold=True)
    for column, words in enumerate((wordings.PLAYS, wordings.ACTS)):
        canvas.text(words(), Box(_NAME + column * _NUMBER + 1, 0, _NUMBER - 1, HEAD - 1), _right(heading), 1)
    measure = wordings.WIN_SWING if figures.swing == "wins" else wordings.SCORE
    canvas.text(measure(), Box(_PLOT - 4, 0, scale.length + 8, HEAD - 5), heading, 1)
    for tick in scale.ticks:
        x = scale.at(tick)
        canvas.lines([((x, HEAD), (x, HEAD + len(cards) * row))], GRID if tick else AXIS)
        canvas.text((Span(figure(canvas, tick, scale.decimals(), signed=True)),), Box(x - 4, HEAD - 5, 8, 4), SMALL, 1)
    for index, card in enumerate(cards):
        _row(canvas, card, Box(0, HEAD + index * row, canvas.width, row), scale, unit)


def _right(style: Style) -> Style:
    return style._replace(align="right")


def _row(canvas: Canvas, card: CardFigures, box: Box, scale: Scale, unit: int) -> None:
    name = SMALL._replace(size=8, color=INK, align="start", line_height=1)
    canvas.text(canvas.context.edition.show(card.label), box._replace(x=1.5, width=_NAME - 1.5), name, 0.5)
    mean, low, high = (end * unit for end in card.swing[:3])
    color = HELPS if low > 0 else HURTS if high < 0 else UNCERTAIN
    cells = (
        (decimal(canvas, card.plays, 2), SMALL),
        (percent(canvas, card.changed, 0), SMALL),
        ((Span(figure(canvas, mean, signed=True)),), SMALL if color is UNCERTAIN else VALUE._replace(color=color)),
    )
    for column, (words, style) in enumerate(cells):
        canvas.text(words, box._replace(x=_NAME + column * _NUMBER, width=_NUMBER), _right(style), 0.5)
    if card.swing.known:
        y = box.y + box.height / 2
        canvas.lines([((scale.at(low), y), (scale.at(high), y))], Stroke(color, 1, cap="round"))
        canvas.panel(Box(scale.at(mean) - 1, y - 1, 2, 2), color, 1)
