"""Axes, bars and intervals. Lengths are millimetres, and charts run left to right in every language."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.extras.report import wordings
from cardproof.model.figures import Estimate
from cardproof.model.text import Message, Rich, Span, Verbatim
from cardproof.scene import INK, MUTED, Box, Color, Stroke
from cardproof.typeset import Style

SMALL = Style(size=7.5, min_size=5, color=MUTED, line_height=1.05, align="center")
VALUE = SMALL._replace(color=INK, bold=True)
GRID = Stroke(MUTED.tint(0.2), 0.4)
AXIS = Stroke(MUTED, 0.6)
WHISKER = Stroke(INK, 0.6)
GUIDE = Stroke(INK, 0.8, dash=(3, 2))

_MAX_BINS = 24
_MAX_LABELS = 12
_WIDEST_BAR = 14
_MIN_LABELLED_BAR = 6.5


def figure(canvas: Canvas, value: float, decimals: int = 1, *, signed: bool = False) -> Verbatim:
    """A number as the edition writes it, with exactly so many decimals. A dash where there is none."""
    if math.isnan(value):
        return Verbatim("–")
    number = canvas.context.edition.number
    whole, part = divmod(round(abs(value) * 10**decimals), 10**decimals)
    # A last digit is added and cut off again, since the locale's own format drops closing zeros.
    text = number(float(f"{whole}.{part:0{decimals}}1"))[:-1] if decimals else number(whole)
    sign = "" if not (whole or part) else "−" if value < 0 else "+" * signed
    return Verbatim(sign + text)


def decimal(canvas: Canvas, value: float, decimals: int = 1) -> Rich:
    return (Span(figure(canvas, value, decimals)),)


def percent(canvas: Canvas, share: float, decimals: int = 1) -> Rich:
    if math.isnan(share):
        return decimal(canvas, share)
    return canvas.context.edition.tell(wordings.PERCENT(number=figure(canvas, 100 * share, decimals)))


NumberFormat = Callable[[Canvas, float, int], Rich]


def round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


@dataclass(frozen=True)
class Scale:
    """From values to millimetres. It holds zero, and ends on ticks."""

    ticks: list[float]
    start: float
    length: float

    @classmethod
    def over(cls, values: Sequence[float], start: float, length: float, steps: int = 5) -> "Scale":
        known = [0.0, *(value for value in values if not math.isnan(value))]
        low, high = min(known), max(known) if any(known) else 1.0
        step = round_step((high - low) / steps)
        return cls([tick * step for tick in range(math.floor(low / step), math.ceil(high / step) + 1)], start, length)

    def at(self, value: float) -> float:
        """A value beyond the scale is clamped to its end."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + min(1.0, max(0.0, share)) * self.length

    def decimals(self, unit: float = 1) -> int:
        """The decimals needed to tell the ticks apart in this unit."""
        return max(0, -math.floor(math.log10((self.ticks[1] - self.ticks[0]) * unit) + 1e-9))


class Bar(NamedTuple):
    value: Estimate
    color: Color


class Plot:
    """A vertical chart that fills a canvas, with its grid drawn."""

    def __init__(self, canvas: Canvas, values: Sequence[float], write: NumberFormat, across: Message) -> None:
        self.canvas, self.write = canvas, write
        self.area = area = Box(11, 4, canvas.width - 14, canvas.height - 14)
        self.scale = Scale.over(values, area.y + area.height, -area.height)
        decimals = self.scale.decimals(100 if write is percent else 1)
        for tick in self.scale.ticks:
            self.level(tick, GRID)
            box = Box(0, self.scale.at(tick) - 2, area.x - 1.5, 4)
            canvas.text(write(canvas, tick, decimals), box, SMALL._replace(align="right"), 0.5)
        canvas.text(across, Box(area.x, canvas.height - 4.5, area.width, 4.5), SMALL._replace(bold=True), 0.5)

    def level(self, value: float, stroke: Stroke) -> None:
        y = self.scale.at(value)
        self.canvas.lines([((self.area.x, y), (self.area.x + self.area.width, y))], stroke)

    def bar(self, x: float, width: float, value: float, color: Color) -> None:
        top, bottom = sorted((self.scale.at(value), self.scale.at(0)))
        self.canvas.panel(Box(x, top, width, bottom - top), color)

    def mark(self, x: float, number: int) -> None:
        self.canvas.text(decimal(self.canvas, number, 0), Box(x - 6, self.area.y + self.area.height + 1, 12, 4), SMALL)


