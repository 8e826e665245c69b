"""A short cut round some layers, so that slopes can reach the start of a very deep network."""

from collections.abc import Iterable

from nncore.arrays import Array, ShapeError
from nncore.layers import Layer
from nncore.network import Network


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

    def backward(self, x: Array, output: Array, output_gradient: Array) -> Array:
        long_way, short_way = (back_through(route, x, output_gradient)[0] for route in self.routes)
        return long_way + short_way  # where a path splits, add

    def parameters(self) -> list[Array]:
        return [array for route in self.routes for array in route.parameter_uses()]

    def use_float32(self) -> None:
        for route in self.routes:
            route.use_float32()

    def parameter_gradients(self, x: Array, output_gradient: Array) -> list[Array]:
        long_way, short_way = (back_through(route, x, output_gradient)[1] for route in self.routes)
        return long_way + short_way


def back_through(route: Network, x: Array, gradient: Array) -> tuple[Array, list[Array]]:
    """The slopes for a route's input, and for its parameters."""
    values = route.forward(x)
    gradients: list[Array] = []
    for i, layer in reversed(list(enumerate(route.layers))):
        gradients = layer.parameter_gradients(values[i], gradient) + gradients
        gradient = layer.backward(values[i], values[i + 1], gradient)
    return gradient, gradients
