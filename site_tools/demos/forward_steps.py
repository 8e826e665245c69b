"""A 2-2-2-1 network worked out neuron by neuron, with the name of every number in it."""

from collections.abc import Sequence

from site_tools.demos.shared.linear import draw_bias, linear_network, multiplied, written_sum
from site_tools.demos.shared.networks import weights_in
from site_tools.demos.shared.trace import Parameter, parameters_of
from site_tools.drawing.descriptions import numbers
from site_tools.drawing.diagram import Diagram, Link
from site_tools.drawing.figure import between
from site_tools.drawing.formula import factor, formula, symbol, term
from site_tools.drawing.gestures import pickable
from site_tools.drawing.markup import Content, join
from site_tools.drawing.numbers import trimmed
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import note, pairs, readout
from site_tools.runtime.controls import Choice, Several, Slider
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, column, plain

SIZES = (2, 2, 2, 1)
PARAMETERS = {each.key: each for each in parameters_of(SIZES)}
VALUES = (*(1, 2, -1, 3, -1, -3), *(2, -1, 1, 3, -4, 2), *(2, 1, -1))
NETWORK = linear_network(SIZES, VALUES)
ARRAYS = NETWORK.parameters()
NEURONS = [(layer, j) for layer in range(1, len(SIZES)) for j in range(SIZES[layer])]

Outputs = Sequence[Sequence[float]]
"""a[layer][neuron]"""


