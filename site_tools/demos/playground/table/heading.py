"""Which row holds the column names, and what the rows of examples look like."""

import re
from statistics import median_high

from site_tools.demos.playground.table.grid import SPARE_ROWS, Grid
from site_tools.demos.playground.table.numbers import is_missing, unit_of

YEAR = re.compile(r"(1[89]|20)\d\d")


class Shape:
    """What is usual in the first rows, once any titles are past."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.rows = [grid.cells(row, grid.width) for row in range(min(len(grid.rows), SPARE_ROWS))]
        # In a short table, the footers may be as many as the examples.
        full = [row for row in self.rows if filled(row) > 1] or self.rows
        self.body = full[len(full) // 4 :][-60:]
        self.filled = median_high(map(filled, self.body))
        units = [[unit_of(cell) for cell in column] for column in zip(*self.body, strict=True)]
        self.numeric = [k for k, each in enumerate(units) if each.count(None) * 2 < len(each)]
        self._units = [{"", *each} - {None} for each in units]

    def numbers(self, row: list[str]) -> list[str]:
        """What the row has in the columns of numbers that is a number."""
        return [row[place] for place in self.numeric if self._is_number(row[place], place)]

    def words(self, row: list[str]) -> list[str]:
        """What it has there that is neither a number nor a missing value."""
        known = [place for place in self.numeric if not is_missing(row[place])]
        return [row[place] for place in known if not self._is_number(row[place], place)]

    def _is_number(self, cell: str, place: int) -> bool:
        """Above times in seconds, "100m" is a name."""
        return unit_of(cell) in self._units[place]

    def is_wordy(self, row: list[str]) -> bool:
        """Like a row of names or of units."""
        return not self.numbers(row) and len(self.words(row)) * 2 >= max(len(self.numeric), 1)


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def counts_from_zero(row: list[str]) -> bool:
    """As pandas names columns that have no names."""
    cells = [cell for cell in row if cell]
    return len(cells) > 2 and cells == [str(place) for place in range(len(cells))]


def find_heading(shape: Shape) -> int | None:
    rows = shape.rows
    if not shape.numeric:
        return _heading_over_words(shape)
    if counts_from_zero(rows[0]):
        return 0
    last = _start_of_the_numbers(shape)
    wordy = [i for i in range(last) if shape.is_wordy(rows[i]) and filled(rows[i]) > 1]

    def names(i: int) -> int:
        return len(set(rows[i]) - {""})

    # Of a title, group names, column names and units, the names have the most different cells.
    best = max(wordy, key=names, default=None)
    if best is not None and names(best) >= shape.filled - (not rows[best][0]):
        return best
    numbered = [i for i in range(last + 1) if _has_numbers_for_names(shape, i)]
    return max(wordy + numbered[:1], key=names, default=None)


def _start_of_the_numbers(shape: Shape) -> int:
    """The first of two rows running that have every number. One alone may be "Year, 2024"."""
    complete = []
    for i, row in enumerate(shape.rows):
        if len(shape.numbers(row)) == len(shape.numeric):
            if i - 1 in complete:
                return i - 1
            complete.append(i)
    return complete[0] if complete else len(shape.rows) // 2


def _has_numbers_for_names(shape: Shape, i: int) -> bool:
    """Such as "Town, 2019, 2020", or "height, 2020, mass"."""
    row, below = shape.rows[i], shape.rows[i + 1 :]
    numbers = shape.numbers(row)
    if not below or not numbers or filled(row) < shape.filled - (not row[0]):
        return False
    word_columns = [
        (row[place], {each[place] for each in below})
        for place in range(len(row))
        if place not in shape.numeric and row[place]
    ]
    if any(cell in seen for cell, seen in word_columns) and row not in below:
        return False
    if all(YEAR.fullmatch(cell) for cell in numbers):
        places = [place for place in shape.numeric if row[place] in numbers]
        years = sum(bool(YEAR.fullmatch(each[place])) for each in below for place in places)
        if years * 4 < len(below) * len(places):
            return True
    if len(set(numbers)) < len(numbers) or row in below:
        return False
    # Where a few words come again and again, a word that comes only once is the column's name.
    over_classes = any(len(seen) * 4 <= len(below) for _, seen in word_columns)
    return len(shape.words(row)) > len(numbers) or (
        over_classes and all(map(str.isdecimal, numbers))
    )


def _heading_over_words(shape: Shape) -> int | None:
    """The first full row, unless its cells come again below, as answers do."""
    rows = shape.rows
    first = next(i for i, row in enumerate(rows) if filled(row) >= shape.filled - (not row[0]))
    below = [row for row in rows[first + 1 :] if row != rows[first]]
    again = sum(any(row[k] == cell for row in below) for k, cell in enumerate(rows[first]) if cell)
    # Answers can match the first row exactly, and so can a heading that is printed again.
    twins = len(rows) - first - 1 - len(below)
    return None if again * 2 >= filled(rows[first]) or twins * 5 > len(rows) else first
