"""A teacher's copy: making one, finding it, and mistakes in its own demos."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from site_tools import demos
from site_tools.bundle.cache import BundleError
from site_tools.bundle.paths import shared_python, write_files
from site_tools.cli import main
from site_tools.host import projects
from site_tools.starter.own_demos import OwnDemos
from tests.conftest import ROOT, contents
from tests.course.driver import Driver

DEMO = """from site_tools.runtime.demo import Demo
from site_tools.runtime.view import View

class Mine(Demo):
    title = "Mine"

    def view(self):
        return View("2 × 3", [])
"""


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher") / "my course"
    assert command("new", folder).exit_code == 0
    return folder


def test_actionlint_passes_the_workflows_of_the_project_and_of_a_copy(copy):
    (copy / ".git").mkdir()  # with it, actionlint checks one workflow's call to another
    for folder in ROOT, copy:
        files = sorted((folder / ".github/workflows").iterdir())
        assert [path.name for path in files] == ["pages.yml", "publish.yml"]
        actionlint = [sys.executable, "-m", "tests.site_tools.actionlint"]
        subprocess.run([*actionlint, *files], cwd=ROOT, check=True)


def test_new_fills_an_empty_repository_and_gives_the_copy_an_id(copy, tmp_path, monkeypatch):
    write_files({".git/HEAD": b"mine"}, tmp_path)
    monkeypatch.chdir(tmp_path)
    assert command("new", ".").exit_code == 0
    assert (tmp_path / ".git/HEAD").read_bytes() == b"mine"
    ids = {
        re.search(r"id: (\S+)", (each / "mkdocs.yml").read_text())[1] for each in (copy, tmp_path)
    }
    assert len(ids) == 2


def test_a_newer_push_cancels_the_run_before_it(copy):
    for folder in ROOT, copy:
        rule = yaml.safe_load((folder / ".github/workflows/pages.yml").read_bytes())["concurrency"]
        assert rule["cancel-in-progress"] and "github.ref" in rule["group"]


@pytest.mark.parametrize("name", ["notes/essay.docx", "notes/.hidden/HEAD", "notes"])
def test_new_refuses_a_place_that_holds_anything(tmp_path, name):
    write_files({name: b"mine"}, tmp_path)
    result = command("new", tmp_path / "notes")
    assert result.exit_code == 1 and "Choose a new or empty folder" in result.output
    assert contents(tmp_path) == {Path(name): b"mine"}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (None, "the original course, because this folder has none"),
        (b"site_name: nncourse\nplugins: [search]", "does not list the nncourse plugin"),
        (b"x: !!python/name:no.such.module\n# - nncourse", "does not list the nncourse plugin"),
        (b"", "does not list the nncourse plugin"),
        (b"\xef\xbb\xbfplugins:\r\n  - nncourse\r\n", "the course in"),
        (b"plugins:\n  nncourse: {}", "the course in"),
        (b"plugins:\n  - nncourse:\n\tslip: [", "the course in"),
    ],
)
def test_build_says_which_course_it_uses(tmp_path, monkeypatch, settings, words):
    write_files({"taken": b""} | ({} if settings is None else {"mkdocs.yml": settings}), tmp_path)
    monkeypatch.chdir(tmp_path)
    assert words in command("build", "--out", "taken").output.splitlines()[0]


def test_a_site_is_never_built_among_its_own_lessons(copy, monkeypatch):
    monkeypatch.chdir(copy)
    assert "among the lessons" in command("build", "--out", "docs/site").output


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(demos, "__path__", list(demos.__path__))

    def with_files(files):
        write_files(files, tmp_path / "demos")
        own = OwnDemos(tmp_path)
        python = own.added_to(shared_python())
        own.load()
        return python

    yield with_files
    for name, module in list(sys.modules.items()):
        if name.startswith("site_tools.demos.") and module.__file__.startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.mark.parametrize("stem", ["my_project", "own_network"])
def test_a_projects_picture_is_found_among_own_demos(load, stem):
    load({f"_{stem}.py": b"def given(): return {'mine': 1}"})
    assert projects.picture(stem).given() == {"mine": 1}


def test_own_demos_share_code_and_may_be_saved_by_notepad(load, tmp_path):
    demo = "from ._words import SUM\n" + DEMO.replace('"2 × 3"', "SUM")
    files = {
        "my_sum.py": demo.replace("\n", "\r\n").encode("utf-8-sig"),
        "_words.py": "from numpy.random import default_rng\nSUM = '2 × 3'".encode(),
    }
    assert load(files)["site_tools/demos/_words.py"] == files["_words.py"]
    assert "my-sum" in demos.names() and Driver("my-sum").status == "2 × 3"
    assert {path.name for path in (tmp_path / "demos").iterdir()} == set(files)


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("mine.py", DEMO.replace("(self):", "(self)"), "demos/mine.py, line 7: expected ':'"),
        ("mine.py", DEMO.encode("utf-16"), "Save it again as UTF-8"),
        ("mine.py", DEMO.encode("cp1252"), "Save it again as UTF-8"),
        ("neuron.py", DEMO, "already use the name 'neuron'"),
        ("playground.py", DEMO, "already use the name 'playground'"),
        ("shared.py", "", "already use the name 'shared'"),
        ("My-Demo.py", DEMO, "Rename demos/My-Demo.py. Use small letters"),
        (
            "mine.py",
            "def late():\n    import yaml",
            "line 2: 'import yaml' would fail in the browser",
        ),
        ("mine.py", "from site_tools import bundle", "would fail in the browser"),
        ("mine.py", "import _shared", "write: from ._shared import"),
        (
            "mine.py",
            "import math, random\nimport urllib.request",
            "line 2: 'import urllib.request'",
        ),
        ("mine.py", "x = 1", "has no class made from Demo"),
        (
            "mine.py",
            DEMO.replace("title", "name").replace("view(", "show("),
            "Mine needs: view, title",
        ),
    ],
)
def test_a_mistake_in_a_demo_is_named(load, name, source, words):
    with pytest.raises(BundleError) as refusal:
        load({name: source if isinstance(source, bytes) else source.encode()})
    assert words in str(refusal.value)


def test_a_demo_that_raises_is_named_by_its_line_without_a_traceback(tmp_path):
    files = {
        "mkdocs.yml": b"site_name: Mine\ntheme: material\nplugins: [nncourse]",
        "docs/index.md": b"/// demo | mine\n///",
        "demos/mine.py": DEMO.replace('"2 × 3"', "wieght").encode(),
    }
    write_files(files, tmp_path)
    result = subprocess.run(
        [sys.executable, "-m", "site_tools", "build"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert "demos/mine.py, line 8: NameError: name 'wieght'" in result.stdout + result.stderr
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert not (tmp_path / "site").exists()
