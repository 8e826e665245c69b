"""A teacher puts a demo on a projector, and sends the class a link to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import lesson, live, settled

WIDTH, HEIGHT = 1920, 1080


def test_a_demo_fills_the_screen_follows_the_pointer_and_has_a_link(visit):
    page = visit(lesson(9), viewport={"width": WIDTH, "height": HEIGHT})
    demo = live(page, "four-colours", 1)
    usual = demo.bounding_box()
    demo.get_by_role("button", name="Full screen").click()
    expect(demo.get_by_role("button", name="Leave full screen")).to_be_visible()
    page.wait_for_function(
        "demo => demo.getBoundingClientRect().height > 1000", arg=demo.element_handle()
    )
    box = demo.bounding_box()
    assert box["width"] > usual["width"]
    assert 0 <= box["x"] <= WIDTH - box["width"] and 0 <= box["y"] <= HEIGHT - box["height"]

    knob, the_map = demo.locator(".grip .knob"), demo.locator("[data-panel=map] canvas")
    cells, start = the_map.get_attribute("width"), knob.bounding_box()
    knob.hover(force=True)
    page.mouse.down()
    page.mouse.move(start["x"] + start["width"] / 2 - 200, start["y"] + start["height"] / 2)
    page.mouse.up()
    settled(demo)
    assert knob.bounding_box()["x"] == pytest.approx(start["x"] - 200, abs=10)
    expect(the_map).to_have_attribute("width", cells)  # the rough map is finished

    demo.get_by_role("button", name="Leave full screen").click()
    expect(demo.get_by_role("button", name="Full screen", exact=True)).to_be_visible()
    assert demo.bounding_box()["width"] == usual["width"]

    demo.get_by_role("button", name="Copy a link").click()
    link, place = demo.locator(".nn-link input").input_value(), knob.get_attribute("cx")
    page.goto(link)
    expect(knob).to_have_attribute("cx", place)
    expect(demo).to_be_in_viewport()
    assert live(page, "four-colours").locator(".grip .knob").get_attribute("cx") != place
