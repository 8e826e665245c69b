"""What lesson 9's figures share: networks that sort dots into four colours, and their maps."""

from collections.abc import Iterator, Sequence

import numpy as np

from nncore import Array, Dense, Network, Optimiser, Sigmoid, SquaredError, Tanh, one_hot, train
from nncore.patterns import Dots
from nncore.training import Progress
from site_tools.demos.shared.networks import dense_network, random_layers, share_correct
from site_tools.drawing.classes import class_dots, class_legend, class_map
from site_tools.drawing.descriptions import territories
from site_tools.drawing.plot import Plot

NAMES = ("Blue", "Orange", "Green", "Pink")
KEY = class_legend(NAMES)
COST = SquaredError()
CELLS, QUICK_CELLS = 80, 44
"""The side of a map at rest, and of one that is redrawn many times a second."""


def random_network(hidden: Sequence[int], rng: np.random.Generator, steepness: float) -> Network:
    """Tanh in the hidden layers, and a sigmoid for each colour."""
    first = Dense.random(2, hidden[0], rng)
    # With gentle slopes and biases of 0, every neuron would start as a soft line through the
    # middle, and training would spend most of its time sharpening them and sliding them apart.
    first = Dense(steepness * first.weights, steepness * rng.uniform(-0.5, 0.5, hidden[0]))
    return dense_network([first, *random_layers((*hidden, len(NAMES)), rng)], Tanh(), Sigmoid())


def answers(dots: Dots) -> Array:
    return one_hot(dots.labels, len(NAMES))


def training_steps(
    net: Network, dots: Dots, optimiser: Optimiser, batch_size: int, rng: np.random.Generator
) -> Iterator[Progress]:
    x, y = dots.x, answers(dots)
    return iter(
        train(net, COST, x, y, optimiser=optimiser, batch_size=batch_size, epochs=None, rng=rng)
    )


def cost_of(net: Network, dots: Dots) -> float:
    return COST(net.predict(dots.x), answers(dots))


def accuracy(net: Network, dots: Dots) -> float:
    """The share of the dots whose own colour gets the largest output."""
    return share_correct(net.predict(dots.x).argmax(axis=1), dots.labels)


def draw_map(net: Network | None, dots: Dots, *, test: bool = False, quick: bool = False) -> Plot:
    """The dots, on the colour that `net` gives each place. Test dots are hollow."""
    description = f"A map of {len(dots.x)} {'test' if test else 'training'} dots in four colours."
    edges = (-1, 0, 1)
    plot = Plot(
        description, (-1, 1), (-1, 1), ("Across", "Up"), height=330, x_ticks=edges, y_ticks=edges
    )
    if net:
        cells = QUICK_CELLS if quick else CELLS
        outputs = net.predict(plot.grid(cells))
        plot.backdrop(class_map(outputs / outputs.sum(axis=1, keepdims=True), cells))
        regions = territories(outputs.argmax(axis=1), cells, NAMES)
        plot.description += f" By the network's answers, {regions}."
    class_dots(plot, *dots, hollow=test)
    return plot
