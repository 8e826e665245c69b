"""What a marker needs for each kind of question, by the numbers and letters of its paper form."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import NamedTuple

from site_tools.drawing.markup import Content, Markup, tag
from site_tools.drawing.numbers import MINUS
from site_tools.markup.fragments import phrase
from site_tools.model.question import Item, Question
from site_tools.outputs.paper.forms import BOX, letter, part, row


class Answer(NamedTuple):
    key: str
    """Short enough to mark thirty sheets from."""
    rule: str
    detail: Content


def reasoned(words: Content, item: Item, lead: str = "") -> Content:
    return words, " ", tag("span", lead, phrase(item.why), class_="why") if item.why else None


def rows(lines: Iterable[Markup]) -> Markup:
    return tag("ul", lines, class_="rows")


def by_part(answers: Iterable[str]) -> str:
    return "  ".join(f"{part(i)}\N{NO-BREAK SPACE}{each}" for i, each in enumerate(answers))


def slips(items: Iterable[Item], spell: Callable[[str], Content]) -> list[Markup]:
    return [row("✗", reasoned(spell(item.text), item)) for item in items]


def options(question: Question) -> Answer:
    items = list(enumerate(question.shown_items))
    lines = [
        row(f"{'✓' if item.mark == 'x' else '✗'} {letter(i)}", reasoned(phrase(item.text), item))
        for i, item in items
    ]
    key = ", ".join(letter(i) for i, item in items if item.mark == "x")
    rule = "All of these, and no others." if question.kind == "several" else ""
    return Answer(key, rule, rows(lines))


def true_or_false(question: Question) -> Answer:
    items = question.shown_items
    lines = [
        row(part(i), reasoned((tag("strong", f"{item.mark.title()}: "), phrase(item.text)), item))
        for i, item in enumerate(items)
    ]
    return Answer(by_part(item.mark.title() for item in items), "1 mark each.", rows(lines))


def matching(question: Question) -> Answer:
    items, menu = question.shown_items, question.partners
    letters = [letter(menu.index(item.partner)) for item in items]
    lines = []
    for index, item in enumerate(items):
        pair = phrase(item.text), " → ", tag("strong", letters[index]), " ", item.partner.text
        lines.append(row(part(index), reasoned(pair, item, "Hint: ")))
    return Answer(by_part(letters), "1 mark each.", rows(lines))


def ordering(question: Question) -> Answer:
    start = question.shown_items
    steps = {letter(start.index(item)): item for item in question.items}
    lines = [row(label, reasoned(phrase(item.text), item)) for label, item in steps.items()]
    return Answer(" → ".join(steps), "The whole order must be right.", rows(lines))


def blanks(question: Question) -> Answer:
    lines = []
    for index, gap in enumerate(question.gaps):
        first, *others = gap.answers
        written = {word.lower() for word in gap.answers}
        also = [x for x in others if not {f"{x}s".lower(), f"{x}es".lower()} & written]
        note = tag("span", f"Also accept: {', '.join(also)}.", class_="why") if also else None
        answer = reasoned((tag("strong", first), " ", note), gap.item, "Hint: ")
        lines += [row(part(index), answer), *slips(gap.slips, phrase)]
    rule = "1 mark each. Accept singular or plural."
    return Answer(by_part(gap.answers[0] for gap in question.gaps), rule, rows(lines))


def plain(value: Decimal | str) -> str:
    """In full, so that a small tolerance is never rounded away."""
    return f"{Decimal(str(value).replace(MINUS, '-').removesuffix('%')).normalize():zf}".replace(
        "-", MINUS
    )


def number(question: Question) -> Answer:
    (right,) = question.right_items
    value, tolerance = Decimal(repr(right.number)), Decimal(repr(question.tolerance))
    span = f"Accept {plain(value - tolerance)} to {plain(value + tolerance)}."
    wrong = slips(question.slips, plain)
    return Answer(plain(value), span if tolerance else "Exactly.", rows(wrong) if wrong else None)


def written(question: Question) -> Answer:
    points = rows(row("", phrase(item.text), BOX) for item in question.items)
    model = tag("p", tag("strong", "A model answer"))
    return Answer("Written", "1 mark for each point, in any words.", (points, model))
