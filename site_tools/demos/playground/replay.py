"""A run as a link records it: how far it went, and what was changed on the way."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from site_tools.demos.playground.model import Place
from site_tools.demos.playground.run import Change, Run, Tuning, TuningChange, WeightChange
from site_tools.runtime.controls import Control

Controls = Mapping[str, Control[Any]]


class Replay(NamedTuple):
    until: int
    pending: tuple[Change, ...]

    @classmethod
    def read(cls, text: str, controls: Controls) -> Replay:
        try:
            until, entries = json.loads(text or "[0, []]")
            changes = tuple(_read_change(controls, *entry) for entry in entries)
            times = [0, *[change.seen for change in changes], until]
            if times == sorted(times) and all(type(each) is int for each in times) and until < 1e12:
                return cls(until, changes)
        except (TypeError, ValueError, RecursionError):
            pass
        raise ValueError("it is not a record of training")

    def take_due(self, seen: int) -> tuple[tuple[Change, ...], Replay]:
        """The changes that were made by then, and the rest of the replay."""
        count = sum(change.seen <= seen for change in self.pending)
        return self.pending[:count], Replay(self.until, self.pending[count:])


def _read_change(controls: Controls, seen: int, name: str, value: object) -> Change:
    if name not in Tuning._fields:
        return WeightChange(seen, Place.read(name), controls["new_weight"].checked(value))
    setting = controls[name].checked(value)
    return TuningChange(seen, name, float(setting) if name in ("rate", "l1", "l2") else setting)


def write_replay(run: Run) -> str:
    entries = [
        (each.seen, each.name, as_setting(each.value))
        if isinstance(each, TuningChange)
        else (each.seen, str(each.place), each.value)
        for each in run.changes_so_far()
    ]
    return json.dumps([run.seen, entries], separators=(",", ":")) if run.seen or entries else ""


def as_setting(value: str | float) -> str | int:
    """A rate's menu holds it as text, with no exponent."""
    return np.format_float_positional(value, trim="-") if isinstance(value, float) else value
