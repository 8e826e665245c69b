"""Gradient descent for one neuron, as a path over the landscape of its cost."""

from functools import cache

import numpy as np

from nncore import SGD, Array, Dense, Network, finite_differences
from nncore.datasets import curve_points
from site_tools.demos.shared import regression
from site_tools.drawing.descriptions import numbers
from site_tools.drawing.figure import Point
from site_tools.drawing.formula import factor, formula, symbol
from site_tools.drawing.maps import Pixels, shaded
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import bracketed, counted, number, trimmed
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import note, readout, row
from site_tools.runtime.controls import Slider
from site_tools.runtime.demo import Player, action
from site_tools.runtime.view import Panel, View, column, plain

BEST = (1, 1)
EXAMPLES = curve_points(lambda x: BEST[0] * x + BEST[1], np.random.default_rng(3), 20, reach=3.5)
WEIGHTS, BIASES = (-3, 5), (-3, 5)
RATES = {"Small": 0.005, "Medium": 0.1, "Large": 0.35}
GOOD_FIT = 0.01
LAST_UPDATE = 60
RUNAWAY = 30
"""Training stops once the cost is this many times what it was at the start."""


class Descent(Player):
    title = "Walking down the cost"
    pace = 6

    rate = Slider("Learning rate α", 0.005, 0.4, step=0.005, default=RATES["Small"])
    weight = Slider("Starting weight", *WEIGHTS, step=0.1, default=-0.5)
    bias = Slider("Starting bias", *BIASES, step=0.1, default=-2)

    def start(self) -> None:
        self.net = neuron(self.weight, self.bias)
        self.path: list[Point] = [(self.weight, self.bias)]
        self.costs = [regression.cost_of(self.net, EXAMPLES)]

    def changed(self, name: str) -> None:
        self.start()

    @property
    def outcome(self) -> str | None:
        # Rounded as it is shown, so that the verdict agrees with the number beside it.
        if round(self.costs[-1], 4) < GOOD_FIT:
            return "arrived"
        if len(self.path) <= LAST_UPDATE and self.costs[-1] <= RUNAWAY * self.costs[0]:
            return None
        # In a bowl like this one, a cost that has begun to rise never falls again.
        return "diverged" if self.costs[-1] > self.costs[-2] else "unfinished"

    def slopes(self) -> list[Array]:
        return finite_differences(self.net, regression.COST, *EXAMPLES)

    def advance(self) -> None:
        if not self.outcome:
            SGD(self.rate).step(self.net.parameters(), self.slopes())
            weight, bias = (each.item() for each in self.net.parameters())
            self.path.append((weight, bias))
            self.costs.append(regression.cost_of(self.net, EXAMPLES))
        self.playing &= not self.outcome

    @action
    def play(self) -> None:
        if self.outcome:
            self.start()
        super().play()

    @action
    def update(self) -> None:
        self.playing = False
        self.advance()

    @action
    def try_rate(self, name: str) -> None:
        self.rate = RATES[name]
        self.start()
        self.playing = True

    def view(self) -> View:
        presets = [self.button("try_rate", f"{name} α", value=name) for name in RATES]
        buttons = row(
            self.play_button(),
            self.button("update", "1 update", usable=not self.outcome),
            self.reset_button(),
        )
        slopes = [each.item() for each in self.slopes()]
        counts = row(
            readout("Updates", str(len(self.path) - 1), "updates"),
            readout("Cost", shown(self.costs[-1]), "cost", "error"),
        )
        return View(
            self.story(),
            [
                *column(
                    Panel("landscape", draw_landscape, self.path).main(),
                    plain("counts", note("The stronger the colour, the higher the cost."), counts),
                    plain("presets", row(presets)),
                ),
                *column(
                    Panel("line", draw_line, self.path[-1]),
                    plain("rate", self.control("rate"), buttons),
                    Panel("update", draw_update, self.path[-1], slopes, self.rate),
                ),
            ],
        )

    def story(self) -> str:
        updates = counted(len(self.path) - 1, "update")
        first, lowest, cost = map(shown, (self.costs[0], min(self.costs), self.costs[-1]))
        match self.outcome:
            case "arrived" if len(self.path) == 1:
                return "It starts at the bottom. Drag the starting point somewhere else."
            case "arrived":
                return f"It is at the bottom after {updates}: the cost is below {GOOD_FIT}."
            case "diverged":
                course = f"grew from {first}"
                if lowest != first:
                    course = f"fell from {first} to {lowest}, but then grew"
                return (
                    f"It diverges: α is too large. The cost {course} to {cost}. "
                    "Each jump across the valley now lands higher."
                )
            case "unfinished":
                before, last = np.diff(self.path[-3:], axis=0)
                why = (
                    "large: it keeps jumping across the valley"
                    if before @ last < 0
                    else "small: it is still on its way down"
                )
                return f"In {updates} the cost fell from {first} to {cost}. Here α is too {why}."
        if len(self.path) == 1:
            return f"The cost starts at {cost}. Choose a learning rate, or drag the starting point."
        return f"After {updates} the cost is {cost}."


