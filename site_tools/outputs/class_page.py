"""Gives the class page every question, to mark learners' files against: browser/class/course.ts."""

import json
from itertools import count

from site_tools.drawing.markup import Markup, join, tag
from site_tools.markup.fragments import paragraphs, phrase
from site_tools.markup.question_forms import fill_gaps, reasons, right_answer
from site_tools.model.answer_key import answer_key
from site_tools.model.course import Course
from site_tools.model.page import Page, Practice
from site_tools.model.question import Question
from site_tools.model.sheet import sheet_for
from site_tools.outputs.outline import pages_with_practice
from site_tools.outputs.paper.forms import letter
from site_tools.outputs.pictures import moved_question


def questions_for(page: Page, course: Course) -> str:
    """An element for the class page to carry. Any other page gets nothing."""
    if not any(line.startswith("<nn-class") for line in page.lines):
        return ""
    lessons = [lesson(each, course, page.address) for each in pages_with_practice(course)]
    return tag("div", id="nn-questions", hidden=True, data_lessons=json.dumps(lessons))


def lesson(page: Page, course: Course, here: str) -> dict[str, object]:
    """Each item has its number on the worksheet. What is only on screen has a letter."""
    numbers = {entry.question.id: str(entry.number) for entry in sheet_for(page).entries}
    letters = map(letter, count())
    items = [
        {
            "id": each.id,
            "kind": each.kind,
            "number": numbers.get(each.id) or next(letters),
            "counted": each.counted,
            **(
                asked(moved_question(each.question, page.address, here))
                if each.question
                else {"marks": int(each.marked), "prompt": join(code_title(each, course))}
            ),
        }
        for each in page.practice
    ]
    return {
        "title": page.title,
        "address": page.address,
        "paper": page.paper_id or "",
        "items": items,
    }


def asked(question: Question) -> dict[str, object]:
    return {
        "marks": question.marks,
        "prompt": fill_gaps(question, lambda *_: Markup("_____")),
        "question": {
            "key": answer_key(question),
            "wording": {item.key: phrase(item.text) for item in question.items},
            "reasons": reasons(question),
            "answer": join(right_answer(question)),
            "explanation": paragraphs(question.explanation),
        },
    }


def code_title(practice: Practice, course: Course) -> str:
    from site_tools.runtime.grading.exercise import Exercise  # `serve` imports it afresh

    if practice.kind == "exercise":
        return f"Exercise: {Exercise(practice.block.argument, course.exercises).title}"
    title = practice.block.options.get("title")
    return f"Project: {title}" if practice.kind == "project" else "Scratchpad"
