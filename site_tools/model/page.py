"""One page of the course: a lesson, an exam or any other. page_text.py reads one."""

import re
from dataclasses import dataclass, field

from site_tools.model.blocks import Block
from site_tools.model.question import Question, key_of

ROUTES = {"exam": "Exam route", "full": "Full route"}
UNMARKED = ("predict", "scratchpad", "project")


def exercise_id(name: str) -> str:
    """browser/code/earlier.ts finds the answers to earlier exercises by the same rule."""
    return f"code-{name.replace('_', '-')}"


@dataclass(eq=False)
class Practice:
    """A question, a prediction, an exercise, a scratchpad or a project."""

    id: str
    block: Block
    question: Question | None = None
    lead_in: str = ""
    """The page's own Markdown since the question before."""

    @property
    def kind(self) -> str:
        return self.question.kind if self.question else self.block.name

    @property
    def marked(self) -> bool:
        return self.kind not in UNMARKED

    @property
    def counted(self) -> bool:
        """Towards progress. A learner on the exam route can finish a lesson without its extensions."""
        return self.marked and not self.block.in_extension


@dataclass
class Part:
    """From one `##` heading to the next. The first has no heading."""

    heading: str
    introduction: str = ""
    """Its Markdown before the first question."""
    practice: list[Practice] = field(default_factory=list)


@dataclass(eq=False)
class Page:
    source: str
    """Its path from the docs folder."""
    address: str
    """Its path from the top of the site."""
    lines: list[str]
    blocks: list[Block]
    title: str = ""
    """As the menu has it, in plain text."""
    heading: str = ""
    guiding_question: str = ""
    routes: tuple[str, ...] = ()
    minutes: int | None = None
    periods: int = 1
    sections: dict[str, str] = field(default_factory=dict)
    """The words of each heading, by its anchor."""
    parts: list[Part] = field(default_factory=list)

    def has(self, block: str) -> bool:
        return any(each.name == block for each in self.blocks)

    @property
    def is_exam(self) -> bool:
        return self.has("hand-in")

    @property
    def is_lesson(self) -> bool:
        return self.source.startswith("lessons/") and not self.is_exam

    @property
    def paper_id(self) -> str | None:
        """An exam's sittings are kept under this. If it is renamed, they follow its questions."""
        return f"paper-{key_of(self.source)}" if self.is_exam else None

    @property
    def number(self) -> str | None:
        """From the name of a lesson's folder, if that starts with one."""
        found = re.match(r"lessons/0*(\d+)-", self.source)
        return found[1] if found else None

    @property
    def label(self) -> str:
        return f"Lesson {self.number}" if self.number else self.title

    @property
    def practice(self) -> list[Practice]:
        return [each for part in self.parts for each in part.practice]

    @property
    def questions(self) -> list[Question]:
        return [each.question for each in self.practice if each.question]
