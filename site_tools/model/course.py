"""The whole course, read once."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from site_tools.model.author_files import exercise_sources, text_of
from site_tools.model.glossary import Glossary, Term
from site_tools.model.glossary_text import FILE, read_terms
from site_tools.model.mistakes import AuthoringError, Mistakes
from site_tools.model.page import Page
from site_tools.model.page_text import MenuEntry, read_page
from site_tools.model.section import Section


@dataclass
class Course:
    pages: dict[str, Page]
    """By their sources, in the menu's order."""
    left_out: frozenset[str]
    """The sources of the lessons and exams that the menu omits."""
    exercises: dict[str, str]
    """The Python of each, by its name."""
    glossary: Glossary

    @property
    def lessons(self) -> list[Page]:
        return [page for page in self.pages.values() if page.is_lesson]

    def route(self, name: str) -> list[Page]:
        """Its lessons, and then its exams."""
        pages = [page for page in self.pages.values() if name in page.routes]
        return sorted(pages, key=lambda page: not page.is_lesson)

    def place(self, source: str) -> int:
        """A page that is not part of the course, such as a draft, comes last."""
        return [*self.pages, source].index(source)

    def taught_by(self, page: Page, term: Term) -> list[Section]:
        """A term that is met early gets the meaning that it is first taught with."""
        here, sections = self.place(page.source), list(term.taught)
        return [each for each in sections if self.place(each.page) <= here] or sections[:1]

    def name_of(self, section: Section) -> str:
        page = self.pages[section.page]
        return f"{page.label} · {page.sections[section.anchor]}"

    def require(self, section: Section) -> None:
        if section.page in self.left_out:
            return
        if section.page not in self.pages:
            raise AuthoringError(
                f"There is no lesson called '{section.lesson}'. Name a folder of lessons/, then "
                "'#' and one of its sections. To leave a lesson out, keep its folder, and remove "
                "its line from the menu."
            )
        if section.anchor not in (anchors := self.pages[section.page].sections):
            raise AuthoringError(
                f"{section.page} has no section '#{section.anchor}'. "
                f"Choose from: {', '.join(anchors)}."
            )


def read_course(
    docs: Path, menu: Iterable[MenuEntry], left_out: Collection[str], mistakes: Mistakes
) -> Course:
    """What has a mistake is noted and passed over, so the rest can still be checked."""
    pages = {
        entry.source: read_page(entry, text_of(docs, entry.source, mistakes), mistakes, left_out)
        for entry in menu
    }
    course = Course(pages, frozenset(left_out), exercise_sources(docs, mistakes), Glossary([]))
    text = text_of(docs, FILE, mistakes) if (docs / FILE).is_file() else ""
    terms = read_terms(text, course.require, mistakes)
    course.glossary = Glossary([each for term in terms if (each := term.within(list(pages)))])
    check_practice(course, mistakes)
    # A right answer is still right when the lesson that teaches its synonym is left out.
    every_term = Glossary(terms)
    for gap in (gap for page in pages.values() for each in page.questions for gap in each.gaps):
        gap.answers = every_term.with_synonyms(gap.answers)
    return course


def check_practice(course: Course, mistakes: Mistakes) -> None:
    homes: dict[str, str] = {}
    for page in course.pages.values():
        for each in page.practice:
            place = page.source, each.block.line
            if each.id in homes:
                fault = f"The id '{each.id}' is already used in {homes[each.id]}."
                mistakes.note(*place, f"{fault} Give the newer question an id of its own.")
            homes[each.id] = "{}, line {}".format(*place)
            for section in each.question.revise if each.question else ():
                try:
                    course.require(section)
                except AuthoringError as error:
                    mistakes.note(*place, str(error))
                    each.block.shown = False
