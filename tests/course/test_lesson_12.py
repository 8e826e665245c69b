"""Lesson 12, the mock exams and the glossary say only what is so."""

import re
from collections import Counter

import numpy as np
import pytest

import nncore as nn
from site_tools.drawing.numbers import strength, trimmed
from tests.conftest import ROOT
from tests.course.driver import Driver
from tests.course.lessons import assert_quoted
from tests.course.questions import COURSE, questions_in

DOCS = ROOT / "docs"
EXAMS = "exams/exam-route.md", "exams/full-route.md"
QUESTIONS = {
    each.id: each
    for page in (*EXAMS, "lessons/12-review-and-exam/index.md")
    for each in questions_in(page)
}


def total(inputs, weights, bias=0, *after):
    return nn.Network([nn.Dense([weights], [bias]), *after]).predict([inputs]).item()


def test_only_one_of_the_three_changes_turns_the_verdict():
    def shown(**weights):
        neuron = Driver("neuron", **{"clues.0": False}, **weights)
        return [neuron.value(name) for name in ("total", "output", "verdict")]

    assert shown() == shown(**{"weights.0": -2}) == ["0.2", "0.55", "Spam"]
    assert shown(**{"weights.1": 0}) == ["−0.4", "0.40", "Not spam"]
    assert shown(**{"weights.3": 0}) == ["1.4", "0.80", "Spam"]
    assert_quoted(12, "total is 0.2, so its output is 0.55", "falls to −0.4 and the output to 0.40")
    assert_quoted(12, f"the same {Driver('narrow-data').value('examples')} examples")


def test_the_right_numbers_are_what_nncore_gives():
    rng, cost = np.random.default_rng(0), nn.SquaredError()
    layers = nn.Network([nn.Dense.random(5, 4, rng), nn.Dense.random(4, 2, rng)])
    x = np.zeros((600, 1))
    line = nn.Network([nn.Dense([[2]], [1]), nn.Dense([[3]], [-2])])
    at_0, at_1 = line.predict([[0], [1]]).ravel()
    updates = nn.train(line, cost, x, x, optimiser=nn.SGD(0.001), batch_size=20, epochs=5, rng=rng)
    a, z = np.array([[0.7]]), np.log([[7 / 3]])
    # With a = 0, these answers make the outputs' slopes 0.3 and 0.4. A bias's slope is then a's.
    split = nn.Network([nn.Dense([[0]], [0]), nn.Dense([[2], [-1]], None)])
    for name, value in {
        "12-design-inputs": 20 * 20,
        "12-total-with-bias": total([1, 0, 1], [0.7, 0.9, -0.4], 0.2),
        "mock-e-count-weights": sum(each.size for each in layers.parameters()[::2]),
        "mock-e-zero-input": total([1, 0, 1], [0.9, 0.5, -0.3]),
        "mock-f-relu-neuron": total([2, 3], [1, -2], 1, nn.ReLU()),
        "mock-f-cost": cost([[5], [1]], [[3], [5]]),
        "mock-f-epochs": len(list(updates)),
        "mock-f-sigmoid-slope": nn.Sigmoid().backward(z, a, np.ones((1, 1))).item(),
        "mock-f-split-path": nn.backprop(split, cost, [[0]], [[-0.15, -0.2]])[1].item(),
    }.items():
        assert QUESTIONS[name].right_items[0].number == pytest.approx(value), name
    assert QUESTIONS["mock-f-collapse"].right_items[0].text == f"${at_1 - at_0:g}x + {at_0:g}$"


def test_the_written_calculations():
    frost = QUESTIONS["mock-e-frost-neuron"]
    for z in 1, 2, 3:
        assert f"total of {z} into {strength(total([z], [1], 0, nn.Sigmoid()))}" in frost.prompt
    assert frost.items[0].text.endswith(f"= {trimmed(total([1, 0, 1], [1.5, 2, -0.5]))}.")
    net, cost = nn.Network([nn.Dense([[0.5]], None)]), nn.SquaredError()
    slope = nn.backprop(net, cost, [[3]], [[2]])[0].item()
    first, _, third, fourth = QUESTIONS["mock-f-one-update"].items
    assert first.text.endswith(f" {trimmed(cost(net.predict([[3]]), [[2]]))}.")
    assert third.text.endswith(f" {trimmed(slope)}.")
    assert fourth.text.endswith(f" {trimmed(0.5 - 0.05 * slope)}.")


@pytest.mark.parametrize("page", EXAMS)
def test_half_the_marks_are_written_and_the_paper_covers_its_route(site, page):
    questions, marks = questions_in(page), Counter()
    for each in questions:
        marks[each.kind] += len(each.items) if each.kind == "written" else 1
    assert marks == {"choice": 15, "written": 15}
    assert f"· {marks.total()} marks ·" in (site / page).with_suffix(".html").read_text("utf-8")
    lessons = {int(section.lesson[:2]) for each in questions for section in each.revise}
    assert lessons == ({1, 2, 5, 11, 12} if page == EXAMS[0] else set(range(1, 12)))


def shared_words(item, question):
    return sum(len(set(item.text.split()) & set(other.text.split())) for other in question.items)


GUESSES = {
    "the longest": lambda item, _: len(item.text),
    "the shortest": lambda item, _: -len(item.text),
    "the most like the others": shared_words,
    "the least like the others": lambda item, question: -shared_words(item, question),
    "the least sweeping": lambda item, _: not re.search(r"\b(only|all|never|must|no)\b", item.text),
    **{
        f"option {place + 1}": lambda item, question, place=place: (
            question.shown_items[place] is item
        )
        for place in range(4)
    },
}


@pytest.mark.parametrize("page", EXAMS)
def test_no_way_of_guessing_does_much_better_than_chance(page):
    choices = [each for each in questions_in(page) if each.kind == "choice"]
    for name, appeal in GUESSES.items():
        expected = 0
        for question in choices:
            best = max(appeal(item, question) for item in question.items)
            picks = [item for item in question.items if appeal(item, question) == best]
            expected += (question.right_items[0] in picks) / len(picks)
        assert expected <= 0.4 * len(choices), name


def test_each_term_is_in_the_section_that_is_said_to_teach_it():
    glossary, absent = COURSE.glossary, []
    for term in glossary.terms:
        for section in term.taught:
            page = COURSE.pages[section.page]
            heading = page.sections[section.anchor].replace("’", "'")
            _, after = "\n".join(page.lines).split(f"# {heading}\n")
            text = after.split("\n## ")[0].replace("*", "")
            used = any(each is term for each, _ in glossary.uses_in(text))
            if not used and term.name.split()[0].lower() not in text.lower():
                absent.append((term.name, section))
    assert absent == []


def test_a_line_that_comes_too_early_is_told_what_it_must_wait_for():
    """The top line of the right order can never come too early."""
    docs = ROOT / "docs"
    pages = [page for page in docs.rglob("*.md") if "    kind: order" in page.read_text("utf-8")]
    reasons = [
        item.why
        for page in pages
        for question in questions_in(page.relative_to(docs))
        if question.kind == "order"
        for item in question.items[1:]
    ]
    assert len(reasons) > 30
    assert [why for why in reasons if not re.search(r"\bfirst[,.]|\buntil\b", why)] == []
