"""Puts a finished site in its folder, without ever deleting a file that a build did not make."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from site_tools.bundle.cache import BundleError, cache_root, digest, log

RECORD = ".nncourse-files.json"
SWAP = ".nncourse-swap"
REPOSITORY = ".git"
RELEASE = "release.json"
SERVICE_WORKER = "service-worker.js"
ONLY_FOR_A_HOST = {RECORD, RELEASE, SERVICE_WORKER, "404.html", "sitemap.xml", "sitemap.xml.gz"}
# File managers leave these in any folder that is looked at.
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def files_in(folder: Path) -> set[str]:
    """Empty folders and links count as files: someone made them."""
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_symlink() or not path.is_dir() or not any(path.iterdir())
    }


def list_files_for_check(site: Path) -> None:
    """Tells browser/check/checks.ts what a whole copy of the site holds."""
    names = sorted(name for name in files_in(site) - ONLY_FOR_A_HOST if not name.startswith("."))
    script = f"document.currentScript.piece={json.dumps(names)}"
    (site / "assets/course/files.js").write_text(script, encoding="utf-8")


def record_files(site: Path) -> None:
    # MkDocs leaves hidden files, such as .git, where they are. They are not ours.
    ours = sorted(name for name in files_in(site) if not name.startswith("."))
    (site / RECORD).write_text(json.dumps(ours), encoding="utf-8")


@contextmanager
def sole_use_of(out: Path) -> Iterator[None]:
    """A second build into the same folder waits for the first."""
    lock = FileLock(cache_root() / f"out-{digest(os.path.normcase(out.resolve()))}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        log.info(f"Another build is writing to {out}. Waiting for it to finish")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def require_replaceable(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise BundleError(f"{out} is a file. Give --out a new or empty folder.")
    try:
        ours = {RECORD, *json.loads((out / RECORD).read_text(encoding="utf-8"))}
        present = files_in(out)
    except (FileNotFoundError, ValueError, TypeError):  # with no whole record, nothing is ours
        ours, present = set(), {path.name for path in out.iterdir()}
    others = sorted(
        name
        for name in present - ours
        if Path(name).name not in LITTER and Path(name).parts[0] != SWAP
    )
    if others:
        raise BundleError(
            f"{out} holds files that nncourse did not make, such as {others[0]}. Nothing was "
            "changed. Move them, or give --out a new or empty folder."
        )


def publish(site: Path, out: Path) -> None:
    require_replaceable(out)
    swap_in(site, out)


def swap_in(new: Path, out: Path) -> None:
    """Swap the contents, not the folder, which may be a drive or the working directory."""
    swap = out / SWAP
    shutil.rmtree(swap, ignore_errors=True)
    moved: list[tuple[Path, Path]] = []
    try:
        shutil.copytree(new, swap / "new", copy_function=shutil.copyfile)
        (swap / "old").mkdir()
        moves = [
            (path, swap / "old" / path.name)
            for path in out.iterdir()
            if path.name not in (SWAP, REPOSITORY)
        ]
        moves += [(path, out / path.name) for path in sorted((swap / "new").iterdir())]
        for source, destination in moves:
            source.rename(destination)
            moved.append((source, destination))
    except BaseException:
        for source, destination in reversed(moved):
            destination.rename(source)
        shutil.rmtree(swap, ignore_errors=True)
        raise
    shutil.rmtree(swap)
