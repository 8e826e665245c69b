"""Made-up patterns of coloured dots. Each dot is an (x, y) between −1 and 1, and has a class."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nncore.arrays import Array


class Dots(NamedTuple):
    """Examples to classify: a row of inputs for each, and the number of its class."""

    x: Array
    labels: NDArray[np.int64]


def spirals(rng: np.random.Generator, count: int, arms: int = 4, turns: float = 0.8) -> Dots:
    """Arms that wind round each other, one for each class."""
    labels = np.arange(count) % arms
    along = rng.uniform(0, 1, count)
    radius = 0.15 + 0.8 * along
    angle = 2 * np.pi * (labels / arms + turns * along)
    return Dots(np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1), labels)


def circle(rng: np.random.Generator, count: int) -> Dots:
    """A disc inside a ring."""
    labels = np.arange(count) % 2
    radius = np.where(labels, rng.uniform(0.65, 0.95, count), rng.uniform(0, 0.2, count) ** 0.5)
    return Dots(_round(radius, rng.uniform(0, 2 * np.pi, count)), labels)


def xor(rng: np.random.Generator, count: int) -> Dots:
    """Four squares. Opposite corners share a class."""
    x = rng.uniform(0.07, 0.95, (count, 2)) * rng.choice([-1, 1], (count, 2))
    return Dots(x, (x[:, 0] * x[:, 1] < 0).astype(np.int64))


def blobs(rng: np.random.Generator, count: int, classes: int = 2) -> Dots:
    """A cloud for each class, set out in a ring."""
    labels = np.arange(count) % classes
    centres = _round(np.full(count, 0.62), 2 * np.pi * (labels / classes + 1 / 8))
    return Dots((centres + rng.normal(0, 0.24 / classes**0.55, (count, 2))).clip(-1, 1), labels)


def moons(rng: np.random.Generator, count: int) -> Dots:
    """An arch on the upper left, hooked into a bowl on the lower right."""
    labels = np.arange(count) % 2
    arch = _round(rng.uniform(0.48, 0.68, count), rng.uniform(0, np.pi, count)) - [0.29, 0.15]
    return Dots(np.where(labels[:, None], -arch, arch), labels)


class Heights(NamedTuple):
    """Dots that each have a number between −1 and 1, in place of a class."""

    x: Array
    heights: Array


def plane(rng: np.random.Generator, count: int) -> Heights:
    """A flat slope, rising towards the top right."""
    x = rng.uniform(-1, 1, (count, 2))
    return Heights(x, x.mean(axis=1))


def hills(rng: np.random.Generator, count: int) -> Heights:
    """Three hills and three hollows."""
    x = rng.uniform(-1, 1, (count, 2))
    return Heights(x, np.cos(1.5 * np.pi * x[:, 0]) * np.sin(np.pi * x[:, 1]))


def _round(radius: Array, angle: Array) -> Array:
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1)
