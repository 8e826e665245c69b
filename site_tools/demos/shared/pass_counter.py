"""Counts the passes that really go through a network."""

from nncore import Array, Layer, Network


class PassCounter(Layer):
    """An extra last layer that changes nothing. One example going through it is one pass.

    Train `counter.net`, which shares its weights with the network that was given. Drawing can
    then use the original, and not be counted.
    """

    def __init__(self, net: Network) -> None:
        self.net = Network([*net.layers, self])
        self.forwards = self.backwards = 0

    @property
    def passes(self) -> int:
        return self.forwards + self.backwards

    def forward(self, x: Array) -> Array:
        self.forwards += len(x)
        return x

    def backward(self, x: Array, output: Array, output_gradient: Array) -> Array:
        self.backwards += len(x)
        return output_gradient
