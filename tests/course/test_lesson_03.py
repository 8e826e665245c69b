import json
import math
import re
from itertools import product

import numpy as np
import pytest

from nncore import Dense, Network
from site_tools.demos.forward_steps import ARRAYS, NETWORK
from site_tools.demos.line import TARGETS
from site_tools.demos.linear_stack import collapsed
from site_tools.drawing.space import CORNERS, Camera, Sheet, Space, cut
from tests.course.driver import Driver, as_number, wander
from tests.course.lessons import assert_quoted

HALVES = [half / 2 for half in range(-6, 7)]


def points(mark):
    return np.array(re.findall(r"-?[\d.]+", mark["d"]), float).reshape(-1, 2)


def thickness(shape):
    """How far a drawn shape strays from the straight line that fits it best."""
    centred = shape - shape.mean(axis=0)
    return np.abs(centred @ np.linalg.svd(centred)[2][1]).max()


def drag(driver, name, value):
    return driver.send({"kind": "drag", "name": name, "value": value})


@pytest.mark.parametrize("target", TARGETS)
def test_each_target_is_hit_by_its_own_line_and_no_other(target):
    line, hits = Driver("line", target=target), []
    assert line.value("verdict") == "Not yet"
    for weight, bias in product(HALVES, HALVES):
        drag(drag(line, "weight", weight), "bias", bias)
        assert line.status.startswith("Hit") == (line.html.count(">Hit<") == 1)
        if line.status.startswith("Hit"):
            hits.append((weight, bias))
            drawn = line.soup.select("svg svg path")
            assert drawn[0]["d"] == drawn[1]["d"]
    assert hits == [TARGETS[target]]


def test_a_miss_says_what_is_still_wrong():
    line = Driver("line", target="C")
    assert "right slope, but it runs below" in line.status
    assert "right slope, but it runs above" in line.set("bias", 3).status
    assert "meets target C at x = 0" in line.set("bias", 2).set("weight", 3).status


def test_next_target_visits_them_all():
    line = Driver("line")
    assert [line.press("next_target").demo.target for _ in TARGETS] == list("BCDEFA")


def test_the_weight_handle_follows_the_pointer_whatever_the_bias():
    line = Driver("line", bias=2)
    before = line.soup.select_one('[aria-label="Weight"]')
    name, value, rate = json.loads(before["data-drag"])["up"]
    after = drag(line, name, value + 1).soup.select_one('[aria-label="Weight"]')
    assert line.value("rule") == "z = 2x + 2"
    assert float(before.circle["cy"]) - float(after.circle["cy"]) == pytest.approx(
        1 / rate, abs=0.1
    )


def sheet_outlines(plane, tone):
    return [points(each) for each in plane.soup.select(f".tinted.t-{tone}")]


@pytest.mark.parametrize("weights", [(2, 1), (-2, 2), (0.3, 0), (0, 0)])
def test_any_plane_can_be_seen_edge_on_and_is_then_a_line(weights):
    plane = Driver("plane", tilt=0, **{f"values.{k}": w for k, w in enumerate(weights)})
    assert any(plane.set("turn", turn).status.startswith("Edge on") for turn in range(0, 182, 2))
    assert thickness(*sheet_outlines(plane, "signal")) < 2.5


def test_the_first_plane_is_seen_face_on_and_turning_alone_finds_its_edge():
    plane = Driver("plane")
    assert thickness(*sheet_outlines(plane, "signal")) > 30
    shift = {"kind": "shift", "name": "turn", "steps": -1}
    assert any(plane.send(shift).status.startswith("Edge on") for _ in range(90))


def test_the_bias_lifts_the_plane_without_tilting_it():
    plane = Driver("plane")
    (before,) = sheet_outlines(plane, "signal")
    (after,) = sheet_outlines(plane.set("values.2", 2), "signal")
    across, down = (after - before).T
    assert not across.any() and down.max() < 0 and np.ptp(down) < 0.25


def test_each_output_has_its_own_plane():
    plane = Driver("plane", outputs=2)
    assert plane.status.endswith("z₁ = 1 and z₂ = −1.")
    assert plane.set("values.0", -2).status.endswith("z₁ = −1 and z₂ = −1.")


def test_where_planes_cross_the_higher_one_is_painted_last():
    space = Space("", Camera(0, 40), reach=6)
    space.sheets(Sheet(lambda x, y: 0, "signal"), Sheet(lambda x, y: x, "ink"))
    behind, _, in_front = [re.search(r'd="M([^"]*)Z', each)[1] for each in space.marks[::2]]
    middle = space.at(0, 0, 0)[0]
    assert points({"d": behind})[:, 0].max() == middle == points({"d": in_front})[:, 0].min()


def test_cutting_a_square_and_a_line():
    assert cut(CORNERS, lambda x, y: x) == [(0, -1), (1, -1), (1, 1), (0, 1)]
    assert cut([(-1, 0), (1, 0)], lambda x, y: x - 0.5) == [(0.5, 0), (1, 0)]
    assert cut(CORNERS, lambda x, y: -1) == []


