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
from site_tools.bundle.python.runtime import course_scripts, interpreter_scripts
from site_tools.runtime.data import Index

FOLDER = "assets/course"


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
    parts = {
        **interpreter_scripts(),
        **{f"data/{name}": folder for name, folder in data.scripts.items()},
        "course": course_scripts({**python, "data-index.json": data.browser_index}),
        "worker": worker_scripts(),
        **on_demand_scripts(),
    }
    page = page_files(
        {part: sorted(p.name for p in folder.iterdir()) for part, folder in parts.items()}
    )
    files = {
        f"{FOLDER}/{path.name}": path
        for folder in (*parts.values(), page)
        for path in folder.iterdir()
    }
    files[licences.FILE] = licences.licence_file()
    linked = ("page.*.js", "page.*.css", "paper.*.css")
    script, style_sheet, paper = (f"{FOLDER}/{next(page.glob(name)).name}" for name in linked)
    return SiteAssets(files, script, style_sheet, paper, browser_test(), data.native_index)
