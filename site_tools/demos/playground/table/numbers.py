"""Numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234,5, 93%, £12 and 170 cm."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from nncore import Array

NOT_KNOWN = frozenset(
    {"", "na", "n/a", "#n/a", "n.a.", "nan", "<na>", "null", "?", "..", "...", "…"}
    | {"#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}
)
MAY_MEAN_ZERO = frozenset({"none", "nil", "-", "–", "—"})
NO_NUMBER = NOT_KNOWN | MAY_MEAN_ZERO | {".", ":"}
LARGEST = 1e100
LONGEST = 400
PLAIN_COLUMN = re.compile(r"[-+0-9.eE \0]*")
MONEY = re.compile(r"[A-Z]{0,2}[$£€¥₹₩₽₺₦₱₪฿]|GBP|USD|EUR|CHF")


def _written_with(mark: str, gaps: str) -> re.Pattern[str]:
    lakhs = r"[1-9]\d?(?:,\d\d)+,\d{3}|" if gaps == "," else ""
    whole = rf"[1-9]\d{{0,2}}(?:[{gaps} '’]\d{{3}})+|{lakhs}\d+"
    digits = rf"(?:(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    unit = rf"%|{MONEY.pattern}|(?!st$|nd$|rd$|th$)(?:°|[^\W\d_])(?:[^\W\d_]|/){{0,7}}"
    return re.compile(rf"([-+]?)(?:({MONEY.pattern}) ?([-+]?))?({digits})(?: ?({unit}))?")


NUMBER = {".": _written_with(".", ","), ",": _written_with(",", ".")}
"""By its decimal mark."""
NO_GAPS = {
    mark: str.maketrans({mark: "."} | dict.fromkeys(f"{gap} '’")) for mark, gap in (".,", ",.")
}


def tidied(cell: str) -> str:
    if cell.isascii():
        return cell.strip()
    # Only wide digits and odd spaces are made plain. 10² must not become 102.
    plain = [
        c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in cell
    ]
    return "".join(plain).replace("−", "-").replace("–", "-").strip()


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in NO_NUMBER


def parsed(cell: str, mark: str) -> tuple[float, str] | None:
    """The number and its unit, if that is all there is in the cell."""
    if len(cell) > LONGEST:
        return None
    text = tidied(cell)
    if text[:1] == "(" and text[-1] == ")":  # as accountants write a loss
        text = f"-{text[1:-1]}"
    if not (match := NUMBER[mark].fullmatch(text)):
        return None
    sign, money, later_sign, digits, unit = match.groups("")
    value = float(digits.translate(NO_GAPS[mark]))
    if value > LARGEST or (money and unit) or (sign and later_sign):
        return None
    return -value if "-" in (sign, later_sign) else value, money or unit


def unit_of(cell: str) -> str | None:
    """None if it is no number."""
    found = parsed(cell, ".") or parsed(cell, ",")
    return found[1] if found else None


def looks_like_number(cell: str) -> bool:
    return unit_of(cell) is not None


def proved_marks(cells: Iterable[str]) -> Counter[str]:
    """How many cells prove each mark to be the decimal one. 1,234 proves nothing."""
    fits = ([m for m in NUMBER if parsed(c, m)] for c in cells if "." in c or "," in c)
    return Counter(marks[0] for marks in fits if len(marks) == 1)


def shared_unit(units: Sequence[str]) -> str:
    """People leave off £ and %, but one "kg" among bare numbers may be among grams."""
    for unit, count in Counter(filter(None, units)).most_common(1):
        if unit == "%" or MONEY.fullmatch(unit) or count * 2 > len(units):
            return unit
    return ""


def value_of(cell: str, mark: str, unit: str) -> float | None:
    """NaN for a missing value, and None for anything else that is no number in this unit."""
    if not (found := parsed(cell, mark)):
        return np.nan if is_missing(cell) else None
    value, own = found
    may_be_a_share = unit == "%" and not own and 0 < abs(value) < 1
    return value if own in ("", unit) and not may_be_a_share else None


def read_numbers(column: str, mark: str, unit: str) -> tuple[Array, list[int]]:
    """The values, with NaN for no number, and the places of the cells that are something else."""
    plain = column.replace(mark, ".")
    if not unit and (mark == "." or "." not in column) and PLAIN_COLUMN.fullmatch(plain):
        try:
            values = np.array([float(cell or "nan") for cell in plain.split("\0")])
        except ValueError:
            pass
        else:
            huge = np.abs(values) > LARGEST
            return np.where(huge, np.nan, values), np.flatnonzero(huge).tolist()
    cells = column.split("\0")
    known = {cell: value_of(cell, mark, unit) for cell in set(cells)}
    wrong = [place for place, cell in enumerate(cells) if known[cell] is None]
    return np.array([known[cell] for cell in cells], float), wrong
