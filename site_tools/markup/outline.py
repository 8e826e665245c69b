"""Which questions and exercises are on which page. The browser shows progress from this."""

import json
from collections.abc import Iterable

from site_tools.drawing.markup import tag
from site_tools.markup.built_page import UNCOUNTED, BuiltPage
from site_tools.markup.exam import paper_id
from site_tools.markup.mistakes import AuthoringError


def outline(pages: Iterable[BuiltPage], course_id: str) -> str:
    """An element for every page to carry. browser/work/outline.ts reads it."""
    entries = []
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
        if page.practice:
            entries.append(entry(page))
    return tag(
        "div", id="nn-outline", hidden=True, data_course=course_id, data_lessons=json.dumps(entries)
    )


def entry(page: BuiltPage) -> dict[str, object]:
    marked = [each for each in page.practice if each.kind not in UNCOUNTED]
    return {
        "address": page.address,
        "title": page.title,
        "items": [each.id for each in marked if not each.in_extension],
        "extras": [each.id for each in marked if each.in_extension],
        "others": [each.id for each in page.practice if each.kind in UNCOUNTED],
        "paper": paper_id(page.source) if page.is_exam else None,
    }
