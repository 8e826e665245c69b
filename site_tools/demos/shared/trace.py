"""Every number in one example's trip through a small sigmoid network, forwards and back."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from nncore import Array, Dense, Network, Sigmoid, SquaredError, backprop, backward_pass
from site_tools.demos.shared.networks import (
    biases_in,
    dense_network,
    output_indices,
    total_indices,
    weights_in,
)
from site_tools.drawing.diagram import Link
from site_tools.drawing.formula import Symbol


class Parameter(NamedTuple):
    """A weight, or with no source a bias. Layers count from 1 and neurons from 0."""

    layer: int
    to: int
    source: int | None

    @property
    def symbol(self) -> Symbol:
        if self.source is None:
            return Symbol("b", self.layer, str(self.to + 1))
        return Symbol("w", self.layer, f"{self.to + 1}{self.source + 1}")

    @property
    def description(self) -> str:
        source = "" if self.source is None else f", from {self.source + 1}"
        return f"{self.symbol} (to {self.to + 1}{source})"

    @property
    def key(self) -> str:
        """A name for lessons and links: "w2-12" or "b3-1"."""
        letter, layer, index = self.symbol
        return f"{letter}{layer}-{index}"

    def within(self, arrays: Sequence[Array]) -> float:
        """Its entry in a list that is laid out like `Network.parameters()`."""
        if self.source is None:
            return float(biases_in(arrays)[self.layer - 1][self.to])
        return float(weights_in(arrays)[self.layer - 1][self.to, self.source])


def parameters_of(sizes: Sequence[int]) -> Iterator[Parameter]:
    """In the order of `Network.parameters()`, flattened."""
    for layer in range(1, len(sizes)):
        neurons = range(sizes[layer])
        yield from (Parameter(layer, j, k) for j in neurons for k in range(sizes[layer - 1]))
        yield from (Parameter(layer, j, None) for j in neurons)


def layers_from(sizes: Sequence[int], values: Sequence[float]) -> Iterator[Dense]:
    """`values` are in the order of `parameters_of`."""
    remaining = iter(values)
    for inputs, outputs in pairwise(sizes):
        weights = [[next(remaining) for _ in range(inputs)] for _ in range(outputs)]
        yield Dense(weights, [next(remaining) for _ in weights])


def sigmoid_network(sizes: Sequence[int], values: Sequence[float]) -> Network:
    return dense_network(layers_from(sizes, values), Sigmoid(), Sigmoid())


class Trace:
    """`a`, `z`, `v`, `w` and `b` are looked up by layer number, as on the page."""

    def __init__(self, net: Network, x: Sequence[float], y: Sequence[float]) -> None:
        cost = SquaredError()
        values = net.forward([x])
        handed_back = backward_pass(net, cost, values, [y])
        self.y = np.array(y)
        self.parameters = net.parameters()
        self.gradients = backprop(net, cost, [x], [y])
        self.cost = cost(values[-1], [y])
        totals, outputs = dict(enumerate(total_indices(net), 1)), output_indices(net)
        self.last = len(totals)
        self.a = {n: values[i][0] for n, i in enumerate(outputs)}
        self.z = {n: values[i][0] for n, i in totals.items()}
        self.w = dict(enumerate(weights_in(self.parameters), 1))
        self.b = dict(enumerate(biases_in(self.parameters), 1))
        # Nothing is handed back for the inputs, so that list starts one value later.
        self.v = {n: handed_back[i - 1][0] for n, i in totals.items()}
        self.a_gradient = {n: handed_back[outputs[n] - 1][0] for n in totals}
        self.slope = {n: Sigmoid().slope(self.z[n], self.a[n]) for n in totals}

    def carried_by(self, parameter: Parameter) -> float:
        """What the parameter multiplies: an input for a weight, and 1 for a bias."""
        layer, _, source = parameter
        return 1.0 if source is None else float(self.a[layer - 1][source])

    def paths(self, parameter: Parameter) -> Iterator[tuple[list[Link], float]]:
        """Each route on from the parameter's neuron to the cost, with its share of the slope."""
        later = range(parameter.layer + 1, self.last + 1)
        for route in product(*(range(len(self.a[layer])) for layer in later)):
            here, links = parameter.to, []
            share = self.carried_by(parameter) * self.slope[parameter.layer][here]
            for layer, neuron in zip(later, route, strict=True):
                share *= self.w[layer][neuron, here] * self.slope[layer][neuron]
                links.append(Link(layer, neuron, here))
                here = neuron
            yield links, float(share * self.a_gradient[self.last][here])
