"""Nudging against backpropagation, from the same start, as the network grows."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from nncore import SGD, Network, backprop
from nncore.nudging import nudged_slopes, shaped_like
from site_tools.demos.shared import regression
from site_tools.demos.shared.networks import parameter_count
from site_tools.demos.shared.pass_counter import PassCounter
from site_tools.demos.shared.random_start import FIRST_SEED
from site_tools.demos.shared.regression import COST, WAVE
from site_tools.drawing.markup import Content, Markup, tag
from site_tools.drawing.numbers import number, trimmed
from site_tools.drawing.widgets import meter, row, table
from site_tools.runtime.controls import Choice
from site_tools.runtime.demo import Player
from site_tools.runtime.view import Panel, View, column, plain

WIDTHS = (4, 8, 16, 32)
UPDATES = 100
OPTIMISER = SGD(0.04)
TURN = 8 * len(WAVE.x)
"""Each side gets this many passes at a turn, so neither is favoured."""
SAME = 0.0001
SIDES = "Nudging", "Backpropagation"

Method = Callable[[Network], Iterator[bool]]
"""Trains for ever, in small pieces of work. Each piece says whether it ended in an update."""


def by_nudging(net: Network) -> Iterator[bool]:
    while True:
        slopes = []
        for slope in nudged_slopes(net, COST, *WAVE):
            slopes.append(slope)
            yield False
        OPTIMISER.step(net.parameters(), shaped_like(net.parameters(), slopes))
        yield True


def by_backpropagation(net: Network) -> Iterator[bool]:
    while True:
        OPTIMISER.step(net.parameters(), backprop(net, COST, *WAVE))
        yield True


def network(width: int) -> Network:
    return regression.random_network((1, width, width, 1), FIRST_SEED)


PARAMETERS = {width: parameter_count(network(width)) for width in WIDTHS}


class Runner:
    def __init__(self, method: Method, width: int) -> None:
        self.net = network(width)
        self.counter = PassCounter(self.net)
        self.work = method(self.counter.net)
        self.updates, self.seconds = 0, 0.0

    def run_until(self, passes: int) -> None:
        if self.updates < UPDATES:
            began = time.perf_counter()
            while self.updates < UPDATES and self.counter.passes < passes:
                self.updates += next(self.work)
            self.seconds += time.perf_counter() - began


class Result(NamedTuple):
    """Nudging's figure first, then backpropagation's."""

    passes: list[int]
    seconds: list[float]
    largest_gap: float


class Race(Player):
    title = f"A race to {UPDATES} updates"

    width = Choice("Neurons in each hidden layer", {str(each): str(each) for each in WIDTHS})

    def start(self) -> None:
        self.results: dict[int, Result] = {}
        self.line_up()

    def changed(self, name: str) -> None:
        self.playing = False
        self.line_up()

    def line_up(self) -> None:
        self.runners = [Runner(each, int(self.width)) for each in (by_nudging, by_backpropagation)]
        self.allowed = 0

    @property
    def finished(self) -> bool:
        return all(runner.updates == UPDATES for runner in self.runners)

    def advance(self) -> None:
        if self.finished:
            self.line_up()
        self.allowed += TURN
        for runner in self.runners:
            runner.run_until(self.allowed)
        if self.finished:
            self.playing = False
            both = zip(*(runner.net.parameters() for runner in self.runners), strict=True)
            self.results[int(self.width)] = Result(
                [runner.counter.passes for runner in self.runners],
                [runner.seconds for runner in self.runners],
                max(float(abs(ours - theirs).max()) for ours, theirs in both),
            )

    def view(self) -> View:
        lanes = [
            Panel(
                name.lower(), regression.draw_fit, WAVE, runner.net.predict(regression.INPUTS), 150
            )
            .laid(title=name)
            .secondary("Curves")
            for name, runner in zip(SIDES, self.runners, strict=True)
        ]
        progress = [(each.updates, each.counter.passes, each.seconds) for each in self.runners]
        controls = self.control("width"), row(self.play_button("Race"), self.reset_button())
        results = Panel("results", draw_results, self.results, int(self.width))
        return View(
            self.story(),
            [
                *column(
                    plain("controls", controls), Panel("progress", draw_progress, progress).main()
                ),
                *column(*lanes, width="half tall"),
                results.laid(title="Nudging's work, divided by backpropagation's").secondary(
                    "Results"
                ),
            ],
        )

    def story(self) -> str:
        nudging, backpropagation = self.runners
        if not self.allowed:
            return f"Both sides start with the same {PARAMETERS[int(self.width)]:,} parameters."
        if not self.finished:
            return (
                f"Of {UPDATES} updates, backpropagation has made {backpropagation.updates} "
                f"and nudging {nudging.updates}."
            )
        result = self.results[int(self.width)]
        gap = (
            f"Both reached the same weights, to within {SAME}."
            if result.largest_gap < SAME
            else f"Their weights differ by up to {number(result.largest_gap, 4)}."
        )
        return f"{gap} Nudging needed {times(*result.passes)} times as many passes."


def times(larger: float, smaller: float) -> str:
    # Some browsers blur their clock, and a very short time can then measure as 0.
    return trimmed(larger / smaller, 0) if smaller else "?"


def draw_progress(progress: list[tuple[int, int, float]]) -> Markup:
    """For each side, its updates, passes and seconds."""
    rows: list[list[Content]] = [
        [
            (name, row(meter(updates / UPDATES), tag("span", str(updates)))),
            tag("span", f"{passes:,}", data_value="passes"),
            tag("span", number(seconds, 3), data_value="seconds"),
        ]
        for name, (updates, passes, seconds) in zip(SIDES, progress, strict=True)
    ]
    return table(["Updates made by", "Passes", "Seconds"], rows)


def draw_results(results: dict[int, Result], chosen: int) -> Markup:
    rows = []
    for width in WIDTHS:
        ratios = [f"× {times(*pair)}" for pair in results[width][:2]] if width in results else "??"
        rows.append([str(width), f"{PARAMETERS[width]:,}", *ratios])
    return table(["Neurons", "Parameters", "Passes", "Seconds"], rows, lit=WIDTHS.index(chosen))
