"""Compares and shows what functions return. Lists, tuples and numpy arrays all count alike."""

import math
from collections.abc import Iterator
from typing import Any

LONGEST_SHOWN = 600


def plain(value: Any) -> Any:
    """As ordinary lists and numbers."""
    if type(value) is float:
        return value
    if hasattr(value, "tolist"):  # it came from numpy
        value = value.tolist()
    if isinstance(value, list | tuple | Iterator):
        return [plain(each) for each in value]
    return value


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def same_shape(got: Any, expected: Any) -> bool:
    if not isinstance(expected, list):
        return is_number(got)
    return (
        isinstance(got, list) and len(got) == len(expected) and all(map(same_shape, got, expected))
    )


def same(got: Any, expected: Any, closeness: float = 1e-6) -> bool:
    if isinstance(expected, list):
        fits = isinstance(got, list) and len(got) == len(expected)
        return fits and all(same(*pair, closeness) for pair in zip(got, expected, strict=True))
    return is_number(got) and math.isclose(got, expected, rel_tol=closeness, abs_tol=closeness / 10)


def shown(value: Any) -> str:
    text = _written(value)
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"


def shown_call(name: str, arguments: tuple[Any, ...]) -> str:
    return f"{name}({', '.join(map(shown, arguments))})"


def _written(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(_written(each) for each in value[:LONGEST_SHOWN])}]"
    if isinstance(value, float):
        return f"{round(value, 12) + 0:.7g}"
    return getattr(value, "__name__", None) or repr(value)
