"""The pictures of the guided build."""

from collections.abc import Mapping

import numpy as np

from nncore import Array, Network
from site_tools.demos.curve_builder.pieces import draw_target
from site_tools.demos.curve_builder.stages import NAMES, PIECES, STAGES, WANTED_OUTPUT, Dial
from site_tools.demos.shared.networks import dense_layers, layer_outputs
from site_tools.drawing.descriptions import heights, numbers
from site_tools.drawing.diagram import Diagram, Link
from site_tools.drawing.figure import Point, between
from site_tools.drawing.formula import Symbol, formula, symbol, term
from site_tools.drawing.gestures import Drag, draggable
from site_tools.drawing.markup import Content, Markup
from site_tools.drawing.numbers import added, trimmed
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import legend, table

X_RANGE, Y_RANGE = (-2, 6), (-1, 6)
X = np.linspace(*X_RANGE, 161).reshape(-1, 1)
DRAG_RATE = 0.04


def is_chain(network: Network) -> bool:
    return len(dense_layers(network)) == 2


def in_view(network: Network) -> Array:
    """Its outputs, held to the edge of the graph, so that a quoted gap is one that can be seen."""
    return network.predict(X).clip(*Y_RANGE)


def draw_network(network: Network, controls: Mapping[Dial, str], x: float | None) -> Diagram:
    """`controls` names the slider of each number that can be dragged. `x` is an input to follow."""
    layers = dense_layers(network)
    sizes = [1] + [len(layer.weights) for layer in layers]
    diagram = Diagram(
        describe_network(network, sizes, x),
        sizes,
        height=226,
        margins=(20, 30, 136, 24) if is_chain(network) else (0, 26, 0, 22),
        radius=21,
        spacing=124,
    )
    diagram.connections([layer.weights for layer in layers])
    values = None if x is None else layer_outputs(network, [[x]])
    for layer, size in enumerate(sizes):
        for index in range(size):
            if values is None:
                words = "x" if layer == 0 else "add" if layer == 3 else "ReLU"
                diagram.neuron(layer, index, words, tone="muted")
            else:
                value = values[layer][0, index]
                at_work = layer in (1, 2) and state_of(index, values) == "sloping"
                diagram.neuron(layer, index, trimmed(value), level=abs(value) / 3, lit=at_work)
    for dial, place in number_places(diagram):
        value = dial.read(network)
        words = f"bias {trimmed(value)}" if dial.source is None else trimmed(value)
        if dial.source is None and dial not in controls:
            diagram.text(place, words, tone_of(value))
        else:
            diagram.pill(place, words, tone_of(value))
        if dial in controls:
            drag = Drag(controls[dial], value, DRAG_RATE)
            diagram.hotspot(place, (44, 34), draggable(NAMES[dial], drag))
    if is_chain(network):
        diagram.headings("Input", "Hidden", "Output")
        draw_journey(diagram, network)
    else:
        diagram.text((0, diagram.place(1, 0)[1] - 6), "Piece 1", "muted", "start")
        diagram.text((0, diagram.place(1, 1)[1] + 6), "Piece 2", "muted", "start")
    return diagram


def describe_network(network: Network, sizes: list[int], x: float | None) -> str:
    parts = [f"A {'-'.join(map(str, sizes))} network."]
    values = None if x is None else layer_outputs(network, [[x]])
    for layer, dense in enumerate(dense_layers(network), start=1):
        if values is None:
            weights, biases = (numbers(each.ravel()) for each in dense.parameters())
            one = "" if dense.weights.size == 1 else "s", "" if sizes[layer] == 1 else "es"
            parts.append(f"Layer {layer}: weight{one[0]} {weights}, bias{one[1]} {biases}.")
        else:
            parts.append(f"Layer {layer} gives {numbers(values[layer][0])}.")
    return " ".join(parts)


def number_places(diagram: Diagram) -> list[tuple[Dial, Point]]:
    """Where each weight and bias is written."""
    places = []
    for layer in range(1, len(diagram.sizes)):
        for link in diagram.links(layer):
            share = 0.34 if is_crossing(link) else 0.5
            places.append((Dial(*link), between(*diagram.ends(link), share)))
        for to in range(diagram.sizes[layer]):
            x, y = diagram.place(layer, to)
            places.append((Dial(layer, to), (x, y + (-34 if y < diagram.middle else 34))))
    return places


def is_crossing(link: Link) -> bool:
    return link.layer == 2 and link.to != link.source


