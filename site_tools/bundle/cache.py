"""Slow steps run once. Their results are kept in the user's cache, named by their inputs."""

import hashlib
import json
import logging
import os
import shutil
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from site_tools.bundle.paths import FileContents

log = logging.getLogger("mkdocs.plugins.nncourse")


class BundleError(Exception):
    """The site cannot be built. The message says why."""


def digest(*inputs: str | bytes | FileContents) -> str:
    hasher = hashlib.sha256()
    for item in inputs:
        for part in (
            [each for pair in item.items() for each in pair] if isinstance(item, dict) else [item]
        ):
            data = part.encode() if isinstance(part, str) else part
            hasher.update(len(data).to_bytes(8) + data)
    return hasher.hexdigest()[:16]


def cache_root() -> Path:
    root = Path(os.environ.get("NNCOURSE_CACHE") or user_cache_path("nncourse")).resolve()
    root.mkdir(parents=True, exist_ok=True)
    return root


def cached(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. A half-made or damaged one is made again, and builds may overlap."""
    root = cache_root()
    folder, sizes = root / f"{name}-{key}", root / f"{name}-{key}.json"
    with FileLock(root / f"{name}.lock"):
        if not is_whole(folder, sizes):
            unfinished = root / f"{name}.unfinished"
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            make(unfinished)
            files = (path for path in unfinished.rglob("*") if path.is_file())
            listing = {
                path.relative_to(unfinished).as_posix(): path.stat().st_size for path in files
            }
            sizes.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            unfinished.rename(folder)
            sizes.write_text(json.dumps(listing), encoding="utf-8")
    return folder


def is_whole(folder: Path, sizes: Path) -> bool:
    """Disk cleaners delete files from a cache, and a full disk or a power cut leaves them short."""
    try:
        listing = json.loads(sizes.read_bytes())
        # With thousands of files, pathlib would take most of the time.
        return folder.is_dir() and all(
            os.stat(f"{folder}/{name}").st_size == size  # noqa: PTH116
            for name, size in listing.items()
        )
    except (OSError, ValueError):
        return False


def run(
    command: Sequence[str | Path],
    failure: str,
    *,
    cwd: Path,
    env: Mapping[str, str] | None = None,
    show_output: bool = False,
) -> None:
    """Run a program. If it fails, say `failure` and then what the program said."""
    result = subprocess.run(
        command,
        cwd=cwd,
        # A school's network may have a certificate of its own, which only the system knows of.
        env={"NODE_USE_SYSTEM_CA": "1", **os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=None if show_output else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        raise BundleError(f"{failure}\n{result.stdout or ''}".strip())
