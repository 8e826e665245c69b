"""A table with a label and inputs chosen: its examples, or what stands in their way."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from nncore import Array
from site_tools.demos.playground.examples import MOST_CLASSES, Source
from site_tools.demos.playground.table import roles
from site_tools.demos.playground.table.column import Column
from site_tools.demos.playground.table.file import FEWEST_ROWS
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.wording import lines_named, quoted
from site_tools.drawing.descriptions import listed
from site_tools.drawing.numbers import counted
from site_tools.runtime.controls import InputError

FEWEST_TO_PROVE_A_CUT = 20
"""With fewer rows, an honest input can sort the classes by chance."""


class Selection:
    def __init__(self, table: Table, label: int, inputs: Sequence[int]) -> None:
        places = [label, *inputs]
        if max(places) >= len(table.columns) or len(set(places)) < len(places):
            raise InputError("The table has no such columns.")
        self.table, self.label, self.inputs = table, label, list(inputs)
        self.used = {place: table.columns[place] for place in sorted(places)}
        self.whole = ~np.any([np.isnan(each.values) for each in self.used.values()], axis=0)
        """For each of the table's rows, whether it has a value in every column that is used."""
        self.fault = self._fault()
        """Why it cannot be trained on yet, and what to do."""

    @classmethod
    def guessed(cls, table: Table) -> "Selection":
        label = roles.likely_label(table.columns)
        label = len(table.columns) - 1 if label is None else label
        return cls(table, label, roles.likely_inputs(table.columns, label))

    @cached_property
    def source(self) -> Source:
        label, inputs = self.used[self.label], [self.used[place] for place in self.inputs]
        answers, classes = label.as_label.values[self.whole], label.as_label.words
        return Source(
            np.stack([column.values[self.whole] for column in inputs], axis=1),
            answers.astype(int) if classes else answers,
            classes,
            [column.name for column in inputs],
            label.name,
            [column.contents.words for column in inputs],
        )

    @cached_property
    def giveaways(self) -> list[int]:
        """The inputs from which, alone, the label can be read."""
        if self.fault or len(self.inputs) < 2:
            return []
        source = self.source
        return [
            place
            for place, values, words in zip(self.inputs, source.x.T, source.words, strict=True)
            if _gives_away(values, bool(words), source.answers, len(source.classes))
        ]

    @cached_property
    def lone_classes(self) -> dict[int, str]:
        """The classes that only one row has, by that row's place among the table's."""
        if self.fault or len(self.source.x) <= 3 * len(self.source.classes):
            return {}
        rows, answers = np.flatnonzero(self.whole), self.source.answers
        members = {name: rows[answers == k] for k, name in enumerate(self.source.classes)}
        return {int(found[0]): name for name, found in members.items() if len(found) == 1}

    @cached_property
    def left_out(self) -> str:
        """A sentence on every row under the headings that is not an example."""
        table = self.table
        lines: dict[str, list[int]] = {}
        for row, reason in sorted(table.left_out.items()):
            if row >= table.first:
                lines.setdefault(reason, []).append(table.grid.lines[row])
        parts = [f"{lines_named(each)} ({reason})" for reason, each in lines.items()]
        if gaps := [table.lines[row] for row in np.flatnonzero(~self.whole).tolist()]:
            parts.insert(0, f"{len(gaps):,} with a missing value ({lines_named(gaps)})")
        return f"Left out {listed(parts)}." if parts else ""

    def slip(self, column: Column) -> str:
        row, thing = column.contents.slips[0], "date" if column.kind == "dates" else "number"
        return (
            f"Line {self.table.lines[row]} has {quoted(column.cell(row))} in the column "
            f"{quoted(column.name)}, which is not a {thing} like the others."
        )

    def _fault(self) -> str:
        label, columns = self.used[self.label], self.used.values()
        for column in columns:
            if column.contents.slips and column.answers.get("slips") != "out":
                return f"{self.slip(column)} Leave out that row, or do not use that column."
        if not roles.can_be_label(label):
            return f"{too_varied(label)} Choose another label."
        if not self.inputs:
            return "No column is an input. Choose Input above at least one."
        inputs = [self.used[place] for place in self.inputs]
        widest = max(inputs, key=roles.inputs_from)
        if (count := sum(map(roles.inputs_from, inputs))) > roles.MOST_INPUTS:
            return (
                f"These columns make {count:,} inputs, and the limit is {roles.MOST_INPUTS}. "
                f"{quoted(widest.name)} makes {widest.different:,}, one for each of its words."
            )
        if self.whole.sum() < FEWEST_ROWS:
            emptiest = min(columns, key=lambda column: column.known)
            need = f"Training needs {FEWEST_ROWS} rows with a value in every column that is used."
            if emptiest.known == len(self.whole):
                return f"{need} Tick more rows."
            return f"{need} {quoted(emptiest.name)} has one in {counted(emptiest.known, 'row')}."
        if np.ptp(label.values[self.whole]) == 0:
            return f"Every row has the same {quoted(label.name)}. Choose another label."
        return ""


def too_varied(column: Column) -> str:
    count = counted(column.different, "different value")
    return f"{quoted(column.name)} has {count}, and a label needs 2 to {MOST_CLASSES} classes."


def _gives_away(values: Array, is_words: bool, answers: Array, classes: int) -> bool:
    order = np.argsort(values, kind="stable")
    new_value, new_answer = np.diff(values[order]) != 0, np.diff(answers[order]) != 0
    if not new_value.any():
        return False
    consistent = not (new_answer & ~new_value).any()
    if consistent and (new_value.sum() + 1) * 2 <= len(values) and len(values) > FEWEST_ROWS:
        return True
    if is_words or len(values) < FEWEST_TO_PROVE_A_CUT:
        return False
    if classes:  # as a mark gives away a pass
        return bool(consistent and new_answer.sum() < classes)
    x, y = ((each - each.mean()) / np.ptp(each) for each in (values, answers))
    return bool(abs(x @ y) > 0.9999 * np.sqrt((x @ x) * (y @ y)))
