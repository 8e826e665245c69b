"""Reads a page's Markdown: its front matter, its headings and what it asks."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from html import unescape
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import yaml
from markdown import Markdown

from site_tools.model.blocks import Block, Report, outside_code, read_blocks
from site_tools.model.mistakes import Mistakes, line_with
from site_tools.model.page import ROUTES, Page, Part, Practice, exercise_id
from site_tools.model.question_text import read_question

FRONT_MATTER = re.compile(r"--- *\n(.*?\n)(?:---|\.\.\.) *\n", re.DOTALL)
HEADING = re.compile(r"#{1,6} +\S.*")
GUIDING_QUESTION = re.compile(r"((?:^.+\n)+?)\{:? *\.guiding-question", re.MULTILINE)
ID = re.compile(r"[a-z0-9][a-z0-9-]{0,79}")
FOLDS = ("details", "extension")


class MenuEntry(NamedTuple):
    source: str
    address: str
    title: str | None = None


class Heading(NamedTuple):
    level: int
    anchor: str
    words: str


def read_page(
    entry: MenuEntry, text: str, mistakes: Mistakes, left_out: Collection[str] = ()
) -> Page:
    """An exam loses its questions on the lessons that are `left_out`."""
    report, text = partial(mistakes.note, entry.source), text.expandtabs(4)
    lines, front = text.split("\n"), FRONT_MATTER.match(text)
    page = Page(entry.source, entry.address, lines, read_blocks(lines, report))
    start = front[0].count("\n") if front else 0
    headings = headings_in(page, start)
    page.heading = next((each.words for each in headings.values() if each.level == 1), "")
    page.sections = {each.anchor: each.words for each in headings.values() if each.level > 1}
    facts = front_matter(front[1] if front else "", report)
    title = entry.title or facts.get("title") or page.heading
    page.title = str(title or PurePosixPath(entry.source).stem.replace("-", " ").capitalize())
    read_facts(page, facts, report)
    if found := GUIDING_QUESTION.search(text):
        page.guiding_question = found[1].strip()
    practice = {each.block.line: each for each in practice_in(page, report, left_out)}
    page.parts = parts_of(page, start, headings, practice)
    return page


def front_matter(text: str, report: Report) -> dict[str, Any]:
    try:
        facts = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError):
        report(1, "The front matter cannot be read. Put quotes round a value that holds a colon.")
        return {}
    return facts if isinstance(facts, dict) else {}


def read_facts(page: Page, facts: dict[str, Any], report: Report) -> None:
    routes = facts.get("routes", ["full"] if page.is_lesson else [])
    routes = routes if isinstance(routes, list) else [routes]
    page.routes = tuple(route for route in ROUTES if route in routes)
    if len(page.routes) != len(routes):
        fix = f"'routes: [{', '.join(ROUTES)}]'"
        report(line_with("routes", page.lines), f"List one or both routes, as in {fix}.")
    for name in facts.keys() & {"minutes", "periods"}:
        if type(facts[name]) is int and facts[name] > 0:
            setattr(page, name, facts[name])
        else:
            report(line_with(name, page.lines), f"Give '{name}' as a whole number above 0.")


def headings_in(page: Page, start: int) -> dict[int, Heading]:
    """By their lines. Markdown itself works out their words and anchors."""
    inside = lines_of(each for each in page.blocks if not each.holds_blocks)
    found = {
        number: line
        for number, line in outside_code(page.lines)
        if number > start and number not in inside and HEADING.fullmatch(line)
    }
    md = Markdown(extensions=["toc", "attr_list", "smarty"])
    md.convert("\n\n".join(found.values()))
    return dict(zip(found, flattened(getattr(md, "toc_tokens", [])), strict=False))


def flattened(tokens: list[dict[str, Any]]) -> Iterator[Heading]:
    for token in tokens:
        yield Heading(token["level"], token["id"], unescape(token["name"]))
        yield from flattened(token["children"])


def lines_of(blocks: Iterator[Block] | list[Block]) -> set[int]:
    return {number for each in blocks for number in range(each.line, each.end_line + 1)}


def practice_in(page: Page, report: Report, left_out: Collection[str]) -> Iterator[Practice]:
    is_exam = page.is_exam
    for block in page.blocks:
        asks = block.name in ("question", "predict")
        if not block.shown or not (asks or block.name in ("exercise", "scratchpad", "project")):
            continue
        name = exercise_id(block.argument) if block.name == "exercise" else block.argument
        # Saved work is kept under this, so it must be one that the browser accepts.
        if not ID.fullmatch(name):
            report(block.line, f"'{name}' cannot be an id. Use small letters, digits and hyphens.")
        if is_exam and (not asks or any(each.name in FOLDS for each in block.parents)):
            fault = "An exam cannot hold code to write, or a question in a fold."
            report(block.line, f"{fault} Move it to a lesson.")
        elif is_exam and not block.options.get("revise"):
            example = "'revise: 02-one-neuron#do-it-by-hand'"
            report(block.line, f"An exam's question needs a section to revise, such as {example}.")
        question = read_question(block, report) if asks else None
        if asks and (not question or any(each.page in left_out for each in question.revise)):
            block.shown = False
        else:
            yield Practice(name, block, question)


def parts_of(
    page: Page, start: int, headings: dict[int, Heading], practice: dict[int, Practice]
) -> list[Part]:
    parts, prose, inside = [Part("")], "", lines_of(page.blocks)
    for number, line in enumerate(page.lines[start:], start=start + 1):
        if number in practice:
            practice[number].lead_in, prose = prose, ""
            parts[-1].practice.append(practice[number])
        elif number in inside:
            continue
        elif number in headings:
            if headings[number].level == 2:
                parts.append(Part(headings[number].words))
                prose = ""
        elif parts[-1].practice:
            prose += line + "\n"
        else:
            parts[-1].introduction += line + "\n"
    return parts
