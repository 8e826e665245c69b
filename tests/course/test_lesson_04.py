import numpy as np
import pytest

from nncore import ReLU
from site_tools.demos.curve_builder import fitting
from site_tools.demos.curve_builder.guide import Y_RANGE, X
from site_tools.demos.curve_builder.pieces import Piece, chain, joined, through
from site_tools.demos.curve_builder.stages import PIECES, STAGES
from site_tools.demos.shared.networks import dense_layers
from tests.course.driver import Driver
from tests.course.lessons import assert_quoted

SOLUTIONS = {
    "roof": ([1, 1.3, 2, 3.8, 5], [1, 1.9, 4, 2.2, 1]),
    "hill": ([0, 1.5, 3, 4.5, 6], [0.65, 3.65, 4.65, 3.65, 0.65]),
    "growth": ([0, 2.4, 4.4, 5.3, 6], [0.5, 0.55, 1.35, 2.55, 4.45]),
    "wave": ([0, 0.7, 1.8, 4.4, 6], [2.5, 3.7, 3.9, 0.85, 2.3]),
}


def readings(total):
    """Each function's (output, slope), from the table."""
    rows = Driver("activations", total=total).soup.select("tbody tr")
    return {row.th.text: tuple(cell.text for cell in row.select("td")[1:]) for row in rows}


def is_hit(builder):
    said = builder.status.startswith("You hit it")
    assert said == ("You hit it" in builder.value("verdict"))
    return said


def drag(builder, name, value):
    """A drag can give only the values that the control's own steps allow."""
    return builder.send({"kind": "drag", "name": name, "value": value})


def gap(curve, pieces):
    return Driver("curve-builder", mode="many", curve=curve, pieces=pieces).number("gap")


def test_each_function_on_both_sides_of_zero():
    left, right = readings(-2), readings(2)
    assert (left["ReLU"], right["ReLU"]) == (("0", "0"), ("2", "1"))
    assert (left["Step"], right["Step"]) == (("0", "0"), ("1", "0"))
    assert_quoted(4, *(f"{name} => {left[name][0]} and {right[name][0]}" for name in left))


def test_the_smooth_functions_are_steepest_at_zero_where_the_others_have_no_slope():
    slopes = {total: readings(total) for total in (-3, -1, 0, 1, 3)}
    for name in "Sigmoid", "Tanh":
        assert (
            max(slopes, key=lambda total, name=name: float(slopes[total][name][1].strip("<"))) == 0
        )
    assert [slope for _, slope in slopes[0].values()] == ["corner", "jump", "0.25", "1.00"]
    assert_quoted(4, "sigmoid's greatest slope is 0.25", "tanh's greatest slope is 1.")


def test_the_sigmoid_flattens_and_tanh_never_reaches_its_limits():
    a = {total: readings(total)["Sigmoid"][0] for total in (0, 1, 4, 5)}
    assert_quoted(4, f"from {a[0]} to {a[1]}", f"from {a[4]} to {a[5]}")
    assert (readings(5)["Tanh"], readings(-5)["Tanh"]) == ((">0.99", "<0.01"), ("<−0.99", "<0.01"))


def test_the_build_starts_from_weights_of_one_and_biases_of_zero():
    assert [each.item() for each in STAGES[0].start.parameters()] == [1, 0, 1, 0]


def test_the_joined_pieces_start_inside_their_graph():
    low, high = Y_RANGE
    assert low < STAGES[5].start.predict(X).min() < STAGES[5].start.predict(X).max() < high


def test_every_stage_can_be_hit_with_its_sliders_and_back_keeps_the_work():
    builder = Driver("curve-builder")
    for values in [2], [-2], [-1, 3], [4], [-1, -1, 5.5, 2], [0, 0, 1, 1], [4.5]:
        assert not is_hit(builder)
        for slider, value in zip(builder.soup.select("input[type=range]"), values, strict=True):
            drag(builder, slider["name"], value)
        assert is_hit(builder)
        builder.press("forward")
    assert all(is_hit(builder.press("back")) for _ in STAGES)


@pytest.mark.parametrize("step", range(1, len(STAGES) + 1))
def test_show_me_solves_only_the_stage_in_view(step):
    builder = Driver("curve-builder", step=step).press("solve")
    assert is_hit(builder)
    assert not is_hit(builder.press("back" if step > 1 else "forward"))


def test_a_negative_second_weight_hides_the_curve_until_the_bias_lifts_it():
    assert not chain(-2, 0, -1, 0).predict(X).any()
    assert chain(-2, 0, -1, 3).predict(X).max() == 3


