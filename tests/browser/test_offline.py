"""A hosted course with no network: what is kept, how it is updated, and what may go wrong."""

import json
import shutil
from collections import Counter

import pytest

from site_tools.outputs.offline.release import rewrite_release
from tests.browser import engines, windows
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import lesson
from tests.browser.keeping import (
    GLOSSARY,
    KEEP,
    LIMITS,
    heading,
    held,
    keep,
    notes,
    press,
    replace_asset,
    result_of,
    retitle,
    small_course,
    unserved,
    wait_for_update,
)
from tests.browser.pages_host import eventually, pages_host

NOT_KEPT = "This page was not kept"
ALERT = "nn-keep [role=alert]"


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def either(request, playwright, tmp_path_factory):
    """A browser with a profile on disk. Each test's host has a new port, and so starts afresh."""
    profile = tmp_path_factory.mktemp(request.param)
    if request.param == "chromium":
        opened = windows.chromium(playwright, profile)
    else:
        program = engines.on_this_machine("firefox") or playwright.firefox.executable_path
        opened = windows.firefox(program, profile)
    with opened as window:
        yield window


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def window(page):
    return windows.of_page(page)


@pytest.fixture
def course(site, tmp_path):
    return small_course(site, tmp_path / "course")


@pytest.fixture
def host(course):
    with pages_host(course.parent) as host:
        yield host


@pytest.fixture
def base(host):
    return f"{host.origin}course/"


def test_what_was_opened_and_then_the_whole_course_work_with_the_host_stopped(either, site):
    window, release = either, json.loads((site / "release.json").read_bytes())
    with pages_host(site.parent.parent) as host:
        base = f"{host.origin}a/b/"
        window.go(base + lesson(2).replace("index.html", "?from=a-friend"))
        window.wait_for("nn-demo[data-state=live]")

        def paths():
            return {path.removeprefix("/a/b/") for path, _ in host.sent}

        listed = release["choices"]["course"].keys()
        eventually(lambda: {lesson(2), *(paths() & listed)} <= set(held(window, "/a/b/")))
        assert not [path for path in paths() if "/data-" in path or "/editor." in path]

        first_visit, host.honours_etags = len(host.sent), False
        window.go(base + lesson(2))
        window.wait_for("nn-demo[data-state=live]")
        # The browser asks for this one again when it chooses.
        worker = dict(host.sent)["/a/b/service-worker.js"]
        assert worker + sum(size for _, size in host.sent[first_visit:]) < 50_000
        host.honours_etags = True

        keep(window, base)
        sent = Counter(host.take_sent())
        assert [path for path, times in sent.items() if times > 1] == []
        assert f"/a/b/{lesson(2)}" not in sent
        assert not [path for path in sent if "resnet18" in path]

    window.restart()
    window.go(base + lesson(2))
    window.click('[name="clues.3"]')
    window.wait_for("[data-value=total]", "2.3")
    window.call("#code-sigmoid", "closest('details').open = true")
    window.call("#code-sigmoid", "scrollIntoView()")
    window.click("#code-sigmoid [name=check]")
    window.wait_for("#code-sigmoid [role=alert]", "three dots")
    window.type(".md-search__input", "dimmer")
    window.wait_for(".md-search-result__link", "One neuron")
    assert held(window, "/a/b/") == sorted(listed) and unserved(window, base, listed) == []


def test_a_cut_download_resumes_and_an_update_arrives_whole_or_not_at_all(
    either, course, host, base
):
    window = either
    host.cut_at = "tool-03"
    window.go(base + KEEP)
    press(window, "keep")
    window.wait_for(ALERT, "The connection dropped")
    arrived = held(window, "/course/")
    assert not [path for path in arrived if "tool-03" in path]
    host.cut_at, host.down, host.sent = None, False, []
    window.go(base + KEEP)
    window.wait_for("nn-keep [role=status]", "The course is on this device")
    assert not {f"/course/{path}" for path in arrived} & set(host.take_sent())

    retitle(course, "anew", [LIMITS, GLOSSARY])
    new_pieces = replace_asset(course, "tool", pieces=2)
    host.cut_at = LIMITS
    window.go(base + KEEP)
    window.wait_for(ALERT, "The one that you kept still works. The connection dropped")
    assert "anew" not in heading(window, base + GLOSSARY)

    host.cut_at, host.down = None, False
    window.go(base + KEEP)
    window.run("document.body.dataset.sameVisit = 'yes'")
    wait_for_update(window, course)
    assert window.run("return document.body.dataset.sameVisit")
    assert set(host.take_sent()) == {f"/course/{each}" for each in (LIMITS, GLOSSARY, *new_pieces)}
    host.down = True
    assert "anew" in heading(window, base + GLOSSARY) and "anew" in heading(window, base + LIMITS)
    assert unserved(window, base, new_pieces) == []


IMPORT_IN_A_WORKER = """
    const code = "onmessage = ({ data }) => { importScripts(data); postMessage(self.part) }";
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    worker.postMessage(new URL("assets/course/python-late.0123456789abcdef.js", location).href);
    return new Promise(done => worker.onmessage = worker.onerror = ({ data }) => done(data));"""


