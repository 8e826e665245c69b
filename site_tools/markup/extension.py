"""Joins the model's blocks to Python-Markdown.

The model has read each block already, so Markdown is given only its line number, and any caption.
"""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block as MarkdownBlock

from site_tools.markup import (
    demo,
    exam,
    exercise,
    glossary,
    project,
    question,
    reference,
    routes,
    source,
    worksheets,
)
from site_tools.markup.context import Context
from site_tools.markup.glosses import add_glosses
from site_tools.markup.left_out import unlink_left_out
from site_tools.markup.maths import register_maths
from site_tools.model.block_kinds import BLOCK_KINDS
from site_tools.model.blocks import Block
from site_tools.model.course import Course
from site_tools.model.mistakes import Mistakes
from site_tools.model.page import Page

DRAW: dict[str, Callable[[Block, Context], Element]] = {
    "demo": demo.figure,
    "source": source.listing,
    "reference": reference.entries,
    "question": question.practice,
    "predict": question.practice,
    "exercise": exercise.exercise,
    "scratchpad": exercise.scratchpad,
    "project": project.project,
    "glossary": glossary.every_term,
    "key-terms": glossary.key_terms,
    "hand-in": exam.hand_in,
    "worksheets": worksheets.listing,
    "facts": routes.facts,
    "next": routes.next_buttons,
    "start": routes.start_buttons,
    "route": routes.route_card,
    "lessons": routes.lesson_cards,
}


class CourseExtension(BlocksExtension):
    """Call `turn_to` for each page, and give a new Markdown object the text that it returns."""

    def __init__(self) -> None:
        super().__init__()
        self.place: tuple[Course, Page, Mistakes]

    def turn_to(self, course: Course, page: Page, mistakes: Mistakes, skipped: int = 0) -> str:
        """`skipped` is how many lines of front matter the page has."""
        self.place = course, page, mistakes
        lines = [[line] for line in page.lines] + [[]]
        for block in page.blocks:
            margin = " " * block.indent
            if block.name in BLOCK_KINDS:
                kept_from = block.text_line if block.holds_blocks else block.end_line
                lines[block.line - 1 : kept_from - 1] = [[] for _ in range(block.line, kept_from)]
                lines[block.line - 1] = [f"{margin}{block.slashes} course | {block.line}", ""]
            if not block.shown and not block.holds_blocks:  # it may have no closing line
                lines[block.line - 1] = []
                if "".join(lines[block.end_line - 1]).strip() == block.slashes:
                    lines[block.end_line - 1] = []
        return "\n".join(line for group in lines[skipped:] for line in group)

    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        context = Context(md, *self.place)
        block_mgr.register(CourseBlock, {"context": context})
        register_maths(md, context.note)
        md.block_level_elements += ["nn-stage", "nn-work", "nn-class", "nn-check", "nn-keep"]
        # Inline text is read at 20, the table of contents is made at 5, and links are checked at 0.
        steps = {25: note_unknown_blocks, 4: unlink_left_out, 3: add_glosses, 2: exam.gather_paper}
        for priority, step in steps.items():
            md.treeprocessors.register(Step(step, context), f"course-{priority}", priority)


class Step(Treeprocessor):
    def __init__(self, step: Callable[[Element, Context], None], context: Context) -> None:
        super().__init__(context.md)
        self.step, self.context = step, context

    def run(self, root: Element) -> None:
        self.step(root, self.context)


class CourseBlock(MarkdownBlock):
    NAME = "course"
    ARGUMENT = True

    def on_create(self, parent: Element) -> Element:
        context: Context = self.config["context"]
        block = next(each for each in context.page.blocks if str(each.line) == self.argument)
        element = Element("div")
        if block.shown:
            with context.mistakes.at(context.page.source, block.line):
                element = DRAW[block.name](block, context)
        if block.holds_blocks and block.text.strip():
            SubElement(element, "figcaption")
        parent.append(element)
        return element

    def on_add(self, block: Element) -> Element:
        caption = block.find("figcaption")
        return block if caption is None else caption

    def on_markdown(self) -> str:
        return "block"


def note_unknown_blocks(root: Element, context: Context) -> None:
    """pymdownx.blocks leaves a block that it cannot read as text, and says nothing."""
    processor = context.md.parser.blockprocessors["blocks"]
    assert isinstance(processor, BlocksProcessor)
    known = ", ".join(sorted({*processor.blocks, *BLOCK_KINDS} - {CourseBlock.NAME}))
    for element in root.iter():
        text = "" if element.tag == "code" else f"{element.text or ''}\n{element.tail or ''}"
        for line in re.findall(r"^ *(/{3,} *\w.*)", text, re.MULTILINE):
            context.note(
                line,
                f"The line '{line}' was not understood. Check the block's name ({known}), what "
                "follows its '|', and its indented options.",
            )
