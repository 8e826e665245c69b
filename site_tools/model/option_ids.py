"""Writes each option's id into its page, so that saved answers survive a change to its words."""

from collections.abc import Iterator
from pathlib import Path

from site_tools.model.author_files import files_under, text_of
from site_tools.model.mistakes import Mistakes
from site_tools.model.page import Page
from site_tools.model.page_text import MenuEntry, read_page
from site_tools.model.question import Item, Question
from site_tools.model.question_text import OWN_KEY


def add_option_ids(docs: Path, mistakes: Mistakes) -> Iterator[str]:
    """Yields each file that it changes. One with a mistake is left as it is."""
    for file in files_under(docs, "*.md"):
        known = len(mistakes)
        page = read_page(MenuEntry(file, ""), text_of(docs, file, mistakes), mistakes)
        if len(mistakes) == known:
            text = (docs / file).read_bytes().decode()
            if (changed := with_option_ids(page, text)) != text:
                (docs / file).write_bytes(changed.encode())
                yield file


def saved_items(question: Question) -> list[Item]:
    """The items that a saved answer can name."""
    if question.kind == "number":
        return []
    return [gap.item for gap in question.gaps] or question.items


def with_option_ids(page: Page, text: str) -> str:
    """`text` is the page's file, whose tabs and line ends are kept."""
    lines = text.split("\n")
    for item in (item for question in page.questions for item in saved_items(question)):
        index = item.line - 1
        if item.partner.key:
            index = next(i for i in range(index, len(lines)) if "=>" in lines[i])
            thing, arrow, partner = lines[index].partition("=>")
            lines[index] = with_id(thing, item.key) + arrow + with_id(partner, item.partner.key)
        else:
            lines[index] = with_id(lines[index], item.key)
    return "\n".join(lines)


def with_id(words: str, key: str) -> str:
    end = len(words.rstrip())
    return words if OWN_KEY.search(words[:end]) else f"{words[:end]} {{#{key}}}{words[end:]}"
