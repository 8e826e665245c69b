"""Makes up a class's files from the lessons' Markdown, and knows what each answer deserves."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass, field

from tests.browser.conftest import PAGES
from tests.browser.test_questions import questions_in

QUESTIONS = [q for path in PAGES if path.startswith("lessons/") for q in questions_in(path)]
FIRST, LATER, WRONG = "Right first time", "Right later", "Wrong"
STARTED, UNTRIED, PREDICTED = "Started", "Not tried", "Predicted"
AWKWARD = [
    "=1+1",
    "+1\nand a second line",
    "-2 is the weight",
    "@SUM(A1)",
    'It is "learned", not set; so, there.',
    "<b>bold</b><img src=x onerror=alert(1)>",
    "权重会改变 🙂",
]
CODE = "raise SystemExit('<b>ran</b>')"


@dataclass
class Learner:
    name: str
    items: dict = field(default_factory=dict)
    results: dict = field(default_factory=lambda: defaultdict(lambda: UNTRIED))
    slips: dict = field(default_factory=dict)
    """The item behind each wrong first answer to a choice or a number."""
    version: int = 1

    def file(self, **changes):
        content = {"format": "neural-networks-by-hand", "version": self.version, "name": self.name}
        return json.dumps(content | {"items": self.items} | changes, ensure_ascii=False).encode()


def answer_to(question, slip=None):
    """The right answer, or one that is wrong about the item `slip`."""
    kind, items = question.kind, question.items
    if kind in ("choice", "predict"):
        return [["pick", (slip or question.right_items[0]).key]]
    if kind == "number":
        return [["number", (slip or question.right_items[0]).text]]
    if kind == "several":
        return [["pick", item.key] for item in items if item.mark == "x" or item is slip]
    if kind == "true-false":
        return [[i.key, str((i.mark == "true") != (i is slip)).lower()] for i in items]
    if kind == "match":
        other = next((i for i in items if slip and i.partner != slip.partner), None)
        return [[i.key, (other if i is slip else i).partner.key] for i in items]
    if kind == "order":
        return [["order", item.key] for item in sorted(items, key=lambda item: item is not slip)]
    words = [gap.answers[0] for gap in question.gaps]
    names = [gap.item.key for gap in question.gaps]
    typed = [slip, *words[1:]] if slip else words
    return [list(pair) for pair in zip(names, typed, strict=True)]


def slips_in(question):
    if question.kind == "blanks":
        return ["custard"]
    return [item for item in question.items[question.kind == "order" :] if item.mark != "x"]


def attempt(learner, question, rng):
    if question.kind == "written":
        text = [["text", rng.choice(AWKWARD)]]
        ticks = [["point", item.key] for item in question.items if rng.random() < 0.6]
        result = f"Self-marked: {len(ticks)} of {len(question.items)}"
        return result, {"answer": text + ticks, "first": text, "checked": True, "done": True}
    right, slips = answer_to(question), slips_in(question)
    result = rng.choices([FIRST, LATER, WRONG, STARTED], [10, 4, 2, 1])[0] if slips else FIRST
    if result == STARTED:
        return result, {"answer": right, "checked": False, "done": False}
    if result == FIRST:
        result = PREDICTED if question.kind == "predict" else result
        return result, {"answer": right, "first": right, "checked": True, "done": True}
    learner.slips[question.id] = slip = rng.choice(slips)
    wrong, predicted = answer_to(question, slip), question.kind == "predict"
    result = PREDICTED if predicted else result
    latest, done = right if result == LATER else wrong, result == LATER or predicted
    return result, {"answer": latest, "first": wrong, "checked": True, "done": done}


def made_up(name, seed):
    learner, rng = Learner(name), random.Random(seed)
    for question in QUESTIONS[: rng.randint(len(QUESTIONS) // 2, len(QUESTIONS) * 5 // 4)]:
        if rng.random() < 0.9:
            learner.results[question.id], learner.items[question.id] = attempt(
                learner, question, rng
            )
    code = [["code", CODE]]
    learner.results["code-sigmoid"], work = [
        (FIRST, {"first": code, "passed": CODE, "done": True}),
        (LATER, {"first": [["code", "pass"]], "passed": CODE, "done": True}),
        (WRONG, {"first": code, "done": False}),
        (STARTED, {"done": False}),
    ][seed % 4]
    learner.items["code-sigmoid"] = {"answer": code, "checked": "first" in work, **work}
    for work in learner.items.values():
        work["at"] = 1_790_000_000_000 + rng.randrange(10**9)
    return learner
