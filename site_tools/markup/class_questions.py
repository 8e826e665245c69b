"""Gives the class page a copy of every question, to mark learners' files against."""

import re
from collections.abc import Iterable
from functools import lru_cache

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.addresses import moved
from site_tools.markup.built_page import PAGES_REMEMBERED, BuiltPage

END = "</nn-class>"
FORM = re.compile(r"<form\b.*</form>", re.DOTALL)
LABEL = re.compile(r'aria-label="([^"]*)"')


def with_class_questions(page: BuiltPage, pages: Iterable[BuiltPage]) -> BuiltPage:
    """browser/class/course.ts reads the template. Any other page is left as it is."""
    if END not in page.html:
        return page
    copies = [questions_of(each, page.address) for each in pages if each.practice]
    template = tag("template", copies, data_search_exclude="true")
    return page._replace(html=page.html.replace(END, template + END, 1))


@lru_cache(PAGES_REMEMBERED)
def questions_of(page: BuiltPage, here: str) -> Markup:
    items = []
    for each in page.practice:
        # Code has no form, so its label stands for it.
        body = (FORM.findall(each.html) or LABEL.findall(each.html))[0]
        copy = Markup(moved(body, page.address, here))
        items.append(
            tag("div", copy, data_id=each.id, data_kind=each.kind, data_counted=each.counted)
        )
    return tag(
        "section", items, data_title=page.title, data_address=page.address, data_exam=page.is_exam
    )
