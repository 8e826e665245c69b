"""The course's Markdown extensions. They know nothing of MkDocs."""

from pathlib import Path

from markdown import Markdown
from pymdownx.blocks import BlocksExtension, BlocksProcessor

from site_tools.markup.block_lines import BlockLines
from site_tools.markup.demo import DemoBlock
from site_tools.markup.exam import ExamPaper, HandInBlock
from site_tools.markup.exercise import ExerciseBlock, ScratchpadBlock
from site_tools.markup.glossary import GlossaryBlock, KeyTermsBlock
from site_tools.markup.glosses import Glosses
from site_tools.markup.maths import register_maths
from site_tools.markup.mistakes import UnparsedBlocks
from site_tools.markup.paper.listing import WorksheetsBlock
from site_tools.markup.project import ProjectBlock
from site_tools.markup.question import PredictBlock, QuestionBlock
from site_tools.markup.reference import ReferenceBlock
from site_tools.markup.source import SourceBlock

BLOCKS = (
    DemoBlock,
    SourceBlock,
    ReferenceBlock,
    QuestionBlock,
    PredictBlock,
    ExerciseBlock,
    ScratchpadBlock,
    ProjectBlock,
    GlossaryBlock,
    KeyTermsBlock,
    HandInBlock,
    WorksheetsBlock,
)


class CourseExtension(BlocksExtension):
    def __init__(self, **options: object) -> None:
        self.config = {
            "docs_dir": ["docs", "The folder to search for exercise files"],
            "questions": [{}, "Receives each question that is read, by its id"],
            "page": ["", "The path of the page being read, from that folder"],
            "skipped": [0, "How many lines of front matter its file has"],
        }
        super().__init__(**options)

    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        for block in BLOCKS:
            block_mgr.register(block, self.getConfigs())
        register_maths(md)
        md.block_level_elements += ["nn-work", "nn-class", "nn-check"]
        # After tabs have become spaces (30), and before fenced code is taken out (25).
        lines = BlockLines(md, self.getConfig("page"), self.getConfig("skipped"))
        md.preprocessors.register(lines, "block-lines", 29)
        md.treeprocessors.register(UnparsedBlocks(md), "unparsed-blocks", 25)
        place = Path(self.getConfig("docs_dir")), self.getConfig("page")
        # After the table of contents (5), and before MkDocs checks the links (0).
        md.treeprocessors.register(Glosses(md, *place), "glosses", 3)
        md.treeprocessors.register(ExamPaper(md, *place), "exam", 2)


def makeExtension(**options: object) -> CourseExtension:
    """Python-Markdown's way in, for `site_tools.markup` in a list of extensions."""
    return CourseExtension(**options)
