"""The plain stacks of layers that `depth` compares."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from nncore import Activation, Dense, Layer, Network, ReLU, Softmax

SHALLOW, DEEP = (2, 120, 2), (2, 12, 12, 12, 12, 2)
"""Each has 480 weights."""


def stack(sizes: Sequence[int], seed: int, activation: Callable[[], Activation] = ReLU) -> Network:
    rng = np.random.default_rng(seed)
    layers: list[Layer] = []
    for inputs, outputs in pairwise(sizes):
        layers += [Dense.random(inputs, outputs, rng), activation()]
    # With biases of 0, every first-layer neuron would bend at the middle of the picture. That
    # would be unfair to a shallow network, which has no other layer.
    layers[0].parameters()[1][:] = rng.uniform(-0.7, 0.7, sizes[1])
    return Network([*layers[:-1], Softmax()])


def weight_count(net: Network) -> int:
    return sum(each.size for each in net.parameters() if each.ndim > 1)
