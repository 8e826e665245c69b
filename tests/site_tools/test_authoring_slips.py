"""A slip in a lesson stops the build with its place and its fix. It never loses part of the page."""

import random
import re
from pathlib import Path

import pytest

from site_tools.model.mistakes import AuthoringError
from tests.course.questions import COURSE
from tests.site_tools.pages import page_of, render

SLIPS = Path(__file__).with_name("authoring")
CHOICE = "Why?\n\n- [x] a\n- [ ] b\n  > No.\n"


@pytest.mark.parametrize(
    ("name", "line", "fix"),
    [
        ("unclosed_question.md", 13, "Close it with a line that holds only ///, before line 25"),
        ("two_space_option.md", 8, "indent it by four spaces"),
    ],
)
def test_a_slip_gets_the_file_the_line_and_the_fix(name, line, fix):
    text = "---\ntitle: First\n---\n" + (SLIPS / name).read_text("utf-8")
    with pytest.raises(
        AuthoringError, match=rf"^lessons/a.md, line {line + 3}: .*{re.escape(fix)}"
    ):
        page_of(text, "lessons/a.md")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"/// question | q\ntitle: Mine\n{CHOICE}///", "line 2: 'title: Mine' would be taken"),
        (f"/// question | q\n\n    title: Mine\n{CHOICE}///", "line 3: 'title: Mine'"),
        (f"/// question | q\n    kind: choice\n   title: Mine\n{CHOICE}///", "line 3:"),
        (
            "/// demo | neuron\nWords.\n\n/// demo | line\n///",
            "line 1: The block '/// demo | neuron'",
        ),
        (f"/// question | q\n{CHOICE}\n/// demo | line\n///\n///", "line 1: The block"),
        (f"/// question | q\n{CHOICE}  - [ ] c\n  > No.\n///", "Start an item at the margin"),
        (f"/// question | q\n* [ ] c\n{CHOICE}///", "Start an item at the margin"),
    ],
)
def test_their_relatives(text, words):
    with pytest.raises(AuthoringError, match=re.escape(words)):
        render(text)


def test_what_only_looks_like_a_slip_is_left_alone():
    text = (
        "/// demo | line\n\ttitle: Mine\n\nNote: a caption.\n///\n\n```text\n/// demo | line\n```"
    )
    assert render(text).select_one(".nn-demo-title").text == "Mine"


QUESTIONS = [
    "\n".join(page.lines[each.block.line - 1 : each.block.end_line])
    for page in COURSE.lessons[1:5]
    for each in page.practice
    if each.question
]
LITTER = [
    "",
    "///",
    "---",
    "- ",
    "- [x]",
    "- [ ] ",
    "  > ",
    "[[",
    "]]",
    "[[|]]",
    "=>",
    "$",
    "```",
    "\t",
]
LITTER += ["    kind: number", "    kind: [1]", "    tolerance: nan", "    tolerance: x", "\ufffc"]


def mangled(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 2)):
        place = rng.randrange(1, len(lines))
        line, cut = lines[place], rng.randrange(len(lines[place]) + 1)
        lines[place : place + 1] = rng.choice(
            [
                [],
                [line, line],
                [line.lstrip()],
                [f"  {line}"],
                [line[:cut]],
                [rng.choice(LITTER), line],
                [line[:cut] + rng.choice(LITTER) + line[cut:]],
            ]
        )
    return "\n".join(lines)


def test_a_mangled_question_is_refused_plainly_or_loses_no_item():
    rng, refused = random.Random(0), 0
    for _ in range(600):
        first, second = rng.sample(QUESTIONS, 2)
        text = f"{mangled(first, rng)}\n\n{second}\n"
        try:
            found = page_of(text).questions
            render(text)
        except AuthoringError:
            refused += 1
            continue
        assert len(found) == 2, text
        asking = "".join(re.split(r"(?m)^--- *$", part)[0] for part in re.split(r"(?m)^/// ", text))
        items = sum(len(question.items) for question in found)
        assert items == len(re.findall(r"(?m)^(- | *- \[[ x]\] )", asking)), text
    assert 100 < refused < 500
