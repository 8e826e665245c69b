"""The playground's examples: from a pattern, a painting or a table."""

from __future__ import annotations

import numpy as np

from nncore.patterns import Dots
from site_tools.demos.playground import painting
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.examples import FEATURES, Examples, Source
from site_tools.demos.playground.lab_table import WithTable
from site_tools.demos.playground.map_view import Scene
from site_tools.demos.playground.settings import LAST_SEED, read_columns
from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import action

CLASS_NAMES = [f"Class {letter}" for letter in "ABCDEF"]
GREATEST_JITTER = 0.45


class WithData(WithTable):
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
        self.selection, self.held_back = self._select(), None
        source = self._source(rng)
        shuffler = None if self.pattern == "paint" else rng
        self.examples = Examples(source, features, int(self.split), shuffler)
        self._examples_pattern = self.pattern
        self._make_scene()

    def _source(self, rng: np.random.Generator) -> Source:
        if self.selection and not self.selection.fault:
            return self.selection.source
        if make := PATTERNS[self.pattern].make:
            made = make(rng, int(self.points))
            made.x[:] += rng.normal(0, GREATEST_JITTER * self.noise / 100, made.x.shape)
        else:
            made = painting.read(self.painted if self.pattern == "paint" else "")
        count = int(made.labels.max(initial=1)) + 1 if isinstance(made, Dots) else 0
        return Source(made.x, made[1], CLASS_NAMES[:count])

    def _make_scene(self) -> None:
        pair = [0, 1]
        if self.examples.source.is_table:
            inputs = read_columns(self.input_columns)
            wanted = [int(self.across), int(self.up), *inputs]
            pair = [inputs.index(k) for k in dict.fromkeys(wanted) if k in inputs][:2]
            self.across, self.up = str(inputs[pair[0]]), str(inputs[pair[-1]])
        self.scene = Scene(self.examples, pair, self.show_test, self.pattern == "paint")
