import gc
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from site_tools.bundle.data import course_data
from site_tools.runtime import data

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module", autouse=True)
def frozen_heap():
    """The grader collects garbage twice a run, and need not look through what earlier tests keep."""
    gc.collect()
    gc.freeze()


def nncourse(*arguments, cwd=ROOT, module="site_tools"):
    """Run the command on the code in `cwd`, which Python puts ahead of any installed copy."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The course, built once for all the test processes, two folders below a web root."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    out = shared / "web root" / "a" / "b"
    with FileLock(shared / "site.lock"):
        if not out.exists():
            result = nncourse("build", "--out", out)
            assert result.returncode == 0, result.stdout
    return out


@pytest.fixture
def project(tmp_path):
    copy = tmp_path / "project"
    for name in "docs", "nncore", "site_tools", "tests/nncore":
        shutil.copytree(
            ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    shutil.copy(ROOT / "mkdocs.yml", copy)
    return copy


@pytest.fixture
def short_project(project):
    """Only lessons 2 and 5 are in its menu, so it builds sooner."""
    settings = project / "mkdocs.yml"
    text = re.sub(r" +- lessons/(?!02|05).*\n", "", settings.read_text("utf-8"))
    settings.write_text(text.replace("  - Going deep:\n", ""), "utf-8")
    return project


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture(scope="session", autouse=True)
def data_for_demos():
    data.use_index(course_data().native_index)
