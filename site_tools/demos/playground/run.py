"""One run of training, which can be stopped after any batch, rewound, and repeated exactly."""

from __future__ import annotations

from copy import copy, deepcopy
from typing import Any, NamedTuple

import numpy as np

from nncore import SGD, Adam, Array, Momentum, Regularised
from site_tools.demos.playground.examples import Examples
from site_tools.demos.playground.model import Model, Place

OPTIMISERS = {"sgd": SGD, "momentum": Momentum, "adam": Adam}
BATCHES_AT_ONCE = 25
MOST_CHECKPOINTS = 100
MOST_MEASURED = 2000
"""Of the training examples, and of the test ones. More would slow every frame."""
BLOWN_UP = 1e6


class Tuning(NamedTuple):
    """The settings that can change without losing the weights."""

    optimiser: str
    rate: float
    l1: float
    l2: float
    batch: int


class TuningChange(NamedTuple):
    seen: int
    name: str
    value: str | float


class WeightChange(NamedTuple):
    seen: int
    place: Place
    value: float


Change = TuningChange | WeightChange


class Scores(NamedTuple):
    epoch: float
    train_cost: float
    test_cost: float
    train_score: float
    test_score: float
    dead: tuple[tuple[int, int], ...]
    """The layer and place of each ReLU that gives 0 for every training example."""


class Checkpoint(NamedTuple):
    seen: int
    scores: Scores
    weights: Array
    biases: Array
    optimiser: Any
    tuning: Tuning | None
    changes: int


