"""The network, with a small map of what each neuron computes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache

import numpy as np

from nncore import Array
from site_tools.demos.playground.map_view import Scene, answer_pixels
from site_tools.demos.playground.model import MOST_NEURONS, Model, Place, Resize
from site_tools.demos.playground.wording import shortened
from site_tools.drawing.classes import COLOURS
from site_tools.drawing.descriptions import listed, span
from site_tools.drawing.diagram import Diagram, Link
from site_tools.drawing.figure import Point, text_width
from site_tools.drawing.gestures import pickable
from site_tools.drawing.maps import Pixels, canvas, signed_map
from site_tools.drawing.markup import Markup, classes, tag
from site_tools.drawing.numbers import MINUS, counted
from site_tools.drawing.tones import tone_of

MOST_INPUTS_SHOWN = 12
MOST_PICKABLE_LINKS = 200
THICKNESSES = 7
HEAVY_WEIGHT = 4
LEAST_HEIGHT, MOST_HEIGHT = 310, 330
"""The tallest still fits a laptop, with the buttons under it."""


class Frame(Diagram):
    """All that depends only on the network's shape, so that training need not draw it again."""

    def __init__(self, sizes: tuple[int, ...], names: tuple[str, ...], resizable: bool) -> None:
        shown = [min(sizes[0], MOST_INPUTS_SHOWN), *sizes[1:]]
        labels = [shortened(name, 7) for name in names[: shown[0]]]
        # An ellipsis is as wide as two letters.
        label_room = max(text_width(label.replace("…", "__")) for label in labels) + 7
        gap = (320 - label_room - 40) / (len(sizes) - 1)
        self.stacked = gap < 66
        foot = (72 if self.stacked else 40) if resizable and len(sizes) > 2 else 4
        height = min(max(LEAST_HEIGHT, 24 + foot + 25 * max(shown)), MOST_HEIGHT)
        self.side = min(40, gap * 0.62, (height - 24 - foot) / max(shown) * 0.9)
        more = ", with more that are not shown" if sizes[0] > shown[0] else ""
        super().__init__(
            f"A network with layers of {listed(sizes)} neurons. Its inputs are {listed(labels)}{more}.",
            shown,
            height=height,
            margins=(24, self.side / 2 + 2, foot, label_room + self.side / 2),
            spacing=58,
        )
        self.hidden_inputs = sizes[0] - shown[0]
        self.every_link = [link for layer in range(1, len(sizes)) for link in self.links(layer)]
        self.paths = [self.path(link) for link in self.every_link]
        self.neuron_places = [(layer, k) for layer, size in enumerate(shown) for k in range(size)]
        self.boxes = [self._box_style(self.place(*each)) for each in self.neuron_places]
        self._draw(labels, resizable)
        self.fixed, self.marks = tag("g", self.marks), []

    def path(self, link: Link) -> str:
        (x1, y1), (x2, y2) = self.ends(link)
        x1, x2, bend = x1 + self.side / 2, x2 - self.side / 2, (x1 + x2) / 2
        return f"M{x1:.0f} {y1:.0f}C{bend:.0f} {y1:.0f} {bend:.0f} {y2:.0f} {x2:.0f} {y2:.0f}"

    def _box_style(self, at: Point) -> str:
        left, top = (at[0] - self.side / 2) / self.width, (at[1] - self.side / 2) / self.height
        size = f"width:{self.side / self.width:.2%};height:{self.side / self.height:.2%}"
        return f"left:{left:.2%};top:{top:.2%};{size}"

    def _draw(self, labels: Sequence[str], resizable: bool) -> None:
        # The buttons come first, so that one keeps the focus while its layer changes size.
        for layer in range(1, len(self.sizes) - 1) if resizable else ():
            self._buttons(layer)
        more = f"+{self.hidden_inputs} in" if self.hidden_inputs else "In"
        self.headings(more, *map(str, self.sizes[1:-1]), "Out")
        for index, label in enumerate(labels):
            x, y = self.place(0, index)
            self.text((x - self.side / 2 - 5, y), label, anchor="end")
        square = self.side, self.side
        for layer, index in self.neuron_places:
            self.box(self.place(layer, index), square, "muted", "thumbnail", self.side / 6)
            if layer:
                self.hotspot(
                    self.place(layer, index), square, pickable("inspect", str(Place(layer, index)))
                )

    def _buttons(self, layer: int) -> None:
        x, size = self.columns[layer], self.sizes[layer]
        bottom = self.height - 17
        for grow, shown, words, usable, side in (
            (False, MINUS, "Remove a neuron from", size > 1, -1),
            (True, "+", "Add a neuron to", size < MOST_NEURONS, 1),
        ):
            at = (x, bottom - 17 - 17 * side) if self.stacked else (x + 16 * side, bottom)
            self.box(at, (28, 28), "muted", "key" if usable else "key faint", 8)
            self.text(at, shown, style="strong")
            label = f"{words} hidden layer {layer}, which has {size}"
            self.hotspot(at, (32, 34), pickable("resize", str(Resize(grow, layer - 1)), label))

    def weighted_lines(self, model: Model) -> Markup:
        """One path for each colour and thickness, however many connections there are."""
        weights = model.weights[0]
        if self.hidden_inputs:
            first = model.dense[0].weights
            weights = np.concatenate([first[:, :MOST_INPUTS_SHOWN], weights[first.size :]], None)
        steps = np.ceil(np.minimum(np.abs(weights) / HEAVY_WEIGHT, 1) * THICKNESSES)
        alike = defaultdict(list)
        for step, path in zip((steps * np.sign(weights)).tolist(), self.paths, strict=True):
            alike[step].append(path)
        thinning = min(1, self.side / 44)
        lines = [
            tag(
                "path",
                d="".join(alike[step]),
                class_=f"line t-{tone_of(step)}",
                style=f"stroke-width:{0.3 + 0.62 * abs(step) * thinning:.1f};"
                f"opacity:{0.3 + 0.08 * abs(step):.2f}",
            )
            for step in sorted(alike, key=abs)
        ]
        return tag("g", lines)

    @cached_property
    def pickable_lines(self) -> Markup:
        lines = [
            tag(
                "path",
                d=path,
                class_="hotline fine",
                **pickable("inspect", str(Place(*link))),
            )
            for link, path in zip(self.every_link, self.paths, strict=True)
        ]
        return tag("g", lines)


