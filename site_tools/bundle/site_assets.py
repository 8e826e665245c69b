"""Everything that the build adds to the site. Each file is named by its own content."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from site_tools.bundle import licences
from site_tools.bundle.browser_code import (
    browser_test,
    on_demand_scripts,
    page_files,
    worker_scripts,
)
from site_tools.bundle.data import course_data
from site_tools.bundle.gate import require_passing_tests
from site_tools.bundle.paths import FileContents
from site_tools.bundle.python.parts import python_parts
from site_tools.bundle.scripts import download_bytes
from site_tools.runtime.data import Index

FOLDER = "assets/course"
FIRST = ("worker", "unpacker", "decoder", "wasm", "stdlib", "numpy", "course")


@dataclass(frozen=True)
class SiteAssets:
    files: dict[str, Path]
    """Where each file goes in the site, and where it is now."""
    script: str
    style_sheet: str
    paper_style_sheet: str
    browser_test: str
    """Code that goes inside each page, and not an address."""
    data_index: Index


def is_needless(theme_file: str, language: str) -> bool:
    """No learner loads the theme's source maps, or its search for other languages."""
    other_language = "/lunr/" in theme_file and language == "en"
    return theme_file.startswith("assets/") and (other_language or theme_file.endswith(".map"))


def site_assets(python: FileContents, leave_out: Collection[str]) -> SiteAssets:
    require_passing_tests(python)
    data = course_data(leave_out)
    parts = python_parts(python, data.browser_index)
    folders = {
        **{f"data/{name}": folder for name, folder in data.scripts.items()},
        **worker_scripts(),
        **on_demand_scripts(),
    }
    paths = {p.name: p for folder in (parts.folder, *folders.values()) for p in folder.iterdir()}
    names = parts.files | {
        name: sorted(path.name for path in folder.iterdir()) for name, folder in folders.items()
    }
    sizes = {
        "first": sum(download_bytes(paths[file]) for part in FIRST for file in names[part]),
        "later": sum(download_bytes(paths[file]) for file in names["later"]),
    }
    page = page_files(names, sizes)
    files = {f"{FOLDER}/{path.name}": path for path in (*paths.values(), *page.iterdir())}
    files[licences.FILE] = licences.licence_file()
    linked = ("page.*.js", "page.*.css", "paper.*.css")
    script, style_sheet, paper = (f"{FOLDER}/{next(page.glob(name)).name}" for name in linked)
    return SiteAssets(files, script, style_sheet, paper, browser_test(), data.native_index)
