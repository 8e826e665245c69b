"""Acts on a demo, and remembers it: for Undo, and so that a reload can bring the demo back."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple

from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Demo
from site_tools.runtime.events import apply, continues_a_stroke
from site_tools.runtime.journal import Event, Journal

MOST_UNDOS = 20
WORTH_COMPACTING_SECONDS = 1.0
"""Until then a journal keeps discarded work, so that Undo outlives a reload."""
PAUSE = {"kind": "pause"}


class Snapshot(NamedTuple):
    attributes: dict[str, Any]
    journal: Journal
    has_work: bool


class History:
    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.journal = Journal()
        self.undos: deque[Snapshot] = deque(maxlen=MOST_UNDOS)
        self.redos: deque[Snapshot] = deque()
        self.at_risk = False
        """Whether a reload would lose something."""
        self._has_work = False
        """Whether starting again would."""
        self._stroke_can_be_undone = False

    def do(self, event: Event) -> None:
        if event["kind"] == "undo":
            return self._step(self.undos, self.redos)
        if event["kind"] == "redo":
            return self._step(self.redos, self.undos)
        demo, before, began = self.demo, attributes_of(self.demo), time.perf_counter()
        demo.undo_wanted = demo.restarted = False
        try:
            apply(demo, event)
        except InputError:
            if demo.restarted or demo.undo_wanted:  # it did part of its work first
                self._record(event, before, time.perf_counter() - began)
            raise
        return self._record(event, before, time.perf_counter() - began)

    def played(self, times: int, seconds: float) -> None:
        if times:
            self._has_work = True
            self._forget_redos()
            self.journal.add({"kind": "advance", "times": times}, seconds)
            if self.journal.too_long:
                self._compact()

    def replay(self, entries: Sequence[Event]) -> Iterator[float]:
        """Does it all again, and ends paused. It yields the share that is done after each step."""
        total, done = sum(entry.get("times", 1) for entry in entries), 0
        for entry in entries:
            for _ in range(entry.get("times", 1)):
                if entry["kind"] == "advance":
                    began = time.perf_counter()
                    self.demo.advance()
                    self.played(1, time.perf_counter() - began)
                else:
                    with suppress(InputError):
                        self.do(entry)
                yield done / total
                done += 1
        self.demo.downloads, self.demo.link = [], ""
        self._pause()

    def _record(self, event: Event, before: dict[str, Any], seconds: float) -> None:
        demo, kind = self.demo, event["kind"]
        discarded = demo.undo_wanted or (demo.restarted and self._has_work)
        self._stroke_can_be_undone &= continues_a_stroke(event)
        if discarded and not self._stroke_can_be_undone:
            self.undos.append(Snapshot(before, self.journal.copy(), self._has_work))
            self._stroke_can_be_undone = True
        acted = kind in ("press", "file") and event["name"] != "share"
        if acted or demo.restarted or demo.settings != before["settings"]:
            self._forget_redos()
            self._has_work = (self._has_work or acted) and not demo.restarted
        elif demo.playing == before.get("playing", False):
            return
        if kind == "file":
            self.journal.abandon()
        self.journal.add(event, seconds)
        slow = not self.journal.complete or self.journal.seconds > WORTH_COMPACTING_SECONDS
        if self.journal.too_long or (slow and (discarded or kind == "file")):
            self._compact()

    def _compact(self) -> None:
        if self.demo.is_only_settings():
            self.journal = Journal([{"kind": "restore", "settings": dict(self.demo.settings)}])
            self.journal.add({"kind": "resume"} if self.demo.playing else PAUSE)
        elif self.journal.too_long:
            self.journal.abandon()
        self._update_at_risk()

    def _update_at_risk(self) -> None:
        undone = any(each.has_work for each in self.redos)  # a reload brings back no Redo
        self.at_risk = undone or (not self.journal.complete and bool(self.demo.missing_from_link()))

    def _forget_redos(self) -> None:
        if self.redos:
            self.redos.clear()
            self._update_at_risk()

    def _step(self, source: deque[Snapshot], other: deque[Snapshot]) -> None:
        if not source:
            return
        other.append(Snapshot(attributes_of(self.demo), self.journal.copy(), self._has_work))
        attributes, self.journal, self._has_work = source.pop()
        vars(self.demo).clear()
        vars(self.demo).update(attributes)
        self.demo.downloads, self.demo.link = [], ""
        self._stroke_can_be_undone = False
        self._pause()
        self._update_at_risk()

    def _pause(self) -> None:
        if self.demo.playing:
            self.demo.playing = False
            self.journal.add(PAUSE)


def attributes_of(demo: Demo) -> dict[str, Any]:
    """Not a deep copy: what is discarded gets replaced, so the old objects stay as they were."""
    return {
        name: copy(value) if type(value) in (list, dict, set, deque) else value
        for name, value in vars(demo).items()
    }
