"""One small filter slides over a picture. Each stop is an ordinary weighted sum."""

import numpy as np

import nncore as nn
from nncore import Array
from site_tools.demos.shared.digit_data import SIDE, TEST, load
from site_tools.demos.shared.digit_networks import READY_TRAINED, ready_trained
from site_tools.demos.shared.digit_pictures import ink, outline, place
from site_tools.drawing.descriptions import numbers, peak
from site_tools.drawing.figure import Figure
from site_tools.drawing.formula import formula, term
from site_tools.drawing.gestures import Drag, draggable, pickable
from site_tools.drawing.maps import shaded, signed_map
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import added, number, trimmed
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import note, pairs, row
from site_tools.runtime.controls import Choice, Slider, Text
from site_tools.runtime.demo import Player, action
from site_tools.runtime.view import Panel, View, plain

HAND_MADE = {
    "upright": [[-1, 0, 1], [-1, 0, 1], [-1, 0, 1]],
    "flat": [[-1, -1, -1], [0, 0, 0], [1, 1, 1]],
    "slanting": [[-1, -1, 0], [-1, 0, 1], [0, 1, 1]],
}
STOPS = SIDE - 2
PIXEL, TOP, OUTPUT_LEFT = 5.4, 22, 172
CELL = 42


def read_weights(text: str) -> list[int]:
    weights = text.split(",") if text else []
    if len(weights) not in (0, 9) or set(weights) - {"-1", "0", "1"}:
        raise ValueError("give nine, each −1, 0 or 1")
    return [int(each) for each in weights]


class SlidingFilter(Player):
    title = "Slide a filter"
    needs = (TEST, READY_TRAINED)
    pace = 60

    kind = Choice("Filter", {name: name.title() for name in (*HAND_MADE, "learned")})
    learned = Slider("Learned filter", 1, 8, step=1, default=1)
    edited = Text("The edited weights", read_weights)
    digit = Slider("Digit", 0, 9, step=1, default=0)
    down = Slider("Row", 1, STOPS, step=1, default=11)
    across = Slider("Column", 1, STOPS, step=1, default=8)

    def start(self) -> None:
        self.sliding = False

    @property
    def weights(self) -> Array:
        if self.kind not in HAND_MADE:
            return learned_filters()[int(self.learned) - 1]
        return np.array(read_weights(self.edited) or HAND_MADE[self.kind], float).reshape(3, 3)

    def changed(self, name: str) -> None:
        self.playing = self.sliding = False
        if name == "kind":
            if self.edited:
                self.allow_undo()
            self.edited = ""

    @action
    def pick(self, index: str) -> None:
        self.learned = int(index) + 1

    @action
    def turn(self, cell: str) -> None:
        """A tapped weight goes round −1, 0, 1."""
        if self.kind in HAND_MADE:
            weights = self.weights.astype(int).ravel().tolist()
            weights[int(cell)] = (weights[int(cell)] + 2) % 3 - 1
            self.edited = ",".join(map(str, weights))

    @action
    def play(self) -> None:
        super().play()
        if not self.sliding:
            self.sliding, self.down, self.across = True, 1, 1

    def advance(self) -> None:
        stop = (self.down - 1) * STOPS + self.across
        self.down, self.across = stop // STOPS + 1, stop % STOPS + 1
        self.playing = self.sliding = stop + 1 < STOPS * STOPS

    def view(self) -> View:
        test, weights = load(TEST), self.weights
        # Rounded, so that the arithmetic on show is exactly the arithmetic that is done.
        picture = (test.pixels[np.argmax(test.labels == self.digit)] / 255).round(1)
        layer = nn.Convolution(weights[None, None], [0])
        output = layer.forward(picture[None, None])[0, 0].round(2) + 0.0
        top, left = at = int(self.down) - 1, int(self.across) - 1
        total, largest = output[at], output.max()
        status = f"At row {self.down}, column {self.across}, the total is {trimmed(total)}."
        if not self.sliding and largest > 0:
            status += (
                " That is the largest anywhere: this patch fits the filter best."
                if total == largest
                else f" Move the window to find the largest, {trimmed(largest)}."
            )
        shown = output / max(np.abs(output).max(), 1e-9)
        if self.sliding:
            shown.flat[top * STOPS + left + 1 :] = 0
        buttons = row(self.play_button("Slide"), self.reset_button(), self.control("digit"))
        patch = picture[top : top + 3, left : left + 3]
        learned = int(self.learned) - 1 if self.kind == "learned" else None
        return View(
            status,
            [
                Panel("pictures", draw_pictures, int(self.digit), picture, shown, at).main(),
                Panel("sum", draw_sum, patch, weights, total, learned, self.control("kind")).laid(
                    "half tall"
                ),
                plain("controls", pairs(self.control("down"), self.control("across")), buttons),
            ],
        )


