"""Which columns can be the label or an input, and which are likely to be."""

import re
from collections.abc import Sequence

import numpy as np

from site_tools.demos.playground.examples import MOST_CLASSES
from site_tools.demos.playground.table.column import MOSTLY, Column

MOST_INPUTS = 200
MOST_WORDS, USUAL_WORDS = 100, 20
"""Each word is an input. A column with more than the usual number is used only if chosen."""
LABEL_NAMES = (
    re.compile(r"\b(label|target|outcome|survived)\b"),
    re.compile(r"^(class|species|variety|diagnosis|result)( name)?$"),
)
"""The surer first: on the Titanic, "class" is a kind of ticket."""
ID_NAME = re.compile(
    r"^(index|row|row ?names?|no|#|unnamed 0|postcode|zip( ?code)?|phone)$|^id\b|\b(id|uuid)$"
    r"|^(student|pupil|candidate|roll|serial|sample|row|case|phone) (no|number)$"
)
DATE_NAME = re.compile(r"\b(date|timestamp)$")
COUNTS, MIXED = "it only counts the rows", "a mix of numbers and words"


def plain_name(column: Column) -> str:
    """StudentID and student_id both become "student id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def has_a_labels_name(column: Column) -> bool:
    return any(pattern.search(plain_name(column)) for pattern in LABEL_NAMES)


def can_be_label(column: Column) -> bool:
    return column.kind != "words" or 2 <= column.different <= MOST_CLASSES


def can_be_input(column: Column) -> bool:
    return column.kind != "words" or 1 <= column.different <= MOST_WORDS


def inputs_from(column: Column) -> int:
    return column.different if column.kind == "words" else 1


def why_not_used(column: Column) -> str:
    """Or "" for a column that is worth using."""
    name = plain_name(column)
    if column.kind == "dates" or (DATE_NAME.search(name) and column.different > USUAL_WORDS):
        return "a date or a time"
    if ID_NAME.search(name):
        return "an id, which only names the row"
    rows = len(column.values)
    if column.known * 2 <= rows and not _gaps_may_be_zero(column):
        return "mostly empty"
    if column.different < 2:
        return "it never varies"
    if column.kind == "numbers":
        if len(column.contents.slips) > max((1 - MOSTLY) * rows, 1):
            return MIXED
        steps = np.diff(column.values)
        unnamed_and_rising = name == "column 1" and column.values[0] in (0, 1)
        counts = (steps == 1).all() or (
            unnamed_and_rising and (steps >= 1).all() and (steps % 1 == 0).all()
        )
        return COUNTS if counts else ""
    if column.different == column.known:
        return "an id: every row differs"
    if column.different > min(USUAL_WORDS, max(MOST_CLASSES, rows / 2)):
        return f"{column.different:,} different words"
    return ""


def _gaps_may_be_zero(column: Column) -> bool:
    return column.kind == "numbers" and "none" in map(str.lower, column.gaps.spellings)


def likely_label(columns: Sequence[Column], besides: int | None = None) -> int | None:
    """One with a label's name, and otherwise the last that is worth using."""

    def likelihood(place: int) -> tuple[object, ...]:
        name, reason = plain_name(columns[place]), why_not_used(columns[place])
        named = [bool(pattern.search(name)) for pattern in LABEL_NAMES]
        return reason in ("", MIXED), reason == COUNTS, named, place

    choices = [k for k, column in enumerate(columns) if k != besides and can_be_label(column)]
    return max(choices, key=likelihood, default=None)


def likely_inputs(columns: Sequence[Column], label: int) -> list[int]:
    reasons = {k: why_not_used(column) for k, column in enumerate(columns) if k != label}
    # In a table of only x and y, x may well be 1, 2, 3…
    useful = [k for k in reasons if not reasons[k]] or [k for k in reasons if reasons[k] == COUNTS]
    useful.sort(key=lambda place: inputs_from(columns[place]))
    totals = np.cumsum([inputs_from(columns[place]) for place in useful])
    return sorted(useful[: np.count_nonzero(totals <= MOST_INPUTS)])
