"""Runs inside Pyodide: finds which modules each demo needs, by importing it.

It imports nothing of its own from the parts, so all that is loaded was wanted by something else.
"""

import builtins
import marshal
import sys

import sitecustomize as finder  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

imports: dict[str, set[str]] = {}
"""What each module imported as it ran, whether or not that was already loaded."""
real_import = builtins.__import__


def noting_import(
    name: str, names: "Any" = None, _: "Any" = None, wanted: "Any" = (), level: int = 0
) -> object:
    before = len(finder.loaded)
    module = real_import(name, names, None, wanted, level)
    if names and "__name__" in names:
        full = module.__name__ if wanted else name
        # Compiled modules import without coming here, so what was loaded meanwhile counts too.
        inner = finder.loaded[before:] if full.startswith("numpy.") else []
        imports.setdefault(full, set()).update(inner)
        found = [full, *(f"{full}.{each}" for each in wanted or ())]
        imports.setdefault(names["__name__"], set()).update(found)
    return module


def reached_from(name: str, added: set[str], found: set[str]) -> set[str]:
    if name in added and name not in found:
        found.add(name)
        for other in (*imports.get(name, ()), name.rpartition(".")[0]):
            reached_from(other, added, found)
    return found


def names_in(code: "CodeType") -> set[str]:
    inner = (each for each in code.co_consts if isinstance(each, type(code)))
    return set(code.co_names).union(*map(names_in, inner))


def import_late_numpy(name: str, late: set[str]) -> None:
    """numpy imports `random`, `linalg` and others only when code first reaches for them."""
    with open(f"{finder.FOLDER}/{name}", "rb") as file:  # noqa: PTH123
        used = names_in(marshal.loads(file.read()))
    for part in sorted(used & late):
        noting_import(f"numpy.{part}", {"__name__": name})


def import_compiled_numpy() -> None:
    """What a compiled module imports is seen only if nothing has loaded it before."""
    compiled = (name for name, entry in finder.index.items() if entry.startswith("extension"))
    for package in sorted({name.rpartition(".")[0] for name in compiled} - sys.modules.keys()):
        noting_import(package, {"__name__": __name__})


def run(demos: list[str]) -> "dict[str, Any]":
    zipped = [
        name
        for name, module in list(sys.modules.items())
        if type(vars(module).get("__loader__")).__name__ == "zipimporter"
    ]
    __import__("site_tools.host.start")
    __import__("site_tools.host.sessions")
    first = list(finder.loaded)
    numpy = sys.modules["numpy"]
    late = {name for name in dir(numpy) if f"numpy.{name}" in finder.index} - vars(numpy).keys()
    builtins.__import__ = noting_import  # type: ignore[assignment]
    import_compiled_numpy()
    for demo in demos:
        try:  # noqa: SIM105
            __import__(demo)
        except Exception:
            pass  # the build draws it next, and says what is wrong and on which line
    for name in finder.loaded[len(first) :]:
        if name.startswith("site_tools.demos."):
            import_late_numpy(name, late)
    added = set(finder.loaded[len(first) :])
    needs = {demo: sorted(reached_from(demo, added, set())) for demo in demos}
    return {"zipped": zipped, "first": first, "needs": needs}
