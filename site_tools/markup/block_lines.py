"""Checks the lines that open and close blocks, while their numbers are still known.

pymdownx.blocks would let a block that is left open swallow the next, and take a misplaced option for text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown import Markdown
from markdown.preprocessors import Preprocessor
from pymdownx.blocks import BlocksProcessor

from site_tools.markup.mistakes import AuthoringError

SLASHES = re.compile(r"( *)(/{3,}) *([\w-]*) *(?:\|.*)?")
FENCE = re.compile(r" *(`{3,}|~{3,})([^`]*)")
OPTION = re.compile(r"( *)(\w+):(?: |$)")
HOLD_NO_BLOCKS = ("question", "predict", "exercise", "scratchpad", "project")


class Opening(NamedTuple):
    number: int
    text: str
    slashes: str
    name: str


class BlockLines(Preprocessor):
    """`skipped` is how many lines of the file come before the Markdown."""

    def __init__(self, md: Markdown, page: str, skipped: int) -> None:
        super().__init__(md)
        self.page, self.skipped = page, skipped

    def run(self, lines: list[str]) -> list[str]:
        opened: list[Opening] = []
        suspect: tuple[Opening, int] | None = None
        for number, line in outside_code(lines):
            if not (found := SLASHES.fullmatch(line.rstrip())):
                continue
            indent, slashes, name = found.groups()
            if not name:
                if opened and opened[-1].slashes == slashes:
                    opened.pop()
            elif name in self.blocks:
                if opened and len(slashes) >= len(opened[-1].slashes):
                    suspect = suspect or (opened[-1], number)
                if opened and opened[-1].name in HOLD_NO_BLOCKS:
                    self.refuse_unclosed(opened[-1], number)
                opened.append(Opening(number, line.strip(), slashes, name))
                self.check_options(opened[-1], len(indent), lines)
        if opened:
            self.refuse_unclosed(*suspect or (opened[-1], None))
        return lines

    @property
    def blocks(self) -> dict[str, set[str]]:
        """The options of each kind of block."""
        processor = self.md.parser.blockprocessors["blocks"]
        assert isinstance(processor, BlocksProcessor)
        return {name: {*block.OPTIONS, "attrs"} for name, block in processor.blocks.items()}

    def check_options(self, opening: Opening, indent: int, lines: list[str]) -> None:
        known, after_a_gap = self.blocks[opening.name], False
        for number, line in enumerate(lines[opening.number :], start=opening.number + 1):
            found, depth = OPTION.match(line), len(line) - len(line.lstrip()) - indent
            if not line.strip():
                after_a_gap = True
            elif not found or found[2] not in known:
                if after_a_gap or depth < 4:
                    return
            elif depth < 4 or after_a_gap:
                self.refuse(
                    number,
                    f"'{line.strip()}' would be taken as text. Put each option straight under "
                    f"'{opening.text}', with no empty line, and indent it by four spaces.",
                )

    def refuse_unclosed(self, opening: Opening, next_block: int | None) -> None:
        where = f", before line {next_block + self.skipped}" if next_block else ""
        self.refuse(
            opening.number,
            f"The block '{opening.text}' never ends. Close it with a line that holds only "
            f"{opening.slashes}{where}.",
        )

    def refuse(self, number: int, fault: str) -> None:
        raise AuthoringError(f"{self.page or 'This page'}, line {number + self.skipped}: {fault}")


def outside_code(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each line with its number, except those in fenced code or an HTML comment."""
    closing = ""
    for number, line in enumerate(lines, start=1):
        if closing:
            ends = closing in line if closing == "-->" else line.strip() == closing
            closing = "" if ends else closing
        elif fence := FENCE.fullmatch(line):
            closing = fence[1]
        elif line.lstrip().startswith("<!--") and "-->" not in line:
            closing = "-->"
        else:
            yield number, line
