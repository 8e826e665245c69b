import json
import random

import numpy as np
import pytest
from numpy.testing import assert_allclose

import nncore
from site_tools.runtime.grading import samples
from site_tools.runtime.grading.exercise import Exercise
from site_tools.runtime.grading.grader import answer
from site_tools.runtime.grading.values import shown_call
from tests.course.exercises import SOURCES, trials


def grade(name, code, check=True, **own):
    request = {"name": name, "sources": SOURCES, "code": code, "own": own, "check": check}
    return json.loads(answer(json.dumps(request)))


@pytest.mark.parametrize("name", SOURCES)
def test_the_solution_passes_and_each_mistake_gets_its_own_message(name):
    assert Exercise(name, SOURCES).mistakes
    for code, passes, words in trials(name):
        report = grade(name, code)
        assert (report["verdict"] == "passed") == passes, code
        assert words in report["message"], code


def test_a_function_that_is_an_argument_is_shown_by_its_own_name():
    assert shown_call("forward", Exercise("forward", SOURCES).cases()[0]).endswith(", relu)")


def test_the_thread_of_solutions_trains_exactly_as_nncore_does():
    rng = random.Random(0)
    layers, x, y = samples.network(rng, 2, 3, 2), samples.rows(rng, 5, 2), samples.rows(rng, 5, 2)
    net = nncore.Network(
        part for each in layers for part in (nncore.Dense(*each), nncore.Sigmoid())
    )
    list(
        nncore.train(
            net, nncore.SquaredError(), x, y, optimiser=nncore.SGD(0.5), batch_size=1, epochs=4
        )
    )
    trained = Exercise("train", SOURCES).solution(layers, list(zip(x, y, strict=True)), 0.5, 4)
    for ours, theirs in zip(
        (part for each in trained for part in each), net.parameters(), strict=True
    ):
        assert_allclose(ours, theirs)


def test_the_chain_gradient_is_the_one_that_nncore_finds():
    net = nncore.Network(
        [nncore.Dense([[0.5]]), nncore.Sigmoid(), nncore.Dense([[-1.5]]), nncore.Sigmoid()]
    )
    expected = nncore.backprop(net, nncore.SquaredError(), [[2]], [1])[0].item()
    assert Exercise("chain_gradient", SOURCES).solution(2, 0.5, -1.5, 1) == pytest.approx(expected)


WITH_NUMPY = {
    "weighted_sum": "def weighted_sum(x, w): return np.dot(x, w)",
    "sigmoid": "def sigmoid(z): return (1 + np.tanh(z / 2)) / 2",
    "layer_totals": "def layer_totals(x, w, b): return np.array(w)[:, ...] @ x + b",
    "layer_backward": "def layer_backward(x, w, v): return np.outer(v, x), np.array(v) @ w",
    "update": "def update(w, s, rate): return np.array(w) - rate * np.array(s)",
}


def test_numpy_answers_pass_and_then_serve_later_exercises():
    own = {name: f"import numpy as np\n{code}" for name, code in WITH_NUMPY.items()}
    for name, code in own.items():
        assert grade(name, code)["verdict"] == "passed"
    assert (
        grade("train", Exercise("train", SOURCES).code_of("solution"), **own)["verdict"] == "passed"
    )


def test_a_later_exercise_calls_the_learners_own_function_and_hides_what_it_prints():
    mine = "print('old test')\ndef sigmoid(z):\n    print(z)\n    return 123"
    report = grade("neuron", "def neuron(x, w, b): return sigmoid(0)", check=False, sigmoid=mine)
    assert (report["details"]["Came back"], report["output"]) == ("123", "")


def test_a_failed_check_gives_the_input_the_expected_answer_and_what_came_back():
    report = grade("weighted_sum", "def weighted_sum(x, w):\n print(x)\n return sum(w)")
    assert report["output"] == "[1, 0, 1]\n"
    assert report["details"] == {
        "Input": "weighted_sum([1, 0, 1], [0.5, 2, -1.5])",
        "Expected": "-1",
        "Came back": "1",
    }


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("def relu(z)\n    return z", 1, "colon"),
        ("def relu(z):\nreturn z", 2, "spaces at the start"),
        ("def relu(z):\n    return z − 1", 2, "character −"),
        ("def relu(z):\n    a = 1\n    return zz", 3, "the name zz"),
        ("def relu(z):\n    return np.maximum(z, 0)", 2, "import numpy as np"),
        ("import numpy as np\ndef relu(z):\n    return np.stack([[1], [1, 2]])", 3, "stopped here"),
        ("def relu(z):\n    return 2.0 ^ z", 2, "** and not ^"),
        ("def relu(z):\n    return relu(z)", 2, "calling itself"),
        ("def relu(z):\n    print(max(z, 0))", None, "Use return"),
        ("def relu(z):\n    return [max(z, 0)]", None, "wrong shape"),
        ("def relu(z):\n    return 0", None, "same answer"),
        ("def relu(z):\n    return float('nan')", None, "wrong answer"),
        ("def rleu(z):\n    return z", None, "no function called relu"),
        ("def relu():\n    return 0", None, "wrong number of values"),
        ("x = input('z?')", 1, "input() cannot"),
        ("raise SystemExit", 1, "exit()"),
        ("while True:\n    try: print(1)\n    except Exception: pass", 2, "printed too much"),
        ("plot([1, 2], [1])", 1, "a y for each x"),
    ],
)
def test_errors_point_at_the_learners_line_in_plain_words(code, line, words):
    report = grade("relu", code)
    assert (report["verdict"], report["line"]) == ("failed", line)
    assert words in report["message"]
    assert "site_tools" not in json.dumps(report) and "Traceback" not in json.dumps(report)


def test_one_run_cannot_spoil_the_next():
    exp = np.exp
    assert grade("", "import numpy as np\nnp.exp = 2\nleft = 1")["verdict"] == "ran"
    assert np.exp is exp
    assert "the name left" in grade("", "left")["message"]
