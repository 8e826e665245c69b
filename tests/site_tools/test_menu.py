"""The real course follows its menu: a lesson can be left out, or added, by one line."""

import json
import shutil

import lxml.html
import pytest
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from tests.conftest import ROOT, edit
from tests.course.questions import COURSE
from tests.site_tools.links import faults


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Figures, search and curly quotes take most of a build's time, and none depends on the menu."""
    monkeypatch.setattr("site_tools.markup.demo.first_frame", lambda *_: "<div></div>")
    shutil.copytree(ROOT / "docs", tmp_path / "docs")

    def built(old, new):
        settings = tmp_path / "mkdocs.yml"
        shutil.copy(ROOT / "mkdocs.yml", settings)
        edit(settings, old, new)
        edit(settings, "  - search\n", "")
        edit(settings, "  - smarty\n", "")
        mkdocs_build(load_config(str(settings)))
        assert faults(tmp_path / "site") == []
        return tmp_path / "site"

    return built


def select(page, path):
    return [" ".join(each.split()) for each in lxml.html.parse(page).xpath(path)]


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda page: page.number)
def test_a_lesson_is_left_out_with_all_that_leads_to_it(build, lesson):
    site = build(f"      - {lesson.source}\n", "")
    folder = lesson.source.removesuffix("index.md").removeprefix("lessons")
    assert [page for page in site.rglob("*.html") if folder in page.as_posix()] == []
    assert [
        page for page in site.rglob("*.html") if f"{folder}index.html" in page.read_text("utf-8")
    ] == []

    links = "//*[contains(@class, 'cards')]//a[contains(@href, 'lessons')]/text()"
    cards = select(site / "index.html", links)
    assert cards == [page.heading for page in COURSE.lessons if page is not lesson]
    assert "All eleven lessons." in (site / "index.html").read_text("utf-8")
    terms = {x.name for x in COURSE.glossary.terms if {s.page for s in x.taught} != {lesson.source}}
    assert len(select(site / "glossary.html", "//dt/@id")) == len(terms)
    for exam in (page for page in COURSE.pages.values() if page.is_exam):
        kept = [x for x in exam.questions if lesson.source not in (s.page for s in x.revise)]
        assert select(site / exam.address, "//nn-question/@id") == [each.id for each in kept]
        marks = f"· {sum(each.marks for each in kept)} marks ·"
        for page in site / exam.address, site / "worksheets" / exam.address:
            assert marks in select(page, "//*[@class='lesson-facts']/text()")[0]


def test_an_added_lesson_takes_its_place_everywhere(build, tmp_path):
    (tmp_path / "docs/lessons/added").mkdir()
    (tmp_path / "docs/lessons/added/index.md").write_text(
        "# An *added* lesson\n\nWhy?\n{ .guiding-question }\n\n"
        "/// question | added\nWhy?\n\n- [x] a\n- [ ] b\n  > No.\n///\n\n/// next\n///\n"
    )
    line = "      - lessons/02-one-neuron/index.md\n"
    site = build(line, f"{line}      - lessons/added/index.md\n")
    home, title = site / "index.html", "An added lesson"
    assert select(home, "(//*[@class='grid cards']//li)[3]/p//text()") == [title, "Why?"]
    assert select(home, "(//*[@class='nn-pills'])[2]/a/text()")[:4] == ["1", "2", title, "3"]
    assert json.loads(select(home, "//@data-lessons")[0])[2]["items"] == ["added"]
    assert (
        select(site / "teachers/worksheets.html", "//*[@class='nn-worksheets']//strong/text()")[2]
        == title
    )
    onward = "//*[@class='nn-onward']/a/text()"
    assert select(site / "lessons/02-one-neuron/index.html", onward)[1] == f"Full route: {title}"
    assert select(site / "lessons/added/index.html", onward) == ["Full route: 3. Straight lines"]
