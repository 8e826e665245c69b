"""Learning by nudging: one parameter at a time, and then over and over."""

from copy import deepcopy
from itertools import islice

import numpy as np

from nncore import SGD, Array
from nncore.datasets import Examples
from nncore.nudging import nudged_slopes, shaped_like
from nncore.training import batches
from site_tools.demos.nudge import steps as walk
from site_tools.demos.nudge.steps import LEARNING_RATE, NUDGE, PARAMETERS
from site_tools.demos.shared import regression
from site_tools.demos.shared.pass_counter import PassCounter
from site_tools.demos.shared.random_start import RandomStart
from site_tools.demos.shared.regression import COST, WAVE
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import counted, number
from site_tools.drawing.plot import Plot, history_plot, round_up
from site_tools.drawing.widgets import readout, row
from site_tools.runtime.controls import Choice
from site_tools.runtime.demo import action
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, column, plain

GOOD_FIT = 0.01
LAST_UPDATE = 5000
ONE, MANY = "Nudge by nudge", "Many updates"


class Nudge(Stepper, RandomStart):
    title = "Learning by nudging"
    steps = len(PARAMETERS) + 2
    pace = 70

    batch_size = Choice("Batch size", {"50": "All 50", "10": "10", "2": "2"}, menu=True)

    def start(self) -> None:
        self.net = regression.random_network(regression.SMALL, int(self.seed))
        self.counter = PassCounter(self.net)
        self.rng = np.random.default_rng(int(self.seed))
        self.costs = [regression.cost_of(self.net, WAVE)]
        self.passes_to_fit: int | None = None
        self.waiting: list[np.ndarray] = []
        self.deal()

    def changed(self, name: str) -> None:
        if name != "step":
            self.playing = False
            self.start()

    @property
    def updates(self) -> int:
        return len(self.costs) - 1

    def deal(self) -> None:
        self.waiting = self.waiting or batches(len(WAVE.x), int(self.batch_size), self.rng)
        rows = self.waiting.pop()
        self.batch = Examples(WAVE.x[rows], WAVE.y[rows])

    def advance(self) -> None:
        self.step = 1
        if self.updates < LAST_UPDATE:
            slopes = list(nudged_slopes(self.counter.net, COST, *self.batch, NUDGE))
            descend(self.net.parameters(), slopes)
            self.costs.append(regression.cost_of(self.net, WAVE))
            self.deal()
        if self.costs[-1] < GOOD_FIT and not self.passes_to_fit:
            self.passes_to_fit = self.counter.passes
            self.playing = False
        self.playing &= self.updates < LAST_UPDATE

    @action
    def update(self) -> None:
        self.playing = False
        self.advance()

    @action
    def forward(self) -> None:
        self.playing = False
        super().forward()

    def view(self) -> View:
        index = self.steps - 1 if self.playing else self.index
        slopes = list(islice(nudged_slopes(self.net, COST, *self.batch, NUDGE), index))
        before = regression.cost_of(self.net, self.batch)
        if index == 0:
            shown = walk.measuring(before, len(self.batch.x))
        elif index <= len(PARAMETERS):
            shown = walk.nudging(self.net, before, slopes)
        else:
            moved = deepcopy(self.net)
            descend(moved.parameters(), slopes)
            shown = walk.updating(self.net, moved, before, self.batch, slopes)
        # Passes in the middle of a walk are counted, but not those of a walk that has not begun.
        walked = (1 + len(slopes)) * len(self.batch.x) if self.index or not self.updates else 0
        more = self.updates < LAST_UPDATE
        buttons = row(
            self.play_button(usable=more),
            self.button("update", "1 update", usable=more),
            self.reset_button(),
        )
        counts = row(
            readout("Cost on all 50", number(self.costs[-1], 4), "cost", "error"),
            readout("Forward passes", f"{self.counter.passes + walked:,}", "passes"),
        )
        network = Panel("network", walk.draw_network, self.net.parameters(), shown.picked)
        fit = Panel("fit", draw_fit, self.batch, self.net.predict(regression.INPUTS))
        return View(
            self.progress() if self.playing or (self.updates and not index) else shown.sentence,
            [
                *column(
                    network.main(ONE),
                    plain("stepper", self.step_buttons()).secondary(ONE),
                    fit.main(MANY).first(self.batch_size != "50").answers("play", "update"),
                    plain("buttons", buttons),
                ),
                *column(
                    Panel("working", walk.draw_working, shown.rows, shown.picked).secondary(ONE),
                    Panel("slopes", walk.draw_slopes, slopes, shown.picked),
                    plain("counts", counts),
                    Panel("history", draw_history, self.costs).secondary(MANY),
                    plain("batch", row(self.control("batch_size"), self.new_start_button())),
                ),
            ],
        )

    def progress(self) -> str:
        now = f"After {counted(self.updates, 'update')} the cost is {number(self.costs[-1], 4)}."
        if self.passes_to_fit:
            work = counted(self.passes_to_fit, "forward pass", "forward passes")
            if round(self.costs[-1], 4) > GOOD_FIT:
                return f"{now} It reached {GOOD_FIT} in {work}, but has wobbled back up."
            return f"{now} The curve fits: reaching {GOOD_FIT} took {work}."
        ending = (
            "The target is below" if self.updates < LAST_UPDATE else "Training ends here, short of"
        )
        return f"{now} {ending} {GOOD_FIT}."


def descend(parameters: list[Array], slopes: list[float]) -> None:
    SGD(LEARNING_RATE).step(parameters, shaped_like(parameters, slopes))


def draw_fit(batch: Examples, outputs: Array) -> list[Plot | Markup]:
    plot = regression.draw_fit(WAVE, outputs, height=190)
    if len(batch.x) < len(WAVE.x):
        for place in plot.places(*batch).tolist():
            plot.circle(place, 6.5, "ink", "hollow")
    return [plot, regression.KEY]


def draw_history(costs: list[float]) -> Plot:
    return history_plot(costs, ("Update", "Cost"), top=round_up(max(costs)), height=160)
