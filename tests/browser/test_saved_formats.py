"""What any release has stored opens whole: from a file, and from the browser's storage."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import lesson
from tests.browser.practice import exercise, message, question
from tests.browser.test_exams import EXAM_ROUTE, assert_scores
from tests.browser.test_saved_work import MY_WORK, exported, go, open_file

pytestmark = pytest.mark.still_demos


def fixture(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


def as_format_1_stored_it(saved):
    owner, prefix = quote(saved["name"].lower()), "neural-networks-by-hand/1/"
    entries = {f"work/{owner}/{name}": json.dumps(work) for name, work in saved["items"].items()}
    entries |= {f"name/{owner}": saved["name"], "current": saved["name"]}
    return {prefix + key: value for key, value in entries.items()}


def opened(visit, base, saved, way, count=None):
    page = go(visit(MY_WORK, base), base, MY_WORK)
    if way == "file":
        open_file(
            page, b"\xef\xbb\xbf" + json.dumps(saved, indent=1).replace("\n", "\r\n").encode()
        )
        expect(page.get_by_role("status")).to_contain_text(
            f"New answers: {count or len(saved['items'])}."
        )
    else:
        page.evaluate(
            "entries => Object.assign(localStorage, entries)", as_format_1_stored_it(saved)
        )
    return go(page, base, MY_WORK)


def assert_holds_all_of(file, saved):
    assert file["name"] == saved["name"]
    paper = next((work for name, work in file["items"].items() if name.startswith("paper-")), None)
    for name, old in saved["items"].items():
        new, prefix = file["items"].get(name, paper), "" if name in file["items"] else f"{name}/"

        def own(fields, prefix=prefix):
            return [
                [key.removeprefix(prefix), value] for key, value in fields if key.startswith(prefix)
            ]

        assert own(new["versions"][0]["answer"]) == old["answer"], name
        assert new["versions"][0]["checked"] == old["checked"]
        assert own(new.get("first", {}).get("answer", [])) == old.get("first", [])
        assert new.get("passed", {}).get("code") == old.get("passed")
        assert new.get("hints") == old.get("hints")
        assert prefix or new["done"] == old["done"]


@pytest.mark.parametrize("way", ["file", "storage"])
def test_lessons_in_format_1(visit, anywhere, way):
    saved = fixture("saved_work_v1.json")
    page = opened(visit, anywhere, saved, way)
    assert_holds_all_of(exported(page), saved)
    go(page, anywhere, lesson(2))
    for name, work in saved["items"].items():
        if name.startswith("02-") and work["done"]:
            expect(question(page, name)).to_have_attribute("data-state", "right")
    assert "You have passed" in message(exercise(page, "code-sigmoid"))


@pytest.mark.parametrize("way", ["file", "storage"])
def test_an_exam_in_format_1(visit, anywhere, way):
    saved = fixture("saved_exam_v1.json")
    page = opened(visit, anywhere, saved, way)
    assert_holds_all_of(exported(page), saved)
    assert_scores(go(page, anywhere, EXAM_ROUTE), "10 of 15", "9 of 15", "19 of 30")
    whose = exercise(go(page, anywhere, lesson(2)), "code-neuron").locator(".nn-uses")
    expect(whose).to_contain_text("sigmoid (yours)" if way == "storage" else "sigmoid (ours")


def test_format_2(visit, on_disk):
    saved = fixture("saved_work_v2.json")
    page = opened(visit, on_disk, saved, "file", count=21)
    assert exported(page) == saved
    assert_scores(go(page, on_disk, EXAM_ROUTE), "10 of 15", "9 of 15", "19 of 30")
    expect(page.get_by_role("button", name="Bring back this paper")).to_have_count(1)
    box = exercise(go(page, on_disk, lesson(2)), "code-sigmoid")
    expect(box.locator(".nn-version").first).to_contain_text("The code that passed")
