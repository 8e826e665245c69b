"""The page that checks a computer, and the notice in a browser that cannot run the course."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import lesson
from tests.browser.practice import exercise, message, press, type_answer

CHECK = "teachers/check.html"
NOTICE = "#nn-cannot-run"


def checked(page):
    page.locator("[name=start]").click()
    expect(page.get_by_role("button", name="Download the report")).to_be_visible()
    rows = page.locator("[data-check]").all()
    return {row.get_attribute("data-check"): row.get_attribute("data-state") for row in rows}


def found(page, name):
    return page.locator(f"[data-check={name}]").inner_text()


def test_a_good_computer_passes_by_really_running_things(visit):
    page = visit(CHECK)
    states = checked(page)
    # A busy machine may be told that it is slow.
    assert {states.pop("python"), states.pop("training")} <= {"pass", "note"}
    assert set(states.values()) == {"pass"}
    assert int(re.search(r"read (\d+)%", found(page, "training"))[1]) > 20
    assert "code and data are whole" in found(page, "files")
    assert page.locator(NOTICE).count() == 0


def test_a_file_cut_short_is_named_and_storage_is_seen_to_last(visit, hosted):
    def cut_short(page):
        page.route("**/wasm-02.*", lambda route: route.fulfill(body="document.currentScript"))

    page = visit(CHECK, hosted, before=cut_short)
    states = checked(page)
    assert [states[name] for name in ("python", "training", "code", "files")] == [
        "fail",
        "skipped",
        "fail",
        "fail",
    ]
    assert "wasm-02" in found(page, "files") and "no test entry" in found(page, "saving")
    page.add_init_script("WebAssembly.validate = () => false")
    page.reload()
    assert checked(page)["browser"] == "fail" and "is still here" in found(page, "saving")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    assert checked(page)["saving"] == "fail"
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    assert "Browser: Fails. It has no WebAssembly exceptions" in download.value.path().read_text(
        "utf-8"
    )


def test_without_python_questions_work_and_nothing_waits(visit):
    removal = "delete window.DecompressionStream"
    page = visit(lesson(2), before=lambda page: page.add_init_script(removal))
    expect(page.locator(NOTICE)).to_contain_text(
        re.compile("too old.*questions.*DecompressionStream")
    )
    expect(type_answer(page, "02-new-total", "-0.6")).to_have_attribute("data-state", "right")
    assert "cannot run Python" in message(press(exercise(page, "code-sigmoid"), "Run"))
    assert page.locator("nn-demo:not([data-state=static]), nn-demo input:enabled").count() == 0
    assert page.workers == [] and page.locator(NOTICE).count() == 1


def test_without_the_page_script_the_notice_still_shows(visit, hosted):
    def no_script(page):
        page.route("**/course/page.*.js", lambda route: route.fulfill(body=""))

    page = visit(lesson(2), hosted, before=no_script)
    expect(page.locator(NOTICE)).to_contain_text("Part of the course did not load.")
    page.add_init_script("delete window.WebAssembly; delete window.customElements")
    page.reload()
    expect(page.locator(NOTICE)).to_contain_text(re.compile("too old.*not marked.*Firefox 113"))
    expect(page.locator("nn-demo svg").first).to_be_visible()
    box = page.locator('[id="02-new-total"]')
    box.locator("summary").click()
    expect(box.locator("details")).to_contain_text("−0.6")
    expect(box.get_by_role("button", name="Check")).to_be_hidden()
