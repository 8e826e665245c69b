"""A lesson with no pointer at all: every control is reached by Tab."""

from playwright.sync_api import expect

from tests.browser.conftest import lesson, live, shown
from tests.browser.practice import question

FOCUS_IS_ON = "selectors => selectors.map(each => document.activeElement.matches(each))"


def tab_to(page, selector):
    for _ in range(200):
        page.keyboard.press("Tab")
        arrived, in_editor = page.evaluate(FOCUS_IS_ON, [selector, ".cm-content"])
        if arrived:
            return page.keyboard
        if in_editor:
            page.keyboard.press("Escape")  # there, Tab alone indents
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_demo_a_question_and_an_exercise_by_keyboard_alone_at_tablet_size(visit):
    page = visit(lesson(2), viewport={"width": 768, "height": 1024}, reduced_motion="reduce")
    neuron = live(page, "neuron")
    tab_to(page, '[name="clues.3"]').press("Space")
    expect(shown(neuron, "total")).to_have_text("2.3")
    tab_to(page, "nn-demo[name=neuron] [data-drag]").press("ArrowUp")
    expect(neuron.locator("[name=threshold]")).not_to_have_value("0.5")

    tab_to(page, "details:has(#code-sigmoid) > summary").press("Enter")
    tab_to(page, "#code-sigmoid :is(textarea, .cm-content)")
    expect(page.locator("#code-sigmoid .cm-content")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("from math import exp\ndef sigmoid(z): return 1 / (1 + exp(-z))")
    page.keyboard.press("Escape")
    tab_to(page, "#code-sigmoid [name=check]").press("Enter")
    expect(page.locator("#code-sigmoid")).to_have_attribute("data-state", "passed")

    tab_to(page, '[id="02-new-total"] input').type("-0.6")
    page.keyboard.press("Enter")
    expect(question(page, "02-new-total")).to_have_attribute("data-state", "right")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
