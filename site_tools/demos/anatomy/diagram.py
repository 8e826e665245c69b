"""Lesson 1's network: a picture to tap, layers to resize, and a signal on its way through."""

from collections.abc import Sequence

from nncore import Network
from site_tools.demos.shared.networks import layer_outputs, weights_in
from site_tools.demos.shared.rows_and_columns import PIXELS, QUESTIONS
from site_tools.drawing.descriptions import listed
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.figure import Point, between
from site_tools.drawing.gestures import pickable
from site_tools.drawing.numbers import number
from site_tools.drawing.tones import Tone

MOST_NEURONS = 6
PIXEL_SIZE = 34


def draw_network(
    net: Network, sizes: Sequence[int], pixels: Sequence[bool], front: float
) -> Diagram:
    """`front` is how far the signal has got: 1.5 is half-way from layer 1 to layer 2."""
    last = len(sizes) - 1
    values = [each[0] for each in layer_outputs(net, [pixels])]
    diagram = Diagram(
        describe(sizes, pixels, front, values[last].tolist()),
        sizes,
        height=272,
        margins=(56, 28, 36, 102),
        radius=17,
        spacing=62,
    )
    # Hidden neurons give −1 to 1. Shading goes from 0 to 1.
    levels = [values[0], *((each + 1) / 2 for each in values[1:last]), values[last]]
    draw_roles(diagram)
    crossing = list(diagram.links(int(front) + 1)) if 0 < front < last else None
    diagram.connections([weights / 4 for weights in weights_in(net.parameters())], crossing)
    for link in crossing or ():
        strength = levels[link.layer - 1][link.source]
        diagram.circle(
            between(*diagram.ends(link), front % 1), 2 + 3 * strength, "signal", "ringed"
        )
    draw_picture(diagram, pixels)
    for layer, size in enumerate(sizes):
        for index in range(size):
            level, reached = levels[layer][index], layer <= front
            words = number(level, 0) if layer == 0 else ""
            if layer == last:
                words = answer(level) if reached else "?"
            tone: Tone = "signal" if reached else "muted"
            diagram.neuron(layer, index, words, level=level * reached, tone=tone)
    for index, question in enumerate(QUESTIONS):
        x, y = diagram.place(last, index)
        diagram.text((x - 2, y + (30 if index else -30)), f"{question}?", style="strong outlined")
    for layer in range(1, last):
        draw_resizers(diagram, layer)
    return diagram


def answer(output: float) -> str:
    return "yes" if output > 0.5 else "no"


def describe(
    sizes: Sequence[int], pixels: Sequence[bool], front: float, outputs: list[float]
) -> str:
    filled = listed(name.lower() for name, on in zip(PIXELS, pixels, strict=True) if on)
    if front >= len(sizes) - 1:
        answers = zip(map(answer, outputs), QUESTIONS, strict=True)
        signal = f"The outputs say {listed(f'{word} to a full {line}' for word, line in answers)}"
    elif front >= 1:
        signal = f"The signal has reached hidden layer {int(front)}"
    else:
        signal = f"The signal {'has left' if front else 'is at'} the input layer"
    return f"A picture of four pixels. Filled: {filled}. The layers have {listed(sizes)} neurons. {signal}."


def draw_roles(diagram: Diagram) -> None:
    first, *hidden, last = diagram.columns
    diagram.text((first, 10), "Input", "muted")
    diagram.text((last, 10), "Output", "muted")
    if hidden:
        middle, height = (first + last) / 2, diagram.height
        size = hidden[-1] - hidden[0] + 44, height - 22
        diagram.box((middle, height / 2 + 10), size, "muted", "wash", corner=12)
        diagram.text((middle, 10), "Hidden", "muted")


def draw_picture(diagram: Diagram, pixels: Sequence[bool]) -> None:
    left = PIXEL_SIZE / 2 + 1
    diagram.text((left + PIXEL_SIZE / 2, 10), "Picture", "muted")
    diagram.text((left + PIXEL_SIZE / 2, diagram.middle + PIXEL_SIZE + 14), "tap me", "muted")
    for index, filled in enumerate(pixels):
        row, column = divmod(index, 2)
        at = left + column * PIXEL_SIZE, diagram.middle + (row - 0.5) * PIXEL_SIZE
        size = PIXEL_SIZE - 2, PIXEL_SIZE - 2
        diagram.box(at, size, "signal" if filled else "muted", "" if filled else "plate", corner=4)
        label = f"{PIXELS[index]} pixel, {'filled' if filled else 'empty'}"
        diagram.hotspot(at, (PIXEL_SIZE, PIXEL_SIZE), pickable("flip", str(index), label))
    edge = 2 * PIXEL_SIZE + 4
    diagram.arrow((edge, diagram.middle), (edge + 13, diagram.middle), "muted")


def draw_resizers(diagram: Diagram, layer: int) -> None:
    x, size = diagram.columns[layer], diagram.sizes[layer]
    buttons: list[tuple[Point, str, str, str, bool]] = [
        ((x, 39), "+", "add_neuron", "Add a neuron to", size < MOST_NEURONS),
        ((x, diagram.height - 19), "−", "remove_neuron", "Remove a neuron from", size > 1),
    ]
    for at, sign, action, words, usable in buttons:
        diagram.box(at, (32, 24), "ink", "plate" if usable else "plate faint", corner=7)
        diagram.text(at, sign, style="strong" if usable else "faint")
        diagram.hotspot(at, (44, 38), pickable(action, str(layer), f"{words} hidden layer {layer}"))
