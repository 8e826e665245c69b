"""What the course's blocks have in common."""

import re
from importlib import import_module
from pathlib import Path
from types import ModuleType
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from site_tools.drawing.markup import Markup, classes, tag
from site_tools.markup.mistakes import AuthoringError


class PageProcessor(Treeprocessor):
    """Works on a whole page. `page` is its path from `docs`."""

    def __init__(self, md: Markdown, docs: Path, page: str) -> None:
        super().__init__(md)
        self.docs, self.page = docs, page


def current(module: str) -> ModuleType:
    """Look a module up at the moment of use: `mkdocs serve` reloads demos as they are edited."""
    return import_module(module)


def raw_html(md: Markdown, html: str) -> Element:
    """An element that becomes exactly this block-level HTML."""
    holder = Element("p")
    holder.text = md.htmlStash.store(html)
    return holder


def button(name: str, label: str, icon: str | None = None, primary: bool = False) -> Markup:
    look = classes("nn-button", primary and "primary")
    return tag("button", label, type="button", name=name, class_=look, data_icon=icon)


def checked_id(name: str) -> str:
    """Saved work is kept under this, so it must be one that browser/work/work_format.ts accepts."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", name):
        raise AuthoringError(f"'{name}' cannot be an id. Use small letters, digits and hyphens.")
    return name
