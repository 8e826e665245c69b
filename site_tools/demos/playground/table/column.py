"""One column: whether it holds numbers, words or dates, and a value for each of its rows."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from nncore import Array
from site_tools.demos.playground.examples import MOST_CLASSES
from site_tools.demos.playground.table import dates, numbers
from site_tools.drawing.numbers import trimmed

SAMPLE_CELLS = 120
MOSTLY = 0.8
"""With this share of numbers in a column, any other cell is taken for a slip."""
MARKS = {"point": ".", "comma": ","}
MARK_IN_A_NUMBER = re.compile(r"[.,](?<=\d.)\d")
EMPTY = "(empty)"


class Cells:
    """A column's text, and enough of a sample to say what it holds."""

    def __init__(self, text: str) -> None:
        self.text = text
        cells = list(filter(None, text.split("\0")))
        sample = cells[:: len(cells) // SAMPLE_CELLS + 1]
        if len(sample) < len(cells) and (marked := MARK_IN_A_NUMBER.search(text)):
            sample.append(text[text.rfind("\0", 0, marked.start()) + 1 :].partition("\0")[0])
        self.sample = [cell.strip() for cell in sample if not numbers.is_missing(cell)]
        self.marks = numbers.proved_marks(self.sample)


class Contents(NamedTuple):
    values: Array
    """Numbers, or places among the `words`. NaN where there is none."""
    words: list[str]
    slips: list[int]
    """The rows that hold something else."""
    merged: bool = False


class Gaps(NamedTuple):
    """The cells with no value that the learner is asked about."""

    rows: list[int]
    spellings: list[str]


class Column:
    def __init__(
        self,
        name: str,
        cells: Cells,
        answers: Mapping[str, str],
        other_marks: set[str],
        separator: str,
    ) -> None:
        """`other_marks` are the decimal marks that the rest of the table proves."""
        self.name, self.answers = name, answers
        self._text, self._sample = cells.text, cells.sample
        mark, self.doubtful_number = _likely_mark(cells, other_marks, separator)
        self.mark = MARKS.get(answers.get("mark", ""), mark)
        found = [numbers.parsed(cell, self.mark) for cell in cells.sample]
        self.unit = numbers.shared_unit([each[1] for each in found if each])
        good = [each[0] for each in found if each and each[1] in ("", self.unit)]
        self.kinds = ["numbers", "words"] if good else ["words"]
        """Those that it could be read as."""
        is_dates = sum(map(dates.looks_like_date, cells.sample)) >= MOSTLY * max(len(found), 1)
        self.kinds += ["dates"] * is_dates
        is_numbers = _mostly_numbers(good, len(found)) or len(cells.marks) > 1
        # 7A, 7B and 8A are forms, and not numbers with units.
        other_units = sum(map(bool, found)) - len(good)
        is_numbers &= other_units < 2 or len(set(good)) > MOST_CLASSES
        likely = "dates" if is_dates else "numbers" if good and is_numbers else "words"
        self.kind = answers["kind"] if answers.get("kind") in self.kinds else likely

    def cell(self, row: int) -> str:
        return self._text.split("\0", row + 1)[row].strip()

    @property
    def values(self) -> Array:
        return self.contents.values

    @cached_property
    def contents(self) -> Contents:
        if self.kind == "words":
            return self._words()
        values, slips = self._unfilled
        if self.filler is not None:
            values = values.copy()
            values[self.gaps.rows] = self.filler
        return Contents(values, [], slips)

    @cached_property
    def different(self) -> int:
        return len(np.unique(self.values[~np.isnan(self.values)]))

    @cached_property
    def known(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.values)))

    @cached_property
    def as_label(self) -> Contents:
        """Numbers are classes if a few of them come again and again."""
        few = self.different <= MOST_CLASSES and self.different < self.known
        if self.kind != "numbers" or not few or self.answers.get("kind") == "numbers":
            return self.contents
        missing = np.isnan(self.values)
        each = np.unique(self.values[~missing])
        names = [trimmed(value, 6) for value in each.tolist()]
        if len(set(names)) < len(names):
            names = [f"{value:.15g}" for value in each.tolist()]
        places = np.where(missing, np.nan, each.searchsorted(self.values))
        return Contents(places, names, self.contents.slips)

    @cached_property
    def date_order(self) -> tuple[str, str]:
        """Whether the day or the month comes first, and a cell to ask about if that is a guess."""
        order, doubtful = dates.likely_order(self._sample)
        return self.answers.get("order", order), doubtful

    # Missing values

    @cached_property
    def gaps(self) -> Gaps:
        """If some say None or NA and others are empty, an answer is for those that say it."""
        if self.kind == "words":
            spellings = {c for c in self._counts if c.strip().lower() in numbers.NOT_KNOWN}
            special = {c for c in spellings if c.strip() == "NA"} or set(
                filter(str.strip, spellings)
            )
        elif np.isnan(self._unfilled[0]).any():
            spellings = set(filter(numbers.is_missing, self._counts))
            special = {c for c in spellings if c.strip().lower() in numbers.MAY_MEAN_ZERO}
        else:
            spellings = special = set()
        if not (asked := special or spellings):
            return Gaps([], [])
        rows = [row for row, cell in enumerate(self._text.split("\0")) if cell in asked]
        return Gaps(rows, sorted({cell.strip() for cell in asked}))

    @cached_property
    def gaps_answer(self) -> str:
        answer = self.answers.get("gaps")
        if self.kind != "words":
            return answer if answer in ("zero", "average") else "out"
        likely = "word" if self.among_codes and self.gaps.spellings == ["NA"] else "out"
        return answer if answer in ("out", "word") else likely

    @property
    def among_codes(self) -> bool:
        """Among EU and AS, NA is North America."""
        codes = [2 <= len(cell) <= 4 and cell.isupper() for cell in self._sample]
        return all(codes) and any(len(cell) == 2 and cell != "NO" for cell in self._sample)

    @cached_property
    def filler(self) -> float | None:
        """The number that stands in for the gaps."""
        if self.gaps_answer not in ("zero", "average"):
            return None
        known = self._unfilled[0][~np.isnan(self._unfilled[0])]
        return float(known.mean()) if self.gaps_answer == "average" and len(known) else 0.0

    @cached_property
    def _unfilled(self) -> tuple[Array, list[int]]:
        if self.kind == "numbers":
            return numbers.read_numbers(self._text, self.mark, self.unit)
        order, cells = self.date_order[0], self._text.split("\0")
        known = {
            c: np.nan if numbers.is_missing(c) else dates.value_of(c, order) for c in self._counts
        }
        slips = [row for row, cell in enumerate(cells) if known[cell] is None]
        return np.array([known[cell] for cell in cells], float), slips

    @property
    def _counts(self) -> Counter[str]:
        return Counter(self._text.split("\0"))

    def _words(self) -> Contents:
        kept = self.gaps.spellings if self.gaps_answer == "word" else []
        tidy = {cell: " ".join(cell.split()) for cell, _ in self._counts.most_common()}
        spelt = {
            cell: word or EMPTY
            for cell, word in tidy.items()
            if word in kept or word.lower() not in numbers.NOT_KNOWN
        }
        commonest = {word.casefold(): word for word in reversed(spelt.values())}
        order = {key: place for place, key in enumerate(sorted(commonest))}
        places = {cell: order[word.casefold()] for cell, word in spelt.items()}
        values = np.array([places.get(cell, np.nan) for cell in self._text.split("\0")], float)
        merged = len(set(spelt.values())) > len(order)
        return Contents(values, [commonest[key] for key in order], [], merged)


