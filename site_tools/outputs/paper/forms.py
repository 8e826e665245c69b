"""What a learner writes on, for each kind of question. Nothing here may depend on the answer."""

from collections.abc import Iterable
from string import ascii_uppercase

from site_tools.drawing.markup import Content, Markup, tag
from site_tools.markup.fragments import paragraphs, phrase
from site_tools.markup.question_forms import fill_gaps
from site_tools.model.question import Question

LINES_FOR_A_MARK = 2
HALF_A_LINE = 43
"""Options of up to this many characters stand two to a line."""


BOX = tag("span", class_="box")
LETTER_BOX = tag("span", class_="box large")


def letter(index: int) -> str:
    """A to Z, and then AA."""
    earlier, last = divmod(index, len(ascii_uppercase))
    return (letter(earlier - 1) if earlier else "") + ascii_uppercase[last]


def part(index: int) -> str:
    return f"({index + 1})"


def row(label: str, words: Content, before: Content = None, after: Content = None) -> Markup:
    return tag("li", before, tag("b", label), " ", tag("span", words, class_="words"), after)


def lettered(texts: Iterable[Content], before: Content = None) -> Markup:
    rows = [row(letter(index), text, before) for index, text in enumerate(texts)]
    return tag("ul", rows, class_="rows lettered")


def options(question: Question) -> Content:
    short = all(len(item.text) <= HALF_A_LINE for item in question.items)
    rows = lettered((phrase(item.text) for item in question.shown_items), BOX)
    return tag("div", rows, class_="short") if short else rows


def true_or_false(question: Question) -> Content:
    boxes = tag("span", BOX, "True ", BOX, "False", class_="either")
    rows = [row(part(i), phrase(x.text), after=boxes) for i, x in enumerate(question.shown_items)]
    return tag("ul", rows, class_="rows parts")


def matching(question: Question) -> Content:
    things = [
        row(part(index), phrase(item.text), after=LETTER_BOX)
        for index, item in enumerate(question.shown_items)
    ]
    columns = tag("ul", things, class_="rows parts"), lettered(x.text for x in question.partners)
    return tag("div", columns, class_="columns")


def ordering(question: Question) -> Content:
    boxes = tag("p", "First ", [LETTER_BOX] * len(question.items), " Last", class_="sequence")
    return lettered(phrase(item.text) for item in question.shown_items), boxes


def number(question: Question) -> Content:
    return tag("div", tag("p", "Answer ", tag("span", class_="gap")), class_="working")


def written(question: Question) -> Content:
    lines = [tag("div")] * (LINES_FOR_A_MARK * len(question.items))
    return tag("div", lines, class_="ruled")


def prompt(question: Question) -> Markup:
    if question.kind != "blanks":
        return paragraphs(question.prompt)
    passage = fill_gaps(question, lambda index, _: tag("span", part(index), class_="gap"))
    return tag("div", passage, class_="passage")