def histogram(canvas: Canvas, sample: Mapping[int, int], mean: float, across: Message, color: Color) -> None:
    """The share of games by a whole number. A bar holds the numbers from its left edge on."""
    width = int(round_step(max(1, (max(sample) - min(sample) + 1) / _MAX_BINS)))
    bins: Counter[int] = Counter()
    for value, games in sample.items():
        bins[int(value // width)] += games
    first, last = (min(bins), max(bins)) if len(bins) > 4 else (min(bins) - 2, max(bins) + 2)
    plot = Plot(canvas, [games / bins.total() for games in bins.values()], percent, across)
    pitch = plot.area.width / (last - first + 1)

    def at(value: float) -> float:
        return plot.area.x + (value / width - first + 0.5 * (width == 1)) * pitch

    for index, games in bins.items():
        plot.bar(plot.area.x + (index - first + 0.06) * pitch, pitch * 0.88, games / bins.total(), color)
    plot.level(0, AXIS)
    every = int(round_step(max(width, (last - first + 1) * width / 8)))
    for value in range(-(-first * width // every) * every, (last + 1) * width, every):
        plot.mark(at(value), value)
    canvas.lines([((at(mean), plot.area.y), (at(mean), plot.scale.at(0)))], GUIDE)


def bar_chart(
    canvas: Canvas,
    groups: Mapping[int, Sequence[Bar]],
    write: NumberFormat,
    across: Message,
    guide: float | None = None,
) -> None:
    """Groups of bars over whole numbers, each bar with its interval and, where there is room, its value."""
    values = [bar.value for bars in groups.values() for bar in bars]
    # Only a negative mean extends the axis below zero; an interval alone does not.
    ends = [end for value in values for end in (value.mean, value.low if value.mean < 0 else value.high)]
    plot = Plot(canvas, ends, write, across)
    pitch = plot.area.width / len(groups)
    for index, (number, bars) in enumerate(groups.items()):
        middle, width = plot.area.x + (index + 0.5) * pitch, min(_WIDEST_BAR, pitch * 0.8 / len(bars))
        if index % math.ceil(len(groups) / _MAX_LABELS) == 0:
            plot.mark(middle, number)
        for place, bar in enumerate(bars):
            if not math.isnan(bar.value.mean):
                _draw_bar(plot, middle + (place - (len(bars) - 1) / 2) * width, width, bar)
    plot.level(0, AXIS)
    if guide is not None:
        plot.level(guide, GUIDE)


def _draw_bar(plot: Plot, x: float, width: float, bar: Bar) -> None:
    canvas, value = plot.canvas, bar.value
    plot.bar(x - width * 0.46, width * 0.92, value.mean, bar.color)
    top = plot.scale.at(max(0, value.high if value.known else value.mean))
    if value.known:
        ends, cap = (plot.scale.at(value.low), plot.scale.at(value.high)), min(1, width / 4)
        canvas.lines([[(x, y) for y in ends], *(((x - cap, y), (x + cap, y)) for y in ends)], WHISKER)
    if width >= _MIN_LABELLED_BAR:
        words = plot.write(canvas, value.mean, int(plot.write is not percent or width > 9))
        canvas.text(words, Box(x - width / 2 - 1, top - 4, width + 2, 3.6), VALUE, 1)
