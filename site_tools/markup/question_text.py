"""Reads the text of a question block, and checks that it can be marked."""

import hashlib
import math
import re
from dataclasses import dataclass, field

from site_tools.markup.mistakes import AuthoringError

GAP = re.compile(r"\[\[([^\[\]]+)\]\]")
ITEM = re.compile(r"- +(?:\[([ xX]|true|false)\] +)?(.*)")
NEARLY_AN_ITEM = re.compile(r"\s*[-*+]\s*\[([ xX]?|true|false)\]\s")
ASKS_FOR_A_PERCENTAGE = re.compile(r"per ?cent", re.IGNORECASE)

RIGHT_OR_WRONG = ("x", " ")
MARKS: dict[str, tuple[str, ...]] = {
    "choice": RIGHT_OR_WRONG,
    "several": RIGHT_OR_WRONG,
    "true-false": ("true", "false"),
    "match": ("",),
    "order": ("",),
    "blanks": ("", " "),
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
            return float(self.text.replace("−", "-").removesuffix("%"))
        except ValueError:
            return math.nan


@dataclass
class Gap:
    answers: list[str]
    """The first is the one that is shown, and that a saved answer is named after."""
    hint: str = ""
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
    revise: str = ""
    """In an exam, the section to go back to: one in all, or one for each marking point."""

    @property
    def right_items(self) -> list[Item]:
        return [item for item in self.items if item.mark == "x"]

    @property
    def marks(self) -> int:
        """Never the count of right options, which would be a clue. A prediction has none."""
        if self.kind in ("true-false", "match", "written"):
            return len(self.items)
        return len(self.gaps) or int(self.kind != "predict")

    @property
    def in_percent(self) -> bool:
        """Whether 90% is a way to write this answer's 90, and not 0.9."""
        return self.right_items[0].text.endswith("%") or bool(
            ASKS_FOR_A_PERCENTAGE.search(self.prompt)
        )

    def read(self, body: str) -> None:
        text, *after = re.split(r"^--- *$", body, maxsplit=1, flags=re.MULTILINE)
        self.explanation = "".join(after).strip()
        in_code = False
        for line in text.splitlines():
            in_code ^= line.startswith("```")
            if not in_code and (found := ITEM.fullmatch(line)):
                self.items.append(Item((found[1] or "").lower(), found[2].strip()))
            elif not in_code and NEARLY_AN_ITEM.match(line):
                self._require(
                    False,
                    f"has the line '{line.strip()}'. Start an item at the margin, with '- ['.",
                )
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
        if kind == "blanks":
            self._read_gaps()
        for item in items:
            require(
                bool(item.text) and not NEARLY_AN_ITEM.match(f"- {item.text} "),
                f"has an item that cannot be read: '{item.text}'. Start it with {starts}, then its words.",
            )
            require(item.mark in MARKS[kind], f"needs '{item.text}' to start with {starts}.")
            excused = kind == "written" or (item.mark == "x" and kind != "several")
            require(
                bool(item.why) or excused,
                f"does not explain '{item.text}'. Add an indented line that starts with '>'.",
            )
        names = [item.sides[0] if kind == "match" else item.text for item in items]
        distinct = kind == "blanks" or len(set(names)) == len(names)
        require(distinct, "has the same item twice. Remove one.")
        fewest = {"blanks": 1, "number": 1, "written": 1}.get(kind, 2)
        require(len(items) >= fewest, f"needs at least {fewest} items that start with {starts}.")
        if "x" in MARKS[kind]:
            require(bool(self.right_items), "has no right answer. Mark one with [x].")
            require(
                len(self.right_items) == 1 or kind == "several",
                "has more than one right answer. Mark only one, or add 'kind: several'.",
            )
        if kind == "match":
            require(all(all(item.sides) for item in items), "needs items like 'thing => partner'.")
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

    def _read_gaps(self) -> None:
        """Each gap has an item with its hint, and that gap's foreseen slips follow it."""
        waiting = list(self.items)
        for number, words in enumerate(GAP.findall(self.prompt), start=1):
            gap = Gap([each.strip() for each in words.split("|")])
            self._require(
                bool(waiting) and (waiting[0].mark, waiting[0].text) == ("", gap.answers[0]),
                f"needs a hint for gap {number}. After the text, list the gaps in order: a line "
                f"'- {gap.answers[0]}', and under it an indented line that starts with '>'. "
                "Put each foreseen slip after its own gap.",
            )
            gap.hint = waiting.pop(0).why
            while waiting and waiting[0].mark:
                gap.slips.append(waiting.pop(0))
            self.gaps.append(gap)
        self._require(bool(self.gaps), "has no gap. Write one as [[answer]].")
        for item in waiting:
            self._require(False, f"has a hint for '{item.text}', but no gap for it.")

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
