"""From the bytes of an .xlsx, .xls or .ods workbook to a grid for each sheet."""

import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from site_tools.demos.playground.table.grid import MOST_COLUMNS, MOST_ROWS, SAVE_AS_CSV, Grid
from site_tools.demos.playground.table.text import plain
from site_tools.runtime import data
from site_tools.runtime.controls import InputError

READER = "python-calamine.zip"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
STARTS = ZIP, OLD_EXCEL
MOST_UNPACKED_BYTES = 100_000_000
"""The XML round a cell is several times as long as the cell."""
MOST_AREA = 2 * MOST_ROWS * MOST_COLUMNS
TOO_FAR = (
    f"It has cells beyond the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns. "
    "Copy the table to a new workbook, and load that."
)
FAR_EXCEL_CELL = re.compile(rb'<c r="(?:[A-Z]{2,3}\d+|[A-Z]\d{6,})"[^>/]*>')
EXCEL_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>')
LONG_ODS_REPEATS = {
    b"</table:table>": re.compile(rb'number-rows-repeated="\d{6}'),
    b"</table:table-row>": re.compile(rb'table-cell [^>]*number-columns-repeated="\d{3}'),
}


class Workbook:
    def __init__(self, content: bytes) -> None:
        if content.startswith(ZIP):
            _check_size(content)
        calamine = _calamine()
        with _explained():
            self._book = calamine.load_workbook(io.BytesIO(content))
        self.sheets: list[str] = [
            sheet.name
            for sheet in self._book.sheets_metadata
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            and sheet.visible == calamine.SheetVisibleEnum.Visible
        ]
        if not self.sheets:
            raise InputError("It has no sheet of cells.")

    def grid(self, place: int) -> Grid:
        with _explained():
            sheet = self._book.get_sheet_by_name(self.sheets[place], load_merged_cells=False)
        if sheet.height * sheet.width > MOST_AREA:
            raise InputError(TOO_FAR)
        true_decimals: set[int] = set()

        def written(column: int, cell: object) -> str:
            if isinstance(cell, float):
                if not cell.is_integer():
                    true_decimals.add(column)
                return f"{cell:.15g}"  # as a spreadsheet does, which hides 0.1 + 0.2's error
            return str(cell).upper() if isinstance(cell, bool) else plain(str(cell))

        rows = (
            (line, [written(column, cell) for column, cell in enumerate(row)])
            for line, row in enumerate(sheet.iter_rows() if sheet.height else [], start=1)
        )
        with _explained():
            grid = Grid(rows)
        grid.true_decimals = true_decimals
        return grid


def _calamine() -> Any:
    if sys.platform == "emscripten" and "python_calamine" not in sys.modules:
        from zipfile import ZipFile

        # Compiled code cannot be imported from inside a zip.
        folder = data.path(READER).with_suffix("")
        with ZipFile(data.path(READER)) as wheel:
            wheel.extractall(folder)
        sys.path.append(str(folder))
    import python_calamine

    return python_calamine


@contextmanager
def _explained() -> Iterator[None]:
    calamine = _calamine()
    try:
        yield
    except calamine.PasswordError:
        raise InputError("It has a password. Save a copy without one, and load that.") from None
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in the reader's Rust is no Exception
        raise _unreadable() from None


def _unreadable() -> InputError:
    return InputError(f"It is damaged, or is not an .xlsx, .xls or .ods workbook. {SAVE_AS_CSV}")


def _check_size(content: bytes) -> None:
    """The reader makes room for a whole sheet at once, so it must never see a huge one."""
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            too_large = sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES
            too_far = not too_large and any(_reaches_far(archive.read(part)) for part in parts)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise _unreadable() from None
    if too_large:
        raise InputError(
            f"It unpacks to more than {MOST_UNPACKED_BYTES // 10**6} MB, which is the limit. "
            f"{SAVE_AS_CSV}"
        )
    if too_far:
        raise InputError(TOO_FAR)


def _reaches_far(xml: bytes) -> bool:
    """One stray cell in a far corner makes a sheet huge, though its file is small."""
    if FAR_EXCEL_CELL.search(xml):
        rows, letters = 0, set()
        for cell in EXCEL_CELL.finditer(xml):
            rows = max(rows, int(cell[2]))
            letters.add(cell[1])
        columns = max(map(_column_number, letters), default=0)
        return rows * columns > MOST_AREA or rows > MOST_AREA / 20
    # An .ods file writes empty rows or cells as one that repeats. Only those before a value count.
    return any(
        repeat.search(part, 0, part.find(b">", last_value))
        for end, repeat in LONG_ODS_REPEATS.items()
        if end in xml
        for part in xml.split(end)
        if (last_value := part.rfind(b"office:value-type")) >= 0
    )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(letters[::-1]))
