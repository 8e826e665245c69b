"""Runs inside Pyodide before anything else: finds modules in the parts, and spares needless work.

browser/python/worker/parts.ts lays each part's modules in FOLDER, a file for each.
"""

import _frozen_importlib as importing  # importlib would itself have to be found
import _frozen_importlib_external as importing_files
import gc
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

FOLDER = "/python"
# Pyodide and numpy import these as they start, but do not use them.
SELDOM_USED = ("_colorize", "asyncio", "ctypes", "platform")

index: dict[str, str] = {}
"""For each module, its kind and the file of its part, with a space between."""
loaded: list[str] = []
unpack: "Callable[[str], None] | None" = None
"""The worker sets this. It lays out a part, and fetches it first if it must."""


class Parts:
    """A finder and a loader. It is also much quicker than searching folders and a zip."""

    @staticmethod
    def find_spec(name: str, *_: object) -> importing.ModuleSpec | None:
        if name not in index:
            return None
        kind, path = index[name].partition(" ")[0], f"{FOLDER}/{name}"
        loader = Extension(name, path) if kind == "extension" else Parts
        spec = importing.ModuleSpec(name, loader, origin=path, is_package=kind == "package")  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    @staticmethod
    def create_module(_: importing.ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: "ModuleType") -> None:
        assert module.__spec__
        with open(laid_out(module.__spec__.name), "rb", buffering=0) as file:  # noqa: PTH123
            code = marshal.loads(file.read())
        exec(code, vars(module))


class Extension(importing_files.ExtensionFileLoader):
    def create_module(self, spec: importing.ModuleSpec) -> "ModuleType":
        laid_out(spec.name)
        return super().create_module(spec)


def laid_out(name: str) -> str:
    path = f"{FOLDER}/{name}"
    if unpack and not os.access(path, os.F_OK):
        unpack(index[name].partition(" ")[2])
    loaded.append(name)
    return path


class Deferred(type(sys)):  # type: ignore[misc]
    """Stands in for a module until something in it is needed."""

    __name__: str

    def __getattr__(self, name: str) -> object:
        if name in ("__path__", "__file__"):  # importing and inspecting ask every module for these
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


if __name__ == "sitecustomize":
    gc.disable()  # start-up makes no garbage worth collecting. host/start.py turns it back on
    with open(f"{FOLDER}/index", "rb") as listing:  # noqa: PTH123
        index.update(marshal.loads(listing.read()))
    sys.meta_path.insert(-1, Parts)
    sys.modules.update({name: Deferred(name) for name in SELDOM_USED})
