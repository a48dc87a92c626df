"""Tell a workbook's sheets of cards from its statistics, logs and lookup tables."""

from collections.abc import Iterable
from functools import cached_property

from cardproof.model.located import Map
from cardproof.model.schema import as_text
from cardproof.problems import Code, Place, Problems, Severity
from cardproof.read.columns.counts import parse_count
from cardproof.read.columns.header_row import SEARCHED, find_header, is_number
from cardproof.read.columns.headers import folded, hints_at, role_of, words_of
from cardproof.read.columns.rows import PASSED_OVER
from cardproof.read.options import NOTES, ReadOptions
from cardproof.read.table import named_headers
from cardproof.read.tables.grid import Grid
from cardproof.read.tables.worksheet import Worksheet
from cardproof.read.titles import CARD_TITLES, LOOKUP_TITLES, OLD_TITLES, OTHER_TITLES, SIDE_TITLES, title_words

GUESSED_SHEET = Code(
    "guessed-sheet",
    Severity.WARNING,
    """A sheet of a workbook prints as a deck, but may hold something else.

    It may be an old copy, or a list of other things that have names. `--sheet` reads one sheet alone. A hidden sheet
    is never read, and a game folder names the sheet of each deck.""",
)

_RECORD_HEADERS = folded("""date version change changes changed revision reason games played plays wins won losses rate
    winrate winner tester testers playtester session average avg mean median total totals sum percent percentage share
    ratio probability odds email phone assignee due deadline datum änderung spiele siege summe anteil durchschnitt
    parties victoires moyenne fecha versión cambio partidas victorias promedio wersja zmiana дата версия 日付 勝率""")
"""Words in the headers of a log or of statistics."""
_LOG_HEADERS = folded(
    "date version revision datum fecha versión data versão versione versie wersja дата версия 日付 日期"
)


class _Candidate:
    """A sheet, with what its header and cells show."""

    def __init__(self, sheet: Worksheet, options: ReadOptions) -> None:
        self.sheet, self.title = sheet, title_words(sheet.name)
        self.header: list[str] = []
        self.roles: dict[str, int] = {}
        """The position of each role's column. Empty if no rows are below the header."""
        self._body: list[dict[int, str]] = []
        rows, named = sheet.grid(SEARCHED).rows, named_headers(options)
        if not options.header or not rows or (top := find_header(rows, named)) == len(rows) - 1:
            return
        self.header = [cell.casefold() for cell in rows[top]]
        if not {name.casefold() for name in named} <= set(self.header):
            return
        self._body = [sheet.rows[row] for row in sorted(sheet.rows)[top + 1 :]]
        cells = list(enumerate(rows[top]))
        self.roles = {role[0]: column for column, cell in reversed(cells) if (role := role_of(cell))}
        hinted = next((column for column, cell in cells if hints_at(cell, "name")), None)
        if hinted is not None and self.roles.keys() - {"color"}:
            self.roles.setdefault("name", hinted)
        self.roles = {role: -1 for role in options.columns if role != NOTES} | self.roles

    @property
    def has_card_headers(self) -> bool:
        return "name" in self.roles or (len(self.roles) > 1 and self._has("text", "effect", "rank", "art"))

    @property
    def has_text(self) -> bool:
        return self._has("text", "effect")

    @property
    def is_record(self) -> bool:
        """Whether its title or most of its headers are those of a log or of statistics."""
        others = [cell for cell in self.header if cell and not role_of(cell)]
        hits = sum("%" in cell or not _RECORD_HEADERS.isdisjoint(words_of(cell)) for cell in others)
        by_header = 2 * hits >= len(others) > 0
        by_title = not SIDE_TITLES.isdisjoint(self.title)
        if self.title and self.title <= LOOKUP_TITLES and "count" not in self.roles:
            return True
        if self.has_text:
            return by_title and "count" not in self.roles and (by_header or self.title <= SIDE_TITLES)
        return by_title or (by_header and ("count" not in self.roles or hits > 1))

    @property
    def rank(self) -> tuple[bool, bool, int, bool, int]:
        """The sheet that is most like a list of cards ranks highest."""
        weight = 2 * ("count" in self.roles) + 2 * self.has_text + len(self.roles)
        current = OLD_TITLES.isdisjoint(self.title)
        return not self.is_record, current, weight, bool(self.title & CARD_TITLES), len(self._body)

    def _has(self, *roles: str) -> bool:
        return any(role in self.roles for role in roles)

    @cached_property
    def names(self) -> set[str]:
        cells = (row.get(self.roles.get("name", -1), "") for row in self._body)
        return {cell.casefold() for cell in cells if cell and not is_number(cell)}

    @cached_property
    def total(self) -> int:
        return sum(parse_count(row.get(self.roles.get("count", -1), "")) or 0 for row in self._body if row)

    @cached_property
    def cells(self) -> set[str]:
        return {cell.casefold() for row in self._body for cell in row.values()}

    def why_no_cards(self, better: list["_Candidate"]) -> str:
        """Empty if it is a deck. A sheet with the columns of a better one is another deck of the same kind."""
        if not better or any({*self.header} == {*other.header} for other in better):
            return ""
        if self.is_record and not better[0].is_record:
            return "its title or headers are those of statistics, a log or a glossary"
        for other in better:
            poorer = ("count" in other.roles) > ("count" in self.roles) or other.has_text > self.has_text
            if poorer and 2 * len(self.names & other.names) > len(self.names):
                return f'it lists the cards of the sheet "{other.sheet.name}" again'
            if poorer and "count" not in self.roles and self._is_lookup(other):
                return f'it has no counts, and the sheet "{other.sheet.name}" repeats its rows'
            if poorer and self.names and self.names <= other.cells and self.total == other.total:
                return f'it counts the cards of the sheet "{other.sheet.name}" by kind'
        return ""

    def _is_lookup(self, other: "_Candidate") -> bool:
        """Whether another sheet's cells refer to it: most of its names or whole rows recur there."""
        rows = sum(len(row) > 1 and other.cells.issuperset(map(str.casefold, row.values())) for row in self._body)
        return 2 * rows > len(self._body) or 2 * len(self.names & other.cells) > len(self.names)


