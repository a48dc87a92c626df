"""Find the rows of a table that are not cards: section headings, totals and repeats of the header."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Place, Problems, Refusal, Severity
from cardproof.read.columns.header_row import filled, is_header, is_number
from cardproof.read.columns.notes import counts_up
from cardproof.read.columns.roles import AMBIGUOUS
from cardproof.read.columns.totals import find_totals
from cardproof.read.tables.grid import Grid

PASSED_OVER = Code(
    "passed-over",
    Severity.NOTE,
    """Part of a card file holds no cards, and is not printed.

    It is a title above the header, a section heading, a total, a repeat of the header, a row with no name, or a
    sheet or key with something else in it. To make a row a card, give it a count. It is a warning where the row may
    well be a card, or where a total is not the sum of the rows.""",
)
BLANK_CARD = Code(
    "blank-card",
    Severity.NOTE,
    """A row has no text or art, and prints as a blank card or as a name alone.

    That suits cards to write on. If the count was only dragged down the column, delete it or set it to 0. If the name
    is a heading, end it with a colon.""",
)

_DECORATED = lazy_pattern(r"(#|//|[-=*_`~—]{2}|\[.*\]$|.*:$).*")
_REMARK = lazy_pattern(r"\W*(to ?do|notes?|nb|ideas?):.", re.IGNORECASE)
_NO_CONTENT = lazy_pattern(r"[-=_:]{3,}|FALSE|FALSCH|FAUX|FALSO|")
_EMPTY_RESULT = lazy_pattern(rf"{_NO_CONTENT.pattern}|[-–—0]|0[.,]0+|#[A-Z/0]+[!?]?|(\S*[/\\])?\.[a-z]{{3,4}}")
"""What a formula gives on an empty row: a zero, a dash, an error, or a file name that is only its ending."""
_FACE_ROLES = ("text", "flavor", "back_text", "effect", "art", "rank", "suit")
_QUOTED = 8
_DECORATION, _LONGEST_TITLE = " #/-=*_`~—[]:", 40
_LONGEST_NAME = 4
"""In words. In a column with longer cells, a sentence may be a card."""


class Rows(NamedTuple):
    cards: list[int]
    headings: list[int]
    guessed: list[int]
    """The rows that were passed over though they hold words of their own, so that a user may count them as cards."""


def card_rows(
    grid: Grid, header: int | None, columns: Mapping[str, int], notes: set[int], deck: str, problems: Problems
) -> Rows:
    """`columns` and `notes` hold positions. The rows that are no cards are reported."""
    body = list(range(0 if header is None else header + 1, len(grid.rows)))
    count = columns.get("count")

    def skip(rows: list[int], what: str, severity: Severity | None = None) -> None:
        _report(grid, rows, what, deck, problems, severity)
        passed = set(rows)
        body[:] = [row for row in body if row not in passed]

    if header is not None:
        full = any(filled(cells) >= max(len(grid.rows[header]), 3) for cells in grid.rows[:header])
        skip(list(range(header)), "above the header", Severity.WARNING if full else None)
        skip(list(_repeats(grid, header, body)), "as a repeat of the header")
    totals = list(find_totals(grid, body, count, set(_headings(grid, body, count))))
    for row, _, actual in totals:
        if actual is not None:
            message = f"this total says {grid.cell(row, count)}, but the rows above have {actual:,} cards"
            problems.add(PASSED_OVER(message, grid.place(row), subject=deck, severity=Severity.WARNING))
    skip([total.row for total in totals], "as a total")
    guessed = [total.row for total in totals if total.guessed]
    if header is not None:
        skip(empty := _without_content(grid, header, body, columns, notes), "with no name, count or words")
        guessed += (row for row in empty if _has_words(grid, header, row, columns))
    headings = _headings(grid, body, count)
    remarks = sorted({*_remarks(grid, body, columns.get("name"))} - {*headings})
    skip(headings, "as a heading, with one cell filled")
    skip(remarks, "as a heading or remark, with one cell filled")
    _report_blank(grid, body, columns, notes, deck, problems)
    _report_lone(grid, body, columns, deck, problems)
    capitals = [row for row in remarks if grid.rows[row][-1].isupper()]
    return Rows(body, sorted(headings + capitals), guessed + remarks)


def section_titles(grid: Grid, headings: list[int]) -> tuple[tuple[str, Place], ...]:
    """The headings that name the cards below them, without their decoration. A remark or a sentence does not."""
    cells = ((grid.rows[row][-1], grid.place(row, len(grid.rows[row]) - 1)) for row in headings)
    titles = ((cell.strip(_DECORATION), place) for cell, place in cells if not _REMARK.match(cell))
    return tuple((title, place) for title, place in titles if 0 < len(title) <= _LONGEST_TITLE)


def _repeats(grid: Grid, header: int, body: list[int]) -> Iterator[int]:
    """The header again, in any letter case. Another header starts another table, which would be misread."""
    first = [cell.casefold() for cell in grid.rows[header]]
    for row in body:
        cells = grid.rows[row]
        if cells[0].casefold() == first[0] and [cell.casefold() for cell in cells] == first:
            yield row
        elif (row in grid.after_gap or len(grid.rows[row - 1]) == 1 or cells[0].casefold() in first) and is_header(
            cells
        ):
            hint = "give each table its own sheet or file, or the same columns"
            raise Refusal(AMBIGUOUS("a second table with other headers starts here", grid.place(row), hint=hint))


def _without_content(
    grid: Grid, header: int, body: list[int], columns: Mapping[str, int], notes: set[int]
) -> list[int]:
    """Nameless rows that hold only remarks, cells beside the table, or what was dragged down from the last card."""
    anchor, headers = columns.get("name", columns.get("text")), grid.rows[header]
    nameless = {row for row in body if _NO_CONTENT.fullmatch(grid.cell(row, anchor))}
    if anchor is None or not nameless or len(nameless) == len(body):
        return []
    if "name" not in columns and any(role in columns for role in ("rank", "art")):
        return []
    named = [row for row in body if row not in nameless]
    # What stands beyond a blank column is a table of its own, such as a tally of the types.
    unheaded = (column for column, name in enumerate(headers) if not name and column > anchor)
    edge = next((column for column in unheaded if not any(grid.cell(row, column) for row in body)), len(headers))
    used = [column for column, name in enumerate(headers[:edge]) if name and column not in notes]
    seen = {column: {grid.cell(row, column) for row in named} for column in used}
    face = {columns[role] for role in ("count", *_FACE_ROLES) if role in columns}
    face.update(column for column in used if 2 * sum(" " in cell for cell in seen[column]) > max(len(named), 2))
    numbering = {column for column in used if counts_up([cell for row in body if (cell := grid.cell(row, column))])}
    found, above = [], named[0]
    for row in body:
        if row not in nameless:
            above = row
            continue
        cells = {
            column: cell for column in {*used, *face} if not _EMPTY_RESULT.fullmatch(cell := grid.cell(row, column))
        }
        own = {
            column: cell for column, cell in cells.items() if column not in numbering and column != columns.get("id")
        }
        words = {column: cell for column, cell in own.items() if not is_number(cell)}
        # A card with no name, such as a red 5, has a number of its own, or stands among the others with a new word.
        has_number = any(cell != grid.cell(above, column) for column, cell in own.items() if column not in words)
        among = row < named[-1] or "name" not in columns
        has_word = among and any(cell not in seen.get(column, ()) for column, cell in words.items())
        if face.isdisjoint(cells) and not (words and has_number) and not has_word:
            found.append(row)
    return found


def _has_words(grid: Grid, header: int, row: int, columns: Mapping[str, int]) -> bool:
    printed = {columns.get(role) for role in ("text", "rank", "art", "effect")}
    cells = ((column, cell) for column, cell in enumerate(grid.rows[row]) if not _NO_CONTENT.fullmatch(cell))
    return "name" not in columns or any(
        column in printed or (grid.cell(header, column) and not is_number(cell)) for column, cell in cells
    )


def _report_blank(
    grid: Grid, body: list[int], columns: Mapping[str, int], notes: set[int], deck: str, problems: Problems
) -> None:
    """Report the rows that print as blank cards. They may be meant for writing on, so they stay."""
    face = [columns[role] for role in ("name", *_FACE_ROLES) if role in columns]
    skipped = {columns.get("count"), columns.get("id"), *notes}

    def has_content(row: int) -> bool:
        cells = (cell for column, cell in enumerate(grid.rows[row]) if column not in skipped)
        return any(" " in cell or (is_number(cell) and cell != "0") for cell in cells)

    bare = body
    for column in face:
        bare = [row for row in bare if not grid.cell(row, column)]
    if len(bare) < len(body) and (blank := [row for row in bare if not has_content(row)]):
        message = f"rows with no name, text or art print as blank cards: {_lines(grid, blank)}"
        hint = "if they are not cards to write on, delete the rows or set their count to 0"
        first, *others = map(grid.place, blank)
        problems.add(BLANK_CARD(message, first, hint=hint, subject=deck, related=others))


def _report_lone(grid: Grid, body: list[int], columns: Mapping[str, int], deck: str, problems: Problems) -> None:
    """Report the rows with only a name, among full ones. They may be headings, or cards that are still to be made."""
    sizes = {row: filled(grid.rows[row]) for row in body}
    lone = [row for row in body if sizes[row] == 1 and grid.cell(row, columns.get("name"))]
    if lone and min((size for size in sizes.values() if size > 1), default=0) > 2:
        message = f"rows with only a name print as cards: {_lines(grid, lone)}"
        hint = 'if one is a heading, end it with a colon, as in "Spells:"'
        first, *others = map(grid.place, lone)
        problems.add(BLANK_CARD(message, first, hint=hint, subject=deck, related=others))


def _headings(grid: Grid, body: list[int], count: int | None) -> list[int]:
    """Rows with one cell, where the others have a count and more, or set apart by a gap or decoration."""
    sizes = {row: filled(grid.rows[row]) for row in body}
    lone = [row for row in body if sizes[row] == 1 and not any(map(str.isdigit, grid.cell(row, count)[:2]))]
    others = [row for row in body if sizes[row] > 1]
    if not lone or not others:
        return []
    from statistics import median_high

    counted = sum(bool(grid.cell(row, count)) for row in others)
    if 2 * counted > len(others) and median_high(sizes[row] for row in others) > 2:
        return lone
    marked = {row for row in lone if grid.cell(row, count) or _DECORATED.match(grid.rows[row][-1])}
    leading = {row for row in lone if sizes.get(row + 1, 0) > 1}
    apart = leading & grid.after_gap if len(grid.after_gap) < len(sizes) - 1 else set()
    first = leading & {min(sizes)} if apart else set()
    return sorted(marked | apart | first)


def _remarks(grid: Grid, body: list[int], name: int | None) -> Iterator[int]:
    """Rows with one cell that is unlike the cards' cells in its column: in capitals, a sentence, or "TODO: …"."""
    sizes = {row: filled(grid.rows[row]) for row in body}
    others = [row for row in body if sizes[row] > 1]
    lone = [row for row in body if sizes[row] == 1] if others else []
    yield from (row for row in lone if _REMARK.match(grid.rows[row][-1]))
    for column in {len(grid.rows[row]) - 1 for row in lone}:
        own = {row: cell for row in lone if (cell := grid.cell(row, column))}
        usual = [grid.cell(row, column) for row in others]
        longest = max(cell.count(" ") for cell in usual) + 1
        if column == name and all(usual) and longest <= _LONGEST_NAME:
            yield from (row for row, cell in own.items() if row > others[-1] and cell.count(" ") > longest + 3)
        capitals = [row for row, cell in own.items() if cell.isupper() and sizes.get(row + 1, 0) > 1]
        if capitals[1:] and not any(map(str.isupper, usual)) and min(map(sizes.__getitem__, others)) > 2:
            yield from capitals


def _lines(grid: Grid, rows: list[int]) -> str:
    numbers = ", ".join(str(grid.lines[row]) for row in rows[:_QUOTED]) + ", …" * (len(rows) > _QUOTED)
    return f"{_unit(grid, rows)} {numbers}"


def _unit(grid: Grid, rows: list[int]) -> str:
    return ("row" if grid.sheet else "line") + "s" * (len(rows) > 1)


def _report(grid: Grid, rows: list[int], what: str, deck: str, problems: Problems, severity: Severity | None) -> None:
    if not rows:
        return
    labels = [f'{grid.lines[row]} ("{next(filter(None, grid.rows[row]))[:40]}")' for row in rows[:_QUOTED]]
    labels += [str(grid.lines[row]) for row in rows[_QUOTED:]]
    message = f"passed over {what}: {_unit(grid, rows)} {', '.join(labels)}"
    hint = "if one is a card, give it a count" if "heading" in what or "no name" in what else ""
    problems.add(PASSED_OVER(message, grid.place(rows[0]), hint=hint, subject=deck, severity=severity))
