"""Gathers the questions of one build, and turns them into files."""

import re
from collections.abc import Iterable

from site_tools.markup.built_page import BuiltPage
from site_tools.markup.paper.documents import Site, addresses, mark_scheme, question_paper
from site_tools.markup.paper.listing import PLACE, listing
from site_tools.markup.paper.sheet import sheet_for
from site_tools.markup.question_text import Question

MAY_ASK = re.compile(r"/{3} *question\b", re.IGNORECASE)


def foreseen(source: str, markdown: str) -> tuple[str, ...]:
    """The files that a page may get. Links to them are checked before any page has been read."""
    return addresses(source) if MAY_ASK.search(markdown) else ()


class Press:
    def __init__(self, pages: Iterable[BuiltPage], questions: dict[str, Question]) -> None:
        self.pages = list(pages)
        sheets = (sheet_for(page, questions) for page in self.pages if "<nn-question " in page.html)
        self.sheets = [sheet for sheet in sheets if sheet.entries]

    def files(self, site_name: str, style_sheet: str) -> dict[str, str]:
        index = next((page.address for page in self.pages if PLACE in page.html), None)
        site = Site(site_name, style_sheet, index)
        return {
            address: write(sheet, site)
            for sheet in self.sheets
            for address, write in zip(
                addresses(sheet.page.source), (question_paper, mark_scheme), strict=True
            )
        }

    def with_listing(self, page: BuiltPage) -> BuiltPage:
        if PLACE not in page.html:
            return page
        return page._replace(html=page.html.replace(PLACE, listing(self.sheets, page.address)))
