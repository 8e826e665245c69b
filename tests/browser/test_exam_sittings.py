"""Bringing back a cleared paper changes neither its marks nor what the teacher is told."""

import json

from tests.browser.practice import question
from tests.browser.test_class_page import CLASS, add, spreadsheet
from tests.browser.test_saved_work import MY_WORK, exported, go
from tests.course.questions import questions_in

EXAM = "exams/exam-route.html"


def test_a_paper_that_is_brought_back_is_still_the_sitting_that_it_was(visit, hosted):
    page, files, asked = visit(EXAM, hosted), {}, questions_in(EXAM)[0]
    title = page.locator("h1").inner_text()

    def press(*names):
        for name in names:
            page.locator(f"nn-exam button[name={name}]").click()

    for sitting in "Handed in", "Sat again":
        question(page, asked.id).locator(f'[value="{asked.right_items[0].key}"]').check()
        press("ask", "hand-in", "ask-again", "again")
        page.get_by_role("button", name="Bring back this paper").first.click()
        work = exported(go(page, hosted, MY_WORK))
        files[f"{sitting}.json"] = json.dumps(work | {"name": sitting}).encode()
        page.go_back()
        press("ask-again", "again")

    add(go(page, hosted, CLASS), files)
    papers = {
        row["Learner"]: (row[f"{title}: Paper"], row[f"{title}: Marks (out of 30)"])
        for row in spreadsheet(page, "table")
    }
    assert papers == {"Handed in": ("Handed in", "1"), "Sat again": ("Sat again", "1")}
