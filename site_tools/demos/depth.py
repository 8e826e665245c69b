"""Two sides of depth: it can do more with the same weights, and it is harder to train."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nncore import Adam, Array, CrossEntropy, ReLU, Sigmoid, backprop, one_hot, train
from nncore.patterns import spirals
from site_tools.demos.shared.networks import biases_in, count_correct, weight_count
from site_tools.demos.shared.random_start import RandomStart, seed_slider
from site_tools.demos.shared.stacks import DEEP, SHALLOW, stack
from site_tools.drawing.classes import class_dots, class_map
from site_tools.drawing.descriptions import heights, listed, territories
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.figure import Figure
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import after, counted, two_figures
from site_tools.drawing.plot import Plot
from site_tools.drawing.widgets import readout, row
from site_tools.runtime.controls import Choice, Slider
from site_tools.runtime.view import Panel, View, plain

DOTS = spirals(np.random.default_rng(0), 300, arms=2, turns=2)
ANSWERS = one_hot(DOTS.labels, 2)
ROUNDS = 600
LEARNING_RATE = 0.01
CELLS = 48
MAP_SIDE = 240
RECORD_EVERY = 10
ACTIVATIONS = {"Sigmoid": Sigmoid, "ReLU": ReLU}
STACK_WIDTH = 16
SMALLEST_POWER = -8


def square() -> Plot:
    """It has no words in it, so two can shrink to stand side by side on a phone."""
    description = "Two spirals of dots, blue and orange."
    plot = Plot(description, (-1, 1), (-1, 1), ("", ""), height=MAP_SIDE, width=MAP_SIDE)
    plot.marks = []
    plot.left = plot.top = 3
    plot.right = plot.bottom = MAP_SIDE - 3
    return plot


GRID = square().grid(CELLS)


class Lane(NamedTuple):
    name: str
    sizes: Sequence[int]
    shares: Array
    weights: int
    right: int


class Depth(RandomStart):
    title = "Shallow against deep"
    pace = 60

    experiment = Choice("Experiment", {"race": "Deep or wide", "fading": "Fading signal"})
    seed = seed_slider(4)
    layers = Slider("Hidden layers", 2, 10, step=1, default=3)
    activation = Choice("Activation function", {name: name for name in ACTIVATIONS})

    def start(self) -> None:
        self.playing, self.rounds = False, 0
        self.nets = [stack(sizes, int(self.seed)) for sizes in (SHALLOW, DEEP)]
        self.training = [
            iter(
                train(
                    net, CrossEntropy(), DOTS.x, ANSWERS, optimiser=Adam(LEARNING_RATE), epochs=None
                )
            )
            for net in self.nets
        ]
        self.history = [self.dots_right()]

    def dots_right(self) -> list[int]:
        return [count_correct(net.predict(DOTS.x).argmax(axis=1), DOTS.labels) for net in self.nets]

    def changed(self, name: str) -> None:
        self.playing = False

    def advance(self) -> None:
        if self.rounds < ROUNDS:
            for training in self.training:
                next(training)
            self.rounds += 1
            if self.rounds % RECORD_EVERY == 0:
                self.history.append(self.dots_right())
        self.playing = self.rounds < ROUNDS

    def view(self) -> View:
        status, panels = self.race() if self.experiment == "race" else self.fading()
        return View(status, panels)

    def race(self) -> tuple[str, list[Panel]]:
        right = self.dots_right()
        buttons = row(
            self.play_button("Train", usable=self.rounds < ROUNDS),
            self.new_start_button("New start"),
            self.reset_button(),
        )
        lanes = [
            Lane(name, sizes, net.predict(GRID), weight_count(net), count)
            for name, sizes, net, count in zip(
                ("Shallow", "Deep"), (SHALLOW, DEEP), self.nets, right, strict=True
            )
        ]
        status = (
            f"{after(self.rounds, 'round')}, the "
            f"shallow network gets {right[0]} of the {len(DOTS.x)} dots right, and the deep one "
            f"gets {right[1]}.{' Training ends here.' if self.rounds == ROUNDS else ''}"
        )
        controls = plain("controls", self.control("experiment"), buttons)
        return status, [
            controls,
            Panel("history", draw_history, self.history),
            Panel("result", draw_lanes, lanes).laid("full").main(),
        ]

    def fading(self) -> tuple[str, list[Panel]]:
        shares = signal_shares(int(self.layers), self.activation, int(self.seed))
        times = two_figures(max(shares[0], 1 / shares[0]))
        compared = f"about {times:,.0f} times {'weaker' if shares[0] < 1 else 'stronger'} than"
        status = (
            f"{self.activation}, {self.layers} hidden layers: the signal at the first layer is "
            f"{compared if times >= 2 else 'about as strong as'} at the last."
        )
        return status, [
            plain("controls", self.control("experiment")),
            plain("activation", self.control("activation")),
            plain("layers", self.control("layers")).laid("full"),
            Panel("diagram", draw_stack, shares).laid(title="The signal travels backwards"),
            Panel("result", draw_bars, shares).laid(title="How much of it arrives").main(),
        ]


def signal_shares(layers: int, activation: str, seed: int) -> list[float]:
    """The usual size of each hidden layer's bias gradients, as a share of the last one's."""
    net = stack((2, *[STACK_WIDTH] * layers, 2), seed, ACTIVATIONS[activation])
    gradients = backprop(net, CrossEntropy(), DOTS.x, ANSWERS)
    sizes = [float(np.linalg.norm(each)) for each in biases_in(gradients)[:-1]]
    return [size / sizes[-1] for size in sizes]


def as_share(share: float) -> str:
    """To two significant figures: 25%, or 1/4,000."""
    if share < 0.01:
        return f"1/{two_figures(1 / share):,.0f}"
    return f"{two_figures(100 * share):g}%"


def draw_history(history: list[list[int]]) -> Plot:
    total = len(DOTS.x)
    rounds = RECORD_EVERY * np.arange(len(history))
    shallow, deep = np.transpose(history)
    plot = Plot(
        f"Dots right, by round. Shallow: {heights(rounds, shallow, 4)}. Deep: {heights(rounds, deep, 4)}.",
        (0, ROUNDS),
        (total / 3, total),
        ("Round", "Dots right: deep (solid) and shallow (dashed)"),
        height=140,
        y_ticks=[total / 3, total * 2 / 3, total],
    )
    plot.curve(rounds, shallow, "ink", 2, "dashed")
    plot.curve(rounds, deep, "signal")
    return plot


def draw_lanes(lanes: list[Lane]) -> Markup:
    return tag("div", map(draw_lane, lanes), class_="nn-lanes")


def draw_lane(lane: Lane) -> Markup:
    plot = square()
    answers = territories(lane.shares.argmax(axis=1), CELLS, ("blue", "orange"))
    plot.description += f" By the network's answers, {answers}. It gets {lane.right} dots right."
    plot.backdrop(class_map(lane.shares, CELLS))
    class_dots(plot, *DOTS)
    shape = f"{counted(len(lane.sizes) - 2, 'hidden layer')} of {lane.sizes[1]}"
    figures = row(
        readout("Weights", str(lane.weights), "weights"),
        readout("Dots right", str(lane.right), "right"),
    )
    title = tag("p", f"{lane.name}: ", tag("span", shape), class_="nn-panel-title")
    return tag("div", title, plot.markup(), figures, data_lane=lane.name)


def draw_stack(shares: list[float]) -> Figure:
    description = (
        f"The signal travels back through {len(shares)} hidden layers. "
        f"The first gets {as_share(shares[0])} of what the last gets."
    )
    diagram = Diagram(
        description, [4] * len(shares), height=230, margins=(34, 22, 36, 22), radius=13
    )
    links = [link for layer in range(1, len(shares)) for link in diagram.links(layer)]
    diagram.strokes(map(diagram.ends, links), "muted", 1, "faint")
    for layer, share in enumerate(shares):
        for index in range(4):
            diagram.neuron(layer, index, tone="muted")
            # The area of the dot is the signal.
            radius = diagram.radius * min(share, 1) ** 0.5
            diagram.circle(diagram.place(layer, index), radius, "error")
    diagram.text((0, 14), "Inputs", "muted", "start")
    diagram.text((320, 14), "Error", "error", "end", "strong")
    diagram.arrow((274, 14), (52, 14), "error")
    diagram.text((160, 216), f"4 of the {STACK_WIDTH} neurons in each hidden layer", "muted")
    return diagram


def draw_bars(shares: list[float]) -> Figure:
    description = (
        f"A bar for the signal in each hidden layer, from the first: "
        f"{listed(map(as_share, shares))}."
    )
    figure = Figure(description, 230)
    left, right, bottom = 82, 314, 188

    def height(power: float) -> float:
        return bottom - 20 * (min(max(power, SMALLEST_POWER), 1) - SMALLEST_POWER)

    for power, words in (0, "all"), (-2, "1/100"), (-4, "1/10,000"), (-6, "1/1,000,000"):
        figure.line((left, height(power)), (right, height(power)), "muted", 1, "grid")
        figure.text((left - 6, height(power)), words, "muted", "end", "small")
    step = (right - left) / len(shares)
    for index, share in enumerate(shares):
        x, top = left + (index + 0.5) * step, height(np.log10(share))
        figure.box((x, (top + bottom) / 2), (min(step - 6, 34), bottom - top), "error", corner=2)
        figure.text((x, bottom + 13), str(index + 1), "muted", style="small")
    figure.text(((left + right) / 2, 220), "Hidden layer", "muted")
    return figure
