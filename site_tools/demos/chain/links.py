"""The links of lesson 7's chain, from one weight or bias to the cost, and their picture."""

from collections.abc import Sequence
from typing import NamedTuple

from site_tools.demos.shared.trace import Parameter, Trace
from site_tools.drawing.descriptions import listed
from site_tools.drawing.figure import Figure, Point
from site_tools.drawing.formula import Symbol
from site_tools.drawing.gestures import pickable
from site_tools.drawing.numbers import number
from site_tools.drawing.tones import Tone, tone_of

COST = Symbol("C")
SIGMOID_RULE = "A sigmoid's slope is a(1 − a)."
COST_RULE = "A squared error's slope is twice the error."
SPINE = 158
"""How far across the figure the chain hangs."""
GAP = 47


class ChainLink(NamedTuple):
    """How fast `effect` changes as `cause` changes."""

    cause: Symbol
    effect: Symbol
    rule: str
    slope: float
    tone: Tone
    reason: str


def name_of(parameter: Parameter) -> Symbol:
    """A chain has one neuron in each layer, so its symbols need no subscripts."""
    return Symbol(parameter.symbol.letter, parameter.layer)


def key_of(parameter: Parameter) -> str:
    return f"{parameter.symbol.letter}{parameter.layer}"


def links_from(parameter: Parameter, trace: Trace) -> list[ChainLink]:
    name, first = name_of(parameter), parameter.layer
    z, carried = Symbol("z", first), trace.carried_by(parameter)
    if parameter.source is None:
        links = [ChainLink(name, z, "1", carried, "ink", "A bias is added straight to the total.")]
    else:
        a = Symbol("a", first - 1)
        links = [ChainLink(name, z, str(a), carried, "signal", f"The weight is multiplied by {a}.")]
    for layer in range(first, trace.last + 1):
        z, a, w = Symbol("z", layer), Symbol("a", layer), Symbol("w", layer + 1)
        slope = trace.slope[layer].item()
        links.append(ChainLink(z, a, f"{a}(1 − {a})", slope, "signal", SIGMOID_RULE))
        if layer < trace.last:
            weight, reason = trace.w[layer + 1].item(), f"{a} is multiplied by {w}."
            links.append(
                ChainLink(a, Symbol("z", layer + 1), str(w), weight, tone_of(weight), reason)
            )
    slope = trace.a_gradient[trace.last].item()
    return [*links, ChainLink(a, COST, f"2({a} − y)", slope, "error", COST_RULE)]


def draw_chain(
    trace: Trace, picked: Parameter, known: Sequence[ChainLink], lit: ChainLink | None, with_v: bool
) -> Figure:
    """The chain hangs downwards, which leaves room beside each link for its slope."""
    values = {Symbol("a", 0): trace.a[0].item()}
    for layer in trace.z:
        values[Symbol("z", layer)] = trace.z[layer].item()
        values[Symbol("a", layer)] = trace.a[layer].item()
    values[COST] = trace.cost
    places: dict[Symbol, Point] = {name: (SPINE, 15 + GAP * i) for i, name in enumerate(values)}
    stops = listed(f"{name} = {number(value, 3)}" for name, value in values.items())
    slopes = listed(f"{number(link.slope, 3)} from {link.cause} to {link.effect}" for link in known)
    description = (
        f"A chain of {trace.last} neurons: {stops}. On the path from {name_of(picked)} = "
        f"{number(picked.within(trace.parameters), 1)} to the cost, the slopes so far are {slopes}."
    )
    figure = Figure(
        description,
        places[COST][1] + 15,
    )
    figure.line(places[Symbol("a", 0)], places[COST], "muted", 1.5)
    figure.line((44, places[COST][1]), places[COST], "target", style="dashed")
    figure.pill((44, places[COST][1]), f"y = {number(trace.y.item(), 1)}", "target")
    parameters = [Parameter(layer, 0, source) for layer in trace.z for source in (0, None)]
    for each in parameters:
        total = places[Symbol("z", each.layer)]
        places[name_of(each)] = 46, total[1] + (18 if each.source is None else -18)
        figure.line(places[name_of(each)], total, "muted", 1.5)
    for link in known:
        draw_link(figure, link, places[link.cause], places[link.effect], link == lit)
        if with_v and link.cause.letter == "z" and link.cause.layer:
            v = f"{Symbol('v', link.cause.layer)} = {number(trace.v[link.cause.layer].item(), 3)}"
            figure.pill((265, places[link.cause][1]), v, "error")
    for name, value in values.items():
        tone: Tone = "error" if name == COST else "signal" if name.letter == "a" else "ink"
        active = lit is not None and name in (lit.cause, lit.effect)
        figure.box(places[name], (96, 24), tone, "tinted" if active else "plate", corner=12)
        figure.text(places[name], f"{name} = {number(value, 3)}", tone)
    for each in parameters:
        at, value = places[name_of(each)], each.within(trace.parameters)
        chosen = each == picked
        figure.box(at, (88, 26), tone_of(value), "tinted" if chosen else "plate")
        words = f"{name_of(each)} = {number(value, 1)}"
        figure.text(at, words, tone_of(value), style="strong" if chosen else "")
        figure.hotspot(at, (92, 36), pickable("picked", key_of(each)))
    return figure


def draw_link(figure: Figure, link: ChainLink, start: Point, end: Point, lit: bool) -> None:
    figure.line(start, end, link.tone, 7 if lit else 3.5)
    words = "× 1" if link.rule == "1" else f"× {link.rule} = {number(link.slope, 3)}"
    if start[0] == end[0]:
        at = SPINE + 10, (start[1] + end[1]) / 2
    else:
        at = 2, start[1] + (25 if start[1] > end[1] else -25)
    figure.text(at, words, link.tone, "start", "strong" if lit else "")
