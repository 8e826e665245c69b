"""A convolution slides the same small set of weights, a filter, over every part of a picture.

Pictures are x[example, channel, row, column]. Inside, the example axis goes last in
memory: numpy is then always working along one long unbroken run of numbers.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from nncore.arrays import Array, ShapeError, as_floats
from nncore.layers import Layer
from nncore.product import matrix_product


class Window:
    """A square that slides over pictures, `stride` pixels at a time, inside a border of `padding`."""

    def __init__(self, size: int, stride: int, padding: int) -> None:
        self.size, self.stride, self.padding = size, stride, padding

    def padded(self, x: Array, border: float = 0) -> Array:
        """The pictures as [channel, row, column, example], with their border."""
        if x.ndim != 4 or min(x.shape[2:]) + 2 * self.padding < self.size:
            raise ShapeError(
                "Pictures need the shape [example, channel, row, column], and at least "
                f"{self.size} rows and columns, but x has the shape {x.shape}."
            )
        if self.padding == 0:
            return examples_last(x)
        edge = (self.padding, self.padding)
        return np.pad(examples_last(x), [(0, 0), edge, edge, (0, 0)], constant_values=border)

    def unpadded(self, pictures: Array) -> Array:
        inner = slice(self.padding, -self.padding or None)
        return examples_first(pictures[:, inner, inner])

    def cells(self, pictures: Array) -> Iterator[Array]:
        """For each cell of the window, the pixel under it at every place that the window stops."""
        rows, columns = (length - self.size + 1 for length in pictures.shape[1:3])
        for i, j in np.ndindex(self.size, self.size):
            yield pictures[:, i : i + rows : self.stride, j : j + columns : self.stride]


class Convolution(Layer):
    """`weights[filter, channel, row, column]`. Each filter makes one channel of the output."""

    def __init__(
        self, weights: ArrayLike, biases: ArrayLike, stride: int = 1, padding: int = 0
    ) -> None:
        self.weights = as_floats(weights, "weights").copy()
        self.biases = as_floats(biases, "biases").copy()
        shape = self.weights.shape
        if len(shape) != 4 or shape[2] != shape[3] or self.biases.shape != shape[:1]:
            raise ShapeError(
                "A convolution needs square filters, as weights[filter, channel, row, column], "
                "and one bias for each filter."
            )
        self.window = Window(shape[2], stride, padding)

    @classmethod
    def random(
        cls, channels: int, filters: int, size: int, rng: np.random.Generator, padding: int = 0
    ) -> Convolution:
        """Filters that are ready to learn: small random weights, and biases of 0."""
        weights = rng.normal(0, 1 / np.sqrt(channels * size**2), (filters, channels, size, size))
        return cls(weights, np.zeros(filters), padding=padding)

    def patches(self, x: Array) -> Array:
        """What the filter covers at each stop: patches[channel and cell, row, column, example]."""
        cells = np.stack(list(self.window.cells(self.window.padded(x))), axis=1)
        if len(cells) != self.weights.shape[1]:
            raise ShapeError(f"{self!r} was given pictures with {len(cells)} channels.")
        return cells.reshape(-1, *cells.shape[2:])

    def forward(self, x: Array) -> Array:
        patches = self.patches(x)
        # Each patch is just a list of inputs, so this is the same weighted sum as ever.
        z = matrix_product(flat(self.weights), flat(patches)) + self.biases[:, None]
        return examples_first(z.reshape(-1, *patches.shape[1:]))

    def backward(self, x: Array, z: Array, z_gradient: Array) -> Array:
        z_gradient = examples_last(z_gradient)
        patch_gradient = matrix_product(flat(self.weights).T, flat(z_gradient))
        patch_gradient = patch_gradient.reshape(x.shape[1], -1, *z_gradient.shape[1:])
        x_gradient = np.zeros_like(self.window.padded(x), z_gradient.dtype)
        for index, cell in enumerate(self.window.cells(x_gradient)):
            cell += patch_gradient[:, index]  # a pixel is in many patches, so its paths add
        return self.window.unpadded(x_gradient)

    def parameters(self) -> list[Array]:
        return [self.weights, self.biases]

    def parameter_gradients(self, x: Array, z_gradient: Array) -> list[Array]:
        z_gradient = flat(examples_last(z_gradient))
        weights_gradient = matrix_product(z_gradient, flat(self.patches(x)).T)
        return [weights_gradient.reshape(self.weights.shape), z_gradient.sum(axis=1)]

    def __repr__(self) -> str:
        filters, channels, size, _ = self.weights.shape
        return f"Convolution({channels} → {filters} channels, {size}×{size})"


def examples_last(x: Array) -> Array:
    return np.ascontiguousarray(x.transpose(1, 2, 3, 0))


def examples_first(x: Array) -> Array:
    return x.transpose(3, 0, 1, 2)


def flat(array: Array) -> Array:
    return array.reshape(len(array), -1)
