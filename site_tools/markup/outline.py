"""Which questions and exercises are on which page. The browser shows progress from this."""

import json
from collections.abc import Iterable

from site_tools.drawing.markup import tag
from site_tools.markup.built_page import BuiltPage
from site_tools.markup.mistakes import AuthoringError


def outline(pages: Iterable[BuiltPage]) -> str:
    """An element for every page to carry. It matches `Lesson` in browser/work/progress.ts."""
    lessons = []
    homes: dict[str, str] = {}
    # Exams come after the lessons that they test.
    for page in sorted(pages, key=lambda p: (p.is_exam, not p.source.startswith("lessons/"))):
        for each in page.practice:
            if each.id in homes:
                raise AuthoringError(
                    f"The id '{each.id}' in {page.source} is already used in {homes[each.id]}. "
                    "Give the newer question an id of its own."
                )
            homes[each.id] = page.source
        if counted := [each.id for each in page.practice if each.counted]:
            lessons.append({"address": page.address, "title": page.title, "items": counted})
    return tag("div", id="nn-outline", hidden=True, data_lessons=json.dumps(lessons))