class ForwardSteps(Stepper):
    """After the inputs, each neuron has two steps: one asks for its total and one gives it."""

    title = "One neuron at a time"
    steps = 1 + 2 * len(NEURONS)

    picked = Choice(
        "Name a weight or bias",
        {key: str(each.symbol) for key, each in PARAMETERS.items()},
        default="w2-12",
        menu=True,
    )
    inputs = Several(
        [
            Slider(f"Input {k}", -3, 3, step=1, default=value, tone="signal")
            for k, value in ((1, 2), (2, 1))
        ]
    )

    def view(self) -> View:
        a = [values[0].tolist() for values in NETWORK.forward([self.inputs])]
        picked, known = PARAMETERS[self.picked], self.index // 2
        current = NEURONS[(self.index - 1) // 2] if self.index else None
        if current is None:
            title, working = "Layer 0: the inputs", show_inputs(a)
            status = "The inputs are layer 0. Every other neuron is still to be worked out."
        else:
            layer, j = current
            answered = current in NEURONS[:known]
            title, working = f"Layer {layer}, neuron {j + 1}", show_working(a, layer, j, answered)
            status = narrate(a, layer, j, answered)
        meaning = readout(
            explain(picked),
            (symbol(*picked.symbol), f" = {trimmed(picked.within(ARRAYS))}"),
            "picked",
        )
        return View(
            status,
            [
                Panel("network", draw_network, a, known, current, picked).main(),
                *column(
                    plain("buttons", self.step_buttons()),
                    plain("working", working).laid(title=title),
                    plain("naming", pairs(self.control("picked"), meaning)).answers("picked"),
                    width="half tall",
                ),
                plain("inputs", pairs(self.control("inputs.0"), self.control("inputs.1"))),
            ],
        )


def parameters_into(layer: int, j: int) -> list[Parameter]:
    """A neuron's weights, and then its bias."""
    return [each for each in PARAMETERS.values() if (each.layer, each.to) == (layer, j)]


def explain(parameter: Parameter) -> str:
    layer, to, source = parameter
    if source is None:
        return f"Layer {layer}, the bias of neuron {to + 1}"
    return f"Layer {layer}, to neuron {to + 1}, from neuron {source + 1}"


def narrate(a: Outputs, layer: int, j: int, answered: bool) -> str:
    if not answered:
        return (
            f"What is the total of neuron {j + 1} in layer {layer}? Work it out, then press Next."
        )
    total = trimmed(a[layer][j])
    if (layer, j) == NEURONS[-1]:
        return f"The total is {total}. This is the last neuron, so the network's output is {total}."
    return f"The total is {total}. It goes on to layer {layer + 1}."


def show_inputs(a: Outputs) -> Content:
    inputs = [factor(symbol("a", 0, str(k + 1)), trimmed(x), "signal") for k, x in enumerate(a[0])]
    return [
        note("An input has no weights and no bias. It only holds a number."),
        formula(*inputs),
        note("Tap any connection or bias in the diagram to see its name."),
    ]


def show_working(a: Outputs, layer: int, j: int, answered: bool) -> Content:
    parameters = parameters_into(layer, j)
    *weights, bias = (each.within(ARRAYS) for each in parameters)
    *weight_names, bias_name = (
        term(symbol(*each.symbol), tone=tone_of(each.within(ARRAYS))) for each in parameters
    )
    products = [
        (name, term(symbol("a", layer - 1, str(k + 1)), tone="signal"), " +")
        for k, name in enumerate(weight_names)
    ]
    z, output = (join(symbol(letter, layer, str(j + 1)), " =") for letter in "za")
    total = term(trimmed(a[layer][j]) if answered else "?", tone="signal", strong=True)
    numbers = written_sum(weights, [multiplied(x) for x in a[layer - 1]], bias)
    return [
        formula(z, *products, bias_name),
        formula(z, *numbers, ("= ", total), name="sum"),
        note("There is no activation function, so the output is the total."),
        formula(output, z, total),
    ]


def describe_network(
    a: Outputs, known: int, current: tuple[int, int] | None, picked: Parameter
) -> str:
    parts = [f"Inputs {numbers(a[0])}, two hidden layers of two neurons, and one output."]
    if known:
        totals = numbers(a[layer][j] for layer, j in NEURONS[:known])
        parts.append(f"Totals so far, layer by layer: {totals}.")
    if current:
        *weights, bias = (each.within(ARRAYS) for each in parameters_into(*current))
        parts.append(
            f"Neuron {current[1] + 1} of layer {current[0]} has weights {numbers(weights)}, "
            f"and bias {trimmed(bias)}."
        )
    return f"{' '.join(parts)} Picked: {picked.symbol} = {trimmed(picked.within(ARRAYS))}."


def draw_network(
    a: Outputs, known: int, current: tuple[int, int] | None, picked: Parameter
) -> Diagram:
    """`known` counts the neurons that have been worked out."""
    diagram = Diagram(
        describe_network(a, known, current, picked),
        SIZES,
        height=236,
        margins=(22, 26, 0, 21),
        spacing=104,
        radius=18,
    )
    lit = None if current is None else [Link(*current, k) for k in range(SIZES[current[0] - 1])]
    diagram.headings(*(f"Layer {layer}" for layer in range(len(SIZES))))
    diagram.connections(weights_in(ARRAYS), lit)
    places = {}
    for each in PARAMETERS.values():
        layer, j, k = each
        value = each.within(ARRAYS)
        if k is None:
            rise = 42 if j else -42
            draw_bias(diagram, layer, j, value, (0, rise))
            x, y = diagram.place(layer, j)
            places[each] = x, y + rise
        else:
            link = Link(layer, j, k)
            crosses = j != k and SIZES[layer] > 1
            share = 0.7 if crosses else 0.5
            diagram.link_hotspot(link, pickable("picked", each.key))
            diagram.label(link, trimmed(value), tone_of(value), share)
            places[each] = between(*diagram.ends(link), share)
    for layer, size in enumerate(SIZES):
        for j in range(size):
            shown = layer == 0 or (layer, j) in NEURONS[:known]
            words = trimmed(a[layer][j]) if shown else "?"
            diagram.neuron(layer, j, words, level=0.5 * shown, lit=(layer, j) == current)
    # Each label lies on top of its connection, so it must take taps too.
    for each, place in places.items():
        size_of_label = (50 if each.source is None else 32, 26)
        if each == picked:
            diagram.box(place, size_of_label, "ink", "hollow", corner=13)
        diagram.hotspot(place, size_of_label, pickable("picked", each.key))
    return diagram
