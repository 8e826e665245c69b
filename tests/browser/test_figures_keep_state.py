"""Within one tab a figure comes back as it was left, and none of it reaches the next name."""

import re
import shutil

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from site_tools import demos
from tests.browser.conftest import PAGES, PHONE, lesson, live, settled, shown
from tests.browser.hosting import serving
from tests.browser.test_every_demo import DEMO_PAGES, FRAMES, KEYS
from tests.browser.test_saved_work import MY_WORK, add_name, go
from tests.conftest import ROOT

PLAYGROUND = "labs/playground.html"
TABLE = ROOT / "tests/course/tables/clean.csv"


EVERY_DEMO, SOME_DEMOS = "every-demo.html", "some-demos.html"


@pytest.fixture(scope="session")
def copy(site, tmp_path_factory):
    """With one more page, which holds every demo, so that Python need start only once for them all."""
    copy = shutil.copytree(site, tmp_path_factory.mktemp("swapping") / "course")
    figures = {}
    for path in DEMO_PAGES:
        for demo in BeautifulSoup((site / path).read_bytes(), "lxml").select("nn-demo"):
            figures.setdefault(demo["name"], f"<figure class=nn-demo-figure>{demo.parent}</figure>")
    assert figures.keys() == set(demos.names())
    page = (site / "reference.html").read_text("utf-8")
    # A journal is the same on a disk. These differ in what else they need: data, or Python's parts.
    some = [figures[name] for name in ("line", "race", "digits", "playground")]
    for name, shown_there in (EVERY_DEMO, figures.values()), (SOME_DEMOS, some):
        html = page.replace("</h1>", f"</h1>{''.join(shown_there)}", 1)
        (copy / name).write_text(html, "utf-8")
    return copy


@pytest.fixture(scope="session")
def swapping(copy):
    """Hosted as `--url` would have it: the theme swaps in the pages that the sitemap lists."""
    with serving(copy.parent) as origin:
        paths = [*PAGES, EVERY_DEMO]
        places = "".join(f"<url><loc>{origin}course/{path}</loc></url>" for path in paths)
        (copy / "sitemap.xml").write_text(f"<urlset>{places}</urlset>", "utf-8")
        yield f"{origin}course/"


@pytest.fixture(params=["hosted", "on a disk"])
def base(request, copy, swapping):
    return swapping if request.param == "hosted" else f"{copy.as_uri()}/"


def at_rest(page):
    """What each figure shows, once all are live and drawn in full."""
    for _ in range(2):
        expect(page.locator("nn-demo:not([data-state=live]), nn-demo[data-busy]")).to_have_count(0)
        page.wait_for_timeout(500)
    figures = page.locator("nn-demo")
    names = figures.evaluate_all("all => all.map(each => each.getAttribute('name'))")
    frames = dict(zip(names, figures.evaluate_all(FRAMES), strict=True))
    # The race measures its times afresh.
    frames["race"] = shown(page.locator("[name=race]"), "passes").all_inner_texts()
    return frames


def use(demo):
    """One control of each kind, and then a moment of playing."""
    idle = "[name=reset], [name=play], [name=back], [aria-pressed=true]"
    for selector, key in KEYS.items():
        controls = settled_or_playing(demo).locator(f"{selector}:visible:not({idle})")
        if controls.count():
            controls.first.press(key)
    if settled_or_playing(demo).locator("[name=play]").count():
        if demo.get_attribute("data-playing") is None:
            demo.locator("[name=play]").first.click()
        demo.page.wait_for_timeout(300)


def settled_or_playing(demo):
    demo.and_(demo.page.locator(":not([data-busy]), [data-playing]")).wait_for()
    return demo


def differing(these, those):
    return {name for name in these if these[name] != those[name]}


def follow(page, words):
    page.locator(".md-nav--primary").get_by_role("link", name=words).first.click()


def leave_and_come_back(page):
    page.locator(".nn-profile").click()
    expect(page.locator("h1")).to_have_text("My work")
    page.go_back()
    expect(page.locator("nn-demo").first).to_be_attached()


def test_every_demo_outlives_a_link_within_the_page_a_reload_and_back(visit, base):
    page = visit(SOME_DEMOS if base.startswith("file:") else EVERY_DEMO, base)
    fresh = at_rest(page)
    for name in fresh:
        use(live(page, name))
    # Using one demo pauses the others, and this one never plays.
    live(page, "line").locator("[type=range]").last.press("ArrowLeft")
    used = at_rest(page)
    assert differing(used, fresh) == fresh.keys()

    page.evaluate("document.querySelector('nn-demo').same = true")
    follow(page, "Finding slopes")
    page.wait_for_url("**#*")
    assert not differing(at_rest(page), used)
    assert page.evaluate("document.querySelector('nn-demo').same")
    page.reload()
    assert not differing(at_rest(page), used)
    leave_and_come_back(page)
    assert not differing(at_rest(page), used)


