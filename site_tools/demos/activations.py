"""Four activation functions: the output and the slope of each, at a total that can be dragged."""

from typing import NamedTuple

import numpy as np

from nncore import Activation, ReLU, Sigmoid, Step, Tanh
from site_tools.drawing.descriptions import listed
from site_tools.drawing.formula import formula, term
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import number, strength, trimmed
from site_tools.drawing.plot import Plot, Range
from site_tools.drawing.widgets import legend, table
from site_tools.runtime.controls import Choice, Slider
from site_tools.runtime.demo import Demo
from site_tools.runtime.view import Panel, View, plain

REACH = 5


class Function(NamedTuple):
    name: str
    layer: Activation
    outputs: str
    limits: Range | None = None
    """The two values that a squashing function nears and never reaches."""
    at_zero: str | None = None
    """What the graph has at 0, if it has no single slope there."""


FUNCTIONS = {
    "relu": Function("ReLU", ReLU(), "0 or more", at_zero="corner"),
    "step": Function("Step", Step(), "0 or 1", at_zero="jump"),
    "sigmoid": Function("Sigmoid", Sigmoid(), "0 to 1", limits=(0, 1)),
    "tanh": Function("Tanh", Tanh(), "−1 to 1", limits=(-1, 1)),
}


class Activations(Demo):
    title = "Four ways to bend a line"

    function = Choice("Activation function", {key: each.name for key, each in FUNCTIONS.items()})
    total = Slider("Total, z", -REACH, REACH, step=0.1, default=2)

    def view(self) -> View:
        key, total = self.function, self.total
        return View(
            narrate(FUNCTIONS[key], total),
            [
                Panel("graph", draw_graph, key, total).main(),
                plain(
                    "controls",
                    self.control("total"),
                    self.control("function"),
                    written_out(FUNCTIONS[key], total),
                    comparison(key, total),
                ),
            ],
        )


def output_and_slope(function: Function, total: float) -> tuple[float, float]:
    z = np.array([total], float)
    a = function.layer.forward(z)
    return a.item(), function.layer.slope(z, a).item()


def shown(function: Function, total: float) -> tuple[str, str]:
    """The output and the slope in words. A smooth curve never looks as if it were quite flat."""
    output, slope = output_and_slope(function, total)
    if function.limits is None:
        return trimmed(output), function.at_zero if function.at_zero and total == 0 else trimmed(
            slope
        )
    nearly = {"1.00": ">0.99", "−1.00": "<−0.99"}
    return (
        nearly.get(number(output), number(output)),
        strength(slope) if slope < 0.01 else number(slope),
    )


def narrate(function: Function, total: float) -> str:
    output, slope = shown(function, total)
    opening = f"{function.name} turns {trimmed(total)} into {output}."
    if total == 0 and function.at_zero:
        return f"{opening} The graph has a {function.at_zero} here, so it has no single slope."
    _, steepness = output_and_slope(function, total)
    if steepness == 0:
        effect = "does not move the output at all"
    elif steepness < 0.1:
        effect = "hardly moves the output"
    else:
        effect = "moves the output too"
    return f"{opening} The slope here is {slope}: a small change in the total {effect}."


def written_out(function: Function, total: float) -> Markup:
    output = term(shown(function, total)[0], tone="signal", strong=True)
    return formula(f"The total {trimmed(total)}", f"→ {function.name} →", ("the output ", output))


def comparison(chosen: str, total: float) -> Markup:
    rows = []
    for function in FUNCTIONS.values():
        output, slope = shown(function, total)
        rows.append([function.name, function.outputs, term(output, tone="signal"), slope])
    headings = ["Function", "Can give", "Output here", "Slope here"]
    return table(headings, rows, lit=list(FUNCTIONS).index(chosen))


def draw_graph(key: str, total: float) -> list[Plot | Markup]:
    function = FUNCTIONS[key]
    output, slope = output_and_slope(function, total)
    points = listed(f"{shown(function, z)[0]} at {trimmed(z)}" for z in (-REACH, -1, 0, 1, REACH))
    plot = Plot(
        f"The graph of {function.name}: {points}. "
        f"The marker is on {shown(function, total)[0]} at {trimmed(total)}.",
        (-REACH, REACH),
        (-1, REACH) if key == "relu" else (-1.3, 1.3),
        ("Total, z", "Output, a"),
        height=245,
    )
    if function.limits:
        plot.band(y=function.limits, tone="signal")
    # In two halves, so that no line is drawn up the step's jump.
    for z in np.linspace(-REACH, 0), np.linspace(1e-9, REACH):
        plot.curve(z, function.layer.forward(z), width=3)
    plot.guides(total, output)
    if total != 0 or not function.at_zero:
        run = np.array([-1.5, 1.5])
        plot.curve(total + run, output + slope * run, "ink", 1.5)
        side = 44 if total < -2.5 else -40
        plot.label(total, output, f"slope {shown(function, total)[1]}", shift=(side, -20))
    plot.handle(total, output, "Total", across="total", tone="signal")
    return [plot, legend(("signal", "line", function.name), ("ink", "line", "Slope here"))]
