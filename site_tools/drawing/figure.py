"""A blank SVG figure, and the marks that every drawing is made of.

Coordinates start at the top left. A figure 320 wide fits a phone at full size, which keeps
its text readable; where there is room, it is enlarged.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from site_tools.drawing.gestures import Attributes, Drag, draggable
from site_tools.drawing.maps import Pixels, canvas
from site_tools.drawing.markup import Attribute, Markup, classes, tag
from site_tools.drawing.tones import Tone, toned

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

WIDTH = 320
PILL_HEIGHT = 19
ANCHOR_OFFSETS = {"start": 0.5, "middle": 0, "end": -0.5}

remembered = lru_cache(maxsize=1024, typed=True)
"""Most of a frame's small marks are the same as in the frame before."""


class Figure:
    """Marks are painted in the order that they are added.

    `description` is all that a screen reader gets of the picture. It says what is drawn now,
    with the numbers that matter, and nothing that the picture hides.

    `style` takes words from browser/demo/figure.css: "dashed" and "faint" for lines;
    "hollow", "tinted", "wash" and "ringed" for shapes; "strong", "small", "large" and
    "outlined" for text.
    """

    def __init__(self, description: str, height: float, width: float = WIDTH) -> None:
        self.description, self.width, self.height = description, width, height
        self.marks: list[Markup] = []
        self.backdrops: list[Markup] = []
        self.interactive = False
        self._taken: list[tuple[Point, float]] = []

    def mark(self, name: str, tone: Tone | None, style: str, **attributes: Attribute) -> None:
        """Any SVG shape."""
        self.marks.append(tag(name, class_=classes(toned(tone), style), **attributes))

    def line(
        self, start: Point, end: Point, tone: Tone = "ink", width: float = 1.5, style: str = ""
    ) -> None:
        self.strokes([(start, end)], tone, width, style)

    def strokes(
        self,
        segments: Iterable[tuple[Point, Point]],
        tone: Tone = "ink",
        width: float = 1.5,
        style: str = "",
    ) -> None:
        """Many separate lines as one element, which is far quicker for the page to patch."""
        path = "".join([f"M{a[0]:.1f} {a[1]:.1f}L{b[0]:.1f} {b[1]:.1f}" for a, b in segments])
        self.mark("path", tone, f"line {style}".strip(), d=path, stroke_width=round(width, 2))

    def polyline(
        self, points: ArrayLike, tone: Tone = "ink", width: float = 2, style: str = ""
    ) -> None:
        self.mark("path", tone, f"line {style}".strip(), d=path_through(points), stroke_width=width)

    def polygon(self, points: ArrayLike, tone: Tone = "ink", style: str = "") -> None:
        self.mark("path", tone, f"shape {style}".strip(), d=path_through(points) + "Z")

    def arrow(self, start: Point, end: Point, tone: Tone = "ink", width: float = 1.5) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        size = min(4 + 1.5 * width, math.dist(start, end))
        left, right = (
            (end[0] - size * math.cos(angle + turn), end[1] - size * math.sin(angle + turn))
            for turn in (0.5, -0.5)
        )
        self.strokes([(start, end), (left, end), (right, end)], tone, width)

    def arrowhead(self, at: Point, towards: Point, tone: Tone = "ink") -> None:
        angle = math.atan2(towards[1] - at[1], towards[0] - at[0])
        corners = [
            (at[0] + 8 * math.cos(angle + turn), at[1] + 8 * math.sin(angle + turn))
            for turn in (0, 2.2, -2.2)
        ]
        self.polygon(corners, tone, "ringed")

    def circle(self, centre: Point, radius: float, tone: Tone = "ink", style: str = "") -> None:
        self.marks.append(_circle(*centre, radius, tone, style))

    def box(
        self, centre: Point, size: Point, tone: Tone = "ink", style: str = "", corner: float = 5
    ) -> None:
        self.marks.append(_rectangle(*centre, *size, tone, f"shape {style}".strip(), rx=corner))

    def text(
        self, at: Point, words: str, tone: Tone = "ink", anchor: Anchor = "middle", style: str = ""
    ) -> None:
        """One line of text, centred on the height of `at`, and slid inwards if it would not fit."""
        centre, width = self._fitted(at, words, anchor)
        self._taken.append((centre, width))
        x = centre[0] - ANCHOR_OFFSETS[anchor] * width
        self.marks.append(_text(x, centre[1] + 4.5, words, tone, anchor, style))

    def has_room(self, at: Point, words: str, anchor: Anchor = "middle") -> bool:
        """Whether this text would keep clear of all the text so far."""
        (x, y), width = self._fitted(at, words, anchor)
        return all(
            abs(x - other_x) > (width + other_width) / 2 + 2 or abs(y - other_y) >= 15
            for (other_x, other_y), other_width in self._taken
        )

    def _fitted(self, at: Point, words: str, anchor: Anchor) -> tuple[Point, float]:
        width = text_width(words)
        x = min(max(at[0] + ANCHOR_OFFSETS[anchor] * width, width / 2), self.width - width / 2)
        return (x, min(max(at[1], 9), self.height - 9)), width

    def pill(self, at: Point, words: str, tone: Tone = "ink") -> None:
        """Text on a plate of its own, for use on top of lines."""
        width = text_width(words) + 10
        x = min(max(at[0], width / 2 + 1), self.width - width / 2 - 1)
        y = min(max(at[1], PILL_HEIGHT / 2 + 1), self.height - PILL_HEIGHT / 2 - 1)
        self.box((x, y), (width, PILL_HEIGHT), tone, "plate", corner=PILL_HEIGHT / 2)
        self.text((x, y), words, tone, style="strong")

    def hotspot(self, centre: Point, size: Point, gesture: Attributes) -> None:
        """An invisible area that takes a gesture. Add it after the marks that it covers."""
        self.interactive = True
        self.marks.append(_rectangle(*centre, *size, None, "hotspot", rx=6, **gesture))

    def grip(
        self,
        at: Point,
        label: str,
        across: Drag | None = None,
        up: Drag | None = None,
        tone: Tone = "ink",
    ) -> None:
        """A handle to drag, with room round it for a finger."""
        self.interactive = True
        x, y = rounded(at)
        rings = (
            tag("circle", cx=x, cy=y, r=radius, class_=part)
            for radius, part in ((22, "reach"), (12, "halo"), (6.5, "knob"))
        )
        look = classes("grip", toned(tone))
        self.marks.append(tag("g", rings, class_=look, **draggable(label, across, up)))

    def picture(self, pixels: Pixels, corner: Point, size: Point, sharp: bool = False) -> None:
        """Stretch pixels behind the marks, with their top left at `corner`."""
        style = (
            f"left:{corner[0] / self.width:.3%};top:{corner[1] / self.height:.3%};"
            f"width:{size[0] / self.width:.3%};height:{size[1] / self.height:.3%}"
            f"{';image-rendering:pixelated' if sharp else ''}"
        )
        self.backdrops.append(tag("div", canvas(pixels), class_="nn-backdrop", style=style))

    def markup(self) -> Markup:
        svg = tag(
            "svg",
            self.marks,
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            role="group" if self.interactive else "img",
            aria_label=self.description,
        )
        width = f"--drawn-width:{self.width:g}px"
        return tag("div", self.backdrops, svg, class_="nn-figure", style=width)


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is `share` of the way from start to end."""
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


@remembered
def text_width(words: str) -> float:
    """Roughly how wide 14 px text is. Python cannot ask the browser."""
    return sum(4.2 if letter in " .,:;'()ijlt⁽⁾₁₂₃₄⁰¹²³⁴" else 7.4 for letter in words)


def path_through(points: ArrayLike) -> str:
    values = np.asarray(points, float).ravel().tolist()
    return "M" + " ".join(["%.1f"] * len(values)) % tuple(values)


def rounded(point: Point) -> Point:
    return round(float(point[0]), 1), round(float(point[1]), 1)


@remembered
def _circle(x: float, y: float, radius: float, tone: Tone, style: str) -> Markup:
    x, y = rounded((x, y))
    look = classes(toned(tone), "shape", style)
    return tag("circle", class_=look, cx=x, cy=y, r=round(radius, 1))


@remembered
def _rectangle(
    x: float, y: float, wide: float, high: float, tone: Tone | None, style: str, **more: Attribute
) -> Markup:
    (x, y), (wide, high) = rounded((x - wide / 2, y - high / 2)), rounded((wide, high))
    look = classes(toned(tone), style)
    return tag("rect", class_=look, x=x, y=y, width=wide, height=high, **more)


@remembered
def _text(x: float, y: float, words: str, tone: Tone, anchor: Anchor, style: str) -> Markup:
    x, y = rounded((x, y))
    return tag("text", words, x=x, y=y, text_anchor=anchor, class_=classes(toned(tone), style))
