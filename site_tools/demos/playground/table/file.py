"""A file that the learner chose: text, or a workbook with one sheet or more."""

import zlib
from contextlib import suppress

from site_tools.demos.playground.table.grid import Grid
from site_tools.demos.playground.table.text import read_text
from site_tools.demos.playground.table.workbook import STARTS, Workbook
from site_tools.runtime.controls import InputError

FEWEST_ROWS = 4


class File:
    def __init__(self, name: str, content: bytes) -> None:
        self.name, self.checksum = name, zlib.crc32(content)
        self._workbook = Workbook(content) if content.startswith(STARTS) else None
        self.sheets = self._workbook.sheets if self._workbook else [name]
        self._grids = {} if self._workbook else {0: read_text(content)}

    def grid(self, sheet: int) -> Grid:
        if sheet >= len(self.sheets):
            raise InputError("The workbook has no such sheet.")
        if self._workbook and sheet not in self._grids:
            self._grids[sheet] = self._workbook.grid(sheet)
        return self._grids[sheet]

    def first_table(self) -> int:
        """The first sheet that is more than a cover or a page of notes."""
        for sheet in range(len(self.sheets)) if len(self.sheets) > 1 else ():
            with suppress(InputError):
                rows = self.grid(sheet).rows
                full = sum("\0" in row.lstrip("\0") for row in rows)
                if full > max(FEWEST_ROWS, len(rows) / 2):
                    return sheet
        return 0
