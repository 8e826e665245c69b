"""The right answers here come from the lessons' Markdown, and not from the built page."""

import pytest
from playwright.sync_api import expect

from site_tools.model.question import GAP
from tests.browser.conftest import PAGES, PHONE, lesson
from tests.browser.practice import check, question, type_answer
from tests.course.questions import questions_in

pytestmark = pytest.mark.still_demos


def arrange(box, items):
    for place, item in enumerate(items):
        keys = box.locator("[name=order]").evaluate_all("all => all.map(each => each.value)")
        for _ in range(keys.index(item.key) - place):
            box.locator(f'li:has([value="{item.key}"]) [data-move=up]').press("Enter")


def pick(box, selectors):
    """In one step, which is several times quicker. The Check button still gets a real click."""
    box.evaluate(
        """(box, selectors) => {
            const wanted = selectors.map(selector => box.querySelector(selector));
            for (const input of box.querySelectorAll("[type=checkbox]:checked"))
                if (!wanted.includes(input)) input.click();
            for (const input of wanted) {
                if (!input.checkVisibility()) throw new Error(`${input.value} is hidden`);
                if (!input.checked) input.click();
            }
        }""",
        selectors,
    )


def give(box, asked, right):
    kind, items = asked.kind, asked.items
    if kind in ("choice", "predict"):
        chosen = next(item for item in items if (item.mark == "x") == right)
        box.locator(f'[value="{chosen.key}"]').check()
    elif kind == "several":
        wanted = [item for item in items if (item.mark == "x") != (not right and item is items[-1])]
        pick(box, [f'[value="{item.key}"]' for item in [*wanted, *items[: not right]]])
    elif kind == "true-false":
        said = {item.key: str((item.mark == "true") == right).lower() for item in items}
        pick(box, [f'[name="{key}"][value={value}]' for key, value in said.items()])
    elif kind == "match":
        for item in items:
            partner = (item if right else items[0]).partner.text
            box.locator(f'[name="{item.key}"]').select_option(label=partner)
    elif kind == "order":
        arrange(box, items if right else [items[1], items[0]])
    elif kind == "blanks":
        for field, gap in zip(
            box.get_by_role("textbox").all(), GAP.findall(asked.prompt), strict=True
        ):
            field.fill(gap.split("|")[-1].upper() if right else "custard")
    elif kind == "number":
        for slip in [] if right else [item for item in items if item.mark != "x"]:
            box.get_by_role("textbox").fill(slip.text)
            expect(check(box).locator(".nn-why:visible")).to_have_count(1)
        box.get_by_role("textbox").fill(asked.right_items[0].text if right else "987654")


@pytest.mark.parametrize("path", [p for p in PAGES if p.startswith("lessons/")])
def test_every_question_wrongly_and_then_rightly(visit, site, path):
    # Questions must not need Python, so it could never arrive.
    page = visit(path, before=lambda page: page.route("**/python-worker.*", lambda _: None))
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    questions = questions_in(path)
    assert page.locator("nn-question").count() == len(questions)
    assert sum(each.kind != "predict" for each in questions) >= 8
    assert any(each.kind == "predict" for each in questions)
    for index, asked in enumerate(questions):
        box = question(page, asked.id)
        if asked.kind == "written":
            expect(check(box).get_by_role("status")).to_contain_text("own answer first")
            type_answer(page, asked.id, "My answer").get_by_role("checkbox").first.check()
            expect(box.get_by_role("status")).to_contain_text(f"1 of {len(asked.items)}")
            continue
        # A prediction can be made only once.
        for right in [index % 2 == 0] if asked.kind == "predict" else [False, True]:
            give(box, asked, right)
            assert not box.locator(".nn-explanation").is_visible(), asked.id
            assert check(box).get_attribute("data-state") == ("right" if right else "wrong"), (
                asked.id
            )
            if not right and asked.kind != "number":
                reasons = box.locator(".nn-why:visible").count()
                assert reasons >= max(len(asked.gaps), 1), asked.id
        assert box.locator(".nn-explanation").is_visible() == bool(asked.explanation), asked.id


def test_numbers_are_read_as_people_type_them(visit):
    page = visit(lesson(2))
    for name, state, texts in [
        (
            "02-by-hand-output",
            "right",
            ["0,75", ".75", " 0.750 ", "3/4", "+0.7503", "０．７５", "0·75", "75%"],
        ),
        ("02-by-hand-product", "right", ["−1.2", "-1,2", "– 1.2", "-1.200", "-1,200"]),
        ("02-by-hand-output", "wrong", ["0.76", "-0.75", "75", "0.75%", "7,5"]),
        ("02-by-hand-output", "open", ["", "about 0.75", "0.7.5", "0x1", "1/0"]),
    ]:
        for text in texts:
            assert type_answer(page, name, text).get_attribute("data-state") == state, text
    expect(type_answer(page, "02-by-hand-total", "3,5").locator(".nn-why:visible")).to_contain_text(
        "You added 1.2"
    )


def test_gaps_forgive_case_spaces_plurals_and_synonyms(visit):
    box = question(visit(lesson(5)), "05-training-passage")
    last = box.get_by_role("textbox").last
    for text in ["neurons", " Neuron ", "NODES", "the nodes.", "layer", "neutron", "inputs"]:
        last.fill(text)
        check(box)
        assert last.get_attribute("data-verdict") == (
            "wrong" if text in ("neutron", "inputs") else "right"
        )
    box.get_by_role("button", name="Show the answer").click()
    expect(box.locator(".nn-answer")).to_contain_text("called supervised learning")


def test_gaps_take_any_spelling_of_a_number_and_the_glossarys_synonyms(visit):
    for number, name, right, wrong in [
        (4, "04-joining", [["0.0", "-0", "Zero"], ["+1", "1,0", "1.00"]], [["0.1"], ["-1", "1%"]]),
        (12, "12-review-passage", [["parameters"], ["middle"]], [["biases"], ["middle layer"]]),
    ]:
        box = question(visit(lesson(number)), name)
        for verdict, texts_by_gap in ("right", right), ("wrong", wrong):
            for gap, texts in zip(box.get_by_role("textbox").all(), texts_by_gap, strict=False):
                for text in texts:
                    gap.fill(text)
                    check(box)
                    assert gap.get_attribute("data-verdict") == verdict, text


def test_a_slip_is_explained_only_in_the_gap_where_it_was_foreseen(visit):
    box = question(visit(lesson(11)), "11-deep-passage")
    for gap, text in zip(
        box.get_by_role("textbox").all(), ["input", "edges", "input", "GPU"], strict=True
    ):
        gap.fill(text)
    expect(check(box).locator(".nn-why:visible")).to_contain_text(
        ["Gap 1. A network has only one input layer", "Gap 3. What is a network shown"]
    )


def test_ordering_by_touch_and_by_keyboard(visit):
    page = visit(lesson(2), **PHONE)
    rows = question(page, "02-order-of-work").locator(".ordered > li")
    words = rows.first.locator("span").inner_text()
    rows.first.get_by_role("button", name="Move down").tap()
    rows.nth(1).get_by_role("button", name="Move down").press("Enter")
    page.keyboard.press("Space")
    expect(rows.nth(3)).to_contain_text(words)
