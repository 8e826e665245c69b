"""Backpropagation through a 2-2-2-2 network: walked through, traced for one weight, and checked."""

from nncore import SGD, Array, SquaredError, finite_differences
from site_tools.demos.backprop.diagram import SIZES, Scene, draw_network
from site_tools.demos.backprop.steps import COST, WALK, Step, a_factor, parameter_factor, v_factor
from site_tools.demos.shared.trace import Parameter, Trace, parameters_of, sigmoid_network
from site_tools.drawing.diagram import Link
from site_tools.drawing.formula import factor, formula, partial, symbol, term
from site_tools.drawing.markup import Content, tag
from site_tools.drawing.numbers import bracketed, counted, number
from site_tools.drawing.widgets import note, pairs, readout, row, table
from site_tools.runtime.controls import Choice, Several, Slider
from site_tools.runtime.demo import action
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, column, plain

PARAMETERS = list(parameters_of(SIZES))
BY_KEY = {parameter.key: parameter for parameter in PARAMETERS}
STARTING_VALUES = (
    *(1.2, -0.8, 0.7, 1.5, -0.3, -0.9),
    *(1.8, -1.1, -1.4, 0.9, 0.6, -0.4),
    *(-1.6, 1.3, 2.0, -0.7, 0.3, -0.2),
)
LIMIT = 4
LEARNING_RATE = 1
EXAMPLE = "Change the example"


class Backprop(Stepper):
    title = "Backpropagation by hand"
    steps = len(WALK) + 1

    mode = Choice("Show", {"walk": "Every step", "paths": "One weight", "check": "All slopes"})
    picked = Choice(
        "Weight or bias", {key: each.description for key, each in BY_KEY.items()}, menu=True
    )
    values = Several(
        [
            Slider(f"Value of {each.symbol}", -LIMIT, LIMIT, step=0.01, default=value, signed=True)
            for each, value in zip(PARAMETERS, STARTING_VALUES, strict=True)
        ]
    )
    inputs = Several(
        [
            Slider(f"Input {i}", -1, 1, step=0.1, default=value, tone="signal")
            for i, value in ((1, 0.9), (2, 0.4))
        ]
    )
    targets = Several(
        [
            Slider(f"Answer {i}", 0, 1, step=0.1, default=value, tone="target")
            for i, value in ((1, 1.0), (2, 0.0))
        ]
    )

    def trace(self, values: tuple[float, ...]) -> Trace:
        return Trace(sigmoid_network(SIZES, values), self.inputs, self.targets)

    def nudged(self) -> list[Array]:
        net = sigmoid_network(SIZES, self.values)
        return finite_differences(net, SquaredError(), [self.inputs], [self.targets])

    def updated_values(self) -> tuple[float, ...]:
        trace = self.trace(self.values)
        SGD(LEARNING_RATE).step(trace.parameters, trace.gradients)
        return tuple(min(max(each.within(trace.parameters), -LIMIT), LIMIT) for each in PARAMETERS)

    @action
    def update(self) -> None:
        self.values = self.updated_values()

    def view(self) -> View:
        trace, picked = self.trace(self.values), BY_KEY[self.picked]
        if self.mode == "paths":
            shown = paths(trace, picked, self.nudged())
        elif self.mode == "check":
            shown = check(trace, picked, self.nudged())
        elif self.index < len(WALK):
            shown = WALK[self.index](trace)
        else:
            shown = self.update_step(trace, picked)
        editor = pairs(self.control("picked"), self.control(f"values.{PARAMETERS.index(picked)}"))
        example = [self.control(f"{name}.{i}") for name in ("inputs", "targets") for i in (0, 1)]
        buttons = self.step_buttons() if self.mode == "walk" else None
        return View(
            shown.sentence,
            [
                Panel("network", draw_network, trace, shown.scene, picked).main(),
                *column(
                    plain("mode", self.control("mode"), buttons),
                    plain("working", shown.working).laid(title=shown.title),
                    width="half tall",
                ),
                *column(
                    plain("editor", editor, row(self.reset_button())).secondary("Change a weight"),
                    plain("example", pairs(example)).laid(title=EXAMPLE).secondary(EXAMPLE),
                ),
            ],
        )

    def update_step(self, trace: Trace, picked: Parameter) -> Step:
        after = self.trace(self.updated_values())
        before_cost, after_cost = number(trace.cost, 4), number(after.cost, 4)
        slope = factor("slope", bracketed(picked.within(trace.gradients), 4), "error")
        held = abs(picked.within(after.parameters)) == LIMIT
        limit = f", which this figure keeps between −{LIMIT} and {LIMIT}" if held else ""
        working = [
            note(f"All 18 move at once. Here is {picked.symbol}{limit}:"),
            formula(
                parameter_factor(trace, picked),
                ("−", factor(symbol("α"), str(LEARNING_RATE)), "×", slope),
                ("→ ", term(number(picked.within(after.parameters), 4), strong=True)),
            ),
            row(
                readout("Cost now", before_cost, "cost-before"),
                readout("Cost after the update", after_cost, "cost-after", "error"),
            ),
            row(self.button("update", "Keep the new weights")),
        ]
        sentence = (
            "Move every weight and bias against its slope. "
            f"The cost goes from {before_cost} to {after_cost}."
        )
        return Step("The update", sentence, Scene(), working)


