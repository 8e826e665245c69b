"""Hands large float32 products to jax-js, as numpy hands them to a BLAS outside a browser."""

from collections.abc import Callable
from functools import partial

import numpy as np

from nncore import Array, product

Kernel = Callable[..., bool]
"""From browser/python/worker/fast_product.ts."""

IN_THE_HEAP = bytearray(1)
"""Through this, the kernel finds Python's memory."""
LANES = 4
"""The kernel is 15 times slower unless the axis that it runs along is a multiple of this."""
FEW_MULTIPLICATIONS = 400_000
"""A call costs about 85 µs, in which numpy does this many."""
MOST_NUMBERS = 8_000_000
MOST_SHAPES = 256
"""It compiles code for each shape, in about 5 ms, and keeps that code and its memory."""

shapes: set[tuple[int, int, int]] = set()


def use(kernel: Kernel) -> None:
    product.fast_product = partial(multiply, kernel)


def multiply(kernel: Kernel, left: Array, right: Array) -> Array | None:
    """None if numpy would do better."""
    (rows, shared), columns = left.shape, right.shape[1]
    if (
        rows * shared * columns < FEW_MULTIPLICATIONS
        or not left.dtype == right.dtype == np.float32
        or right.shape[0] != shared
        or min(rows, shared, columns) < LANES
        or max(left.size, right.size, rows * columns) > MOST_NUMBERS
    ):
        return None
    if (rows, shared, columns) not in shapes and len(shapes) >= MOST_SHAPES:
        return None
    shapes.add((rows, shared, columns))
    packed = np.ascontiguousarray
    if right.flags.f_contiguous:
        if left.flags.f_contiguous and rows % LANES == 0:
            return transposed(by_rows(kernel, right.T, left.T))
        if shared % LANES == 0:
            return run(kernel, "right", packed(left), right)
    if columns % LANES == 0:
        return by_rows(kernel, left, packed(right))
    if shared % LANES == 0:
        return run(kernel, "right", packed(left), np.asfortranarray(right))
    return transposed(by_rows(kernel, right.T, packed(left.T))) if rows % LANES == 0 else None


def by_rows(kernel: Kernel, left: Array, right: Array) -> Array | None:
    """`right` lies row by row."""
    if left.flags.f_contiguous:
        return run(kernel, "left", left, right)
    return run(kernel, "neither", np.ascontiguousarray(left), right)


def transposed(result: Array | None) -> Array | None:
    return None if result is None else result.T


def run(kernel: Kernel, by_column: str, left: Array, right: Array) -> Array | None:
    result = np.empty((len(left), right.shape[1]), np.float32)
    places = [each.__array_interface__["data"][0] for each in (left, right, result)]
    aligned = not any(place % result.itemsize for place in places)
    return result if aligned and kernel(by_column, *places, *left.shape, right.shape[1]) else None
