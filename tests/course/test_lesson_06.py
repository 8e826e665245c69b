import re
from itertools import product

import numpy as np
import pytest

from nncore import SGD, SquaredError, backprop
from site_tools.demos import cost, descent
from site_tools.demos.nudge import steps
from site_tools.demos.shared import regression
from tests.course.driver import Driver, as_number
from tests.course.lessons import assert_fits_from_nearly_every_start, assert_quoted

UPDATES_IN_TEN_SECONDS = 340
"""What `nudge` makes in Chromium on a busy machine. Its pace allows up to 700."""


def test_the_sums_on_paper():
    assert_quoted(6, f"{SquaredError()([[-0.91]], [[1.0]]):.4f}")
    moves = np.zeros(2)
    SGD(0.02).step([moves], [np.array([0.14, -0.23])])
    assert_quoted(6, *(f"= {move:+.4f}".replace("-", "−") for move in moves))


def test_the_cost_is_the_average_of_the_squared_errors_shown():
    demo, squares = Driver("cost"), []
    for example in range(1, 51):
        shown = demo.press("pick", str(example)).soup.select(".nn-factor-value")
        output, answer, square = (as_number(each.get_text().strip("()")) for each in shown)
        assert square == pytest.approx((output - answer) ** 2, abs=0.06)
        squares.append(square)
    assert np.mean(squares) == pytest.approx(demo.number("cost"), abs=0.005)
    assert demo.value("cost") == Driver("nudge").value("cost")
    assert_quoted(6, f"a cost of {demo.value('cost')}")


def test_the_target_needs_both_sliders():
    demo = Driver("cost")

    def tune(name):
        def cost_at(value):
            sliders = {"weight": demo.demo.weight, "bias": demo.demo.bias, name: value}
            return regression.cost_of(cost.network(**sliders), cost.EXAMPLES)

        return demo.set(name, min(np.arange(-40, 41) / 20, key=cost_at)).value("target")

    for alone in "weight", "bias":
        demo.press("reset")
        assert tune(alone) != "Hit"
    assert [tune(name) for name in ("weight", "bias")][-1] == "Hit"
    assert "hit the target" in demo.status


def test_each_nudge_gives_the_true_slope_and_is_put_back():
    demo = Driver("nudge")
    gradient = backprop(demo.demo.net, SquaredError(), *regression.WAVE)
    first = demo.values("working")[0]
    for count, true_slope in enumerate(np.concatenate(gradient, axis=None), start=1):
        before, after, change, slope = map(as_number, demo.press("forward").values("working"))
        assert before == as_number(first)
        assert after - before == pytest.approx(change, abs=2e-6)
        assert slope == pytest.approx(change / 0.01, abs=2e-4)
        assert slope == pytest.approx(true_slope, abs=0.05)
        assert ("should go down" in demo.status) == (slope > 0)
        assert demo.number("passes") == 50 * (count + 1)


def test_the_update_does_what_the_last_step_promised():
    demo = Driver("nudge", step=18)
    promise, passes = demo.status, demo.value("passes")
    old, slope, move, new = map(as_number, demo.values("working"))
    assert (move, new) == pytest.approx((-0.05 * slope, old + move), abs=1e-4)
    demo.press("update")
    assert promise.endswith(f"to {demo.value('cost')}.")
    assert demo.value("passes") == passes
    assert_quoted(6, f"17 × 50 = {passes}")


def test_mini_batches_fit_in_fewer_passes():
    whole, tens, twos = (
        Driver("nudge", batch_size=size).press("play").advance(UPDATES_IN_TEN_SECONDS)
        for size in (50, 10, 2)
    )
    assert all("The curve fits" in each.status for each in (whole, tens, twos))
    assert round(whole.number("passes") / tens.number("passes")) == 5
    assert twos.number("passes") < tens.number("passes")
    assert_quoted(
        6,
        f"after {whole.demo.updates} updates",
        f"the wave took {whole.value('passes')}",
        f"the fit takes {tens.value('passes')}",
    )


def test_nudging_fits_the_wave_from_nearly_every_start():
    assert_fits_from_nearly_every_start(Driver("nudge"), UPDATES_IN_TEN_SECONDS)


