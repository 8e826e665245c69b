"""Right answers pass in any style, alone and on top of each other, and wrong ones get a true reason."""

import ast
import json
import random
from pathlib import Path

import pytest

from site_tools.runtime.grading.exercise import Exercise
from site_tools.runtime.grading.grader import answer
from site_tools.runtime.grading.script import write
from tests.course.exercises import SOURCES
from tests.course.test_exercises import grade
from tests.course.test_project import SHORT, on_the_page, printed_by, request, scores


def answers_in(path):
    """Each function by itself, under the file's imports, as it would stand in its exercise."""
    body = ast.parse(path.read_text("utf-8")).body
    imports = [node for node in body if isinstance(node, ast.Import)]
    return {
        node.name: "\n".join(map(ast.unparse, [*imports, node]))
        for node in body
        if isinstance(node, ast.FunctionDef)
    }


STYLES = {
    path.stem: answers_in(path) for path in Path(__file__).with_name("right_answers").glob("*.py")
} | {"ours": {name: Exercise(name, SOURCES).code_of("solution") for name in SOURCES}}


@pytest.mark.parametrize("style", sorted(STYLES))
def test_a_whole_course_in_one_style_passes_and_trains_the_project(style, tmp_path):
    own = STYLES[style]
    assert own.keys() == SOURCES.keys()
    for name, code in own.items():
        report = grade(name, code, **own)
        assert report["verdict"] == "passed" and "with our" not in report["message"], name
    report, picture = on_the_page(SHORT, **own)
    assert report["verdict"] == "ran" and scores(picture) == scores(on_the_page(SHORT)[1])
    assert printed_by(write(request(SHORT, own)), tmp_path).splitlines()[-1] == scores(picture)


@pytest.mark.parametrize("seed", range(12))
def test_styles_in_combination(seed):
    rng = random.Random(seed)
    own = {name: STYLES[rng.choice(sorted(STYLES))][name] for name in sorted(SOURCES)}
    if own["train"] == STYLES["with_numpy"]["train"]:  # in plain Python it needs this one too
        own["update"] = STYLES["with_numpy"]["update"]
    for name, code in own.items():
        assert grade(name, code, **own)["verdict"] == "passed", name


def test_functions_get_each_others_own_objects():
    same = "def update(weights, slopes, rate): return weights"
    code = "def train(network, *_): return int(update(network, 0, 0) is network)"
    assert grade("train", code, check=False, update=same)["details"]["Came back"] == "1"


def test_a_right_answer_is_not_failed_by_an_earlier_one_that_does_not_fit_it():
    lazy = "def layer_totals(x, w, b): return (weighted_sum(x, r) + c for r, c in zip(w, b))"
    by_index = STYLES["ours"]["forward"].replace(
        "activation(z) for z in totals", "activation(totals[j]) for j in range(len(totals))"
    )
    report = grade("forward", by_index, layer_totals=lazy)
    assert report["verdict"] == "passed" and "with our layer_totals" in report["message"]
    assert grade("forward", by_index.replace("activation(t", "(t"), layer_totals=lazy)["line"] == 5


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("sigmoid", "1 / (1 + 2.718**-z)", "Nearly right"),
        ("sigmoid", "z + 7", "All 10 inputs get the wrong answer"),
        ("relu", "z if z != 2.5 and z > 0 else 0", "1 of the 10 inputs gets the wrong answer"),
        ("relu", "z if z > 2.5 else 0", "of the 10 inputs get the wrong answer"),
    ],
)
def test_the_reason_is_true(name, body, words):
    assert words in grade(name, f"def {name}(z): return {body}")["message"]


def test_pasted_spaces_are_read_as_spaces_except_in_a_string(tmp_path):
    pasted = "def relu(z):\n\xa0\xa0\xa0\xa0return\xa0max(z,\u200b 0)"
    assert grade("relu", pasted)["verdict"] == "passed"
    assert grade("", "print('a\xa0b')")["output"] == "a\xa0b\n"
    assert "cannot be seen" in grade("", "x = \x07 1")["message"]
    own = {"update": STYLES["ours"]["update"].replace("    ", "\xa0" * 4)}
    printed = printed_by(write(request(SHORT, own)), tmp_path)
    assert printed.splitlines()[-1] == scores(on_the_page(SHORT, **own)[1])


def test_printing_is_sent_as_it_happens():
    sent = []
    task = {"name": "", "sources": {}, "own": {}, "check": False, "code": "print(1, end='')\n1 / 0"}
    answer(json.dumps(task), on_print=sent.append)
    assert sent == ["1"]


def test_a_warning_is_shown_on_every_run_with_its_line():
    for _ in range(2):
        report = grade("", "import numpy as np\nnp.mean([])")
        assert "Line 2: RuntimeWarning: Mean of empty slice" in report["output"]


def test_each_column_is_a_line():
    series = grade("", "plot([5, 6, 7], [[1, 10], [2, 20], [3, 30]], label='a')")["series"]
    assert [(each["label"], each["x"], each["y"]) for each in series] == [
        ("a 0", [5, 6, 7], [1, 2, 3]),
        ("a 1", [5, 6, 7], [10, 20, 30]),
    ]
    assert [each["y"] for each in grade("", "plot([[1, 2], [3, 4]])")["series"]] == [[1, 3], [2, 4]]


def test_a_project_that_plots_downloads_as_a_script_that_runs(tmp_path):
    printed = printed_by(write(request(f"{SHORT}plot(costs, label='cost')", {})), tmp_path, "-S")
    assert "cost: 2 points, from" in printed


LINE = "from nncore import *\nnet = Network([Dense([[0.0]], [0.0])])\n"
RUN = "train(net, SquaredError(), [[100], [200]], [2, 4], optimiser=SGD(0.1), epochs=200)"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (f"{RUN}\nprint(net.predict([[3]]))", 3, "Nothing was trained. Use fit"),
        (f"def f(): pass\nsteps = {RUN}", None, "Nothing was trained. Use fit"),
        (f"for step in {RUN}:\n    pass", 3, "Training blew up"),
        (RUN.replace("SquaredError", "CrossEntropy"), 3, "CrossEntropy needs shares"),
    ],
)
def test_the_librarys_own_words_are_the_runs_error(code, line, words):
    report = grade("", LINE + code)
    assert (report["verdict"], report["line"]) == ("failed", line)
    assert report["message"].startswith(words) and "Warning" not in report["output"]
    assert grade("", "x = 1")["verdict"] == "ran"
