"""The playground's network, and how its last totals become answers and a cost."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

import nncore
from nncore import Array, Layer
from site_tools.demos.shared import networks

MOST_LAYERS, MOST_NEURONS = 6, 16
ACTIVATIONS: dict[str, Layer | None] = {
    "tanh": nncore.Tanh(),
    "relu": nncore.ReLU(),
    "sigmoid": nncore.Sigmoid(),
    "linear": None,
}
SIGMOID, SOFTMAX = nncore.Sigmoid(), nncore.Softmax()


def read_layers(text: str) -> list[int]:
    """The hidden layers' sizes, from "8,8"."""
    sizes = [int(size) if size.strip().isdecimal() else 0 for size in text.split(",") if text]
    if len(sizes) > MOST_LAYERS or not all(1 <= size <= MOST_NEURONS for size in sizes):
        raise ValueError(f"give up to {MOST_LAYERS} sizes, each from 1 to {MOST_NEURONS}")
    return sizes


class Place(NamedTuple):
    """Where a weight is. The source after the last stands for the bias."""

    layer: int
    neuron: int
    source: int = 0

    @classmethod
    def read(cls, text: str) -> Place:
        if not (match := re.fullmatch(r"(\d)\.(\d{1,2})\.(\d{1,3})", text)):
            raise ValueError("it is not a weight")
        return cls(*map(int, match.groups()))

    def __str__(self) -> str:
        return f"{self.layer}.{self.neuron}.{self.source}"


class Resize(NamedTuple):
    """One neuron more or fewer in a hidden layer. With no `layer`, one layer more or fewer."""

    grow: bool
    layer: int | None = None

    @classmethod
    def read(cls, text: str) -> Resize:
        return cls(text.endswith("+"), int(text[:-1]) if text[:-1] else None)

    def __str__(self) -> str:
        return f"{'' if self.layer is None else self.layer}{'+' if self.grow else '-'}"

    def applied_to(self, sizes: list[int]) -> list[int]:
        if self.layer is None:
            return [*sizes, sizes[-1] if sizes else 4][:MOST_LAYERS] if self.grow else sizes[:-1]
        sizes = list(sizes)
        if self.layer < len(sizes):
            size = sizes[self.layer] + (1 if self.grow else -1)
            sizes[self.layer] = min(max(size, 1), MOST_NEURONS)
        return sizes


class OutputHead:
    """A number is the last total itself. Two classes use a sigmoid, and more use softmax.

    It is also the cost, taken straight from the totals: the slopes of cross-entropy and of
    the squashing cancel down to answer − target, which saves work on every batch.
    """

    def __init__(self, classes: int) -> None:
        self.classes = classes
        self.outputs = classes if classes > 2 else 1

    def answers(self, totals: Array) -> Array:
        if not self.classes:
            return totals
        return (SIGMOID if self.classes == 2 else SOFTMAX).forward(totals)

    def shares(self, answers: Array) -> Array:
        """A column for every class, even when one output stands for two."""
        return np.concatenate([answers, 1 - answers], axis=1) if self.classes == 2 else answers

    def __call__(self, outputs: Array, y: ArrayLike) -> float:
        if not self.classes:
            return nncore.SquaredError()(outputs, y)
        return nncore.CrossEntropy()(self.shares(self.answers(outputs)), self.shares(np.asarray(y)))

    def gradient(self, outputs: Array, y: ArrayLike) -> Array:
        return (self.answers(outputs) - np.asarray(y)) * ((1 if self.classes else 2) / len(outputs))

    def score(self, totals: Array, y: Array) -> float:
        """The share that is right. For numbers, the share of their variation that is explained."""
        if not self.classes:
            return max(0, 1 - self(totals, y) / max(float(y.var()), 1e-12))
        if self.classes == 2:
            return networks.share_correct(totals > 0, y)
        return networks.share_correct(totals.argmax(1), y.argmax(1))


class Model:
    """Every layer's weights are views of one array, and so are the biases.

    An optimiser then moves them all in a few numpy calls, and in a browser it is the number
    of calls that takes the time.
    """

    def __init__(
        self, inputs: int, hidden: Sequence[int], activation: str, classes: int, seed: int
    ) -> None:
        self.activation, self.head = activation, OutputHead(classes)
        self.sizes = (inputs, *hidden, self.head.outputs)
        self.dense = networks.random_layers(self.sizes, np.random.default_rng(seed))
        # One row, and not flat, because that is how `Regularised` tells weights from biases.
        self.weights = np.concatenate([each.weights for each in self.dense], axis=None)[None]
        self.biases = np.zeros(sum(self.sizes[1:]))
        self.layer_biases = np.split(self.biases, np.cumsum(self.sizes[1:-1], dtype=int))
        start = 0
        for layer, biases in zip(self.dense, self.layer_biases, strict=True):
            end = start + layer.weights.size
            layer.weights = self.weights[0, start:end].reshape(layer.weights.shape)
            layer.biases, start = biases, end
        self.net = networks.dense_network(self.dense, ACTIVATIONS[activation])

    def copy(self) -> Model:
        twin = Model(self.sizes[0], self.sizes[1:-1], self.activation, self.head.classes, seed=0)
        twin.weights[:], twin.biases[:] = self.weights, self.biases
        return twin

    def train_step(self, x: Array, y: Array, optimiser: nncore.Optimiser) -> None:
        slopes = nncore.backprop(self.net, self.head, x, y)
        weights, biases = networks.weights_in(slopes), networks.biases_in(slopes)
        joined = [np.concatenate(weights, axis=None)[None], np.concatenate(biases)]
        optimiser.step([self.weights, self.biases], joined)

    def layer_values(self, x: Array) -> list[Array]:
        """The inputs, each hidden layer's outputs, and the last totals."""
        return networks.layer_outputs(self.net, x)

    def incoming(self, layer: int, neuron: int) -> list[float]:
        """A neuron's weights, then its bias."""
        bias = float(self.layer_biases[layer - 1][neuron])
        return [*self.dense[layer - 1].weights[neuron].tolist(), bias]

    def has(self, layer: int, neuron: int, source: int) -> bool:
        if not 1 <= layer < len(self.sizes):
            return False
        return neuron < self.sizes[layer] and source <= self.sizes[layer - 1]

    def set_incoming(self, layer: int, neuron: int, source: int, value: float) -> None:
        if source == self.sizes[layer - 1]:
            self.layer_biases[layer - 1][neuron] = value
        else:
            self.dense[layer - 1].weights[neuron, source] = value

    def __getstate__(self) -> object:
        """All that a panel's picture depends on, in the form that is quickest to compare."""
        return self.sizes, self.activation, self.weights.tobytes(), self.biases.tobytes()
