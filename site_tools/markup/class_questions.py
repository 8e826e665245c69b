"""Gives the class page a copy of every question, to mark learners' files against."""

import re
from collections.abc import Iterable
from functools import cache

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.outline import BuiltPage, counted_items

END = "</nn-class>"
ELEMENT = re.compile(
    r'<nn-(question|exercise) id="([^"]+)" data-kind="([^"]+)"(.*?)</nn-\1>', re.DOTALL
)
FORM = re.compile(r"<form\b.*</form>", re.DOTALL)
LABEL = re.compile(r'aria-label="([^"]*)"')


def with_class_questions(html: str, pages: Iterable[BuiltPage]) -> str:
    """browser/class_course.ts reads the template. Any other page is left as it is."""
    if END not in html:
        return html
    template = tag("template", map(questions_of, pages), data_search_exclude="true")
    return html.replace(END, template + END, 1)


@cache
def questions_of(page: BuiltPage) -> Markup | None:
    counted, items = counted_items(page.html), []
    for element, name, kind, html in ELEMENT.findall(page.html):
        body = FORM.findall(html) if element == "question" else LABEL.findall(html)
        items.append(
            tag("div", Markup(body[0]), data_id=name, data_kind=kind, data_counted=name in counted)
        )
    if not items:
        return None
    return tag(
        "section",
        items,
        data_title=page.title,
        data_address=page.address,
        data_exam="<nn-exam" in page.html,
    )
