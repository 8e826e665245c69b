"""What the shallow, middle and deep filters of a convolutional network respond to."""

from functools import cache
from typing import NamedTuple

import numpy as np

from nncore import Array, Convolution
from site_tools.demos.shared.digit_data import SIDE, TEST, load
from site_tools.demos.shared.digit_networks import READY_TRAINED, ready_trained
from site_tools.demos.shared.digit_pictures import ink, outline, pale, place
from site_tools.drawing.descriptions import listed, region
from site_tools.drawing.figure import Figure
from site_tools.drawing.maps import Pixels, shaded
from site_tools.drawing.widgets import row
from site_tools.runtime.controls import Choice, Slider
from site_tools.runtime.demo import Demo, action
from site_tools.runtime.view import Panel, View, column, plain

DEPTHS = "shallow", "middle", "deep"
SEARCHED, FILTERS_SHOWN, PATCHES_SHOWN = 400, 4, 4
LAST_EXAMPLE = 999
MARGIN, TILE, ROW_HEIGHT = 2, 47, 68


class Reach(NamedTuple):
    """How much of the picture one of a layer's neurons sees, and how far on the next one starts."""

    size: int
    step: int


REACHES = Reach(3, 1), Reach(10, 2), Reach(20, 4)


class Response(NamedTuple):
    number: int
    strengths: Array
    """At each place in this digit, as a share of the most that the filter gave in the search."""
    favourites: list[Pixels]


class DigitLayers(Demo):
    title = "What each layer notices"
    needs = (TEST, READY_TRAINED)

    depth = Choice("Layer", {name: name.title() for name in DEPTHS})
    digit = Slider("Digit", 0, 9, step=1, default=2)
    example = Slider("Example", 0, LAST_EXAMPLE, step=1, default=0)

    @action
    def another(self) -> None:
        self.example = (self.example + 1) % (LAST_EXAMPLE + 1)

    def view(self) -> View:
        test, depth = load(TEST), DEPTHS.index(self.depth)
        rows = np.flatnonzero(test.labels == self.digit)
        x = test.inputs([int(rows[int(self.example) % len(rows)])])
        responses = responses_to(x)[depth][0]
        strengths = (responses / peaks(depth)[:, None, None]).round(3)
        best = (-strengths.max(axis=(1, 2))).argsort(stable=True)[:FILTERS_SHOWN].tolist()
        shown = [Response(each + 1, strengths[each], favourites(depth, each)) for each in best]
        reach, name = REACHES[depth], f"A handwritten {self.digit}, example {self.example + 1}"
        buttons = row(self.button("another", "Another example"), self.reset_button())
        controls = plain("controls", self.control("depth"), self.control("digit"), buttons)
        digit = Panel("digit", draw_digit, name, x[0, 0], shown[0], reach)
        return View(
            f"Each {self.depth} neuron sees {reach.size} × {reach.size} pixels. Of this layer's "
            f"{len(responses)} filters, these {FILTERS_SHOWN} respond most to this {self.digit}.",
            [
                *column(controls, digit, width="narrow"),
                Panel("filters", draw_filters, x[0, 0], shown, reach).laid("wide").main(),
            ],
        )


def responses_to(x: Array) -> list[Array]:
    """Each convolution's totals, where they are positive: [example, filter, row, column]."""
    net = ready_trained()
    outputs = zip(net.layers, net.forward(x)[1:], strict=True)
    return [np.maximum(z, 0) for layer, z in outputs if isinstance(layer, Convolution)]


@cache
def search() -> list[tuple[Array, Array]]:
    """For each layer, every filter's strongest response to each digit, and the place of it."""
    found = []
    for responses in responses_to(load(TEST).inputs(slice(SEARCHED))):
        # Rounded, so that equal patches tie on every machine.
        places = responses.reshape(*responses.shape[:2], -1).round(3)
        found.append((places.max(axis=2), places.argmax(axis=2)))
    return found


def peaks(depth: int) -> Array:
    return np.maximum(search()[depth][0].max(axis=0), 1e-3)


@cache
def favourites(depth: int, channel: int) -> list[Pixels]:
    """The patches that excite a filter most, each from a different digit."""
    (strongest, places), (size, step) = search()[depth], REACHES[depth]
    patches = []
    for example in (-strongest[:, channel]).argsort(stable=True)[:PATCHES_SHOWN]:
        down, across = divmod(int(places[example, channel]), (SIDE - size) // step + 1)
        padded = np.pad(load(TEST).pixels[example] / 255, MARGIN)
        patch = padded[down * step :, across * step :][: size + 2 * MARGIN, : size + 2 * MARGIN]
        patches.append(lit_within(patch, (MARGIN, MARGIN), size))
    return patches


def lit_within(picture: Array, at: tuple[int, int], size: int) -> Pixels:
    """Ink inside the square, and pale grey outside it."""
    pixels, square = pale(picture), np.s_[at[0] : at[0] + size, at[1] : at[1] + size]
    pixels[square] = ink(picture[square])
    return pixels


def strongest_place(response: Response, reach: Reach) -> tuple[int, int]:
    down, across = divmod(int(response.strengths.argmax()), len(response.strengths))
    return down * reach.step, across * reach.step


def where(response: Response, reach: Reach) -> str:
    down, across = strongest_place(response, reach)
    return region(down + reach.size // 2, across + reach.size // 2, SIDE)


def draw_digit(name: str, picture: Array, first: Response, reach: Reach) -> Figure:
    at = strongest_place(first, reach)
    description = (
        f"{name}. A square at the {where(first, reach)} marks the {reach.size} × {reach.size} "
        f"pixels that one neuron of filter {first.number} sees."
    )
    figure = Figure(description, 200)
    figure.text((160, 9), f"What one neuron of filter {first.number} sees", "muted")
    place(figure, lit_within(picture, at, reach.size), (72, 22), 176)
    outline(figure, (72, 22), 176 / SIDE, at, reach.size)
    return figure


def draw_filters(picture: Array, responses: list[Response], reach: Reach) -> Figure:
    places = listed(f"filter {each.number} at the {where(each, reach)}" for each in responses)
    description = (
        f"Where each filter responds most to this digit: {places}. "
        f"Beside each are the {PATCHES_SHOWN} patches that excite it most."
    )
    figure = Figure(description, 38 + ROW_HEIGHT * FILTERS_SHOWN)
    figure.text((14, 27), "Filter", "muted")
    for x, lines in (
        (70, ("Where it", "responds")),
        (217, ("The patches that excite it", f"most, in {SEARCHED} digits")),
    ):
        figure.text((x, 10), lines[0], "muted")
        figure.text((x, 27), lines[1], "muted")
    pixel = 62 / SIDE
    inset = (reach.size - reach.step) / 2 * pixel  # each neuron is drawn at the middle of its view
    for index, response in enumerate(responses):
        top = 41 + ROW_HEIGHT * index
        figure.text((14, top + 31), str(response.number), style="strong")
        place(figure, pale(picture), (39, top), 62)
        heat = shaded(response.strengths, "positive")
        place(figure, heat, (39 + inset, top + inset), 62 - 2 * inset, framed=False)
        for across, patch in enumerate(response.favourites):
            corner = 116 + 52 * across, top + 7.5
            place(figure, patch, corner, TILE)
            outline(figure, corner, TILE / len(patch), (MARGIN, MARGIN), reach.size)
    return figure
