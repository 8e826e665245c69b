"""What `nudge` says and draws at each step of finding the slopes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nncore import Array, Network
from nncore.datasets import Examples
from site_tools.demos.shared import regression
from site_tools.demos.shared.networks import weights_in
from site_tools.demos.shared.trace import Parameter, parameters_of
from site_tools.drawing.descriptions import span
from site_tools.drawing.diagram import Diagram, Link
from site_tools.drawing.figure import Figure
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import number, signed
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import table

PARAMETERS = list(parameters_of(regression.SMALL))
NUDGE = 0.01
LEARNING_RATE = 0.05
NUDGING = ("Cost before", "Cost after the nudge", "Change", f"Slope = change ÷ {NUDGE}")


class Step(NamedTuple):
    sentence: str
    picked: Parameter | None
    rows: list[tuple[str, str]]


def measuring(cost: float, examples: int) -> Step:
    sentence = (
        f"First measure the cost on {examples} examples: {number(cost, 6)}. "
        "Press Next to nudge the first weight."
    )
    return Step(sentence, None, list(zip(NUDGING, [number(cost, 6), "?", "?", "?"], strict=True)))


def nudging(net: Network, before: float, slopes: Sequence[float]) -> Step:
    picked, slope = PARAMETERS[len(slopes) - 1], slopes[-1]
    value, change = picked.within(net.parameters()), slope * NUDGE
    effect, way = ("rises", "down") if slope > 0 else ("falls", "up")
    finding = f"{effect}, so this parameter should go {way}"
    if round(change, 6) == 0:
        finding = "hardly changes, so this parameter should hardly move"
    sentence = (
        f"Nudge {picked.symbol} from {number(value)} to {number(value + NUDGE)}. The cost "
        f"{finding}. For now, put it back."
    )
    values = [number(before, 6), number(before + change, 6), signed(change, 6), signed(slope, 4)]
    return Step(sentence, picked, list(zip(NUDGING, values, strict=True)))


def updating(
    net: Network, moved: Network, before: float, batch: Examples, slopes: Sequence[float]
) -> Step:
    slope = max(slopes, key=abs)
    picked = PARAMETERS[slopes.index(slope)]
    old, new = picked.within(net.parameters()), picked.within(moved.parameters())
    sentence = (
        f"Press “1 update” to move all {len(slopes)} against their slopes. The cost on these "
        f"{len(batch.x)} examples will go "
        f"from {number(before, 4)} to {number(regression.cost_of(moved, batch), 4)}."
    )
    rows = [
        (f"The steepest, {picked.symbol}", number(old, 4)),
        ("Its slope", signed(slope, 4)),
        (f"Its move = −{LEARNING_RATE} × slope", signed(new - old, 4)),
        ("Its new value", number(new, 4)),
    ]
    return Step(sentence, picked, rows)


def draw_network(parameters: list[Array], picked: Parameter | None) -> Diagram:
    description = (
        f"One input, five hidden neurons and one output. "
        f"The weights run {span(*weights_in(parameters), places=2)}."
    )
    diagram = Diagram(description, regression.SMALL, height=200)
    diagram.headings("Input", "Hidden", "Output")
    link = None
    if picked and picked.source is not None:
        link = Link(picked.layer, picked.to, picked.source)
    diagram.connections(weights_in(parameters), None if picked is None else [link] if link else [])
    diagram.neuron(0, 0, tone="muted")
    for bias in PARAMETERS:
        if bias.source is None:
            value = bias.within(parameters)
            diagram.neuron(
                bias.layer, bias.to, "b", level=abs(value), tone=tone_of(value), lit=bias == picked
            )
    if picked:
        value = picked.within(parameters)
        words = f"{picked.symbol} = {number(value)}"
        diagram.description += f" Picked: {words}."
        if link:
            diagram.label(link, words, tone_of(value))
        else:
            x, y = diagram.place(picked.layer, picked.to)
            diagram.pill((x + 68, y) if picked.layer == 1 else (x, y - 30), words, tone_of(value))
    return diagram


def draw_working(rows: Sequence[tuple[str, str]], picked: Parameter | None) -> Markup:
    cells = [[label, tag("span", value, data_value="working")] for label, value in rows]
    return table([], cells, lit=3 if picked else 0)


def draw_slopes(slopes: Sequence[float], picked: Parameter | None) -> Figure:
    """A bar for each slope that has been found, and a dot for each that has not."""
    heading = f"Slopes found: {len(slopes)} of {len(PARAMETERS)}"
    description = f"{heading}."
    if slopes and picked:
        slope = signed(slopes[PARAMETERS.index(picked)], 4)
        description += f" {picked.symbol} has {slope}."
    if len(slopes) > 1:
        description += f" The bars run {span(np.array(slopes), places=4)}."
    figure = Figure(description, 92)
    figure.text((0, 9), heading, "muted", "start")
    middle, reach, left = 56, 30, 22
    figure.text((6, middle - 16), "+", "muted")
    figure.text((6, middle + 16), "−", "muted")
    figure.line((left - 6, middle), (figure.width, middle), "muted", 1, "axis")
    gap, steepest = (figure.width - left) / len(PARAMETERS), max([1, *map(abs, slopes)])
    for i, parameter in enumerate(PARAMETERS):
        x = left + (i + 0.5) * gap
        if parameter == picked:
            figure.box((x, middle), (gap, 2 * reach + 8), "ink", "wash")
        if i < len(slopes):
            rise = reach * slopes[i] / steepest
            figure.box((x, middle - rise / 2), (11, max(abs(rise), 1.5)), "error", corner=1)
        else:
            figure.circle((x, middle), 2, "muted")
    return figure
