"""One weight turns a line and one bias lifts it. The learner matches target lines."""

from nncore import Dense, Network
from site_tools.demos.shared.linear import draw_one_neuron, line_rule
from site_tools.drawing.descriptions import heights
from site_tools.drawing.gestures import Drag
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import trimmed
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import legend, pairs, readout, row
from site_tools.runtime.controls import Choice, Slider
from site_tools.runtime.demo import Demo, action
from site_tools.runtime.view import Panel, View, plain

# Each is a weight and a bias.
TARGETS = {"A": (2, 0), "B": (3, 0), "C": (1, 2), "D": (-1, 1), "E": (0, -2), "F": (-1.5, -1)}
REACH = 6


class Line(Demo):
    title = "Match the line"

    target = Choice("Target", {name: name for name in TARGETS})
    weight = Slider("Weight, w", -3, 3, step=0.5, default=1, signed=True)
    bias = Slider("Bias, b", -3, 3, step=0.5, default=0, signed=True)

    @action
    def next_target(self) -> None:
        names = list(TARGETS)
        self.target = names[(names.index(self.target) + 1) % len(names)]

    def view(self) -> View:
        weight, bias, target = self.weight, self.bias, self.target
        hit = (weight, bias) == TARGETS[target]
        results = row(
            readout("Your line", line_rule(weight, bias), "rule", "signal"),
            readout(f"Target {target}", "Hit" if hit else "Not yet", "verdict", "target"),
        )
        controls = plain(
            "controls",
            pairs(self.control("weight"), self.control("bias")),
            results,
            row(self.button("next_target", "Next target", primary=hit), self.reset_button()),
            draw_one_neuron(weight, bias).markup(),
        )
        graph = Panel("graph", draw_lines, weight, bias, target)
        chooser = plain("target", self.control("target")).laid("full")
        return View(compare(weight, bias, target), [chooser, graph.main(), controls])


def compare(weight: float, bias: float, target: str) -> str:
    wanted_weight, wanted_bias = TARGETS[target]
    if weight == wanted_weight:
        if bias == wanted_bias:
            return f"Hit. Target {target} is the line {line_rule(weight, bias)}."
        side = "below" if bias < wanted_bias else "above"
        return f"Your line has the right slope, but it runs {side} target {target}."
    if bias == wanted_bias:
        return f"Your line meets target {target} at x = 0, but it has a different slope."
    return f"Your line has a different slope from target {target}, and a different height at x = 0."


def draw_lines(weight: float, bias: float, target: str) -> list[Plot | Markup]:
    x = [[-3], [0], [1], [3]]
    yours, wanted = (
        Network([Dense([[w]], [b])]).predict(x) for w, b in ((weight, bias), TARGETS[target])
    )
    plot = Plot(
        f"Your line is {line_rule(weight, bias)}. It gives {heights(x, yours)}. "
        f"Target {target} gives {heights(x, wanted)}.",
        (-3, 3),
        (-REACH, REACH),
        ("Input, x", "Output, z"),
        height=264,
        y_ticks=range(-REACH, REACH + 1),
    )
    plot.curve(x, yours, width=3)
    plot.curve(x, wanted, "target", 2.5, "dashed")

    # The bias is the climb from the origin to the line. The weight is the climb in one step along it.
    start, corner, end = plot.at(0, bias), plot.at(1, bias), plot.at(1, bias + weight)
    plot.line(start, corner, "muted")
    plot.line(plot.at(0, 0), start, tone_of(bias), 4)
    plot.line(corner, end, tone_of(weight), 4)
    above = (-12, -14 if weight >= 0 else 14)
    plot.label(0, bias, f"b = {trimmed(bias)}", tone_of(bias), above, "end")
    beside = (16, 10 if weight >= 0 else -10)
    plot.label(1, bias + weight / 2, f"w = {trimmed(weight)}", tone_of(weight), beside, "start")
    plot.handle(0, bias, "Bias", up="bias", tone=tone_of(bias))
    rate = 2 * REACH / (plot.bottom - plot.top)
    plot.grip(end, "Weight", up=Drag("weight", weight, rate), tone=tone_of(weight))
    return [plot, legend(("signal", "line", "Your line"), ("target", "dashed", f"Target {target}"))]
