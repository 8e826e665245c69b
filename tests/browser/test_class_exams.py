"""A teacher sees the marks that the learner saw, at every stage of a mock exam."""

import json

from playwright.sync_api import expect

from tests.browser.practice import question
from tests.browser.test_class_page import CLASS, add, spreadsheet
from tests.browser.test_questions import give, questions_in
from tests.browser.test_saved_work import MY_WORK, exported, go

EXAM = "exams/exam-route.html"


def test_an_exam_is_marked_from_the_last_paper_handed_in(visit, hosted):
    page, files = visit(EXAM, hosted), {}
    title = page.locator("h1").inner_text()
    asked = questions_in(EXAM)
    first, second = [each for each in asked if each.kind == "choice"][:2]
    written = next(each for each in asked if each.kind == "written")
    most = sum(len(each.items) if each.kind == "written" else 1 for each in asked)

    def press(*names):
        for name in names:
            page.locator(f"nn-exam button[name={name}]").click()

    def hand_over(stage):
        work = exported(go(page, hosted, MY_WORK))
        files[f"{stage}.json"] = json.dumps(work | {"name": stage}).encode()
        page.go_back()

    give(question(page, first.id), first, True)
    give(question(page, second.id), second, False)
    question(page, written.id).get_by_role("textbox").fill("In my own words.")
    hand_over("Not handed in")
    press("ask", "hand-in")
    question(page, written.id).get_by_role("checkbox").first.check()
    expect(page.locator("[data-slot=total]")).to_have_text(f"2 of {most}")
    hand_over("Handed in")
    press("ask-again", "again")
    give(question(page, second.id), second, True)
    hand_over("Sitting again")
    press("ask", "hand-in")
    expect(page.locator("[data-slot=total]")).to_have_text(f"1 of {most}")
    hand_over("Sat again")

    add(go(page, hosted, CLASS), files)
    rows = spreadsheet(page, "table")
    assert all(row[f"{title}: Paper"] == row["Learner"] for row in rows)
    marks = {row["Learner"]: row[f"{title}: Marks (out of {most})"] for row in rows}
    assert marks == {"Not handed in": "", "Handed in": "2", "Sitting again": "2", "Sat again": "1"}
