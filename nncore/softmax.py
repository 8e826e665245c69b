"""For choosing between classes: softmax shares out belief, and cross-entropy scores it."""

import numpy as np
from numpy.typing import ArrayLike

from nncore.arrays import Array, ShapeError, as_floats
from nncore.costs import paired
from nncore.layers import Layer

TINY = 1e-30  # stands in for a share of exactly 0, which has no logarithm
ROUNDING = 0.02  # shares that were written by hand may add up to 0.99
NEEDS_SOFTMAX = "CrossEntropy needs shares that add up to 1. End the network with Softmax()."


class Softmax(Layer):
    """Turns each example's totals into shares that are positive and add up to 1."""

    def forward(self, z: Array) -> Array:
        require_several_classes(z)
        # Only the gaps between totals matter. Keeping them small stops e from overflowing.
        gaps = np.maximum(z - z.max(axis=-1, keepdims=True), -60)
        powers = np.exp(gaps)
        return powers / powers.sum(axis=-1, keepdims=True)

    def backward(self, z: Array, a: Array, a_gradient: Array) -> Array:
        # Raising one total takes a little share from all the others.
        return a * (a_gradient - (a * a_gradient).sum(axis=-1, keepdims=True))


class CrossEntropy:
    """How surprised the network is by the right class: −log of the share that it gave it.

    End the network with `Softmax`. Give `y` as class numbers, or as `one_hot` makes it.
    """

    def __call__(self, outputs: ArrayLike, y: ArrayLike) -> float:
        outputs, y = paired_shares(outputs, y)
        return float(-(y * np.log(np.maximum(outputs, TINY))).sum() / len(outputs))

    def gradient(self, outputs: ArrayLike, y: ArrayLike) -> Array:
        outputs, y = paired_shares(outputs, y)
        return y / (np.maximum(outputs, TINY) * -len(outputs))


def one_hot(labels: ArrayLike, classes: int) -> Array:
    """Correct answers for classes numbered from 0. With 3 classes, label 1 becomes [0, 1, 0]."""
    if np.shape(labels)[1:] not in [(), (1,)]:
        raise ShapeError("one_hot needs one label for each example. Are these one-hot already?")
    matches = np.reshape(labels, (-1, 1)) == np.arange(classes)
    if not matches.any(axis=1).all():
        raise ValueError(f"Every label must be a whole number from 0 to {classes - 1}.")
    return matches.astype(np.float64)


def paired_shares(outputs: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """On anything but shares, the cost could be lowered by saying yes to every class."""
    outputs, y = as_floats(outputs, "outputs"), as_floats(y, "y")
    require_several_classes(outputs)
    if y.shape in [(len(outputs),), (len(outputs), 1)]:
        y = one_hot(y, outputs.shape[-1])
    outputs, y = paired(outputs, y)
    if outputs.min() < 0 or np.abs(outputs.sum(axis=1) - 1).max() > ROUNDING:
        raise ValueError(NEEDS_SOFTMAX)
    return outputs, y


def require_several_classes(outputs: Array) -> None:
    if outputs.ndim == 0 or outputs.shape[-1] < 2:
        raise ShapeError(
            "Softmax and CrossEntropy need one output for each class, so at least two. "
            "With one output, use Sigmoid and SquaredError."
        )
