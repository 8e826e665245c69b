"""Python for the browser: Pyodide, numpy and the course's own code, pruned and precompiled."""

import io
import json
import re
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from site_tools.bundle.cache import cached, digest, log
from site_tools.bundle.downloads import node, npm_packages, numpy_wheel
from site_tools.bundle.paths import FileContents, write_files
from site_tools.bundle.scratch import scratch_folder
from site_tools.bundle.scripts import as_scripts

HERE = Path(__file__).parent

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


def interpreter_scripts() -> dict[str, Path]:
    """A folder of scripts for each of the parts that change only when a pin does."""
    packages, wheel = npm_packages(), numpy_wheel()

    def pack(folder: Path) -> None:
        log.info("Compiling Python's library and numpy for the browser (once)")
        library = unzipped(packages / "pyodide/python_stdlib.zip")
        library = {
            name: data for name, data in library.items() if not UNUSED_STANDARD_LIBRARY.match(name)
        }
        library |= UNUSED_PYODIDE
        library["sitecustomize.py"] = (HERE / "quick_start.py").read_bytes()
        numpy = {
            name: data
            for name, data in unzipped(wheel).items()
            if name.endswith((".py", ".so")) and not UNUSED_NUMPY.match(name)
        }
        # These only attach docstrings, which are left out, and they are slow to run.
        numpy |= {name: b"" for name in numpy if "/_add_newdocs" in name}
        for name in "numpy/lib/_polynomial_impl.py", "numpy/matrixlib/defmatrix.py":
            numpy[name] = LINALG_IMPORT.sub(imported_on_first_call, numpy[name])
        parts = {
            "wasm": (packages / "pyodide/pyodide.asm.wasm").read_bytes(),
            "stdlib": zipped(precompiled(library)),
            "numpy": file_pack(precompiled(numpy)),
        }
        for name, content in parts.items():
            write_files(as_scripts(name, content), folder / name)

    folder = cached("interpreter", digest(packages.parent.name, wheel.name, recipe()), pack)
    return {name: folder / name for name in ("wasm", "stdlib", "numpy")}


def imported_on_first_call(line: re.Match[bytes]) -> bytes:
    """numpy means linalg to load on first use, but two of its modules import it at once."""
    stand_in = b"def %s(*a, **k): import numpy.linalg as real; return real.%s(*a, **k)"
    return b"\n".join(stand_in % (name, name) for name in line[1].split(b", "))


def course_scripts(python: FileContents) -> Path:
    def pack(folder: Path) -> None:
        write_files(as_scripts("course", file_pack(precompiled(python))), folder)

    return cached("course", digest(python, npm_packages().parent.name, recipe()), pack)


def recipe() -> FileContents:
    """The code that shapes the results, so that changing it makes them again."""
    steps = "runtime.py", "precompile.py", "in_pyodide.mjs", "quick_start.py", "../scripts.py"
    return {name: (HERE / name).read_bytes() for name in steps}


def precompiled(files: FileContents) -> FileContents:
    """Bytecode suits only the Python that wrote it."""
    failure = "Python for the browser could not be compiled."
    return unzipped(io.BytesIO(in_pyodide("precompile.py", zipped(files), failure)))


def failing_imports(statements: list[str]) -> list[str]:
    """Which of these imports from the standard library would fail in the browser."""
    if not statements:
        return []
    packages, script = npm_packages(), "try_imports.py"

    def attempt(folder: Path) -> None:
        absent = [
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            for name in unzipped(packages / "pyodide/python_stdlib.zip")
            if UNUSED_STANDARD_LIBRARY.match(name)
        ]
        task = json.dumps([absent, statements]).encode()
        write_files({"failed": in_pyodide(script, task, "Imports could not be checked.")}, folder)

    key = digest(*statements, packages.parent.name, recipe(), (HERE / script).read_bytes())
    return json.loads((cached("imports", key, attempt) / "failed").read_bytes())


def in_pyodide(script: str, given: bytes, failure: str) -> bytes:
    """Run a script of this folder, which reads /job/in and writes /job/out."""
    with scratch_folder() as job:
        write_files({"in": given, "job.py": (HERE / script).read_bytes()}, job)
        node(HERE / "in_pyodide.mjs", npm_packages(), job, failure=failure, cwd=job)
        return (job / "out").read_bytes()


def file_pack(files: FileContents) -> bytes:
    """A line of JSON with each name and size, then the contents, for browser/python/worker/boot.ts.

    The worker can put these in place far faster than Python can unzip them.
    """
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def zipped(files: FileContents) -> bytes:
    """Not compressed: gzip does better on the whole, and imports then skip inflating."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(file: Path | io.BytesIO) -> FileContents:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