frame_for = lru_cache(maxsize=4)(Frame)


def neuron_pictures(layer_values: Sequence[Array], model: Model, cells: int) -> Pixels:
    """pictures[neuron, row, column], for the inputs on show and then layer by layer."""
    inputs, *hidden, totals = layer_values
    values: Array = np.concatenate([inputs[:, :MOST_INPUTS_SHOWN], *hidden], axis=1).T
    # A sigmoid or tanh is shown against its own limits, so that a weak neuron looks weak.
    limits = np.maximum(np.abs(values).max(axis=1, keepdims=True), 1)
    pictures = signed_map((values / limits).reshape(-1, cells, cells), 1)
    if model.head.outputs == 1:
        outputs = answer_pixels(model, totals, cells)[None]
        if model.head.classes:
            outputs[..., 3] *= 2
    else:
        shares = model.head.answers(totals).T.reshape(-1, cells, cells)
        outputs = np.empty((*shares.shape, 4), np.uint8)
        outputs[..., :3] = COLOURS[: len(shares), None, None]
        outputs[..., 3] = (shares * 230).round()
    return np.concatenate([pictures, outputs])


def draw_network(
    scene: Scene,
    model: Model,
    can_pick_lines: bool,
    chosen: Place | None,
    dead: Sequence[tuple[int, int]],
    resizable: bool,
    quick: bool,
) -> Frame:
    frame = frame_for(model.sizes, tuple(scene.examples.short_names), resizable)
    figure = copy(frame)
    cells = 12 if quick else 28
    pictures = neuron_pictures(model.layer_values(scene.grid(cells)), model, cells)
    # A browser draws each rounded picture apart, which is slow. On small ones it does not show.
    look = classes("nn-backdrop nn-thumbnail", frame.side > 20 and "rounded")
    figure.backdrops = [
        tag("div", canvas(picture), class_=look, style=box)
        for picture, box in zip(pictures, frame.boxes, strict=True)
    ]
    figure.description += f" Its weights run {span(model.weights, places=2)}."
    if dead:
        figure.description += f" Crosses mark {counted(len(dead), 'dead neuron')}."
    if chosen:
        figure.description += f" Picked: {neuron_name(model, *chosen[:2]).lower()}."
    figure.marks, figure._taken = [], []
    for layer, index in dead:
        figure.text(frame.place(layer, index), "×", "muted")
    if chosen:
        _mark_chosen(figure, model, chosen)
    few = len(frame.paths) <= MOST_PICKABLE_LINKS
    pickable_lines = frame.pickable_lines if few and can_pick_lines else tag("g")
    figure.marks = [
        frame.weighted_lines(model),
        pickable_lines,
        frame.fixed,
        tag("g", figure.marks),
    ]
    return figure


def _mark_chosen(figure: Frame, model: Model, chosen: Place) -> None:
    layer, neuron, source = chosen
    figure.box(
        figure.place(layer, neuron), (figure.side + 3,) * 2, "ink", "hollow", figure.side / 5
    )
    if source < figure.sizes[layer - 1]:
        figure.mark("path", "ink", "line dashed", d=figure.path(Link(*chosen)), stroke_width=2)


def neuron_name(model: Model, layer: int, index: int) -> str:
    if layer < len(model.sizes) - 1:
        return f"Layer {layer}, neuron {index + 1}"
    return "Output" if model.sizes[-1] == 1 else f"Output {index + 1}"
