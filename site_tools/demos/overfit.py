"""Training cost against test cost, as the network grows and the data shrinks."""

from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np

from nncore import Adam
from nncore.datasets import four_colours, mislabelled
from nncore.patterns import Dots
from site_tools.demos.shared import colours
from site_tools.demos.shared.colours import NAMES
from site_tools.demos.shared.random_start import RandomStart
from site_tools.drawing.descriptions import heights
from site_tools.drawing.figure import Figure
from site_tools.drawing.gestures import pickable
from site_tools.drawing.numbers import after, number
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import Tone
from site_tools.drawing.widgets import pairs, readout, row, swatch
from site_tools.runtime.controls import Choice, Switch
from site_tools.runtime.demo import action
from site_tools.runtime.view import Panel, View, column, plain

Costs = tuple[float, float]
"""On the training dots, and on the test dots."""

HIDDEN = {"tiny": (1,), "small": (4,), "large": (20, 20)}
COUNTS = ("700", "140", "35")
TEST_DOTS, WRONG_EVERY = 420, 7
LEARNING_RATE, BATCH_SIZE, STEEPNESS = 0.02, 35, 4
UPDATES, UPDATES_A_POINT = 2000, 10
TONES: tuple[Tone, Tone] = "ink", "error"
HIGHEST_DRAWN = 0.7
WIDE_GAP, HIGH_COST = 0.12, 0.4


class Overfit(RandomStart):
    title = "Learning, or memorising?"

    size = Choice("Network", {name: name.title() for name in HIDDEN}, default="large")
    count = Choice("Training dots", {count: count for count in COUNTS}, default="140")
    testing = Switch("Show the test dots")

    def restore(self, settings: Mapping[str, object]) -> None:
        self.results: dict[float, dict[tuple[str, str], Costs]] = {}
        """For each seed, how every finished run ended."""
        super().restore(settings)

    def start(self) -> None:
        rng = np.random.default_rng(int(self.seed))
        # Every run has the same test, and a smaller training set is part of a larger one.
        self.test, pool = (
            mislabelled(four_colours(rng, count), WRONG_EVERY, len(NAMES), rng)
            for count in (TEST_DOTS, int(COUNTS[0]))
        )
        self.training = Dots(pool.x[: int(self.count)], pool.labels[: int(self.count)])
        self.net = colours.random_network(HIDDEN[self.size], rng, STEEPNESS)
        self.steps = colours.training_steps(
            self.net, self.training, Adam(LEARNING_RATE), BATCH_SIZE, rng
        )
        self.history = [self.costs()]
        self.pace = 4

    def changed(self, name: str) -> None:
        if name != "testing":
            self.playing = False
            self.start()

    @action
    def choose(self, square: str) -> None:
        size, count = square.split()
        self.change("size", size)
        self.change("count", count)

    def costs(self) -> Costs:
        return colours.cost_of(self.net, self.training), colours.cost_of(self.net, self.test)

    @property
    def updates(self) -> int:
        return (len(self.history) - 1) * UPDATES_A_POINT

    def advance(self) -> None:
        if self.updates < UPDATES:
            list(islice(self.steps, UPDATES_A_POINT))
            self.history.append(self.costs())
            self.pace = 4 + 2 * len(self.history)  # slow at first, while the pattern is learned
        if self.updates == UPDATES:
            self.results.setdefault(self.seed, {})[self.size, self.count] = self.history[-1]
            self.playing = False

    def view(self) -> View:
        on_training, on_test = self.history[-1]
        buttons = row(
            self.play_button(usable=self.updates < UPDATES),
            self.new_start_button("New dots"),
            self.reset_button(),
        )
        scores = row(
            readout(
                (swatch(TONES[0], "line"), "Training cost"),
                number(on_training),
                "training",
                TONES[0],
            ),
            readout((swatch(TONES[1], "dashed"), "Test cost"), number(on_test), "test", TONES[1]),
        )
        dots = self.test if self.testing else self.training
        results, chosen = self.results.get(self.seed, {}), (self.size, self.count)
        the_map = Panel(
            "map", colours.draw_map, self.net, dots, test=self.testing, quick=self.playing
        )
        choices = pairs(self.control("size"), self.control("count"))
        return View(
            self.story(),
            [
                *column(
                    the_map.rough(quick=True).main(),
                    plain("buttons", colours.KEY, buttons, self.control("testing")),
                ),
                *column(
                    plain("choices", choices),
                    plain("scores", scores).secondary("Costs"),
                    Panel("costs", draw_costs, self.history).secondary("Costs"),
                    Panel("results", draw_results, results, chosen).secondary("Results"),
                ),
            ],
        )

    def story(self) -> str:
        on_training, on_test = self.history[-1]
        when = after(self.updates, "update")
        now = f"{when}, the training cost is {number(on_training)} and the test cost is {number(on_test)}."
        if self.updates < UPDATES:
            return now
        if on_training > HIGH_COST:
            return f"{now} Even the training cost is high: this network is underfitting."
        if on_test - on_training > WIDE_GAP:
            return f"{now} The gap is wide: this network is overfitting."
        return f"{now} The gap is small: this network generalises."


