"""Links a lesson's terms to the glossary. browser/terms/gloss.ts makes each link open in place."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from site_tools.markup.context import Context
from site_tools.markup.fragments import phrase
from site_tools.model.glossary import Glossary, Term
from site_tools.model.glossary_text import FILE

GLOSSARY_PAGE = "glossary.md"
MOST_IN_A_PARAGRAPH = 2
# Maths, demos, questions and exercises are not in the tree, so they are never reached.
HOLDERS = {"div", "details", "ul", "ol", "li"}
QUIET_CLASSES = {"goals", "takeaway", "guiding-question", "lesson-facts", "admonition-title"}
# A browser would let these wrap away from the button before them.
CLINGING = re.compile(r"[.,:;?!)]*")


class Use(NamedTuple):
    term: Term
    words: re.Match[str]
    after: Element | None
    """The child whose tail it is in, or None for the paragraph's opening text."""


def add_glosses(root: Element, context: Context) -> None:
    if context.page.is_lesson and GLOSSARY_PAGE in context.course.pages:
        Glosses(context).add_to(root)


class Glosses:
    def __init__(self, context: Context) -> None:
        self.context, self.course, self.glossary = context, context.course, context.course.glossary
        self.linked: dict[Term, None] = {}

    def add_to(self, root: Element) -> None:
        done: set[Term] = set()
        for section in sections_of(root):
            # A term in bold is being taught, so its section explains it already.
            bold = bold_terms(section, self.glossary)
            for part in section:
                # A fold may stay shut, so what it explains does not count for the rest.
                seen = set(done) if part.tag == "details" else done
                for paragraph in list(prose_in(part)):
                    seen |= self.link_terms(paragraph, seen | bold)
        for term in self.linked:
            with self.context.mistakes.at(FILE, term.line):
                root.append(self.card(term))

    def link_terms(self, paragraph: Element, left_alone: set[Term]) -> set[Term]:
        firsts: dict[Term, Use] = {}
        for after, text in [(None, paragraph.text), *((child, child.tail) for child in paragraph)]:
            for term, words in self.glossary.uses_in(text or ""):
                if term not in left_alone:
                    firsts.setdefault(term, Use(term, words, after))
        # The newest terms are the least familiar. The others wait for their next use.
        newest = sorted(firsts, key=self.first_taught, reverse=True)
        chosen = set(newest[:MOST_IN_A_PARAGRAPH])
        # From the end, so that the places of earlier uses stay true.
        for use in reversed(firsts.values()):
            if use.term in chosen:
                self.link(paragraph, use)
        return chosen

    def first_taught(self, term: Term) -> int:
        return self.course.place(next(iter(term.taught)).page)

    def link(self, paragraph: Element, use: Use) -> None:
        term, words, after = use
        text = (paragraph.text if after is None else after.tail) or ""
        before, rest = text[: words.start()], text[words.end() :]
        gloss = Element("nn-gloss", {"data-card": f"meaning-{term.anchor}"})
        link = self.context.link(gloss, words[0], f"{GLOSSARY_PAGE}#{term.anchor}")
        gloss.tail = CLINGING.sub("", rest, count=1)
        link.tail = rest.removesuffix(gloss.tail)
        if after is None:
            paragraph.text = before
        else:
            after.tail = before
        paragraph.insert(0 if after is None else list(paragraph).index(after) + 1, gloss)
        self.linked[term] = None

    def card(self, term: Term) -> Element:
        name, sections = f"meaning-{term.anchor}", self.course.taught_by(self.context.page, term)
        card = Element("div", id=name, popover="auto", role="dialog", tabindex="-1")
        card.attrib |= {
            "class": "nn-meaning",
            "aria-label": term.name,
            "aria-describedby": f"{name}-words",
            "data-search-exclude": "true",
        }
        SubElement(card, "strong").text = term.name
        words = SubElement(card, "span", id=f"{name}-words")
        words.text = self.context.md.htmlStash.store(phrase(term.meaning(sections)))
        links = SubElement(card, "span", {"class": "nn-taught"})
        lesson = self.course.pages[sections[0].page]
        self.context.link(links, lesson.label, sections[0].address).tail = " "
        self.context.link(links, "Glossary", f"{GLOSSARY_PAGE}#{term.anchor}")
        return card


def sections_of(root: Element) -> list[list[Element]]:
    sections: list[list[Element]] = [[]]
    for part in root:
        if part.tag == "h2":
            sections.append([])
        sections[-1].append(part)
    return sections


def bold_terms(section: list[Element], glossary: Glossary) -> set[Term]:
    bold = [each.text or "" for part in section for each in part.iter("strong")]
    return {term for text in bold for term, _ in glossary.uses_in(text)}


def prose_in(element: Element) -> Iterator[Element]:
    if QUIET_CLASSES.intersection(element.get("class", "").split()):
        return
    if element.tag in ("p", "li"):
        yield element
    if element.tag in HOLDERS:
        for child in element:
            yield from prose_in(child)
