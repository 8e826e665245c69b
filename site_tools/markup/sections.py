"""What one page may know of another: its sections, its route and its exercises.

A section is named as `02-one-neuron#do-it-by-hand`.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from markdown.extensions.toc import slugify

from site_tools.markup.author_files import files_under, text_of
from site_tools.markup.built_page import PAGES_REMEMBERED
from site_tools.markup.mistakes import AuthoringError

HEADING = re.compile(r"^#{2,3} +(.+?)(?: +\{:? *([^}\n]*)\})? *$", re.MULTILINE)
OWN_ANCHOR = re.compile(r"#(\S+)")
EXERCISE = re.compile(r"^ */{3,} *exercise *\| *(\w+)", re.MULTILINE)
EXAM_ROUTE = re.compile(r"^Exam route.*\n\{ *\.lesson-facts", re.MULTILINE)


class Section(NamedTuple):
    lesson: str
    anchor: str

    @classmethod
    def named(cls, name: str) -> "Section":
        lesson, _, anchor = name.partition("#")
        return cls(lesson, anchor)

    @property
    def page(self) -> str:
        return f"lessons/{self.lesson}/index.md"

    @property
    def address(self) -> str:
        return f"{self.page}#{self.anchor}"

    @property
    def label(self) -> str:
        return f"Lesson {self.lesson.partition('-')[0].lstrip('0')}"

    def heading(self, docs: Path) -> str:
        headings = headings_in(self._lesson_text(docs))
        if self.anchor not in headings:
            raise AuthoringError(
                f"{self.page} has no section '#{self.anchor}'. Choose from: {', '.join(headings)}."
            )
        return headings[self.anchor]

    def on_exam_route(self, docs: Path) -> bool:
        return bool(EXAM_ROUTE.search(self._lesson_text(docs)))

    def _lesson_text(self, docs: Path) -> str:
        if not (docs / self.page).is_file():
            raise AuthoringError(
                f"There is no lesson called '{self.lesson}'. Name a folder of lessons/, then '#' "
                "and one of its sections."
            )
        return text_of(docs / self.page)


@lru_cache(PAGES_REMEMBERED)
def headings_in(text: str) -> dict[str, str]:
    """The words of each heading, by its anchor. `{ #name }` after a heading sets its anchor."""
    headings = {}
    for heading, attributes in HEADING.findall(text):
        words, own = re.sub(r"[*`]", "", heading), OWN_ANCHOR.search(attributes)
        headings[own[1] if own else slugify(words, "-")] = words
    return headings


def exercise_pages(docs: Path) -> dict[str, str]:
    """The address of the page that sets each exercise, in the course's order."""
    return {
        name: page.relative_to(docs).with_suffix(".html").as_posix()
        for page in files_under(docs, "*.md")
        for name in EXERCISE.findall(text_of(page))
    }


def seen_from_other_pages(text: str) -> str:
    """All that this file reads of a page. While it stays the same, other pages need no rebuild."""
    return repr((headings_in(text), bool(EXAM_ROUTE.search(text)), EXERCISE.findall(text)))
