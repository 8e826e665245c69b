"""Mistakes that training refuses at the start, before any weight has moved."""

import numpy as np
from numpy.typing import ArrayLike

from nncore.activations import Activation
from nncore.arrays import Array, ShapeError, as_examples, as_floats
from nncore.costs import Cost
from nncore.layers import Dense
from nncore.network import Network
from nncore.optimisers import Optimiser
from nncore.softmax import NEEDS_SOFTMAX, CrossEntropy

SMALLEST = {"batch_size": 1, "epochs": 0}


def require_counts(**counts: object) -> None:
    for name, count in counts.items():
        if not isinstance(count, int | np.integer) or count < SMALLEST[name]:
            raise ValueError(
                f"{name} must be at least {SMALLEST[name]} and a whole number, not {count!r}."
            )


def checked_examples(
    net: Network, cost: Cost, x: ArrayLike, y: ArrayLike, optimiser: Optimiser
) -> tuple[Array, Array]:
    """The examples as arrays, once it is known that everything fits together."""
    if isinstance(cost, type) or isinstance(optimiser, type) or not hasattr(optimiser, "step"):
        raise TypeError("Check the brackets: write SquaredError(), and optimiser=SGD(0.1).")
    x, y = as_examples(x), np.atleast_1d(as_floats(y, "y"))
    if len(x) != len(y):
        raise ShapeError(f"Every example needs an answer: x has {len(x)} rows and y has {len(y)}.")
    for name, values in ("x", x), ("y", y):
        if not np.isfinite(values).all():
            raise ValueError(f"{name} has a missing or infinite number in it (nan or inf).")
    # Untrained outputs can add up to 1 by chance, so the layer is looked at as well.
    if isinstance(cost, CrossEntropy) and isinstance(net.layers[-1], Activation | Dense):
        raise ValueError(NEEDS_SOFTMAX)
    with np.errstate(all="ignore"):
        cost(net.predict(x[:1]).repeat(len(y), axis=0), y)  # a trial, which checks every shape
    return x, y
