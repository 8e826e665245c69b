"""`/// question | id` and `/// predict | id`. The browser marks them, with no Python."""

import json
from xml.etree.ElementTree import Element

from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import counted
from site_tools.markup.context import Context
from site_tools.markup.exam import frame_for_exam
from site_tools.markup.fragments import paragraphs
from site_tools.markup.question_forms import FORMS, right_answer
from site_tools.model.answer_key import answer_key
from site_tools.model.blocks import Block
from site_tools.model.question import Question

LABELS = {
    "choice": "Choose one",
    "several": "Choose all that are right",
    "true-false": "True or false?",
    "match": "Match them up",
    "order": "Put these in order",
    "blanks": "Fill the gaps",
    "number": "Work it out",
    "written": "Write an answer",
    "predict": "Predict first",
}
BUTTONS = {"predict": "Lock in my prediction", "written": "Compare with a model answer"}


def practice(block: Block, context: Context) -> Element:
    question = next(each.question for each in context.page.practice if each.block is block)
    assert question
    holder = context.raw(tag("div", element(question)), "nn-practice")
    if context.page.is_exam:
        frame_for_exam(holder, question, context)
    return holder


def element(question: Question) -> Markup:
    label = question.title or LABELS[question.kind]
    if question.kind == "written":
        label += f" · {counted(len(question.items), 'mark')}"
    check = BUTTONS.get(question.kind, "Check")
    answer, explanation = right_answer(question), paragraphs(question.explanation)
    # A written question has its model answer inside its form, above the marking points.
    afterwards = None if question.kind == "written" else explanation
    form = tag(
        "form",
        tag("p", label, class_="nn-kind"),
        FORMS[question.kind](question),
        tag(
            "div",
            tag("button", check, class_="nn-button primary"),
            tag(
                "button",
                "Show the answer",
                type="button",
                class_="nn-button",
                name="reveal",
                hidden=True,
            ),
            tag("p", role="status"),
            class_="nn-actions",
        ),
        tag("div", answer, class_="nn-answer", hidden=True),
        tag("div", afterwards, class_="nn-explanation", hidden=True),
        autocomplete="off",
    )
    without_script = tag("details", tag("summary", "Answer"), answer, explanation)
    return tag(
        "nn-question",
        form,
        tag("div", data_slot="versions"),
        tag("noscript", without_script),
        id=question.id,
        data_kind=question.kind,
        data_key=json.dumps(answer_key(question), separators=(",", ":")),
        role="group",
        data_search_exclude="true",
        aria_label=label,
    )
