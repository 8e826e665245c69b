"""The run in progress, where it is to stop, and the run before it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from site_tools.demos.playground.examples import Examples
from site_tools.demos.playground.model import Model
from site_tools.demos.playground.run import BATCHES_AT_ONCE, Change, Run, Scores, Tuning
from site_tools.demos.playground.settings import SPEEDS, Settings


class Training(NamedTuple):
    run: Run
    """It grows in place. Fork before dropping any of it, so that Undo keeps the whole."""
    last_run: Sequence[Scores] = ()
    stop_at: int = 0
    """After how many examples, or 0 to carry on."""

    @classmethod
    def of(cls, examples: Examples, settings: Settings) -> Training:
        inputs, classes, seed = len(examples.input_names), len(examples.classes), int(settings.seed)
        model = Model(inputs, settings.hidden_sizes, settings.activation, classes, seed)
        return cls(Run(examples, model, seed))

    def restarted(self, examples: Examples, settings: Settings) -> Training:
        last_run = self.run.history() if self.run.seen else self.last_run
        return self.of(examples, settings)._replace(last_run=last_run)

    def forked(self) -> Training:
        return self._replace(run=self.run.copy())

    def stopping_at(self, seen: int) -> Training:
        return self._replace(stop_at=seen)

    @property
    def is_finished(self) -> bool:
        return self.run.blown_up or 0 < self.stop_at <= self.run.seen

    def advance(self, tuning: Tuning, pending: Sequence[Change]) -> None:
        """Never past the next of a replay's changes."""
        stops = [self.stop_at] if self.stop_at else []
        stops += [pending[0].seen] if pending else []
        self.run.advance(tuning, min(stops, default=None))

    def pace(self, settings: Settings) -> float | None:
        """A speed is in epochs a second. A run with a set end goes as fast as it can."""
        speed = SPEEDS[settings.speed]
        advances = -(-self.run.size // (BATCHES_AT_ONCE * int(settings.batch)))
        return speed * advances if speed and not self.stop_at else None
