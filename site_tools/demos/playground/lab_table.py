"""Loading a learner's table into the playground, and taking their corrections to it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from site_tools.demos.playground.settings import Settings, read_columns
from site_tools.demos.playground.table import roles
from site_tools.demos.playground.table.corrections import read_corrections, written
from site_tools.demos.playground.table.earlier_links import EARLIER, as_read_earlier
from site_tools.demos.playground.table.file import File
from site_tools.demos.playground.table.grid import MOST_BYTES
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.table.selection import Selection
from site_tools.demos.playground.wording import quoted
from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Upload, action

PREVIEW_CONTROL = re.compile(r"sheet|heading|(role|row|kind|mark|order|gaps|slips)\.[0-9]{1,8}")


class WithTable(Settings):
    table: Table | None = None
    """It is no setting, so that it never goes into a link."""
    selection: Selection | None = None
    """Of the table, while that is the pattern."""
    held_back: Table | None = None
    """A table with a fault, which replaces one that works only if the learner says so."""
    awaited: dict[str, Any] | None = None
    """The settings of a link whose own table has not been loaded yet."""

    def restore(self, settings: Mapping[str, object]) -> None:
        if "table_checksum" in settings and "corrections" not in settings:
            earlier = EARLIER if settings["table_checksum"] else ""
            settings = {**settings, "corrections": earlier, "label_is_a_guess": False}
        super().restore(settings)

    def change(self, name: str, value: object) -> None:
        """The preview's controls depend on the table, so a few settings stand for them all."""
        if name == "label_column" and self.selection:
            self._choose_label(int(self.find(name).checked(value)))
        elif not PREVIEW_CONTROL.fullmatch(name):
            super().change(name, value)
        elif self.selection and (
            name.startswith("role.") or (name.startswith("slips.") and value == "unused")
        ):
            self._give_role(self.selection, int(name.partition(".")[2]), value)
        elif self.selection:
            self._correct(self.selection.table, name, value)

    @action
    def data(self, upload: Upload) -> None:
        self.held_back = None
        try:
            if upload.size > MOST_BYTES:
                raise InputError(f"It is larger than {MOST_BYTES // 10**6} MB, which is the limit.")
            if upload.content is None:
                raise InputError("The file could not be opened. Choose it again.")
            table = Table(File(upload.name, upload.content), {})
            wanted = self.table_checksum, self.awaited and self.awaited["table_checksum"]
            at_stake = self.selection and not self.selection.fault
            if at_stake and table.file.checksum not in wanted and Selection.guessed(table).fault:
                self.held_back = table
                raise InputError(Selection.guessed(table).fault)
        except InputError as error:
            raise InputError(f"{quoted(upload.name)} was not loaded. {error}") from None
        self._load(table)

    @action
    def load_anyway(self) -> None:
        if self.held_back:
            self._load(self.held_back)

    @action
    def toggle_input(self, column: str) -> None:
        self.change("input_columns", sorted(set(read_columns(self.input_columns)) ^ {int(column)}))

    def _load(self, table: Table) -> None:
        checksum, loaded = table.file.checksum, self.table.file.checksum if self.table else 0
        if self.pattern == "table" and self.table_checksum not in (0, loaded):
            self.awaited = dict(self.settings)
        if self.table:
            self.allow_undo()
        self.table, self.held_back, self.playing = table, None, False
        # A link to a run on this very table keeps its columns and its recording.
        if self.awaited and self.awaited["table_checksum"] == checksum:
            self.settings, self.awaited = dict(self.awaited), None
        if self.pattern == "table" and checksum == self.table_checksum:
            with suppress(InputError):
                return self.start()
        self.table_checksum, self.pattern = 0, "table"
        self.changed("pattern")
        if self.awaited:
            raise InputError(
                f"{quoted(table.file.name)} is loaded, but the recorded run was made with another "
                "table. Load that one to repeat the run."
            )
        return None

    def _select(self) -> Selection | None:
        """Brings the table into line with the settings."""
        table = self.table
        if self.pattern != "table" or not table or table.file.checksum != self.table_checksum:
            return None
        if self.corrections == EARLIER:
            self.corrections = written(as_read_earlier(table.file, int(self.label_column)))
        if table.corrections != (corrections := read_corrections(self.corrections)):
            table = Table(table.file, corrections)
        selection = Selection(table, int(self.label_column), read_columns(self.input_columns))
        self.table = table
        return selection

    def _guess_columns(self, table: Table) -> None:
        guess = Selection.guessed(table)
        self.table, self.table_checksum = table, table.file.checksum
        self.corrections, self.label_is_a_guess = written(table.corrections), True
        self._use_columns(table, guess.label, guess.inputs)

    def _use_columns(self, table: Table, label: int, inputs: list[int]) -> None:
        self.label_column, self.input_columns = str(label), ",".join(map(str, inputs))
        # Numbers make a better map than words do.
        best = sorted(inputs, key=lambda place: table.columns[place].kind == "words")
        self.across, self.up = map(str, [*best, label, label][:2])

    def _choose_label(self, label: int, inputs: list[int] | None = None) -> None:
        """Unless other `inputs` are given, the old label becomes one if it is worth using."""
        assert self.selection
        table, before = self.selection.table, self.selection.label
        if label >= len(table.columns):
            raise InputError("The table has no such column.")
        self.label_is_a_guess = inputs is not None
        if label == before:
            return
        if inputs is None:
            spare = {before} & set(roles.likely_inputs(table.columns, label))
            inputs = [*self.selection.inputs, *spare]
        self._use_columns(table, label, sorted(set(inputs) - {label}))
        self.changed("input_columns")

    def _give_role(self, selection: Selection, place: int, role: object) -> None:
        if role == "label":
            return self._choose_label(place)
        inputs = sorted(
            {*selection.inputs, place} if role == "input" else {*selection.inputs} - {place}
        )
        if place != selection.label:
            return self.change("input_columns", inputs)
        label = roles.likely_label(selection.table.columns, besides=place)
        if label is None:
            raise InputError("No other column can be the label.")
        return self._choose_label(label, inputs)

    def _correct(self, table: Table, name: str, value: object) -> None:
        answer = ("in" if value else "out") if name.startswith("row.") else str(value)
        if name not in ("sheet", "heading"):
            return self.change("corrections", written({**table.corrections, name: answer}))
        # The columns may now be different ones, so every guess about them is made again.
        kept = {key: each for key, each in table.corrections.items() if key == "sheet"}
        text = self.find("corrections").checked(written(kept | {name: answer}))
        try:
            table = Table(table.file, read_corrections(text))
        except InputError as error:
            what = "That sheet cannot be used" if name == "sheet" else "That would spoil the table"
            raise InputError(f"{what}. {error}") from None
        self.allow_undo()
        self._guess_columns(table)
        return self.changed("corrections")
