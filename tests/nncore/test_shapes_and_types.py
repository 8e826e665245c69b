import numpy as np
import pytest
from numpy.testing import assert_allclose

from nncore import (
    Dense,
    Network,
    ReLU,
    ShapeError,
    Sigmoid,
    SquaredError,
    Step,
    Tanh,
    backprop,
    product,
)

NEURON = Network([Dense([[2, 3]], [1])])


def test_lists_and_whole_numbers_become_float64():
    output = NEURON.predict([[10, 100]])
    assert output.tolist() == [[321]]
    assert {each.dtype for each in [output, *NEURON.parameters()]} == {np.dtype("float64")}


@pytest.mark.parametrize("activation", [Sigmoid(), Tanh(), ReLU(), Step()], ids=repr)
def test_float32_stays_float32_and_extreme_totals_do_not_overflow(activation):
    net = Network([Dense(np.float32([[1]]), np.float32([0])), activation])
    x = np.float32([[-1e6], [0], [1e6]])
    with np.errstate(over="raise", invalid="raise"):
        results = [net.predict(x), *backprop(net, SquaredError(), x, [0, 1, 0])]
    assert {each.dtype for each in results} == {np.dtype("float32")}


def test_a_flat_list_of_answers_is_one_for_each_example():
    assert SquaredError()([[1], [2], [3]], [1, 2, 6]) == 3


def test_cost_adds_over_outputs_and_averages_over_examples():
    assert SquaredError()([[1, 2], [3, 4]], [[0, 0], [0, 0]]) == 15


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: NEURON.predict([1, 2]), "one row for each example"),
        (lambda: NEURON.predict([[1, 2, 3]]), "a row of 2"),
        (lambda: NEURON.predict([[1, 2], [3]]), "same length"),
        (lambda: NEURON.predict(np.zeros((0, 2))), "at least one example"),
        (lambda: Dense([1, 2]), "one row for each neuron"),
        (lambda: Dense([[1], [2]], [1]), "flat list of 2"),
        (lambda: Dense.random(0, 1, np.random.default_rng(0)), "at least one input"),
        (lambda: SquaredError()([[1, 2], [3, 4]], [1, 2]), "one column for each output"),
        (lambda: SquaredError()([[1], [2]], [[1, 2]]), "one row for each example"),
        (lambda: SquaredError()([[1], [2]], 1), "one row for each example"),
        (lambda: SquaredError()([1, 2], [1, 2]), "as predict"),
    ],
)
def test_a_wrong_shape_is_refused_with_advice(mistake, advice):
    with pytest.raises(ShapeError, match=advice):
        mistake()


@pytest.mark.parametrize("x", [[["a", "b"]], [[1, None]]])
def test_things_that_are_not_numbers_are_refused(x):
    with pytest.raises(TypeError, match="not a number"):
        NEURON.predict(x)


def test_a_layer_without_its_brackets_is_refused():
    with pytest.raises(TypeError, match="brackets"):
        Network([Sigmoid])


@pytest.mark.parametrize("shape", [(2, 3, 4), (20, 90, 30), (20, 30, 90), (90, 30, 20)])
def test_the_product_for_browsers_gives_the_same_sums(shape, monkeypatch):
    monkeypatch.setattr(product, "IN_BROWSER", True)
    rng = np.random.default_rng(0)
    left, right = rng.normal(size=shape[:2]), rng.normal(size=shape[1:])
    for pair in (left, right), (left, right[:, 0]), (left[None], right), (left, right[None]):
        assert_allclose(product.matrix_product(*pair), np.matmul(*pair), atol=1e-12, strict=True)
