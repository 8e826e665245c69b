"""Lets answers that were written separately work together, as they would in plain Python.

A downloaded script carries a copy of this file, so it may import only Python's own modules.
"""

from collections.abc import Callable
from typing import Any


def kept_apart(name: str, code: Any, /, **uses: Any) -> Callable[..., Any]:
    """The function `name` from `code`, which gets names of its own and prints nothing."""

    def quiet(*_: Any, **__: Any) -> None:
        pass

    names = {"__name__": "__main__", "print": quiet, "plot": quiet, **uses}
    exec(code, names)
    return names[name]


def plot(x: Any, y: Any = None, label: str = "", dots: bool = False) -> None:
    """There is no page to draw on here, so this prints where the line starts and ends."""
    up = list(x if y is None else y)
    print(f"{label or 'plot'}: {len(up)} points, from {up[0]} to {up[-1]}")
