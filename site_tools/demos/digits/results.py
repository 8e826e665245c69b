"""The four pictures of `digits`: its progress, its weights, its confusions and its mistakes."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nncore import Array
from site_tools.demos.shared.digit_data import SIDE, Digits, Labels
from site_tools.demos.shared.digit_pictures import ink, place, sheet, to_full_strength
from site_tools.drawing.descriptions import listed, peak, span
from site_tools.drawing.figure import Figure
from site_tools.drawing.gestures import pickable
from site_tools.drawing.maps import shaded, signed_map
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import counted, number
from site_tools.drawing.plot import Plot
from site_tools.drawing.widgets import legend, note

LOWEST_SHOWN = 80
MISTAKE_COLUMNS, MISTAKES_SHOWN = 6, 24
CELL = 28

Counts = NDArray[np.intp]
Mistakes = tuple[Digits, Labels]
"""Some digits, and what they were wrongly read as."""


class Run(NamedTuple):
    name: str
    studied: list[int]
    accuracy: list[float]


class Evaluation(NamedTuple):
    confusion: Counts
    """confusion[label, prediction]"""
    mistakes: dict[int | None, Mistakes]
    """The first few for each label, and under None, for any label."""


def evaluate(test: Digits, predictions: Labels) -> Evaluation:
    confusion = np.bincount(10 * test.labels + predictions, minlength=100).reshape(10, 10)
    wrong = np.flatnonzero(predictions != test.labels)
    groups: dict[int | None, Counts] = {None: wrong}
    groups |= {digit: wrong[test.labels[wrong] == digit] for digit in range(10)}
    firsts = {key: rows[:MISTAKES_SHOWN] for key, rows in groups.items()}
    return Evaluation(
        confusion, {key: (test.only(rows), predictions[rows]) for key, rows in firsts.items()}
    )


def draw_progress(run: Run, earlier: Run | None, total: int) -> list[Plot | Markup]:
    reach = max(total, earlier.studied[-1] if earlier else 0) / 1000
    labels = "Thousands of digits studied", "Test accuracy (%)"
    description = "A graph of test accuracy."
    if run.accuracy:
        description += f" It starts at {number(run.accuracy[0], 1)}%."
    if len(run.accuracy) > 1:
        description += f" After {run.studied[-1]:,} digits it is {number(run.accuracy[-1], 1)}%."
    plot = Plot(description, (0, reach), (LOWEST_SHOWN, 100), labels, height=164)
    keys = [legend(("signal", "line", run.name))]
    if earlier:
        plot.curve(np.divide(earlier.studied, 1000), earlier.accuracy, "muted", 2, "dashed")
        before = f"{earlier.name}: {number(earlier.accuracy[-1], 1)}%"
        plot.description += f" The run before was {before}."
        keys = [legend(("signal", "line", run.name), ("muted", "dashed", before))]
    plot.curve(np.divide(run.studied, 1000), run.accuracy)
    if run.accuracy and run.accuracy[-1] >= LOWEST_SHOWN:
        plot.dot(run.studied[-1] / 1000, run.accuracy[-1])
    elif run.accuracy:
        plot.label(reach / 2, LOWEST_SHOWN, f"↓ Still below {LOWEST_SHOWN}%", "signal")
    return [plot, *keys]


def weights_title(weights: Array) -> str:
    if weights.ndim == 4:
        return "The first layer's 8 filters, of 25 weights each"
    return f"Each {'output' if len(weights) == 10 else 'hidden'} neuron's 784 weights"


def draw_weights(weights: Array) -> list[Figure | Markup]:
    side = weights.shape[-1] if weights.ndim == 4 else SIDE
    pictures = to_full_strength(weights.reshape(-1, side, side))
    columns = int(np.ceil(np.sqrt(len(pictures))))
    description = (
        f"{len(pictures)} pictures of weights, which run {span(weights, places=2)}. The first is most "
        f"positive at the {peak(pictures[0])}, and most negative at the {peak(-pictures[0])}."
    )
    figure = Figure(description, 242)
    if len(pictures) > 16:
        place(figure, signed_map(sheet(pictures, columns, gap=2), 0.8), (40, 1), 240, framed=False)
    else:
        pitch, are_outputs = 240 / columns, len(pictures) == 10
        for index, picture in enumerate(pictures):
            down, across = divmod(index, columns)
            left, top = 43 + across * pitch, 1 + down * (81 if are_outputs else pitch)
            place(figure, signed_map(picture, 0.8), (left, top), pitch - 6)
            if are_outputs:
                figure.text((left + pitch / 2 - 3, top + pitch + 5), str(index), style="strong")
    keys = legend(("positive", "dot", "Positive weight"), ("negative", "dot", "Negative weight"))
    return [figure, keys]


def listed_mistakes(counts: Iterable[tuple[tuple[int, int], int]]) -> str:
    return listed(
        f"{label} read as {reading} ({counted(count, 'time')})"
        for (label, reading), count in counts
    )


def describe_confusion(confusion: Counts, picked: int | None) -> str:
    if not confusion.any():
        return "An empty confusion matrix."
    rows = confusion.tolist()
    labels = range(10) if picked is None else [picked]
    slips = Counter(
        {(i, j): rows[i][j] for i in labels for j in range(10) if i != j and rows[i][j]}
    )
    worst = listed_mistakes(slips.most_common(3))
    return (
        f"A confusion matrix, with {confusion.trace():,} of {confusion.sum():,} digits right. "
        f"The commonest mistakes{'' if picked is None else f' on {picked}s'}: {worst}."
    )


def draw_confusion(confusion: Counts, picked: int | None) -> Figure:
    figure = Figure(describe_confusion(confusion, picked), 42 + 10 * CELL)
    left, top = 38, 40
    right = np.eye(10, dtype=bool)
    shades = shaded(0.55 * confusion / max(confusion[~right].max(), 1), "error")
    shades[right] = shaded(0.4 * confusion[right] / confusion.sum(axis=1).clip(1), "signal")
    place(figure, shades, (left, top), 10 * CELL)
    figure.text((left + 5 * CELL, 9), "Read as", "signal")
    figure.text((0, top - 12), "Label", "target", "start")
    for label, counts in enumerate(confusion.tolist()):
        y = top + (label + 0.5) * CELL
        figure.text((left + (label + 0.5) * CELL, top - 12), str(label), "signal", style="strong")
        figure.text((left - 18, y), str(label), "target", style="strong")
        for reading, count in enumerate(counts):
            if count:
                figure.text((left + (reading + 0.5) * CELL, y), str(count), style="small")
        if label == picked:
            figure.box((163, y), (312, CELL), "ink", "hollow")
        words = f"Show the mistakes on {label}: {sum(counts) - counts[label]} of {sum(counts)}"
        figure.hotspot((163, y), (312, CELL), pickable("pick", str(label), words))
    return figure


def mistakes_title(confusion: Counts, picked: int | None) -> str:
    if not confusion.any():
        return "Mistakes"
    each = confusion.sum(axis=1) - confusion.diagonal()
    count = int(each.sum() if picked is None else each[picked])
    some = f"The first {MISTAKES_SHOWN} of " if count > MISTAKES_SHOWN else ""
    return f"{some}{counted(count, 'mistake')}{'' if picked is None else f' on {picked}s'}"


def draw_mistakes(mistakes: Mistakes) -> list[Figure | Markup]:
    """Each row is a figure, so that a phone can show some of them under the matrix."""
    digits, predictions = mistakes
    starts = range(0, len(predictions), MISTAKE_COLUMNS)
    rows = [slice(start, start + MISTAKE_COLUMNS) for start in starts]
    figures = [draw_row_of_mistakes(digits.only(row), predictions[row]) for row in rows]
    return [*figures, note("Under each picture: its label, then what the network read.")]


def draw_row_of_mistakes(digits: Digits, predictions: Labels) -> Figure:
    pairs = list(zip(digits.labels.tolist(), predictions.tolist(), strict=True))
    figure = Figure(f"Pictures of mistakes: {listed_mistakes(Counter(pairs).most_common())}.", 68)
    for index, (label, reading) in enumerate(pairs):
        left = 2 + 53.4 * index
        place(figure, ink(digits.pixels[index] / 255), (left, 1), 49)
        figure.text((left + 10, 60), str(label), "target", style="strong")
        figure.arrow((left + 18, 60), (left + 31, 60), "muted", 1)
        figure.text((left + 39, 60), str(reading), "error", style="strong")
    return figure
