"""From the wheel to a classroom: a copy, the guide's new lesson, a hosted site and its zip."""

import os
import re
import subprocess
import sys
from zipfile import ZipFile

from playwright.sync_api import expect

from site_tools.bundle.paths import write_files
from tests.browser.conftest import live
from tests.browser.hosting import serving
from tests.browser.practice import check, exercise, message, press, question, write
from tests.conftest import ROOT, contents, edit
from tests.site_tools.links import faults

START = "Open the course.html"
FILE_IN_THE_GUIDE = re.compile(r'^```\w+ title="(.+?)"\n(.*?)^```$', re.DOTALL | re.MULTILINE)


def test_the_wheel_makes_a_copy_whose_new_lesson_works_from_the_zip_that_it_offers(visit, tmp_path):
    packages, copy, web = (tmp_path / name for name in ("site-packages", "my course", "web"))
    install_wheel(packages)
    before = contents(packages)
    env = {**os.environ, "PYTHONPATH": str(packages), "PYTHONDONTWRITEBYTECODE": "1"}

    def nncourse(*arguments, cwd):
        command = [sys.executable, "-m", "site_tools", *arguments]
        subprocess.run(command, cwd=cwd, env=env, check=True)

    nncourse("new", copy.name, cwd=tmp_path)
    assert_it_carries_its_tools(copy, packages)
    follow_the_guide(copy)
    with serving(web) as origin:
        nncourse("build", "--out", web / "course", "--url", f"{origin}course", cwd=copy)
        assert contents(packages) == before
        assert faults(web / "course", f"{origin}course/") == []
        archive = download(visit("guide/hosting.html", f"{origin}course/"))

    with ZipFile(archive) as zipped:
        zipped.extract(START, tmp_path / "peek")
        zipped.extractall(stick := tmp_path / "USB stick")
    page = visit(START, f"{tmp_path.as_uri()}/peek/", flaky_network=True)
    expect(page.get_by_role("heading", name="Unpack the zip first")).to_be_visible()
    assert {path.name for path in stick.iterdir()} == {START, "course"}
    assert faults(stick) == []

    page = visit(START, f"{stick.as_uri()}/")
    expect(page.locator("article")).to_contain_text("From the wheel.")
    page.get_by_role("textbox", name="Search").press_sequentially("leaky", delay=50)
    page.locator(".md-search-result__link[href*='leaky-relu/']").first.click()
    work_the_new_lesson(page)


def install_wheel(packages):
    dist = packages.with_name("dist")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", dist]
    subprocess.run(command, cwd=ROOT, check=True)
    with ZipFile(next(dist.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "node_modules" in name or ".pyc" in name]
        wheel.extractall(packages)
    # A mark that only this copy has shows which course was used.
    with (packages / "site_tools/course/docs/index.md").open("a", encoding="utf-8") as home:
        home.write("\nFrom the wheel.\n")


def assert_it_carries_its_tools(copy, packages):
    assert {".gitignore", "README.md", "LICENSE", "demos"} < {path.name for path in copy.iterdir()}
    with ZipFile(copy / (copy / "requirements.txt").read_text().strip()) as wheel:
        wheel.extractall(again := packages.with_name("installed-again"))
    first, second = (
        {path: data for path, data in contents(folder).items() if path.name != "RECORD"}
        for folder in (packages, again)
    )
    assert first.keys() == second.keys()
    assert [path for path in first if first[path] != second[path]] == []


def follow_the_guide(copy):
    files = dict(FILE_IN_THE_GUIDE.findall((copy / "docs/guide/adapting.md").read_text("utf-8")))
    menu = files.pop("mkdocs.yml")
    edit(copy / "mkdocs.yml", menu.splitlines(keepends=True)[0], menu)
    write_files({name: text.encode() for name, text in files.items()}, copy)


def download(page):
    offer = page.get_by_role("link", name="Download the course")
    with page.expect_download() as started:
        offer.click()
    archive = started.value.path()
    expect(offer).to_contain_text(f"{archive.stat().st_size / 1e6:.0f} MB")
    return archive


def work_the_new_lesson(page):
    demo = live(page, "leaky-bend")
    expect(demo.get_by_role("status")).to_have_text("A total of −2 gives −0.2.")
    demo.get_by_role("slider").press("End")
    expect(demo.get_by_role("status")).to_have_text("A total of −2 gives −2.0.")

    asked = question(page, "leaky-full-leak")
    asked.get_by_label("straight line").check()
    expect(check(asked)).to_have_attribute("data-state", "right")

    box = exercise(page, "code-leaky-relu")
    press(write(box, "def leaky_relu(z, leak): return max(z, 0)"), "Check")
    assert "That is the ordinary ReLU" in message(box)
    press(write(box, "def leaky_relu(z, leak): return max(z, leak * z)"), "Check")
    expect(box).to_have_attribute("data-state", "passed")
