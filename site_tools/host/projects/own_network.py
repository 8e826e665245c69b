"""The dots and the live picture of lesson 9's project. It gets only numbers from the sandbox."""

import json
from typing import Any

import numpy as np

from nncore import Dense, Network, Sigmoid
from nncore.datasets import four_colours
from nncore.patterns import Dots
from site_tools.demos.shared import colours
from site_tools.demos.shared.colours import accuracy
from site_tools.demos.shared.networks import dense_network
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import number, percent
from site_tools.drawing.plot import Plot, history_plot, round_up
from site_tools.drawing.widgets import note, readout, row
from site_tools.runtime.view import Panel

WRONG_SHAPE = "show needs a network with 2 inputs and 4 outputs, and then a list of costs."


def short_dots(seed: int, count: int) -> Dots:
    """With two decimal places, because they are written out in the script."""
    x, labels = four_colours(np.random.default_rng(seed), count)
    return Dots(x.round(2), labels)


TRAINING, TEST = short_dots(1, 100), short_dots(2, 100)


def given() -> dict[str, Any]:
    """The variables that the program starts with."""
    return {
        name: [
            list(each)
            for each in zip(
                dots.x.tolist(), colours.answers(dots).astype(int).tolist(), strict=True
            )
        ]
        for name, dots in (("examples", TRAINING), ("test_examples", TEST))
    }


def draw(shown_json: str) -> str:
    """Panels, by name, for the arguments of `show`. Before the first call they are null."""
    shown, net, problem = json.loads(shown_json), None, ""
    costs: list[float] = []
    if shown is not None:
        try:
            net, costs = understood(*shown)
        except (TypeError, ValueError):
            problem = WRONG_SHAPE
    panels = Panel("map", draw_map, net, problem), Panel("costs", draw_costs, net, costs)
    return json.dumps({panel.name: panel.markup() for panel in panels})


def understood(layers: Any, costs: Any) -> tuple[Network, list[float]]:
    net = dense_network(
        [Dense(weights, biases) for weights, biases in layers], Sigmoid(), Sigmoid()
    )
    colours.cost_of(net, TEST)  # which refuses a network of the wrong shape
    return net, [float(each) for each in costs]


def draw_map(net: Network | None, problem: str) -> list[Plot | Markup | None]:
    plot = colours.draw_map(net, TRAINING)
    return [note(problem) if problem else None, plot, colours.KEY]


def draw_costs(net: Network | None, costs: list[float]) -> list[Plot | Markup]:
    scores = row(
        readout("Epoch", f"{len(costs) - 1:,}" if costs else "?", "epochs"),
        readout("Cost", number(costs[-1], 3) if costs else "?", "cost", "error"),
        readout("Test accuracy", percent(accuracy(net, TEST)) if net else "?", "test", "target"),
    )
    labels = "Epoch", "Training cost"
    if not costs:
        return [
            scores,
            Plot(
                "A graph of the training cost, with nothing on it yet.",
                (0, 10),
                (0, 1),
                labels,
                height=280,
            ),
        ]
    return [scores, history_plot(costs, labels, top=round_up(max(*costs, 1)), height=280)]
