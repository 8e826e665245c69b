"""A network is a list of layers. The output of each is the input of the next."""

from collections.abc import Iterable, Iterator

from numpy.typing import ArrayLike

from nncore.arrays import Array, as_examples
from nncore.layers import Layer


class Network:
    """Layers in a row. `Network([Dense([[2, 3]], [1]), Sigmoid()])` is a single neuron."""

    def __init__(self, layers: Iterable[Layer]) -> None:
        self.layers = list(layers)
        for layer in self.layers:
            if not isinstance(layer, Layer):
                raise TypeError(
                    f"{layer!r} is not a layer. Check the brackets: write Sigmoid(), not Sigmoid."
                )

    def forward(self, x: ArrayLike) -> list[Array]:
        """Every value on the way through: the input, then each layer's output."""
        values = [self._as_inputs(x)]
        for layer in self.layers:
            values.append(layer.forward(values[-1]))
        return values

    def predict(self, x: ArrayLike) -> Array:
        """The network's answers: a row of outputs for each row of inputs."""
        return self.forward(x)[-1]

    def parameters(self) -> list[Array]:
        """The weights and biases, in layer order. Change these and the network changes."""
        return list(
            {id(each): each for layer in self.layers for each in layer.parameters()}.values()
        )

    def parameter_uses(self) -> Iterator[Array]:
        """The same, except that those of a layer that is used twice come twice."""
        return (array for layer in self.layers for array in layer.parameters())

    def unrolled(self) -> "Network":
        # With no layer inside another, `forward` gives every value that backpropagation needs.
        layers = [part for layer in self.layers for part in layer.unrolled()]
        return self if len(layers) == len(self.layers) else Network(layers)

    def use_float32(self) -> None:
        """Keep 7 digits of each weight in place of 16, which makes a large network faster."""
        for layer in self.layers:
            layer.use_float32()

    def _as_inputs(self, x: ArrayLike) -> Array:
        """With as many digits as the weights have."""
        x = as_examples(x)
        return x.astype(next(self.parameter_uses(), x).dtype, copy=False)

    def __repr__(self) -> str:
        return f"Network({self.layers})"
