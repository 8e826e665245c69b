"""`/// source | nncore.Sigmoid.forward`: the library's real code, so a lesson cannot go stale."""

import ast
import inspect
import pkgutil
import textwrap
from xml.etree.ElementTree import Element

from site_tools.markup.context import Context
from site_tools.markup.fragments import python_code
from site_tools.model.blocks import Block
from site_tools.model.mistakes import AuthoringError


def listing(block: Block, context: Context) -> Element:
    """`docstring: false` leaves the docstring out, where the lesson has just said the same."""
    name = block.argument
    advice = "Name a function, class or method of nncore, such as nncore.Sigmoid.forward."
    if not name.startswith("nncore."):
        raise AuthoringError(f"'/// source | {name}' is outside nncore. {advice}")
    try:
        symbol = pkgutil.resolve_name(name)
        code = textwrap.dedent(inspect.getsource(symbol))
        heading = f"{symbol.__module__.replace('.', '/')}.py · {symbol.__qualname__}"
    except (ImportError, AttributeError, TypeError, ValueError):
        raise AuthoringError(f"'/// source | {name}' was not found. {advice}") from None
    shown = code if block.options["docstring"] else without_docstring(code)
    return context.raw(python_code(shown, heading), "nn-source")


def without_docstring(code: str) -> str:
    definition = ast.parse(code).body[0]
    if not isinstance(definition, ast.FunctionDef | ast.ClassDef) or not ast.get_docstring(
        definition
    ):
        return code
    lines, docstring = code.splitlines(keepends=True), definition.body[0]
    return "".join(lines[: docstring.lineno - 1] + lines[docstring.end_lineno :])
