"""What a block is drawn with."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown

from site_tools.markup.addresses import relative
from site_tools.model.course import Course
from site_tools.model.mistakes import Mistakes, line_with
from site_tools.model.page import Page


class Context(NamedTuple):
    md: Markdown
    course: Course
    page: Page
    mistakes: Mistakes

    def raw(self, html: str, look: str | None = None) -> Element:
        """An element that becomes exactly this block-level HTML, in a div if it has a `look`."""
        element = Element("p")
        element.text = self.md.htmlStash.store(html)
        if look is None:
            return element
        holder = Element("div", {"class": look})
        holder.append(element)
        return holder

    def link(self, parent: Element, words: str, address: str, look: str | None = None) -> Element:
        """Links as an author would, so that the site's builder checks the link."""
        link = SubElement(parent, "a", href=relative(address, self.page.source))
        link.text = words
        if look:
            link.set("class", look)
        return link

    def note(self, near: str, fault: str) -> None:
        """A mistake that is found once lines have lost their numbers, by the words `near` it."""
        self.mistakes.note(self.page.source, line_with(near, self.page.lines), fault)