def learned_filters() -> Array:
    return ready_trained().parameters()[0][:, 0].astype(float).round(1)


def draw_pictures(digit: int, picture: Array, output: Array, at: tuple[int, int]) -> Figure:
    description = f"A handwritten {digit}, with the window at row {at[0] + 1}, column {at[1] + 1}."
    for sign, side in (1, "positive"), (-1, "negative"):
        if (sign * output).max() > 0:
            description += f" The totals are most {side} at the {peak(sign * output)}."
    figure = Figure(description, TOP + SIDE * PIXEL + 3)
    corner, output_corner = (1, TOP), (OUTPUT_LEFT, TOP + PIXEL)
    figure.text((1 + SIDE * PIXEL / 2, 9), "Picture: drag the window", "muted")
    figure.text((OUTPUT_LEFT + STOPS * PIXEL / 2, 9), "The total at each stop", "muted")
    place(figure, ink(picture), corner, SIDE * PIXEL)
    place(figure, signed_map(output), output_corner, STOPS * PIXEL)
    outline(figure, corner, PIXEL, at, 3)
    outline(figure, output_corner, PIXEL, at, 1)
    x, y = 1 + (at[1] + 1.5) * PIXEL, TOP + (at[0] + 1.5) * PIXEL
    figure.line((x + 1.5 * PIXEL, y), (OUTPUT_LEFT + at[1] * PIXEL, y), "ink", 1, "dashed")
    drags = Drag("across", at[1] + 1, 1 / PIXEL), Drag("down", at[0] + 1, -1 / PIXEL)
    figure.hotspot((x, y), (44, 44), draggable("The window", *drags))
    return figure


def in_rows(grid: Array) -> str:
    return "; ".join(map(numbers, grid.tolist()))


def draw_sum(
    patch: Array, weights: Array, total: float, learned: int | None, choice: Markup
) -> list[Figure | Markup]:
    description = (
        f"The pixels in the window, row by row: {in_rows(patch)}. The weights: {in_rows(weights)}."
    )
    figure = Figure(description, TOP + 3 * CELL + 2)
    left, right = 8, 312 - 3 * CELL
    figure.text((left + 1.5 * CELL, 9), "Pixels in the window", "muted")
    figure.text(
        (right + 1.5 * CELL, 9), "Weights: tap one" if learned is None else "Weights", "muted"
    )
    figure.text((160, TOP + 1.5 * CELL + 3), "×", style="large")
    place(figure, shaded(0.5 * patch, "signal"), (left, TOP), 3 * CELL)
    place(
        figure, signed_map(weights, 2.5 * max(np.abs(weights).max(), 0.1)), (right, TOP), 3 * CELL
    )
    for cell, (i, j) in enumerate(np.ndindex(3, 3)):
        x, y, weight = (j + 0.5) * CELL, TOP + (i + 0.5) * CELL, trimmed(weights.item(cell))
        figure.text((left + x, y), trimmed(patch.item(cell)))
        figure.text((right + x, y), weight, style="strong")
        if learned is None:
            label = f"Change the weight in row {i + 1}, column {j + 1}, which is {weight}"
            figure.hotspot((right + x, y), (CELL, CELL), pickable("turn", str(cell), label))
    first, *rest = (patch * weights).ravel().tolist()
    places = 1 if learned is None else 2
    products = formula(
        term(number(first, places), tone=tone_of(first)),
        *(term(added(product, places), tone=tone_of(product)) for product in rest),
        term(f"= {number(total, places)}", strong=True),
        name="sum",
    )
    parts: list[Figure | Markup] = [figure, note("Multiply each pair, and add:"), products, choice]
    return parts if learned is None else [*parts, draw_learned(learned)]


def draw_learned(chosen: int) -> Figure:
    figure = Figure(f"The eight filters that training found. Filter {chosen + 1} is in use.", 44)
    for index, weights in enumerate(learned_filters()):
        centre = 20 + 40 * index, 22
        place(figure, signed_map(weights, np.abs(weights).max()), (centre[0] - 15, 7), 30)
        if index == chosen:
            figure.box(centre, (37, 37), "ink", "hollow")
        figure.hotspot(centre, (40, 44), pickable("pick", str(index), f"Filter {index + 1}"))
    return figure
