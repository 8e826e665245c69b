"""The picture of lesson 8's network, with its biases, its targets and its cost."""

from collections.abc import Collection
from typing import NamedTuple

from site_tools.demos.shared.trace import Parameter, Trace
from site_tools.drawing.descriptions import numbers
from site_tools.drawing.diagram import Diagram, Link, thickness
from site_tools.drawing.figure import Point, between
from site_tools.drawing.formula import Symbol
from site_tools.drawing.gestures import pickable
from site_tools.drawing.numbers import number
from site_tools.drawing.tones import tone_of

SIZES = (2, 2, 2, 2)
LAST = len(SIZES) - 1


class Scene(NamedTuple):
    """How much has been worked out, and where to look."""

    known_up_to: int = LAST + 1
    """The last layer whose outputs are known. The cost counts as one more layer."""
    v_from: int = 1
    """The first layer whose v is known."""
    links: Collection[Link] | None = None
    neurons: Collection[tuple[int, int]] = ()
    flow: int = 0
    """1 to show numbers flowing forwards along `links`, and −1 backwards."""


def draw_network(trace: Trace, scene: Scene, picked: Parameter) -> Diagram:
    diagram = Diagram(
        describe(trace, scene, picked),
        SIZES,
        height=264,
        margins=(22, 88, 0, 20),
        spacing=92,
    )
    layers = range(1, LAST + 1)
    diagram.headings("Input", *(f"Layer {layer}" for layer in layers))
    diagram.connections(list(trace.w.values()), scene.links)
    if scene.flow and scene.links:
        diagram.flow(scene.links, backwards=scene.flow < 0)
    draw_cost(diagram, trace, scene)
    for layer in layers:
        for link in diagram.links(layer):
            diagram.link_hotspot(link, pickable("picked", Parameter(*link).key))
        for index in range(SIZES[layer]):
            draw_bias(diagram, trace, Parameter(layer, index, None), picked)
            if layer >= scene.v_from:
                v = number(trace.v[layer][index], 3)
                diagram.text(outwards(diagram, layer, index, 64), f"v {v}", "error", style="strong")
    for layer, size in enumerate(SIZES):
        for index in range(size):
            a, known = trace.a[layer][index], layer <= scene.known_up_to
            lit = (layer, index) in scene.neurons
            diagram.neuron(layer, index, number(a) if known else "?", level=a * known, lit=lit)
    if picked.source is not None:
        link, weight = Link(picked.layer, picked.to, picked.source), picked.within(trace.parameters)
        x, y = between(*diagram.ends(link), 0.5 if link.to == link.source else 0.36)
        # Level connections are short, so their label sits beside them.
        lift = (22 if link.to else -22) if link.to == link.source else 0
        diagram.pill((x, y + lift), number(weight, 1), tone_of(weight))
    return diagram


def describe(trace: Trace, scene: Scene, picked: Parameter) -> str:
    parts = [
        f"Inputs {numbers(trace.a[0])}, three layers of two neurons, and answers {numbers(trace.y)}."
    ]
    for layer in range(1, min(scene.known_up_to, LAST) + 1):
        v = f", with v of {numbers(trace.v[layer], 3)}" if layer >= scene.v_from else ""
        parts.append(f"Layer {layer} gives {numbers(trace.a[layer])}{v}.")
    if scene.known_up_to > LAST:
        parts.append(f"The cost is {number(trace.cost, 3)}.")
    return (
        f"{' '.join(parts)} Picked: {picked.symbol} = {number(picked.within(trace.parameters), 1)}."
    )


def outwards(diagram: Diagram, layer: int, index: int, distance: float) -> Point:
    """Above a neuron in the top row, or below one in the bottom row."""
    x, y = diagram.place(layer, index)
    return x, y + (distance if index else -distance)


def draw_bias(diagram: Diagram, trace: Trace, bias: Parameter, picked: Parameter) -> None:
    value = bias.within(trace.parameters)
    at = outwards(diagram, bias.layer, bias.to, 41)
    diagram.line(at, diagram.place(bias.layer, bias.to), tone_of(value), thickness(value))
    if bias == picked:
        diagram.pill(at, f"b {number(value, 1)}", tone_of(value))
    else:
        diagram.box(at, (20, 20), tone_of(value), "plate")
        diagram.text(at, "b", tone_of(value))
    diagram.hotspot(at, (44, 34), pickable("picked", bias.key))


def draw_cost(diagram: Diagram, trace: Trace, scene: Scene) -> None:
    x, y = centre = diagram.width - 27, diagram.middle
    for index, target in enumerate(trace.y):
        at = x, y + (87 if index else -87)
        diagram.line(diagram.place(LAST, index), centre, "muted")
        diagram.line(at, centre, "target", style="dashed")
        diagram.pill(at, f"{Symbol('y', subscript=str(index + 1))} {number(target, 1)}", "target")
    diagram.box(centre, (52, 44), "error", "plate", corner=9)
    diagram.text((x, y - 9), "cost", "error")
    diagram.text(
        (x, y + 8), number(trace.cost, 3) if scene.known_up_to > LAST else "?", style="strong"
    )
