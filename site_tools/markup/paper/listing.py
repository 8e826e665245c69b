"""`/// worksheets`: a table of every sheet and mark scheme, filled in once all pages are read."""

from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import Block

from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import counted
from site_tools.markup.addresses import relative
from site_tools.markup.paper.documents import addresses, name_of
from site_tools.markup.paper.sheet import Sheet

PLACE = '<div class="nn-worksheets"></div>'


class WorksheetsBlock(Block):
    NAME = "worksheets"

    def on_create(self, parent: Element) -> Element:
        return SubElement(parent, "div", {"class": "nn-worksheets"})


def listing(sheets: list[Sheet], here: str) -> Markup:
    exams_last = sorted(sheets, key=lambda sheet: sheet.is_exam)
    return tag("ul", [line(sheet, here) for sheet in exams_last], class_="nn-worksheets")


def line(sheet: Sheet, here: str) -> Markup:
    facts = [counted(len(sheet.entries), "question"), counted(sheet.marks, "mark")]
    facts += [counted(sheet.minutes, "minute")] if sheet.minutes else []
    links = [
        tag(
            "a",
            name,
            href=relative(quote(address), here),
            class_="nn-button",
            aria_label=f"{name}: {sheet.page.title}",
        )
        for name, address in zip(
            (name_of(sheet), "Mark scheme"), addresses(sheet.page.source), strict=True
        )
    ]
    about = tag("div", tag("strong", sheet.page.title), " ", tag("small", " · ".join(facts)))
    return tag("li", about, tag("div", links, class_="nn-row"))
