"""The data files that demos read. bundle/data/ makes them, and the page fetches them when needed.

Name a file in a demo's `needs` to have it from the start, or in a button's to have it on a click.
"""

import json
from pathlib import Path
from typing import TypedDict

LARGEST_UNASKED = 2_000_000
"""Thirty learners share one connection, so anything larger waits for a click."""

FAST_PRODUCT = "fast-product.js"
"""Name this too, if the demo multiplies large float32 matrices. They then go about three times as fast."""


class Entry(TypedDict):
    path: str
    bytes: int
    """The size of its download."""


Index = dict[str, Entry]
"""By the file's name."""

_index: Index | None = None


def use_index(index: Index) -> None:
    """Whoever runs demos calls this first, to say where their files are."""
    global _index
    _index = index


def use_index_file(file: str) -> None:
    """The same, for browser/python/worker/boot.ts."""
    use_index(json.loads(Path(file).read_bytes()))


def _entries() -> Index:
    if _index is None:
        raise RuntimeError("Call data.use_index(course_data().native_index) before running a demo.")
    return _index


def included(name: str) -> bool:
    """False if this site was built without it."""
    return name in _entries()


def path(name: str) -> Path:
    return Path(_entries()[name]["path"])


def download_bytes(*names: str) -> int:
    return sum(_entries()[name]["bytes"] for name in names)
