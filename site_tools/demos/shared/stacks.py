"""The plain stacks of layers that `depth` compares."""

from collections.abc import Callable, Sequence

import numpy as np

from nncore import Activation, Network, ReLU, Softmax
from site_tools.demos.shared.networks import dense_network, random_layers

SHALLOW, DEEP = (2, 120, 2), (2, 12, 12, 12, 12, 2)
"""Each has 480 weights."""


def stack(sizes: Sequence[int], seed: int, activation: Callable[[], Activation] = ReLU) -> Network:
    rng = np.random.default_rng(seed)
    layers = random_layers(sizes, rng)
    # With biases of 0, every first-layer neuron would bend at the middle of the picture. That
    # would be unfair to a shallow network, which has no other layer.
    layers[0].biases = rng.uniform(-0.7, 0.7, sizes[1])
    return dense_network(layers, activation(), Softmax())
