"""Which questions and exercises are on which page. The browser shows progress from this."""

import json

from site_tools.drawing.markup import tag
from site_tools.model.course import Course
from site_tools.model.page import Page


def pages_with_practice(course: Course) -> list[Page]:
    """Lessons first, and exams after the lessons that they test."""
    pages = [page for page in course.pages.values() if page.practice]
    return sorted(pages, key=lambda page: (page.is_exam, not page.is_lesson))


def outline(course: Course, course_id: str) -> str:
    """An element for every page to carry. browser/work/outline.ts reads it."""
    entries = json.dumps([entry(page) for page in pages_with_practice(course)])
    return tag("div", id="nn-outline", hidden=True, data_course=course_id, data_lessons=entries)


def entry(page: Page) -> dict[str, object]:
    return {
        "address": page.address,
        "title": page.title,
        "items": [each.id for each in page.practice if each.counted],
        "extras": [each.id for each in page.practice if each.marked and not each.counted],
        "others": [each.id for each in page.practice if not each.marked],
        "paper": page.paper_id,
    }
