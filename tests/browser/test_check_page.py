"""The page that checks a computer, and the notice in a browser that cannot run the course."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SAVE_DATA, lesson, live
from tests.browser.hosting import QuietHandler, serving
from tests.browser.practice import exercise, message, press, type_answer
from tests.conftest import ROOT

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
    assert states.pop("saving") == "note"  # nothing has been seen to survive yet
    assert set(states.values()) == {"pass"}
    assert int(re.search(r"read (\d+)%", found(page, "training"))[1]) > 20
    assert "code and data are whole" in found(page, "files")
    assert page.locator(NOTICE).count() == 0


def test_a_file_cut_short_is_named_and_storage_is_seen_to_last(visit, hosted):
    def cut_short(page):
        page.add_init_script(SAVE_DATA)
        page.route(
            "**/python-wasm-02.*", lambda route: route.fulfill(body="document.currentScript")
        )

    page = visit(CHECK, hosted, before=cut_short)
    states = checked(page)
    assert [states[name] for name in ("python", "training", "code", "files")] == [
        "fail",
        "skipped",
        "fail",
        "fail",
    ]
    assert "did not finish downloading" in found(page, "code")  # and it did not wait to be asked
    assert "wasm-02" in found(page, "files") and "no test entry" in found(page, "saving")
    page.add_init_script("WebAssembly.validate = () => false")
    page.reload()
    states = checked(page)
    assert (states["browser"], states["saving"]) == ("fail", "note")
    page.context.clear_cookies()  # as closing the browser does
    assert checked(page)["saving"] == "pass" and "is still here" in found(page, "saving")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    assert checked(page)["saving"] == "fail"
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    assert "Browser: Fails. It has no WebAssembly exceptions" in download.value.path().read_text(
        "utf-8"
    )


def test_a_missing_lesson_and_search_folder_are_named(browser, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "stick")
    shutil.rmtree(copy / "search")
    (copy / lesson(7)).unlink()
    with serving(tmp_path) as origin, browser.new_context() as context:
        context.add_init_script("WebAssembly.validate = () => false")  # which makes it quick
        for base in f"{copy.as_uri()}/", f"{origin}stick/":
            page = context.new_page()
            page.goto(base + CHECK)
            assert checked(page)["files"] == "fail"
            assert lesson(7) in found(page, "files") and "search/" in found(page, "files")


@pytest.mark.parametrize(
    "policy",
    ["default-src 'self' 'unsafe-inline' data:", "default-src 'self' 'unsafe-inline' data: blob:"],
)
def test_a_hosts_policy_is_named_as_the_cause(browser, site, policy):
    class Strict(QuietHandler):
        def end_headers(self):
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    with serving(site, Strict) as origin, browser.new_context() as context:
        page = context.new_page()
        page.goto(origin + lesson(2))
        expect(page.locator("nn-demo [role=alert]").first).to_contain_text(
            "content security policy"
        )
        assert "content security policy" in message(press(exercise(page, "code-sigmoid"), "Check"))


def test_the_policy_in_the_manual_lets_everything_run(visit, site):
    manual = (ROOT / "docs/guide/hosting.md").read_text("utf-8")

    class Allowing(QuietHandler):
        def end_headers(self):
            self.send_header(*re.search(r"(Content-Security-Policy): (.*)", manual).groups())
            super().end_headers()

    with serving(site, Allowing) as origin:
        page = visit(lesson(2), origin)
        live(page, "neuron")
        assert "three dots" in message(press(exercise(page, "code-sigmoid"), "Check"))


@pytest.mark.still_demos
def test_a_frame_that_forbids_full_screen_has_no_button_for_it(visit, hosted):
    page = visit("licences.txt", hosted)
    for allow, count in ("fullscreen 'none'", 0), ("fullscreen", 1):
        frame = f'<iframe width=900 height=600 allow="{allow}" src="{lesson(2)}"></iframe>'
        page.evaluate("frame => document.body.innerHTML = frame", frame)
        demo = page.frame_locator("iframe").locator("nn-demo").first
        expect(demo.get_by_role("button", name="Copy a link")).to_be_visible()
        expect(demo.get_by_role("button", name="Full screen")).to_have_count(count)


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
    expect(page.locator(NOTICE)).to_contain_text(re.compile("too old.*not marked.*Firefox 121"))
    expect(page.locator("nn-demo svg").first).to_be_visible()
    box = page.locator('[id="02-new-total"]')
    box.locator("summary").click()
    expect(box.locator("details")).to_contain_text("−0.6")
    expect(box.get_by_role("button", name="Check")).to_be_hidden()
