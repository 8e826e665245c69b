"""Data for demos. Each module here has `folder()`, which gives a cached folder of files."""

import json
from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from site_tools.bundle.cache import BundleError, cached, digest
from site_tools.bundle.paths import write_files
from site_tools.bundle.scripts import as_scripts, download_bytes
from site_tools.runtime.data import Entry, Index

OPTIONAL = ("photo_network", "photo_views")
"""The modules that demos can do without."""


class CourseData(NamedTuple):
    scripts: dict[str, Path]
    """A folder of scripts for each file."""
    native_index: Index
    """For `use_index` in runtime/data.py, so that demos can read the files on this machine."""
    browser_index: bytes
    """The same for the browser, as JSON."""


def course_data(leave_out: Collection[str] = ()) -> CourseData:
    sources = [each.name for each in iter_modules(__path__) if not each.name.startswith("_")]
    if unknown := set(leave_out) - set(OPTIONAL):
        raise BundleError(f"Cannot leave out {unknown.pop()}. Choose from: {', '.join(OPTIONAL)}.")
    folders = [
        import_module(f"{__name__}.{name}").folder() for name in sources if name not in leave_out
    ]
    files = {path.name: path for folder in folders for path in sorted(folder.iterdir())}
    scripts = {name: packed(path) for name, path in files.items()}
    sizes = {name: sum(map(download_bytes, scripts[name].iterdir())) for name in files}
    index = {name: Entry(path=str(files[name]), bytes=sizes[name]) for name in files}
    in_browser = {name: Entry(path=f"/data/{name}", bytes=sizes[name]) for name in files}
    return CourseData(scripts, index, json.dumps(in_browser).encode())


def packed(path: Path) -> Path:
    def pack(folder: Path) -> None:
        write_files(as_scripts(f"data-{path.stem}", path.read_bytes()), folder)

    # A cached folder's name already stands for its contents.
    return cached("data", digest(path.parent.name, path.name), pack)
