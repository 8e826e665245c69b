"""Every demo, in a real browser: it answers real input, fits the screen, and stays readable.

Starting Python takes seconds, so the demos of a page share one visit.
"""

import re

import pytest
from playwright.sync_api import expect

from site_tools import demos
from tests.browser.conftest import PAGES, live, settled
from tests.browser.fitting import (
    LAPTOP,
    PHONES,
    PROJECTORS,
    add_checks,
    faults_on,
    label_faults,
    resize,
    uses_on,
)
from tests.conftest import ROOT

KEYS = {
    "input[type=range]": "End",
    "input[type=checkbox]": "Space",
    "[data-drag]": "ArrowLeft",
    "select": "ArrowDown",
    "input[type=radio]:checked": "ArrowRight",
    "[data-pick][tabindex]": "Enter",
    "[data-pen]": "Space",
    "button[name]:not([data-needs])": "Enter",
}
# Canvases are left out: a still page shows their pixels as an image, which test_drawing checks.
# So is what fitting to the screen adds.
FRAMES = """demos => demos.map(demo => {
    const copy = demo.querySelector('.nn-panels').cloneNode(true);
    copy.querySelectorAll('canvas, .nn-tab-bar').forEach(each => each.remove());
    for (const part of copy.querySelectorAll('.nn-panel, .nn-column'))
        for (const name of ['style', 'id', 'role', 'aria-labelledby', 'data-away'])
            part.removeAttribute(name);
    const elements = [...copy.querySelectorAll('*')].map(each =>
        [each.tagName, ...[...each.attributes].map(a => `${a.name}=${a.value}`).sort()].join(' '));
    return [copy.textContent, demo.querySelector(':scope > [role=status]').textContent, ...elements];
})"""
STILL_FRAMES = f"""html => ({FRAMES})(
    [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("nn-demo")])"""
HEIGHTS = """async demos => {
    await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
    return demos.map(demo => demo.offsetHeight);
}"""


def demos_on(path):
    text = (ROOT / "docs" / path).with_suffix(".md").read_text("utf-8")
    return list(dict.fromkeys(re.findall(r"^/+ demo \| (\S+)", text, re.MULTILINE)))


DEMO_PAGES = [path for path in PAGES if not path.startswith("guide/") and demos_on(path)]


def test_every_demo_is_on_a_page():
    assert {name for path in DEMO_PAGES for name in demos_on(path)} == set(demos.names())


@pytest.mark.parametrize("path", DEMO_PAGES)
def test_demos_start_as_their_still_frames_answer_their_controls_and_fit_each_screen(
    visit, site, path
):
    page = visit(path, viewport={"width": LAPTOP.width, "height": LAPTOP.height})
    add_checks(page)
    every = page.locator("nn-demo")
    heights = every.evaluate_all(HEIGHTS)
    still = page.evaluate(STILL_FRAMES, (site / path).read_text("utf-8"))
    expect(page.locator("nn-demo[data-state=live]")).to_have_count(len(still))
    assert every.evaluate_all(FRAMES) == still
    assert every.evaluate_all(HEIGHTS) == heights
    for name in demos_on(path):
        demo = live(page, name)
        if hasattr(demos.find(name), "steps"):
            assert_no_click_is_dropped(demo)
        assert len(frames_in_use(demo)) > 1, name
        expect(demo).to_have_attribute("data-state", "live")
        assert faults_on(LAPTOP, demo, {}) == []
    faults = fit_faults(page)
    assert not faults, "\n".join(faults)


def assert_no_click_is_dropped(demo):
    demo.evaluate(
        """demo => "ffbffbfb".split("").forEach(move =>
            demo.querySelector(move === "f" ? "[name=forward]" : "[name=back]").click())"""
    )
    expect(settled(demo).locator("[data-value=step]")).to_contain_text("Step 3 of")


def frames_in_use(demo):
    frames = {demo.locator(".nn-panels").inner_html()}
    for selector, key in KEYS.items():
        controls = demo.locator(f"{selector}:visible")
        for index in range(2):
            if index < controls.count():
                controls.nth(index).press(key)
                demo.and_(demo.page.locator(":not([data-busy]), [data-playing]")).wait_for()
                frames.add(demo.locator(".nn-panels").inner_html())
    return frames


def fit_faults(page):
    """Each figure's first frame, and those of a random walk, which are far quicker to draw natively."""
    page.locator("nn-demo").evaluate_all("demos => demos.forEach(demo => demo.close())")
    uses, faults = uses_on(page), []
    for screen in LAPTOP, *PROJECTORS, *PHONES:
        resize(page, screen)
        for demo, use in uses:
            faults += faults_on(screen, demo, use.changes, use.shapes)
    return faults + [fault for demo, use in uses for fault in label_faults(demo, use.frames)]
