"""Short pieces of Markdown, such as an option or a hint, turned into HTML on their own."""

from functools import cache
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.maths import register_maths


class Unlink(Treeprocessor):
    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            link.tag, link.attrib = "span", {}


@cache
def converter(spoken: bool, links: bool) -> Markdown:
    md = Markdown(extensions=["attr_list", "def_list", "smarty", "tables", "pymdownx.superfences"])
    register_maths(md, spoken=spoken)
    if not links:
        md.treeprocessors.register(Unlink(md), "unlink", 1)
    return md


@cache
def paragraphs(text: str, *, spoken: bool = False, links: bool = True) -> Markup:
    return Markup(converter(spoken, links).reset().convert(text))


def phrase(text: str, *, spoken: bool = False) -> Markup:
    # The leading letter stops ">0.99" and "1. Then…" from being read as a quotation or a list.
    html = paragraphs(f"x {text}", spoken=spoken)
    return Markup(html.removeprefix("<p>x").removesuffix("</p>").strip())


def label_for(text: str) -> Markup:
    """A control's name is flat text, in which MathML is dropped or run together. So it gets words."""
    return phrase(text, spoken=True)


def python_code(code: str, heading: str | None = None) -> Markup:
    coloured = Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))
    title = tag("span", heading, class_="filename") if heading else None
    return tag("div", title, tag("pre", tag("code", coloured)), class_="highlight")
