"""Lesson 9's project: on the page's grader, and as a script in a Python of its own."""

import json
import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from site_tools.host.projects import own_network
from site_tools.model.mistakes import AuthoringError
from site_tools.runtime.grading.grader import answer
from site_tools.runtime.grading.script import write
from tests.conftest import ROOT
from tests.course.questions import COURSE
from tests.course.test_exercises import WITH_NUMPY, grade
from tests.site_tools.pages import render

MIXED = {name: f"import numpy as np\n{code}" for name, code in WITH_NUMPY.items()}
del MIXED["layer_totals"]  # so that a function of lists calls one that uses numpy

# All of these pass, and pasted into one file they would spoil each other.
UNTIDY = {
    "weighted_sum": "from operator import mul as f\ndef weighted_sum(x, w): return sum(map(f, x, w))",
    "sigmoid": "from math import *\ndef f(z): return exp(-z)\ndef sigmoid(z):\n"
    "    print('debug', z)\n    return 1 / (1 + f(z))\nprint(sigmoid(0))\nplot([1, 2])",
    "sigmoid_slope": "examples = 1\ndef sigmoid_slope(a):\n"
    "\t'''a\\n'''\n\treturn a * (examples - a) # \"\"\"",
    "layer_totals": "def layer_totals(x, w, b):\n"
    " for row, bias in zip(w, b): yield weighted_sum(x, row) + bias",
    "update": "def zip(a, b): return range(len(a))\ndef update(w, s, rate):\n"
    "    for i in zip(w, s): w[i] -= rate * s[i]\n    return list(w)",
    "cost": "from math import dist\ndef cost(a, y): return sum(dist(*p) ** 2 for p in zip(a, y)) / len(a)",
}


LESSON = (ROOT / "docs/lessons/09-classifying/index.md").read_text("utf-8")
BLOCK = re.search(r"/// project.*?\n///\n", LESSON, re.DOTALL)[0]
ELEMENT = render(BLOCK, COURSE).find("nn-exercise")
PROGRAM = ELEMENT.textarea.text
SHORT = PROGRAM.replace("range(50)", "range(1)")


def request(code, own):
    given = {key: json.loads(ELEMENT[f"data-{key}"]) for key in ("sources", "project")}
    return json.dumps({"name": "", "code": code, "own": own, "check": False, **given})


def on_the_page(code, **own):
    """The report, and the last picture."""
    shown = []
    report = json.loads(answer(request(code, own), shown.append))
    panels = json.loads(own_network.draw(shown[-1] if shown else "null"))
    return report, BeautifulSoup("".join(panels.values()), "html.parser")


def scores(picture):
    epochs, cost, test = (each.text for each in picture.select("[data-value]"))
    return f"Epoch {epochs}: cost {cost}, test accuracy {test}"


def printed_by(script, folder, *flags):
    (folder / "own_network.py").write_text(script, "utf-8")
    command = [sys.executable, "-I", *flags, "own_network.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_it_learns_and_the_script_does_the_same_with_no_packages(tmp_path):
    report, picture = on_the_page(PROGRAM)
    assert report["verdict"] == "ran"
    assert int(picture.select_one("[data-value=test]").text.rstrip("%")) >= 95
    script = write(request(PROGRAM, {}))
    assert "You wrote 0 of its 11 functions" in script and "and nothing else" in script
    assert script.endswith(PROGRAM)
    assert printed_by(script, tmp_path, "-S").splitlines()[-1] == scores(picture)


@pytest.mark.parametrize(("own", "needs"), [(MIXED, "numpy"), (UNTIDY, "nothing else")])
def test_any_style_of_answer_trains_alike_on_the_page_and_in_the_script(own, needs, tmp_path):
    for name, code in own.items():
        assert grade(name, code)["verdict"] == "passed", name
    report, picture = on_the_page(SHORT, **own)
    assert (report["verdict"], report["output"], report["series"]) == ("ran", "", [])
    assert scores(picture) == scores(on_the_page(SHORT)[1])
    script = write(request(SHORT, own))
    assert f"or later, and {needs}." in script
    assert set(re.findall(r"---- (\w+) \(yours\)", script)) == set(own)
    printed = printed_by(script, tmp_path)
    assert printed.splitlines()[-1] == scores(picture) and "debug" not in printed


def test_it_is_the_learners_function_that_trains(tmp_path):
    frozen = {"update": "def update(weights, slopes, rate): return weights"}
    untrained = scores(on_the_page(SHORT.replace("range(1)", "range(0)"))[1]).partition(":")[2]
    assert scores(on_the_page(SHORT, **frozen)[1]).endswith(untrained)
    assert printed_by(write(request(SHORT, frozen)), tmp_path).strip().endswith(untrained)


def test_a_program_may_reuse_a_name_that_the_functions_need(tmp_path):
    code = f"list = 3\nupdate = 'soon'\n{SHORT}"
    printed = printed_by(write(request(code, {})), tmp_path, "-S")
    assert printed.splitlines()[-1] == scores(on_the_page(code)[1])


def test_writing_the_script_runs_nothing_and_keeps_unfinished_code():
    script = write(request("for epoch in", {"sigmoid": "raise SystemExit"}))
    assert script.endswith("for epoch in\n") and "raise SystemExit" in script


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("show('<b>', [1])", "only numbers"),
        ("show([float('nan')])", "too large to draw"),
        ("show([0] * 20001)", "smaller network"),
        ("train(random_network([2, 6, 4], 1), examples, 1e9, 1)", "grew too large"),
    ],
)
def test_what_cannot_be_drawn_stops_at_its_line(code, words):
    report, _ = on_the_page(f"\n{code}")
    assert report["line"] == 2 and words in report["message"]


@pytest.mark.parametrize(
    "arguments",
    ["", "1, 2", "[], []", "random_network([2, 3], 1), [1]", "random_network([2, 4], 1), [[1]]"],
)
def test_the_picture_says_what_shape_it_needs(arguments):
    assert own_network.WRONG_SHAPE in on_the_page(f"show({arguments})")[1].text


def test_each_function_is_listed_with_the_page_that_sets_it():
    links = {each["data-name"]: each["data-page"] for each in ELEMENT.select(".nn-whose a")}
    assert links.keys() == json.loads(ELEMENT["data-sources"]).keys()
    assert links["layer_totals"] == "lessons/03-straight-lines/index.html#code-layer-totals"


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ("[train,", "[trian,", "no file called trian.py"),
        ("own-network", "other", "site_tools.demos._other"),
        ("```python", "```text", "two blocks of Python"),
    ],
)
def test_authoring_mistakes_name_their_fix(old, new, fix):
    with pytest.raises(AuthoringError, match=re.escape(fix)):
        render(BLOCK.replace(old, new, 1), COURSE)
