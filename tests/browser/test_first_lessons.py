"""Real input, and the numbers that come back: over HTTP under a sub-path, and from a disk."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, lesson, live, settled, shown
from tests.course.driver import as_number


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_neuron_and_its_steps(visit, anywhere):
    page = visit(lesson(2), anywhere)
    neuron = live(page, "neuron")
    expect(shown(neuron, "total")).to_have_text("1.1")
    expect(shown(neuron, "output")).to_have_text("0.75")

    neuron.get_by_role("switch", name="From a contact").click()
    expect(shown(neuron, "total")).to_have_text("2.3")
    weight = neuron.locator('[name="weights.0"]')
    weight.press("Home")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(shown(neuron, "total")).to_have_text("−0.3")
    expect(weight).to_be_focused()

    x, y = centre(neuron.locator("[data-drag]"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 200, steps=5)
    page.mouse.up()
    expect(neuron.locator("[name=threshold]")).to_have_value("0.05")
    page.keyboard.press("ArrowUp")
    expect(neuron.get_by_role("status")).to_contain_text("above the threshold of 0.10: spam")

    neuron.get_by_role("button", name="Reset").click()
    expect(weight).to_have_value("0.9")
    expect(neuron.get_by_role("switch", name="From a contact")).to_be_checked()

    steps = live(page, "neuron-steps")
    steps.get_by_role("button", name="Next").click(click_count=4)
    expect(steps.get_by_role("status")).to_contain_text("falls to 1.1")
    steps.get_by_role("button", name="Next").press("Enter")
    expect(steps.get_by_role("status")).to_contain_text("1.1, to 0.75")


def test_spam_training(visit, anywhere):
    training = live(visit(lesson(5), anywhere), "spam-training")
    expect(shown(training, "error")).to_have_text("0.4026")
    training.get_by_role("button", name="1 round").click()
    expect(shown(training, "error")).to_have_text("0.3409")
    training.get_by_role("button", name="Play").click()
    expect(training.get_by_role("status")).to_contain_text("4 of the 4")
    training.get_by_role("button", name="Pause").click()
    expect(training.get_by_role("button", name="Play")).to_be_visible()
    assert as_number(shown(training, "error").inner_text()) < 0.2
    training.get_by_role("button", name="Reset").click()
    expect(shown(training, "error")).to_have_text("0.4026")


def test_backprop(visit, anywhere):
    page = visit(lesson(8), anywhere)
    demo = live(page, "backprop")
    demo.get_by_role("button", name="Next").click(click_count=11)
    assert as_number(shown(demo, "cost-after").inner_text()) < as_number(
        shown(demo, "cost-before").inner_text()
    )

    demo.get_by_label("One weight").check()
    page.mouse.click(*centre(settled(demo).locator('[data-choice="w2-22"]')))
    expect(demo.locator("[name=picked]")).to_have_value("w2-22")
    demo.get_by_text("Change the example").click()
    demo.locator('[name="inputs.0"]').press("Home")
    slopes = set()
    for index in range(18):
        demo.locator("[name=picked]").select_option(index=index)
        slope, nudged = (
            as_number(shown(settled(demo), n).inner_text()) for n in ("backprop", "nudged")
        )
        assert slope == pytest.approx(nudged, abs=1.1e-5)
        slopes.add(slope)
    assert len(slopes) > 12
    expect(demo.locator('[name="inputs.0"]')).to_be_visible()


def test_search(visit, anywhere):
    page = visit(lesson(5), anywhere)
    page.get_by_role("textbox", name="Search").press_sequentially("dimmer", delay=50)
    page.locator(".md-search-result__link", has_text="One neuron").first.click()
    expect(shown(live(page, "neuron"), "total")).to_have_text("1.1")


def test_touch(visit):
    page = visit(lesson(2), **PHONE)
    neuron = live(page, "neuron")
    neuron.get_by_text("Has a link").tap()
    expect(shown(neuron, "total")).to_have_text("0.5")

    neuron.get_by_role("tab", name="Threshold").tap()
    neuron.locator("[data-drag]").evaluate("grip => grip.scrollIntoView({block: 'center'})")
    (x, y), scrolled = centre(neuron.locator("[data-drag]")), page.evaluate("scrollY")
    touch = page.context.new_cdp_session(page)
    for kind, rise in ("touchStart", 0), ("touchMove", 40), ("touchMove", 120):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(neuron.locator("[name=threshold]")).to_have_value("0.95")
    assert page.evaluate("scrollY") == scrolled
