"""Draws pages with no MkDocs, as the plugin would."""

from bs4 import BeautifulSoup
from markdown import markdown

from site_tools.markup.extension import CourseExtension
from site_tools.model.course import Course
from site_tools.model.glossary import Glossary
from site_tools.model.mistakes import AuthoringError, Mistakes
from site_tools.model.page_text import MenuEntry, read_page


def entry(source):
    return MenuEntry(source, source.removesuffix(".md") + ".html")


def refuse(mistakes):
    if mistakes:
        raise AuthoringError("\n".join(map(str, sorted(mistakes))))


def page_of(text, source="page.md"):
    page = read_page(entry(source), text, mistakes := Mistakes())
    refuse(mistakes)
    return page


def drawn(course, page, mistakes):
    extension = CourseExtension()
    text = extension.turn_to(course, page, mistakes)
    others = ["attr_list", "pymdownx.superfences", "pymdownx.blocks.details"]
    html = markdown(text, extensions=[*others, extension])
    refuse(mistakes)
    return BeautifulSoup(html, "html.parser")


def render(text, course=None):
    """A page by itself, or as one more page of `course`."""
    page = read_page(entry("page.md"), text, mistakes := Mistakes())
    return drawn(course or Course({}, frozenset(), {}, Glossary([])), page, mistakes)
