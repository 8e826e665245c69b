"""A network reads the learner's drawing: strokes, then 784 pixels, then ten shares."""

import math
from collections.abc import Sequence

import numpy as np

from nncore import Array, Network
from site_tools.demos.draw_digit import pad
from site_tools.demos.shared.digit_data import SIDE
from site_tools.demos.shared.digit_networks import (
    READY_TRAINED,
    learner_trained,
    ready_trained,
    shaped_for,
)
from site_tools.demos.shared.digit_pictures import ink, place
from site_tools.drawing.descriptions import region
from site_tools.drawing.figure import Figure
from site_tools.drawing.gestures import drawable
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import counted, number, strength
from site_tools.drawing.tones import Tone, tone_of
from site_tools.drawing.widgets import row
from site_tools.runtime.controls import Choice, InputError, Slider, Switch, Text
from site_tools.runtime.demo import Demo, action
from site_tools.runtime.view import Panel, View, column, plain

A_THREE = [(8, 7), (14, 3), (21, 7), (16, 12), (10, 14), (17, 13), (22, 19), (15, 25), (7, 22)]
SMALLEST_MOVE = 0.15
LAST_SCRIBBLE = 999
PAD, PAD_TOP, SEEN = 196, 22, 98


class DrawDigit(Demo):
    title = "Draw a digit"
    needs = (READY_TRAINED,)
    follows_others = True

    reader = Choice("Network", {"ready": "Ready-trained", "own": "The one you trained"})
    tidy = Switch("Resize and centre it first", default=True)
    drawing = Text(
        "The drawing", pad.read, default=f";{pad.written(pad.smooth(np.array(A_THREE, float)))}"
    )
    scribbles = Slider("Scribbles so far", 0, LAST_SCRIBBLE, step=1, default=0)

    def start(self) -> None:
        self.strokes, self.by_learner = pad.read(self.drawing), False

    @action
    def draw(self, point: Sequence[float], starts: bool) -> None:
        if not self.by_learner:
            self.clear()
        if sum(map(len, self.strokes)) >= pad.MOST_POINTS:
            raise InputError("The pad is full. Press Clear to draw again.")
        # Only the new point is read, because a pen sends many between two frames.
        words = pad.written([(point[0], point[1])])
        (stroke,) = pad.read(f";{words}")
        if starts or not self.strokes:
            self.allow_undo()
            self.strokes.append(stroke)
            self.drawing += f";{words}"
        elif math.dist(point, self.strokes[-1][-1]) >= SMALLEST_MOVE:
            self.strokes[-1] = self.strokes[-1] + stroke
            self.drawing += words

    @action
    def clear(self) -> None:
        if self.strokes:
            self.allow_undo()
        self.drawing, self.strokes, self.by_learner = "", [], True

    @action
    def scribble(self) -> None:
        self.allow_undo()
        self.scribbles = self.scribbles % LAST_SCRIBBLE + 1
        self.drawing = f";{pad.written(pad.scribble(int(self.scribbles)))}"
        self.start()

    def chosen_network(self) -> tuple[str, Network | None]:
        if self.reader == "own":
            return next(iter(learner_trained.items()), ("", None))
        return "The ready-trained network", ready_trained()

    def view(self) -> View:
        name, net = self.chosen_network()
        pixels = pad.picture(self.strokes, self.tidy)
        outputs = None
        if net is None:
            status = "Train a network in “Learn to read digits” first. Then draw here."
        elif not self.strokes:
            status = "Draw a digit on the pad. With a keyboard, use the arrow keys and Space."
        else:
            *_, totals, shares = net.forward(shaped_for(net, pixels[None, None]))
            outputs = totals[0], shares[0]
            status = (
                f"{name} reads this as {shares.argmax()}, with a share of {strength(shares.max())}."
            )
        buttons = row(
            self.button("clear", "Clear", primary=True),
            self.button("scribble", "Scribble"),
            self.reset_button(),
        )
        verdict = "?" if outputs is None else str(outputs[1].argmax())
        return View(
            status,
            [
                *column(
                    Panel("pad", draw_pad, self.strokes, pixels, verdict).main(),
                    plain("buttons", buttons, self.control("tidy")),
                ),
                Panel("outputs", draw_outputs, outputs, self.control("reader")),
            ],
        )


