"""No site is built from an nncore that fails its tests."""

import sys
from pathlib import Path

import numpy as np

from site_tools.bundle.cache import cached, digest, log, run
from site_tools.bundle.paths import NNCORE_TESTS, FileContents, read_files, write_files
from site_tools.bundle.scratch import scratch_folder


def require_passing_tests(python: FileContents, tests_folder: Path = NNCORE_TESTS) -> None:
    """Test a copy of the very bytes that will be bundled. A pass is remembered."""
    files = {name: content for name, content in python.items() if name.startswith("nncore/")}
    tests = read_files(tests_folder, tests_folder.parent.parent, (".py", ".json"))
    files |= {**tests, "tests/__init__.py": b"", "pytest.ini": b"[pytest]\n"}

    def test(_: Path) -> None:
        log.info("Testing nncore")
        with scratch_folder() as folder:
            write_files(files, folder)
            run(
                [sys.executable, "-m", "pytest", "tests", "-q", "--tb=line", "--maxfail=8"],
                "nncore's tests failed, or none was found, so nothing was built.",
                cwd=folder,
                # The caller's settings must not skip tests, or swap in another nncore.
                env={
                    "PYTEST_ADDOPTS": "",
                    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
                    "PYTHONPATH": str(folder),
                    "PYTHONIOENCODING": "utf-8",
                },
            )

    cached("passed", digest(files, sys.version, np.__version__), test)
