"""Folders for work in progress. One that a killed build left behind goes when the next is made."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from site_tools.bundle.cache import cache_root


@contextmanager
def scratch_folder() -> Iterator[Path]:
    home = cache_root() / "scratch"
    home.mkdir(exist_ok=True)
    own = home / uuid4().hex[:12]
    # The system frees a lock when its process ends, however it ends.
    in_use = FileLock(own / "in-use.lock")
    with FileLock(home.with_suffix(".lock")):
        for other in home.iterdir():
            remove_if_unused(other)
        (own / "work").mkdir(parents=True)
        in_use.acquire()
    try:
        yield own / "work"
    finally:
        shutil.rmtree(own / "work", ignore_errors=True)
        with FileLock(home.with_suffix(".lock")):
            in_use.release()
            remove_if_unused(own)


def remove_if_unused(folder: Path) -> None:
    with suppress(Timeout, OSError):
        with FileLock(folder / "in-use.lock", timeout=0):
            pass
        shutil.rmtree(folder)