def shown(cost: float) -> str:
    """A small cost needs more places, to show which side of `GOOD_FIT` it is on."""
    return number(cost, 4 if cost < 0.1 else 2)


def neuron(weight: float, bias: float) -> Network:
    return Network([Dense([[weight]], [bias])])


def place(point: Point) -> str:
    return f"weight {trimmed(point[0])}, bias {trimmed(point[1])}"


def landscape_axes() -> Plot:
    description = f"A map of the cost, which is lowest at {place(BEST)}."
    return Plot(description, WEIGHTS, BIASES, ("Weight w", "Bias b"), height=264)


@cache
def landscape() -> Pixels:
    cells = 112
    places = landscape_axes().grid(cells)
    # One layer, with a neuron for each cell of the map, tries every weight and bias at once.
    outputs = Dense(places[:, :1], places[:, 1]).forward(EXAMPLES.x)
    costs = ((outputs - EXAMPLES.y) ** 2).mean(axis=0).reshape(cells, cells)
    # Terraces, like the contours of a map. Their edges are softened, or the cells would show.
    heights = 9 * np.sqrt(costs / costs.max())
    terraces = np.floor(heights) + ((heights % 1 - 0.85) / 0.15).clip(0, 1)
    return shaded(terraces * 0.075, "error")


def draw_landscape(path: list[Point]) -> Plot:
    plot = landscape_axes()
    plot.description += f" The path starts at {place(path[0])}."
    if len(path) > 1:
        recent = numbers(weight for weight, _ in path[-4:])
        plot.description += f" Its latest weights are {recent}. It is now at {place(path[-1])}."
    plot.backdrop(landscape())
    plot.circle(plot.at(*BEST), 7, "target", "hollow")
    weights, biases = np.transpose(path)
    plot.curve(weights, biases, "ink", 1.5)
    plot.dots(weights, biases, "ink", 2.4)
    plot.label(*BEST, "lowest", "target", (0, -18))
    plot.dot(*path[-1])
    plot.handle(*path[0], "Starting weight and bias", across="weight", up="bias")
    return plot


def draw_line(now: Point) -> list[Plot | Markup]:
    net = neuron(*now)
    outputs = net.predict(EXAMPLES.x)
    description = (
        f"The neuron's line has {place(now)}. It misses the {len(outputs)} examples "
        f"by up to {number(np.abs(outputs - EXAMPLES.y).max())}."
    )
    plot = Plot(description, (-4, 4), (-6, 6), ("Input", "Output"), height=180)
    regression.draw_errors(plot, EXAMPLES, outputs)
    plot.dots(*EXAMPLES)
    plot.curve(plot.inputs(2), net.predict(plot.inputs(2)))
    return [plot, regression.ERROR_KEY]


def draw_update(now: Point, slopes: list[float], rate: float) -> list[Markup]:
    return [
        formula(
            factor(symbol(letter), number(value), tone_of(value)),
            ("−", factor(symbol("α"), number(rate, 3))),
            ("×", factor("slope", bracketed(slope), "error")),
            ("→", factor(("next ", symbol(letter)), number(value - rate * slope))),
        )
        for letter, value, slope in zip("wb", now, slopes, strict=True)
    ]
