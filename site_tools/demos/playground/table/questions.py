"""What a table leaves in doubt, as questions. Each shows the answer that is in force."""

from collections.abc import Iterator
from typing import NamedTuple

from site_tools.demos.playground.table import numbers
from site_tools.demos.playground.table.column import MARKS, Column
from site_tools.demos.playground.table.selection import Selection
from site_tools.demos.playground.wording import lines_named, quoted
from site_tools.drawing.numbers import MINUS, counted


class Question(NamedTuple):
    name: str
    """Of the correction that answers it."""
    words: str
    options: dict[str, str]
    answer: str
    pressing: bool
    """Whether a wrong guess would misread a cell, and not only leave out its row."""


def questions(selection: Selection) -> Iterator[Question]:
    for place, column in selection.used.items():
        if slips := column.contents.slips:
            others = f" Nor are {len(slips) - 1:,} more." if len(slips) > 2 else ""
            others = " Nor is one more." if len(slips) == 2 else others
            rows = "that row" if len(slips) == 1 else "those rows"
            options = {"ask": "Choose…", "out": f"Leave out {rows}"}
            options |= {} if place == selection.label else {"unused": "Do not use this column"}
            answer = column.answers.get("slips", "ask")
            yield Question(f"slips.{place}", selection.slip(column) + others, options, answer, True)
        if column.kind == "numbers" and column.doubtful_number:
            yield _about_the_mark(place, column)
        if column.kind == "dates" and column.date_order[1]:
            order, cell = column.date_order
            words = f"Which comes first in {quoted(cell)}, in {quoted(column.name)}?"
            options = {"day": "The day", "month": "The month"}
            yield Question(f"order.{place}", words, options, order, True)
        if column.gaps.rows:
            yield _about_the_gaps(selection, place, column)


def as_read(value: float) -> str:
    return f"{value:z.10g}".replace("-", MINUS)


def _about_the_mark(place: int, column: Column) -> Question:
    cell, options = column.doubtful_number, {}
    for answer, mark in MARKS.items():
        if found := numbers.parsed(cell, mark):
            meaning = "decimals" if mark in cell else "thousands"
            options[answer] = f"{as_read(found[0])} ({meaning})"
    words = f"Which number is {quoted(cell)}, in {quoted(column.name)}?"
    return Question(
        f"mark.{place}", words, options, "point" if column.mark == "." else "comma", True
    )


def _about_the_gaps(selection: Selection, place: int, column: Column) -> Question:
    rows, spellings = column.gaps
    said = " or ".join(quoted(each) if each else "nothing" for each in spellings[:3])
    lines = lines_named([selection.table.lines[row] for row in rows])
    has, them = ("has", "it") if len(rows) == 1 else ("have", "them")
    words = f"{counted(len(rows), 'row')} {has} {said} in {quoted(column.name)} ({lines})."
    options = {"out": f"Leave {them} out"}
    if column.kind == "words":
        options["word"] = f"Keep {them}, as {'a class' if place == selection.label else 'a word'}"
        pressing = spellings == ["NA"] and column.among_codes
    else:
        options |= {"zero": f"Keep {them}, as 0"} if column.kind == "numbers" else {}
        # An average that stood in for the label would be a made-up answer.
        if place != selection.label or column.gaps_answer == "average":
            options["average"] = f"Keep {them}, as the average"
        pressing = spellings[0].lower() in numbers.MAY_MEAN_ZERO
    return Question(f"gaps.{place}", words, options, column.gaps_answer, pressing)
