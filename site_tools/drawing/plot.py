"""A figure with labelled axes. Its own methods take data coordinates."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nncore import Array
from site_tools.drawing.figure import WIDTH, Anchor, Figure, Point, text_width
from site_tools.drawing.gestures import Drag, drawable
from site_tools.drawing.maps import Pixels
from site_tools.drawing.markup import tag
from site_tools.drawing.numbers import trimmed
from site_tools.drawing.tones import Tone

Range = tuple[float, float]

MOST_CURVE_POINTS = 200
FARTHEST = 1e5
"""Browsers misdraw coordinates in the millions."""


class Plot(Figure):
    """`at(x, y)` gives the place in the figure of a data point, for any other mark."""

    def __init__(
        self,
        description: str,
        x: Range,
        y: Range,
        labels: tuple[str, str],
        *,
        height: float = 220,
        width: float = WIDTH,
        x_ticks: Sequence[float] | None = None,
        y_ticks: Sequence[float] | None = None,
    ) -> None:
        super().__init__(description, height, width)
        self.x_range, self.y_range = x, y
        x_ticks = ticks(*x) if x_ticks is None else x_ticks
        y_ticks = ticks(*y) if y_ticks is None else y_ticks
        widest = max((text_width(trimmed(value, 5)) for value in y_ticks), default=0)
        self.left, self.right = max(30, round(widest) + 9), width - 14
        self.top, self.bottom = 28, height - 42
        self._draw_axes(x_ticks, y_ticks, labels)

    def at(self, x: float, y: float) -> Point:
        across, down = self._scaled(float(x), float(y))
        return min(max(across, -FARTHEST), FARTHEST), min(max(down, -FARTHEST), FARTHEST)

    def places(self, x: ArrayLike, y: ArrayLike) -> Array:
        """`at` for many points."""
        return np.array(self._scaled(np.ravel(x), np.ravel(y))).T.clip(-FARTHEST, FARTHEST)

    def _scaled(self, x: Any, y: Any) -> tuple[Any, Any]:
        (x0, x1), (y0, y1) = self.x_range, self.y_range
        across = self.left + (x - x0) * ((self.right - self.left) / (x1 - x0))
        return across, self.bottom - (y - y0) * ((self.bottom - self.top) / (y1 - y0))

    def inside(self, x: float, y: float) -> Point:
        """`at`, held to the edge of the axes when the point is beyond them."""
        across, down = self.at(x, y)
        return min(max(across, self.left), self.right), min(max(down, self.top), self.bottom)

    def inputs(self, count: int = 161) -> Array:
        """Evenly spaced x values, as a column that a network can take."""
        return np.linspace(*self.x_range, count).reshape(-1, 1)

    def grid(self, cells: int) -> Array:
        """The (x, y) centre of each cell of a map, row by row from the top left."""
        shares = (np.arange(cells) + 0.5) / cells
        (x0, x1), (y0, y1) = self.x_range, self.y_range
        x, y = np.meshgrid(x0 + shares * (x1 - x0), y1 - shares * (y1 - y0))
        return np.stack([x.ravel(), y.ravel()], axis=1)

    @contextmanager
    def clipped(self) -> Iterator[None]:
        """Marks added inside this block are cut off at the edge of the axes."""
        outer, self.marks = self.marks, []
        yield
        x, y = self.left - 2, self.top - 2
        width, height = self.right + 2 - x, self.bottom + 2 - y
        view = f"{x:g} {y:g} {width:g} {height:g}"
        outer.append(tag("svg", self.marks, x=x, y=y, width=width, height=height, viewBox=view))
        self.marks = outer

    def curve(
        self, x: ArrayLike, y: ArrayLike, tone: Tone = "signal", width: float = 2.5, style: str = ""
    ) -> None:
        x, y = np.ravel(x), np.ravel(y)
        if len(x) > MOST_CURVE_POINTS:
            kept = np.linspace(0, len(x) - 1, MOST_CURVE_POINTS).round().astype(int)
            x, y = x[kept], y[kept]
        with self.clipped():
            self.polyline(self.places(x, y), tone, width, style)

    def dots(self, x: ArrayLike, y: ArrayLike, tone: Tone = "target", radius: float = 3) -> None:
        # A line of no length with round ends is a dot, so all the dots are one element.
        places = self.places(x, y).tolist()
        with self.clipped():
            self.strokes([(place, place) for place in places], tone, 2 * radius)

    def dot(self, x: float, y: float, tone: Tone = "signal", radius: float = 5.5) -> None:
        self.circle(self.inside(x, y), radius, tone, "ringed")

    def guides(self, x: float, y: float, tone: Tone = "muted") -> None:
        """Dashed lines from a point to both axes."""
        across, down = point = self.inside(x, y)
        legs = [((across, self.bottom), point), ((self.left, down), point)]
        self.strokes(legs, tone, 1.2, "dashed")

    def band(self, x: Range | None = None, y: Range | None = None, tone: Tone = "muted") -> None:
        """Tint a region."""
        (x0, x1), (y0, y1) = x or self.x_range, y or self.y_range
        corners = [self.inside(*corner) for corner in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))]
        self.polygon(corners, tone, "wash")

    def label(
        self,
        x: float,
        y: float,
        words: str,
        tone: Tone = "ink",
        shift: Point = (0, -14),
        anchor: Anchor = "middle",
    ) -> None:
        """Text beside a point. It steps aside from text that is already there."""
        across, down = self.inside(x, y)
        sideways, upright = shift
        places = [
            (across + side, down + rise)
            for rise in (upright, -upright, upright - 16, upright + 16, upright - 32, upright + 32)
            for side in ((sideways, -sideways) if anchor == "middle" else (sideways,))
        ]
        place = next((each for each in places if self.has_room(each, words, anchor)), places[0])
        self.text(place, words, tone, anchor, "strong outlined")

    def handle(
        self,
        x: float,
        y: float,
        label: str,
        *,
        across: str | None = None,
        up: str | None = None,
        tone: Tone = "ink",
    ) -> None:
        """A point to drag. `across` and `up` name the sliders that hold its x and its y."""
        x_rate = (self.x_range[1] - self.x_range[0]) / (self.right - self.left)
        y_rate = (self.y_range[1] - self.y_range[0]) / (self.bottom - self.top)
        sideways = Drag(across, x, x_rate) if across else None
        upwards = Drag(up, y, y_rate) if up else None
        self.grip(self.inside(x, y), label, sideways, upwards, tone)

    def pen(self, action: str, label: str) -> None:
        """Let the learner draw between the axes."""
        centre = (self.left + self.right) / 2, (self.top + self.bottom) / 2
        size = self.right - self.left, self.bottom - self.top
        pad = drawable(action, label, self.x_range, self.y_range, scrolls=True)
        self.hotspot(centre, size, pad)

    def backdrop(self, pixels: Pixels) -> None:
        """Stretch a map, made from `grid`, behind the axes."""
        self.picture(
            pixels, (self.left, self.top), (self.right - self.left, self.bottom - self.top)
        )

    def _draw_axes(
        self, x_ticks: Sequence[float], y_ticks: Sequence[float], labels: tuple[str, str]
    ) -> None:
        columns = [self.at(value, 0)[0] for value in x_ticks]
        rows = [self.at(0, value)[1] for value in y_ticks]
        upright = [((x, self.top), (x, self.bottom)) for x in columns]
        level = [((self.left, y), (self.right, y)) for y in rows]
        self.strokes([*upright, *level], "muted", 1, "grid")
        x, y = self.inside(0, 0)
        axes = [((x, self.top), (x, self.bottom)), ((self.left, y), (self.right, y))]
        self.strokes(axes, "muted", 1, "axis")
        for value, x in zip(x_ticks, columns, strict=True):
            self.text((x, self.bottom + 13), trimmed(value, 5), "muted", style="small")
        for value, y in zip(y_ticks, rows, strict=True):
            self.text((self.left - 7, y), trimmed(value, 5), "muted", "end", "small")
        self.text(((self.left + self.right) / 2, self.height - 10), labels[0], "muted")
        self.text((0, 9), labels[1], "muted", "start")


def ticks(low: float, high: float, most: int = 6) -> list[float]:
    """Round values between low and high, 1, 2 or 5 times a power of ten apart."""
    gap = round_up((high - low) / most)
    first, last = math.ceil(low / gap - 1e-9), math.floor(high / gap + 1e-9)
    return [index * gap for index in range(first, last + 1)]


def round_up(value: float) -> float:
    """The next of 1, 2, 5, 10, 20 and so on: a steady end for an axis that grows."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= value * (1 - 1e-9))


def history_plot(
    values: Sequence[float], labels: tuple[str, str], *, top: float, height: float = 190
) -> Plot:
    """How something has changed as training went on, with the newest value marked."""
    now = len(values) - 1
    description = f"A graph of the {labels[1].lower()}. It starts at {trimmed(values[0], 4)}."
    if now:
        description += f" By {labels[0].lower()} {now:,} it is {trimmed(values[-1], 4)}."
    reach = round_up(max(now, 10))
    plot = Plot(description, (0, reach), (0, top), labels, height=height, y_ticks=ticks(0, top, 5))
    plot.curve(np.arange(len(values)), values, "error")
    plot.dot(now, values[-1], "error", 4.5)
    return plot
