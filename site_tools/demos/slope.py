"""A nudge shrinks until the slope that it measures is the slope of the tangent."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from nncore import Activation, ReLU, Sigmoid, SquaredError
from site_tools.drawing.figure import Figure, Point
from site_tools.drawing.formula import factor, formula, term
from site_tools.drawing.markup import Content
from site_tools.drawing.numbers import number, trimmed
from site_tools.drawing.plot import Plot, Range
from site_tools.drawing.widgets import legend, readout, row
from site_tools.runtime.controls import Choice, Several, Slider
from site_tools.runtime.demo import Demo
from site_tools.runtime.view import Panel, View, plain

ANSWER = 1
NUDGES = ("1", "0.5", "0.1", "0.01", "0.001")
CLOSE = 0.0015
"""Two slopes agree if, as they are shown, they differ by at most 1 in the last place."""


class Curve(NamedTuple):
    name: str
    labels: tuple[str, str]
    x: Range
    y: Range
    rule: str
    height: Callable[[float], float]
    slope: Callable[[float], float]
    height_name: str = "Output, a"


def activation_curve(layer: Activation, name: str, x: Range, y: Range, rule: str) -> Curve:
    def height(z: float) -> float:
        return layer.forward(np.array([z])).item()

    def slope(z: float) -> float:
        return layer.slope(np.array([z], float), np.array([height(z)])).item()

    return Curve(name, ("Total, z", "Output, a"), x, y, rule, height, slope)


CURVES = {
    "cost": Curve(
        "Cost",
        ("Output, a", f"Cost, C, when y = {ANSWER}"),
        (-1, 3),
        (-0.5, 4),
        "2(a − y)",
        lambda a: SquaredError()([[a]], [[ANSWER]]),
        lambda a: SquaredError().gradient([[a]], [[ANSWER]]).item(),
        "Cost, C",
    ),
    "sigmoid": activation_curve(Sigmoid(), "Sigmoid", (-5, 5), (0, 1), "a(1 − a)"),
    "relu": activation_curve(ReLU(), "ReLU", (-2, 3), (-0.5, 3), "0 or 1"),
}


class Slope(Demo):
    title = "A nudge that shrinks"

    curve = Choice("Curve", {key: each.name for key, each in CURVES.items()})
    # Each point stops short of the right-hand edge, to leave room for the largest nudge.
    points = Several(
        [
            Slider(each.labels[0], each.x[0], each.x[1] - 1, step=0.05, default=start)
            for each, start in zip(CURVES.values(), (1.5, 2, 1), strict=True)
        ]
    )
    nudge = Choice("Size of the nudge", {size: size for size in NUDGES})

    def view(self) -> View:
        curve, index, nudge = CURVES[self.curve], list(CURVES).index(self.curve), float(self.nudge)
        x, control = self.points[index], f"points.{index}"
        rise = curve.height(x + nudge) - curve.height(x)
        measured, exact = rise / nudge, curve.slope(x)
        if abs(round(measured, 3) - round(exact, 3)) < CLOSE:
            verdict = (
                "That agrees with the derivative: over this nudge, the curve is almost straight."
            )
        elif self.curve == "relu" and x == 0:
            verdict = "A corner has no one slope. We choose to call it 0."
        else:
            verdict = "The curve bends during the nudge. Try a smaller one."
        working: Content = [
            formula(
                factor("change", trimmed(rise, 7), "error"),
                "÷",
                factor("nudge", self.nudge),
                ("= ", term(number(measured, 3), tone="error", strong=True)),
            ),
            row(
                readout(curve.height_name, number(curve.height(x), 3), "height"),
                readout("Slope by nudging", number(measured, 3), "nudged", "error"),
                readout(("Derivative: ", term(curve.rule)), number(exact, 3), "exact", "target"),
            ),
        ]
        return View(
            f"The nudge measures {number(measured, 3)}. {verdict}",
            [
                plain("choices", row(self.control("curve"), self.control(control))).laid("full"),
                Panel("curve", draw_curve, self.curve, x, nudge, control).main(),
                Panel("zoom", draw_zoom, self.curve, x, nudge),
                plain("nudge", self.control("nudge"), KEY),
                plain("working", working),
            ],
        )


KEY = legend(("ink", "line", "Curve"), ("target", "dashed", "Tangent"), ("error", "line", "Nudge"))


def draw_curve(key: str, x: float, nudge: float, control: str) -> Plot:
    curve = CURVES[key]
    y, after, slope = curve.height(x), curve.height(x + nudge), curve.slope(x)
    description = (
        f"The {curve.name} curve has height {number(y)} at {number(x)}, and its tangent there has "
        f"slope {number(slope)}. The nudge ends at {trimmed(x + nudge, 3)}, at height {trimmed(after, 4)}."
    )
    plot = Plot(description, curve.x, curve.y, curve.labels, height=204)
    inputs = plot.inputs(51).ravel().tolist()
    plot.curve(inputs, [curve.height(each) for each in inputs], "ink")
    plot.curve(curve.x, [y + slope * (end - x) for end in curve.x], "target", 2, "dashed")
    plot.polygon(plot.places((x, x + nudge, x + nudge), (y, y, after)), "error", "wash")
    plot.curve((x, x + nudge, x + nudge, x), (y, y, after, y), "error", 1.5)
    plot.handle(x, y, "The point on the curve", across=control)
    return plot


def draw_zoom(key: str, x: float, nudge: float) -> Figure:
    """The nudge always fills the same width, so a smaller one is a closer look."""
    curve = CURVES[key]
    y, slope = curve.height(x), curve.slope(x)
    shares = np.linspace(-0.4, 1.05, 30).tolist()
    rises = [(curve.height(x + share * nudge) - y) / nudge for share in shares]
    rise = (curve.height(x + nudge) - y) / nudge
    heights = [*rises, slope * shares[0], slope * shares[-1]]
    low, high = min(heights), max(heights)
    # Heights are stretched for the shallow sigmoid, and squeezed if they would not fit.
    across = 160
    up = min(across * (3 if key == "sigmoid" else 1), 128 / max(high - low, 1e-9))

    def place(share: float, height: float) -> Point:
        return 80 + across * share, 111 - up * (height - (low + high) / 2)

    def places(pairs: Sequence[tuple[float, float]]) -> list[Point]:
        return [place(*pair) for pair in pairs]

    description = (
        f"A close-up. Over a nudge of {trimmed(nudge, 3)}, the curve changes by "
        f"{trimmed(rise * nudge, 6)} and the tangent by {trimmed(slope * nudge, 6)}."
    )
    figure = Figure(description, 204)
    figure.text((0, 9), "A close-up of the nudge", "muted", "start")
    figure.box((160, 113), (318, 176), "muted", "hollow faint", corner=12)
    triangle = start, corner, end = places([(0, 0), (1, 0), (1, rise)])
    figure.polygon(triangle, "error", "wash")
    figure.polyline(places(list(zip(shares, rises, strict=True))), "ink", 2.5)
    figure.polyline([*triangle, start], "error", 1.5)
    tangent = [(share, slope * share) for share in (shares[0], shares[-1])]
    figure.polyline(places(tangent), "target", 2.5, "dashed")
    figure.circle(start, 5, "ink", "ringed")
    figure.circle(end, 5, "error", "ringed")
    beside = corner[1] + (14 if rise >= 0 else -14)
    figure.text((170, beside), f"nudge {trimmed(nudge, 3)}", style="strong outlined")
    figure.text((254, (corner[1] + end[1]) / 2), "change", "error", "start", "strong outlined")
    return figure
