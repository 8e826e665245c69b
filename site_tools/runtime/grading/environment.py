"""Where learners' code runs: it catches what is printed and plotted, and tidies up afterwards."""

import builtins
import io
import math
import random
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn, TypedDict

import numpy as np
from numpy.typing import ArrayLike

import nncore
from nncore import Array
from nncore.training import UntrainedWarning
from site_tools.runtime.grading.errors import LEARNER_FILE, Halt

MOST_PRINTED = 100_000
MOST_SERIES, MOST_POINTS, LARGEST_PLOTTED = 6, 5000, 1e12

Send = Callable[[str], object]
"""Hands text to the page while the code is still running."""


def ignore(_: str) -> None:
    pass


class Series(TypedDict):
    x: list[float]
    y: list[float]
    label: str
    dots: bool


class CapturedOutput(io.TextIOBase):
    def __init__(self, send: Send) -> None:
        self._send = send
        self.parts: list[str] = []
        self.room = MOST_PRINTED

    def write(self, text: str) -> int:
        if kept := text[: max(self.room, 0)]:
            self.parts.append(kept)
            self._send(kept)
        self.room -= len(text)
        if self.room < 0:
            raise Halt("Your code printed too much, so it was stopped. Is a loop never ending?")
        return len(text)


class Environment:
    def __init__(self, on_print: Send = ignore) -> None:
        self.output = CapturedOutput(on_print)
        self.series: list[Series] = []
        self.untrained: tuple[str, int | None] | None = None
        """If the code threw a `train(...)` away: what to say, and the line."""

    def names(self) -> dict[str, Any]:
        """A fresh set of global names for one piece of code."""
        return {"__name__": "__main__", "plot": self.plot, "input": _no_input}

    def plot(
        self, x: ArrayLike, y: ArrayLike | None = None, label: str = "", dots: bool = False
    ) -> None:
        """Draw y against x, or against 0, 1, 2… if there is only one. Each column is a line."""
        up = columns_of(x if y is None else y)
        across = [np.arange(len(up[0]), dtype=float)] if y is None else columns_of(x)
        if len(across) not in (1, len(up)):
            raise Halt(f"plot needs one column of x. It was given {len(across)}.")
        for index, column in enumerate(up):
            name = f"{label or 'column'} {index}" if len(up) > 1 else label
            self._add(across[index % len(across)], column, str(name), bool(dots))

    def _add(self, across: Array, up: Array, label: str, dots: bool) -> None:
        if len(across) != len(up):
            raise Halt(f"plot needs a y for each x. It was given {len(across)} and {len(up)}.")
        if not 0 < len(up) <= MOST_POINTS or len(self.series) == MOST_SERIES:
            raise Halt(
                f"plot can draw up to {MOST_SERIES} lines, each of 1 to {MOST_POINTS} points."
            )
        if not (np.abs([across, up]) < LARGEST_PLOTTED).all():
            raise Halt("plot was given a number that is missing (nan) or too large to draw.")
        self.series.append(Series(x=across.tolist(), y=up.tolist(), label=label[:40], dots=dots))

    def _show_warning(self, message: Warning | str, category: type[Warning], *_: object) -> None:
        frames = traceback.walk_stack(sys._getframe())
        line = next((n for frame, n in frames if frame.f_code.co_filename == LEARNER_FILE), None)
        if category is UntrainedWarning:
            self.untrained = self.untrained or (str(message), line)
        else:
            print(f"{f'Line {line}: ' if line else ''}{category.__name__}: {message}")

    @contextmanager
    def activated(self) -> Iterator[None]:
        # One Python serves every run, so a slip such as `np.exp = 2` must not outlive its own.
        shared = [(vars(m), dict(vars(m))) for m in (builtins, math, random, np, nncore)]
        depth = sys.getrecursionlimit()
        try:
            with (
                redirect_stdout(self.output),
                redirect_stderr(self.output),
                warnings.catch_warnings(),
            ):
                # Otherwise a warning would be shown only in the first run that gave it.
                warnings.simplefilter("default", RuntimeWarning)
                warnings.simplefilter("always", UntrainedWarning)
                warnings.showwarning = self._show_warning  # type: ignore[assignment]
                yield
        finally:
            for members, originals in shared:
                members.update(originals)
            sys.setrecursionlimit(depth)


def columns_of(values: ArrayLike) -> list[Array]:
    array = np.asarray(values, float)
    if sum(size > 1 for size in array.shape) < 2 or array.size == 0:
        return [array.ravel()]
    if array.squeeze().ndim > 2:
        raise Halt("plot can draw a list, or a table of columns. This has more levels than that.")
    return list(array.squeeze().T)


def _no_input(*_: object) -> NoReturn:
    raise Halt("input() cannot wait for typing here. Put the value in your code, such as x = 3.")
