import re

import pytest

from site_tools.demos.slope import NUDGES
from site_tools.drawing.numbers import trimmed
from tests.course.driver import Driver, as_number
from tests.course.lessons import assert_quoted

EVERY_PARAMETER = [
    (f"{letter}{layer}", layers == 3)
    for layers in (2, 3)
    for layer in range(1, layers + 1)
    for letter in "wb"
]


def finished(**settings):
    return Driver("chain", **settings).press("forward", times=8)


def factors(chain):
    _left_hand_side, *links = chain.soup.select(".nn-factor-value")
    return [each.get_text().strip("()") for each in links]


def test_a_shrinking_nudge_settles_on_the_derivative():
    slope = Driver("slope")
    measured = ", ".join(trimmed(slope.set("nudge", size).number("nudged"), 3) for size in NUDGES)
    assert_quoted(7, f"It goes {measured}. It is settling on {trimmed(slope.number('exact'))}.")
    assert "agree" in slope.status


def test_the_table_of_derivatives():
    for a in 1.5, 1.25, 1, 0:
        exact = Driver("slope").set("points.0", a).number("exact")
        assert_quoted(7, f"| {a} | {trimmed(exact)} |")


@pytest.mark.parametrize(("index", "curve"), list(enumerate(["cost", "sigmoid", "relu"])))
@pytest.mark.parametrize("x", [-1, -0.05, 0.4, 2])
def test_each_rule_agrees_with_a_small_nudge(index, curve, x):
    slope = Driver("slope", curve=curve, nudge="0.001").set(f"points.{index}", x)
    assert slope.number("nudged") == pytest.approx(slope.number("exact"), abs=0.002)


def test_the_corner_of_relu_is_explained():
    slope = Driver("slope", curve="relu", nudge="0.001").set("points.2", 0)
    assert (slope.number("nudged"), slope.number("exact")) == (1, 0)
    assert "corner" in slope.status


@pytest.mark.parametrize(("picked", "third"), EVERY_PARAMETER)
@pytest.mark.parametrize("backwards", [False, True])
def test_the_product_is_the_nudged_slope(picked, third, backwards):
    chain = finished(picked=picked, third=third, backwards=backwards)
    assert chain.value("product") == chain.value("nudged")
    assert chain.number("product") != 0


def test_the_worked_chain():
    chain = finished()
    assert len(factors(chain)) == 5
    assert_quoted(7, *(f"| {value} |" for value in factors(chain)))
    assert_quoted(
        7, f"product is {chain.value('product')}, and a tiny nudge gives {chain.value('nudged')}"
    )


def test_chains_share_their_tail_and_a_bias_starts_with_one():
    first, second, bias = (factors(finished(picked=key)) for key in ("w1", "w2", "b1"))
    assert second[1:] == first[-2:]
    assert bias == ["1.000", *first[1:]]


def test_going_backwards_the_product_passes_through_each_v():
    chain, found = Driver("chain", backwards=True), []
    for name in "v⁽²⁾", "v⁽¹⁾":
        assert chain.press("forward").status.endswith(f"so far is {name}.")
        (v,) = re.findall(rf"{name} = ([−\d.]+)", chain.html)
        assert chain.number("product") == pytest.approx(as_number(v), abs=0.0006)
        found.append(v)
        chain.press("forward")
    assert_quoted(7, f"is {found[0]}. Layer 1", f"That gives {found[1]}")


def test_a_weight_of_zero_cuts_the_chain():
    assert finished().set("values.2", 0).number("product") == 0


def test_the_third_layer_comes_and_goes_with_its_parameters():
    chain = Driver("chain").set("picked", "w3")
    assert chain.demo.third
    assert chain.set("third", False).demo.picked == "w1"


def test_the_sigmoid_shows_its_output_where_it_is_steepest():
    slope = Driver("slope", curve="sigmoid", nudge="0.01")
    shown = [
        (slope.set("points.1", z).number("exact"), slope.number("height")) for z in range(-5, 5)
    ]
    assert max(shown) == (0.25, 0.5)
    assert all(exact == pytest.approx(a * (1 - a), abs=0.001) for exact, a in shown)


@pytest.mark.parametrize(("index", "curve"), list(enumerate(["cost", "sigmoid", "relu"])))
def test_a_nudge_is_said_to_agree_only_when_the_two_numbers_do(index, curve):
    slope = Driver("slope", curve=curve)
    slider = slope.demo.controls[f"points.{index}"]
    for quarter in range(4 * int(slider.low), 4 * int(slider.high) + 1):
        slope.set(slider.name, quarter / 4)
        for size in NUDGES:
            gap = abs(slope.set("nudge", size).number("nudged") - slope.number("exact"))
            assert ("agrees" in slope.status) == (gap < 0.0011), slope.status
        assert ("agrees" in slope.status) != (curve == "relu" and quarter == 0)


def test_the_product_and_the_nudge_round_alike_when_they_end_in_a_five():
    # With these weights and biases both totals are 0, and the slopes are short decimals.
    chain = finished(**{"values.0": 0, "values.1": 0})
    for weight in -3, -1, 1, 3:
        chain.set("values.2", weight).set("values.3", -weight / 2)
        for tenths in range(-20, 21):
            assert chain.set("input", tenths / 10).value("product") == chain.value("nudged")