def paths(trace: Trace, picked: Parameter, nudged: list[Array]) -> Step:
    layer, to, source = picked
    routes = list(trace.paths(picked))
    links = {link for route, _ in routes for link in route}
    neurons = {(layer, to)} | {(link.layer, link.to) for link in links}
    if source is not None:
        links.add(Link(layer, to, source))
    rows = [[route_name(picked, route), number(share, 5)] for route, share in routes]
    slope, estimate = number(picked.within(trace.gradients), 5), number(picked.within(nudged), 5)
    carried = factor("bias", "1") if source is None else a_factor(trace, layer - 1, source)
    working: Content = [
        table(["Path to the cost", "Contribution"], rows),
        formula((partial(COST, picked.symbol), " ="), (v_factor(trace, layer, to), "×", carried)),
        row(
            readout("By backpropagation", slope, "backprop", "error"),
            readout("By nudging", estimate, "nudged"),
        ),
    ]
    sentence = (
        f"{picked.symbol} reaches the cost by {counted(len(routes), 'path')}. "
        f"Its slope is {slope}, and nudging it gives {estimate}."
    )
    scene = Scene(links=sorted(links), neurons=sorted(neurons), flow=-1)
    return Step(f"How {picked.symbol} changes the cost", sentence, scene, working)


def route_name(picked: Parameter, route: list[Link]) -> Content:
    stops = [(picked.layer, picked.to), *((link.layer, link.to) for link in route)]
    return [(symbol("a", layer, str(j + 1)), " → ") for layer, j in stops], symbol("C")


def check(trace: Trace, picked: Parameter, nudged: list[Array]) -> Step:
    shown = [each for each in PARAMETERS if each.layer == picked.layer]
    rows = [
        [
            symbol(*each.symbol),
            tag("span", number(each.within(trace.gradients), 5), data_value="backprop"),
            tag("span", number(each.within(nudged), 5), data_value="nudged"),
        ]
        for each in shown
    ]
    agreeing = sum(
        abs(each.within(trace.gradients) - each.within(nudged)) < 1e-6 for each in PARAMETERS
    )
    sentence = (
        f"The two methods agree, to within 0.000001, on {agreeing} of the {len(PARAMETERS)} slopes. "
        "Pick a weight in another layer to see that layer's."
    )
    working = table(["For", "Backpropagation", "Nudging"], rows, lit=shown.index(picked))
    return Step(f"The slopes in layer {picked.layer}", sentence, Scene(), working)
