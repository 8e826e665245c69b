"""Draws what a learner's code asked to plot. The sandbox hands over only numbers and labels."""

import json
from typing import Any

import numpy as np

from site_tools.drawing.descriptions import heights, span
from site_tools.drawing.markup import join
from site_tools.drawing.numbers import counted
from site_tools.drawing.plot import Plot, Range
from site_tools.drawing.tones import Tone
from site_tools.drawing.widgets import legend

TONES: tuple[Tone, ...] = ("signal", "error", "target", "positive", "negative", "ink")


def draw(series_json: str) -> str:
    series = json.loads(series_json)
    x, y = (extent([value for each in series for value in each[axis]]) for axis in "xy")
    plot = Plot(
        f"The plot from your code. {' '.join(map(describe, series))}", x, y, ("x", "y"), height=240
    )
    keys = []
    for index, (each, tone) in enumerate(zip(series, TONES, strict=False)):
        dashed = index % 2 == 1
        if each["dots"] or len(each["x"]) == 1:
            plot.dots(each["x"], each["y"], tone)
        else:
            plot.polyline(plot.places(each["x"], each["y"]), tone, 2, "dashed" if dashed else "")
        if each["label"]:
            keys.append(
                (tone, "dot" if each["dots"] else "dashed" if dashed else "line", each["label"])
            )
    return str(join(plot.markup(), legend(*keys)))  # type: ignore[arg-type]


def describe(series: dict[str, Any]) -> str:
    name = series["label"] or ("Dots" if series["dots"] else "A line")
    x, y = series["x"], series["y"]
    if not x:
        return f"{name}: no points."
    return (
        f"{name}: {counted(len(x), 'point')}, with y {span(np.array(y), places=3)}. "
        f"It has {heights(x, y, places=3)}."
    )


def extent(values: list[float]) -> Range:
    low, high = min(values), max(values)
    margin = max((high - low) * 0.04, abs(high) * 1e-3, 1e-4) if high > low else max(abs(high), 1)
    return low - margin, high + margin
