"""Every number in nncore lives in a numpy array: a list, or a table, of numbers."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.floating[Any]]


class ShapeError(ValueError):
    """An array has the wrong number of rows or columns for its job."""


def as_floats(values: ArrayLike, name: str) -> Array:
    """Turn lists and whole numbers into an array that can hold fractions.

    An array of whole numbers would round every small change to a weight away.
    """
    try:
        array = np.asarray(values)
    except ValueError:
        raise ShapeError(f"Every row of {name} must have the same length.") from None
    if array.dtype.char in "fd":  # already float32 or float64
        return array
    if array.dtype == object:  # such as a table with True and False beside its numbers
        array = np.array(array.tolist())
    if array.dtype.kind not in "biuf":
        raise TypeError(f"There is something in {name} that is not a number.")
    return array.astype(np.float64)


def as_examples(x: ArrayLike) -> Array:
    """Check that x is a table with one row for each example."""
    x = as_floats(x, "x")
    if x.ndim < 2:
        raise ShapeError(
            "x needs one row for each example. Write [[1, 2]] for one example with two "
            "inputs, or [[1], [2]] for two examples with one input each."
        )
    if len(x) == 0:
        raise ShapeError("x has no rows. Give at least one example.")
    return x
