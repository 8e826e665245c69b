"""Building a network of Dense layers, reading it a layer of neurons at a time, and scoring it.

On the page, a layer is a Dense layer together with any activation function that follows it.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from nncore import Array, Dense, Layer, Network


def random_layers(sizes: Sequence[int], rng: np.random.Generator) -> list[Dense]:
    return [Dense.random(inputs, outputs, rng) for inputs, outputs in pairwise(sizes)]


def dense_network(
    dense: Iterable[Dense], hidden: Layer | None = None, output: Layer | None = None
) -> Network:
    """`output` follows the last of the layers, and `hidden` follows each of the others."""
    layers = [layer for each in dense for layer in (each, hidden)]
    return Network(layer for layer in [*layers[:-1], output] if layer is not None)


def dense_layers(net: Network) -> list[Dense]:
    return [layer for layer in net.layers if isinstance(layer, Dense)]


def weights_in(arrays: Iterable[Array]) -> list[Array]:
    """From a network's parameters, or from their gradients."""
    return [each for each in arrays if each.ndim > 1]


def biases_in(arrays: Iterable[Array]) -> list[Array]:
    return [each for each in arrays if each.ndim == 1]


def weight_count(net: Network) -> int:
    return sum(each.size for each in weights_in(net.parameters()))


def parameter_count(net: Network) -> int:
    return sum(each.size for each in net.parameters())


def total_indices(net: Network) -> list[int]:
    """Where each layer's totals are in `net.forward(x)`."""
    return [i + 1 for i, layer in enumerate(net.layers) if isinstance(layer, Dense)]


def output_indices(net: Network) -> list[int]:
    """Where the inputs are in `net.forward(x)`, and then each layer's outputs."""
    return [*(i - 1 for i in total_indices(net)), len(net.layers)]


def layer_outputs(net: Network, x: ArrayLike) -> list[Array]:
    """The inputs, and then each layer's outputs."""
    values = net.forward(x)
    return [values[i] for i in output_indices(net)]


def count_correct(predicted: ArrayLike, labels: ArrayLike) -> int:
    return int(np.count_nonzero(np.equal(predicted, labels)))


def share_correct(predicted: ArrayLike, labels: ArrayLike) -> float:
    """The accuracy, from 0 to 1."""
    return count_correct(predicted, labels) / np.size(labels)
