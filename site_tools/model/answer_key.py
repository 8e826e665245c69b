"""What the browser marks a question by: `AnswerKey` in browser/questions/marking.ts."""

from site_tools.model.question import Item, Question


def answer_key(question: Question) -> dict[str, object]:
    key: dict[str, object] = {"kind": question.kind, "parts": parts(question)}
    if question.kind == "number":
        key |= {"tolerance": question.tolerance, "percent": question.in_percent}
    elif question.kind == "match":
        key["values"] = dict(question.partners)
    elif question.kind == "true-false":
        key["values"] = {"true": "true", "false": "false"}
    return key


def parts(question: Question) -> list[dict[str, object]]:
    if question.kind == "number":
        slips = [[repr(slip.number)] for slip in question.slips]
        return [{"key": "number", "right": [repr(question.right_items[0].number)], "slips": slips}]
    if question.kind == "blanks":
        return [
            {
                "key": gap.item.key,
                "right": gap.answers,
                "slips": [slip.text.split("|") for slip in gap.slips],
            }
            for gap in question.gaps
        ]
    return [{"key": item.key, "right": right(question, item)} for item in question.shown_items]


def right(question: Question, item: Item) -> list[str]:
    if question.kind == "order":
        return [str(question.items.index(item))]
    if question.kind == "match":
        return [item.partner.key]
    if question.kind == "true-false":
        return [item.mark]
    return [item.key] if item.mark == "x" else []