def draw_costs(history: Sequence[Costs]) -> Plot:
    updates, curves = UPDATES_A_POINT * np.arange(len(history)), np.transpose(history)
    on_training, on_test = (heights(updates, costs, 4, 2) for costs in curves)
    description = f"The costs, by update. Training: {on_training}. Test: {on_test}."
    plot = Plot(
        description,
        (0, UPDATES),
        (0, HIGHEST_DRAWN),
        ("Updates", "Cost"),
        height=164,
        y_ticks=(0, 0.2, 0.4, 0.6),
        x_ticks=(0, UPDATES / 2, UPDATES),
    )
    for costs, tone, style in zip(curves, TONES, ("", "dashed"), strict=True):
        plot.curve(updates, costs, tone, 2, style)
        if costs[-1] <= HIGHEST_DRAWN:
            plot.dot(updates[-1], costs[-1], tone, 4)
    return plot


def draw_results(results: Mapping[tuple[str, str], Costs], chosen: tuple[str, str]) -> Figure:
    """A square for each run, with a bar for its training cost above one for its test cost."""
    ends = [
        f"{size} network, {count} dots: training {number(costs[0])}, test {number(costs[1])}"
        for (size, count), costs in results.items()
    ]
    description = (
        f"Finished runs: {'; '.join(ends) or 'none yet'}. "
        f"Chosen: {chosen[0]} network, {chosen[1]} dots."
    )
    figure = Figure(description, 152)
    figure.text((0, 9), "Results", anchor="start", style="strong")
    for place, size in enumerate(HIDDEN):
        figure.text((104 + 86 * place, 9), size.title(), "muted")
    for line, count in enumerate(COUNTS):
        y = 42 + 44 * line
        figure.text((0, y), f"{count} dots", "muted", "start", "small")
        for place, size in enumerate(HIDDEN):
            x = 104 + 86 * place
            figure.box((x, y), (82, 40), "muted", "hollow" if (size, count) == chosen else "wash")
            draw_result(figure, x, y, results.get((size, count)))
            figure.hotspot((x, y), (82, 40), pickable("choose", f"{size} {count}"))
    return figure


def draw_result(figure: Figure, x: float, y: float, costs: Costs | None) -> None:
    if costs is None:
        figure.text((x, y), "?", "muted")
        return
    for cost, tone, level in zip(costs, TONES, (y - 9, y + 9), strict=True):
        length = max(40 * min(cost / HIGHEST_DRAWN, 1), 1)
        figure.box((x - 3 + length / 2, level), (length, 9), tone, corner=1)
        figure.text((x - 7, level), number(cost), tone, "end", "small")
