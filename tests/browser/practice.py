"""Works questions and exercises as a learner would."""

import re

from playwright.sync_api import expect

ANY_STATE = re.compile(".")


def exercise(page, name):
    box = page.locator(f'nn-exercise[id="{name}"]')
    box.evaluate("box => box.closest('details')?.setAttribute('open', '')")
    box.scroll_into_view_if_needed()
    expect(box.locator(".cm-content")).to_be_visible()
    return box


def write(box, code):
    box.locator(".cm-content").press("ControlOrMeta+a")
    box.page.keyboard.insert_text(code)
    return box


def press(box, name):
    box.get_by_role("button", name=name, exact=True).click()
    expect(box).not_to_have_attribute("data-state", "running")
    return box


def submit(box, code):
    """Paste and check in one step, which is several times quicker. Gives the state and message."""
    box.locator(".cm-content").press("ControlOrMeta+a")
    return box.evaluate(
        """async (box, code) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", code);
            box.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
            box.querySelector("[name=check]").click();
            do await new Promise(resume => setTimeout(resume, 10));
            while (box.dataset.state === "running");
            const words = [...box.querySelectorAll(":scope > [role]")].map(each => each.innerText);
            return [box.dataset.state, words.join("")];
        }""",
        code,
    )


def message(box):
    return "".join(box.locator(":scope > [role]").all_inner_texts())


def question(page, name):
    box = page.locator(f'nn-question[id="{name}"]')
    expect(box).to_have_attribute("data-state", ANY_STATE)
    return box


def check(box):
    box.locator("button.primary").click()
    return box


def type_answer(page, name, text):
    box = question(page, name)
    box.locator("[type=text], textarea").first.fill(text)
    return check(box)
