"""Dots of up to six classes, and maps of which class a network gives each place."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nncore import Array
from site_tools.drawing.maps import Pixels
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import CLASS_TONES

# Okabe and Ito's palette for colour blindness, as in browser/styles/tones.css.
COLOURS = np.array(
    [(0, 114, 178), (230, 159, 0), (0, 158, 115), (204, 121, 167), (86, 180, 233), (213, 94, 0)],
    np.uint8,
)
# Outlines round the current point: circle, square, triangle, diamond, cross, inverted triangle.
SHAPES = (
    "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
    "m-2.8-2.8h5.6v5.6h-5.6z",
    "m0-4l3.8 6.6h-7.6z",
    "m0-4l4 4l-4 4l-4-4z",
    "m-1.3-3.8h2.6v2.5h2.5v2.6h-2.5v2.5h-2.6v-2.5h-2.5v-2.6h2.5z",
    "m0 4l3.8-6.6h-7.6z",
)


def stamped(plot: Plot, x: Array, shape: str) -> str:
    """One path, with `shape` at every point."""
    places = plot.places(*x.T).tolist()
    return "".join([f"M{across:.1f} {down:.1f}{shape}" for across, down in places])


def class_dots(plot: Plot, x: Array, labels: NDArray[Any], hollow: bool = False) -> None:
    """One element for each class, however many dots there are."""
    with plot.clipped():
        for label, (tone, shape) in enumerate(zip(CLASS_TONES, SHAPES, strict=True)):
            if path := stamped(plot, x[labels == label], shape):
                plot.mark("path", tone, "class-dots open" if hollow else "class-dots", d=path)


def class_map(shares: Array, cells: int, hard: bool = False) -> Pixels:
    """From a network's outputs for `Plot.grid(cells)`: the winning class, paler where it is close."""
    count = shares.shape[1]
    sureness = 1 if hard else ((shares.max(axis=1) * count - 1) / (count - 1)).clip(0, 1)
    pixels = np.empty((len(shares), 4), np.uint8)
    pixels[:, :3] = COLOURS[shares.argmax(axis=1)]
    pixels[:, 3] = np.round(sureness * 105)
    return pixels.reshape(cells, cells, 4)


def class_legend(names: Sequence[str], numbers: Sequence[str] = ()) -> Markup:
    """`numbers` gives each class a live number, after its name."""
    if numbers:
        names = [f"{name} {number}" for name, number in zip(names, numbers, strict=True)]
    keys = [
        tag(
            "span",
            tag(
                "svg",
                tag("path", d=f"M5 5{shape}", class_=f"class-dots t-{tone}"),
                viewBox="0 0 10 10",
                aria_hidden="true",
            ),
            name,
        )
        for name, tone, shape in zip(names, CLASS_TONES, SHAPES, strict=False)
    ]
    return tag("div", keys, class_="nn-legend numbered" if numbers else "nn-legend")
