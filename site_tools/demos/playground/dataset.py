"""The examples that the settings ask for: from a pattern, a painting or a table."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from nncore.patterns import Dots
from site_tools.demos.playground import painting, table_settings
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.examples import FEATURES, Examples, Source
from site_tools.demos.playground.map_view import Scene
from site_tools.demos.playground.settings import Settings
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.table.selection import Selection
from site_tools.runtime.controls import InputError

CLASS_NAMES = [f"Class {letter}" for letter in "ABCDEF"]
GREATEST_JITTER = 0.45


class Dataset(NamedTuple):
    pattern: str
    selection: Selection | None
    """Of the table, while that is the pattern."""
    examples: Examples
    scene: Scene

    @classmethod
    def of(cls, settings: Settings, table: Table | None) -> Dataset:
        features = [name for name in FEATURES if settings.settings[name]]
        if not features:
            raise InputError("The network needs at least one input.")
        rng = np.random.default_rng(int(settings.data_seed))
        selection = table_settings.select(settings, table)
        source = selection.source if selection and not selection.fault else _dots(settings, rng)
        shuffler = None if settings.pattern == "paint" else rng
        examples = Examples(source, features, int(settings.split), shuffler)
        return cls(settings.pattern, selection, examples, _scene(examples, settings))

    def redrawn(self, settings: Settings) -> Dataset:
        return self._replace(scene=_scene(self.examples, settings))


def _dots(settings: Settings, rng: np.random.Generator) -> Source:
    if make := PATTERNS[settings.pattern].make:
        made = make(rng, int(settings.points))
        made.x[:] += rng.normal(0, GREATEST_JITTER * settings.noise / 100, made.x.shape)
    else:
        made = painting.read(settings.painted if settings.pattern == "paint" else "")
    count = int(made.labels.max(initial=1)) + 1 if isinstance(made, Dots) else 0
    return Source(made.x, made[1], CLASS_NAMES[:count])


def _scene(examples: Examples, settings: Settings) -> Scene:
    pair = table_settings.choose_axes(settings) if examples.source.is_table else [0, 1]
    return Scene(examples, pair, settings.show_test, settings.pattern == "paint")
