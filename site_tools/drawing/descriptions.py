"""Phrases for a figure's description, which says in words what it shows now.

They are written for every frame, so each looks at only a few of the drawing's numbers.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nncore import Array
from site_tools.drawing.numbers import Real, percent, trimmed

REGIONS = (
    ("top left", "top", "top right"),
    ("left", "middle", "right"),
    ("bottom left", "bottom", "bottom right"),
)
LANDMARKS = (0, 0), (0, 2), (1, 1), (2, 0), (2, 2)
"""The rows and columns of `REGIONS` at which a map is read out."""


def listed(items: Iterable[object]) -> str:
    """a, b and c."""
    *most, last = [str(each) for each in items] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def numbers(values: Iterable[Real], places: int = 2) -> str:
    """1, −0.5 and 2."""
    return listed([trimmed(value, places) for value in values])


def heights(x: ArrayLike, y: ArrayLike, count: int = 5, places: int = 1) -> str:
    """A curve at some of its points, evenly spaced: "2 at −1, 0 at 0 and 2 at 1"."""
    x, y = np.ravel(x), np.ravel(y)
    count = min(count, len(x))
    picked = [round(step * (len(x) - 1) / max(count - 1, 1)) for step in range(count)]
    return listed([f"{trimmed(y.item(i), places)} at {trimmed(x.item(i), 2)}" for i in picked])


def span(*arrays: Array, places: int = 1) -> str:
    """The smallest and largest of all their numbers: from −1.2 to 3."""
    values = np.concatenate(arrays, axis=None)
    return f"from {trimmed(float(values.min()), places)} to {trimmed(float(values.max()), places)}"


def region(row: float, column: float, side: int) -> str:
    """The part of a square picture that holds this pixel."""
    down, across = (min(int(3 * (each + 0.5) / side), 2) for each in (row, column))
    return REGIONS[down][across]


def peak(values: Array) -> str:
    """The part of a square picture that holds its largest value."""
    # Rounded, so that equal values tie on every machine.
    return region(*divmod(int(values.round(2).argmax()), len(values)), len(values))


def landmarks(side: int) -> list[tuple[str, int]]:
    """The middle and the four corners of a square map: each one's name, and its cell's number."""
    lines = [side * sixths // 6 for sixths in (1, 3, 5)]
    return [(REGIONS[row][column], lines[row] * side + lines[column]) for row, column in LANDMARKS]


def readings(values: Array, side: int, places: int = 1) -> str:
    """A map of numbers: "1.2 at the top left, …"."""
    return listed(
        [f"{trimmed(values.item(i), places)} at the {name}" for name, i in landmarks(side)]
    )


def territories(winners: NDArray[np.intp], side: int, names: Sequence[str]) -> str:
    """How much of a `class_map` each class has, and which landmarks. `winners` has each cell's class."""
    counts = np.bincount(winners, minlength=len(names)).tolist()
    owners = [(winners.item(cell), place) for place, cell in landmarks(side)]
    parts = []
    for label, (name, count) in enumerate(zip(names, counts, strict=True)):
        places = [place for owner, place in owners if owner == label]
        where = f", with the {listed(places)}" if places else ""
        parts.append(f"{name} has {percent(count / len(winners))}{where}")
    return "; ".join(parts)
