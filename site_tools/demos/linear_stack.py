"""However many layers a network has, without activation functions it draws one straight line."""

from collections.abc import Sequence

import numpy as np

from nncore import Dense, Network
from site_tools.demos.shared.linear import PLACES, draw_one_neuron, line_rule, linear_network
from site_tools.demos.shared.menu import menu_for
from site_tools.demos.shared.networks import biases_in, weights_in
from site_tools.demos.shared.trace import Parameter, parameters_of
from site_tools.drawing.descriptions import heights, listed, span
from site_tools.drawing.diagram import Diagram, Link
from site_tools.drawing.gestures import pickable
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import counted, trimmed
from site_tools.drawing.plot import Plot, round_up
from site_tools.drawing.tones import Tone, tone_of
from site_tools.drawing.widgets import legend, pairs, row, table
from site_tools.runtime.controls import Choice, Several, Slider
from site_tools.runtime.demo import Demo, action
from site_tools.runtime.view import Panel, View, column, plain

MOST_LAYERS, MOST_NEURONS = 3, 3
# Every shape of network uses some of these, so a weight keeps its value as the shape changes.
PARAMETERS = list(parameters_of([1, *[MOST_NEURONS] * MOST_LAYERS, 1]))
BY_KEY = {each.key: each for each in PARAMETERS}
STARTING_VALUES = (
    *(1.5, -1.0, 0.5, 1.0, 0.5, -1.0),
    *(1.0, 0.5, -0.5, -0.5, 1.0, 0.5, 0.5, -0.5, 1.0, -0.5, 1.0, 0.5),
    *(0.5, 1.0, 0.5, 1.0, -0.5, -1.0, -0.5, 0.5, 1.0, 0.5, -1.0, 0.5),
    *(1.0, 0.5, -0.5, 0.5),
)
CHECKED_INPUTS = (-2, 0, 2)
MOST_SHUFFLES = 999


class LinearStack(Demo):
    title = "Try to bend it"

    layers = Slider("Hidden layers", 1, MOST_LAYERS, step=1, default=1)
    neurons = Slider("Neurons in each", 1, MOST_NEURONS, step=1, default=2)
    picked = Choice("Weight or bias", {key: str(each.symbol) for key, each in BY_KEY.items()})
    values = Several(
        [
            Slider(f"Value of {each.symbol}", -2, 2, step=0.1, default=value, signed=True)
            for each, value in zip(PARAMETERS, STARTING_VALUES, strict=True)
        ]
    )
    shuffles = Slider("Times shuffled", 0, MOST_SHUFFLES, step=1, default=0)

    @action
    def shuffle(self) -> None:
        self.shuffles = self.shuffles % MOST_SHUFFLES + 1
        tenths = np.random.default_rng(int(self.shuffles)).integers(-12, 13, len(PARAMETERS))
        self.values = (tenths / 10).tolist()

    def view(self) -> View:
        sizes = [1, *[int(self.neurons)] * int(self.layers), 1]
        used = list(parameters_of(sizes))
        values = dict(zip(PARAMETERS, self.values, strict=True))
        net = linear_network(sizes, [values[each] for each in used])
        weight, bias = collapsed(net)
        picked = BY_KEY[self.picked] if BY_KEY[self.picked] in used else used[0]
        names = {each.key: str(each.symbol) for each in used}
        menu = menu_for("picked", "Weight or bias", names, picked.key)
        editor = pairs(menu, self.control(f"values.{PARAMETERS.index(picked)}"))
        buttons = row(self.button("shuffle", "Random weights"), self.reset_button())
        return View(
            f"With {counted(int(self.layers), 'hidden layer')} and {len(used)} weights and biases, "
            f"the network draws one straight line: {line_rule(weight, bias)}.",
            [
                plain(
                    "network",
                    pairs(self.control("layers"), self.control("neurons")),
                    draw_network(sizes, net, picked).markup(),
                    editor,
                ).secondary("The network"),
                *column(Panel("graph", draw_graph, net, bias).main(), plain("buttons", buttons)),
                Panel("neuron", draw_one_neuron, weight, bias)
                .laid(title="One neuron that does the same job")
                .secondary("One neuron"),
                plain("check", comparison(net, Network([Dense([[weight]], [bias])])))
                .laid(title="The same inputs, given to both")
                .secondary("One neuron"),
            ],
        )


def collapsed(net: Network) -> tuple[float, float]:
    """The weight and bias of the whole network, by putting each layer's rule into the next."""
    arrays = net.parameters()
    weight, bias = np.ones(1), np.zeros(1)
    for weights, biases in zip(weights_in(arrays), biases_in(arrays), strict=True):
        weight, bias = weights @ weight, weights @ bias + biases
    return round(weight.item(), PLACES), round(bias.item(), PLACES)


def comparison(net: Network, neuron: Network) -> Markup:
    x = [[value] for value in CHECKED_INPUTS]
    rows = [
        [
            title,
            *(tag("span", trimmed(z, PLACES), data_value=name) for z in each.predict(x).ravel()),
        ]
        for title, name, each in (("Network", "network", net), ("One neuron", "neuron", neuron))
    ]
    return table(["Output of", *(f"x = {trimmed(value)}" for value in CHECKED_INPUTS)], rows)


def draw_network(sizes: Sequence[int], net: Network, picked: Parameter) -> Diagram:
    arrays, last = net.parameters(), len(sizes) - 1
    diagram = Diagram(
        f"A network with layers of {listed(sizes)} neurons. Its weights run {span(*weights_in(arrays))}. "
        f"Picked: {picked.symbol} = {trimmed(picked.within(arrays))}.",
        sizes,
        height=176,
        margins=(0, 20, 0, 20),
        radius=16,
    )
    chosen = None if picked.source is None else Link(picked.layer, picked.to, picked.source)
    if chosen:
        diagram.line(*diagram.ends(chosen), "ink", 15, "faint")
    diagram.connections(weights_in(arrays))
    for layer in range(1, last + 1):
        for link in diagram.links(layer):
            diagram.link_hotspot(link, pickable("picked", Parameter(*link).key))
    diagram.neuron(0, 0, "x")
    for layer in range(1, last + 1):
        for j in range(sizes[layer]):
            bias, is_output = Parameter(layer, j, None), layer == last
            tone: Tone = "signal" if is_output else "muted"
            diagram.neuron(layer, j, "z" if is_output else "", tone=tone, lit=bias == picked)
            diagram.hotspot(diagram.place(layer, j), (34, 34), pickable("picked", bias.key))
    if chosen:
        weight = picked.within(arrays)
        diagram.label(chosen, trimmed(weight), tone_of(weight))
    return diagram


def draw_graph(net: Network, bias: float) -> list[Plot | Markup]:
    reach = round_up(max(5, 1.2 * abs(bias)))  # so that the line never leaves the picture
    x = np.linspace(-3, 3, 41).reshape(-1, 1)
    _, *hidden, output = net.forward(x)
    target = 0.75 * x**2 - 3
    plot = Plot(
        f"The network's output is a straight line: {heights(x, output, 3, 2)}. "
        f"The target is a U-shaped curve: {heights(x, target, 3, 2)}.",
        (-3, 3),
        (-reach, reach),
        ("Input, x", "Output, z"),
        height=212,
    )
    plot.curve(x, target, "target", 2.5, "dashed")
    for layer in hidden:
        for neuron in layer.T:
            plot.curve(x, neuron, "muted", 0.7)
    plot.curve(x, output, width=3.5)
    key = legend(
        ("signal", "line", "Output"),
        ("muted", "line", "Hidden neurons"),
        ("target", "dashed", "Target"),
    )
    return [plot, key]
