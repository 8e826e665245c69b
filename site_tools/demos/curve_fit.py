"""A larger network learns a curve by backpropagation, even one that the learner draws."""

from collections.abc import Callable, Sequence
from copy import deepcopy

import numpy as np

from nncore import SGD, Array, train
from nncore.datasets import Examples
from site_tools.demos.shared import regression
from site_tools.demos.shared.networks import parameter_count, weights_in
from site_tools.demos.shared.random_start import RandomStart
from site_tools.demos.shared.regression import REACH
from site_tools.drawing.descriptions import span
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.numbers import after, number
from site_tools.drawing.plot import Plot
from site_tools.drawing.widgets import readout, row
from site_tools.runtime.controls import Choice, Slider, Text
from site_tools.runtime.demo import action
from site_tools.runtime.view import Panel, View, column, plain

CURVES: dict[str, Callable[[Array], Array]] = {
    "wave": np.sin,
    "ripple": lambda x: 1.4 * np.sin(2 * x) * np.exp(-x * x / 18),
    "zigzag": lambda x: np.abs(x % 4 - 2) - 1,
}
COLUMNS = np.linspace(-REACH, REACH, 51)
"""A drawing keeps one height for each of these inputs, because a function has only one."""
LEARNING_RATE = 0.03
BATCH_SIZE = 10
GOOD_FIT = 0.002
GOOD_FIT_TO_DRAWING = 0.005
"""A hand shakes, and the network need not copy that."""
LAST_EPOCH = 10_000
FIRST_PACE = 12
HEIGHT = 250


def read_drawing(text: str) -> dict[int, float]:
    """A height for each of `COLUMNS`, between commas. One that is not drawn is left empty."""
    cells = text.split(",")
    heights = {column: float(cell) for column, cell in enumerate(cells) if cell}
    if len(cells) > len(COLUMNS) or not all(abs(y) <= regression.HEIGHT for y in heights.values()):
        raise ValueError("it does not fit on the graph")
    return heights


class CurveFit(RandomStart):
    title = "Fit any curve"

    curve = Choice("Curve", {**{name: name.title() for name in CURVES}, "drawn": "Draw"})
    neurons = Slider("Neurons in each hidden layer", 1, 24, step=1, default=16)
    drawing = Text("The drawing", read_drawing)

    def start(self) -> None:
        self.heights, self.pen = read_drawing(self.drawing), (0, 0.0)
        self.sizes = (1, int(self.neurons), int(self.neurons), 1)
        self.net = regression.random_network(self.sizes, int(self.seed), steepest=2)
        self.rng = np.random.default_rng(int(self.seed))
        self.epochs, self.fitted = 0, False
        self.pace = FIRST_PACE

    def changed(self, name: str) -> None:
        self.playing = False
        self.start()

    def examples(self) -> Examples:
        if self.curve in CURVES:
            return Examples(regression.WAVE.x, CURVES[self.curve](regression.WAVE.x))
        drawn = sorted(self.heights)
        x, y = COLUMNS[drawn], np.array([self.heights[column] for column in drawn])
        return Examples(x.reshape(-1, 1), y.reshape(-1, 1))

    @property
    def target(self) -> float:
        return GOOD_FIT if self.curve in CURVES else GOOD_FIT_TO_DRAWING

    @property
    def can_train(self) -> bool:
        return self.epochs < LAST_EPOCH and (self.curve in CURVES or bool(self.heights))

    def advance(self) -> None:
        if self.can_train:
            examples, optimiser = self.examples(), SGD(LEARNING_RATE)
            for progress in train(
                self.net,
                regression.COST,
                *examples,
                optimiser=optimiser,
                batch_size=BATCH_SIZE,
                rng=self.rng,
            ):
                self.epochs += progress.ends_epoch
            # The first epochs change the most, so they are played slowly enough to see.
            self.pace = FIRST_PACE + self.epochs
            if not self.fitted and regression.cost_of(self.net, examples) < self.target:
                self.fitted, self.playing = True, False
        self.playing &= self.can_train

    @action
    def draw(self, point: Sequence[float], starts: bool) -> None:
        if starts:
            self.allow_undo()
            self.net, self.rng = deepcopy((self.net, self.rng))  # training goes on in a copy
        column = int(np.abs(COLUMNS - point[0]).argmin())
        height = min(max(point[1], -regression.HEIGHT), regression.HEIGHT)
        last_column, last_height = (column, height) if starts else self.pen
        # A quick stroke skips columns, so fill in those since the last point.
        count = abs(column - last_column) + 1
        for i, y in np.linspace((column, height), (last_column, last_height), count).tolist():
            self.heights[round(i)] = round(y, 3)
        self.drawing = ",".join([str(self.heights.get(i, "")) for i in range(len(COLUMNS))])
        self.playing |= self.fitted  # it stopped only because it had nothing left to learn
        self.pen, self.fitted = (column, height), False

    @action
    def clear(self) -> None:
        if self.drawing:
            self.allow_undo()
        self.drawing = ""
        self.changed("curve")

    def view(self) -> View:
        examples, drawing = self.examples(), self.curve not in CURVES
        cost = regression.cost_of(self.net, examples) if len(examples.x) else None
        buttons = row(
            self.play_button(usable=self.can_train),
            self.button("clear", "Clear") if drawing else None,
            self.reset_button(),
        )
        counts = row(
            readout("Epoch", f"{self.epochs:,}", "epochs"),
            readout("Cost", "?" if cost is None else number(cost, 4), "cost", "error"),
        )
        outputs = self.net.predict(regression.INPUTS)
        curves, size = self.control("curve"), self.control("neurons")
        below = row(self.new_start_button(), f"{parameter_count(self.net)} parameters")
        weights = weights_in(self.net.parameters())
        return View(
            self.story(cost),
            [
                *column(
                    plain("curve", curves),
                    Panel("fit", draw_fit, examples, outputs, drawing).main(),
                    plain("buttons", buttons),
                ),
                *column(
                    plain("size", counts, size),
                    Panel("network", draw_network, self.sizes, weights),
                    plain("start", below),
                ),
            ],
        )

    def story(self, cost: float | None) -> str:
        if cost is None:
            return "Draw a curve on the graph. With a keyboard, use the arrow keys and Space."
        now = f"{after(self.epochs, 'epoch')} the cost is {number(cost, 4)}."
        if cost < self.target:
            return f"{now} The curve fits."
        if not self.can_train:
            return f"{now} Training ends here. Try more neurons, or a new random start."
        return f"{now} The target is below {self.target}."


def draw_fit(examples: Examples, outputs: Array, drawing: bool) -> Plot:
    plot = regression.draw_fit(examples, outputs, HEIGHT)
    if drawing:
        if not len(examples.x):
            plot.label(0, 1.5, "Draw here", "target", (0, 0))
        plot.pen("draw", "Your curve")
    return plot


def draw_network(sizes: Sequence[int], weights: list[Array]) -> Diagram:
    description = (
        f"One input, two hidden layers of {sizes[1]}, and one output. "
        f"The weights run {span(*weights, places=2)}."
    )
    diagram = Diagram(description, sizes, height=HEIGHT - 24, radius=14)
    diagram.headings("Input", "Hidden", "Hidden", "Output")
    diagram.connections(weights)
    diagram.neurons()
    return diagram
