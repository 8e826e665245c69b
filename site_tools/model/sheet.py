"""Which of a page's questions go on paper, in what order, and for how many marks."""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from site_tools.model.course import Course
from site_tools.model.page import Page, Part, Practice
from site_tools.model.question import Question


@dataclass(frozen=True)
class Entry:
    number: int
    question: Question
    context: str
    """In Markdown: what a learner must be told first, having no screen."""

    @property
    def marks(self) -> int:
        return self.question.marks


@dataclass
class SheetPart:
    heading: str
    introduction: str = ""
    entries: list[Entry] = field(default_factory=list)

    @property
    def marks(self) -> int:
        return sum(entry.marks for entry in self.entries)


@dataclass(frozen=True)
class Sheet:
    page: Page
    sections: list[SheetPart]
    extension: SheetPart
    """Outside the total, so that a learner on the exam route can still score full marks."""

    @property
    def is_exam(self) -> bool:
        """A page in exams/ needs no hand-in block, if it is only for printing."""
        return self.page.is_exam or self.page.source.startswith("exams/")

    @property
    def parts(self) -> list[SheetPart]:
        return [section for section in (*self.sections, self.extension) if section.entries]

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.parts for entry in section.entries]

    @property
    def marks(self) -> int:
        return sum(section.marks for section in self.sections) or self.extension.marks

    @property
    def name(self) -> str:
        return "Exam paper" if self.is_exam else "Worksheet"


def addresses(source: str) -> tuple[str, str]:
    """Of a page's sheet and its mark scheme. Mirroring the page's path means that none can clash."""
    path = f"{posixpath.splitext(source)[0]}.html"
    return f"worksheets/{path}", f"mark-schemes/{path}"


def sheets_of(course: Course) -> list[Sheet]:
    return [sheet for sheet in map(sheet_for, course.pages.values()) if sheet.entries]


def sheet_for(page: Page) -> Sheet:
    sheet, numbers = Sheet(page, [], SheetPart("Extension")), count(1)
    is_exam = sheet.is_exam

    def entries(practice: Iterable[Practice], in_extension: bool) -> Iterator[Entry]:
        for each in practice:
            question = each.question
            # A prediction has no mark, and the figure that answers it is not on the paper.
            if not question or question.kind == "predict" or question.paper is False:
                continue
            if each.block.in_extension == in_extension:
                added = question.paper if isinstance(question.paper, str) else ""
                yield Entry(next(numbers), question, f"{each.lead_in * is_exam}\n\n{added}")

    # A lesson's text teaches the answers, so only an exam keeps its text and its headings.
    for part in page.parts if is_exam else [Part("", "", page.practice)]:
        found = list(entries(part.practice, False))
        sheet.sections.append(SheetPart(part.heading, part.introduction, found))
    sheet.extension.entries.extend(entries(page.practice, True))
    return sheet
