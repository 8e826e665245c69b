"""Finds a page's `///` blocks, with their lines.

pymdownx.blocks would let a block that is left open swallow the next, and take a misplaced option for text.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any

import yaml

from site_tools.model.block_kinds import BLOCK_KINDS, OTHERS_OPTIONS

SLASHES = re.compile(r"( *)(/{3,}) *([\w-]*) *(?:\| *(.*))?")
FENCE = re.compile(r" *(`{3,}|~{3,})([^`]*)")
OPTION = re.compile(r" *(\w+):(?: |$)")

Report = Callable[[int, str], None]
"""Takes a mistake's line and its words."""


@dataclass(eq=False)
class Block:
    """Lines are counted from 1, at the top of the file."""

    name: str
    argument: str
    opening: str
    slashes: str
    indent: int
    line: int
    parents: tuple["Block", ...]
    options: dict[str, Any] = field(default_factory=dict)
    text_line: int = 0
    """The first after its options."""
    end_line: int = 0
    """The one that closes it."""
    text: str = ""
    shown: bool = True
    """False if it has a mistake, or asks about a lesson that is left out."""

    @property
    def holds_blocks(self) -> bool:
        return self.name not in BLOCK_KINDS or BLOCK_KINDS[self.name].holds_markdown

    @property
    def in_extension(self) -> bool:
        return any("extension" in (each.name, each.options.get("type")) for each in self.parents)


def read_blocks(lines: list[str], report: Report) -> list[Block]:
    blocks: list[Block] = []
    opened: list[Block] = []
    suspect: tuple[Block, int] | None = None

    def close(end: int) -> Block:
        block = opened.pop()
        inside = lines[block.text_line - 1 : end - 1]
        block.text = "\n".join(line.removeprefix(" " * block.indent) for line in inside)
        block.end_line = end
        return block

    def unclosed(block: Block, before: int | None) -> None:
        block.shown, where = False, f", before line {before}" if before else ""
        fix = f"Close it with a line that holds only {block.slashes}{where}."
        report(block.line, f"The block '{block.opening}' never ends. {fix}")

    for number, line in outside_code(lines):
        if not (found := SLASHES.fullmatch(line.rstrip())):
            continue
        indent, slashes, name, argument = found.groups("")
        if name:
            if opened and not opened[-1].holds_blocks:
                unclosed(close(number), number)
            if opened and len(slashes) >= len(opened[-1].slashes):
                suspect = suspect or (opened[-1], number)
            place = len(indent), number, tuple(opened)
            blocks.append(Block(name.lower(), argument, line.strip(), slashes, *place))
            opened.append(blocks[-1])
            for at, fault in read_options(blocks[-1], lines):
                blocks[-1].shown = False
                report(at, fault)
        elif slashes in (each.slashes for each in opened):
            while (inner := close(number)).slashes != slashes:
                unclosed(inner, number)
        elif not opened:
            report(number, "These slashes close no block. Remove them, or open one above.")
    if opened:
        unclosed(*suspect or (opened[-1], None))
    while opened:
        close(len(lines) + 1).shown = False
    return blocks


def read_options(block: Block, lines: list[str]) -> Iterator[tuple[int, str]]:
    """Fills in the block's options, and yields each mistake in them."""
    kind, after = BLOCK_KINDS.get(block.name), lines[block.line :]
    count = next(
        (i for i, x in enumerate(after) if x[: block.indent + 4].strip() or not x.strip()), 0
    )
    block.text_line = block.line + count + 1
    for number, line in enumerate(after[count:], start=block.text_line):
        found = OPTION.match(line)
        if found and found[1] in (kind.options if kind else OTHERS_OPTIONS):
            fix = f"straight under '{block.opening}', with no empty line, and indent it by four spaces"
            yield number, f"'{line.strip()}' would be taken as text. Put each option {fix}."
        elif line.strip():
            break
    try:
        given = yaml.safe_load(dedent("\n".join(after[:count]))) or {}
    except (yaml.YAMLError, ValueError):
        given = None
    block.options = given if isinstance(given, dict) else {}
    if kind is None:
        return
    if not isinstance(given, dict):
        fix = "Write each as 'name: value', and put quotes round a value that holds a colon."
        yield block.line + 1, f"The options of '{block.opening}' cannot be read. {fix}"
    if kind.named != bool(block.argument):
        example = f"{block.slashes} {block.name}{' | its-name' * kind.named}"
        yield block.line, f"'{block.opening}' was not understood. Write it as '{example}'."
    for name, value in block.options.items():
        if name not in kind.options:
            known = ", ".join(kind.options) or "none"
            yield block.line, f"'{block.opening}' has no option '{name}'. It has: {known}."
        elif not isinstance(value, kind.options[name].type):
            example = f"{name}: {kind.options[name].example}"
            yield block.line, f"In '{block.opening}', write '{name}' like this: '{example}'."
    block.options = {name: each.default for name, each in kind.options.items()} | block.options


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
