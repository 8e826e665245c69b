"""The playground's examples: from a pattern, a painting or a table."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import numpy as np

from nncore.patterns import Dots
from site_tools.demos.playground import painting
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.examples import FEATURES, Examples, Source
from site_tools.demos.playground.map_view import Scene
from site_tools.demos.playground.settings import (
    LAST_SEED,
    Settings,
    read_columns,
)
from site_tools.demos.playground.table import Table, quoted
from site_tools.demos.playground.table_rows import MOST_BYTES
from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Upload, action

CLASS_NAMES = [f"Class {letter}" for letter in "ABCDEF"]
GREATEST_JITTER = 0.45


class WithData(Settings):
    table: Table | None = None
    """It is no setting, so that it never goes into a link."""
    awaited: dict[str, Any] | None = None
    """The settings of a link whose own table has not been loaded yet."""

    @action
    def new_data(self) -> None:
        self.change("data_seed", self.data_seed % LAST_SEED + 1)

    @action
    def paint(self, point: list[float], starts: bool) -> None:
        if self.brush == "erase":
            self._repaint(painting.erased(self.painted, point))
        else:
            self._repaint(painting.with_dot(self.painted, point, int(self.brush), starts))

    @action
    def clear(self) -> None:
        self._repaint("")

    def _repaint(self, painted: str) -> None:
        if painted != self.painted:
            self.allow_undo()
            self.change("painted", painted)

    @action
    def data(self, upload: Upload) -> None:
        try:
            if upload.size > MOST_BYTES:
                raise InputError(f"It is larger than {MOST_BYTES // 10**6} MB, which is the limit.")
            if upload.content is None:
                raise InputError("The file could not be opened. Choose it again.")
            table = Table(upload.name, upload.content)
            table.source(*table.guess)
        except InputError as error:
            raise InputError(f"{quoted(upload.name)} was not loaded. {error}") from None
        loaded = self.table.checksum if self.table else 0
        if self.pattern == "table" and self.table_checksum not in (0, loaded):
            self.awaited = dict(self.settings)
        if self.table:
            self.allow_undo()
        self.table, self.playing = table, False
        # A link to a run on this very table keeps its columns and its recording.
        if self.awaited and self.awaited["table_checksum"] == table.checksum:
            self.settings, self.awaited = dict(self.awaited), None
        if self.pattern == "table" and table.checksum == self.table_checksum:
            with suppress(InputError):
                return self.start()
        self.table_checksum, self.pattern = 0, "table"
        self.changed("pattern")
        if self.awaited:
            raise InputError(
                f"{quoted(upload.name)} is loaded, but the recorded run was made with another "
                "table. Load that one to repeat the run."
            )
        return None

    @action
    def toggle_input(self, column: str) -> None:
        self.change("input_columns", sorted(set(read_columns(self.input_columns)) ^ {int(column)}))

    def _use_columns(self, label: int, inputs: list[int]) -> None:
        self.label_column, self.input_columns = str(label), ",".join(map(str, inputs))
        if len(inputs) > 1:
            self.across, self.up = str(inputs[0]), str(inputs[1])

    def _carry_suggestions(self) -> None:
        """Settings that the learner has chosen stay. The rest follow the new pattern."""
        before = PATTERNS[self._examples_pattern].suggested
        for name, value in PATTERNS[self.pattern].suggested.items():
            if self.settings[name] == before[name]:
                self.settings[name] = value

    def _make_examples(self) -> None:
        features = [name for name in FEATURES if self.settings[name]]
        if not features:
            raise InputError("The network needs at least one input.")
        rng = np.random.default_rng(int(self.data_seed))
        source, self.table_notes = self._source(rng)
        shuffler = None if self.pattern == "paint" else rng
        self.examples = Examples(source, features, int(self.split), shuffler)
        self._examples_pattern = self.pattern
        self._make_scene()

    def _source(self, rng: np.random.Generator) -> tuple[Source, list[str]]:
        if self.pattern == "table" and self.table and self.table.checksum == self.table_checksum:
            return self.table.source(int(self.label_column), read_columns(self.input_columns))
        if make := PATTERNS[self.pattern].make:
            made = make(rng, int(self.points))
            made.x[:] += rng.normal(0, GREATEST_JITTER * self.noise / 100, made.x.shape)
        else:
            made = painting.read(self.painted if self.pattern == "paint" else "")
        count = int(made.labels.max(initial=1)) + 1 if isinstance(made, Dots) else 0
        return Source(made.x, made[1], CLASS_NAMES[:count]), []

    def _make_scene(self) -> None:
        pair = [0, 1]
        if self.examples.source.is_table:
            inputs = read_columns(self.input_columns)
            wanted = [int(self.across), int(self.up), *inputs]
            pair = [inputs.index(k) for k in dict.fromkeys(wanted) if k in inputs][:2]
            self.across, self.up = (str(inputs[place]) for place in pair)
        self.scene = Scene(
            self.examples, (pair[0], pair[1]), self.show_test, self.pattern == "paint"
        )
