"""Lesson 1's first task: does a four-pixel picture have a full row, or a full column?"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nncore import SGD, Network, Sigmoid, SquaredError, Tanh, train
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


ANSWERS = np.array([correct_answers(picture) for picture in PICTURES])


class Trained(NamedTuple):
    net: Network
    right: int
    """How many of the pictures get both questions answered correctly."""


@lru_cache(maxsize=32)
def trained(sizes: tuple[int, ...]) -> Trained:
    """A new network with these layer sizes, trained on every picture."""
    net = dense_network(random_layers(sizes, np.random.default_rng(SEED)), Tanh(), Sigmoid())
    for _ in train(
        net, SquaredError(), PICTURES, ANSWERS, optimiser=SGD(LEARNING_RATE), epochs=ROUNDS
    ):
        pass
    return Trained(net, int(((net.predict(PICTURES) > 0.5) == ANSWERS).all(axis=1).sum()))
