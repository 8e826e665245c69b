"""Gives the class page a copy of every question, to mark learners' files against."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.addresses import moved
from site_tools.markup.built_page import PAGES_REMEMBERED, BuiltPage
from site_tools.markup.exam import paper_id
from site_tools.markup.paper.forms import letter
from site_tools.markup.paper.sheet import Sheet

END = "</nn-class>"
FORM = re.compile(r"<form\b.*</form>", re.DOTALL)
LABEL = re.compile(r'aria-label="([^"]*)"')


def with_class_questions(
    page: BuiltPage, pages: Iterable[BuiltPage], sheets: Iterable[Sheet]
) -> BuiltPage:
    """browser/class/course.ts reads the template. Any other page is left as it is."""
    if END not in page.html:
        return page
    printed = {
        sheet.page.source: tuple(entry.question.id for entry in sheet.entries) for sheet in sheets
    }
    copies = [
        questions_of(each, printed.get(each.source, ()), page.address)
        for each in pages
        if each.practice
    ]
    template = tag("template", copies, data_search_exclude="true")
    return page._replace(html=page.html.replace(END, template + END, 1))


@lru_cache(PAGES_REMEMBERED)
def questions_of(page: BuiltPage, printed: tuple[str, ...], here: str) -> Markup:
    """Each has its number on the worksheet. What is only on screen has a letter."""
    numbers = {name: str(number) for number, name in enumerate(printed, start=1)}
    letters = map(letter, count())
    items = []
    for each in page.practice:
        # Code has no form, so its label stands for it.
        body = (FORM.findall(each.html) or LABEL.findall(each.html))[0]
        items.append(
            tag(
                "div",
                Markup(moved(body, page.address, here)),
                data_id=each.id,
                data_kind=each.kind,
                data_counted=each.counted,
                data_number=numbers.get(each.id) or next(letters),
            )
        )
    paper = paper_id(page.source) if page.is_exam else None
    return tag("section", items, data_title=page.title, data_address=page.address, data_paper=paper)
