"""The playground's training: playing it, and repeating the run that a link records."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Mapping

from site_tools.demos.playground.lab_data import WithData
from site_tools.demos.playground.model import Model, read_layers
from site_tools.demos.playground.run import BATCHES_AT_ONCE, Change, Run, Scores, Tuning
from site_tools.demos.playground.settings import (
    SPEEDS,
    read_place,
    read_replay,
)
from site_tools.runtime.demo import action


class WithTraining(WithData):
    came_by_link = False

    def _start_training(self) -> None:
        self._make_run()
        self.last_run: list[Scores] = []
        self.stop_at, changes = read_replay(self.replay)
        self.to_replay: deque[Change] = deque(changes)
        self._replay_what_is_due()

    def _make_run(self) -> None:
        examples, seed = self.examples, int(self.seed)
        inputs, classes = len(examples.input_names), len(examples.classes)
        model = Model(inputs, read_layers(self.layers), self.activation, classes, seed)
        self.run = Run(examples, model, seed)

    @action
    def play(self) -> None:
        self.playing = self.examples.ready and not self.playing
        if self.playing and self.run.is_rewound:
            self._branch()
        if not self.replay:
            self.stop_at = 0
        self._set_pace()

    @action
    def step(self) -> None:
        self._train_for(1)

    @action
    def train(self) -> None:
        self._train_for(int(self.epochs))

    @action
    def restart(self) -> None:
        """Back to epoch 0, with the same settings."""
        if self.run.seen or self.run.changes or self.replay:
            self.allow_undo()
        if self.run.seen:
            self.last_run = self.run.history()
        self._make_run()
        self._leave_the_recording()
        self.rewind = 100
        self.playing = self.playing and self.examples.ready

    def advance(self) -> None:
        self.rewind = 100
        tuning = Tuning(self.optimiser, self.rate, self.l1, self.l2, int(self.batch))
        stops = [self.stop_at] if self.stop_at else []
        stops += [self.to_replay[0][0]] if self.to_replay else []
        self.run.advance(tuning, min(stops, default=None))
        self._replay_what_is_due()
        if self.run.blown_up or 0 < self.stop_at <= self.run.seen:
            self.playing = False
            if self.run.blown_up or not self.replay or self.run.seen >= self.replay_end:
                self._leave_the_recording()
            self.stop_at = self.replay_end
        self._set_pace()

    @property
    def replay_end(self) -> int:
        return read_replay(self.replay).until

    def _train_for(self, epochs: int) -> None:
        if self.examples.ready:
            if self.run.is_rewound:
                self._branch()
            self.stop_at = (self.run.epoch + epochs) * self.run.size
            self.playing = True
            self.advance()

    def _branch(self) -> None:
        """Carry on in a copy of the run, so that Undo can go back to it as it is."""
        self.allow_undo()
        self.run = self.run.copy()

    def _set_pace(self) -> None:
        """A speed is in epochs a second. A run with a set end goes as fast as it can."""
        speed = SPEEDS[self.speed]
        advances = -(-self.run.size // (BATCHES_AT_ONCE * int(self.batch)))
        self.pace = speed * advances if speed and not self.stop_at else None

    # Links

    def follow(self, link: str) -> None:
        super().follow(link)
        self.came_by_link = True

    def shared_settings(self) -> Mapping[str, object]:
        recording = json.dumps([self.run.seen, self.run.changes_so_far()], separators=(",", ":"))
        trained = self.run.seen or self.run.changes_so_far()
        waiting = self.replay if self.stop_at else ""
        shared = self.settings | {"replay": waiting or (recording if trained else "")}
        shared |= {"rewind": 100, "drawer": "none" if self.drawer == "share" else self.drawer}
        if self.pattern != "paint":
            shared["painted"] = ""
        return {name: value for name, value in shared.items() if name != "hide"}

    def is_only_settings(self) -> bool:
        return not (self.table or self.run.seen or self.run.changes or self.run.is_rewound)

    def missing_from_link(self) -> str:
        return "your table" if self.table else ""

    def _replay_what_is_due(self) -> None:
        while self.to_replay and self.to_replay[0][0] <= self.run.seen:
            _, name, value = self.to_replay.popleft()
            if name in Tuning._fields:
                self.settings[name] = value
            elif self.run.model.has(*read_place(name)):
                self.run.edit(*read_place(name), value)

    def _leave_the_recording(self) -> None:
        self.replay, self.stop_at = "", 0
        self.to_replay.clear()
