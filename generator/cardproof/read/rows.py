"""Which rows of a table are no cards: section headings, totals and repeats of the header."""

import re
from collections.abc import Iterator
from statistics import median_high

from cardproof.problems import Code, Problems, Severity
from cardproof.read.counts import parse_count
from cardproof.read.grid import Grid
from cardproof.read.header_row import filled, is_number
from cardproof.read.headers import says_total

PASSED_OVER = Code(
    "passed-over",
    Severity.NOTE,
    """Part of a card file holds no cards, and is not printed.

    It is a title above the header, a section heading, a total, a repeat of the header, or a sheet or key with
    something else in it. To make a row a card, give it a count. It is a warning where the row may well be a card,
    or where a total is not the sum of the rows.""",
)

_DECORATED = re.compile(r"(#|//|[-=*_`~—]{2}|\[.*\]$|.*:$).*")
_QUOTED = 8


def card_rows(grid: Grid, header: int | None, count: int | None, deck: str, problems: Problems) -> list[int]:
    """The rows that are cards. `count` is the column of the counts. The other rows are reported."""
    body = range(0 if header is None else header + 1, len(grid.rows))
    sizes = {row: filled(grid.rows[row]) for row in body}
    repeats = [] if header is None else [row for row in body if grid.rows[row] == grid.rows[header]]
    totals = list(_totals(grid, body, count, deck, problems))
    headings = _headings(grid, {row: size for row, size in sizes.items() if row not in set(totals[-1:])}, count)
    titles = list(range(header or 0))
    for rows, what in ((titles, "above the header"), (repeats, "as a repeat of the header"), (totals, "as a total")):
        full = rows is titles and any(filled(grid.rows[row]) >= max(len(grid.rows[header or 0]), 3) for row in rows)
        _report(grid, rows, what, deck, problems, Severity.WARNING if full else None)
    headings = [row for row in headings if row not in set(repeats[:1])]
    _report(grid, headings, "as a heading, with one cell filled", deck, problems, None)
    passed = {*repeats, *totals, *headings}
    return [row for row in body if row not in passed]


def _totals(grid: Grid, body: range, count: int | None, deck: str, problems: Problems) -> Iterator[int]:
    """A total has numbers and a word such as "Total". It is the last row, or has the sum of the rows above."""
    overall = section = 0
    for row in body:
        cells, stated = grid.rows[row], parse_count(grid.cell(row, count))
        adds_up, last = bool(grid.cell(row, count)) and stated in (overall, section), row == body[-1]
        if row > body[0] and (last or adds_up):
            words = [cell for cell in cells if cell and not is_number(cell)]
            labelled = len(words) == 1 and says_total(words[0]) and (filled(cells) > 1 or count is not None)
            if labelled or (last and adds_up and row > body[0] + 1 and not words and not cells[0]):
                if grid.cell(row, count) and not adds_up:
                    message = f"this total says {grid.cell(row, count)}, but the rows above have {overall:,} cards"
                    problems.add(PASSED_OVER(message, grid.place(row), subject=deck, severity=Severity.WARNING))
                section = 0
                yield row
                continue
        if filled(cells) > 1 or len(grid.rows[body[0]]) < 3:
            overall, section = overall + (stated or 0), section + (stated or 0)


def _headings(grid: Grid, sizes: dict[int, int], count: int | None) -> list[int]:
    """Rows with one cell, where the others have a count and more; or where a gap or ornament sets them apart."""
    lone = [row for row, size in sizes.items() if size == 1 and not grid.cell(row, count)]
    others = [row for row, size in sizes.items() if size > 1]
    if not lone or not others:
        return []
    counted = sum(bool(grid.cell(row, count)) for row in others)
    if 2 * counted > len(others) and median_high(sizes[row] for row in others) > 2:
        return lone
    ornate = {row for row in lone if _DECORATED.match(grid.rows[row][-1])}
    leading = {row for row in lone if sizes.get(row + 1, 0) > 1}
    apart = leading & grid.after_gap if len(grid.after_gap) < len(sizes) - 1 else set()
    first = leading & {min(sizes)} if apart else set()
    return sorted(ornate | apart | first)


def _report(grid: Grid, rows: list[int], what: str, deck: str, problems: Problems, severity: Severity | None) -> None:
    if not rows:
        return
    unit = ("row" if grid.sheet else "line") + "s" * (len(rows) > 1)
    labels = [f'{grid.lines[row]} ("{next(filter(None, grid.rows[row]))[:40]}")' for row in rows[:_QUOTED]]
    labels += [str(grid.lines[row]) for row in rows[_QUOTED:]]
    message = f"passed over {what}: {unit} {', '.join(labels)}"
    hint = "if one is a card, give it a count" if "heading" in what else ""
    problems.add(PASSED_OVER(message, grid.place(rows[0]), hint=hint, subject=deck, severity=severity))
