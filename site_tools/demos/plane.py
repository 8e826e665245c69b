"""Two inputs make a plane, and two outputs make two planes."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from nncore import Dense, Network
from site_tools.demos.shared.linear import OUTPUT_TONES, draw_bias, multiplied, written_sum
from site_tools.drawing.descriptions import numbers
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.formula import Symbol, formula, symbol, term
from site_tools.drawing.markup import Content
from site_tools.drawing.numbers import counted, trimmed
from site_tools.drawing.space import CORNERS, HIGHEST_TILT, Camera, Sheet, Space
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import pairs, row
from site_tools.runtime.controls import Choice, Several, Slider
from site_tools.runtime.demo import Demo
from site_tools.runtime.view import Panel, View, column, plain

LIMIT = 2
REACH = 3 * LIMIT  # two weights and a bias, so no corner can leave the box
EDGE_ON = 0.02  # just over half of one step of the camera, in radians, so a turn cannot skip it
ROLES = ("Weight from x₁", "Weight from x₂", "Bias")
STARTING_VALUES = (2, 1, 0.5, -1.5, 1.5, 0.5)


class Plane(Demo):
    title = "Two inputs make a plane"

    outputs = Choice("Network", {"1": "One output", "2": "Two outputs"})
    values = Several(
        [
            Slider(role, -LIMIT, LIMIT, step=0.1, default=value, signed=True)
            for role, value in zip(ROLES * 2, STARTING_VALUES, strict=True)
        ]
    )
    inputs = Several(
        [
            Slider(f"Input {name}", -1, 1, step=0.1, default=value, tone="signal")
            for name, value in (("x₁", 0.5), ("x₂", -0.5))
        ]
    )
    turn = Slider("Turn", -360, 360, step=2, default=30)
    tilt = Slider("Tilt", 0, HIGHEST_TILT, step=2, default=18)

    def view(self) -> View:
        neurons = [self.values[3 * j : 3 * j + 3] for j in range(int(self.outputs))]
        layer = Dense([each[:2] for each in neurons], [each[2] for each in neurons])
        camera, inputs = Camera(self.turn, self.tilt), self.inputs
        results = Network([layer]).predict([inputs])[0].tolist()
        editors: list[Content] = []
        for j, (name, (*weights, bias)) in enumerate(zip(names_of(layer), neurons, strict=True)):
            result = term(trimmed(results[j]), tone=OUTPUT_TONES[j], strong=True)
            working = written_sum(weights, [multiplied(x) for x in inputs], bias)
            sliders = [self.control(f"values.{3 * j + k}") for k in range(3)]
            editors += [
                formula((symbol(*name), " ="), *working, ("= ", result), name="sum"),
                pairs(sliders, row(self.reset_button()) if j == len(neurons) - 1 else None),
            ]
        dot = pairs(self.control("inputs.0"), self.control("inputs.1"))
        return View(
            describe(layer, camera, inputs, results),
            [
                *column(
                    plain("outputs", self.control("outputs")),
                    Panel("graph", draw_planes, layer, camera, inputs).main(),
                ),
                *column(
                    plain("inputs", dot), plain("weights", editors, draw_network(layer).markup())
                ),
            ],
        )


def names_of(layer: Dense) -> list[Symbol]:
    return [Symbol("z")] if len(layer.weights) == 1 else [Symbol("z", None, j) for j in "12"]


def sheets_of(layer: Dense) -> list[Sheet]:
    @cache
    def heights(x: float, y: float) -> list[float]:
        return layer.forward(np.array([[x, y]]))[0].tolist()

    def sheet(j: int) -> Sheet:
        return Sheet(lambda x, y: heights(x, y)[j], OUTPUT_TONES[j])

    return [sheet(j) for j in range(len(layer.weights))]


def describe(layer: Dense, camera: Camera, inputs: Sequence[float], results: list[float]) -> str:
    space, names = Space("", camera, REACH), names_of(layer)
    for name, sheet in zip(names, sheets_of(layer), strict=True):
        if abs(space.facing(sheet)) < EDGE_ON:
            return f"Edge on. From here the plane of {name} is a straight line: it has no bend."
    heights = " and ".join(f"{name} = {trimmed(z)}" for name, z in zip(names, results, strict=True))
    return (
        f"Above the point x₁ = {trimmed(inputs[0])}, x₂ = {trimmed(inputs[1])} on the floor, "
        f"{'the plane is' if len(names) == 1 else 'the planes are'} at {heights}."
    )


def draw_planes(layer: Dense, camera: Camera, inputs: Sequence[float]) -> Space:
    sheets, (x, y) = sheets_of(layer), inputs
    parts = [
        f"The plane of {name} has heights {numbers(sheet.height(*corner) for corner in CORNERS)} at "
        f"its corners, and {trimmed(sheet.height(x, y))} at the pin."
        for name, sheet in zip(names_of(layer), sheets, strict=True)
    ]
    view = f"The view is turned {trimmed(camera.turn)}° and tilted {trimmed(camera.tilt)}°."
    space = Space(" ".join([*parts, view]), camera, REACH)
    space.axes(("Input x₁", "Input x₂", "Output"))
    space.sheets(*sheets)
    for name, sheet in zip(names_of(layer), sheets, strict=True):
        space.pin(x, y, sheet.height(x, y), str(name), sheet.tone)
    space.turnable("turn", "tilt")
    return space


def draw_network(layer: Dense) -> Diagram:
    names = names_of(layer)
    weights, biases = layer.parameters()
    outputs = [
        f"{name} has weights {numbers(weights[j])}, and bias {trimmed(biases[j])}."
        for j, name in enumerate(names)
    ]
    diagram = Diagram(
        f"Two inputs, each joined to {counted(len(names), 'output')}. {' '.join(outputs)}",
        [2, len(names)],
        height=112,
        margins=(0, 108, 0, 30),
    )
    diagram.connections([weights])
    for link in diagram.links(1):
        weight = weights[link.to, link.source]
        # Slanting connections cross at their middles, so their labels go nearer the outputs.
        share = 0.45 if len(names) == 1 else 0.3 if link.to == link.source else 0.72
        diagram.label(link, trimmed(weight), tone_of(weight), share)
    for k, name in enumerate(("x₁", "x₂")):
        diagram.neuron(0, k, name)
    for j, output in enumerate(names):
        draw_bias(diagram, 1, j, biases[j], (62, 0))
        diagram.neuron(1, j, str(output), tone=OUTPUT_TONES[j], level=0.45)
    return diagram
