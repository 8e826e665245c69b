"""How a figure behaves where room is short. test_every_demo.py holds each one to the sizes."""

import re

import pytest
from playwright.sync_api import expect

from site_tools.runtime.view import in_columns
from tests.browser.accessibility import violations
from tests.browser.conftest import PHONE, lesson, live, settled
from tests.browser.fitting import LAPTOP, PHONES, add_checks, faults_on, resize
from tests.conftest import ROOT

UPRIGHT = PHONE | {"viewport": {"width": 360, "height": 640}}
UNCOVERED = """part => {
    const {x, width, top, bottom} = part.getBoundingClientRect();
    return [top + 2, bottom - 2].every(y => part.contains(document.elementFromPoint(x + width / 2, y)));
}"""


def assert_in_sight(part):
    part.page.wait_for_function(UNCOVERED, arg=part.element_handle())


def panel(demo, name):
    return demo.locator(f"[data-panel={name}]")


def test_on_a_phone_what_an_action_opens_or_says_comes_into_sight(visit):
    page = visit(lesson(6), **UPRIGHT)
    cost = live(page, "cost")
    cost.evaluate("demo => demo.scrollIntoView()")
    assert not panel(cost, "squares").evaluate(UNCOVERED)
    panel(cost, "errors").locator("[data-choice='50']").tap()
    for part in panel(cost, "squares"), panel(cost, "errors"), cost.get_by_role("status"):
        assert_in_sight(part)

    # The keyboard never lands beneath the pinned picture.
    cost.get_by_role("button", name="Reset").focus()
    cost.evaluate("demo => demo.scrollIntoView({block: 'end'})")
    for _ in range(2):
        page.keyboard.press("Shift+Tab")
    expect(cost.locator("[name=bias]")).to_be_focused()
    assert_in_sight(cost.locator("[name=bias]"))

    nudge = live(page, "nudge")
    one, many = nudge.get_by_role("tab").all()
    expect(panel(nudge, "fit")).to_be_hidden()
    nudge.get_by_role("button", name="1 update").tap()
    expect(many).to_have_attribute("aria-selected", "true")
    assert_in_sight(panel(nudge, "fit"))
    expect(live(page, "nudge", 1).get_by_role("tab", selected=True)).to_have_text("Many updates")

    many.press("ArrowRight")
    expect(one).to_be_focused()
    nudge.get_by_role("button", name="Next").tap()
    expect(settled(nudge).get_by_role("tabpanel", name="Nudge by nudge").first).to_be_visible()
    expect(panel(nudge, "fit")).to_be_hidden()
    assert violations(page, "light", "nn-demo[name=nudge]") == []

    page.emulate_media(media="print")
    assert nudge.locator(".nn-panel").evaluate_all("all => all.every(one => one.checkVisibility())")
    expect(one).to_be_hidden()
    page.emulate_media(media="screen")

    page.set_viewport_size({"width": 1366, "height": 1100})
    expect(one).to_be_hidden()
    expect(panel(nudge, "fit")).to_be_visible()
    expect(nudge.get_by_role("tabpanel")).to_have_count(0)


def test_with_javascript_off_every_panel_is_on_show(visit):
    page = visit(lesson(6), java_script_enabled=False, **UPRIGHT)
    assert page.locator(".nn-panel[data-tab]").count() > 2
    expect(page.locator("nn-demo .nn-panel:not(:visible)")).to_have_count(0)


@pytest.mark.still_demos
def test_the_manuals_demo_names_no_main_picture_and_still_fits_with_a_long_status(visit):
    manual = (ROOT / "docs/guide/demos.md").read_text("utf-8")
    names = {}
    exec(re.search(r"(?s)```python\n(.*?)```", manual)[1], names)
    demo = names["SteepLine"]()
    assert not any(each.is_main for each in demo.view().panels)
    status, panels, problem = demo.view()
    drawn = {each.name: each.markup() for each in panels}
    frame = {
        "html": in_columns(panels, drawn),
        "status": status,
        "problem": problem,
        "settings": {},
    }
    page = visit(lesson(2))
    add_checks(page)
    element = page.locator("nn-demo").first
    for screen in LAPTOP, *PHONES:
        resize(page, screen)
        frames = [frame, frame | {"status": " ".join([status] * 6)}]
        assert faults_on(screen, element, {"weight": ["graph"]}, frames) == []
    expect(element.get_by_role("status")).to_have_attribute("tabindex", "0")
