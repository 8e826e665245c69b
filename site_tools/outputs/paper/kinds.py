"""For each kind of question: what to tell the learner, what they write on, and how it is marked."""

from collections.abc import Callable
from typing import NamedTuple

from site_tools.drawing.markup import Content
from site_tools.model.question import Question
from site_tools.outputs.paper import answers, forms


class Kind(NamedTuple):
    instruction: str
    form: Callable[[Question], Content]
    answer: Callable[[Question], answers.Answer]


KINDS = {
    "choice": Kind("Tick one box.", forms.options, answers.options),
    "several": Kind("Tick all that are right.", forms.options, answers.options),
    "true-false": Kind("Tick one box in each row.", forms.true_or_false, answers.true_or_false),
    "match": Kind("Write a letter in each box.", forms.matching, answers.matching),
    "order": Kind("Write the letters in order.", forms.ordering, answers.ordering),
    "blanks": Kind("Fill the gaps.", lambda _: None, answers.blanks),  # its gaps are in its prompt
    "number": Kind("Show your working.", forms.number, answers.number),
    "written": Kind("", forms.written, answers.written),
}
