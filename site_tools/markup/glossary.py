"""`/// glossary` lists every term, and `/// key-terms` those that its own lesson teaches."""

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from site_tools.markup.context import Context
from site_tools.markup.routes import add_route_tag
from site_tools.model.blocks import Block
from site_tools.model.glossary import Term
from site_tools.model.glossary_text import FILE
from site_tools.model.mistakes import AuthoringError
from site_tools.model.section import Section


def key_terms(_: Block, context: Context) -> Element:
    course, page, entries = context.course, context.page, Element("dl")
    for term in course.glossary.terms:
        if not term.extension and any(section.page == page.source for section in term.taught):
            add_entry(entries, term, course.taught_by(page, term))
    if len(entries) == 0:
        raise AuthoringError(f"'/// key-terms' is empty. Add this lesson's terms to {FILE}.")
    return entries


def every_term(_: Block, context: Context) -> Element:
    holder = Element("div", {"class": "nn-glossary"})
    letters = SubElement(holder, "nav", {"class": "nn-pills", "aria-label": "First letters"})
    terms = sorted(context.course.glossary.terms, key=lambda term: term.name.casefold())
    for letter, group in groupby(terms, lambda term: term.name[0].upper()):
        anchor = f"letter-{letter.lower()}"
        SubElement(letters, "a", href=f"#{anchor}").text = letter
        SubElement(holder, "h2", id=anchor).text = letter
        entries = SubElement(holder, "dl")
        for term in group:
            name, meaning = add_entry(entries, term, list(term.taught))
            name.set("id", term.anchor)
            add_sources(meaning, term, context)
    return holder


def add_sources(meaning: Element, term: Term, context: Context) -> None:
    sources, pages = SubElement(meaning, "span", {"class": "nn-taught"}), context.course.pages
    for section in term.taught:
        link = context.link(sources, pages[section.page].label, section.address)
        link.set("title", pages[section.page].sections[section.anchor])
        link.tail = " "
    if not term.extension and any("exam" in pages[section.page].routes for section in term.taught):
        add_route_tag(sources)


def add_entry(entries: Element, term: Term, sections: list[Section]) -> tuple[Element, Element]:
    name, meaning = SubElement(entries, "dt"), SubElement(entries, "dd")
    name.text, meaning.text = term.name, f"{term.meaning(sections)} "
    return name, meaning
