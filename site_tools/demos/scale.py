"""This course's networks beside published ones, by their numbers of weights."""

import math
from typing import NamedTuple

from site_tools.demos.shared import spam
from site_tools.demos.shared.networks import weight_count
from site_tools.demos.shared.rows_and_columns import PIXELS, QUESTIONS
from site_tools.demos.shared.stacks import stack
from site_tools.drawing.descriptions import listed
from site_tools.drawing.figure import Figure
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import counted, trimmed, two_figures
from site_tools.drawing.widgets import note, readout, row
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, column, plain


class Model(NamedTuple):
    name: str
    weights: int
    job: str
    source: str


COUNTED = "Counted from the network in lesson"
MODELS = (
    Model("Spam neuron", len(spam.TRAINED_WEIGHTS), "weighs up four clues", f"{COUNTED} 2"),
    Model(
        "Row finder",
        weight_count(stack((len(PIXELS), 5, len(QUESTIONS)), seed=0)),
        "finds rows and columns in four pixels",
        f"{COUNTED} 1",
    ),
    Model(
        "LeNet-5",
        60_000,
        "reads handwritten digits",
        "LeCun and others, “Gradient-based learning applied to document recognition”, 1998",
    ),
    Model(
        "ResNet-18",
        11_700_000,
        "tells dogs from cats in this lesson",
        "Counted from its weights. Designed by He and others, “Deep residual learning for image "
        "recognition”, 2015",
    ),
    Model(
        "AlexNet",
        60_000_000,
        "names the objects in photos",
        "Krizhevsky, Sutskever and Hinton, “ImageNet classification with deep convolutional "
        "neural networks”, 2012",
    ),
    Model(
        "Whisper large",
        1_550_000_000,
        "turns speech into text",
        "OpenAI, the model card for Whisper, 2022",
    ),
    Model(
        "GPT-3",
        175_000_000_000,
        "writes text",
        "Brown and others, “Language models are few-shot learners”, 2020",
    ),
    Model(
        "Llama 3 405B",
        405_000_000_000,
        "writes text and answers questions",
        "Meta, “The Llama 3 herd of models”, 2024",
    ),
)
SECONDS_IN = {"year": 31_557_600, "day": 86_400, "hour": 3600, "second": 1}
SQUARE = 200
ROW = 33


class Scale(Stepper):
    title = "How many weights?"

    @property
    def steps(self) -> int:
        return len(MODELS)

    def view(self) -> View:
        model = MODELS[self.index]
        status = f"This one {model.job}. It has {in_words(model.weights)} weights."
        if self.index:
            before = MODELS[self.index - 1]
            times = trimmed(two_figures(model.weights / before.weights), 1)
            status += f" That is about {times} times as many as the one before."
        ladder = Panel("ladder", draw_ladder, self.index).laid(
            title="Each line is 1,000 times more"
        )
        squares = Panel("squares", draw_squares, self.index).laid(title="To scale, by area")
        return View(
            status,
            [
                *column(ladder.main(), plain("buttons", self.step_buttons())),
                *column(squares, plain("source", note(f"Source: {model.source}."))),
            ],
        )


def in_words(count: int) -> str:
    for size, word in (10**9, "billion"), (10**6, "million"):
        if count >= size:
            return f"{trimmed(count / size)} {word}"
    return f"{count:,}"


def duration(seconds: int) -> str:
    unit = next(unit for unit, length in SECONDS_IN.items() if seconds >= length)
    return counted(round(two_figures(seconds / SECONDS_IN[unit])), unit)


def draw_ladder(chosen: int) -> Figure:
    bottom = ROW * len(MODELS)
    shown = listed(f"{model.name} has {in_words(model.weights)}" for model in MODELS[: chosen + 1])
    figure = Figure(f"A bar for each network's weights: {shown}.", bottom + 22)

    def across(count: float) -> float:
        return 8 + 25 * math.log10(count)

    for count, words in (1, "1"), (1e3, "thousand"), (1e6, "million"), (1e9, "billion"):
        figure.line((across(count), 0), (across(count), bottom), "muted", 1, "grid")
        figure.text((across(count), bottom + 12), words, "muted", style="small")
    for index, model in enumerate(MODELS):
        y, lit = ROW * index, index == chosen
        look = "outlined strong" if lit else "outlined"
        if index <= chosen:
            ends = (across(1), y + 25), (across(model.weights), y + 25)
            figure.line(*ends, "signal" if lit else "muted", 7)
        known = in_words(model.weights) if index <= chosen else "?"
        figure.text(
            (12, y + 11), f"{model.name}: {known}", "ink" if lit else "muted", "start", look
        )
    return figure


def draw_squares(chosen: int) -> list[Figure | Markup]:
    """The network before it sits in its corner."""
    model = MODELS[chosen]
    figure = Figure(f"A square stands for the weights of {model.name}.", SQUARE + 10)
    left, bottom = 2, SQUARE + 5

    def square(weights: int, style: str) -> float:
        side = SQUARE * math.sqrt(weights / model.weights)
        centre = left + side / 2, bottom - side / 2
        figure.box(centre, (side, side), "signal" if style else "muted", style, corner=0)
        return side

    square(model.weights, "tinted")
    figure.text((SQUARE + 12, 16), model.name, "signal", "start", "strong")
    if chosen:
        side = square(MODELS[chosen - 1].weights, "")
        figure.description += (
            f" In its corner, a square for {MODELS[chosen - 1].name} is "
            f"{trimmed(two_figures(100 * side / SQUARE), 2)}% as wide."
        )
        y = min(bottom - side / 2, bottom - 9)
        figure.arrow((SQUARE + 8, y), (left + side + 3, bottom - side / 2), "muted", 1)
        figure.text((SQUARE + 12, y), MODELS[chosen - 1].name, "muted", "start")
    reading = readout("Time to read them, at one weight a second", duration(model.weights), "time")
    return [figure, row(reading)]
