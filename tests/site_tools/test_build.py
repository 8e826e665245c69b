"""The commands, run on a copy of the project that a test is free to break."""

import shutil
from pathlib import Path

import pytest

from site_tools.bundle.cache import BundleError
from site_tools.bundle.gate import require_passing_tests
from site_tools.bundle.paths import shared_python
from site_tools.outputs.site_folder import RECORD, publish, record_files
from tests.conftest import contents, edit, nncourse


@pytest.fixture
def last_good(site, tmp_path):
    return Path(shutil.copytree(site, tmp_path / "out"))


@pytest.mark.parametrize(("module", "option"), [("site_tools", "--out"), ("mkdocs", "--site-dir")])
def test_a_broken_derivative_stops_the_build_and_names_the_test(
    project, site, last_good, module, option
):
    edit(project / "nncore/activations.py", "a * (1 - a)", "a * (1 + a)")
    result = nncourse("build", option, last_good, cwd=project, module=module)
    assert result.returncode != 0
    assert "test_slope_is_the_rate_of_change[Sigmoid()]" in result.stdout
    assert contents(last_good) == contents(site)


def test_finding_no_tests_is_a_failure(tmp_path):
    with pytest.raises(BundleError, match="none was found"):
        require_passing_tests(shared_python(), tmp_path / "tests" / "nncore")


def test_authoring_mistakes_name_their_page_and_leave_the_last_good_site(
    short_project, site, last_good
):
    lesson = short_project / "docs/lessons/02-one-neuron/index.md"
    edit(lesson, "demo | neuron-steps", "demo | steps")
    edit(lesson, "| 02-new-total", "| 05-one-round")
    result = nncourse("build", "--out", last_good, cwd=short_project)
    assert result.returncode != 0 and "Traceback" not in result.stdout
    for fix in "There is no demo called 'steps'. Choose from", "an id of its own":
        (line,) = (line for line in result.stdout.splitlines() if fix in line)
        assert "02-one-neuron/index.md" in line
    assert contents(last_good) == contents(site)


def test_editing_a_lesson_and_a_demo_does_not_rename_python(short_project, site, last_good):
    project = short_project
    edit(project / "docs/index.md", "# See", "# Watch")
    edit(project / "site_tools/demos/neuron.py", 'The spam neuron"', 'A spam neuron"')
    assert nncourse("build", "--out", last_good, cwd=project).returncode == 0
    old, new = (
        {path.name for path in (each / "assets/course").iterdir()} for each in (site, last_good)
    )
    renamed = {name.split(".")[0] for name in old ^ new}
    assert renamed == {"python-neuron", "python-course-00", "page"}
    assert "Watch" in (last_good / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("intruder", ["essay.docx", "assets/photo.jpg", ".git/HEAD"])
@pytest.mark.parametrize("was_built", [False, True])
def test_a_folder_with_someone_elses_file_is_refused(last_good, tmp_path, intruder, was_built):
    out = last_good if was_built else tmp_path / "documents"
    (out / intruder).parent.mkdir(parents=True, exist_ok=True)
    (out / intruder).write_text("mine")
    before = contents(out)
    result = nncourse("build", "--out", out)
    assert result.returncode != 0 and "did not make" in result.stdout
    assert contents(out) == before


def test_a_folder_whose_record_was_cut_short_is_refused(tmp_path):
    out = small_site(tmp_path / "out", "old")
    (out / RECORD).write_text('["index.ht')
    with pytest.raises(BundleError, match="did not make"):
        publish(small_site(tmp_path / "site", "new"), out)


def small_site(folder, text):
    folder.mkdir()
    for name in "index.html", "more.html":
        (folder / name).write_text(text)
    record_files(folder)
    return folder


def test_publishing_keeps_the_folder_itself(tmp_path):
    out = tmp_path / "stick"
    out.mkdir()
    identity = out.stat().st_ino
    publish(small_site(tmp_path / "site", "new"), out)
    assert (out.stat().st_ino, contents(out)) == (identity, contents(tmp_path / "site"))


def test_a_swap_that_fails_half_way_is_undone(tmp_path, monkeypatch):
    out = small_site(tmp_path / "out", "old")
    before, rename = contents(out), Path.rename

    def failing(source, destination):
        if source.parent.name == "new" and source.name == "more.html":
            raise PermissionError
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(PermissionError):
        publish(small_site(tmp_path / "site", "new"), out)
    assert contents(out) == before
