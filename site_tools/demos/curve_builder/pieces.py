"""Lesson 4's building block: a piece is flat, then a ramp, then flat."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from nncore import Array, Dense, Network, ReLU
from site_tools.drawing.figure import Point
from site_tools.drawing.plot import Plot

NARROWEST_RAMP = 0.05
"""A ramp with no width would need an endless slope."""


class Piece(NamedTuple):
    """ReLU(h − ReLU(b − s·x)), which joins the output with a weight of 1 or −1."""

    s: float
    b: float
    h: float
    output_weight: float = 1

    @property
    def ramp(self) -> tuple[float, float]:
        """The inputs at which it starts and stops sloping."""
        return (self.b - self.h) / self.s, self.b / self.s

    def network(self) -> Network:
        """The piece on its own: a 1-1-1 network."""
        return chain(-self.s, self.b, -1, self.h)


def chain(w1: float, b1: float, w2: float, b2: float) -> Network:
    return Network([Dense([[w1]], [b1]), ReLU(), Dense([[w2]], [b2]), ReLU()])


def joined(pieces: Sequence[Piece], last_bias: float = 0) -> Network:
    """The pieces side by side in one 1-n-n-1 network. Every cross weight is 0."""
    s, b, h, output_weights = np.array(pieces, float).T
    return Network(
        [
            Dense(-s.reshape(-1, 1), b),
            ReLU(),
            Dense(-np.eye(len(pieces)), h),
            ReLU(),
            Dense([output_weights], [last_bias]),
        ]
    )


def pieces_between(corners: Iterable[Point]) -> list[Piece]:
    """One piece for each pair of neighbouring corners, from left to right."""
    pieces = []
    for (x0, y0), (x1, y1) in pairwise(sorted(corners)):
        h = abs(y1 - y0)
        s = h / max(x1 - x0, NARROWEST_RAMP)
        pieces.append(Piece(s, s * x1, h, 1 if y1 >= y0 else -1))
    return pieces


def through(corners: Sequence[Point]) -> Network:
    """A network whose graph joins the corners. Its last bias is the height of the first."""
    return joined(pieces_between(corners), last_bias=min(corners)[1])


def biggest_gap(outputs: Array, target: Array) -> float:
    return float(np.abs(outputs - target).max())


def draw_target(plot: Plot, x: Array, target: Array) -> None:
    """A broad track, which still shows when the network's curve lies on it."""
    plot.curve(x, target, "target", 9, "faint")
    plot.curve(x, target, "target", 1.5, "dashed")