def draw_journey(diagram: Diagram, network: Network) -> None:
    """A small graph of each value against x, to show what each operation does to the shape."""
    width, height, middle, reach = 68, 76, 166, 7
    captions = [
        f"{word} {Symbol(letter, layer)}"
        for layer in (1, 2)
        for word, letter in (("total", "z"), ("ReLU", "a"))
    ]
    for index, values in enumerate(network.forward(X)[1:]):
        left = 1 + index * 83.3
        centre = left + width / 2
        diagram.box((centre, middle), (width, height), "muted", "wash")
        diagram.line((left, middle), (left + width, middle), "muted", 1, "axis")
        across = np.linspace(left, left + width, len(X))
        down = middle - values.ravel() * (height / 2 / reach)
        visible = np.abs(values.ravel()) <= reach
        if visible.any():
            diagram.polyline(np.stack([across, down], axis=1)[visible], "signal")
        diagram.text((centre, middle + height / 2 + 12), captions[index], "muted")
        if index:
            diagram.arrow((left - 13, middle), (left - 3, middle), "muted")


def state_of(piece: int, values: list[Array]) -> str:
    """Read from the piece's two neurons: it slopes only while both are above 0."""
    first, second = values[1][0, piece], values[2][0, piece]
    return "still at 0" if second == 0 else "levelled off" if first == 0 else "sloping"


def draw_graph(index: int, network: Network, x: float | None) -> list[Plot | Markup]:
    outputs = network.predict(X)
    target = STAGES[index].goal.predict(X) if x is None else np.full_like(X, WANTED_OUTPUT)
    aim = heights(X, target, 9) if x is None else f"an output of {WANTED_OUTPUT}"
    plot = Plot(
        f"The network gives {heights(X, outputs, 9)}. The target is {aim}.",
        X_RANGE,
        Y_RANGE,
        ("Input, x", "Output"),
        height=210,
        x_ticks=range(-2, 7),
        y_ticks=range(7),
    )
    draw_target(plot, X, target)
    if x is not None:
        for count, piece in enumerate(PIECES, start=1):
            plot.band(x=piece.ramp, tone="signal")
            plot.label(sum(piece.ramp) / 2, Y_RANGE[1], f"piece {count}", "signal", (0, -9))
    plot.curve(X, outputs)
    if x is not None:
        output = network.predict([[x]]).item()
        plot.description += f" The marker is on {trimmed(output)} at {trimmed(x)}."
        plot.guides(x, output)
        plot.handle(x, output, "Input", across="probe", tone="signal")
    return [plot, legend(("signal", "line", "The network"), ("target", "dashed", "Target"))]


def draw_working(network: Network) -> list[Markup]:
    """Each neuron's rule, with the numbers in."""

    def name(layer: int, index: int) -> Content:
        several = layer < 3 and not is_chain(network)
        return symbol("a", layer, str(index + 1) if several else "") if layer else symbol("x")

    def amount(value: float, first: bool = False) -> Markup:
        words = trimmed(value) if first else added(value, trim=True)
        return term(words, tone=tone_of(value), strong=True)

    lines = []
    for layer, dense in enumerate(dense_layers(network), start=1):
        for to, (weights, bias) in enumerate(zip(*dense.parameters(), strict=True)):
            products = [
                (amount(weight, source == 0), " × ", name(layer - 1, source), " ")
                for source, weight in enumerate(weights)
            ]
            total = products, amount(bias)
            lines.append(
                formula((name(layer, to), " ="), ("ReLU(", total, ")") if layer < 3 else total)
            )
    # The first layer does not change once the pieces are joined.
    return lines if is_chain(network) else lines[2:]


def draw_states(network: Network, x: float) -> Markup:
    values = layer_outputs(network, [[x]])
    rows = [
        [f"Piece {index + 1}", state_of(index, values), trimmed(values[2][0, index])]
        for index in range(len(PIECES))
    ]
    rows.append(["Output", "", trimmed(values[-1].item())])
    return table([f"At x = {trimmed(x)}", "It is", "It gives"], rows, lit=len(PIECES))


def describe_states(network: Network, x: float) -> str:
    values = layer_outputs(network, [[x]])
    sloping = [i + 1 for i in range(len(PIECES)) if state_of(i, values) == "sloping"]
    who = f"Only piece {sloping[0]} is" if sloping else "Neither piece is"
    return f"The input {trimmed(x)} gives {trimmed(values[-1].item())}. {who} sloping here."
