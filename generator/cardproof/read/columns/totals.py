"""Find the rows of a table that sum up its cards: totals, subtotals and averages."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from cardproof.model.schema import cell_number
from cardproof.read.columns.counts import parse_count
from cardproof.read.columns.header_row import filled, is_number
from cardproof.read.columns.headers import counts_cards, mentions_total, says_cards, says_statistic, says_total
from cardproof.read.tables.grid import Grid

_LAST_ROWS = 6


class Total(NamedTuple):
    row: int
    guessed: bool = False
    """Whether its label could be a card's name, so that only its numbers show it."""
    actual: int | None = None
    """The number of cards above it, if it states another."""


def find_totals(grid: Grid, body: list[int], count: int | None, headings: Collection[int]) -> Iterator[Total]:
    """A total has numbers and a label such as "Total", or else has the sum of the rows above it."""
    typed = [grid.cell(row, count) for row in body]
    counts = list(map(cache(parse_count), typed))
    below_first = sum(stated or 0 for row, stated in zip(body[1:], counts[1:], strict=True) if row not in headings)
    overall = 0
    cards: list[int] = []
    section: list[int] = []
    section_sum, total = 0, None
    for index, (row, stated) in enumerate(zip(body, counts, strict=True)):
        cells, given, near_end = grid.rows[row], bool(typed[index]), len(body) - index <= _LAST_ROWS
        adds_up = given and stated in ((overall, section_sum) if index else (below_first,))
        after_total, total = total is not None, None
        if len(body) > 1 and (near_end or adds_up or after_total or stated is None or not given):
            words = [cell for cell in cells if cell and not is_number(cell)]
            with_unit = len(words) == 2 and says_cards(words[1])
            label = words[0] if len(words) == 1 or with_unit else ""
            placed = row == body[-1] or adds_up or after_total or stated is None or not given
            if not words:
                total = Total(row) if adds_up and len(section) > 1 and (not cells[0] or filled(cells) == 1) else None
            elif label and placed and says_total(label):
                if filled(cells) > 1 or count is not None or not label.isalpha():
                    total = Total(row, with_unit, overall if given and stated is not None and not adds_up else None)
            elif label and filled(cells) > 1:
                if (adds_up and len(section) > 1 and mentions_total(label)) or (after_total and says_statistic(label)):
                    total = Total(row)
                elif adds_up and section and filled(cells) < filled(grid.rows[section[-1]]):
                    sums = mentions_total(label) or (len(section) > 1 and counts_cards(label))
                    total = Total(row, guessed=True) if sums else None
                elif near_end and len(cards) > 1 and _sums_up(grid, row, label, cards):
                    total = Total(row, guessed=True)
        if total:
            section, section_sum = [], 0
            yield total
        elif row not in headings:
            overall, section_sum = overall + (stated or 0), section_sum + (stated or 0)
            cards.append(row)
            section.append(row)


def _sums_up(grid: Grid, row: int, label: str, cards: list[int]) -> bool:
    """Whether a number in the row is the sum, length or mean that its label names, of a column of the cards."""
    is_mean = says_statistic(label)
    is_sum = (mentions_total(label) or counts_cards(label)) and filled(grid.rows[row]) < filled(grid.rows[cards[-1]])
    for column, cell in enumerate(grid.rows[row]) if is_mean or is_sum else ():
        if (stated := cell_number(cell)) is None:
            continue
        above = [number for card in cards if (number := cell_number(grid.cell(card, column))) is not None]
        if is_sum and (stated == len(cards) or (above and stated == sum(above))):
            return True
        if is_mean and above and stated not in above and abs(stated - sum(above) / len(above)) < 0.051:
            return True
    return False
