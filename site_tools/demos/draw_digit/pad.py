"""Turns pen strokes into the 28 × 28 picture that a network reads."""

import re

import numpy as np

from nncore import Array
from site_tools.demos.shared.digit_data import SIDE

Stroke = list[tuple[float, float]]
"""Points as (across, down), on a pad that is SIDE wide."""

PEN_WIDTH = 2.5
DIGIT_SIZE = 20
"""MNIST's digits fit a box this wide, and have their centre of mass in the middle."""
CENTRE = 14.5
SMALLEST_DRAWING = 1.0
MOST_POINTS = 1200


def written(stroke: Stroke) -> str:
    """In whole tenths of a pixel, so that a full pad fits in a link."""
    return "".join(
        [f" {round(10 * min(max(each, 0), SIDE))}" for point in stroke for each in point]
    )


def read(drawing: str) -> list[Stroke]:
    """Each stroke is a semicolon, and then its points as `written` gives them."""
    if not re.fullmatch(r"(;( \d{1,3} \d{1,3})+)*", drawing):
        raise ValueError("it is not a list of strokes")
    strokes = [[int(word) / 10 for word in part.split()] for part in drawing.split(";")[1:]]
    if sum(map(len, strokes)) > 2 * MOST_POINTS or any(max(each) > SIDE for each in strokes):
        raise ValueError("it does not fit on the pad")
    return [list(zip(each[::2], each[1::2], strict=True)) for each in strokes]


def picture(strokes: list[Stroke], tidy: bool = True) -> Array:
    """With `tidy`, it is sized and centred as the training digits were.

    The strokes are resized before they are inked, so a small digit gets the usual pen width.
    """
    if not strokes:
        return np.zeros((SIDE, SIDE), np.float32)
    starts = np.array([point for stroke in strokes for point in (stroke[0], *stroke[:-1])])
    ends = np.array([point for stroke in strokes for point in stroke])
    segments = np.stack([starts, ends])
    if tidy:
        low, high = ends.min(axis=0), ends.max(axis=0)
        scale = (DIGIT_SIZE - PEN_WIDTH) / max((high - low).max(), SMALLEST_DRAWING)
        segments = (segments - (low + high) / 2) * scale + SIDE / 2
        segments += CENTRE - centre_of_mass(inked(segments))
    return inked(segments)


def inked(segments: Array) -> Array:
    """A pixel's darkness depends on how far its centre is from the nearest segment."""
    (x0, y0), (x1, y1) = segments.astype(np.float32).transpose(0, 2, 1)[..., None, None]
    centres = np.arange(SIDE, dtype=np.float32) + 0.5
    x, y, run, rise = centres - x0, centres[:, None] - y0, x1 - x0, y1 - y0
    length_squared = np.maximum(run * run + rise * rise, 1e-9)
    along = (x * (run / length_squared) + y * (rise / length_squared)).clip(0, 1)
    distances = np.sqrt(((x - along * run) ** 2 + (y - along * rise) ** 2).min(axis=0))
    return (PEN_WIDTH / 2 + 0.5 - distances).clip(0, 1)


def centre_of_mass(pixels: Array) -> Array:
    centres = np.arange(SIDE) + 0.5
    return np.array([pixels.sum(axis=0) @ centres, pixels.sum(axis=1) @ centres]) / pixels.sum()


def smooth(corners: Array) -> Stroke:
    """A flowing stroke, made by cutting the corners off a path three times."""
    for _ in range(3):
        here, there = corners[:-1], corners[1:]
        cuts = np.stack([0.75 * here + 0.25 * there, 0.25 * here + 0.75 * there], axis=1)
        corners = np.concatenate([corners[:1], cuts.reshape(-1, 2), corners[-1:]])
    return [(across, down) for across, down in corners.round(2).tolist()]


def scribble(seed: int) -> Stroke:
    return smooth(np.random.default_rng(seed).uniform(1, SIDE - 1, (12, 2)))
