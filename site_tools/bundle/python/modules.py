"""Compiled modules, as the browser's Python takes them."""

import io
import marshal
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Literal, NamedTuple
from zipfile import ZipFile, ZipInfo

from site_tools.bundle.paths import FileContents

Kind = Literal["module", "package", "extension"]


class Module(NamedTuple):
    kind: Kind
    content: bytes


Modules = dict[str, Module]
"""By the name that imports each."""


def with_every_package(files: FileContents) -> FileContents:
    """Python lets a folder be a package with no `__init__.py`. Our finder looks in no folders."""
    folders = {folder for name in files for folder in PurePosixPath(name).parents[:-1]}
    return {f"{folder}/__init__.py": b"" for folder in sorted(folders)} | files


def by_name(files: FileContents) -> Modules:
    modules = {}
    for file, content in files.items():
        name = file.partition(".")[0].replace("/", ".")
        kind: Kind = "package" if name.endswith(".__init__") else "module"
        modules[name.removesuffix(".__init__")] = Module(
            "extension" if file.endswith(".so") else kind, content
        )
    return modules


def index_file(kinds: Mapping[str, str], parts: Mapping[str, str]) -> FileContents:
    """For sitecustomize.py. A module with no part is there from the start."""
    index = {name: f"{kind} {parts.get(name, '')}" for name, kind in sorted(kinds.items())}
    return {"index": marshal.dumps(index, 2)}


def as_zip(modules: Modules, magic: bytes) -> bytes:
    """Python reads a zip until our finder is in place."""
    # Flags 1 mean "never check against the source", so the 8 bytes of source hash go unread.
    header = magic + (1).to_bytes(4, "little") + bytes(8)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, (kind, content) in modules.items():
            file = name.replace(".", "/") + ("/__init__.pyc" if kind == "package" else ".pyc")
            archive.writestr(ZipInfo(file), header + content)
    return buffer.getvalue()
