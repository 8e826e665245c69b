"""Builds that are killed, overlap, or find their cache damaged."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from site_tools.bundle.cache import cache_root, cached, run
from site_tools.bundle.downloads import NODE, npm_packages
from site_tools.bundle.python.jobs import in_pyodide
from site_tools.bundle.scratch import scratch_folder
from site_tools.outputs.site_folder import sole_use_of
from tests.conftest import ROOT, contents


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NNCOURSE_CACHE", str(tmp_path / "Jane (Staff)"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "deep/file").unlink(),
        lambda folder: (folder / "deep/file").write_text("who"),
        lambda folder: folder.with_name(f"{folder.name}.json").write_text('{"de'),
    ],
)
def test_a_damaged_entry_is_made_again_and_a_whole_one_is_not(own_cache, damage):
    made = []

    def make(folder):
        made.append(folder)
        (folder / "deep").mkdir()
        (folder / "deep/file").write_text("whole")

    cached("entry", "key", make)
    damage(cached("entry", "key", make))
    assert (cached("entry", "key", make) / "deep/file").read_text() == "whole" and len(made) == 2


def test_pyodide_runs_from_a_path_with_brackets(tmp_path, monkeypatch):
    packages = tmp_path / "Jane (Staff)" / "node_modules"
    shutil.copytree(npm_packages(), packages, ignore=shutil.ignore_patterns("@*", "source-sans"))
    monkeypatch.setattr("site_tools.bundle.python.jobs.npm_packages", lambda: packages)
    monkeypatch.setenv("NNCOURSE_CACHE", str(packages.parent))
    assert in_pyodide("try_imports.py", ["import math", "import no"], "It failed.") == ["import no"]


def test_node_trusts_a_certificate_that_the_system_trusts(tmp_path):
    settings = {"cwd": tmp_path, "env": {"NODE_OPTIONS": ""}}
    count = "require('tls').getCACertificates"
    script = f"process.exit(Number(!{count}('system').every(c => {count}('default').includes(c))))"
    run([NODE, "-e", script], "Node left out the system's certificates.", **settings)


def test_a_killed_builds_folder_goes_and_a_running_ones_stays(own_cache):
    script = (
        "from site_tools.bundle.scratch import scratch_folder\n"
        "with scratch_folder() as folder: print(folder, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as other:
        theirs = Path(other.stdout.readline().strip())
        with scratch_folder():
            assert theirs.is_dir()
        other.kill()
    with scratch_folder():
        pass
    assert not list((cache_root() / "scratch").iterdir())


def test_a_second_build_into_a_folder_waits_and_uses_no_temporary_folder(site, tmp_path):
    out, temporary = tmp_path / "out", tmp_path / "temporary"
    temporary.mkdir()
    command = [sys.executable, "-m", "site_tools", "build", "--out", out]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with sole_use_of(tmp_path / "." / "out"):
        build = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | {"TMPDIR": str(temporary)}, **pipes
        )
        assert any("Waiting for it to finish" in line for line in build.stdout)
        assert not out.exists()
    assert any("Building documentation" in line for line in build.stdout)
    assert not list(temporary.iterdir())
    build.communicate()
    assert build.returncode == 0 and contents(out).keys() == contents(site).keys()
