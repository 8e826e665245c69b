"""Rows that are not examples: titles, units, notes and totals. Each is given its reason."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from nncore import Array
from site_tools.demos.playground.table.column import Column
from site_tools.demos.playground.table.heading import Shape, filled
from site_tools.demos.playground.table.numbers import is_missing, looks_like_number

TITLE, UNITS, NOTE = "above the headings", "units or more headings", "a note"
SUMMARY, REPEAT, TOO_WIDE = "a summary", "the headings again", "too many cells"
UNTICKED = "your choice"

SUMMARY_WORDS = r"(?:sub-?|grand )?totals?|sum|averages?|avg|mean|median|overall"
HAS_SUMMARY_WORD = re.compile(rf"\b(?:{SUMMARY_WORDS})\b", re.IGNORECASE)
STARTS_AS_SUMMARY = re.compile(rf"\0*({SUMMARY_WORDS}) ?:? ?\0", re.IGNORECASE)
STATISTIC = re.compile(
    r"(min|max)(imum)?|highest|lowest|range|mode|count|sd|std?\.? ?dev|std|standard deviation",
    re.IGNORECASE,
)
"""Max is also a name, so these count only beside another summary."""
STARTS_AS_NOTE = re.compile(
    r"(sources?|notes?|key)\s*:|©|copyright|last updated|data from|#\s|\*", re.IGNORECASE
)
MOST_FOOTERS, MOST_PART_TOTALS, MOST_UNNAMED_SUMS = 100, 12, 3


def stray_rows(shape: Shape, heading: int | None, width: int) -> dict[int, str]:
    grid, first = shape.grid, 0 if heading is None else heading + 1
    found = dict.fromkeys(range(first - 1), TITLE)
    for row in range(first, len(shape.rows)):
        cells = shape.rows[row]
        if heading is not None and shape.words(cells) and not shape.numbers(cells):
            found[row] = UNITS
        elif heading is None and _is_note(shape, cells):
            found[row] = NOTE
        else:
            break
    names = None if heading is None else grid.rows[heading]
    summaries: dict[int, str] = {}
    for row, text in enumerate(grid.rows[first:], start=first):
        if text == names:
            found[row] = REPEAT
        elif (joins := text.count("\0")) >= width and grid.cells(row)[width]:
            found[row] = TOO_WIDE  # but past an empty cell, the rest is a note in the margin
        elif (not joins and _is_heading_of_a_part(shape, text)) or text.startswith("# "):
            found[row] = NOTE
        elif match := STARTS_AS_SUMMARY.match(text):
            summaries[row] = match[1].lower()
    # A word that starts many rows may be one of a column's values, such as "average".
    uses = Counter(summaries.values())
    for row, word in summaries.items():
        most = MOST_PART_TOTALS if "total" in word else 1
        if uses[word] <= most or word.startswith("sub") or shape.words(grid.cells(row, grid.width)):
            found[row] = SUMMARY
    return found | _footers(shape, first)


def _is_heading_of_a_part(shape: Shape, cell: str) -> bool:
    return shape.filled > 1 and not is_missing(cell) and not looks_like_number(cell)


def _is_note(shape: Shape, cells: list[str]) -> bool:
    text = next((cell for cell in cells if cell), "")
    if is_missing(text) or looks_like_number(text):
        return False
    if shape.numeric and len(shape.numbers(cells)) == len(shape.numeric):
        return bool(STARTS_AS_NOTE.match(text)) and ":" in text
    short = filled(cells) == 1 or (filled(cells) * 2 <= shape.filled and not shape.numbers(cells))
    in_place_of_a_number = text in shape.words(cells) and filled(cells) < shape.filled
    return (
        short or in_place_of_a_number or shape.is_wordy(cells) or bool(STARTS_AS_NOTE.match(text))
    )


def _footers(shape: Shape, first: int) -> dict[int, str]:
    grid = shape.grid
    found: dict[int, str] = {}
    unproved: dict[int, str] = {}
    usual = Counter(cell for row in shape.rows for cell in set(row))
    for row in range(len(grid.rows) - 1, first, -1)[:MOST_FOOTERS]:
        cells = grid.cells(row, grid.width)
        own = row < len(shape.rows)
        # Only the first words of a row can name it: later ones are its values or its comments.
        name = next((c for c in cells if not is_missing(c) and not looks_like_number(c)), "")
        rare = usual[name] <= own and len(name.split()) <= 4
        if rare and HAS_SUMMARY_WORD.search(name) and shape.numbers(cells):
            found |= unproved | {row: SUMMARY}
        elif rare and STATISTIC.fullmatch(name.rstrip(" :")):
            proved = SUMMARY in found.values() and name != "Max"
            (found if proved or name in shape.words(cells) else unproved)[row] = SUMMARY
        elif _is_note(shape, cells):
            found[row] = NOTE
        else:
            break
    return found | unproved if len(unproved) > 1 else found


def unnamed_sums(columns: Sequence[Column], lines: Sequence[int]) -> int:
    """How many of the last rows hold only the sums or averages of the rows above them."""
    numeric = [column.values for column in columns if column.kind == "numbers"]
    for count in range(min(MOST_UNNAMED_SUMS, len(lines) - 3), 0, -1) if numeric else ():
        after_a_gap = lines[-count] - lines[-count - 1] > 1
        if all(_sums_up(numeric, count, row, after_a_gap) for row in range(-count, 0)):
            return count
    return 0


def _sums_up(columns: Sequence[Array], count: int, row: int, after_a_gap: bool) -> bool:
    sums = averages = tried = 0
    for values in columns:
        above, value = values[:-count], float(values[row])
        above = above[~np.isnan(above)]
        if np.isnan(value) or len(above) < 3:
            continue
        tried += 1
        rounding = 0.51 * 10.0 ** -len(f"{value:.6f}".rstrip("0").partition(".")[2])
        total, size = above.sum(), abs(value) / max(np.abs(above).max(), 1e-100)
        exact = abs(total - value) <= max(rounding, abs(value) * 1e-4)
        # A sum that was typed in goes stale as rows change, but it still dwarfs them.
        sums += bool((exact and size > 1.5) or (abs(total - value) < 0.2 * abs(total) and size > 5))
        averages += bool(np.ptp(above) > 20 * rounding and abs(above.mean() - value) <= rounding)
    # An ordinary row can be average by chance, so that needs more proof than a sum.
    return sums * 2 > tried or averages == tried >= (1 if after_a_gap else 3)
