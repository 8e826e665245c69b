"""Runs one of this folder's scripts inside Pyodide."""

import marshal
from pathlib import Path
from typing import Any

from site_tools.bundle.downloads import node, npm_packages
from site_tools.bundle.paths import FileContents, write_files
from site_tools.bundle.scratch import scratch_folder

HERE = Path(__file__).parent


def in_pyodide(
    script: str,
    given: Any,
    failure: str,
    library: Path | None = None,
    modules: FileContents | None = None,
) -> Any:
    """Give back what its `run` does. With a `library`, Python starts as it does in the browser."""
    with scratch_folder() as job:
        write_files({"in": marshal.dumps(given, 2), "job.py": (HERE / script).read_bytes()}, job)
        write_files(modules or {}, job / "modules")
        folders = [job, library] if library else [job]
        node(HERE / "in_pyodide.mjs", npm_packages(), *folders, failure=failure, cwd=job)
        return marshal.loads((job / "out").read_bytes())


def recipe(*steps: str) -> FileContents:
    """The code that shapes a result, so that changing it makes the result again."""
    return {name: (HERE / name).read_bytes() for name in ("jobs.py", "in_pyodide.mjs", *steps)}
