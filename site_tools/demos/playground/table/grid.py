"""The cells of one sheet, before anything is known about what they mean."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import mode

from site_tools.runtime.controls import InputError

MOST_ROWS, MOST_COLUMNS, MOST_BYTES = 50_000, 100, 20_000_000
SPARE_ROWS = 200
"""Room for titles, headings and footers, which do not count towards the limit."""
ROWS_AT_ONCE = 2000
TOO_MANY_ROWS = f"It has more than {MOST_ROWS:,} rows, which is the limit."
SAVE_AS_CSV = "In your spreadsheet, save it as “CSV UTF-8”, and load that."


class Grid:
    def __init__(self, rows: Iterable[tuple[int, list[str]]], separator: str = "") -> None:
        """Each row comes with the line that it starts on. A workbook has no `separator`."""
        self.separator = separator
        self.rows: list[str] = []
        """Each row's cells, joined by NUL. Millions of separate strings would fill a phone."""
        self.lines: list[int] = []
        self.notes: list[str] = []
        self.true_decimals: set[int] = set()
        """The columns in which a workbook holds fractions as numbers, so a point is no riddle."""
        lengths, size = [], 0
        for line, cells in rows:
            if not (row := "\0".join(cells).rstrip("\0 \t\n\xa0")):
                continue
            if len(cells) > MOST_COLUMNS and (count := row.count("\0") + 1) > MOST_COLUMNS:
                raise InputError(f"It has {count:,} columns, and the limit is {MOST_COLUMNS}.")
            self.rows.append(row)
            self.lines.append(line)
            lengths.append(len(cells))
            size += len(row)
            if len(lengths) > MOST_ROWS + SPARE_ROWS:
                raise InputError(TOO_MANY_ROWS)
            if size > MOST_BYTES:
                raise InputError(
                    f"Its cells hold over {MOST_BYTES // 10**6} MB, which is the limit."
                )
        if not self.rows:
            raise InputError("It is empty.")
        self.width = min(mode(reversed(lengths[: SPARE_ROWS * 2])), MOST_COLUMNS)
        """Of most rows."""

    def cells(self, row: int, width: int = 0) -> list[str]:
        """Up to the last that is filled, or cut or padded to a `width`."""
        cells = [cell.strip() for cell in self.rows[row].split("\0")]
        return (cells + [""] * width)[:width] if width else cells

    def columns(self, rows: Sequence[int], width: int) -> list[str]:
        """Each column's cells in these rows, joined by NUL."""
        pieces = [
            ["\0".join(cells[place::width]) for place in range(width)]
            for cells in self._in_batches(rows, width)
        ]
        return ["\0".join(column) for column in zip(*pieces, strict=True)]

    def _in_batches(self, rows: Sequence[int], width: int) -> Iterator[list[str]]:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            batch = [self.rows[row] for row in rows[start : start + ROWS_AT_ONCE]]
            even = [row if row.count("\0") == width - 1 else _fitted(row, width) for row in batch]
            yield "\0".join(even).split("\0")


def _fitted(row: str, width: int) -> str:
    return "\0".join((row.split("\0") + [""] * width)[:width])
