"""What each control and action does to the playground's data, training and replay."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from site_tools.demos.playground import export, page, painting, table_settings
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.challenges import CHALLENGES, PLAIN_INPUTS
from site_tools.demos.playground.dataset import Dataset
from site_tools.demos.playground.examples import FEATURES, Examples
from site_tools.demos.playground.forms import Forms
from site_tools.demos.playground.model import Place, Resize
from site_tools.demos.playground.replay import Replay, as_setting, write_replay
from site_tools.demos.playground.run import Run, Tuning, TuningChange
from site_tools.demos.playground.settings import LAST_SEED, Settings, read_columns, read_hidden
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.table.selection import Selection
from site_tools.demos.playground.training import Training
from site_tools.demos.playground.uploads import Uploads, read_table
from site_tools.demos.playground.wording import quoted
from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Player, Upload, action
from site_tools.runtime.view import View

CHANGE_THE_TABLE = {"input_columns", "corrections"}
CHANGE_THE_DATA = {"points", "noise", "split", "data_seed", "painted", *CHANGE_THE_TABLE, *FEATURES}
CHANGE_THE_NETWORK = {"layers", "activation", "seed"}
CHANGE_THE_MAP = {"across", "up", "show_test"}


class Playground(Settings, Player):
    title = "Playground"
    dataset: Dataset
    uploads = Uploads()
    training: Training
    came_by_link = False
    _forms: tuple[object, Forms] | None = None

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        options = options or {}
        pattern = self.find("pattern").checked(options.get("pattern", "circle"))
        super().__init__({**PATTERNS[pattern].suggested, **options})

    def start(self) -> None:
        self._make_dataset()
        self.playing &= self.examples.ready
        self.playback = Replay.read(self.replay, self.controls) if self.replay else None
        until = self.playback.until if self.playback else 0
        self.training = Training.of(self.examples, self).stopping_at(until)
        self._replay_due_changes()

    @property
    def examples(self) -> Examples:
        return self.dataset.examples

    @property
    def run(self) -> Run:
        return self.training.run

    def view(self) -> View:
        drawn_from = tuple(self.settings.values()), self.examples, self.uploads.held_back
        if not self._forms or self._forms[0] != drawn_from:
            self._forms = drawn_from, Forms(self)
        return page.view(self, self._forms[1])

    # Settings

    def restore(self, settings: Mapping[str, object]) -> None:
        with self._rollback_on_error():
            super().restore(table_settings.migrated(settings))

    def change(self, name: str, value: object) -> None:
        """The preview's controls depend on the table, so a few settings stand for them all."""
        selection, in_preview = (
            self.dataset.selection,
            table_settings.PREVIEW_CONTROL.fullmatch(name),
        )
        with self._rollback_on_error():
            if selection and name in ("sheet", "heading"):
                self._reread(table_settings.reread(selection.table, name, value))
            elif selection and (in_preview or name == "label_column"):
                if table_settings.edit(self, selection, name, value):
                    self._restart_with_new_data()
            elif not in_preview:
                super().change(name, value)

    @contextmanager
    def _rollback_on_error(self) -> Iterator[None]:
        """Settings that are each allowed can still be refused together."""
        before = dict(self.settings)
        try:
            yield
        except InputError:
            self.settings = before
            raise

    def changed(self, name: str) -> None:
        if name == "pattern":
            self._switch_pattern()
        elif name == "challenge" and self.challenge in CHALLENGES:
            self.allow_undo()
            self.settings |= CHALLENGES[self.challenge].settings
            self.playing = False
            self._restart_with_new_data(keep_last_run=False)
        elif name in CHANGE_THE_DATA:
            self._restart_with_new_data(keep_last_run=name != "painted")
        elif name in CHANGE_THE_NETWORK:
            self.restart()
        elif name in CHANGE_THE_MAP:
            self.dataset = self.dataset.redrawn(self)
        elif name == "rewind":
            self._end_replay()
            self.playing = False
            self.run.rewind(self.rewind / 100)
        elif name in Tuning._fields and self.playback:
            self._end_replay()

    @action
    def suggest(self) -> None:
        self.allow_undo()
        self.settings |= PATTERNS[self.pattern].suggested | PLAIN_INPUTS
        self._restart_with_new_data()

    @action
    def open(self, drawer: str) -> None:
        self.change("drawer", drawer)

    # Data

    def _make_dataset(self) -> None:
        self.dataset = Dataset.of(self, self.uploads.table)
        table = self.dataset.selection.table if self.dataset.selection else self.uploads.table
        self.uploads = self.uploads._replace(table=table, held_back=None)

    def _restart_with_new_data(self, keep_last_run: bool = True) -> None:
        self._make_dataset()
        self.restart()
        if not keep_last_run:
            self.training = self.training._replace(last_run=())

    def _switch_pattern(self) -> None:
        """Settings that the learner has chosen stay. The rest follow the new pattern."""
        before = PATTERNS[self.dataset.pattern].suggested
        for name, value in PATTERNS[self.pattern].suggested.items():
            if self.settings[name] == before[name]:
                self.settings[name] = value
        self.challenge = "none"
        if self.pattern == "table":
            self.drawer = "none"  # the table is shown there
        if self.pattern == "table" and self.uploads.table and not self.table_checksum:
            table_settings.guess_columns(self, self.uploads.table)
        self._restart_with_new_data(keep_last_run=False)

    @action
    def new_data(self) -> None:
        self.change("data_seed", self.data_seed % LAST_SEED + 1)

    @action
    def paint(self, point: list[float], starts: bool) -> None:
        if self.brush == "erase":
            self._repaint(painting.erased(self.painted, point))
        else:
            self._repaint(painting.with_dot(self.painted, point, int(self.brush), starts))

    @action
    def clear(self) -> None:
        self._repaint("")

    def _repaint(self, painted: str) -> None:
        if painted != self.painted:
            self.allow_undo()
            self.change("painted", painted)

    @action
    def data(self, upload: Upload) -> None:
        self.uploads, selection = self.uploads._replace(held_back=None), self.dataset.selection
        try:
            table = read_table(upload)
            wanted = table.file.checksum == self.table_checksum or self.uploads.awaits(table)
            at_stake = selection and not selection.fault
            if at_stake and not wanted and (fault := Selection.guessed(table).fault):
                self.uploads, self.drawer = self.uploads._replace(held_back=table), "none"
                raise InputError(fault)
        except InputError as error:
            raise InputError(f"{quoted(upload.name)} was not loaded. {error}") from None
        self._load(table)

    @action
    def load_anyway(self) -> None:
        if self.uploads.held_back:
            self._load(self.uploads.held_back)

    @action
    def toggle_input(self, column: str) -> None:
        self.change("input_columns", sorted(set(read_columns(self.input_columns)) ^ {int(column)}))

    def _load(self, table: Table) -> None:
        if self.uploads.table:
            self.allow_undo()
        self.uploads, self.playing = self.uploads.with_table(table, self), False
        # A link to a run on this very table keeps its columns and its recording.
        if self.uploads.awaited and self.uploads.awaits(table):
            self.settings, self.uploads = dict(self.uploads.awaited), Uploads(table)
        if self.pattern == "table" and table.file.checksum == self.table_checksum:
            with suppress(InputError):
                self.start()
                return
        self.table_checksum, self.pattern = 0, "table"
        self._switch_pattern()
        if self.uploads.awaited:
            raise InputError(
                f"{quoted(table.file.name)} is loaded, but the recorded run was made with another "
                "table. Load that one to repeat the run."
            )

    def _reread(self, table: Table) -> None:
        """The columns may now be different ones, so every guess about them is made again."""
        self.allow_undo()
        table_settings.guess_columns(self, table)
        self.uploads = self.uploads._replace(table=table)
        self._restart_with_new_data()

    # The network

    @action
    def resize(self, move: str) -> None:
        self.change("layers", Resize.read(move).applied_to(self.hidden_sizes))

    @action
    def new_weights(self) -> None:
        self.change("seed", self.seed % LAST_SEED + 1)

    @action
    def inspect(self, place: str) -> None:
        self.change("selected", place)
        if "weights" not in read_hidden(self.hide):
            self.drawer = "weights"

    @property
    def chosen_weight(self) -> Place:
        place = Place.read(self.selected)
        return place if self.run.model.has(*place) else Place(1, 0)

    @action
    def set_weight(self) -> None:
        self._fork_run()
        if self.playback:
            self._end_replay()
        self.run.edit(self.chosen_weight, self.new_weight)
        self.rewind = 100

    @action
    def save(self, what: str) -> None:
        examples, model = self.examples, self.run.model
        if what == "script":
            self.downloads.append(export.script(examples, model, self.dataset.selection))
        else:
            self.downloads.append(export.weights(examples, model))

    # Training

    @action
    def play(self) -> None:
        self.playing = self.examples.ready and not self.playing
        if self.playing and self.run.is_rewound:
            self._fork_run()
        if not self.playback:
            self.training = self.training.stopping_at(0)
        self.pace = self.training.pace(self)

    @action
    def step(self) -> None:
        self._train_for(1)

    @action
    def train(self) -> None:
        self._train_for(int(self.epochs))

    @action
    def restart(self) -> None:
        """Back to epoch 0, with the same settings."""
        if self.run.seen or self.run.changes or self.playback:
            self.allow_undo()
        self.training = self.training.restarted(self.examples, self)
        self._end_replay()
        self.rewind = 100
        self.playing = self.playing and self.examples.ready

    def advance(self) -> None:
        self.rewind = 100
        self.training.advance(self.tuning, self.playback.pending if self.playback else ())
        self._replay_due_changes()
        if self.training.is_finished:
            self.playing = False
            if self.playback and self.run.seen < self.playback.until and not self.run.blown_up:
                self.training = self.training.stopping_at(self.playback.until)
            else:
                self._end_replay()
        self.pace = self.training.pace(self)

    def _train_for(self, epochs: int) -> None:
        if self.examples.ready:
            if self.run.is_rewound:
                self._fork_run()
            self.training = self.training.stopping_at((self.run.epoch + epochs) * self.run.size)
            self.playing = True
            self.advance()

    def _fork_run(self) -> None:
        self.allow_undo()
        self.training = self.training.forked()

    # Links

    def follow(self, link: str) -> None:
        super().follow(link)
        self.came_by_link = True

    @property
    def is_replaying(self) -> bool:
        return bool(self.playback and self.training.stop_at)

    def shared_settings(self) -> Mapping[str, object]:
        replay = self.replay if self.is_replaying else write_replay(self.run)
        shared = self.settings | {"replay": replay}
        shared |= {"rewind": 100, "drawer": "none" if self.drawer == "share" else self.drawer}
        if self.pattern != "paint":
            shared["painted"] = ""
        return {name: value for name, value in shared.items() if name != "hide"}

    def is_only_settings(self) -> bool:
        return not (self.uploads.table or self.run.seen or self.run.changes or self.run.is_rewound)

    def missing_from_link(self) -> str:
        return "your table" if self.uploads.table else ""

    def _replay_due_changes(self) -> None:
        if self.playback:
            due, self.playback = self.playback.take_due(self.run.seen)
            for change in due:
                if isinstance(change, TuningChange):
                    self.settings[change.name] = as_setting(change.value)
                elif self.run.model.has(*change.place):
                    self.run.edit(change.place, change.value)

    def _end_replay(self) -> None:
        self.replay, self.playback, self.training = "", None, self.training.stopping_at(0)