def test_every_axis_is_named_from_every_side():
    plane = Driver("plane")
    for turn, tilt in product(range(0, 360, 30), (0, 40)):
        labels = plane.set("turn", turn).set("tilt", tilt).soup.select('[data-panel="graph"] text')
        assert {"Input x₁", "Input x₂", "Output"} <= {each.get_text() for each in labels}


def test_each_neuron_is_asked_for_and_then_given():
    steps, totals = Driver("forward-steps"), []
    for _ in range(5):
        assert steps.press("forward").value("sum").strip().endswith("= ?")
        _, working, total = steps.press("forward").value("sum").split("=")
        terms = [re.findall(r"−?\d+", each) for each in working.split("+")]
        assert sum(math.prod(map(as_number, each)) for each in terms) == as_number(total)
        totals.append(total.strip())
    assert_quoted(
        3,
        "layer 1 gives {} and {}. Layer 2 turns those into {} and {}, and the output is {}.".format(
            *totals
        ),
    )


def test_a_weight_is_named_to_and_then_from():
    steps = Driver("forward-steps").press("picked", "w1-21")
    assert steps.value("picked") == "w21(1) = −1"  # the letter, then below, then above
    assert ARRAYS[0][1, 0] == -1 != ARRAYS[0][0, 1]
    assert "Layer 1, to neuron 2, from neuron 1" in steps.html


def test_the_stepped_network_is_one_plane():
    x = np.random.default_rng(0).normal(size=(20, 2))
    np.testing.assert_allclose(NETWORK.predict(x).ravel(), x @ [4, 13] - 15)
    weights, biases = (sum(each.size for each in ARRAYS[start::2]) for start in (0, 1))
    assert_quoted(
        3,
        "$4x_1 + 13x_2 - 15$",
        f"{weights} weights and {biases} biases",
        f"{weights + biases} parameters",
    )


def assert_collapses(stack):
    assert stack.values("network") == stack.values("neuron")
    weight, bias = re.search(r"z = (\S+)x (. \S+)\.$", stack.status).groups()
    line = [as_number(weight) * x + as_number(bias.replace(" ", "")) for x in (-2, 0, 2)]
    assert [as_number(each) for each in stack.values("network")] == pytest.approx(line)
    assert thickness(points(stack.soup.select_one("svg svg .t-signal"))) < 0.1


@pytest.mark.parametrize(("layers", "neurons"), list(product((1, 2, 3), repeat=2)))
def test_the_stack_equals_its_collapsed_line_whatever_the_weights(layers, neurons):
    stack, rules = Driver("linear-stack", layers=layers, neurons=neurons), set()
    for _ in range(5):
        assert_collapses(stack.press("shuffle"))
        rules.add(stack.status)
    assert len(rules) > 3


def test_no_sequence_of_moves_bends_the_stack():
    for stack in wander("linear-stack", seed=3, count=40):
        assert_collapses(stack)


def test_the_menu_offers_only_what_the_network_has():
    stack = Driver("linear-stack", layers=3, picked="w4-12").set("layers", 1).set("neurons", 1)
    assert [each["value"] for each in stack.soup.select("option")] == [
        "w1-11",
        "b1-1",
        "w2-11",
        "b2-1",
    ]
    assert stack.soup.select_one("option[selected]")["value"] == "w1-11"


@pytest.mark.parametrize(
    ("layers", "phrase"),
    [
        ([Dense([[2]], [1]), Dense([[3]], [-4])], "a weight of {} and a bias of {}"),
        ([Dense([[2], [-1]], [1, 3]), Dense([[1, 1]], [0])], "The sum is $x + {1}$"),
        ([Dense([[3]], [2]), Dense([[2]], [1])], "[x] ${}x + {}$"),
    ],
)
def test_the_collapses_worked_in_the_text(layers, phrase):
    numbers = [f"{value:g}".replace("-", "−") for value in collapsed(Network(layers))]
    assert_quoted(3, phrase.format(*numbers))


def test_without_a_bias_no_weights_can_decide_an_email_with_no_clues():
    neuron = Driver("neuron", **{f"clues.{i}": False for i in range(4)})
    (output,) = {neuron.set("weights.0", weight).number("output") for weight in (-2, 0, 2)}
    assert_quoted(3, f"the sigmoid turns that into {output}")


def test_input_1_has_room_for_the_two_steps_that_the_lesson_asks_for():
    walk = Driver("forward-steps").press("forward", times=10)
    outputs = [as_number(walk.status.split()[-1].rstrip("."))]
    for _ in range(2):
        walk.set("inputs.0", walk.demo.inputs[0] - 1)
        outputs.append(as_number(walk.status.split()[-1].rstrip(".")))
    assert outputs == [6, 2, -2]
    assert_quoted(3, "lower Input 1 by 1, and then by 1 again", "moved the output by 4")
