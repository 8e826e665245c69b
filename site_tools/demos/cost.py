"""Each example's error, its square, and the average of the squares."""

import numpy as np

from nncore import Array, Network
from nncore.datasets import Examples
from site_tools.demos.shared import regression
from site_tools.demos.shared.networks import dense_layers
from site_tools.demos.shared.random_start import FIRST_SEED
from site_tools.drawing.formula import factor, formula
from site_tools.drawing.gestures import Drag, pickable
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import bracketed, number
from site_tools.drawing.plot import Plot, round_up
from site_tools.drawing.widgets import badge, legend, pairs, readout, row
from site_tools.runtime.controls import Slider
from site_tools.runtime.demo import Demo, action
from site_tools.runtime.view import Panel, View, column, plain

ORDER = regression.WAVE.x.ravel().argsort()
EXAMPLES = Examples(regression.WAVE.x[ORDER], regression.WAVE.y[ORDER])
COUNT = len(ORDER)
START = regression.random_network(regression.SMALL, FIRST_SEED)
NEURON = 2
"""The hidden neuron whose weight to the output the learner can change."""
TARGET = 0.77
"""Neither slider can reach this alone."""
START_WEIGHT = float(dense_layers(START)[-1].weights[0, NEURON])
SQUARES_KEY = legend(("error", "line", "Squared errors"), ("ink", "dashed", "The cost"))


def network(weight: float, bias: float) -> Network:
    net = regression.random_network(regression.SMALL, FIRST_SEED)
    *_, weights, biases = net.parameters()
    weights[0, NEURON], biases[0] = weight, bias
    return net


class Cost(Demo):
    title = "Fifty errors, one cost"

    weight = Slider("One weight", -2, 2, step=0.01, default=START_WEIGHT, signed=True)
    bias = Slider("Output bias", -2, 2, step=0.01, default=0, signed=True)
    example = Slider("Example", 1, COUNT, step=1, default=11, tone="target")

    @action
    def pick(self, example: str) -> None:
        self.change("example", int(example))

    def view(self) -> View:
        net, picked = network(self.weight, self.bias), int(self.example) - 1
        outputs, curve = net.predict(EXAMPLES.x), net.predict(regression.INPUTS)
        cost = regression.COST(outputs, EXAMPLES.y)
        hit = cost < TARGET
        status = f"The {COUNT} squared errors average {number(cost, 4)}. That is the cost. " + (
            "You hit the target." if hit else f"Can you bring it below {number(TARGET)}?"
        )
        score = row(
            readout("Cost", number(cost, 4), "cost", "error"),
            readout(
                "Target", badge("Hit", "signal") if hit else f"below {number(TARGET)}", "target"
            ),
        )
        sliders = pairs(self.control("weight"), self.control("bias"))
        working = draw_working(float(outputs[picked, 0]), float(EXAMPLES.y[picked, 0]))
        return View(
            status,
            [
                *column(
                    Panel("errors", draw_errors, curve, outputs, picked, self.bias).main(),
                    plain("controls", sliders, score),
                ),
                *column(
                    Panel("squares", draw_squares, outputs, cost, picked).answers("pick"),
                    plain("example", row(self.control("example"), self.reset_button()), working),
                ),
            ],
        )


def draw_errors(curve: Array, outputs: Array, picked: int, bias: float) -> list[Plot | Markup]:
    plot = regression.curve_axes(EXAMPLES, curve)
    regression.draw_errors(plot, EXAMPLES, outputs)
    plot.dots(*EXAMPLES)
    plot.curve(regression.INPUTS, curve)
    x, y, output = (float(each[picked, 0]) for each in (*EXAMPLES, outputs))
    plot.description += (
        f" Example {picked + 1}, at {number(x)}, has the answer {number(y)} "
        f"and the output {number(output)}."
    )
    plot.line(plot.inside(x, y), plot.inside(x, output), "error", 4)
    plot.dot(x, y, "target")
    plot.dot(x, output, "signal")
    let_examples_be_picked(plot)
    rate = 2 * regression.HEIGHT / (plot.bottom - plot.top)
    middle = plot.inside(0, float(curve[len(curve) // 2, 0]))
    plot.grip(middle, "Output bias", up=Drag("bias", bias, rate), tone="signal")
    return [plot, regression.ERROR_KEY]


def draw_squares(outputs: Array, cost: float, picked: int) -> list[Plot | Markup]:
    squares = ((outputs - EXAMPLES.y) ** 2).ravel()
    top = max(round_up(float(squares.max())), 10)
    description = (
        f"A bar for each squared error. Their average is {number(cost, 4)}, the tallest is "
        f"{number(squares.max())}, and example {picked + 1} has {number(squares[picked])}."
    )
    plot = Plot(
        description, (-regression.REACH, regression.REACH), (0, top), ("Input", "Squared error")
    )
    feet, heads = (plot.places(EXAMPLES.x, y).tolist() for y in (0 * squares, squares))
    plot.strokes(zip(feet, heads, strict=True), "error", 1.6)
    plot.line(feet[picked], heads[picked], "error", 4)
    plot.circle(heads[picked], 5.5, "error", "ringed")
    plot.line(
        plot.at(-regression.REACH, cost), plot.at(regression.REACH, cost), "ink", 1.8, "dashed"
    )
    plot.label(regression.REACH, cost, f"average {number(cost, 4)}", shift=(0, -14), anchor="end")
    let_examples_be_picked(plot)
    return [plot, SQUARES_KEY]


def let_examples_be_picked(plot: Plot) -> None:
    """Each example takes the strip of the plot that is nearer to it than to any other."""
    across = plot.places(*EXAMPLES)[:, 0]
    edges = np.concatenate([[plot.left], (across[1:] + across[:-1]) / 2, [plot.right]]).tolist()
    for i in range(COUNT):
        centre = (edges[i] + edges[i + 1]) / 2, (plot.top + plot.bottom) / 2
        size = edges[i + 1] - edges[i], plot.bottom - plot.top
        plot.hotspot(centre, size, pickable("pick", str(i + 1)))


def draw_working(output: float, answer: float) -> Markup:
    return formula(
        (
            "(",
            factor("output", number(output), "signal"),
            "−",
            factor("answer", bracketed(answer), "target"),
            ")²",
        ),
        ("≈", factor("squared error", number((output - answer) ** 2), "error")),
        name="working",
    )