def test_what_a_web_worker_imports_is_kept(either, course, host, base):
    window, part = either, "assets/course/python-late.0123456789abcdef.js"
    (course / part).write_text("self.part = 'here'")
    rewrite_release(course)
    window.go(base + LIMITS)
    eventually(lambda: LIMITS in held(window, "/course/"))
    window.go(f"{base}licences.txt")  # on the course's own pages, `Worker` is the search's
    assert result_of(window, IMPORT_IN_A_WORKER) == "here"
    eventually(lambda: part in held(window, "/course/"))
    host.down = True
    assert result_of(window, IMPORT_IN_A_WORKER) == "here"


def test_two_courses_on_one_origin_leave_each_other_alone(either, site, course, host, base):
    """One is in a folder of the other, as a project's site is in its owner's on GitHub Pages."""
    window, inner = either, small_course(site, course / "inner")
    retitle(inner, "inside")
    keep(window, base)
    keep(window, f"{base}inner/")
    outers = held(window, "/course/")
    assert not [path for path in outers if path.startswith("inner/")]
    host.down = True
    assert "inside" in heading(window, f"{base}inner/{LIMITS}")
    assert heading(window, base + LIMITS) == "Limits"

    window.go(f"{base}inner/{KEEP}")
    result_of(window, "localStorage.work = 'mine'")
    press(window, "ask")
    window.click("dialog [name=remove]")
    window.wait_for("[data-choice=course][data-stage=offered]")
    assert held(window, "/course/inner/") == [] and held(window, "/course/") == outers
    assert result_of(window, "return localStorage.work") == "mine"
    assert heading(window, f"{base}inner/{LIMITS}") == NOT_KEPT


def test_a_full_device_says_so_and_still_shows_the_newest_pages(page, window, course, host, base):
    tools = page.context.new_cdp_session(page)

    def allow(**quota):
        tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin[:-1], **quota})

    allow(quotaSize=500_000)
    window.go(base + KEEP)
    press(window, "keep")
    window.wait_for(ALERT, "no more room")
    assert heading(window, base + LIMITS) == "Limits"
    allow()
    window.go(base + KEEP)
    press(window, "retry")
    window.wait_for("nn-keep [role=status]", "The course is on this device")

    used = tools.send("Storage.getUsageAndQuota", {"origin": host.origin[:-1]})["usage"]
    allow(quotaSize=used + 200_000)
    retitle(course, "anew")
    replace_asset(course, "tool", size=400_000)
    window.go(base + KEEP)
    window.wait_for(ALERT, "no more room")
    assert "anew" in heading(window, base + LIMITS)
    host.down = True
    assert heading(window, base + LIMITS) == "Limits"


def test_an_open_tab_keeps_its_own_files_until_it_closes(page, window, course, base):
    old = replace_asset(course, "tool")
    keep(window, base)
    replace_asset(course, "tool")
    other = windows.of_page(page.context.new_page())
    other.go(base + LIMITS)
    wait_for_update(other, course)
    for address in GLOSSARY, LIMITS, GLOSSARY:
        other.go(base + address)
    assert unserved(window, base, old) == []
    page.close()
    eventually(lambda: heading(other, base + LIMITS) and old[0] not in held(other, "/course/"))


def test_opened_pages_follow_the_host_and_others_say_they_were_not_kept(
    page, window, course, host, base
):
    host.added_to_pages = b"<i>From a web filter</i>"
    shutil.copy(course / LIMITS, course / "guide/index.html")
    (course / "sitemap.xml").write_text(  # as --url writes, so that Material swaps pages in
        "<urlset>"
        + "".join(f"<url><loc>{base}{each}</loc></url>" for each in (GLOSSARY, LIMITS, KEEP))
        + "</urlset>"
    )
    retitle(course, "at first", ["guide/index.html"])
    window.go(f"{base}guide/")
    eventually(lambda: "sitemap.xml" in held(window, "/course/"))
    page.evaluate("window.sameVisit = true")
    page.get_by_role("link", name="Glossary").first.click()
    window.wait_for("h1", "Glossary")
    assert page.evaluate("window.sameVisit")

    retitle(course, "anew", [GLOSSARY, "guide/index.html", KEEP])
    assert "anew" in heading(window, base + GLOSSARY)
    wait_for_update(window, course)
    assert f"/course/{KEEP}" not in host.take_sent()

    host.down = True
    for address in "guide/", "guide", "guide/index.html?figure=1":
        assert "anew" in heading(window, base + address)
    assert page.url.endswith("?figure=1") and "anew" in heading(window, f"{base}glossary")
    window.go(base + GLOSSARY)
    page.wait_for_load_state("networkidle")
    link = page.get_by_role("link", name="Limits").first
    link.evaluate("link => { link.hash = 'sizes'; link.click() }")
    page.get_by_role("heading", name=NOT_KEPT).wait_for()
    assert page.get_by_role("link").all_inner_texts() == ["Glossary"]
    assert "open “Use it offline” in the menu" in page.inner_text("main")
    assert_accessible(page)
    page.go_back()
    page.get_by_role("heading", name="Glossary anew").wait_for()


