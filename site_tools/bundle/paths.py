"""Where the course's own files are, in a checkout or in an installed wheel."""

import sys
from pathlib import Path

SITE_TOOLS = Path(__file__).resolve().parent.parent
NNCORE = SITE_TOOLS.parent / "nncore"
BROWSER = SITE_TOOLS / "browser"

_PACKAGED_COURSE = SITE_TOOLS / "course"
COURSE = _PACKAGED_COURSE if _PACKAGED_COURSE.is_dir() else SITE_TOOLS.parent
NNCORE_TESTS = COURSE / "tests" / "nncore"

SHARED_PACKAGES = (NNCORE, *(SITE_TOOLS / n for n in ("drawing", "runtime", "demos", "host")))
"""The Python that runs both in the build and in the browser."""

FileContents = dict[str, bytes]
"""Files by their relative paths."""


def read_files(folder: Path, root: Path, suffixes: tuple[str, ...] = (".py",)) -> FileContents:
    """The files under `folder`, named relative to `root`. Hidden ones are left out."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in suffixes
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }


def write_files(tree: FileContents, folder: Path) -> None:
    for name, content in tree.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def browser_sources() -> list[Path]:
    """The TypeScript files, and the folders of TypeScript and CSS."""
    folders = [path for path in BROWSER.glob("[!.]*") if path.is_dir()]
    files = BROWSER.glob("[!.]*.ts")
    return sorted([*files, *(path for path in folders if path.name != "node_modules")])


def shared_python() -> FileContents:
    tree = {"site_tools/__init__.py": (SITE_TOOLS / "__init__.py").read_bytes()}
    for package in SHARED_PACKAGES:
        tree |= read_files(package, SITE_TOOLS.parent)
    return tree


def forget_shared_python() -> None:
    """So that `serve` imports it afresh after an edit."""
    packages = tuple(".".join(path.relative_to(NNCORE.parent).parts) for path in SHARED_PACKAGES)
    for name in [name for name in sys.modules if name.startswith(packages)]:
        del sys.modules[name]
