"""The inputs for each kind of question.

browser/questions/question.ts shows a marking on them, by their `data-part` and `data-reason`.
"""

from collections.abc import Callable

from site_tools.drawing.markup import Attribute, Content, Markup, join, tag
from site_tools.drawing.numbers import MINUS
from site_tools.markup.fragments import label_for, paragraphs, phrase
from site_tools.model.question import GAP, Item, Question


def reasons(question: Question) -> dict[str, Markup]:
    """By the names that `mark` gives them: a part's key, and then the number of its slip."""
    if question.kind == "number":
        return {f"number/{i}": phrase(slip.why) for i, slip in enumerate(question.slips)}
    if question.kind != "blanks":
        return {item.key: phrase(item.why) for item in question.items if item.why}
    found = {}
    for number, gap in enumerate(question.gaps, start=1):
        slips = {f"{gap.item.key}/{i}": slip for i, slip in enumerate(gap.slips)}
        for name, item in (slips | {gap.item.key: gap.item}).items():
            found[name] = join(tag("strong", f"Gap {number}."), " ", phrase(item.why))
    return found


def note(name: str, words: Markup) -> Markup:
    return tag("div", words, class_="nn-why", hidden=True, data_reason=name)


def row(item: Item, *content: Content, **attributes: Attribute) -> Markup:
    why = note(item.key, phrase(item.why)) if item.why else None
    return tag("li", content, why, data_part=item.key, **attributes)


def option(kind: str, name: str, value: str, words: Content) -> Markup:
    return tag("label", tag("input", type=kind, name=name, value=value), tag("span", words))


def rows(items: list[Markup], look: str) -> Markup:
    return tag("ul", items, class_=f"nn-items {look}")


def options(question: Question) -> Content:
    kind = "checkbox" if question.kind == "several" else "radio"
    items = [
        row(
            item,
            option(kind, "pick", item.key, label_for(item.text)),
            data_outcome=question.kind == "predict" and item.mark == "x",
        )
        for item in question.shown_items
    ]
    return paragraphs(question.prompt), rows(items, "options")


def true_or_false(question: Question) -> Content:
    items = []
    for item in question.shown_items:
        label = f"{question.id}-{item.key}"
        buttons = [
            option("radio", item.key, value, (tag("span", sign, aria_hidden="true"), value.title()))
            for value, sign in (("true", "○ "), ("false", "× "))
        ]
        group = tag("div", buttons, role="radiogroup", aria_labelledby=label)
        statement = tag("span", label_for(item.text), id=label)
        items.append(row(item, statement, group))
    return paragraphs(question.prompt), rows(items, "paired")


def matching(question: Question) -> Content:
    menu = [tag("option", partner.text, value=partner.key) for partner in question.partners]
    items = []
    for item in question.shown_items:
        label = f"{question.id}-{item.key}"
        select = tag(
            "select", tag("option", "Choose…", value=""), menu, name=item.key, aria_labelledby=label
        )
        statement = tag("span", label_for(item.text), id=label)
        items.append(row(item, statement, select))
    # On paper, a closed menu shows nothing to choose from.
    words = " · ".join(partner.text for partner in question.partners)
    choices = tag("p", f"Choose from: {words}", class_="nn-partners")
    return paragraphs(question.prompt), choices, rows(items, "paired")


def ordering(question: Question) -> Content:
    items = []
    for item in question.shown_items:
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
        field = tag("input", type="hidden", name="order", value=item.key)
        words = tag("span", label_for(item.text), id=label)
        items.append(row(item, field, words, tag("div", buttons)))
    return paragraphs(question.prompt), rows(items, "paired ordered")


def fill_gaps(question: Question, fill: Callable[[int, list[str]], Markup]) -> Markup:
    """Gaps are taken out while the rest is read as Markdown, which would alter their bars."""
    if not question.gaps:
        return paragraphs(question.prompt)
    text = GAP.sub("\ufffc", question.prompt.replace("\ufffc", ""))
    first, *rest = paragraphs(text).split("\ufffc")
    pieces = [(fill(i, question.gaps[i].answers), Markup(text)) for i, text in enumerate(rest)]
    return join(Markup(first), pieces)


def typed(name: str, label: str, **attributes: Attribute) -> Markup:
    return tag(
        "input",
        type="text",
        name=name,
        data_part=name,
        aria_label=label,
        maxlength=100,
        autocapitalize="off",
        spellcheck="false",
        **attributes,
    )


def blanks(question: Question) -> Content:
    def gap(index: int, _: list[str]) -> Markup:
        field = typed(question.gaps[index].item.key, f"Gap {index + 1}")
        return tag("span", field, class_="nn-gap", data_number=index + 1)

    passage = tag("div", fill_gaps(question, gap), class_="nn-passage")
    return passage, [note(*each) for each in reasons(question).items()]


def number(question: Question) -> Content:
    # The page's keypad for numbers has no minus sign on some phones, so this is a text field.
    field = typed("number", "Your answer", placeholder="Your answer")
    return paragraphs(question.prompt), field, [note(*each) for each in reasons(question).items()]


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
        lines = [f"**{item.mark.title()}:** {item.text}" for item in question.shown_items]
    elif question.kind == "match":
        lines = [f"{item.text} → **{item.partner.text}**" for item in question.shown_items]
    else:
        lines = [item.text for item in question.right_items or question.items]
    if question.kind == "number":
        lines = [lines[0].replace("-", MINUS)]
    if len(lines) == 1:
        return tag("p", tag("strong", phrase(lines[0])))
    return tag("ol" if question.kind == "order" else "ul", [tag("li", phrase(x)) for x in lines])
