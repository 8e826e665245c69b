"""Reads the text of a question block, and checks that it can be marked."""

import hashlib
import math
import re
from dataclasses import dataclass, field

from site_tools.markup.mistakes import AuthoringError

GAP = re.compile(r"\[\[([^\[\]]+)\]\]")
ITEM = re.compile(r"- +(?:\[([ xX]|true|false)\] +)?(.*)")

RIGHT_OR_WRONG = ("x", " ")
MARKS: dict[str, tuple[str, ...]] = {
    "choice": RIGHT_OR_WRONG,
    "several": RIGHT_OR_WRONG,
    "true-false": ("true", "false"),
    "match": ("",),
    "order": ("",),
    "blanks": (" ",),
    "number": RIGHT_OR_WRONG,
    "written": ("",),
    "predict": RIGHT_OR_WRONG,
}
"""For each kind of question, what may stand in the brackets of an item."""


def key_of(text: str) -> str:
    """Saved answers name options by their words, so they survive any reordering."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]


@dataclass
class Item:
    mark: str
    text: str
    why: str = ""

    @property
    def key(self) -> str:
        return key_of(self.text)

    @property
    def sides(self) -> tuple[str, str]:
        """The thing and its partner, in a matching question."""
        thing, _, partner = self.text.partition("=>")
        return thing.strip(), partner.strip()

    @property
    def number(self) -> float:
        try:
            return float(self.text.replace("−", "-"))
        except ValueError:
            return math.nan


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
    explanation: str = ""
    revise: str = ""
    """In an exam, the section to go back to: one in all, or one for each marking point."""

    @property
    def right_items(self) -> list[Item]:
        return [item for item in self.items if item.mark == "x"]

    def read(self, body: str) -> None:
        text, *after = re.split(r"^--- *$", body, maxsplit=1, flags=re.MULTILINE)
        self.explanation = "".join(after).strip()
        in_code = False
        for line in text.splitlines():
            in_code ^= line.startswith("```")
            if not in_code and (found := ITEM.fullmatch(line)):
                self.items.append(Item((found[1] or "").lower(), found[2].strip()))
            elif not self.items:
                self.prompt += line + "\n"
            elif line.strip():
                self._continue_item(line)
        self._check()

    def _continue_item(self, line: str) -> None:
        item, words = self.items[-1], line.strip()
        self._require(
            line.startswith(" "),
            f"has the stray line '{words}'. Indent it, or put it after a line of ---.",
        )
        if words.startswith(">") or item.why:
            item.why = f"{item.why} {words.removeprefix('>').strip()}".strip()
        else:
            item.text += f" {words}"

    def _check(self) -> None:
        require, kind, items = self._require, self.kind, self.items
        require(kind in MARKS, f"has the unknown kind '{kind}'. Choose from: {', '.join(MARKS)}.")
        require(bool(self.prompt.strip()), "has no text. Write it before the items.")
        starts = " or ".join(f"'- [{mark}] '" if mark else "'- '" for mark in MARKS[kind])
        for item in items:
            require(item.mark in MARKS[kind], f"needs '{item.text}' to start with {starts}.")
            excused = kind == "written" or (item.mark == "x" and kind != "several")
            require(
                bool(item.why) or excused,
                f"does not explain '{item.text}'. Add an indented line that starts with '>'.",
            )
        names = [item.sides[0] if kind == "match" else item.text for item in items]
        require(len(set(names)) == len(names), "has the same item twice. Remove one.")
        fewest = {"blanks": 0, "number": 1, "written": 1}.get(kind, 2)
        require(len(items) >= fewest, f"needs at least {fewest} items that start with {starts}.")
        if "x" in MARKS[kind]:
            require(bool(self.right_items), "has no right answer. Mark one with [x].")
            require(
                len(self.right_items) == 1 or kind == "several",
                "has more than one right answer. Mark only one, or add 'kind: several'.",
            )
        if kind == "match":
            require(all(all(item.sides) for item in items), "needs items like 'thing => partner'.")
        elif kind == "blanks":
            require(bool(GAP.search(self.prompt)), "has no gap. Write one as [[answer]].")
        elif kind in ("written", "predict"):
            require(bool(self.explanation), "has no answer. Put it after a line of ---.")
        elif kind == "number":
            self._check_numbers()
        if self.revise:
            require(kind in ("choice", "written"), "must be a choice or written, to be in an exam.")
            require(
                len(self.revise.split()) in (1, len(items) if kind == "written" else 1),
                "needs one section after 'revise', or one for each marking point.",
            )

    def _check_numbers(self) -> None:
        tolerance = -1 if self.tolerance is None else self.tolerance
        self._require(tolerance >= 0, "needs a tolerance, such as 'tolerance: 0.005'.")
        for item in self.items:
            self._require(math.isfinite(item.number), f"needs '{item.text}' to be a plain number.")
            self._require(
                item.mark == "x" or abs(item.number - self.right_items[0].number) > tolerance,
                f"would mark the slip {item.text} right. Lower its tolerance.",
            )

    def _require(self, holds: bool, fault: str) -> None:
        if not holds:
            raise AuthoringError(f"The question '{self.id}' {fault}")
