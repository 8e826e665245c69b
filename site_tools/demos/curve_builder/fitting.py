"""Following a curve with pieces: the targets, the score and the pictures."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nncore import Array, Network
from site_tools.demos.curve_builder.pieces import (
    biggest_gap,
    draw_target,
    pieces_between,
    through,
)
from site_tools.demos.shared.networks import dense_layers
from site_tools.drawing.descriptions import heights, span
from site_tools.drawing.diagram import Diagram, thickness
from site_tools.drawing.figure import Point
from site_tools.drawing.formula import term
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import counted, number, trimmed
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import legend, table

WIDEST, HIGHEST = 6, 5
MOST_PIECES = 32
X = np.linspace(0, WIDEST, 481).reshape(-1, 1)
SKETCH_X = np.linspace(0, WIDEST, 49)
"""A drawn curve is kept as its heights at these inputs."""


class Target(NamedTuple):
    name: str
    heights: Array
    goal: float
    """A biggest gap this small counts as a hit."""


TARGETS = {
    "roof": Target("Roof", np.interp(X, [1, 2, 5], [1, 4, 1]), 0.2),
    "hill": Target("Hill", 4.5 - 4 * (X / 3 - 1) ** 2, 0.22),
    "growth": Target("Growth", 0.5 + 4 * 2.5 ** (X - WIDEST), 0.2),
    "wave": Target("Wave", 2.5 + 1.5 * np.sin(X * np.pi / 3), 0.3),
}
RIPPLES = 2.5 + 1.2 * np.sin(1.3 * X) + 0.7 * np.sin(4 * X + 1)
CURVES = {"hill": TARGETS["hill"].heights, "wave": TARGETS["wave"].heights, "ripples": RIPPLES}
FIRST_SKETCH = (2.5 + 1.5 * np.sin(SKETCH_X**2 / 4)).round(2).tolist()
CLOSE_ENOUGH = 0.1


def even_corners(target: Array, pieces: int) -> list[Point]:
    """Corners on the curve, evenly spaced across it."""
    x = np.linspace(0, WIDEST, pieces + 1)
    return list(zip(x.tolist(), np.interp(x, X.ravel(), target.ravel()).tolist(), strict=True))


def gap_of(corners: Sequence[Point], target: Array) -> float:
    """Rounded as it is shown, so that the verdict always agrees with the number beside it."""
    return round(round(biggest_gap(through(corners).predict(X), target), 9), 3)


@lru_cache(maxsize=4 * MOST_PIECES)
def even_gap(target_bytes: bytes, pieces: int) -> float:
    """Remembered, because each move of the slider charts all the smaller networks again."""
    target = np.frombuffer(target_bytes).reshape(X.shape)
    return gap_of(even_corners(target, pieces), target)


def drawn_curve(drawn: Sequence[float]) -> Array:
    return np.interp(X, SKETCH_X, drawn)


def sketched(drawn: Sequence[float], start: Point, end: Point) -> list[float]:
    """The heights after the pen has moved in a straight line from start to end."""
    spacing = SKETCH_X[1]
    (first, y0), (last, y1) = sorted(
        (round(min(max(x, 0), WIDEST) / spacing), min(max(y, 0), HIGHEST)) for x, y in (start, end)
    )
    stroke = np.linspace(y0, y1, last - first + 1).tolist()
    if first == last:
        stroke = [min(max(end[1], 0), HIGHEST)]
    return [*drawn[:first], *stroke, *drawn[last + 1 :]]


def draw_fit(
    corners: Sequence[Point], target: Array, *, handles: bool = False, pen: bool = False
) -> list[Plot | Markup]:
    outputs = through(corners).predict(X)
    worst = int(np.abs(outputs - target).round(6).argmax())
    plot = Plot(
        f"The target is {heights(X, target, 7)}. With {counted(len(corners) - 1, 'piece')}, the "
        f"network gives {heights(X, outputs, 7)}. The biggest gap is at {trimmed(X.item(worst), 1)}.",
        (0, WIDEST),
        (0, HIGHEST),
        ("Input, x", "Output"),
        height=235,
    )
    outline = np.vstack([plot.places(X, outputs)[::4], plot.places(X, target)[::-4]])
    plot.polygon(outline, "error", "wash")
    draw_target(plot, X, target)
    x, y = np.array(corners).T
    # Through every corner as well, or a sharp one would be drawn with its tip cut off.
    samples = np.sort(np.concatenate([X[::4, 0], x])).reshape(-1, 1)
    plot.curve(samples, through(corners).predict(samples))
    plot.curve(X[[worst, worst]], [outputs[worst], target[worst]], "error", 3)
    if handles:
        for index, corner in enumerate(corners):
            label = f"Corner {index + 1}"
            plot.handle(*corner, label, across=f"across.{index}", up=f"up.{index}", tone="signal")
    else:
        plot.dots(x, y, "signal")
    if pen:
        plot.pen("sketch", "Draw a target curve")
    return [
        plot,
        legend(
            ("signal", "line", "Network"),
            ("target", "dashed", "Target"),
            ("error", "line", "Biggest gap"),
        ),
    ]


def draw_rows(network: Network, height: float) -> Diagram:
    """One row for each piece. The cross weights are all 0, so they are left out."""
    layers = dense_layers(network)
    count = len(layers[0].weights)
    rising = int((layers[2].weights > 0).sum())
    description = (
        f"A 1-{count}-{count}-1 network, with one row for each piece. It adds {rising} and subtracts "
        f"{count - rising}. Its first weights run {span(layers[0].weights)}."
    )
    diagram = Diagram(description, [1, count, count, 1], height=height, margins=(24, 26, 2, 22))
    for depth, layer in enumerate(layers, start=1):
        for piece in range(count):
            to, source = piece if depth < 3 else 0, piece if depth > 1 else 0
            weight = layer.weights[to, source]
            ends = diagram.place(depth - 1, source), diagram.place(depth, to)
            diagram.line(*ends, tone_of(weight), thickness(weight) * min(1, diagram.radius / 15))
    for index in range(count):
        for depth in 1, 2:
            diagram.neuron(depth, index, str(index + 1) if count <= 8 else "", tone="muted")
    diagram.radius = 19
    diagram.neuron(0, 0, "x", tone="muted")
    diagram.neuron(3, 0, "add", tone="muted")
    diagram.headings("Input", "", "", "Output")
    diagram.text((diagram.width / 2, 10), "One row for each piece", "muted")
    return diagram


def draw_numbers(corners: Sequence[Point]) -> Markup:
    rows = [
        [
            str(index),
            *(number(value, 1) for value in (piece.s, piece.b, piece.h)),
            term(trimmed(piece.output_weight), tone=tone_of(piece.output_weight), strong=True),
        ]
        for index, piece in enumerate(pieces_between(corners), start=1)
    ]
    rows.append(["Last bias", "", "", "", number(min(corners)[1], 1)])
    return table(["Piece", "s", "b", "h", "To output"], rows)


def draw_gaps(target: Array, pieces: int) -> Plot:
    counts = range(1, pieces + 1)
    gaps = [even_gap(target.tobytes(), count) for count in counts]
    plot = Plot(
        f"The biggest gap for each number of pieces: {heights(counts, gaps, places=3)}.",
        (0, MOST_PIECES),
        (0, math.ceil(max(*gaps, 1))),
        ("Pieces", "Biggest gap"),
        height=144,
        x_ticks=range(0, MOST_PIECES + 1, 8),
    )
    plot.curve(counts, gaps, "error", 1.5)
    plot.dots(counts, gaps, "error", 2.5)
    plot.dot(pieces, gaps[-1], "error")
    return plot
