"""A pen on a plot and a map behind one, by mouse, finger and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, lesson, live, settled, shown

OPACITY_AT = """(canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    const column = ((x - box.left) / box.width) * canvas.width;
    const row = ((y - box.top) / box.height) * canvas.height;
    return canvas.getContext("2d").getImageData(column, row, 1, 1).data[3];
}"""


def open_pad(visit, **options):
    page = visit(lesson(8), **options)
    demo = live(page, "curve-fit")
    demo.get_by_role("radio", name="Draw").check()
    pad = demo.locator("[data-pen]")
    pad.evaluate("pad => pad.scrollIntoView({block: 'center', behavior: 'instant'})")
    return page, demo, pad


def on_screen(mark, across=0.5, up=0.5):
    box = mark.bounding_box()
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def drawn(demo, pad):
    """Each dot's place, as shares of the pad's width and height, from left to right."""
    path = settled(demo).locator("[data-panel=fit] path.t-target").get_attribute("d")
    left, top, width, height = (float(pad.get_attribute(n)) for n in ("x", "y", "width", "height"))
    places = re.findall(r"M([\d.]+) ([\d.]+)", path)
    return sorted(((float(x) - left) / width, 1 - (float(y) - top) / height) for x, y in places)


def test_a_curve_drawn_by_mouse_lands_under_the_pointer_and_is_learned(visit):
    page, demo, pad = open_pad(visit)
    page.mouse.move(*on_screen(pad, 0.1, 0.25))
    page.mouse.down()
    page.mouse.move(*on_screen(pad, 0.5, 0.75), steps=4)
    page.mouse.move(*on_screen(pad, 0.9, 0.5), steps=4)
    page.mouse.up()
    page.mouse.move(*on_screen(pad, 0.98, 0.1))
    dots = drawn(demo, pad)
    assert len(dots) == 41
    assert [*dots[0], *dots[20], *dots[40]] == pytest.approx(
        [0.1, 0.25, 0.5, 0.75, 0.9, 0.5], abs=0.015
    )
    demo.get_by_role("button", name="Play").click()
    expect(demo.get_by_role("status")).to_contain_text("The curve fits")
    demo.get_by_role("button", name="Clear").click()
    expect(shown(demo, "cost")).to_have_text("?")


def test_the_keyboard_pen_draws_only_while_it_is_down(visit):
    page, demo, pad = open_pad(visit)
    pad.focus()
    for key in ["ArrowUp"] * 7 + ["Space"] + ["ArrowLeft"] * 14 + ["Space", "ArrowDown"]:
        page.keyboard.press(key)
        settled(demo)  # the first dot redraws the plot, which must not take the focus away
    dots = drawn(demo, pad)
    assert len(dots) == 26
    assert [up for _, up in dots] == pytest.approx([0.75] * 26, abs=0.01)
    expect(pad).to_be_focused()
    assert on_screen(demo.locator(".nn-pen")) == pytest.approx(on_screen(pad, 0, 20 / 28), abs=3)


def test_a_finger_draws_without_scrolling_the_page(visit):
    page, demo, pad = open_pad(visit, **PHONE)
    screen, scrolled = page.context.new_cdp_session(page), page.evaluate("scrollY")
    for kind, share in ("touchStart", 0.2), ("touchMove", 0.5), ("touchMove", 0.8):
        x, y = on_screen(pad, share, share)
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    dots = drawn(demo, pad)
    assert [*dots[0], *dots[-1]] == pytest.approx([0.2, 0.2, 0.8, 0.8], abs=0.015)
    assert page.evaluate("scrollY") == scrolled


@pytest.mark.parametrize("options", [{}, PHONE], ids=["laptop", "phone"])
def test_the_map_lines_up_with_its_axes_and_survives_a_drag(visit, options):
    page = visit(lesson(6), **options)
    demo = live(page, "descent")
    handle, canvas = demo.locator("[data-drag] .knob"), demo.locator("canvas")
    handle.evaluate("knob => knob.scrollIntoView({block: 'center', behavior: 'instant'})")
    start, lowest = on_screen(handle), on_screen(demo.locator("circle.hollow"))
    assert on_screen(canvas) == pytest.approx(lowest, abs=1)

    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*lowest, steps=5)
    page.mouse.up()
    expect(shown(demo, "cost")).to_have_text("0.0000")
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Shift+ArrowUp")
    expect(shown(demo, "cost")).to_have_text("1.00")
    assert canvas.evaluate(OPACITY_AT, lowest) == 0 < canvas.evaluate(OPACITY_AT, start)
