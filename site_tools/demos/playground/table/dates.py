"""Dates as a number of years, such as 2024.5, and times of day as a number of hours."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d{4}-[01]\d|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)"
    rf"|(?:\d\d?[- ])?{MONTH}[- ](?:\d{{4}}|\d\d)|{MONTH} \d\d?,? \d{{4}}"
)
CLOCK = r"(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)?(?: ?(?:z|utc|gmt|bst)?(?:[-+][\d:]{1,5})?)"
MOMENT = re.compile(rf"({DATE})?(?:(?:^|t|,? ){CLOCK})?")
"""Of a cell in small letters: its date, hours, minutes, seconds, and am or pm."""
BETWEEN_PARTS = r"[-/., ]+"
YEAR_FIRST = ["%Y %m %d", "%Y %m"]
NAMED_MONTH = [
    form.replace("%b", month)
    for month in ("%b", "%B")
    for form in ("%d %b %Y", "%d %b %y", "%b %d %Y", "%b %Y", "%b %y")
]
FORMATS = {
    "day": ("%d %m %Y", "%d %m %y", *YEAR_FIRST, *NAMED_MONTH),
    "month": ("%m %d %Y", "%m %d %y", *YEAR_FIRST, *NAMED_MONTH),
}
"""By which comes first in a date like 01/03/2024."""
DAYS_IN_A_YEAR = 365.2425


def looks_like_date(cell: str) -> bool:
    return bool(cell.strip() and MOMENT.fullmatch(" ".join(cell.lower().split())))


def value_of(cell: str, order: str) -> float | None:
    match = MOMENT.fullmatch(" ".join(cell.lower().split()))
    if not match or not match[0]:
        return None
    date, hour, minute, second, half = match.groups("")
    hours = int(hour or 0) % 12 + 12 * (half == "pm") if half else int(hour or 0)
    time = hours + int(minute or 0) / 60 + float(second or 0) / 3600
    if not date:
        return time
    day = _day_number(date, order)
    return None if day is None else 1 + (day + time / 24) / DAYS_IN_A_YEAR


def likely_order(cells: Sequence[str]) -> tuple[str, str]:
    """Whether the day or the month comes first, and if nothing proves it, a cell to ask about."""
    by_day, by_month = ([value_of(cell, order) for cell in cells] for order in FORMATS)
    if by_day.count(None) != by_month.count(None):
        return "day" if by_day.count(None) < by_month.count(None) else "month", ""
    differ = (cell for cell, a, b in zip(cells, by_day, by_month, strict=True) if a != b)
    return "day", next(differ, "")


@lru_cache(maxsize=1024)
def _day_number(date: str, order: str) -> int | None:
    for form in FORMATS[order]:
        with suppress(ValueError):
            return datetime.strptime(re.sub(BETWEEN_PARTS, " ", date), form).toordinal()
    return None
