"""A course's own demos, in `demos/` beside its mkdocs.yml. They join the package site_tools.demos."""

import ast
import re
import sys
import traceback
from collections.abc import Iterator
from importlib import import_module, invalidate_caches
from pathlib import Path

from site_tools.bundle.cache import BundleError
from site_tools.bundle.paths import FileContents, read_files
from site_tools.bundle.python.library import failing_imports

PACKAGE = "site_tools/demos/"
WHAT_THE_BROWSER_HAS = (
    "A demo can import numpy, nncore, site_tools.drawing, site_tools.runtime and most of Python's "
    "standard library. For another file in demos/, write: from ._shared import something"
)


class OwnDemos:
    def __init__(self, course: Path) -> None:
        self.folder = course / "demos"
        self.files = read_files(self.folder, self.folder)

    def added_to(self, built_in: FileContents) -> FileContents:
        """All the Python for the browser. A file that could not run there is refused."""
        taken = {top_name(name.removeprefix(PACKAGE)) for name in built_in if PACKAGE in name}
        for name, source in self.files.items():
            require_usable_name(name, taken)
            require_browser_imports(name, parsed(name, source), built_in)
        return built_in | {PACKAGE + name: source for name, source in self.files.items()}

    def load(self) -> None:
        """Let this process draw them, and check that each is a whole demo."""
        package = import_module("site_tools.demos")
        package.__path__[1:] = [str(self.folder)]
        invalidate_caches()
        # A .pyc file in the folder would set off another rebuild, and can hide a quick second edit.
        usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            for name in self.files:
                if not name.startswith("_"):
                    require_whole_demo(name, package.defined_in(top_name(name)))
        finally:
            sys.dont_write_bytecode = usual

    def explain(self, error: Exception) -> str | None:
        """Which line of these demos led to the error, if one did."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if (path := Path(frame.filename)).is_relative_to(self.folder):
                place = f"demos/{path.relative_to(self.folder).as_posix()}, line {frame.lineno}"
                return f"{place}: {type(error).__name__}: {error}\n    {frame.line}"
        return None


def top_name(file: str) -> str:
    return file.partition("/")[0].removesuffix(".py")


def require_usable_name(file: str, taken: set[str]) -> None:
    if not re.fullmatch(r"([a-z_][a-z0-9_]*/)*[a-z_][a-z0-9_]*\.py", file):
        raise BundleError(
            f"Rename demos/{file}. Use small letters, digits and underscores, and start with a "
            "letter: the demo steep-line is the file steep_line.py."
        )
    if file == "__init__.py":
        raise BundleError("Remove demos/__init__.py. Put shared code in demos/_shared.py.")
    if top_name(file) in taken:
        raise BundleError(
            f"Rename demos/{file}. The built-in demos already use the name '{top_name(file)}'."
        )


def parsed(file: str, source: bytes) -> ast.Module:
    try:
        text = source.decode("utf-8-sig")
        compile(text, file, "exec")  # finds more than parsing does, such as a stray `return`
    except SyntaxError as error:
        raise BundleError(
            f"demos/{file}, line {error.lineno}: {error.msg}\n    {(error.text or '').strip()}"
        ) from None
    except ValueError:
        raise BundleError(f"demos/{file} is not UTF-8 text. Save it again as UTF-8.") from None
    return ast.parse(text)


def require_browser_imports(file: str, code: ast.Module, built_in: FileContents) -> None:
    """The build has packages that the browser lacks, so a first frame that draws proves nothing."""
    found = list(imports(code))
    lacking = failing_imports([each for _, module, each in found if is_standard(module)])
    for line, module, statement in found:
        path = module.replace(".", "/")
        bundled = {f"{path}.py", f"{path}/__init__.py"} & built_in.keys()
        known = bundled or is_standard(module) or path.startswith((PACKAGE, "numpy/"))
        if statement in lacking or not (known or module == "numpy"):
            raise BundleError(
                f"demos/{file}, line {line}: '{statement}' would fail in the browser. "
                f"{WHAT_THE_BROWSER_HAS}"
            )


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


def imports(node: ast.AST) -> Iterator[tuple[int, str, str]]:
    """The line, the module and a statement, for each absolute import that can run."""
    match node:
        case ast.Import(names=names):
            yield from ((node.lineno, each.name, f"import {each.name}") for each in names)
        case ast.ImportFrom(module="site_tools", names=names):
            for each in names:
                yield node.lineno, f"site_tools.{each.name}", ast.unparse(node)
        case ast.ImportFrom(module=str(module), level=0):
            yield node.lineno, module, ast.unparse(node)
        case ast.If(test=test) if ast.unparse(test).endswith("TYPE_CHECKING"):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from imports(child)


def require_whole_demo(file: str, demo: type | None) -> None:
    if demo is None:
        raise BundleError(
            f"demos/{file} has no class made from Demo. If it holds code that demos share, "
            "start its name with an underscore."
        )
    missing = sorted(vars(demo)["__abstractmethods__"]) + ["title"] * (not hasattr(demo, "title"))
    if missing:
        raise BundleError(f"In demos/{file}, {demo.__name__} needs: {', '.join(missing)}.")
