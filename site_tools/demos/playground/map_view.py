"""The main map: the examples, over the network's answer for every place."""

from __future__ import annotations

import math
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np

from nncore import Array
from site_tools.demos.playground.examples import Examples, Part
from site_tools.demos.playground.model import Model
from site_tools.demos.playground.wording import shortened
from site_tools.drawing.classes import SHAPES, class_dots, class_legend, class_map, stamped
from site_tools.drawing.descriptions import readings, territories
from site_tools.drawing.figure import text_width
from site_tools.drawing.maps import Pixels, signed_map
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import SUPERSCRIPTS, counted, trimmed
from site_tools.drawing.plot import Plot, ticks

CELLS, QUICK_CELLS = 130, 40
MOST_DOTS = 1000
REACH = 1.1
FULL_COLOUR = 2
"""How many spreads from the average a number must be to get the strongest colour."""
SHADES = 4
MOST_WORDS_ACROSS, MOST_WORDS_UP = 6, 12
scene_numbers = count()


class Axis(NamedTuple):
    """Shows a column in its own units, unless its numbers are too long to write under a plot."""

    label: str
    range: tuple[float, float]
    offset: float = 0
    unit: float = 1
    words: Sequence[str] = ()
    """Each has a band of its own, one unit wide."""

    @classmethod
    def fitting(cls, name: str, values: Array, words: Sequence[str]) -> Axis:
        if words:
            return cls(shortened(name, 22), (0, len(words)), words=words)
        low, high = float(values.min()), float(values.max())
        margin = (high - low if high - low > 1e-100 else abs(low) or 1) * 0.06
        label, offset = shortened(name, 22), 0.0
        if margin < 1e-4 * abs(low):
            label, offset = f"{shortened(name, 16)} above its lowest", low
        low, high = low - offset - margin, high - offset + margin
        power = math.floor(math.log10(max(-low, high)))
        power = 0 if -2 < power < 5 else power // 3 * 3
        if power:
            label += f" (× 10{str(power).translate(SUPERSCRIPTS)})"
        unit = 10.0**power
        return cls(label, (low / unit, high / unit), offset, unit)

    def ticks(self, most: int) -> list[float]:
        return [] if self.words else ticks(*self.range, most)

    def places(self, values: Array, rng: np.random.Generator) -> Array:
        """Dots are scattered within a word's band, or they would hide each other."""
        if self.words:
            return values + rng.uniform(0.2, 0.8, len(values))
        return (values - self.offset) / self.unit

    def values(self, places: Array) -> Array:
        return np.floor(places) if self.words else places * self.unit + self.offset


