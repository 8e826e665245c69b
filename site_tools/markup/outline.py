"""Which questions and exercises are on which page. The browser shows progress from this."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from site_tools.drawing.markup import tag
from site_tools.markup.mistakes import AuthoringError

PRACTICE = re.compile(r'<nn-(?:question|exercise) id="([^"]+)" data-kind="([^"]+)"')
UNCOUNTED = ("predict", "scratchpad", "project")


class BuiltPage(NamedTuple):
    source: str
    address: str
    title: str
    html: str


def outline(pages: Iterable[BuiltPage]) -> str:
    """An element for every page to carry. It matches `Lesson` in browser/progress.ts."""
    lessons = []
    homes: dict[str, str] = {}
    # Exams come after the lessons that they test.
    for page in sorted(pages, key=lambda page: not page.source.startswith("lessons/")):
        found = PRACTICE.findall(page.html)
        for name, _ in found:
            if name in homes:
                raise AuthoringError(
                    f"The id '{name}' in {page.source} is already used in {homes[name]}. "
                    "Give the newer question an id of its own."
                )
            homes[name] = page.source
        if counted := counted_items(page.html):
            lessons.append({"address": page.address, "title": page.title, "items": counted})
    return tag("div", id="nn-outline", hidden=True, data_lessons=json.dumps(lessons))


def counted_items(html: str) -> list[str]:
    # A learner on the exam route can finish a lesson without its extensions.
    required = PRACTICE.findall(without_extensions(html))
    return [name for name, kind in required if kind not in UNCOUNTED]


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
