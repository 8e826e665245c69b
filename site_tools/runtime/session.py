"""One demo on one page: events go in, and the panels that changed come out."""

import pickle
import time
from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from site_tools.runtime.controls import InputError, Number
from site_tools.runtime.demo import Demo, Download
from site_tools.runtime.history import History
from site_tools.runtime.journal import Event
from site_tools.runtime.view import Panel

SLICE_SECONDS = 0.022
"""How long a demo plays before it draws, and before it can notice Pause."""
FRAME_SECONDS = 0.028
"""If drawing is slow, it plays for less, down to half as long, to make a frame in this time."""
LONGEST_GAP_SECONDS = 0.25
"""A demo that has been resting does not rush to catch up."""
CATCHING_UP_SECONDS = 0.15
"""How long other demos may have to wait while one is being brought back."""


class Kept(TypedDict):
    """What the page needs to bring the demo back. Matches `Kept` in browser/python/protocol.ts."""

    settings: dict[str, Any]
    changes: tuple[int, list[Event]] | None
    """To the journal, or None if only the settings can be kept."""
    at_risk: bool


class Frame(TypedDict):
    """Matches `Frame` in browser/python/protocol.ts."""

    order: list[str]
    panels: dict[str, str]
    status: str
    problem: str
    playing: bool
    rough: bool
    settings: dict[str, Any]
    downloads: list[Download]
    link: str
    missing_from_link: str
    kept: Kept
    can_undo: bool
    can_redo: bool
    follows_others: bool


class Session:
    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.history = History(demo)
        self._panel_inputs: dict[str, bytes] = {}
        self._advances_owed = 0.0
        self._drawing_seconds = 0.0
        self._frames_played = 0
        """Since it began to play, or the learner last did anything."""
        self._input_error = ""
        self._blocked_action: str | None = None
        """The action that a refused number was typed for. It must not act on the old number."""
        self._replaying: Iterator[float] | None = None

    def catch_up(self, entries: Sequence[Event]) -> float:
        """Repeats some more of a journal, and gives the share that is done. Call it until that is 1."""
        self._replaying = self._replaying or self.history.replay(entries)
        deadline = time.perf_counter() + CATCHING_UP_SECONDS
        return next((done for done in self._replaying if time.perf_counter() > deadline), 1)

    def update(
        self, events: Sequence[Event] = (), seconds: float = 0, draft: bool = False
    ) -> Frame:
        """Apply the events in order, play on for `seconds` if playing, and draw.

        In a `draft`, slow panels are drawn roughly. The next update that is not finishes them.
        """
        if events and not self._is_blocked(events[0]):
            # Until then it stays, or playing would wipe it before it is read.
            self._input_error = ""
        for event in events:
            self._apply(event)
        if self.demo.playing and seconds > 0:
            self._play(seconds)
        else:
            self._advances_owed = 0
        self._frames_played = self._frames_played + 1 if self.demo.playing and not events else 0
        began = time.perf_counter()
        frame = self._frame(draft)
        self._drawing_seconds += (time.perf_counter() - began - self._drawing_seconds) / 4
        return frame

    def _is_blocked(self, event: Event) -> bool:
        return event["kind"] == "press" and event["name"] == self._blocked_action

    def _apply(self, event: Event) -> None:
        blocked, self._blocked_action = self._is_blocked(event), None
        try:
            if event["kind"] == "redraw":
                self._panel_inputs = {}
            elif not blocked:
                self.history.do(event)
        except InputError as error:
            self._input_error = str(error)
            self._panel_inputs = {}  # so that a refused control goes back to its real value
            if isinstance(typed := self.demo.controls.get(event.get("name", "")), Number):
                self._blocked_action = typed.action

    def _play(self, seconds: float) -> None:
        demo, began, times = self.demo, time.perf_counter(), 0
        if demo.pace is None:
            owed = float("inf")
        else:
            owed = self._advances_owed + min(seconds, LONGEST_GAP_SECONDS) * demo.pace
        allowed = min(max(FRAME_SECONDS - self._drawing_seconds, SLICE_SECONDS / 2), SLICE_SECONDS)
        while demo.playing and owed >= 1:
            demo.advance()
            owed, times = owed - 1, times + 1
            if (time.perf_counter() - began) * (times + 1) / times > allowed:  # no room for another
                owed = 0
        self._advances_owed = owed if owed < 1 else 0
        self.history.played(times, time.perf_counter() - began)

    def _inputs_of(self, panel: Panel) -> bytes:
        if self._frames_played % panel.frames_apart and panel.name in self._panel_inputs:
            return self._panel_inputs[panel.name]
        # Pickling is only a quick, exact way to compare inputs. Nothing is ever unpickled.
        return pickle.dumps(panel)

    def _frame(self, draft: bool) -> Frame:
        view = self.demo.view()
        inputs = {panel.name: self._inputs_of(panel) for panel in view.panels}
        if len(inputs) != len(view.panels):
            raise ValueError(f"Two panels of {type(self.demo).__name__} have the same name.")
        changed = [
            panel
            for panel in view.panels
            if inputs[panel.name] != self._panel_inputs.get(panel.name)
        ]
        panels = {panel.name: str(panel.markup(draft)) for panel in changed}
        unfinished = {panel.name: b"" for panel in changed if draft and panel.rough_options}
        self._panel_inputs = inputs | unfinished
        downloads, self.demo.downloads = self.demo.downloads, []
        link, self.demo.link = self.demo.link, ""
        history, journal = self.history, self.history.journal
        return Frame(
            order=list(inputs),
            panels=panels,
            status=view.status,
            problem=self._input_error or view.problem,
            playing=self.demo.playing,
            rough=bool(unfinished),
            settings=dict(self.demo.settings),
            downloads=downloads,
            link=link,
            missing_from_link=self.demo.missing_from_link() if link else "",
            kept=Kept(
                settings=dict(self.demo.shared_settings()),
                changes=journal.take_changes() if journal.complete else None,
                at_risk=history.at_risk,
            ),
            can_undo=bool(history.undos),
            can_redo=bool(history.redos),
            follows_others=self.demo.follows_others,
        )
