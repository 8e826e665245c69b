"""Lesson 1's first task: does a four-pixel picture have a full row, or a full column?"""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nncore import SGD, Network, Sigmoid, SquaredError, Tanh
from nncore.training import learn_from
from site_tools.demos.shared.networks import dense_network, random_layers

PIXELS = ("Top left", "Top right", "Bottom left", "Bottom right")
QUESTIONS = ("row", "column")
PICTURES = np.array(list(product((0.0, 1.0), repeat=len(PIXELS))))

ROUNDS = 300
LEARNING_RATE = 1.5
SEED = 2


def correct_answers(pixels: ArrayLike) -> list[bool]:
    """Used to label the examples and to mark the network, which never sees this rule."""
    grid = np.reshape(pixels, (2, 2))
    return [bool(grid.all(axis=1).any()), bool(grid.all(axis=0).any())]


ANSWERS = np.array([correct_answers(picture) for picture in PICTURES], float)


class Trained(NamedTuple):
    net: Network
    right: int
    """How many of the pictures get both questions answered correctly."""


learned: dict[tuple[int, ...], Trained] = {}


def untrained(sizes: tuple[int, ...]) -> Network:
    return dense_network(random_layers(sizes, np.random.default_rng(SEED)), Tanh(), Sigmoid())


def trained(sizes: tuple[int, ...]) -> Trained:
    """A network with these layer sizes, trained on every picture."""
    if sizes not in learned:
        net = untrained(sizes)
        for _ in range(ROUNDS):
            learn_from(net, SquaredError(), PICTURES, ANSWERS, SGD(LEARNING_RATE))
        right = ((net.predict(PICTURES) > 0.5) == ANSWERS).all(axis=1).sum()
        learned[sizes] = Trained(net, int(right))
    return learned[sizes]
