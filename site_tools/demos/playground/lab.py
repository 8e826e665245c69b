"""What a change of setting does to the playground, and the actions on its network."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from site_tools.demos.playground import export
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.challenges import CHALLENGES, PLAIN_INPUTS
from site_tools.demos.playground.examples import FEATURES
from site_tools.demos.playground.lab_training import WithTraining
from site_tools.demos.playground.model import MOST_LAYERS, MOST_NEURONS, read_layers
from site_tools.demos.playground.run import Tuning
from site_tools.demos.playground.settings import (
    LAST_SEED,
    read_place,
)
from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import action

CHANGE_THE_TABLE = {"input_columns", "corrections"}
CHANGE_THE_DATA = {"points", "noise", "split", "data_seed", "painted", *CHANGE_THE_TABLE, *FEATURES}
CHANGE_THE_NETWORK = {"layers", "activation", "seed"}
CHANGE_THE_MAP = {"across", "up", "show_test"}


class Lab(WithTraining):
    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        options = options or {}
        pattern = self.find("pattern").checked(options.get("pattern", "circle"))
        super().__init__({**PATTERNS[pattern].suggested, **options})

    def restore(self, settings: Mapping[str, object]) -> None:
        with self._undone_if_refused():
            super().restore(settings)

    def change(self, name: str, value: object) -> None:
        with self._undone_if_refused():
            super().change(name, value)

    @contextmanager
    def _undone_if_refused(self) -> Iterator[None]:
        """Settings that are each allowed can still be refused together."""
        before = dict(self.settings)
        try:
            yield
        except InputError:
            self.settings = before
            raise

    def start(self) -> None:
        self._make_examples()
        self._start_training()

    def changed(self, name: str) -> None:
        if name == "pattern":
            self._carry_suggestions()
            self.challenge = "none"
            if self.pattern == "table" and self.table and not self.table_checksum:
                self._guess_columns(self.table)
        elif name == "challenge" and self.challenge in CHALLENGES:
            self.allow_undo()
            fixed, start = CHALLENGES[self.challenge].fixed, CHALLENGES[self.challenge].start
            self.settings |= (
                PATTERNS[str(fixed["pattern"])].suggested | PLAIN_INPUTS | fixed | start
            )
            self.playing = False
        elif name not in CHANGE_THE_DATA:
            return self._changed_with_the_same_data(name)
        self._make_examples()
        self.restart()
        self.last_run = [] if name in ("pattern", "challenge", "painted") else self.last_run
        return None

    def _changed_with_the_same_data(self, name: str) -> None:
        if name in CHANGE_THE_NETWORK:
            self.restart()
        elif name in CHANGE_THE_MAP:
            self._make_scene()
        elif name == "rewind":
            self._leave_the_recording()
            self.playing = False
            self.run.rewind(self.rewind / 100)
        elif name in Tuning._fields and self.replay:
            self._leave_the_recording()

    @action
    def resize(self, move: str) -> None:
        """A sign alone adds or removes a layer. "2+" adds a neuron to the third."""
        sizes, more = read_layers(self.layers), move.endswith("+")
        if move == "+":
            sizes = [*sizes, sizes[-1] if sizes else 4][:MOST_LAYERS]
        elif move == "-":
            sizes = sizes[:-1]
        elif (layer := int(move[:-1])) < len(sizes):
            sizes[layer] = min(max(sizes[layer] + (1 if more else -1), 1), MOST_NEURONS)
        self.change("layers", sizes)

    @action
    def inspect(self, place: str) -> None:
        self.change("selected", place)
        self.drawer = "weights"

    @property
    def chosen_weight(self) -> tuple[int, int, int]:
        place = read_place(self.selected)
        return place if self.run.model.has(*place) else (1, 0, 0)

    @action
    def set_weight(self) -> None:
        self._branch()
        if self.replay:
            self._leave_the_recording()
        self.run.edit(*self.chosen_weight, self.new_weight)
        self.rewind = 100

    @action
    def new_weights(self) -> None:
        self.change("seed", self.seed % LAST_SEED + 1)

    @action
    def suggest(self) -> None:
        self.allow_undo()
        self.settings |= PATTERNS[self.pattern].suggested | PLAIN_INPUTS
        self.changed("split")

    @action
    def open(self, drawer: str) -> None:
        self.change("drawer", "none" if drawer == self.drawer else drawer)

    @action
    def save(self, what: str) -> None:
        if what == "script":
            self.downloads.append(export.script(self.examples, self.run.model, self.selection))
        else:
            self.downloads.append(export.weights(self.examples, self.run.model))
