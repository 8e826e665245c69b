"""The one way to build HTML, SVG and MathML. Text is escaped unless it is already `Markup`."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias


class Markup(str):
    """Text that is safe to put in a page as it is."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"
Attribute: TypeAlias = str | float | bool | None

VOID_TAGS = frozenset({"br", "hr", "img", "input"})


def tag(name: str, /, *children: Content, **attributes: Attribute) -> Markup:
    """`tag("p", "Hello", class_="note", aria_live="off")`. None and False leave things out."""
    opening = name
    for key, value in attributes.items():
        if value is None or value is False:
            continue
        if value is True:
            opening += f" {_attribute_name(key)}"
        elif isinstance(value, str):
            opening += f' {_attribute_name(key)}="{_escaped(value)}"'
        else:
            opening += f' {_attribute_name(key)}="{value + 0:.8g}"'
    if name in VOID_TAGS:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{_joined(children)}</{name}>")


def join(*children: Content) -> Markup:
    """Several pieces, one after another."""
    return Markup(_joined(children))


def classes(*names: str | bool | None) -> str | None:
    """`classes("dot", hollow and "hollow")`: a class attribute from the names that apply."""
    return " ".join([name for name in names if name and isinstance(name, str)]) or None


def _joined(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return _escaped(content)
    return "" if content is None else "".join([_joined(child) for child in content])


def _escaped(text: str) -> str:
    # Not html.escape: importing `html` loads a table of entities, which slows start-up.
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")