class Scene:
    """The parts of the map that training does not change. They are drawn only once."""

    def __init__(self, examples: Examples, pair: Sequence[int], test: bool, pen: bool) -> None:
        """`pair` is the columns across and up. If there is only one, the label goes up."""
        self.examples, self.pair, self.shows_test, self.has_pen = examples, pair, test or pen, pen
        source = examples.source
        self.axes = [
            Axis.fitting(source.columns[k], source.x[:, k], source.words[k])
            if source.is_table
            else Axis(source.columns[k], (-REACH, REACH))
            for k in pair
        ]
        if len(pair) == 1:
            self.axes.append(Axis.fitting(source.answer_name, source.answers, source.classes))
        self._grids: dict[int, Array] = {}
        self._number = next(scene_numbers)

    def __getstate__(self) -> object:
        """A scene never changes, so a panel need only know which one it is."""
        return self._number

    @cached_property
    def plot(self) -> Plot:
        across, up = self.axes
        dots = counted(min(len(self.examples.train.rows), MOST_DOTS), "training dot")
        if self.shows_test:
            dots += f" and {counted(min(len(self.examples.test.rows), MOST_DOTS), 'test dot')}"
        plot = Plot(
            f"A map of {dots}, with {across.label} across and {up.label} up.",
            across.range,
            up.range,
            (across.label, up.label),
            height=336,
            x_ticks=across.ticks(5),
            y_ticks=up.ticks(6),
        )
        self._dots(plot, self.examples.train, hollow=False)
        if self.shows_test:
            self._dots(plot, self.examples.test, hollow=True)
        _label_categories(plot, across.words, up.words)
        if self.has_pen:
            plot.pen("paint", "Paint dots on the map")
        return plot

    def grid(self, cells: int) -> Array:
        """The network's inputs for each cell. Columns off the map are held at their averages."""
        if cells not in self._grids:
            self._grids[cells] = self._inputs_at(self.plot.grid(cells))
        return self._grids[cells]

    def _inputs_at(self, places: Array) -> Array:
        examples = self.examples
        if not examples.source.is_table:
            return examples.inputs(places)
        x = np.tile(examples.scale.middle, (len(places), 1))
        for column, axis, along in zip(self.pair, self.axes, places.T, strict=False):
            x[:, examples.spans[column]] = examples.source.inputs_of(column, axis.values(along))
        return examples.scale(x)

    def add_curve(self, plot: Plot, model: Model) -> None:
        """With one input and a number to predict, the network's answers make a line."""
        across = plot.inputs(200)[1:-1]
        middle, spread, _ = self.answer_units
        answers, up = middle + spread * model.net.predict(self._inputs_at(across)), self.axes[1]
        plot.marks = list(plot.marks)
        plot.curve(across, (answers - up.offset) / up.unit, "ink")

    @cached_property
    def answer_units(self) -> tuple[float, float, int]:
        """The middle and spread of a number to predict, and the decimal places that suit it."""
        middle, spread = (float(each[0]) for each in self.examples.answer_scale)
        return middle, spread, min(max(1 - math.floor(math.log10(spread)), 0), 8)

    @cached_property
    def class_names(self) -> list[str]:
        return [shortened(name, 30) for name in self.examples.classes]

    def describe_answers(self, totals: Array, cells: int) -> str:
        if not self.examples.classes:
            middle, spread, places = self.answer_units
            return f"The network gives {readings(middle + spread * totals, cells, places)}."
        # The largest total wins. Of two classes, the one output speaks for the first.
        winners = totals.argmax(axis=1) if totals.shape[1] > 1 else (totals[:, 0] < 0).astype(int)
        return f"By the network's answers, {territories(winners, cells, self.class_names)}."

    @cached_property
    def legend(self) -> Markup:
        examples = self.examples
        if examples.classes:
            return class_legend(self.class_names)
        middle, spread, places = self.answer_units
        low, high = (trimmed(middle + side * FULL_COLOUR * spread, places) for side in (-1, 1))
        name = shortened(examples.source.answer_name, 22)
        return tag("div", f"{name}: {low}", tag("i", class_="nn-ramp"), high, class_="nn-legend")

    def _dots(self, plot: Plot, part: Part, hollow: bool) -> None:
        rows, source = part.rows[:MOST_DOTS], self.examples.source
        columns = [*(source.x[rows, column] for column in self.pair), source.answers[rows]]
        rng = np.random.default_rng(int(hollow))
        x = np.stack(
            [axis.places(values, rng) for axis, values in zip(self.axes, columns, strict=False)],
            axis=1,
        )
        if source.classes:
            return class_dots(plot, x, source.answers[rows], hollow)
        shades = (part.targets[:MOST_DOTS, 0] * SHADES / FULL_COLOUR).round().clip(-SHADES, SHADES)
        shape = "m-3-3h6v6h-6z" if hollow else SHAPES[0]
        with plot.clipped():
            for shade in sorted(set(shades.tolist())):
                path = stamped(plot, x[shades == shade], shape)
                tone = "positive" if shade > 0 else "negative"
                look = f"shaded-dots t-{tone}"
                plot.marks.append(
                    tag("path", d=path, class_=look, style=f"--level:{abs(shade) / SHADES}")
                )
        return None


def _label_categories(plot: Plot, across: Sequence[str], up: Sequence[str]) -> None:
    """Of many words, only every few are written."""
    edges = [(plot.inside(k, -math.inf), plot.inside(k, math.inf)) for k in range(1, len(across))]
    edges += [(plot.inside(-math.inf, k), plot.inside(math.inf, k)) for k in range(1, len(up))]
    if edges:
        plot.strokes(edges, "muted", 1, "grid")
    step = len(across) // (MOST_WORDS_ACROSS + 1) + 1
    for k in range(step // 2, len(across) - (step - 1) // 2, step):
        room, word = (plot.right - plot.left) / len(across) * step - 4, shortened(across[k], 20)
        while len(word) > 2 and text_width(word) > room:
            word = shortened(word, len(word) - 1)
        plot.text((plot.at(k + 0.5, 0)[0], plot.bottom + 13), word, "muted", style="small")
    for k in range(0, len(up), len(up) // (MOST_WORDS_UP + 1) + 1):
        corner = plot.left + 4, plot.at(0, k + 1)[1] + 10
        plot.text(corner, shortened(up[k], 20), "ink", "start", "small outlined")


def answer_pixels(model: Model, totals: Array, cells: int, hard: bool = False) -> Pixels:
    head = model.head
    if head.classes:
        return class_map(head.shares(head.answers(totals)), cells, hard)
    heights = np.sign(totals) * FULL_COLOUR / 2 if hard else totals
    pixels = signed_map(heights.reshape(cells, cells), FULL_COLOUR)
    pixels[..., 3] = pixels[..., 3] * 0.75
    return pixels


def draw_map(scene: Scene, model: Model, hard: bool, quick: bool) -> Plot:
    plot, cells = copy(scene.plot), QUICK_CELLS if quick else CELLS
    plot.backdrops = []
    if scene.examples.ready:
        totals = model.net.predict(scene.grid(cells))
        plot.backdrop(answer_pixels(model, totals, cells, hard))
        if len(scene.pair) == 1 and not scene.examples.classes:
            scene.add_curve(plot, model)
        plot.description += f" {scene.describe_answers(totals, cells)}"
    return plot
