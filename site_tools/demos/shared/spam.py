"""The spam neuron of lessons 2 and 5."""

from collections.abc import Collection, Sequence

import numpy as np

from nncore import Dense, Network, Sigmoid
from site_tools.drawing.descriptions import listed
from site_tools.drawing.diagram import Diagram, Link
from site_tools.drawing.figure import between
from site_tools.drawing.numbers import number, strength
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of

CLUES = ("Promises a prize", "Has a link", "Urges haste", "From a contact")
SHORT_CLUES = ("prize", "link", "haste", "contact")
TRAINED_WEIGHTS = (0.9, 0.6, 0.8, -1.2)


def spam_neuron(weights: Sequence[float]) -> Network:
    return Network([Dense([weights]), Sigmoid()])


def total_and_output(clues: Sequence[float], weights: Sequence[float]) -> tuple[float, float]:
    _, z, _ = spam_neuron(weights).forward([clues])
    # A computer leaves 0.1 + 0.2 − 0.3 a hair above zero, which could tip the verdict.
    z = z.round(9)
    return z.item(), Sigmoid().forward(z).item()


def draw_neuron(
    clues: Sequence[float],
    weights: Sequence[float],
    total: float | None,
    output: float | None,
    lit: Collection[int],
    flowing: Collection[int] = (),
) -> Diagram:
    """`lit` and `flowing` are clue numbers. A total or output of None is not yet known."""
    inputs = listed(
        f"{name} {number(clue, 0)} with weight {number(weight, 1)}"
        for name, clue, weight in zip(SHORT_CLUES, clues, weights, strict=True)
    )
    description = f"Four inputs feed one neuron: {inputs}."
    if total is not None:
        description += f" The total is {number(total, 1)}."
    if output is not None:
        description += f" It is squashed to the output {strength(output)}."
    diagram = Diagram(
        description,
        [4, 1],
        height=212,
        margins=(22, 112, 0, 74),
        radius=21,
    )
    links = list(diagram.links(1))
    diagram.connections([np.array([weights])], [links[clue] for clue in lit])
    diagram.flow([Link(1, 0, clue) for clue in flowing], share=0.72)
    x, y = centre = diagram.place(1, 0)
    end = (diagram.width - 24, y)
    diagram.arrow(centre, (end[0] - 25, y), "muted", 2)
    for link, name, clue, weight in zip(links, SHORT_CLUES, clues, weights, strict=True):
        diagram.text((48, diagram.place(0, link.source)[1]), name, anchor="end")
        diagram.neuron(
            0, link.source, number(clue, 0), level=clue, tone="signal" if clue else "muted"
        )
        diagram.label(link, number(weight, 1), tone_of(weight), share=0.42)
    diagram.node(centre, "?" if total is None else number(total, 1), tone="ink")
    diagram.node(end, "?" if output is None else strength(output), level=output or 0)
    diagram.headings("Inputs", "Total")
    diagram.text((between(diagram.place(0, 0), centre, 0.45)[0], 10), "Weights", "muted")
    diagram.text((end[0], 10), "Output", "muted")
    diagram.text((x, y + 34), "add", "muted")
    diagram.text((x + 44, y - 26), "squash", "muted")
    return diagram


def sigmoid_plot(description: str, reach: float) -> Plot:
    plot = Plot(
        description,
        (-reach, reach),
        (0, 1),
        ("Total, z", "Output, a"),
        height=205,
        x_ticks=[reach * share for share in (-1, -0.5, 0, 0.5, 1)],
        y_ticks=[0, 0.5, 1],
    )
    z = plot.inputs()
    plot.curve(z, Sigmoid().forward(z), "ink", 2)
    return plot


def mark_output(plot: Plot, total: float, output: float) -> None:
    plot.guides(total, output, "signal")
    plot.dot(total, output)
    # The curve rises, so there is always room below it on the right and above it on the left.
    plot.label(total, output, strength(output), "signal", (20, 14) if total >= 0 else (-20, -14))
