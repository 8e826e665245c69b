"""Lesson 3's networks, which have no activation function, and ways to show them."""

from collections.abc import Sequence

import numpy as np

from nncore import Network
from site_tools.demos.shared.trace import layers_from
from site_tools.drawing.diagram import Diagram, thickness
from site_tools.drawing.figure import Point
from site_tools.drawing.formula import term
from site_tools.drawing.markup import Content
from site_tools.drawing.numbers import MINUS, added, trimmed
from site_tools.drawing.tones import Tone, tone_of

PLACES = 4
"""Enough to be exact when four weights, each with one decimal place, are multiplied."""
OUTPUT_TONES: tuple[Tone, Tone] = ("signal", "ink")


def linear_network(sizes: Sequence[int], values: Sequence[float]) -> Network:
    """`values` are in the order of `parameters_of`."""
    return Network(layers_from(sizes, values))


def line_rule(weight: float, bias: float) -> str:
    return f"z = {trimmed(weight, PLACES)}x {added(bias, PLACES, trim=True)}"


def multiplied(value: float) -> str:
    """2 or (−1.5), for use beside a times sign."""
    text = trimmed(value, PLACES)
    return f"({text})" if text.startswith(MINUS) else text


def written_sum(weights: Sequence[float], inputs: Sequence[Content], bias: float) -> list[Content]:
    """The pieces of a `formula` for weight × input + … + bias, in the diagram's colours."""
    products: list[Content] = [
        (term(multiplied(weight), tone=tone_of(weight)), " × ", term(value, tone="signal"), " +")
        for weight, value in zip(weights, inputs, strict=True)
    ]
    return [*products, term(multiplied(bias), tone=tone_of(bias))]


def draw_bias(diagram: Diagram, layer: int, index: int, bias: float, shift: Point) -> None:
    """On a stalk that reaches `shift` from its neuron. Draw the neuron afterwards."""
    x, y = diagram.place(layer, index)
    end = x + shift[0], y + shift[1]
    diagram.line(end, (x, y), tone_of(bias), min(thickness(bias), 4))
    diagram.pill(end, f"b = {trimmed(bias, PLACES)}", tone_of(bias))


def draw_one_neuron(weight: float, bias: float) -> Diagram:
    diagram = Diagram(
        f"One input joined to one neuron: {line_rule(weight, bias)}",
        [1, 1],
        height=98,
        margins=(32, 64, 16, 64),
    )
    (link,) = diagram.links(1)
    diagram.connections([np.array([[weight]])])
    diagram.label(link, f"w = {trimmed(weight, PLACES)}", tone_of(weight))
    draw_bias(diagram, 1, 0, bias, (0, -44))
    for layer, (letter, role) in enumerate((("x", "Input"), ("z", "Output"))):
        diagram.neuron(layer, 0, letter)
        diagram.text((diagram.columns[layer], 88), role, "muted")
    return diagram
