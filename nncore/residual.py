"""A short cut round some layers, so that slopes can reach the start of a very deep network."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from nncore.arrays import Array, ShapeError
from nncore.backpropagation import backward_pass
from nncore.layers import Layer
from nncore.network import Network
from nncore.routes import Join, OnRoute, Split


class Residual(Layer):
    """Adds its input to what its layers make of it. `shortcut` can reshape the input to fit."""

    def __init__(self, layers: Iterable[Layer], shortcut: Iterable[Layer] = ()) -> None:
        self.routes = Network(layers), Network(shortcut)

    def forward(self, x: Array) -> Array:
        long_way, short_way = (route.predict(x) for route in self.routes)
        if long_way.shape != short_way.shape:
            raise ShapeError(
                f"Residual cannot add the shapes {long_way.shape} and {short_way.shape}. "
                "Give it a shortcut that makes them the same."
            )
        return long_way + short_way

    def unrolled(self) -> list[Layer]:
        steps = [
            OnRoute(side, layer)
            for side, route in enumerate(self.routes)
            for layer in route.unrolled().layers
        ]
        return [Split(), *steps, Join()]

    def parameters(self) -> list[Array]:
        return [array for route in self.routes for array in route.parameter_uses()]

    def use_float32(self) -> None:
        for route in self.routes:
            route.use_float32()

    # `backprop` and `train` unroll the block first, so they never call these two.

    def backward(self, x: Array, output: Array, output_gradient: Array) -> Array:
        split, _, pair, pair_gradient = self._retraced(x, output_gradient)[0]
        return split.backward(x, pair, pair_gradient)

    def parameter_gradients(self, x: Array, output_gradient: Array) -> list[Array]:
        return [
            slopes
            for layer, given, _, gradient in self._retraced(x, output_gradient)
            for slopes in layer.parameter_gradients(given, gradient)
        ]

    def _retraced(self, x: Array, gradient: Array) -> list[tuple[Layer, Array, Array, Array]]:
        """Each layer inside, with its input, its output and the slopes for its output."""
        net = Network(self.unrolled())
        values = net.forward(x)
        handed_back = backward_pass(net, KnownSlopes(), values, gradient)
        return list(zip(net.layers, values[:-1], values[1:], handed_back, strict=True))


class KnownSlopes:
    """The cost whose slopes are y. It starts a backward pass in the middle of a network."""

    def __call__(self, outputs: Array, y: ArrayLike) -> float:
        return float(np.sum(outputs * np.asarray(y)))

    def gradient(self, outputs: Array, y: ArrayLike) -> Array:
        return np.asarray(y)
