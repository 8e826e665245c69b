"""An optimiser uses the slopes to move each weight and bias a little way downhill."""

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from nncore.arrays import Array


class Optimiser(Protocol):
    """What training needs from an optimiser."""

    def step(self, parameters: list[Array], gradients: list[Array]) -> None:
        """Change the parameters, in place."""


@dataclass
class SGD:
    """Gradient descent: step against each slope. The S, for stochastic, means random batches."""

    learning_rate: float

    def step(self, parameters: list[Array], gradients: list[Array]) -> None:
        for parameter, gradient in zip(parameters, gradients, strict=True):
            parameter -= self.learning_rate * gradient


@dataclass
class Momentum:
    """Like a ball rolling downhill: each step keeps most of the speed of the one before."""

    learning_rate: float
    keep: float = 0.9
    speeds: list[Array] = field(default_factory=list, init=False, repr=False)

    def step(self, parameters: list[Array], gradients: list[Array]) -> None:
        self.speeds = self.speeds or [np.zeros_like(each) for each in parameters]
        for parameter, gradient, speed in zip(parameters, gradients, self.speeds, strict=True):
            speed *= self.keep
            speed += gradient
            parameter -= self.learning_rate * speed


@dataclass
class Adam:
    """Momentum, with each step divided by the usual size of that weight's slope.

    From Kingma and Ba (2015), with their suggested constants.
    """

    learning_rate: float
    steps: int = field(default=0, init=False, repr=False)
    averages: list[tuple[Array, Array]] = field(default_factory=list, init=False, repr=False)

    def step(self, parameters: list[Array], gradients: list[Array]) -> None:
        self.averages = self.averages or [(np.zeros_like(p), np.zeros_like(p)) for p in parameters]
        self.steps += 1
        # The running averages start at 0, so early on they are too small by these factors.
        mean_filled, square_filled = 1 - 0.9**self.steps, 1 - 0.999**self.steps
        for parameter, gradient, (mean, square) in zip(
            parameters, gradients, self.averages, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            usual_size = np.sqrt(square / square_filled) + 1e-8
            parameter -= self.learning_rate / mean_filled * mean / usual_size


@dataclass
class Regularised:
    """Pulls weights towards 0 as well, by adding l1·|w| + l2·w²/2 to the cost for each one."""

    optimiser: Optimiser
    l1: float = 0
    l2: float = 0

    def step(self, parameters: list[Array], gradients: list[Array]) -> None:
        if self.l1 or self.l2:
            gradients = [
                slope + self.l1 * np.sign(w) + self.l2 * w if w.ndim > 1 else slope  # not biases
                for w, slope in zip(parameters, gradients, strict=True)
            ]
        self.optimiser.step(parameters, gradients)
