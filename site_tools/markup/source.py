"""`/// source | nncore.Sigmoid.forward`: the library's real code, so a lesson cannot go stale."""

import ast
import inspect
import pkgutil
import textwrap
from typing import Any, ClassVar
from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import Block, type_boolean

from site_tools.markup.blocks import raw_html
from site_tools.markup.fragments import python_code
from site_tools.markup.mistakes import AuthoringError


class SourceBlock(Block):
    """`docstring: false` leaves the docstring out, where the lesson has just said the same."""

    NAME = "source"
    ARGUMENT = True
    OPTIONS: ClassVar[dict[str, Any]] = {"docstring": (True, type_boolean)}  # type: ignore[misc]

    def on_create(self, parent: Element) -> Element:
        holder = SubElement(parent, "div", {"class": "nn-source"})
        holder.append(raw_html(self.md, listing(self.argument or "", self.options["docstring"])))
        return holder


def listing(name: str, docstring: bool) -> str:
    advice = "Name a function, class or method of nncore, such as nncore.Sigmoid.forward."
    if not name.startswith("nncore."):
        raise AuthoringError(f"'/// source | {name}' is outside nncore. {advice}")
    try:
        symbol = pkgutil.resolve_name(name)
        code = textwrap.dedent(inspect.getsource(symbol))
        heading = f"{symbol.__module__.replace('.', '/')}.py · {symbol.__qualname__}"
    except (ImportError, AttributeError, TypeError, ValueError):
        raise AuthoringError(f"'/// source | {name}' was not found. {advice}") from None
    return python_code(code if docstring else without_docstring(code), heading)


def without_docstring(code: str) -> str:
    definition = ast.parse(code).body[0]
    if not isinstance(definition, ast.FunctionDef | ast.ClassDef) or not ast.get_docstring(
        definition
    ):
        return code
    lines, docstring = code.splitlines(keepends=True), definition.body[0]
    return "".join(lines[: docstring.lineno - 1] + lines[docstring.end_lineno :])
