"""`/// question | id` and `/// predict | id`. The browser marks them, with no Python."""

from pathlib import Path
from typing import Any, ClassVar
from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import Block, type_boolean, type_multi, type_string

from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import counted
from site_tools.markup.blocks import checked_id, raw_html
from site_tools.markup.fragments import paragraphs
from site_tools.markup.question_forms import FORMS, right_answer
from site_tools.markup.question_text import Question
from site_tools.markup.terms import read_glossary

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


class QuestionBlock(Block):
    NAME = "question"
    ARGUMENT = True
    OPTIONS: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "kind": ("choice", str),
        "title": ("", str),
        "tolerance": (None, float),
        "revise": ("", str),
        "paper": (True, type_multi(type_boolean, type_string)),
    }

    def on_create(self, parent: Element) -> Element:
        return SubElement(parent, "div", {"class": "nn-practice"})

    def on_markdown(self) -> str:
        return "raw"

    def on_end(self, block: Element) -> None:
        options = {name: self.options[name] for name in self.OPTIONS}
        question = Question(checked_id(self.argument or ""), **options)
        question.read(block.text or "")
        for gap in question.gaps:
            gap.answers = read_glossary(Path(self.config["docs_dir"])).with_synonyms(gap.answers)
        self.config["questions"][question.id] = question
        block.text = None
        if question.revise:
            block.set("data-revise", question.revise)  # for exam.py
        block.append(raw_html(self.md, tag("div", element(question))))


class PredictBlock(QuestionBlock):
    NAME = "predict"
    OPTIONS: ClassVar[dict[str, Any]] = {"kind": ("predict", str), "title": ("", str)}  # type: ignore[misc]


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
        data_marks=question.marks,
    )
    without_script = tag("details", tag("summary", "Answer"), answer, explanation)
    return tag(
        "nn-question",
        form,
        tag("div", data_slot="versions"),
        tag("noscript", without_script),
        id=question.id,
        data_kind=question.kind,
        role="group",
        data_search_exclude="true",
        aria_label=label,
    )