def describe_pad(strokes: list[pad.Stroke], pixels: Array, verdict: str) -> str:
    if not strokes:
        return "The pad is empty."
    start, end = (region(down, across, SIDE) for across, down in (strokes[0][0], strokes[-1][-1]))
    reading = "" if verdict == "?" else f" It is read as {verdict}."
    return (
        f"A drawing of {counted(len(strokes), 'stroke')}, which starts at the {start} and ends at the "
        f"{end}. It inks {np.count_nonzero(pixels > 0.5)} of the {pixels.size} inputs.{reading}"
    )


def draw_pad(strokes: list[pad.Stroke], pixels: Array, verdict: str) -> Figure:
    figure = Figure(describe_pad(strokes, pixels, verdict), PAD_TOP + PAD + 3)
    corner, middle, right = (2, PAD_TOP), (2 + PAD / 2, PAD_TOP + PAD / 2), 318 - SEEN / 2
    figure.text((middle[0], 9), "Draw here", "muted")
    figure.box(middle, (PAD, PAD), "muted", "plate", corner=8)
    for stroke in strokes:
        # The first point is doubled so that a lone dot shows.
        figure.polyline(np.array([stroke[0], *stroke]) * (PAD / SIDE) + corner, "ink", 7)
    figure.text((right, 9), "784 inputs", "muted")
    place(figure, ink(pixels), (318 - SEEN, PAD_TOP), SEEN)
    figure.arrow((PAD + 6, PAD_TOP + SEEN / 2), (314 - SEEN, PAD_TOP + SEEN / 2), "muted")
    figure.arrow((right, PAD_TOP + SEEN + 6), (right, PAD_TOP + SEEN + 28), "muted")
    figure.text((right, PAD_TOP + SEEN + 41), "Reads it as", "muted")
    figure.circle((right, PAD_TOP + PAD - 22), 21, "signal", "tinted")
    figure.text((right, PAD_TOP + PAD - 18), verdict, "signal", style="strong large")
    figure.hotspot(middle, (PAD, PAD), drawable("draw", "Your digit", (0, SIDE), (SIDE, 0)))
    return figure


def draw_outputs(outputs: tuple[Array, Array] | None, below: Markup) -> list[Figure | Markup]:
    totals, shares = (np.zeros(10), np.zeros(10)) if outputs is None else outputs
    description = "No outputs yet."
    if outputs is not None:
        best = "; ".join(
            f"{digit} has a total of {number(totals[digit], 1)} and a share of {strength(shares[digit])}"
            for digit in (-totals).argsort(stable=True)[:3].tolist()
        )
        description = f"A bar for each digit's share. Of the top three, {best}."
    figure = Figure(description, 238)
    figure.text((18, 9), "Digit", "muted")
    figure.text((92, 9), "Total", "muted", "end")
    figure.text((112, 9), "Share, after softmax", "muted", "start")
    for digit, (total, share) in enumerate(zip(totals.tolist(), shares.tolist(), strict=True)):
        y, wins = 33 + 21.5 * digit, outputs is not None and digit == shares.argmax()
        tone: Tone = "signal" if wins else "muted"
        figure.circle((18, y), 9.5, tone, "tinted" if wins else "plate")
        figure.text((18, y), str(digit), "signal" if wins else "ink", style="strong")
        figure.box((192, y), (160, 11), "muted", "wash", corner=3)
        if outputs is not None:
            length = round(160 * share, 1)
            figure.box((112 + length / 2, y), (length, 11), "signal", corner=3)
            figure.text((92, y), number(total, 1), tone_of(total), "end")
            figure.text((319, y), strength(share), tone, "end", "strong" if wins else "")
    return [figure, below]
