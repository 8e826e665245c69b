import numpy as np
import pytest

from nncore import SquaredError, one_hot
from nncore.datasets import four_colours, mislabelled
from site_tools.demos import overfit
from site_tools.demos.four_colours import LAST_EPOCH, FourColours
from site_tools.demos.shared.networks import parameter_count
from site_tools.drawing.numbers import percent
from site_tools.host.projects import own_network
from tests.course.driver import Driver
from tests.course.lessons import assert_quoted


def trained(driver):
    return driver.press("play").advance(1000)


@pytest.mark.parametrize("seed", [1, 2, 8])  # tests/benchmarks/classifying.py tries 20
def test_the_large_network_learns_the_spirals(seed):
    driver = trained(Driver("four-colours", pattern="spirals", size="large", seed=seed))
    assert driver.number("test") >= 95 and driver.number("epochs") <= 120


def test_the_small_network_learns_the_patches_and_underfits_the_spirals():
    patches = trained(Driver("four-colours"))
    assert patches.number("test") >= 95 and "meets the target" in patches.status
    spirals = trained(Driver("four-colours", pattern="spirals"))
    assert spirals.number("training") < 70 and "Try the large network" in spirals.status
    assert_quoted(
        9,
        f"There are {len(patches.demo.training.x)} dots",
        f"test set is {len(patches.demo.test.x)} more dots",
        f"with {len(spirals.demo.training.x)} dots of the spirals",
        f"after {LAST_EPOCH} epochs",
        f"small network has {parameter_count(patches.demo.net)} parameters",
        f"large one has {parameter_count(FourColours({'size': 'large'}).net)}",
    )


def test_the_marker_asks_the_trained_network_and_keeps_its_weights():
    driver = trained(Driver("four-colours"))
    for across, up, colour in (0, 0, "blue"), (0, 0.7, "pink"), (0.7, -0.3, "green"):
        assert f"at the marker: {colour}" in driver.set("across", across).set("up", up).html


def test_the_test_dots_never_change_a_weight():
    usual, spoilt = Driver("four-colours"), Driver("four-colours")
    spoilt.demo.test.labels[:] = 0
    for a, b in zip(*(trained(d).demo.net.parameters() for d in (usual, spoilt)), strict=True):
        assert (a == b).all()


def test_the_worked_costs():
    cost = SquaredError()
    assert_quoted(9, f"column, {cost([[0.1, 0.3, 0.8, 0.2]], one_hot([2], 4)):.2f}")
    assert_quoted(9, f"[x] {cost([[0.2, 0.6, 0.1, 0.3]], one_hot([1], 4)):.1f}")
    assert_quoted(9, f"holds {len(own_network.given()['examples'])} dots")


def test_one_dot_in_seven_is_mislabelled_in_every_colour():
    rng = np.random.default_rng(0)
    dots = four_colours(rng, 140)
    wrong = mislabelled(dots, overfit.WRONG_EVERY, 4, rng).labels != dots.labels
    assert np.bincount(dots.labels[wrong]).tolist() == [5, 5, 5, 5]
    assert_quoted(9, "One dot in seven", f"makes {overfit.UPDATES:,} updates")


def test_overfitting_grows_with_the_network_and_shrinks_with_the_data():
    driver = trained(Driver("overfit"))
    on_test = [costs[1] for costs in driver.demo.history]
    assert min(on_test) + 0.1 < min(on_test[0], on_test[-1]), "it should fall, and then rise"
    assert "overfitting" in driver.status
    for square, verdict in [
        ("tiny 140", "underfitting"),
        ("small 140", "generalises"),
        ("small 35", "overfitting"),
        ("large 35", "overfitting"),
        ("large 700", "generalises"),
    ]:
        assert verdict in trained(driver.press("choose", square)).status, square
    results = driver.demo.results[driver.demo.seed]
    tiny, small, large = (results[size, "140"] for size in overfit.HIDDEN)
    assert large[0] < small[0] < tiny[0] and small[1] < min(tiny[1], large[1])
    gaps = [results["large", count][1] - results["large", count][0] for count in overfit.COUNTS]
    assert gaps == sorted(gaps)
    assert "none yet" in driver.press("new_start").html


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (11 / 12, "92%"),
        (0.285, "29%"),
        (0.29, "29%"),
        (0.999, "99%"),
        (1, "100%"),
        (0.001, "1%"),
        (0, "0%"),
    ],
)
def test_a_percentage_is_the_nearest_but_keeps_100_for_all_and_0_for_none(share, words):
    assert percent(share) == words


def test_the_target_is_met_exactly_when_the_accuracy_shown_meets_it():
    demo = FourColours({})
    for right in range(201):
        shown = int(percent(right / 200).rstrip("%"))
        assert ("meets the target" in demo.story(right / 200)) == (shown >= 95)
