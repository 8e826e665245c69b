"""Two routes as one row of layers, so that the usual backward pass can go along them.

From a `Split` to its `Join`, each value is a pair, with one half for each route.
"""

from typing import Any

from nncore.arrays import Array, ShapeError
from nncore.layers import Layer

Pair = Any  # each half is an array, or another pair where that route has split again


class Split(Layer):
    """Sends its input down both routes."""

    def forward(self, x: Array) -> Pair:
        return x, x

    def backward(self, x: Array, output: Pair, gradients: Pair) -> Array:
        return gradients[0] + gradients[1]  # where a path splits, add


class OnRoute(Layer):
    """Applies a layer to half 0 or half 1. The other half goes past unchanged."""

    def __init__(self, side: int, layer: Layer) -> None:
        self.side, self.layer = side, layer

    def forward(self, x: Pair) -> Pair:
        return self._replaced(x, self.layer.forward(x[self.side]))

    def backward(self, x: Pair, output: Pair, gradients: Pair) -> Pair:
        halves = x[self.side], output[self.side], gradients[self.side]
        return self._replaced(gradients, self.layer.backward(*halves))

    def parameters(self) -> list[Array]:
        return self.layer.parameters()

    def parameter_gradients(self, x: Pair, gradients: Pair) -> list[Array]:
        return self.layer.parameter_gradients(x[self.side], gradients[self.side])

    def _replaced(self, pair: Pair, half: Array) -> Pair:
        return (half, pair[1]) if self.side == 0 else (pair[0], half)


class Join(Layer):
    """Adds what the two routes have made."""

    def forward(self, x: Pair) -> Array:
        if x[0].shape != x[1].shape:
            raise ShapeError(
                f"Residual cannot add the shapes {x[0].shape} and {x[1].shape}. "
                "Give it a shortcut that makes them the same."
            )
        return x[0] + x[1]

    def backward(self, x: Pair, output: Array, gradient: Array) -> Pair:
        return gradient, gradient
