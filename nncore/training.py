"""Training repeats one small step: predict, find the slopes, move against them."""

from __future__ import annotations

import itertools
import math
import warnings
from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nncore.arrays import Array
from nncore.backpropagation import parameter_gradients
from nncore.checks import checked_examples, require_counts
from nncore.costs import Cost
from nncore.network import Network
from nncore.optimisers import Optimiser

BLEW_UP = (
    "Training blew up in epoch {}: the numbers grew too large to hold. The weights are the last "
    "finite ones. Start again with a smaller learning rate, or smaller inputs."
)


class Progress(NamedTuple):
    """Where training has got to."""

    epoch: int
    """Which trip through the examples this is, counting from 1."""
    cost: float
    """The cost of the batch just used, measured before the weights moved."""
    ends_epoch: bool
    """Whether that batch was the last of its epoch."""


def fit(
    net: Network,
    cost: Cost,
    x: ArrayLike,
    y: ArrayLike,
    *,
    optimiser: Optimiser,
    batch_size: int | None = None,
    epochs: int = 1,
    rng: np.random.Generator | None = None,
) -> list[float]:
    """Train `net` now, and give the cost of each epoch: the average of its batches' costs.

    With no `batch_size`, each batch is all the examples. `rng` shuffles them before each epoch.
    """
    require_counts(epochs=epochs)
    steps = train(
        net, cost, x, y, optimiser=optimiser, batch_size=batch_size, epochs=epochs, rng=rng
    )
    by_epoch = itertools.groupby(steps, lambda step: step.epoch)
    return [float(np.mean([step.cost for step in epoch])) for _, epoch in by_epoch]


def train(
    net: Network,
    cost: Cost,
    x: ArrayLike,
    y: ArrayLike,
    *,
    optimiser: Optimiser,
    batch_size: int | None = None,
    epochs: int | None = 1,
    rng: np.random.Generator | None = None,
) -> Training:
    """Like `fit`, but one batch at a time. Nothing happens until you loop over the result.

    With `epochs=None`, training goes on until you leave the loop.
    """
    require_counts(batch_size=1 if batch_size is None else batch_size, epochs=epochs or 0)
    inputs, answers = checked_examples(net, cost, x, y, optimiser)
    net = net.unrolled()

    def steps() -> Generator[Progress, None, None]:
        for epoch in itertools.count(1) if epochs is None else range(1, epochs + 1):
            groups = batches(len(inputs), batch_size, rng)
            before = [each.copy() for each in net.parameters()]
            for rows in groups:
                with np.errstate(all="ignore"):  # the error below says more than a warning could
                    batch_cost = learn_from(net, cost, inputs[rows], answers[rows], optimiser)
                if rows is groups[-1] or not math.isfinite(batch_cost):
                    stop_if_blown_up(net, batch_cost, before, epoch)
                yield Progress(epoch, batch_cost, ends_epoch=rows is groups[-1])

    return Training(steps())


def learn_from(net: Network, cost: Cost, x: Array, y: Array, optimiser: Optimiser) -> float:
    """Take one step downhill, and return the cost from before the step."""
    values = net.forward(x)
    cost_before = cost(values[-1], y)
    if math.isfinite(cost_before):  # an infinite cost has no useful slopes
        gradients = parameter_gradients(net, cost, values, y)
        optimiser.step(net.parameters(), gradients)
    return cost_before


def stop_if_blown_up(net: Network, cost: float, before: list[Array], epoch: int) -> None:
    """The cost nearly always overflows first. If a weight has, they all go back to `before`."""
    spoilt = not all(np.isfinite(each).all() for each in net.parameters())
    if spoilt:
        for parameter, finite in zip(net.parameters(), before, strict=True):
            parameter[...] = finite
    if spoilt or not math.isfinite(cost):
        raise FloatingPointError(BLEW_UP.format(epoch))


def batches(count: int, size: int | None, rng: np.random.Generator | None) -> list[np.ndarray]:
    """Deal the row numbers 0 to count − 1 into groups. The last group may be smaller."""
    if size is None:
        size = count
    order = np.arange(count) if rng is None else rng.permutation(count)
    return [order[start : start + size] for start in range(0, count, size)]


class UntrainedWarning(UserWarning):
    """The result of `train` was thrown away unused."""


class Training:
    """The steps that `train` gives. It warns if it is thrown away before anything has asked for one."""

    def __init__(self, steps: Generator[Progress, None, None]) -> None:
        self._steps, self._wanted = steps, False

    def __iter__(self) -> Generator[Progress, None, None]:
        self._wanted = True
        return self._steps

    def __next__(self) -> Progress:
        return next(iter(self))

    def __del__(self) -> None:
        if not self._wanted:
            advice = "Nothing was trained. Use fit(...), or a loop: for step in train(...)."
            warnings.warn(advice, UntrainedWarning, stacklevel=2)
