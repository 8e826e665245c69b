"""The inputs for each kind of question. browser/questions/marking.ts marks them from their `data-right`."""

import json
import random
from collections import Counter
from collections.abc import Callable

from site_tools.drawing.markup import Attribute, Content, Markup, join, tag
from site_tools.drawing.numbers import MINUS
from site_tools.markup.fragments import paragraphs, phrase
from site_tools.markup.maths import with_spoken_maths
from site_tools.markup.question_text import GAP, Item, Question, key_of


def shuffled(question: Question, purpose: str = "") -> list[Item]:
    """The same on every build and on paper, whatever order the author wrote."""
    items = sorted(question.items, key=lambda item: item.key)
    random.Random(question.id + purpose).shuffle(items)
    return items


def partners(question: Question) -> list[str]:
    """Not in step with their things, or the answer on paper would be A, B, C.

    Two are left to chance, because their only other order would be as much of a clue.
    """
    menu, in_step = (
        list(dict.fromkeys(item.sides[1] for item in shuffled(question, purpose)))
        for purpose in ("partners", "")
    )
    return menu[1:] + menu[:1] if menu == in_step and len(menu) > 2 else menu


def starting_order(question: Question) -> list[Item]:
    start = shuffled(question)
    return start[::-1] if start == question.items else start


def why(item: Item, **attributes: Attribute) -> Markup | None:
    if not item.why:
        return None
    return tag("div", phrase(item.why), class_="nn-why", hidden=True, **attributes)


def label_for(text: str) -> Markup:
    return with_spoken_maths(phrase(text))


def option(kind: str, name: str, value: str, words: Content) -> Markup:
    return tag("label", tag("input", type=kind, name=name, value=value), tag("span", words))


def rows(items: list[Markup], look: str) -> Markup:
    return tag("ul", items, class_=f"nn-items {look}")


def options(question: Question) -> Content:
    kind = "checkbox" if question.kind == "several" else "radio"
    items = [
        tag(
            "li",
            option(kind, "pick", item.key, label_for(item.text)),
            why(item),
            data_right=item.key if item.mark == "x" else "",
        )
        for item in shuffled(question)
    ]
    return paragraphs(question.prompt), rows(items, "options")


def true_or_false(question: Question) -> Content:
    items = []
    for item in shuffled(question):
        label = f"{question.id}-{item.key}"
        buttons = [
            option("radio", item.key, value, (tag("span", sign, aria_hidden="true"), value.title()))
            for value, sign in (("true", "○ "), ("false", "× "))
        ]
        group = tag("div", buttons, role="radiogroup", aria_labelledby=label)
        statement = tag("span", label_for(item.text), id=label)
        items.append(tag("li", statement, group, why(item), data_right=item.mark))
    return paragraphs(question.prompt), rows(items, "paired")


def matching(question: Question) -> Content:
    menu = [tag("option", partner, value=key_of(partner)) for partner in partners(question)]
    items = []
    for item in shuffled(question):
        thing, partner = item.sides
        name = key_of(thing)
        label = f"{question.id}-{name}"
        select = tag(
            "select", tag("option", "Choose…", value=""), menu, name=name, aria_labelledby=label
        )
        statement = tag("span", label_for(thing), id=label)
        items.append(tag("li", statement, select, why(item), data_right=key_of(partner)))
    # On paper, a closed menu shows nothing to choose from.
    choices = tag("p", f"Choose from: {' · '.join(partners(question))}", class_="nn-partners")
    return paragraphs(question.prompt), choices, rows(items, "paired")


def ordering(question: Question) -> Content:
    items = []
    for item in starting_order(question):
        label = f"{question.id}-{item.key}"
        buttons = [
            tag(
                "button",
                type="button",
                class_="nn-button",
                data_move=way,
                data_icon=way,
                aria_label=f"Move {way}",
                aria_describedby=label,
            )
            for way in ("up", "down")
        ]
        items.append(
            tag(
                "li",
                tag("input", type="hidden", name="order", value=item.key),
                tag("span", label_for(item.text), id=label),
                tag("div", buttons),
                why(item),
                data_right=question.items.index(item),
            )
        )
    return paragraphs(question.prompt), rows(items, "paired ordered")


