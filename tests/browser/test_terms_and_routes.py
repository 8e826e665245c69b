import json

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, lesson
from tests.browser.test_saved_work import go, open_file


def without_python(page):
    page.context.route("**/python-worker.*", lambda _: None)


def test_a_term_explains_itself_by_tap_and_by_keyboard(visit):
    page = visit(lesson(12), before=without_python, **PHONE)
    card = page.locator("article").get_by_role("dialog")
    terms = page.locator("article nn-gloss:visible")
    expect(terms.get_by_role("link")).to_have_count(0)
    assert terms.count() > 10
    for term in terms.get_by_role("button").all()[:6]:
        term.tap()
        box, word = card.bounding_box(), term.bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] - word["y"] - word["height"] < 10
        term.tap()
        expect(card).to_have_count(0)

    term = terms.get_by_role("button", name="sigmoid")
    term.press("Enter")
    expect(card).to_be_focused()
    expect(card).to_have_accessible_name("Sigmoid")
    expect(card).to_have_accessible_description(
        "An activation function whose output is always between 0 and 1."
    )
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    page.keyboard.press("Space")
    for name in "Lesson 2", "Glossary":
        page.keyboard.press("Tab")
        expect(card.get_by_role("link", name=name)).to_be_focused()
    page.keyboard.press("Tab")
    expect(card).to_have_count(0)
    expect(page.locator("p:has(> [data-card=meaning-sigmoid]) > a")).to_be_focused()


def test_without_popovers_a_term_is_a_link_to_the_glossary(visit):
    def as_an_older_browser(page):
        without_python(page)
        page.add_init_script("delete HTMLElement.prototype.showPopover")

    page = visit(lesson(5), before=as_an_older_browser)
    page.locator("nn-gloss").get_by_role("link", name="activation function").click()
    expect(page.locator("dt:target")).to_have_text("Activation function")
    expect(page.locator("dt:target")).to_be_in_viewport()


def test_the_home_page_carries_on_along_each_route(visit, hosted):
    home = visit("index.html", hosted, before=without_python)
    desk = go(home.context.new_page(), hosted, "my-work.html")
    lessons = json.loads(desk.locator("#nn-outline").get_attribute("data-lessons"))
    outline = {each["address"]: each["items"] for each in lessons}
    buttons = home.locator("a.nn-continue, .nn-route .nn-button")
    expect(buttons).to_have_text(
        ["Start the course", "Start the exam route", "Start the full route"]
    )
    for number, expected in [
        (1, ["Continue with 2. One neuron", "Next: 2. One neuron", "Next: 2. One neuron"]),
        (2, ["Continue your route", "Next: 5. Training", "Next: 3. Straight lines"]),
        (5, ["Continue your route", "Next: 11. Deep learning", "Next: 6. Cost"]),
        (6, ["Continue with 7. Slopes", "Next: 11. Deep learning", "Next: 7. Slopes"]),
        (12, ["Continue with Mock exam: full", "Next: Mock exam: exam", "Next: Mock exam: full"]),
    ]:
        done = {"at": number, "answer": [], "checked": True, "done": True}
        items = dict.fromkeys(outline[lesson(number)], done)
        open_file(
            desk, {"format": "neural-networks-by-hand", "version": 1, "name": "", "items": items}
        )
        expect(buttons).to_contain_text(expected)
