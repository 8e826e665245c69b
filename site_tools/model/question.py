"""A question, and the order that its items are shown in. question_text.py reads one."""

import hashlib
import math
import random
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from site_tools.model.section import Section

GAP = re.compile(r"\[\[([^\[\]]+)\]\]")
ASKS_FOR_A_PERCENTAGE = re.compile(r"per\s*cent", re.IGNORECASE)


def key_of(text: str) -> str:
    """The id of an option that has not been given one."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]


class Partner(NamedTuple):
    key: str
    text: str
    """Plain text."""


@dataclass
class Item:
    mark: str
    text: str
    why: str = ""
    key: str = ""
    """What saved answers call it. In a matching question, `text` and this are the thing's."""
    partner: Partner = Partner("", "")  # noqa: RUF009
    line: int = 0

    @property
    def shuffling_key(self) -> str:
        """Any change to this would stop printed sheets from matching their mark schemes."""
        return key_of(f"{self.text} => {self.partner.text}") if self.partner.key else self.key

    @property
    def number(self) -> float:
        try:
            return float(self.text.replace("−", "-").removesuffix("%"))
        except ValueError:
            return math.nan


@dataclass
class Gap:
    answers: list[str]
    """The first is the one that is shown."""
    item: Item
    """Holds its key and its hint."""
    slips: list[Item] = field(default_factory=list)


@dataclass
class Question:
    id: str
    kind: str
    title: str = ""
    tolerance: float | None = None
    paper: bool | str = True
    """False keeps it off the worksheet. Words are printed before it there."""
    prompt: str = ""
    items: list[Item] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    explanation: str = ""
    revise: tuple[Section, ...] = ()
    """In an exam, the section to go back to: one in all, or one for each marking point."""

    @property
    def right_items(self) -> list[Item]:
        return [item for item in self.items if item.mark == "x"]

    @property
    def slips(self) -> list[Item]:
        return [item for item in self.items if item.mark == " "]

    @property
    def marks(self) -> int:
        """Never the count of right options, which would be a clue. A prediction has none."""
        if self.kind in ("true-false", "match", "written"):
            return len(self.items)
        return len(self.gaps) or int(self.kind != "predict")

    @property
    def in_percent(self) -> bool:
        """Whether 90% is a way to write this answer's 90, and not 0.9."""
        asked = ASKS_FOR_A_PERCENTAGE.search(self.prompt)
        return self.right_items[0].text.endswith("%") or bool(asked)

    @property
    def shown_items(self) -> list[Item]:
        """The same on every build and on paper, whatever order the author wrote."""
        if self.kind in ("written", "number", "blanks"):
            return self.items
        items = self._shuffled()
        return items[::-1] if self.kind == "order" and items == self.items else items

    @property
    def partners(self) -> list[Partner]:
        """Not in step with their things, or the answer on paper would be A, B, C.

        Two are left to chance, because their only other order would be as much of a clue.
        """
        menu, in_step = (
            list(dict.fromkeys(item.partner for item in self._shuffled(purpose)))
            for purpose in ("partners", "")
        )
        return menu[1:] + menu[:1] if menu == in_step and len(menu) > 2 else menu

    def _shuffled(self, purpose: str = "") -> list[Item]:
        items = sorted(self.items, key=lambda item: item.shuffling_key)
        random.Random(self.id + purpose).shuffle(items)
        return items
