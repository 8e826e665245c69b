from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.browser.practice import question
from tests.browser.test_saved_work import add_name, exported, go, on_show, open_file
from tests.course.questions import questions_in

EXAM_ROUTE, FULL_ROUTE = "exams/exam-route.html", "exams/full-route.html"
CLICK_EACH = "inputs => inputs.forEach(each => each.click())"
FEEDBACK = ".nn-why, .nn-answer, .nn-explanation, .nn-scheme, .nn-actions, .nn-exam-scores"


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def answer(page, asked, right=True):
    box = question(page, asked.id)
    if asked.kind == "written":
        box.get_by_role("textbox").fill("My <b>answer</b>")
    else:
        chosen = next(item for item in asked.items if (item.mark == "x") == right)
        box.locator(f'[value="{chosen.key}"]').check()
    return box


def assert_scores(page, *scores):
    expect(page.locator(".nn-exam-scores strong")).to_have_text(list(scores))
    expect(page.locator(".nn-exam-scores")).to_be_visible()


def assert_no_feedback(page):
    expect(page.locator("nn-exam").locator(FEEDBACK).locator("visible=true")).to_have_count(0)
    expect(page.locator("[data-verdict]")).to_have_count(0)


def test_a_sitting_from_first_answer_to_revision_and_a_second_sitting(visit, on_disk):
    page, paper = visit(EXAM_ROUTE, **PHONE), questions_in(EXAM_ROUTE)
    question(page, paper[0].id)
    press(page, "Hand in")
    expect(page.get_by_text("Answer at least one question first.")).to_be_visible()
    right, wrong, frost = (
        answer(page, paper[0]),
        answer(page, paper[1], False),
        answer(page, paper[15]),
    )
    wrong.locator(":checked").press("Enter")
    page.reload()
    expect(frost.get_by_role("textbox")).to_have_value("My <b>answer</b>")
    assert_no_feedback(page)
    expect(page.locator(".nn-count")).to_have_count(0)

    press(page, "Hand in")
    expect(page.locator("article").get_by_role("dialog")).to_contain_text(
        "not answered questions 3, 4, 5,"
    )
    expect(page.locator("article").get_by_role("dialog")).to_contain_text("15, 17, 18, 19 and 20.")
    page.keyboard.press("Enter")  # the safe button has the focus
    expect(page.get_by_role("heading", name="Question 3")).to_be_focused()
    assert_no_feedback(page)

    press(page, "Hand in", "Hand in now")
    assert_scores(page, "1 of 15", "? of 15", "? of 30")
    expect(right.get_by_role("status")).to_contain_text("Right: 1 mark.")
    expect(wrong.locator(".nn-why:visible")).to_have_text("That is the job of the input layer.")
    expect(wrong.locator(".nn-answer:visible")).to_have_text(paper[1].right_items[0].text)
    expect(question(page, paper[2].id).get_by_role("status")).to_contain_text("Not answered")
    expect(page.locator("nn-exam textarea:read-write")).to_have_count(0)
    expect(page.locator("nn-exam [type=radio]:enabled")).to_have_count(0)
    expect(page.locator("[name=point]:enabled")).to_have_count(3)

    press(page, "Mark my written answers")
    expect(page.get_by_role("heading", name="Question 16")).to_be_focused()
    for point in 0, 1:
        frost.get_by_role("checkbox").nth(point).check()
    page.reload()
    assert_scores(page, "1 of 15", "2 of 15", "3 of 30")
    revise = page.locator("[data-slot=revise] li")
    assert sum(int(text.split()[0]) for text in revise.locator("span").all_inner_texts()) == 27
    expect(revise.first).to_contain_text("many times4 marks, in questions 9 and 17")
    expect(revise.filter(has_text="question 16")).to_contain_text("From a strength to a decision")
    assert_accessible(page)

    press(page, "Sit it again", "Cancel")
    assert_scores(page, "1 of 15", "2 of 15", "3 of 30")
    press(page, "Sit it again", "Start a blank paper")
    page.reload()
    expect(page.get_by_text("This is a fresh paper.")).to_be_visible()
    expect(page.locator("nn-exam input:checked")).to_have_count(0)
    assert_no_feedback(page)
    press(page, "Bring back this paper")
    assert_scores(page, "1 of 15", "2 of 15", "3 of 30")

    press(page, "Sit it again", "Start a blank paper")
    answer(page, paper[1])
    expect(page.get_by_text("This is a fresh paper.")).to_be_hidden()
    assert_no_feedback(page)
    press(page, "Hand in", "Hand in now")
    assert_scores(page, "1 of 15", "0 of 15", "1 of 30")
    address = revise.get_by_role("link", name="What it does not do").evaluate("link => link.href")
    assert address == f"{on_disk}lessons/11-deep-learning/index.html#what-it-does-not-do"


def test_full_marks_travel_in_a_file_and_belong_to_one_learner(visit, hosted):
    page = visit(FULL_ROUTE, hosted)
    paper = questions_in(FULL_ROUTE)
    for asked in paper[15:]:
        answer(page, asked)
    right = ", ".join(f'#{each.id} [value="{each.right_items[0].key}"]' for each in paper[:15])
    page.locator(right).evaluate_all(CLICK_EACH)
    press(page, "Hand in")
    expect(page.locator("article").get_by_role("dialog")).to_contain_text(
        "You have answered every question."
    )
    press(page, "Hand in now", "I have no points to tick")
    assert_scores(page, "15 of 15", "0 of 15", "15 of 30")
    page.locator("[name=point]").evaluate_all(CLICK_EACH)
    expect(page.get_by_text("You lost no marks")).to_be_visible()
    work = exported(go(page, hosted, "my-work.html"))
    (sitting,) = on_show(work).values()
    fields = {name.partition("/")[0] for name, _ in sitting}
    assert fields == {"marked", "handed-in", *(q.id for q in paper)}

    other_device = visit("my-work.html", hosted)
    tab = go(other_device.context.new_page(), hosted, FULL_ROUTE)
    open_file(other_device, work | {"name": "Learner 1"})
    assert_scores(tab, "15 of 15", "15 of 15", "30 of 30")
    add_name(other_device, "Learner 2")
    expect(tab.get_by_role("button", name="Hand in", exact=True)).to_be_visible()
    expect(tab.locator("nn-exam [type=radio]:disabled")).to_have_count(0)
    assert_no_feedback(tab)