def test_the_next_name_starts_afresh_in_every_tab(visit, base):
    page = visit(lesson(5), base)
    demo = live(page, "spam-training")
    demo.get_by_role("button", name="20 rounds").click()
    expect(shown(demo, "round")).to_have_text("20")
    follow(page, "My work")
    add_name(page, "Learner 1")
    page.go_back()
    expect(shown(live(page, "spam-training"), "round")).to_have_text("0")
    demo.get_by_role("button", name="1 round").click()
    expect(shown(demo, "round")).to_have_text("1")
    add_name(go(page.context.new_page(), base, MY_WORK), "Learner 2")
    expect(shown(demo, "round")).to_have_text("0")
    assert "train_rounds" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_table_outlives_a_swapped_page_and_a_reload_asks_first(visit, swapping):
    page = visit(PLAYGROUND, swapping)
    demo = live(page, "playground")
    demo.locator("input[name=data]").set_input_files(TABLE)
    status = demo.locator(":scope > [role=status]")
    expect(status).to_contain_text("36 rows")
    leave_and_come_back(page)
    expect(status).to_contain_text("36 rows")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.accept()
    expect(status).to_contain_text("Load the same file")


def swipe(page, box, across, down):
    touch = page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] * 0.3, box["y"] + box["height"] * 0.7
    for step in range(9):
        point = {"x": x + across * step / 8, "y": y + down * step / 8}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_timeout(150)  # so that the page is not flung
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_a_swipe_scrolls_and_a_stroke_or_reset_can_be_undone(visit):
    page = visit(PLAYGROUND, **PHONE)
    demo = live(page, "playground")
    demo.get_by_role("radio", name="Paint").check(force=True)
    pad, dots = demo.locator("[data-pen]"), demo.locator("[data-panel=map] .nn-figure > svg")
    pad.evaluate("pad => pad.scrollIntoView({block: 'center'})")
    empty, top = dots.get_attribute("aria-label"), page.evaluate("scrollY")
    swipe(page, pad.bounding_box(), 5, -90)
    assert (
        page.evaluate("scrollY") > top
        and settled(demo)
        and dots.get_attribute("aria-label") == empty
    )

    pad.evaluate("pad => pad.scrollIntoView({block: 'center'})")
    pad.tap()
    expect(dots).to_have_attribute("aria-label", re.compile("1 training dot"))
    one_dot = dots.get_attribute("aria-label")
    swipe(page, pad.bounding_box(), 150, -60)
    expect(dots).not_to_have_attribute("aria-label", one_dot)
    undo = demo.get_by_role("button", name="Undo")
    expect(undo).to_be_in_viewport()
    undo.tap()
    expect(dots).to_have_attribute("aria-label", one_dot)
    reset = demo.get_by_role("button", name="Reset")
    assert reset.evaluate("button => parseFloat(getComputedStyle(button).fontSize)") >= 12
    reset.tap()
    expect(pad).to_have_count(0)
    page.reload()
    undo.tap()
    expect(dots).to_have_attribute("aria-label", one_dot)


def test_a_link_says_what_it_leaves_out_and_lands_below_the_header(visit, base):
    page = visit(lesson(5), base)
    demo = live(page, "spam-training", 1)
    demo.get_by_role("button", name="20 rounds").click()
    demo.get_by_role("button", name="Copy a link").click()
    expect(demo.locator(".nn-link")).to_contain_text("leaves out any training")
    link = demo.locator(".nn-link input").input_value()
    page.reload()
    expect(shown(live(page, "spam-training", 1), "round")).to_have_text("20")
    other = page.context.new_page()
    other.goto(link)
    opened = other.locator("nn-demo[name=spam-training]").nth(1)
    expect(opened).to_have_attribute("data-state", "live")
    header = other.locator(".md-header").bounding_box()
    assert header["y"] + header["height"] <= opened.bounding_box()["y"] < 120


def test_a_pad_for_digits_follows_the_training_above_it(visit):
    page = visit(lesson(10), viewport={"width": 1280, "height": 9000})
    pad = live(page, "draw-digit", 1)
    pad.get_by_role("radio", name="The one you trained").check()
    status = pad.locator(":scope > [role=status]")
    expect(status).to_contain_text("Train a network")
    live(page, "digits").get_by_role("button", name="Train").click()
    expect(status).to_contain_text("Your network")
