"""The matrix product: many weighted sums at once. Nearly all the time is spent here."""

import sys
from collections.abc import Callable

import numpy as np

from nncore.arrays import Array

IN_BROWSER = sys.platform == "emscripten"
FEW_MULTIPLICATIONS = 4096

fast_product: Callable[[Array, Array], Array | None] | None = None
"""A page may put a maths library's product here. It gives None for sizes that it is no good at."""


def matrix_product(left: Array, right: Array) -> Array:
    """result[i, j] is the sum, over every k, of left[i, k] * right[k, j]."""
    if not IN_BROWSER or left.ndim != 2 or right.ndim != 2:
        return left @ right
    if left.size * right.shape[1] <= FEW_MULTIPLICATIONS:
        return left.dot(right)  # the same, with the least delay before it starts
    if fast_product and (result := fast_product(left, right)) is not None:
        return result

    # In a browser, `@` has no fast maths library behind it. einsum does the same sums
    # several times faster, as long as the longest axis lies in one piece in memory.
    (rows, shared), columns = left.shape, right.shape[1]
    packed = np.ascontiguousarray
    if shared >= max(rows, columns):
        return np.einsum("ik,jk->ij", packed(left), packed(right.T))
    if columns >= rows:
        return np.einsum("ik,kj->ij", packed(left), packed(right))
    return np.einsum("jk,ki->ji", packed(right.T), packed(left.T)).T