def test_a_broken_release_or_worker_traps_nobody(window, course, host, base):
    keep(window, base)
    (missing,) = replace_asset(course, "tool")
    retitle(course, "half sent")
    (course / missing).write_bytes(b"cut short")
    window.go(base + KEEP)
    window.wait_for(ALERT, missing)
    assert heading(window, base + LIMITS) == "Limits"

    worker = course / "service-worker.js"
    good = worker.read_bytes()
    update = "await (await navigator.serviceWorker.getRegistration()).update()"
    worker.write_text(
        "skipWaiting(); onfetch = event => event.respondWith("
        "new Response('<h1>Broken</h1>', {headers: {'content-type': 'text/html'}}))"
    )
    result_of(window, update)  # as the browser does by itself, a few seconds after each page
    eventually(lambda: heading(window, base + LIMITS) == "Broken")
    worker.write_bytes(good)
    replace_asset(course, "tool")
    result_of(window, update)
    eventually(lambda: "half sent" in heading(window, base + LIMITS))


def test_a_course_that_is_taken_down_is_not_shown_and_in_time_is_erased(
    page, window, course, host, base
):
    keep(window, base)
    shutil.rmtree(course)
    course.mkdir()
    (course / GLOSSARY).write_text("<h1>Another site</h1>")
    eventually(lambda: heading(window, base + GLOSSARY) == "Another site")
    host.down = True
    assert heading(window, base + LIMITS) == "Limits"

    host.down = False
    (worker,) = page.context.service_workers
    worker.evaluate("() => { const now = Date.now; Date.now = () => now() + 31 * 86400_000 }")
    window.go(base + GLOSSARY)
    eventually(lambda: result_of(window, "return caches.keys()") == [])
    assert result_of(window, "return navigator.serviceWorker.getRegistrations()") == []


def test_a_preview_dismisses_the_worker_of_a_site_that_was_at_its_address(window, course, base):
    keep(window, base)
    (course / "release.json").unlink()
    html = (course / KEEP).read_text("utf-8")
    (course / KEEP).write_text(html.replace('rel="manifest"', ""), "utf-8")
    eventually(lambda: heading(window, base + KEEP) and not notes(window, "/course/"))
    window.wait_for("nn-keep [role=status]", "This is a preview")
    assert result_of(window, "return navigator.serviceWorker.getRegistrations()") == []


def test_a_hosts_policy_holds_offline_and_a_change_to_it_is_heard(page, window, host, base):
    policy = "default-src 'self' data:; script-src 'self' 'unsafe-inline' 'unsafe-eval'"
    host.headers["Content-Security-Policy"] = policy
    keep(window, base)
    host.down = True
    assert page.goto(base + LIMITS).headers["content-security-policy"] == policy
    host.down = False
    host.headers["Content-Security-Policy"] = mended = f"{policy}; worker-src 'self' blob:"
    eventually(lambda: page.reload().headers["content-security-policy"] == mended)


def test_the_computer_check_asks_the_host_and_not_what_is_kept(window, site, course, host, base):
    (script,) = site.glob("assets/course/check_page.*.js")
    (editor,) = (path.relative_to(site).as_posix() for path in site.glob("*/course/editor.*"))
    for path in script.relative_to(site), editor, "teachers/check.html":
        shutil.copy(site / path, course / path)
    listed = json.dumps([editor, GLOSSARY, LIMITS])
    (course / "assets/course/files.js").write_text(f"document.currentScript.piece={listed}")
    rewrite_release(course)
    keep(window, base)
    (course / editor).write_text("")
    (course / GLOSSARY).unlink()
    window.go(f"{base}teachers/check.html")
    others = "document.querySelectorAll('[data-check]:not([data-check=files])')"
    window.run(f"for (const row of {others}) row.dataset.check = ''")  # they need Python
    window.click("nn-check [name=start]:enabled")
    window.wait_for("[data-check=files]", "Missing or cut short: 2 of 3")
    host.down = True
    window.click("nn-check [name=start]:not([aria-disabled])")
    window.wait_for("[data-check=files]", "The website cannot be reached")


def test_a_large_data_set_is_a_choice_of_its_own(page, window, course, base):
    large = replace_asset(course, "data-whales", pieces=3, size=700_000)
    keep(window, base)
    assert not set(large) & set(held(window, "/course/"))
    window.wait_for("[data-choice=whales]", "2.1\u00a0MB to download")
    assert_accessible(page)
    press(window, "keep", "whales")
    window.wait_for("[data-choice=whales][data-stage=kept]")
    assert set(large) <= set(held(window, "/course/"))
    press(window, "ask", "whales")
    window.click("dialog [name=remove]")
    window.wait_for("[data-choice=whales][data-stage=offered]")
    window.wait_for("[data-choice=course][data-stage=kept]")
    assert not set(large) & set(held(window, "/course/"))
