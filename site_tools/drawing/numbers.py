"""Numbers as the course writes them: with a real minus sign, and never as "nan" or "−0"."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

Real = float | np.floating[Any]

MINUS = "−"
SUPERSCRIPTS = str.maketrans("0123456789-()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁽⁾")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: Real, places: int = 2) -> str:
    """−1.20. From a million upwards, 1.2 × 10⁶."""
    if not math.isfinite(value):
        raise ValueError(f"Cannot show {value}. Stop the demo before its numbers blow up.")
    if abs(float(value)) >= 1e6:
        digits, power = f"{value:.1e}".split("e")
        text = f"{digits} × 10{str(int(power)).translate(SUPERSCRIPTS)}"
    else:
        # Rounding twice makes 0.125 and 0.12499999999 agree, whichever a processor gives.
        text = f"{round(float(value), places + 6):z.{places}f}"
    return text.replace("-", MINUS)


@lru_cache(maxsize=256)  # every frame writes the same ticks
def trimmed(value: Real, places: int = 2) -> str:
    """Without trailing zeros: 1.5 and 3, not 1.50 and 3.00."""
    text = number(value, places)
    return text.rstrip("0").rstrip(".") if "." in text and "×" not in text else text


def signed(value: Real, places: int = 2) -> str:
    """+0.90 or −1.20."""
    text = number(value, places)
    return text if text.startswith(MINUS) or not text.strip("0.") else f"+{text}"


def bracketed(value: Real, places: int = 2) -> str:
    """0.90 or (−1.20), for use after another sign."""
    text = number(value, places)
    return f"({text})" if text.startswith(MINUS) else text


def added(value: Real, places: int = 2, *, trim: bool = False) -> str:
    """The next term of a sum: "+ 0.90" or "− 1.20", or with `trim`, "+ 0.9"."""
    text = trimmed(value, places) if trim else number(value, places)
    return f"{MINUS} {text[1:]}" if text.startswith(MINUS) else f"+ {text}"


def strength(value: Real) -> str:
    """A sigmoid's output, which never reaches 0 or 1 and must not look as if it had."""
    text = number(value, 2)
    return {"1.00": ">0.99", "0.00": "<0.01"}.get(text, text)


def two_figures(value: float) -> float:
    return float(f"{value:.2g}")


def whole_percent(share: float) -> int:
    """To the nearest, with halves going up. But 100 means every one, and 0 means none."""
    nearest = math.floor(share * 100 + 0.5 + 1e-9)
    return min(max(nearest, 1), 99) if 0 < share < 1 else nearest


def percent(share: float) -> str:
    return f"{whole_percent(share)}%"


def reaches(share: float, target: float) -> bool:
    """Judged as `percent` shows them, so that a verdict agrees with the number beside it."""
    return whole_percent(share) >= whole_percent(target)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """1 round, 1,200 rounds."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def after(count: int, noun: str, at_first: str = "Before training") -> str:
    """The opening of a sentence on training: "After 3 rounds"."""
    return f"After {counted(count, noun)}" if count else at_first
