"""Which of a page's questions go on paper, in what order, and for how many marks."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from site_tools.drawing.markup import Markup, join
from site_tools.markup.built_page import BuiltPage
from site_tools.markup.fragments import paragraphs
from site_tools.markup.paper.layout import Place, stretches
from site_tools.markup.question_text import Question

EXAMS = "exams/"
MINUTES = re.compile(r"(\d+) minutes")


@dataclass(frozen=True)
class Entry:
    number: int
    question: Question
    context: Markup
    """What a learner must be told first, having no screen."""
    revise: tuple[str, ...]

    @property
    def marks(self) -> int:
        return self.question.marks


@dataclass
class Section:
    heading: str
    introduction: str = ""
    entries: list[Entry] = field(default_factory=list)

    @property
    def marks(self) -> int:
        return sum(entry.marks for entry in self.entries)


@dataclass(frozen=True)
class Sheet:
    page: BuiltPage
    sections: list[Section]
    extension: Section
    """Outside the total, so that a learner on the exam route can still score full marks."""

    @property
    def is_exam(self) -> bool:
        """A page in exams/ needs no hand-in block, if it is only for printing."""
        return self.page.is_exam or self.page.source.startswith(EXAMS)

    @property
    def parts(self) -> list[Section]:
        return [section for section in (*self.sections, self.extension) if section.entries]

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.parts for entry in section.entries]

    @property
    def marks(self) -> int:
        return sum(section.marks for section in self.sections) or self.extension.marks

    @property
    def minutes(self) -> int | None:
        """The first time that an exam's page gives, above its first section or question."""
        found = MINUTES.search(self.sections[0].introduction)
        return int(found[1]) if found else None


def sheet_for(page: BuiltPage, questions: Mapping[str, Question]) -> Sheet:
    """`questions` holds every question of the site by its id, as its block read it."""
    sheet, numbers = Sheet(page, [], Section("Extension")), count(1)
    extensions = {each.id for each in page.practice if each.in_extension}

    def entries(places: Iterable[Place], in_extension: bool) -> Iterator[Entry]:
        for place in places:
            question = questions[place.id]
            # A prediction has no mark, and the figure that answers it is not on the paper.
            printed = question.kind != "predict" and question.paper is not False
            if printed and (place.id in extensions) == in_extension:
                added = paragraphs(question.paper) if isinstance(question.paper, str) else None
                context = join(place.lead_in if sheet.is_exam else None, added)
                yield Entry(next(numbers), question, context, place.revise)

    found = stretches(page.html)
    everywhere = [place for stretch in found for place in stretch.places]
    # A lesson's text teaches the answers, so only an exam keeps its text and its headings.
    for heading, introduction, places in found if sheet.is_exam else [("", "", everywhere)]:
        sheet.sections.append(Section(heading, introduction, list(entries(places, False))))
    sheet.extension.entries.extend(entries(everywhere, True))
    return sheet
