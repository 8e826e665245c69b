"""`/// glossary` lists every term, and `/// key-terms` those that its own lesson teaches."""

from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import Block

from site_tools.markup.addresses import add_link
from site_tools.markup.mistakes import AuthoringError
from site_tools.markup.sections import Section
from site_tools.markup.terms import FILE, Term, read_glossary


class KeyTermsBlock(Block):
    NAME = "key-terms"

    def on_create(self, parent: Element) -> Element:
        page, entries = self.config["page"], SubElement(parent, "dl")
        for term in read_glossary(Path(self.config["docs_dir"])).terms:
            if not term.extension and any(section.page == page for section in term.taught):
                add_entry(entries, term, term.sections_up_to(page))
        if len(entries) == 0:
            raise AuthoringError(f"'/// key-terms' is empty. Add this lesson's terms to {FILE}.")
        return entries


class GlossaryBlock(Block):
    NAME = "glossary"

    def on_create(self, parent: Element) -> Element:
        docs = Path(self.config["docs_dir"])
        holder = SubElement(parent, "div", {"class": "nn-glossary"})
        letters = SubElement(holder, "nav", {"class": "nn-pills", "aria-label": "First letters"})
        terms = sorted(read_glossary(docs).terms, key=lambda term: term.name.casefold())
        for letter, group in groupby(terms, lambda term: term.name[0].upper()):
            anchor = f"letter-{letter.lower()}"
            SubElement(letters, "a", href=f"#{anchor}").text = letter
            SubElement(holder, "h2", id=anchor).text = letter
            entries = SubElement(holder, "dl")
            for term in group:
                name, meaning = add_entry(entries, term, list(term.taught))
                name.set("id", term.anchor)
                try:
                    self.add_sources(meaning, term, docs)
                except AuthoringError as error:
                    raise AuthoringError(f"In {FILE}, at '{term.name}': {error}") from None
        return holder

    def add_sources(self, meaning: Element, term: Term, docs: Path) -> None:
        sources = SubElement(meaning, "span", {"class": "nn-taught"})
        for section in term.taught:
            link = add_link(sources, section.label, section.address, self.config["page"])
            link.set("title", section.heading(docs))
            link.tail = " "
        if not term.extension and any(section.on_exam_route(docs) for section in term.taught):
            SubElement(sources, "span", {"class": "nn-route-tag"}).text = "Exam route"


def add_entry(entries: Element, term: Term, sections: list[Section]) -> tuple[Element, Element]:
    name, meaning = SubElement(entries, "dt"), SubElement(entries, "dd")
    name.text, meaning.text = term.name, f"{term.meaning(sections)} "
    return name, meaning
