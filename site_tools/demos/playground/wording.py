"""A learner's own words and line numbers, cut to fit in a sentence."""

from collections.abc import Sequence

from site_tools.drawing.descriptions import listed

MOST_LINES_NAMED = 5


def quoted(text: str) -> str:
    return f"“{shortened(text, 40)}”"


def shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def lines_named(lines: Sequence[int]) -> str:
    """Such as "lines 4 and 9". Of many, the first few and a count of the rest."""
    rest = len(lines) - MOST_LINES_NAMED
    named = [*lines[:MOST_LINES_NAMED], *([f"{rest:,} more"] if rest > 0 else [])]
    return f"{'line' if len(lines) == 1 else 'lines'} {listed(named)}"
