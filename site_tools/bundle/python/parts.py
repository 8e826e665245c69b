"""Cuts Python into parts: what every page needs, what each demo adds, and the rest."""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypedDict

from site_tools.bundle.cache import cached, digest, log
from site_tools.bundle.downloads import npm_packages
from site_tools.bundle.paths import FileContents, write_files
from site_tools.bundle.python.jobs import in_pyodide, recipe
from site_tools.bundle.python.library import Library, is_numpy, library, library_key
from site_tools.bundle.python.modules import (
    Modules,
    as_zip,
    by_name,
    index_file,
    with_every_package,
)
from site_tools.bundle.scripts import as_brotli_scripts

DEMOS = "site_tools.demos."
REST_PART_BYTES = 1_000_000
"""Before compression. One late import fetches a whole part, and larger parts compress better."""


class Survey(TypedDict):
    zipped: list[str]
    """What Python imports before our finder is in place."""
    first: list[str]
    needs: dict[str, list[str]]
    """What else each demo imports."""


class PythonParts(NamedTuple):
    folder: Path
    files: dict[str, list[str]]
    """By the names of `AssetName` in browser/python/protocol.ts."""


def python_parts(sources: FileContents, data_index: bytes) -> PythonParts:
    def make(folder: Path) -> None:
        files = write_parts(sources, data_index, folder / "scripts")
        (folder / "files.json").write_text(json.dumps(files), encoding="utf-8")

    steps = recipe("parts.py", "survey.py", "../scripts.py")
    folder = cached("python", digest(sources, data_index, library_key(), steps), make)
    return PythonParts(folder / "scripts", json.loads((folder / "files.json").read_bytes()))


def write_parts(sources: FileContents, data_index: bytes, folder: Path) -> dict[str, list[str]]:
    compiled = library()
    course = compile_course(sources, compiled)
    modules = compiled.modules() | course
    kinds = {name: module.kind for name, module in modules.items()}
    survey = take_survey(course, kinds, compiled)

    def contents(names: list[str]) -> FileContents:
        return {name: modules[name].content for name in names}

    first = [name for name in survey["first"] if name not in course]
    early = as_zip({name: modules[name] for name in survey["zipped"]}, compiled.magic)
    standard = contents([name for name in first if not is_numpy(name)])
    later = later_parts(modules, course, survey)
    packed = {
        "wasm": (npm_packages() / "pyodide/pyodide.asm.wasm").read_bytes(),
        "stdlib": file_pack({"library.zip": early} | standard),
        "numpy": file_pack(contents([name for name in first if is_numpy(name)])),
    }
    folder.mkdir()
    with ThreadPoolExecutor() as pool:
        first_files = pool.map(lambda name: scripts_in(folder, name, packed[name]), packed)
        later_files = pool.map(
            lambda name: scripts_in(folder, name, file_pack(contents(later[name])), later=True),
            later,
        )
    part_of = {
        name: file
        for names, (file,) in zip(later.values(), later_files, strict=True)
        for name in names
    }
    own = contents([name for name in survey["first"] if name in course])
    own |= index_file(kinds, part_of) | {"data-index.json": data_index}
    return {
        **dict(zip(packed, first_files, strict=True)),
        "course": scripts_in(folder, "course", file_pack(own)),
        "later": sorted(set(part_of.values())),
        **{
            f"demo/{demo.removeprefix(DEMOS).replace('_', '-')}": sorted(
                {part_of[n] for n in needs}
            )
            for demo, needs in survey["needs"].items()
        },
    }


def compile_course(sources: FileContents, compiled: Library) -> Modules:
    """Bytecode suits only the Python that wrote it."""
    failure = "Python for the browser could not be compiled."
    index = index_file(compiled.kinds, {})
    files = with_every_package(sources)
    return by_name(in_pyodide("precompile.py", files, failure, compiled.folder, index)[1])


def take_survey(course: Modules, kinds: Mapping[str, str], compiled: Library) -> Survey:
    demos = [name for name in sorted(course) if f"{name.rpartition('.')[0]}." == DEMOS]
    files = {name: module.content for name, module in course.items()} | index_file(kinds, {})
    failure = "The course's Python does not start in the browser."
    return in_pyodide("survey.py", demos, failure, compiled.folder, files)


def later_parts(modules: Modules, course: Modules, survey: Survey) -> dict[str, list[str]]:
    """Modules that the same demos need travel together. Ours go apart, since they change more."""
    groups: dict[tuple[bool, tuple[str, ...]], list[str]] = defaultdict(list)
    needs = {demo: set(names) for demo, names in survey["needs"].items()}
    shared: list[str] = []
    for name in sorted(modules.keys() - {*survey["zipped"], *survey["first"]}):
        users = tuple(demo for demo in needs if name in needs[demo])
        if name in course and len(users) > 1:
            shared.append(name)  # it is small, and a request for each mix of it would cost more
        else:
            groups[name in course, users].append(name)
    parts = [
        part
        for (_, users), names in groups.items()
        for part in ([names] if users else in_batches(names, modules))
    ]

    def largest(names: list[str]) -> str:
        return max(names, key=lambda name: len(modules[name].content))

    return {"shared": shared} | {largest(names): names for names in parts}


def in_batches(names: list[str], modules: Modules) -> Iterator[list[str]]:
    batch: list[str] = []
    for name in names:
        batch.append(name)
        if name == names[-1] or sum(len(modules[n].content) for n in batch) > REST_PART_BYTES:
            yield batch
            batch = []


def file_pack(files: FileContents) -> bytes:
    """A line of JSON with each name and size, then the contents, for browser/python/worker/parts.ts."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def scripts_in(folder: Path, name: str, content: bytes, later: bool = False) -> list[str]:
    """Brotli at its best is slow, so each part is packed only when it changes."""
    label = "python-" + name.removeprefix(DEMOS).replace(".", "-")

    def pack(new: Path) -> None:
        if name == "wasm":
            log.info("Compressing Python for the browser (once)")
        write_files(as_brotli_scripts(label, content, later), new)

    made = cached(label, digest(content, recipe("../scripts.py")), pack)
    shutil.copytree(made, folder, dirs_exist_ok=True)
    return sorted(path.name for path in made.iterdir())
