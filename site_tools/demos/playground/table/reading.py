"""One reading of a file: its heading, the rows that are examples, and its columns."""

from bisect import bisect_left
from itertools import pairwise

from site_tools.demos.playground.table import stray_rows
from site_tools.demos.playground.table.column import Cells, Column
from site_tools.demos.playground.table.corrections import Corrections, for_column, numbered
from site_tools.demos.playground.table.file import FEWEST_ROWS, File
from site_tools.demos.playground.table.grid import MOST_ROWS, SAVE_AS_CSV, TOO_MANY_ROWS
from site_tools.demos.playground.table.heading import Shape, find_heading
from site_tools.demos.playground.table.numbers import looks_like_number
from site_tools.drawing.numbers import counted
from site_tools.runtime.controls import InputError


class Table:
    """It never changes: a correction makes a new one, and Undo puts the old one back."""

    def __init__(self, file: File, corrections: Corrections) -> None:
        self.file, self.corrections = file, corrections
        self.sheet = int(corrections["sheet"]) if "sheet" in corrections else file.first_table()
        self.grid = grid = file.grid(self.sheet)
        if not any("\0" in row.lstrip("\0") for row in grid.rows):
            raise InputError(
                f"It has only one column. Put commas, semicolons or tabs between them. {SAVE_AS_CSV}"
            )
        self.notes = list(grid.notes)
        self.shape = Shape(grid)
        self.heading = self._heading()
        """Like every row here, a place among the grid's rows."""
        self.first = 0 if self.heading is None else self.heading + 1
        if len(grid.rows) == self.first:
            raise InputError("It has column names, but no rows under them.")
        if (count := len(grid.rows) - self.first) < FEWEST_ROWS:
            raise InputError(
                f"It has only {counted(count, 'row')}. Training needs at least {FEWEST_ROWS}."
            )
        self._names = self._column_names()
        self.width = max(grid.width, len(self._names))
        self.strays = stray_rows.stray_rows(self.shape, self.heading, self.width)
        """The rows that do not look like examples, and why."""
        self._read_columns()
        if sums := stray_rows.unnamed_sums(self.columns, self.lines):
            self.strays |= dict.fromkeys(self.rows[-sums:], stray_rows.SUMMARY)
            self._read_columns()
        if len(self.rows) > MOST_ROWS:
            raise InputError(TOO_MANY_ROWS)

    def row_at(self, line: int) -> int | None:
        row = bisect_left(self.grid.lines, line)
        return row if self.grid.lines[row : row + 1] == [line] else None

    def _heading(self) -> int | None:
        if "heading" in self.corrections:
            return self.row_at(int(self.corrections["heading"]))
        return find_heading(self.shape)

    def _column_names(self) -> list[str]:
        if self.heading is None:
            return []
        names = [" ".join(name.split()) for name in self.grid.cells(self.heading)]
        below = self.shape.rows[self.first :]
        beyond = sum(any(row[len(names) :]) for row in below)
        if not self.grid.separator or beyond * 2 <= len(below):
            return names
        # R writes no name over its column of row names.
        if len(names) == self.grid.width - 1 and _are_row_names([row[0] for row in below]):
            return ["", *names]
        self.notes.append(
            "The rows have more cells than there are headings. Check that each heading is over "
            f"its own column, and that no number has “{self.grid.separator}” inside it."
        )
        return names

    def _read_columns(self) -> None:
        grid, left_out = self.grid, dict(self.strays)
        for line, answer in numbered(self.corrections, "row").items():
            if (row := self.row_at(line)) is None or row < self.first:
                continue
            if answer == "in":
                left_out.pop(row, None)
            else:
                left_out.setdefault(row, stray_rows.UNTICKED)
        self.left_out = left_out
        self.rows = [row for row in range(self.first, len(grid.rows)) if row not in left_out]
        self.lines = [grid.lines[row] for row in self.rows]
        if not self.rows:
            raise InputError("None of its rows looks like an example.")
        texts = grid.columns(self.rows, self.width)
        # Settings count the columns that hold anything, so ticking a row must not change those.
        others = grid.columns([row for row in left_out if row >= self.first], self.width)
        self.places = [
            place
            for place, text in enumerate(texts)
            if text.strip("\0 ") or (others and others[place].strip("\0 "))
        ]
        """Where each of the columns is in the grid."""
        cells = [Cells(texts[place]) for place in self.places]
        for place, each in zip(self.places, cells, strict=True):
            each.marks.update("." if place in grid.true_decimals else "")
        self.marks = {mark for each in cells for mark in each.marks}
        names = (self._names + [""] * self.width)[: self.width]
        self.columns = [
            Column(
                _unique_name(names, place),
                each,
                for_column(self.corrections, number),
                self.marks,
                grid.separator,
            )
            for number, (place, each) in enumerate(zip(self.places, cells, strict=True))
        ]


def _unique_name(names: list[str], place: int) -> str:
    if not (name := names[place]):
        return f"Column {place + 1}"
    return f"{name} (column {place + 1})" if name in names[:place] else name


def _are_row_names(cells: list[str]) -> bool:
    if all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return all(int(a) < int(b) for a, b in pairwise(cells))
    return len(set(cells)) == len(cells) and not all(map(looks_like_number, cells))