def fill_gaps(question: Question, fill: Callable[[int, list[str]], Markup]) -> Markup:
    """Gaps are taken out while the rest is read as Markdown, which would alter their bars."""
    first, *rest = paragraphs(GAP.sub("\ufffc", question.prompt)).split("\ufffc")
    pieces = [(fill(i, question.gaps[i].answers), Markup(text)) for i, text in enumerate(rest)]
    return join(Markup(first), pieces)


def typed(name: str, label: str, **attributes: Attribute) -> Markup:
    return tag(
        "input",
        type="text",
        name=name,
        aria_label=label,
        maxlength=100,
        autocapitalize="off",
        spellcheck="false",
        **attributes,
    )


def blanks(question: Question) -> Content:
    seen: Counter[str] = Counter()

    def gap(index: int, answers: list[str]) -> Markup:
        seen[answers[0]] += 1
        name = f"{key_of(answers[0])}-{seen[answers[0]]}"
        field = typed(name, f"Gap {index + 1}", data_right=json.dumps(answers))
        return tag("span", field, class_="nn-gap", data_number=index + 1)

    def reason(number: int, words: str, slip: str | None = None) -> Markup:
        content = tag("strong", f"Gap {number}."), " ", phrase(words)
        return tag("div", content, class_="nn-why", hidden=True, data_gap=number, data_slip=slip)

    reasons = [
        (
            [reason(number, slip.why, json.dumps(slip.text.split("|"))) for slip in each.slips],
            reason(number, each.hint),
        )
        for number, each in enumerate(question.gaps, start=1)
    ]
    return tag("div", fill_gaps(question, gap), class_="nn-passage"), reasons


def number(question: Question) -> Content:
    (right,) = question.right_items
    # The page's keypad for numbers has no minus sign on some phones, so this is a text field.
    field = typed(
        "number",
        "Your answer",
        placeholder="Your answer",
        data_right=repr(right.number),
        data_tolerance=repr(question.tolerance),
        data_percent=question.in_percent,
    )
    slips = [why(item, data_slip=repr(item.number)) for item in question.items if item is not right]
    return paragraphs(question.prompt), field, slips


def written(question: Question) -> Content:
    points = [
        tag("li", option("checkbox", "point", item.key, label_for(item.text)))
        for item in question.items
    ]
    scheme = tag(
        "div",
        tag("p", tag("strong", "A model answer")),
        paragraphs(question.explanation),
        tag("p", tag("strong", "Tick each point that your answer makes. Your own words are fine.")),
        rows(points, "options"),
        class_="nn-scheme",
        hidden=True,
    )
    field = tag("textarea", name="text", rows=4, maxlength=10_000, aria_label="Your answer")
    return paragraphs(question.prompt), field, scheme


FORMS: dict[str, Callable[[Question], Content]] = {
    "choice": options,
    "several": options,
    "predict": options,
    "true-false": true_or_false,
    "match": matching,
    "order": ordering,
    "blanks": blanks,
    "number": number,
    "written": written,
}


def right_answer(question: Question) -> Content:
    """The answer in words, for a learner who gives up or has no JavaScript."""
    if question.kind == "blanks":
        return fill_gaps(question, lambda _, answers: tag("strong", answers[0]))
    if question.kind == "true-false":
        lines = [f"**{item.mark.title()}:** {item.text}" for item in shuffled(question)]
    elif question.kind == "match":
        lines = ["{} → **{}**".format(*item.sides) for item in shuffled(question)]
    else:
        lines = [item.text for item in question.right_items or question.items]
    if question.kind == "number":
        lines = [lines[0].replace("-", MINUS)]
    if len(lines) == 1:
        return tag("p", tag("strong", phrase(lines[0])))
    return tag("ol" if question.kind == "order" else "ul", [tag("li", phrase(x)) for x in lines])
