"""One demo on one page: events go in, and the panels that changed come out."""

import pickle
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict

from site_tools.runtime.controls import InputError, Slider
from site_tools.runtime.demo import Demo, Download, Upload

SLICE_SECONDS = 0.022
"""How long a demo plays before it draws, and before it can notice Pause."""
LONGEST_GAP_SECONDS = 0.25
"""A demo that has been resting does not rush to catch up."""


class Frame(TypedDict):
    """Matches `Frame` in browser/protocol.ts."""

    order: list[str]
    panels: dict[str, str]
    status: str
    problem: str
    playing: bool
    rough: bool
    settings: dict[str, Any]
    downloads: list[Download]
    link: str


class Session:
    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self._drawn_from: dict[str, bytes] = {}
        self._advances_owed = 0.0
        self._refusal = ""

    def update(
        self, events: Sequence[Mapping[str, Any]] = (), seconds: float = 0, hurry: bool = False
    ) -> Frame:
        """Apply the events in order, play on for `seconds` if playing, and draw.

        In a `hurry`, slow panels are drawn roughly. The next update that is not finishes them.
        """
        if events:
            self._refusal = ""  # until then it stays, or playing would wipe it before it is read
        for event in events:
            try:
                self._apply(event)
            except InputError as error:
                self._refusal = str(error)
                self._drawn_from = {}  # so that a refused control goes back to its real value
        if self.demo.playing and seconds > 0:
            self._play(seconds)
        else:
            self._advances_owed = 0
        return self._frame(hurry)

    def _apply(self, event: Mapping[str, Any]) -> None:
        demo, name = self.demo, event.get("name", "")
        match event:
            case {"kind": "set", "value": value}:
                demo.change(name, value)
            case {"kind": "drag", "value": value}:
                demo.change(name, self._slider(name).nearest(value))
            case {"kind": "shift", "steps": steps}:
                slider = self._slider(name)
                demo.change(name, slider.nearest(demo.settings[name] + steps * slider.step))
            case {"kind": "press", "arguments": arguments} if name in demo.actions:
                getattr(demo, name)(*arguments)
            case {"kind": "press", "arguments": [value]}:
                demo.change(name, value)
            case {"kind": "file", "file": file, "size": size, "path": path} if name in demo.actions:
                content = None
                if path:
                    content = Path(path).read_bytes()
                    Path(path).unlink()
                getattr(demo, name)(Upload(file, size, content))
            case {"kind": "restore", "settings": settings}:
                demo.restore(settings)
            case {"kind": "link", "link": link}:
                demo.follow(link)
            case {"kind": "pause"}:
                demo.playing = False
            case _:
                raise ValueError(f"{type(demo).__name__} cannot handle {event}.")

    def _slider(self, name: str) -> Slider:
        control = self.demo.find(name)
        if not isinstance(control, Slider):
            raise TypeError(f"Only a Slider can be dragged, and {name} is not one.")
        return control

    def _play(self, seconds: float) -> None:
        demo, deadline = self.demo, time.perf_counter() + SLICE_SECONDS
        if demo.pace is None:
            owed = float("inf")
        else:
            owed = self._advances_owed + min(seconds, LONGEST_GAP_SECONDS) * demo.pace
        while demo.playing and owed >= 1:
            demo.advance()
            owed -= 1
            if time.perf_counter() > deadline:
                owed = 0
        self._advances_owed = owed if owed < 1 else 0

    def _frame(self, hurry: bool) -> Frame:
        view = self.demo.view()
        # Pickling is only a quick, exact way to compare inputs. Nothing is ever unpickled.
        inputs = {panel.name: pickle.dumps(panel) for panel in view.panels}
        if len(inputs) != len(view.panels):
            raise ValueError(f"Two panels of {type(self.demo).__name__} have the same name.")
        changed = [
            panel for panel in view.panels if inputs[panel.name] != self._drawn_from.get(panel.name)
        ]
        panels = {panel.name: str(panel.markup(hurry)) for panel in changed}
        unfinished = {panel.name: b"" for panel in changed if hurry and panel.rough_options}
        self._drawn_from = inputs | unfinished
        downloads, self.demo.downloads = self.demo.downloads, []
        link, self.demo.link = self.demo.link, ""
        return Frame(
            order=list(inputs),
            panels=panels,
            status=view.status,
            problem=self._refusal or view.problem,
            playing=self.demo.playing,
            rough=bool(unfinished),
            settings=dict(self.demo.settings),
            downloads=downloads,
            link=link,
        )
