"""`/// worksheets`: a list of every sheet and mark scheme."""

from urllib.parse import quote
from xml.etree.ElementTree import Element

from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import counted
from site_tools.markup.addresses import relative
from site_tools.markup.context import Context
from site_tools.model.blocks import Block
from site_tools.model.sheet import Sheet, addresses, sheets_of


def listing(_: Block, context: Context) -> Element:
    exams_last = sorted(sheets_of(context.course), key=lambda sheet: sheet.is_exam)
    lines = [line(sheet, context.page.address) for sheet in exams_last]
    return context.raw(tag("ul", lines, class_="nn-worksheets"))


def line(sheet: Sheet, here: str) -> Markup:
    page = sheet.page
    facts = [counted(len(sheet.entries), "question"), counted(sheet.marks, "mark")]
    facts += [counted(page.minutes, "minute")] if page.minutes and sheet.is_exam else []
    links = [
        tag(
            "a",
            name,
            href=relative(quote(address), here),
            class_="nn-button",
            aria_label=f"{name}: {page.title}",
        )
        for name, address in zip((sheet.name, "Mark scheme"), addresses(page.source), strict=True)
    ]
    about = tag("div", tag("strong", page.title), " ", tag("small", " · ".join(facts)))
    return tag("li", about, tag("div", links, class_="nn-row"))