class Run:
    def __init__(self, examples: Examples, model: Model, seed: int) -> None:
        self.examples, self.model, self.seed = examples, model, seed
        self.size = max(len(examples.train.rows), 1)
        self.seen = 0
        """How many examples have been learnt from. This alone says which come next."""
        self.blown_up = False
        self.changes: list[Change] = []
        self.checkpoints: list[Checkpoint] = []
        self._tuning: Tuning | None = None
        self._optimiser: Any = None
        self._epochs_apart = 1
        self._shuffled = -1, examples.train.inputs, examples.train.targets
        self._scores: Scores | None = None
        self._rewound_to: Checkpoint | None = None
        if examples.ready:
            self._save_checkpoint()

    @property
    def epoch(self) -> int:
        return self.seen // self.size

    @property
    def is_rewound(self) -> bool:
        """Whether training from here would drop a later part of the run."""
        return self._rewound_to is not None and self._rewound_to is not self.checkpoints[-1]

    def copy(self) -> Run:
        twin = copy(self)
        twin.model, twin._optimiser = self.model.copy(), deepcopy(self._optimiser)
        twin.changes, twin.checkpoints = list(self.changes), list(self.checkpoints)
        return twin

    def advance(self, tuning: Tuning, until: int | None = None) -> None:
        """Train for a few batches: never past the end of an epoch, or past `until` examples."""
        self._truncate_history()
        self._tune(tuning)
        self._scores, self.blown_up = None, False
        x, y = self._shuffled_examples()
        first, batch = self.seen % self.size, tuning.batch
        most = BATCHES_AT_ONCE * batch
        last = min(first + (most if until is None else min(most, until - self.seen)), self.size)
        l1, l2 = tuning.l1, tuning.l2
        optimiser = Regularised(self._optimiser, l1, l2) if l1 or l2 else self._optimiser
        with np.errstate(all="ignore"):
            for start in range(first, last, batch):
                self.model.train_step(x[start : start + batch], y[start : start + batch], optimiser)
        self.seen += last - first
        if not np.abs(self.model.weights).max() + np.abs(self.model.biases).max() < BLOWN_UP:
            self._restore(self.checkpoints[-1])
            self.blown_up = True
        elif self.seen % (self.size * self._epochs_apart) == 0:
            self._save_checkpoint()

    def edit(self, place: Place, value: float) -> None:
        self._truncate_history()
        self.model.set_incoming(*place, value)
        self.changes.append(WeightChange(self.seen, place, value))
        self._scores = None

    def rewind(self, share: float) -> None:
        """Go to a checkpoint. The later ones stay until training takes a new path from here."""
        if not self.checkpoints:
            return
        latest = self.checkpoints[-1]
        if not self._rewound_to and (latest.seen, latest.changes) != (self.seen, len(self.changes)):
            self.checkpoints.append(self._checkpoint())
        self._restore(self.checkpoints[round(share * (len(self.checkpoints) - 1))])

    def changes_so_far(self) -> list[Change]:
        return self.changes[: self._rewound_to.changes] if self._rewound_to else self.changes

    def history(self) -> list[Scores]:
        kept = [each.scores for each in self.checkpoints]
        return kept if self._rewound_to or not kept else [*kept, self.scores]

    @property
    def scores(self) -> Scores:
        self._scores = self._scores or self._measure()
        return self._scores

    def _measure(self) -> Scores:
        model, head = self.model, self.model.head
        train, test = self.examples.train, self.examples.test
        _, *hidden, totals = model.layer_values(train.inputs[:MOST_MEASURED])
        pairs = (
            (totals, train.targets[:MOST_MEASURED]),
            (model.net.predict(test.inputs[:MOST_MEASURED]), test.targets[:MOST_MEASURED]),
        )
        dead = tuple(
            (layer, neuron)
            for layer, values in enumerate(hidden if model.activation == "relu" else [], start=1)
            for neuron in np.flatnonzero(~values.any(axis=0)).tolist()
        )
        train_cost, test_cost = (head(*pair) for pair in pairs)
        train_score, test_score = (head.score(*pair) for pair in pairs)
        return Scores(self.seen / self.size, train_cost, test_cost, train_score, test_score, dead)

    def _shuffled_examples(self) -> tuple[Array, Array]:
        if self._shuffled[0] != self.epoch:
            order = np.random.default_rng((self.seed, self.epoch, 1)).permutation(self.size)
            train = self.examples.train
            self._shuffled = self.epoch, train.inputs[order], train.targets[order]
        return self._shuffled[1:]

    def _tune(self, tuning: Tuning) -> None:
        if tuning == self._tuning:
            return
        before = self._tuning._asdict() if self._tuning else {}
        for name, value in tuning._asdict().items():
            if value != before.get(name):
                self.changes.append(TuningChange(self.seen, name, value))
        if tuning.optimiser != before.get("optimiser"):
            self._optimiser = OPTIMISERS[tuning.optimiser](0)
        self._optimiser.learning_rate = tuning.rate
        self._tuning = tuning

    def _checkpoint(self) -> Checkpoint:
        weights, biases = self.model.weights.copy(), self.model.biases.copy()
        optimiser, changes = deepcopy(self._optimiser), len(self.changes)
        return Checkpoint(self.seen, self.scores, weights, biases, optimiser, self._tuning, changes)

    def _save_checkpoint(self) -> None:
        """As the run grows they are kept further apart, so memory stays flat."""
        self.checkpoints.append(self._checkpoint())
        if len(self.checkpoints) > MOST_CHECKPOINTS:
            self._epochs_apart *= 2
            gap = self.size * self._epochs_apart
            self.checkpoints = [each for each in self.checkpoints if each.seen % gap == 0]

    def _restore(self, checkpoint: Checkpoint) -> None:
        self.model.weights[:], self.model.biases[:] = checkpoint.weights, checkpoint.biases
        self.seen, self._scores = checkpoint.seen, checkpoint.scores
        self._tuning, self._optimiser = checkpoint.tuning, deepcopy(checkpoint.optimiser)
        self._rewound_to, self.blown_up = checkpoint, False

    def _truncate_history(self) -> None:
        if self._rewound_to:
            del self.changes[self._rewound_to.changes :]
            while self.checkpoints[-1] is not self._rewound_to:
                self.checkpoints.pop()
            self._rewound_to = None
            while self._epochs_apart > 1 and self.epoch < self._epochs_apart * MOST_CHECKPOINTS / 4:
                self._epochs_apart //= 2
