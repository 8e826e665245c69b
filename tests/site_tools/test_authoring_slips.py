"""A slip in a lesson stops the build with its place and its fix. It never loses part of the page."""

import random
import re
from pathlib import Path

import pytest
from markdown import markdown

from site_tools.markup.mistakes import AuthoringError
from tests.conftest import ROOT, nncourse
from tests.course.questions import BLOCK
from tests.site_tools.test_markup import render

SLIPS = Path(__file__).with_name("authoring")
CHOICE = "Why?\n\n- [x] a\n- [ ] b\n  > No.\n"


@pytest.mark.parametrize(
    ("name", "line", "fix"),
    [
        ("unclosed_question.md", 13, "Close it with a line that holds only ///, before line 25"),
        ("two_space_option.md", 8, "indent it by four spaces"),
    ],
)
def test_the_build_gives_the_file_the_line_and_the_fix(project, tmp_path, name, line, fix):
    lesson = project / "docs/lessons/first.md"
    front_matter = "---\ntitle: First\n---\n"
    lesson.write_text(front_matter + (SLIPS / name).read_text("utf-8"), "utf-8")
    result = nncourse("build", "--out", tmp_path / "out", cwd=project)
    assert result.returncode != 0 and "Traceback" not in result.stdout
    assert f"lessons/first.md, line {line + 3}: " in result.stdout
    assert fix in result.stdout and not (tmp_path / "out").exists()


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


LESSONS = [ROOT / "docs/lessons" / name / "index.md" for name in ("02-one-neuron", "05-training")]
QUESTIONS = [found[0] for each in LESSONS for found in BLOCK.finditer(each.read_text("utf-8"))]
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
        text, found = f"{mangled(first, rng)}\n\n{second}\n", {}
        settings = {"site_tools.markup": {"docs_dir": str(ROOT / "docs"), "questions": found}}
        try:
            markdown(text, extensions=["site_tools.markup"], extension_configs=settings)
        except AuthoringError:
            refused += 1
            continue
        assert len(found) == 2, text
        asking = "".join(re.split(r"(?m)^--- *$", part)[0] for part in re.split(r"(?m)^/// ", text))
        items = sum(len(question.items) for question in found.values())
        assert items == len(re.findall(r"(?m)^(- | *- \[[ x]\] )", asking)), text
    assert 100 < refused < 500