def options_for(grid: Grid, grids: Iterable[Grid], options: ReadOptions) -> ReadOptions:
    """A bare file's options for one of its sheets: without the headers that only other sheets have."""

    def headers(grid: Grid) -> set[str]:
        return {cell.casefold() for row in grid.rows[:SEARCHED] for cell in row}

    named = {name.casefold() for name in named_headers(options)} if options.bare else set()
    elsewhere = {name for other in grids for name in named & headers(other)} - headers(grid) if named else set()
    kept = {role: name for role, name in options.columns.items() if as_text(name).casefold() not in elsewhere}
    return options._replace(columns=Map(kept, options.columns.place, options.columns.places)) if elsewhere else options


def choose_sheets(sheets: list[Worksheet], options: ReadOptions, problems: Problems) -> list[Worksheet]:
    """The sheets of cards: in the workbook's order for a bare file, else the likeliest first. Reports the others."""
    visible = [sheet for sheet in sheets if not sheet.hidden] or sheets
    reasons = {sheet: "it is hidden" if sheet.hidden else "its header names no cards" for sheet in sheets}
    tops = {sheet: sheet.grid(SEARCHED) for sheet in visible}
    candidates = (_Candidate(sheet, options_for(tops[sheet], tops.values(), options)) for sheet in visible)
    ranked = sorted((each for each in candidates if each.has_card_headers), key=lambda each: each.rank, reverse=True)
    kept: list[_Candidate] = []
    doubtful = set()
    for candidate in ranked:
        reasons[candidate.sheet] = candidate.why_no_cards(kept)
        if not reasons[candidate.sheet]:
            kept.append(candidate)
        elif not candidate.is_record and not any(each.has_text >= candidate.has_text for each in kept):
            doubtful.add(candidate.sheet)
    chosen = visible if len(visible) == 1 else [each.sheet for each in kept]
    for sheet in (sheet for sheet in sheets if chosen and sheet not in chosen):
        message = f'passed over the sheet "{sheet.name}": {reasons[sheet]}'
        hint = f"to read it, {options.hint('sheet', sheet.name)}"
        severity = Severity.WARNING if sheet in doubtful and options.bare else None
        problems.add(PASSED_OVER(message, Place(sheet.file, sheet=sheet.name), hint=hint, severity=severity))
    if not options.bare:
        return chosen
    for candidate in kept[1:]:
        _report_doubt(candidate, kept[0], options, problems)
    return [sheet for sheet in sheets if sheet in chosen]


def _report_doubt(candidate: _Candidate, best: _Candidate, options: ReadOptions, problems: Problems) -> None:
    if not OLD_TITLES.isdisjoint(candidate.title):
        why = "its title says that it may be out of use"
    elif len(candidate.names) > 1 and 2 * len(candidate.names & best.names) > len(candidate.names):
        why = f'most of its names are in the sheet "{best.sheet.name}" too'
    elif candidate.roles.keys() <= {"name", "id"} and len({*candidate.header} & {*best.header}) < 2 < len(best.roles):
        why = "only its column of names looks like a card's"
    elif {*candidate.header} != {*best.header} and candidate.title and candidate.title <= OTHER_TITLES | {"list"}:
        why = "its title names another part of a game"
    elif "count" not in candidate.roles and not _LOG_HEADERS.isdisjoint(
        word for cell in {*candidate.header} - {*best.header} for word in words_of(cell)
    ):
        why = "it has dates or versions, as a log does"
    else:
        return
    sheet = candidate.sheet
    hint = f"to read one sheet only, {options.hint('sheet', best.sheet.name)}"
    message = f'took the sheet "{sheet.name}" for a deck, though {why}'
    problems.add(GUESSED_SHEET(message, Place(sheet.file, sheet=sheet.name), hint=hint, subject=sheet.name))
