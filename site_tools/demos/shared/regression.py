"""The curve that lessons 6 and 8 fit, the networks that fit it, and its picture."""

from collections.abc import Sequence

import numpy as np

from nncore import Array, Dense, Network, SquaredError, Tanh
from nncore.datasets import Examples, curve_points
from site_tools.demos.shared.networks import dense_network, random_layers
from site_tools.drawing.descriptions import heights
from site_tools.drawing.plot import Plot
from site_tools.drawing.widgets import legend

REACH = 5
HEIGHT = 2
WAVE = curve_points(np.sin, np.random.default_rng(0), reach=REACH)
SMALL = (1, 5, 1)
"""The layers of lesson 6's network."""
COST = SquaredError()
INPUTS = np.linspace(-REACH, REACH, 121).reshape(-1, 1)


def random_network(sizes: Sequence[int], seed: int, steepest: float = 1) -> Network:
    """Tanh in the hidden layers, and no activation function in the last."""
    rng = np.random.default_rng(seed)
    # With biases of 0, every first-layer neuron would bend at the input 0, and training would
    # spend most of its time sliding them apart. So each bends at random in its own stretch.
    count = sizes[1]
    weights = rng.choice([-1, 1], count) * rng.uniform(0.5, steepest, count)
    bends = ((np.arange(count) + rng.uniform(size=count)) / count * 2 - 1) * REACH
    first = Dense(weights.reshape(-1, 1), -weights * bends)
    net = dense_network([first, *random_layers(sizes[1:], rng)], Tanh())
    for parameter in net.parameters():
        parameter[:] = parameter.round(2)  # so that the first sums on screen are exact
    return net


def cost_of(net: Network, examples: Examples) -> float:
    return COST(net.predict(examples.x), examples.y)


def curve_axes(examples: Examples, outputs: Array, height: float = 220) -> Plot:
    """`outputs` are the network's, at `INPUTS`."""
    description = f"The network's curve gives {heights(INPUTS, outputs)}."
    if len(examples.x):
        order = examples.x.ravel().argsort()
        description += f" The examples include {heights(examples.x[order], examples.y[order])}."
    return Plot(description, (-REACH, REACH), (-HEIGHT, HEIGHT), ("Input", "Output"), height=height)


def draw_fit(examples: Examples, outputs: Array, height: float = 220) -> Plot:
    plot = curve_axes(examples, outputs, height)
    plot.dots(*examples)
    plot.curve(INPUTS, outputs)
    return plot


def draw_errors(plot: Plot, examples: Examples, outputs: Array, width: float = 1.2) -> None:
    """A line from each example's answer to the network's output for it."""
    starts, ends = plot.places(*examples).tolist(), plot.places(examples.x, outputs).tolist()
    with plot.clipped():
        plot.strokes(zip(starts, ends, strict=True), "error", width)


KEY = legend(("target", "dot", "Answers"), ("signal", "line", "Network"))
ERROR_KEY = legend(
    ("target", "dot", "Answers"), ("signal", "line", "Network"), ("error", "line", "Errors")
)