def test_the_worked_examples():
    for x in 0, 1, 3:
        cells = [f"{value.item():g}" for value in PIECES[0].network().forward([[x]])]
        assert_quoted(4, f"| {' | '.join(cells)} |".replace("-", "−"))
    assert Piece(s=2, b=6, h=4).network().predict([[5]]).item() == 4
    assert [piece.network().predict([[4.5]]).item() for piece in PIECES] == [3, 1]
    assert_quoted(4, "still gives 3. Piece 2 gives 1, so the output is 4")


def test_the_joined_network_is_the_sum_of_its_pieces():
    network, relu = STAGES[-1].goal, ReLU().forward
    _, middle, last = dense_layers(network)
    assert [layer.weights.shape for layer in dense_layers(network)] == [(2, 1), (2, 2), (1, 2)]
    assert middle.weights[0, 1] == middle.weights[1, 0] == 0
    assert (last.weights.tolist(), last.biases.tolist()) == ([[1, 1]], [0])
    by_formula = sum(relu(h - relu(b - s * X)) for s, b, h, _ in PIECES)
    as_built = STAGES[3].goal.predict(X) + STAGES[4].goal.predict(X)
    np.testing.assert_allclose(network.predict(X), by_formula)
    np.testing.assert_allclose(network.predict(X), as_built)


def test_each_piece_slopes_only_in_its_own_region():
    slopes = np.diff(joined(PIECES).forward(X)[4], axis=0) / np.diff(X, axis=0)
    middles = (X[1:, 0] + X[:-1, 0]) / 2
    for index, piece in enumerate(PIECES):
        start, end = piece.ramp
        inside = (start < middles) & (middles < end)
        np.testing.assert_allclose(slopes[:, index], piece.s * inside, atol=1e-9)
        assert_quoted(4, f"Piece {index + 1} slopes only from {start:g} to {end:g}")
    for x, who in (0, "Neither"), (1, "Only piece 1"), (2.5, "Neither"), (5, "Only piece 2"):
        assert who in Driver("curve-builder", step=7, probe=x).status


@pytest.mark.parametrize("target", fitting.TARGETS)
def test_every_free_target_can_be_reached_by_dragging(target):
    builder = Driver("curve-builder", mode="free", target=target)
    assert not is_hit(builder)
    for index, (x, y) in enumerate(zip(*SOLUTIONS[target], strict=True)):
        drag(drag(builder, f"across.{index}", x), f"up.{index}", y)
    assert is_hit(builder)


def test_the_network_joins_its_corners_in_any_order_and_is_flat_beyond_them():
    rng = np.random.default_rng(0)
    for _ in range(20):
        x, y = rng.permutation(61)[:5] / 10, rng.integers(0, 6, 5)
        order = x.argsort()
        outputs = through(list(zip(x, y, strict=True))).predict(X)
        np.testing.assert_allclose(outputs, np.interp(X, x[order], y[order]), atol=1e-9)


def test_corners_one_above_the_other_make_a_steep_ramp():
    assert through([(3, 1), (3, 4)]).predict([[2.9], [3.1]]).ravel() == pytest.approx([1, 4])


@pytest.mark.parametrize("curve", fitting.CURVES)
def test_doubling_the_pieces_shrinks_the_gap_until_the_goal_is_hit(curve):
    gaps = [gap(curve, pieces) for pieces in (2, 4, 8, 16, 32)]
    assert (np.diff(gaps) < 0).all()
    assert is_hit(Driver("curve-builder", mode="many", curve=curve, pieces=32))


def test_the_gaps_that_the_lesson_quotes():
    def fewest(curve):
        return next(n for n in range(1, 33) if gap(curve, n) <= fitting.CLOSE_ENOUGH)

    assert_quoted(
        4,
        f"gap from the hill is {gap('hill', 4)}",
        f"falls to about {gap('hill', 8):.2f}",
        f"16 pieces, and it is {gap('hill', 16)}",
        f"hill needs {fewest('hill')} pieces",
        f"and need {fewest('ripples')}",
    )
    assert gap("ripples", 5) > gap("ripples", 4), "one more piece does not always help"


def test_a_drawn_curve_becomes_the_target():
    builder = Driver("curve-builder", mode="many", curve="own", pieces=1)
    for index, point in enumerate([[6, 1], [3, 4], [0, 1]]):
        builder.press("sketch", point, index == 0)
    assert builder.number("gap") == 3
    assert builder.set("pieces", 2).number("gap") == 0


def test_a_cliff_too_sharp_for_every_piece_is_explained():
    builder = Driver("curve-builder", mode="many", curve="own", pieces=32)
    builder.press("sketch", [1, 0], True)
    assert not is_hit(builder)
    assert "needs more pieces" in builder.status
