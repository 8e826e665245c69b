"""A layer takes numbers in and passes numbers on.

A layer remembers nothing about the examples that it has seen. All that it knows is in
its weights and biases, which together are called its parameters.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from nncore.arrays import Array, ShapeError, as_floats
from nncore.product import matrix_product


class Layer(ABC):
    """What every kind of layer can do.

    A name that ends in `_gradient` holds slopes of the cost: `x_gradient` says how fast
    the cost changes as each number in `x` changes.
    """

    @abstractmethod
    def forward(self, x: Array, /) -> Array:
        """Work out the layer's output."""

    @abstractmethod
    def backward(self, x: Array, output: Array, output_gradient: Array, /) -> Array:
        """Turn the slopes for the layer's output into the slopes for its input."""

    def parameters(self) -> list[Array]:
        """The arrays that training may change."""
        return []

    def parameter_gradients(self, x: Array, output_gradient: Array, /) -> list[Array]:
        """The slopes for those arrays, in the same order."""
        return []

    def unrolled(self) -> list[Layer]:
        return [self]  # a layer that is made of other layers gives them in a row: see residual.py

    def use_float32(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(self, name, value.astype(np.float32))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class Dense(Layer):
    """A layer of neurons, each joined to every input.

    `weights[j, k]` is the weight to neuron j from input k. So `Dense([[2, 3]], [1])` is
    one neuron with two inputs, and it turns the input [10, 100] into 2·10 + 3·100 + 1.
    """

    def __init__(self, weights: ArrayLike, biases: ArrayLike | None = None) -> None:
        # Copied, so that training never changes an array that belongs to someone else.
        self.weights = as_floats(weights, "weights").copy()
        self.biases = None if biases is None else as_floats(biases, "biases").copy()
        if self.weights.ndim != 2:
            raise ShapeError(
                "weights needs one row for each neuron. Write [[2, 3]] for one neuron "
                "with two inputs."
            )
        if self.biases is not None and self.biases.shape != (len(self.weights),):
            raise ShapeError(
                f"biases must be a flat list of {len(self.weights)}, one for each row of "
                f"weights, but its shape is {self.biases.shape}."
            )

    @classmethod
    def random(cls, inputs: int, outputs: int, rng: np.random.Generator) -> Dense:
        """A layer that is ready to learn: small random weights, and biases of 0."""
        if inputs < 1 or outputs < 1:
            raise ShapeError("A layer needs at least one input and one output.")
        # The more inputs, the smaller each weight, so that the totals stay a similar size.
        weights = rng.normal(0, 1 / np.sqrt(inputs), size=(outputs, inputs))
        return cls(weights, np.zeros(outputs))

    def forward(self, x: ArrayLike) -> Array:
        x = self._checked(x)
        z = matrix_product(x, self.weights.T)  # z[example, neuron]
        return z if self.biases is None else z + self.biases

    def backward(self, x: Array, z: Array, z_gradient: Array) -> Array:
        # An input feeds every neuron, so add up what comes back along each connection.
        return matrix_product(z_gradient, self.weights)

    def parameters(self) -> list[Array]:
        return [self.weights] if self.biases is None else [self.weights, self.biases]

    def parameter_gradients(self, x: Array, z_gradient: Array) -> list[Array]:
        # A weight's slope is the slope at its neuron times the input that it carries.
        weights_gradient = matrix_product(z_gradient.T, x)
        if self.biases is None:
            return [weights_gradient]
        return [weights_gradient, z_gradient.sum(axis=0)]

    def _checked(self, x: ArrayLike) -> Array:
        if not isinstance(x, np.ndarray) or x.dtype != self.weights.dtype:
            x = as_floats(x, "x").astype(self.weights.dtype)
        inputs = self.weights.shape[1]
        if x.ndim > 2 or x.shape[-1:] != (inputs,):
            raise ShapeError(
                f"{self!r} needs a row of {inputs} for each example, but was given the shape "
                f"{x.shape}. Check the columns of x, or the size of the layer before."
            )
        return x

    def __repr__(self) -> str:
        outputs, inputs = self.weights.shape
        return f"Dense({inputs} → {outputs})"
