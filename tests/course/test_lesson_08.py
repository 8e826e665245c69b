from collections import Counter
from itertools import count, product
from types import SimpleNamespace

import pytest
from numpy.testing import assert_allclose

from site_tools.demos import race
from site_tools.demos.backprop.demo import PARAMETERS
from site_tools.demos.curve_fit import CURVES
from site_tools.demos.shared import regression
from site_tools.demos.shared.networks import parameter_count
from tests.course.driver import Driver, as_number, wander
from tests.course.lessons import assert_fits_from_nearly_every_start, assert_quoted

EPOCHS_IN_TEN_SECONDS = 500
"""Fewer than `curve-fit` plays in Chromium."""


@pytest.mark.parametrize("seed", range(3))
def test_paths_add_up_to_the_slope_which_a_nudge_confirms(seed):
    *_, demo = wander("backprop", seed, 30 * seed)
    demo.set("mode", "paths")
    for parameter in PARAMETERS:
        demo.set("picked", parameter.key)
        shares = [as_number(cell.get_text()) for cell in demo.soup.select("tbody td")]
        assert len(shares) == 2 ** (3 - parameter.layer)
        assert sum(shares) == pytest.approx(demo.number("backprop"), abs=3e-5)
        assert demo.number("nudged") == pytest.approx(demo.number("backprop"), abs=1.1e-5)
    assert "18 of the 18" in demo.set("mode", "check").status


def test_the_numbers_in_the_lesson():
    walk = Driver("backprop").press("forward", times=5)
    v = walk.soup.select_one(".nn-term.t-error").get_text()
    walk.press("forward", times=6)
    before, after = walk.value("cost-before"), walk.value("cost-after")
    assert_quoted(8, f"that comes to {v}", f"the cost is {before}", f"from {before} to {after}")


def test_keeping_the_new_weights_gives_the_promised_cost_and_it_goes_on_falling():
    walk = Driver("backprop", step=12)
    for _ in range(10):
        promised = walk.number("cost-after")
        assert promised < walk.number("cost-before")
        assert walk.press("update").number("cost-before") == promised


def test_an_input_of_zero_gives_its_weights_no_slope():
    assert Driver("backprop", mode="paths").set("inputs.0", 0).number("backprop") == 0


@pytest.mark.parametrize(("width", "parameters"), [(4, 33), (16, 321)])
def test_the_race_counts_real_passes_and_ends_with_the_same_weights(width, parameters, monkeypatch):
    demo, ran = Driver("race", width=width).press("play"), Counter()
    first_layers = [runner.net.layers[0] for runner in demo.demo.runners]
    start = first_layers[0].weights.copy()

    def watch(side, method):
        real = getattr(first_layers[side], method)

        def watched(x, *rest):
            ran[side] += len(x) * (x is not regression.INPUTS)  # drawing is not part of the race
            return real(x, *rest)

        monkeypatch.setattr(first_layers[side], method, watched)

    for side, method in product((0, 1), ("forward", "parameter_gradients")):
        watch(side, method)
    demo.advance(10_000)

    passes = [as_number(each) for each in demo.values("passes")]
    assert passes == [ran[0], ran[1]] == [100 * 50 * (parameters + 1), 100 * 50 * 2]
    for ours, theirs in zip(*(each.net.parameters() for each in demo.demo.runners), strict=True):
        assert_allclose(ours, theirs, atol=1e-5)
    assert abs(first_layers[0].weights - start).max() > 0.01
    assert "the same weights" in demo.status
    ratio = f"{passes[0] / passes[1]:.0f} times as many"
    assert ratio in demo.status
    assert_quoted(8, f"With {parameters} parameters", ratio)


def test_the_race_shows_only_the_time_that_it_measured(monkeypatch):
    clock = SimpleNamespace(perf_counter=count(step=0.5).__next__)
    monkeypatch.setattr(race, "time", clock)
    demo = Driver("race")
    assert demo.values("seconds") == ["0.000", "0.000"]
    assert demo.press("play").advance(3).values("seconds") == ["1.500", "1.500"]


def test_curve_fit_fits_the_wave_from_nearly_every_start():
    demo = Driver("curve-fit")
    assert_quoted(8, f"and {parameter_count(demo.demo.net)} parameters")
    assert_fits_from_nearly_every_start(demo, EPOCHS_IN_TEN_SECONDS)


def test_corners_take_longest_and_one_neuron_is_too_few():
    fitted = [Driver("curve-fit", curve=name).press("play").advance(4000) for name in CURVES]
    assert all("The curve fits" in each.status for each in fitted)
    wave, ripple, zigzag = (each.number("epochs") for each in fitted)
    assert wave < ripple < zigzag
    assert Driver("curve-fit", neurons=1).press("play").advance(1000).number("cost") > 0.2


def test_a_drawing_is_filled_in_redrawn_learned_and_cleared():
    demo = Driver("curve-fit", curve="drawn")
    assert not demo.press("play").advance(1).frame["playing"]
    demo.press("draw", [-5, 2], True).press("draw", [0, 2], False)
    demo.press("draw", [0, 0], True).press("draw", [-5, -1], False)
    x, y = demo.demo.examples()
    assert len(x) == 26
    assert_allclose(y, x / 5, atol=1e-9)
    assert "The curve fits" in demo.press("play").advance(EPOCHS_IN_TEN_SECONDS).status
    assert len(demo.press("new_start").demo.examples().x) == 26
    assert demo.press("clear").value("cost") == "?"


def test_an_update_that_is_cut_short_by_the_slider_says_so():
    walk = Driver("backprop", step=12)
    assert "keeps between" not in walk.html
    held = ["keeps between −4 and 4" in walk.set("values.0", end).html for end in (-4, 4)]
    assert sorted(held) == [False, True]
