"""All that has been done to a demo, as plain data. Doing it again brings the demo back."""

from collections.abc import Iterable, Mapping
from typing import Any

Event = Mapping[str, Any]

MOST_ENTRIES = 4000
MOST_SECONDS = 8.0
"""Repeating the work takes about as long as it took, and nobody would wait for more."""


class Journal:
    def __init__(self, entries: Iterable[Event] = (), seconds: float = 0) -> None:
        self.entries, self.seconds = list(entries), seconds
        self.complete = True
        """False once something has happened that is too long or too private to keep."""
        self._unsent = 0

    def copy(self) -> "Journal":
        twin = Journal(self.entries, self.seconds)
        twin.complete = self.complete
        return twin

    def add(self, event: Event, seconds: float = 0) -> None:
        if not self.complete:
            return
        self.seconds += seconds
        if event["kind"] == "advance" and self.entries and self.entries[-1]["kind"] == "advance":
            event = {"kind": "advance", "times": self.entries.pop()["times"] + event["times"]}
            self._unsent = min(self._unsent, len(self.entries))
        self.entries.append(event)

    @property
    def too_long(self) -> bool:
        return len(self.entries) > MOST_ENTRIES or self.seconds > MOST_SECONDS

    def abandon(self) -> None:
        self.entries, self.seconds, self.complete, self._unsent = [], 0, False, 0

    def take_changes(self) -> tuple[int, list[Event]]:
        """The first place at which the page's copy is out of date, and the entries from there."""
        start, self._unsent = self._unsent, len(self.entries)
        return start, self.entries[start:]