def _mostly_numbers(good: list[float], cells: int) -> bool:
    too_varied_for_words = len(good) * 2 > cells and len(set(good)) > MOST_CLASSES
    return len(good) >= min(MOSTLY * cells, max(cells - 1, 2)) or too_varied_for_words


def _likely_mark(cells: Cells, other_marks: set[str], separator: str) -> tuple[str, str]:
    """The decimal mark, and if that is a guess, a cell such as 1.320 to ask about."""
    if cells.marks:
        return max(".,", key=cells.marks.__getitem__), ""
    marked = [c for c in cells.sample if MARK_IN_A_NUMBER.search(c) and numbers.parsed(c, ".")]
    if not marked:
        return "," if other_marks == {","} else ".", ""
    cell = marked[0]
    sign, other = ".," if "." in cell else ",."
    if sign == "," and ("£" in cell or "$" in cell):
        return ".", ""
    # 846 beside 1.320 suggests thousands.
    found = {c: abs(each[0]) for c in cells.sample if (each := numbers.parsed(c, sign))}
    bare = max((value for c, value in found.items() if sign not in c), default=0)
    grouped = bare >= 100 and bare > max((v for c, v in found.items() if sign in c), default=0)
    if len(other_marks) == 1:
        (mark,) = other_marks
        sure = not grouped if mark == sign else mark == "."
    elif grouped:
        mark, sure = other, False
    else:
        mark = sign if separator == ";" else "."
        sure = sign == "." and separator in (",", " ")
    return mark, "" if sure else cell
