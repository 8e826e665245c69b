"""Examples made ready for a network: split in two, given extra inputs, and scaled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nncore import Array

MOST_CLASSES = 6


class Feature(NamedTuple):
    label: str
    formula: str
    """In numpy, for the exported script."""


FEATURES = {
    "x1": Feature("x₁", "x1"),
    "x2": Feature("x₂", "x2"),
    "x1_squared": Feature("x₁²", "x1 * x1"),
    "x2_squared": Feature("x₂²", "x2 * x2"),
    "product": Feature("x₁x₂", "x1 * x2"),
    "sin_x1": Feature("sin 5x₁", "np.sin(5 * x1)"),
    "sin_x2": Feature("sin 5x₂", "np.sin(5 * x2)"),
}


def with_features(x: Array, names: Sequence[str]) -> Array:
    x1, x2 = x.T
    every = x1, x2, x1 * x1, x2 * x2, x1 * x2, np.sin(5 * x1), np.sin(5 * x2)
    columns = dict(zip(FEATURES, every, strict=True))
    return np.stack([columns[name] for name in names], axis=1)


class Source(NamedTuple):
    """Examples in their own units."""

    x: Array
    answers: NDArray[Any]
    """Class numbers, or with no `classes`, the numbers to predict."""
    classes: Sequence[str]
    columns: Sequence[str] = ("x₁", "x₂")
    answer_name: str = "height"
    words: Sequence[Sequence[str]] = ()
    """For each column of a table, the words that its values stand for, or none if it is numbers."""

    @property
    def is_table(self) -> bool:
        return bool(self.words)

    def inputs_of(self, column: int, values: Array) -> Array:
        """Words get an input each, which is 1 for that word and 0 for the others."""
        count = len(self.words[column])
        return (values[:, None] == np.arange(count)).astype(float) if count else values[:, None]


class Part(NamedTuple):
    rows: NDArray[np.intp]
    inputs: Array
    targets: Array


class Scale(NamedTuple):
    """Brings each column to an average of 0 and a spread of 1, whatever its units."""

    middle: Array
    spread: Array

    @classmethod
    def of(cls, values: Array) -> Scale:
        if len(values) == 0:
            return cls(np.zeros(values.shape[1]), np.ones(values.shape[1]))
        varies = np.ptp(values, axis=0) > 1e-100
        return cls(values.mean(axis=0), np.where(varies, values.std(axis=0), 1))

    def __call__(self, values: Array) -> Array:
        return (values - self.middle) / self.spread


class Examples:
    def __init__(
        self, source: Source, features: Sequence[str], percent: int, rng: np.random.Generator | None
    ) -> None:
        """`percent` of them train. With no `rng`, adding an example leaves the others' roles alone."""
        self.source, self.classes = source, source.classes
        self.features = () if source.is_table else tuple(features)
        self.input_names = [FEATURES[name].label for name in self.features]
        self.short_names = list(self.input_names)
        self.spans: list[slice] = []
        """Which of the inputs come from each column of a table."""
        uses = Counter(word for words in source.words for word in words)
        for name, words in zip(source.columns, source.words, strict=False):
            first = len(self.input_names)
            self.input_names += [f"{name}: {word}" for word in words] or [name]
            # Yes and No say little without the start of their column's name.
            start = f"{name[:3]}:" if any(uses[word] > 1 for word in words) else ""
            self.short_names += [start + word for word in words] or [name]
            self.spans.append(slice(first, len(self.input_names)))
        train_rows, test_rows = _split(source, percent, rng)
        # Scaled by the training examples alone, so that the test ones stay unseen.
        self.scale = Scale.of(self._unscaled(source.x[train_rows]))
        answers = source.answers.reshape(-1, 1)
        self.answer_scale = Scale.of(answers[train_rows])
        if not self.classes:
            targets = self.answer_scale(answers)
        else:
            # Of two classes, one output says "the first": it is blue, as positive numbers are.
            outputs = len(self.classes) if len(self.classes) > 2 else 1
            targets = (answers == np.arange(outputs)).astype(float)
        self.train, self.test = (
            Part(rows, self.inputs(source.x[rows]), targets[rows])
            for rows in (train_rows, test_rows)
        )
        varied = len(set(source.answers[train_rows].tolist())) > 1
        self.ready = varied and len(test_rows) > 0

    def inputs(self, x: Array) -> Array:
        """What the network is given for these rows."""
        return self.scale(self._unscaled(x))

    def _unscaled(self, x: Array) -> Array:
        if self.features:
            return with_features(x, self.features)
        if not any(self.source.words):
            return x
        return np.hstack([self.source.inputs_of(k, values) for k, values in enumerate(x.T)])


def _split(
    source: Source, percent: int, rng: np.random.Generator | None
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Deal each class out evenly, so that even a small table trains on all of them."""
    count = len(source.x)
    order = rng.permutation(count) if rng else np.arange(count)
    groups = source.answers[order] if source.classes else np.zeros(count)
    turn = np.zeros(count, int)
    for group in set(groups.tolist()):
        members = groups == group
        turn[members] = np.arange(members.sum())
    trains = turn * percent % 100 < percent
    return order[trains], order[~trains]
