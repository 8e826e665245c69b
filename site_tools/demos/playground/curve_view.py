"""How the training and test costs have changed, beside those of the run before."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

import numpy as np

from nncore import Array
from site_tools.demos.playground.run import Scores
from site_tools.drawing.descriptions import heights
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import trimmed
from site_tools.drawing.plot import Plot, round_up, ticks
from site_tools.drawing.widgets import legend
from site_tools.runtime.view import Drawn


def as_curves(history: Sequence[Scores]) -> Array:
    """Rows of epochs, training costs and test costs."""
    return np.array([each[:3] for each in history]).reshape(-1, 3).T


@lru_cache(maxsize=4)
def _axes(reach: float, top: float) -> Plot:
    unit = 1000 if reach > 5000 else 1
    labels = "Epoch" if unit == 1 else "Thousands of epochs", "Cost"
    plot = Plot(
        "The costs, by epoch.",
        (0, reach / unit),
        (0, top),
        labels,
        height=186,
        width=270,
        y_ticks=ticks(0, top, 4),
    )
    plot.x_range = 0, reach
    return plot


@lru_cache(maxsize=2)
def _legend(compared: bool) -> Markup:
    if compared:
        return legend(
            ("muted", "line", "Training"),
            ("error", "line", "Test"),
            ("error", "dashed", "Last run"),
        )
    return legend(("muted", "line", "Training"), ("error", "line", "Test"))


def draw_curves(now: Array, before: Array, epoch: float) -> Drawn:
    both = np.concatenate([now, before], axis=1)
    reach = round_up(both[0].max(initial=10))
    # A cost that runs away must not flatten the part that can be learnt from.
    top = min(max(np.ceil(both[1:].max(initial=0.5) * 4) / 4, 0.5), 3)
    plot = copy(_axes(reach, float(top)))
    plot.marks = list(plot.marks)
    if now.size:
        on_training, on_test = (heights(now[0], costs, 3, 3) for costs in now[1:])
        plot.description += f" Training: {on_training}. Test: {on_test}."
    if before.size:
        plot.description += f" The last run ended with a test cost of {trimmed(before[2, -1], 3)}."
    with plot.clipped():
        if before.size:
            plot.polyline(plot.places(before[0], before[2]), "error", 1.3, "dashed")
        if now.size:
            plot.polyline(plot.places(now[0], now[1]), "muted", 2)
            plot.polyline(plot.places(now[0], now[2]), "error", 2.5)
    if now.size:
        plot.dot(epoch, float(np.interp(epoch, now[0], now[2])), "error", 4.5)
    return plot, _legend(bool(before.size))
