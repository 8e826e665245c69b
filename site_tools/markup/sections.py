"""A section of a lesson, named as `02-one-neuron#do-it-by-hand`, and links to it."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.toc import slugify

from site_tools.markup.mistakes import AuthoringError

HEADING = re.compile(r"^#{2,3} +(.+?) *$", re.MULTILINE)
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
        return (docs / self.page).read_text("utf-8-sig")


@cache
def headings_in(text: str) -> dict[str, str]:
    return {slugify(heading, "-"): heading for heading in HEADING.findall(text)}


def seen_from_other_pages(text: str) -> str:
    """All that a `Section` reads of a page. While this stays the same, other pages need no rebuild."""
    return repr((headings_in(text), bool(EXAM_ROUTE.search(text))))


def add_link(parent: Element, words: str, address: str, page: str) -> Element:
    """Links from `page` as an author would, so that the site's builder checks the link."""
    href = posixpath.relpath(f"/{address}", posixpath.dirname(f"/{page}"))
    link = SubElement(parent, "a", href=href)
    link.text = words
    return link
