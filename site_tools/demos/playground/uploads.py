"""The learner's tables. They are not settings, so that they never go into a link."""

from __future__ import annotations

from typing import Any, NamedTuple

from site_tools.demos.playground.settings import Settings
from site_tools.demos.playground.table.file import File
from site_tools.demos.playground.table.grid import MOST_BYTES
from site_tools.demos.playground.table.reading import Table
from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Upload


def read_table(upload: Upload) -> Table:
    if upload.size > MOST_BYTES:
        raise InputError(f"It is larger than {MOST_BYTES // 10**6} MB, which is the limit.")
    if upload.content is None:
        raise InputError("The file could not be opened. Choose it again.")
    return Table(File(upload.name, upload.content), {})


class Uploads(NamedTuple):
    table: Table | None = None
    held_back: Table | None = None
    """A table with a fault, which replaces one that works only if the learner says so."""
    awaited: dict[str, Any] | None = None
    """The settings of a link whose own table has not been loaded yet."""

    def awaits(self, table: Table) -> bool:
        return self.awaited is not None and self.awaited["table_checksum"] == table.file.checksum

    def with_table(self, table: Table, settings: Settings) -> Uploads:
        loaded = self.table.file.checksum if self.table else 0
        is_waiting = settings.pattern == "table" and settings.table_checksum not in (0, loaded)
        return Uploads(table, None, dict(settings.settings) if is_waiting else self.awaited)
