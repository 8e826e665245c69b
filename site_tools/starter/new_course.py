"""An editable copy of the course, with all that it needs to be built on another machine."""

import secrets
import shutil
import sys
import tomllib
from pathlib import Path

from site_tools.bundle.cache import BundleError, run
from site_tools.bundle.paths import COURSE, NNCORE, SITE_TOOLS
from site_tools.bundle.scratch import scratch_folder
from site_tools.outputs.site_folder import LITTER, REPOSITORY, swap_in

FROM_THE_COURSE = ("docs", "mkdocs.yml", "LICENSE", ".github/workflows/publish.yml")
STARTER = Path(__file__).with_name("template")
PLUGIN = "  - nncourse:\n"
NOT_SOURCE = {"__pycache__", "node_modules"}


def new_course(folder: Path) -> None:
    if folder.is_file():
        raise BundleError(f"{folder} is a file. Choose a new or empty folder.")
    if others := sorted({path.name for path in folder.glob("*")} - LITTER - {REPOSITORY}):
        raise BundleError(
            f"{folder} already holds {others[0]}. Nothing was changed. Choose a new or empty folder."
        )
    with scratch_folder() as aside:
        copy(STARTER, aside)
        for part in FROM_THE_COURSE:
            copy(COURSE / part, aside / part)
        give_an_id(aside / "mkdocs.yml")
        wheel = write_wheel(aside / "tools")
        (aside / "requirements.txt").write_text(f"./tools/{wheel.name}\n", encoding="utf-8")
        swap_in(aside, folder)


def give_an_id(settings: Path) -> None:
    comment = "# Saved work on a disk is kept under this. Do not change it."
    own = f"{PLUGIN}      id: course-{secrets.token_hex(4)}  {comment}\n"
    settings.write_text(settings.read_text("utf-8").replace(PLUGIN, own), encoding="utf-8")


def write_wheel(folder: Path) -> Path:
    """This package is in no index, so the copy keeps its own. pip keeps no wheel: make it again."""
    project = tomllib.loads((COURSE / "pyproject.toml").read_text(encoding="utf-8"))
    carried = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    with scratch_folder() as source:
        for package in NNCORE, SITE_TOOLS:
            copy(package, source / package.name)
        for part in carried:
            copy(COURSE / part, source / part)
        command: list[str | Path] = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
        run([*command, "-d", folder], "The tools could not be packed for the copy.", cwd=source)
    return next(folder.glob("*.whl"))


def copy(source: Path, destination: Path) -> None:
    """Contents only: an installed package may be read-only, and the copy must not be."""
    if source.is_dir():
        for path in source.iterdir():
            if path.name not in NOT_SOURCE and path != COURSE:
                copy(path, destination / path.name)
    else:
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, destination)
