"""The steps of lesson 8's walk: for each, a sentence, a scene and the working."""

from collections.abc import Callable
from functools import partial as bound
from typing import NamedTuple

from site_tools.demos.backprop.diagram import LAST, SIZES, Scene
from site_tools.demos.shared.trace import Parameter, Trace, parameters_of
from site_tools.drawing.diagram import Link
from site_tools.drawing.formula import Symbol, factor, formula, partial, symbol, term
from site_tools.drawing.markup import Content, Markup
from site_tools.drawing.numbers import bracketed, number
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import note, table

NEURONS = (0, 1)
COST = Symbol("C")


class Step(NamedTuple):
    title: str
    sentence: str
    scene: Scene
    working: Content


def a_factor(trace: Trace, layer: int, j: int) -> Markup:
    return factor(symbol("a", layer, str(j + 1)), number(trace.a[layer][j]), "signal")


def v_factor(trace: Trace, layer: int, j: int) -> Markup:
    return factor(symbol("v", layer, str(j + 1)), bracketed(trace.v[layer][j], 3), "error")


def parameter_factor(trace: Trace, parameter: Parameter) -> Markup:
    value = parameter.within(trace.parameters)
    return factor(symbol(*parameter.symbol), bracketed(value), tone_of(value))


def into(layer: int) -> list[Link]:
    return [Link(layer, j, k) for j in NEURONS for k in NEURONS]


def neurons_of(layer: int) -> list[tuple[int, int]]:
    return [(layer, j) for j in NEURONS]


def example(trace: Trace) -> Step:
    inputs = [a_factor(trace, 0, j) for j in NEURONS]
    targets = [
        factor(symbol("y", subscript=str(j + 1)), number(trace.y[j]), "target") for j in NEURONS
    ]
    return Step(
        "The example",
        "We have two inputs and two correct answers. Nothing has been worked out yet.",
        Scene(known_up_to=0, v_from=LAST + 1),
        [note("What goes in:"), formula(*inputs), note("What should come out:"), formula(*targets)],
    )


def forwards(layer: int, trace: Trace) -> Step:
    working = []
    for j in NEURONS:
        products = [
            (
                parameter_factor(trace, Parameter(layer, j, k)),
                "×",
                a_factor(trace, layer - 1, k),
                "+",
            )
            for k in NEURONS
        ]
        z, a = (symbol(letter, layer, str(j + 1)) for letter in "za")
        total, output = number(trace.z[layer][j]), number(trace.a[layer][j])
        working += [
            formula((z, " ="), *products, parameter_factor(trace, Parameter(layer, j, None))),
            formula((a, " ="), f"sigmoid({total}) =", term(output, tone="signal", strong=True)),
        ]
    first, second = (number(a) for a in trace.a[layer])
    return Step(
        f"Forwards: layer {layer}",
        f"Each neuron of layer {layer} multiplies, adds and squashes. Out come {first} and {second}.",
        Scene(
            neurons=neurons_of(layer), known_up_to=layer, v_from=LAST + 1, links=into(layer), flow=1
        ),
        working,
    )


def error_of(trace: Trace, j: int) -> Content:
    target = factor(symbol("y", subscript=str(j + 1)), number(trace.y[j]), "target")
    return "(", a_factor(trace, LAST, j), "−", target, ")"


def cost(trace: Trace) -> Step:
    result = term(number(trace.cost, 4), tone="error", strong=True)
    squares = " + ".join(number(error**2, 4) for error in trace.a[LAST] - trace.y)
    return Step(
        "The cost",
        f"Square each output's error and add them. The cost is {number(trace.cost, 4)}.",
        Scene(v_from=LAST + 1, links=[]),
        [
            formula((symbol("C"), " ="), (error_of(trace, 0), "² +"), (error_of(trace, 1), "²")),
            formula(f"= {squares} =", result),
        ],
    )


def backwards(layer: int, trace: Trace) -> Step:
    working = []
    for j in NEURONS:
        a, v = (Symbol(letter, layer, str(j + 1)) for letter in "av")
        if layer == LAST:
            sources: list[Content] = [("2 × ", error_of(trace, j))]
        else:
            sources = [
                (
                    "+" if k else None,
                    parameter_factor(trace, Parameter(layer + 1, k, j)),
                    "×",
                    v_factor(trace, layer + 1, k),
                )
                for k in NEURONS
            ]
        arrived = factor(f"∂C/∂{a}", bracketed(trace.a_gradient[layer][j], 3))
        slope = factor("a(1 − a)", number(trace.slope[layer][j], 3), "signal")
        result = term(number(trace.v[layer][j], 3), tone="error", strong=True)
        working += [
            formula((partial(COST, a), " ="), *sources),
            formula((symbol(*v), " ="), (arrived, "×", slope), ("= ", result)),
        ]
    if layer == LAST:
        sentence = (
            "Start at the cost. Each output's v is twice its error, times its sigmoid's slope."
        )
    else:
        sentence = (
            f"Each neuron of layer {layer} feeds two others, so two contributions come back. "
            "Add them, then multiply by the sigmoid's slope."
        )
    links = [] if layer == LAST else into(layer + 1)
    scene = Scene(neurons=neurons_of(layer), v_from=layer, links=links, flow=-1)
    return Step(f"Backwards: v in layer {layer}", sentence, scene, working)


def slopes(layer: int, trace: Trace) -> Step:
    rows = [
        [
            symbol(*parameter.symbol),
            term(number(trace.v[layer][parameter.to], 3), tone="error"),
            term(
                "1" if parameter.source is None else number(trace.carried_by(parameter)),
                tone="signal",
            ),
            term(number(parameter.within(trace.gradients), 4), strong=True),
        ]
        for parameter in parameters_of(SIZES)
        if parameter.layer == layer
    ]
    return Step(
        f"Backwards: slopes in layer {layer}",
        "A weight's slope is its neuron's v, times the input that it carries. "
        "A bias's slope is just v.",
        Scene(neurons=neurons_of(layer), v_from=layer, links=into(layer)),
        table(["For", "v", "× input", "= slope"], rows),
    )


WALK: list[Callable[[Trace], Step]] = [
    example,
    *(bound(forwards, layer) for layer in range(1, LAST + 1)),
    cost,
    *(bound(step, layer) for layer in range(LAST, 0, -1) for step in (backwards, slopes)),
]
