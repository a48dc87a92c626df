"""The cells of a text table or a sheet, as text, before the header is known."""

from cardproof.limits import MAX_CARDS, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, too_many
from cardproof.model.located import Map
from cardproof.problems import Place


class Grid:
    """The rows that are not blank, each without its trailing blank cells."""

    def __init__(self, file: str, sheet: str | None = None) -> None:
        self.file = file
        self.sheet = sheet
        self.rows: list[list[str]] = []
        self.lines: list[int] = []
        self.after_gap: set[int] = set()
        """The rows that follow a blank one."""
        self.cells = 0
        self.shown: dict[int, dict[int, str]] = {}
        """By line and column, the numbers that a workbook shows with separators or padding, such as `1,200.50`."""

    def add(self, cells: list[str], line: int, *, after_gap: bool) -> None:
        if after_gap:
            self.after_gap.add(len(self.rows))
        self.rows.append(cells)
        self.lines.append(line)
        self.cells += len(cells)
        if len(self.rows) > MAX_ROWS:
            raise too_many("cards", MAX_CARDS, Place(self.file, line, sheet=self.sheet))
        if len(cells) > MAX_COLUMNS and len(cells) - cells.count("") > MAX_COLUMNS:
            raise too_many("columns", MAX_COLUMNS, Place(self.file, line, sheet=self.sheet))
        if self.cells > MAX_CELLS:
            raise too_many("cells", MAX_CELLS, Place(self.file, line, sheet=self.sheet))

    def cell(self, row: int, column: int | None) -> str:
        cells = self.rows[row]
        return cells[column] if column is not None and column < len(cells) else ""

    def place(self, row: int, column: int = 0) -> Place:
        return Place(self.file, self.lines[row], column + 1, 1, self.sheet)


class Row(Map):
    """A card's cells by header. Few places are ever asked for, so each is worked out only then."""

    __slots__ = ("_columns", "_grid", "_row")

    def __init__(self, grid: Grid, row: int, columns: dict[str, int], header: Map) -> None:
        self._grid, self._row, self._columns = grid, row, columns
        super().__init__(self.cells(), Place(grid.file, grid.lines[row], 1, 1, grid.sheet), None, header.places)

    def cells(self) -> dict[str, str]:
        """The text of every cell, even of one that has since been parsed."""
        cells = self._grid.rows[self._row]
        size = len(cells)
        return {name: cells[column] if column < size else "" for name, column in self._columns.items()}

    def shown(self, key: str, text: str) -> str:
        if not self._grid.shown:
            return text
        return self._grid.shown.get(self._grid.lines[self._row], {}).get(self._columns.get(key, -1), text)

    def at(self, key: str) -> Place:
        return self._grid.place(self._row, self._columns[key]) if key in self._columns else self.place