def test_a_rate_that_is_too_small_right_and_too_large():
    small, medium, large = (
        Driver("descent").press("try_rate", name).advance(100) for name in descent.RATES
    )
    assert "too small" in small.status
    assert "at the bottom" in medium.status
    assert "It diverges: α is too large" in large.status
    assert large.number("cost") > 10 * Driver("descent").number("cost")
    assert not any(each.frame["playing"] for each in (small, medium, large))
    assert_quoted(
        6,
        *(rf"\alpha = {rate}$" for rate in descent.RATES.values()),
        f"after {small.value('updates')} updates",
        f"arrives in {medium.value('updates')} updates",
    )


def test_the_rates_that_the_learner_is_asked_to_find_exist():
    quick, zigzag = (Driver("descent", rate=r).press("play").advance(100) for r in (0.2, 0.28))
    assert "at the bottom" in quick.status and quick.number("updates") < 10
    assert "at the bottom" in zigzag.status
    sides = [weight > descent.BEST[0] for weight, _ in zigzag.demo.path[:4]]
    assert sides == [False, True, False, True]


def test_the_map_is_palest_where_the_line_fits():
    places, opacity = descent.landscape_axes().grid(112), descent.landscape()[..., 3].ravel()
    assert places[opacity == 0].mean(axis=0) == pytest.approx(descent.BEST, abs=0.05)


def descent_by_formula(rate, start, updates):
    """The costs, and the last two moves, from the exact slopes of a straight line's cost."""
    inputs = np.column_stack([descent.EXAMPLES.x, np.ones(len(descent.EXAMPLES.x))])
    place, costs, moves = np.array(start, float), [], []
    for _ in range(updates + 1):
        errors = inputs @ place - descent.EXAMPLES.y.ravel()
        costs.append(np.mean(errors**2))
        moves.append(-rate * 2 * errors @ inputs / len(errors))
        place += moves[-1]
    return costs, moves[-3:-1]


@pytest.mark.parametrize(
    "start", [(-0.5, -2), (1.1, 1), (1, 1.2), (1.2, 3), *product((-3, 1, 5), repeat=2)]
)
def test_every_claim_about_a_descent_is_true(start):
    for rate in np.arange(1, 81) / 200:
        demo = descent.Descent({"rate": float(rate), "weight": start[0], "bias": start[1]})
        while not demo.outcome:
            demo.advance()
        said = demo.story()
        costs, moves = descent_by_formula(rate, start, len(demo.path) - 1)
        quoted = [float(each) for each in re.findall(r"(?:from|to) (\d+\.\d+)", said)]
        assert ("at the bottom" in said) == (costs[-1] < 0.00995), said
        if "at the bottom" in said:
            continue
        rising = costs[-1] > costs[-2]
        assert ("diverges" in said) == ("lands higher" in said) == rising, said
        dipped = rising and "fell" in said
        expected = [costs[0], min(costs), costs[-1]] if dipped else [costs[0], costs[-1]]
        assert quoted == pytest.approx(expected, abs=0.006, rel=1e-4), said
        assert "fell" in said or min(costs) > costs[0] - 0.01, said
        turns_back = moves[0] @ moves[1] < 0
        assert ("too large" in said) == ("across the valley" in said) == turns_back, said
        if "too small" in said:
            assert descent_by_formula(rate + 0.005, start, 60)[0][-1] < costs[-1]


def test_a_cost_that_is_said_to_be_below_the_goal_is_shown_below_it():
    assert Driver("descent").press("try_rate", "Medium").advance(100).number("cost") < 0.01


def test_the_large_rate_lowers_the_cost_once():
    costs = Driver("descent").press("try_rate", "Large").advance(100).demo.costs
    assert np.flatnonzero(np.diff(costs) < 0).tolist() == [0]
    assert_quoted(6, "the cost falls once, and then grows", "The cost may fall at first")


def test_the_curve_is_said_to_fit_only_while_it_does():
    demo = Driver("nudge", batch_size=2).press("play").advance(UPDATES_IN_TEN_SECONDS)
    fits = []
    for _ in range(30):
        fits.append(demo.press("update").number("cost") <= 0.01)
        assert ("The curve fits" in demo.status) == fits[-1]
    assert not all(fits)


def test_a_change_too_small_to_show_is_not_called_a_rise_or_a_fall():
    step = steps.nudging(Driver("nudge").demo.net, 0.01, [0.00002])
    assert dict(step.rows)["Change"] == "0.000000"
    assert "hardly changes" in step.sentence
