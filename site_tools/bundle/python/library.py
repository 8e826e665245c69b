"""Python's standard library and numpy, pruned and compiled for the browser."""

import json
import re
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from site_tools.bundle.cache import cached, digest, log
from site_tools.bundle.downloads import npm_packages, numpy_wheel
from site_tools.bundle.paths import FileContents, write_files
from site_tools.bundle.python.jobs import HERE, in_pyodide, recipe
from site_tools.bundle.python.modules import (
    Kind,
    Module,
    Modules,
    as_zip,
    by_name,
    index_file,
    with_every_package,
)

# Servers, terminals, other processes and East Asian code pages. `email` must stay: importlib uses it.
UNUSED_STANDARD_LIBRARY = re.compile(
    r"_pyrepl/(?!__init__|pager)"  # help() needs these two
    r"|(asyncio|dbm|http|multiprocessing|sqlite3|tomllib|wsgiref|xml|xmlrpc)/"
    r"|(_pydatetime|_pydecimal|_pyio|bdb|cProfile|configparser|doctest|ftplib|imaplib|mailbox"
    r"|modulefinder|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|smtplib|socketserver"
    r"|ssl|trace|zipapp)\.py"
    r"|encodings/(big5|cp9|euc|gb|hz|iso2022|johab|shift_jis)"
)
# Pyodide's event loop and package installer take a sixth of its start-up, and nothing here
# uses them. These stand in, with only what its start-up reads.
UNUSED_PYODIDE = {
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        b"import site\nclass Folder:\n"
        b"  def __init__(self, path): self.__str__ = lambda: path\n"
        b"SITE_PACKAGES, DSO_DIR = Folder(site.getsitepackages()[0]), Folder('/usr/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
}
UNUSED_NUMPY = re.compile(
    r".*/(tests|include|_examples|_pyinstaller|f2py)/|numpy/(_core|random)/lib/"
    r"|.*(_tests\.|lapack_lite\.|conftest\.py)"
)
LINALG_IMPORT = re.compile(rb"^from numpy\.linalg import (.+)$", re.MULTILINE)


class Library(NamedTuple):
    folder: Path
    """As in_pyodide.mjs takes it."""
    magic: bytes
    kinds: dict[str, Kind]

    def modules(self) -> Modules:
        return {
            name: Module(kind, (self.folder / "modules" / name).read_bytes())
            for name, kind in self.kinds.items()
        }


def library_key() -> str:
    steps = recipe("library.py", "modules.py", "precompile.py", "sitecustomize.py")
    return digest(npm_packages().parent.name, numpy_wheel().name, steps)


def library() -> Library:
    def make(folder: Path) -> None:
        log.info("Compiling Python's library and numpy for the browser (once)")
        sources = with_every_package(standard_sources() | numpy_sources())
        magic, files = in_pyodide("precompile.py", sources, "Python could not be compiled.")
        modules = by_name(files)
        standard = {name: each for name, each in modules.items() if not is_numpy(name)}
        kinds = json.dumps({name: module.kind for name, module in modules.items()}).encode()
        write_files(
            {"library.zip": as_zip(standard, magic), "magic": magic, "kinds": kinds}, folder
        )
        write_files({name: module.content for name, module in modules.items()}, folder / "modules")

    folder = cached("library", library_key(), make)
    kinds = json.loads((folder / "kinds").read_bytes())
    return Library(folder, (folder / "magic").read_bytes(), kinds)


def is_numpy(module: str) -> bool:
    return module.partition(".")[0] == "numpy"


def standard_sources() -> FileContents:
    kept = {
        name: data
        for name, data in unzipped(npm_packages() / "pyodide/python_stdlib.zip").items()
        if name.endswith(".py") and not UNUSED_STANDARD_LIBRARY.match(name)
    }
    return kept | UNUSED_PYODIDE | {"sitecustomize.py": (HERE / "sitecustomize.py").read_bytes()}


def numpy_sources() -> FileContents:
    numpy = {
        name: data
        for name, data in unzipped(numpy_wheel()).items()
        if name.endswith((".py", ".so")) and not UNUSED_NUMPY.match(name)
    }
    # These only attach docstrings, which are left out, and they are slow to run.
    numpy |= {name: b"" for name in numpy if "/_add_newdocs" in name}
    for name in "numpy/lib/_polynomial_impl.py", "numpy/matrixlib/defmatrix.py":
        numpy[name] = LINALG_IMPORT.sub(imported_on_first_call, numpy[name])
    return numpy


def imported_on_first_call(line: re.Match[bytes]) -> bytes:
    """numpy means linalg to load on first use, but two of its modules import it at once."""
    stand_in = b"def %s(*a, **k): import numpy.linalg as real; return real.%s(*a, **k)"
    return b"\n".join(stand_in % (name, name) for name in line[1].split(b", "))


def failing_imports(statements: list[str]) -> list[str]:
    """Which of these imports from the standard library would fail in the browser."""
    if not statements:
        return []

    def attempt(folder: Path) -> None:
        compiled, failure = library(), "Imports could not be checked."
        index = index_file(compiled.kinds, {})
        failed = in_pyodide("try_imports.py", statements, failure, compiled.folder, index)
        write_files({"failed": json.dumps(failed).encode()}, folder)

    key = digest(*statements, library_key(), recipe("try_imports.py"))
    return json.loads((cached("imports", key, attempt) / "failed").read_bytes())


def unzipped(file: Path) -> FileContents:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
