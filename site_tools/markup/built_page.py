"""A page once its Markdown has become HTML, and the questions and exercises that are on it."""

import re
from functools import lru_cache
from typing import NamedTuple

PRACTICE = re.compile(
    r'<nn-(question|exercise) id="([^"]+)" data-kind="([^"]+)".*?</nn-\1>', re.DOTALL
)
UNCOUNTED = ("predict", "scratchpad", "project")
PAGES_REMEMBERED = 256
"""`serve` sees a new page at every edit, so what is kept for each page needs a limit."""


class Practice(NamedTuple):
    """A question, a prediction, an exercise, a scratchpad or a project."""

    id: str
    kind: str
    html: str
    in_extension: bool

    @property
    def counted(self) -> bool:
        """Towards progress. A learner on the exam route can finish a lesson without its extensions."""
        return self.kind not in UNCOUNTED and not self.in_extension


class BuiltPage(NamedTuple):
    source: str
    address: str
    title: str
    """Plain text."""
    html: str

    @property
    def is_exam(self) -> bool:
        return "<nn-exam " in self.html

    @property
    def practice(self) -> tuple[Practice, ...]:
        return practice_in(self.html)


@lru_cache(PAGES_REMEMBERED)
def practice_in(html: str) -> tuple[Practice, ...]:
    required = {found[2] for found in PRACTICE.finditer(without_extensions(html))}
    return tuple(
        Practice(found[2], found[3], found[0], found[2] not in required)
        for found in PRACTICE.finditer(html)
    )


def without_extensions(html: str) -> str:
    kept, depth = [], 0
    for piece in re.split(r"(</?details\b[^>]*>)", html):
        if piece.startswith("<details") and (depth or "extension" in piece):
            depth += 1
        elif not depth:
            kept.append(piece)
        elif piece == "</details>":
            depth -= 1
    return "".join(kept)
