"""Every demo, in a real browser: it answers real input, and its text stays readable.

Starting Python takes seconds, so the demos of a page share one visit.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_tools import demos
from tests.browser.conftest import PAGES, PHONE, live, settled
from tests.conftest import ROOT
from tests.course.driver import wander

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
FRAMES = """demos => demos.map(demo => {
    const copy = demo.querySelector('.nn-panels').cloneNode(true);
    copy.querySelectorAll('canvas').forEach(canvas => canvas.remove());
    const elements = [...copy.querySelectorAll('*')].map(each =>
        [each.tagName, ...[...each.attributes].map(a => `${a.name}=${a.value}`).sort()].join(' '));
    return [copy.textContent, demo.querySelector(':scope > [role=status]').textContent, ...elements];
})"""


def demos_on(path):
    text = (ROOT / "docs" / path).with_suffix(".md").read_text("utf-8")
    return list(dict.fromkeys(re.findall(r"^/+ demo \| (\S+)", text, re.MULTILINE)))


DEMO_PAGES = [path for path in PAGES if not path.startswith("guide/") and demos_on(path)]


def test_every_demo_is_on_a_page():
    assert {name for path in DEMO_PAGES for name in demos_on(path)} == set(demos.names())


@pytest.mark.parametrize("path", DEMO_PAGES)
def test_from_a_disk_demos_start_as_their_still_frames_and_answer_their_controls(visit, path):
    still = visit(path, java_script_enabled=False).locator("nn-demo")
    expect(still.locator(".nn-panel").first).to_be_visible()
    page = visit(path)
    expect(page.locator("nn-demo[data-state=live]")).to_have_count(still.count())
    assert page.locator("nn-demo").evaluate_all(FRAMES) == still.evaluate_all(FRAMES)
    for name in demos_on(path):
        demo = live(page, name)
        if hasattr(demos.find(name), "steps"):
            assert_no_click_is_dropped(demo)
        assert len(frames_in_use(demo)) > 1, name
        expect(demo).to_have_attribute("data-state", "live")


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


@pytest.fixture(scope="module")
def empty_demo(browser, on_disk):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{on_disk}guide/hosting.html")
        page.add_script_tag(path=Path(__file__).with_name("layout_faults.js"))
        # The frames here are drawn natively, so the element need not start Python.
        page.evaluate("customElements.get('nn-demo').prototype.open = () => {}")
        page.locator("article").evaluate(
            """article => article.innerHTML = `<figure class="nn-demo-figure"><div><nn-demo>
                <div class="nn-panels"></div></nn-demo></div></figure><math><mi>x</mi></math>`"""
        )
        yield page.locator("nn-demo")


@pytest.mark.parametrize("name", demos.names())
def test_no_label_is_tiny_clipped_or_overlapping(empty_demo, name):
    frames = {
        each.html: each.frame["settings"] for seed in range(2) for each in wander(name, seed, 30)
    }
    for width in 360, 1280:
        empty_demo.page.set_viewport_size({"width": width, "height": 800})
        found = empty_demo.evaluate(
            """async (demo, frames) => {
                const found = [];
                for (const html of frames) {
                    demo.firstElementChild.innerHTML = html;
                    demo.querySelectorAll("details").forEach(fold => fold.open = true);
                    demo.offsetHeight;
                    await document.fonts.ready;
                    found.push(layoutFaults(demo));
                }
                return found;
            }""",
            list(frames),
        )
        for faults, settings in zip(found, frames.values(), strict=True):
            assert not faults, f"at {width} px, with {settings}"
