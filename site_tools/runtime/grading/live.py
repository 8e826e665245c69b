"""`show`, which hands a project's numbers to the page while the project is still running."""

import json
import time
from collections.abc import Iterator
from typing import Any

from site_tools.runtime.grading.environment import LARGEST_PLOTTED, Send
from site_tools.runtime.grading.errors import Halt
from site_tools.runtime.grading.values import is_number, plain

# browser/code/reports.ts holds what arrives to the same limits.
MOST_NUMBERS, DEEPEST = 20_000, 6
GAP_SECONDS = 0.03


class ThrottledSender:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: str | None = None
        self._next_due = 0.0

    def show(self, *values: Any) -> None:
        numbers = plain(values)
        if sum(1 for _ in each_checked(numbers, DEEPEST)) > MOST_NUMBERS:
            raise Halt(f"show can draw up to {MOST_NUMBERS:,} numbers. Try a smaller network.")
        self._waiting = json.dumps(numbers)
        # A tight loop would otherwise send far more than the page could draw.
        if time.monotonic() >= self._next_due:
            self.flush()

    def flush(self) -> None:
        if self._waiting is not None:
            self._send(self._waiting)
        self._waiting, self._next_due = None, time.monotonic() + GAP_SECONDS


def each_checked(value: Any, depth: int) -> Iterator[float]:
    if isinstance(value, list) and depth:
        for each in value:
            yield from each_checked(each, depth - 1)
    elif not is_number(value):
        raise Halt("show can draw only numbers, and lists of numbers.")
    elif abs(value) < LARGEST_PLOTTED:
        yield value
    else:
        raise Halt("The numbers have grown too large to draw. Try a smaller learning rate.")
