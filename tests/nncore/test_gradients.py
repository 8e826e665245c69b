from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nncore import (
    SGD,
    CrossEntropy,
    Dense,
    Network,
    ReLU,
    Residual,
    ShapeError,
    Sigmoid,
    SquaredError,
    Step,
    Tanh,
    backprop,
    backward_pass,
    finite_differences,
    train,
)
from nncore.backpropagation import parameter_gradients

from .networks import random_problem, tangled_problem


@pytest.mark.parametrize("activation", [Sigmoid(), Tanh(), ReLU(), Step()], ids=repr)
def test_slope_is_the_rate_of_change(activation):
    z = np.linspace(-4, 4, 40)
    rise = activation.forward(z + 1e-6) - activation.forward(z - 1e-6)
    assert_allclose(activation.slope(z, activation.forward(z)), rise / 2e-6, atol=1e-8)


def test_relu_and_step_are_off_at_zero():
    zero = np.zeros(1)
    assert ReLU().slope(zero, zero) == 0
    assert Step().forward(zero) == 0


@pytest.mark.parametrize("seed", range(25))
def test_backprop_agrees_with_nudging(seed):
    net, x, y = random_problem(seed)
    exact = backprop(net, SquaredError(), x, y)
    nudged = finite_differences(net, SquaredError(), x, y)
    assert [each.shape for each in exact] == [each.shape for each in net.parameters()]
    for ours, estimate in zip(exact, nudged, strict=True):
        assert_allclose(ours, estimate, rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("seed", range(20))
def test_backprop_agrees_with_nudging_when_layers_are_nested_and_repeated(seed):
    net, x, y = tangled_problem(seed)
    exact, nudged = (method(net, CrossEntropy(), x, y) for method in (backprop, finite_differences))
    assert len(exact) == len({id(each) for each in net.parameters()})
    for ours, estimate in zip(exact, nudged, strict=True):
        assert_allclose(ours, estimate, rtol=1e-4, atol=1e-5)


class Counting(Dense):
    def __init__(self):
        super().__init__([[0.5]], [0.1])
        self.calls = Counter()

    def forward(self, x):
        self.calls["forward"] += 1
        return super().forward(x)

    def backward(self, *values):
        self.calls["backward"] += 1
        return super().backward(*values)

    def parameter_gradients(self, *values):
        self.calls["parameter_gradients"] += 1
        return super().parameter_gradients(*values)


@pytest.mark.parametrize("depth", [1, 3, 6])
@pytest.mark.parametrize("training", [False, True])
def test_a_layer_inside_residual_blocks_runs_once_each_way(depth, training):
    block = inner = Counting()
    for _ in range(depth):
        block = Residual([block, Tanh()])
    problem = Network([Dense([[1]]), block]), SquaredError(), [[1]], [0]
    if training:
        steps = train(*problem, optimiser=SGD(0.1))
        inner.calls.clear()  # of the trial that checks the shapes
        next(steps)
    else:
        backprop(*problem)
    assert inner.calls == {"forward": 1, "backward": 1, "parameter_gradients": 1}


@pytest.mark.parametrize("seed", range(10))
def test_a_residual_block_also_hands_back_slopes_as_one_layer(seed):
    net, x, y = tangled_problem(seed)
    values = net.forward(x)
    handed_back = backward_pass(net, CrossEntropy(), values, y)
    assert [each.shape for each in handed_back] == [each.shape for each in values[1:]]
    whole = parameter_gradients(net, CrossEntropy(), values, y)
    for ours, unrolled in zip(whole, backprop(net, CrossEntropy(), x, y), strict=True):
        assert_allclose(ours, unrolled)


def test_routes_of_different_shapes_are_refused_by_predict_and_backprop_alike():
    net = Network([Residual([Dense([[1], [2]])])])
    with pytest.raises(ShapeError, match="Give it a shortcut") as predicting:
        net.predict([[1]])
    with pytest.raises(ShapeError) as learning:
        backprop(net, SquaredError(), [[1]], [[0, 0]])
    assert str(learning.value) == str(predicting.value)


@pytest.mark.parametrize("method", [backprop, finite_differences])
def test_finding_slopes_leaves_the_network_alone(method):
    net, x, y = random_problem(3)
    before = [each.copy() for each in net.parameters()]
    method(net, SquaredError(), x, y)
    for old, new in zip(before, net.parameters(), strict=True):
        assert_array_equal(old, new)


def test_nudging_whole_number_weights_by_a_chosen_size():
    # C = (2w)², so going from w = 3 to 3.01 raises it from 36 to 36.2404.
    (slope,) = finite_differences(Network([Dense([[3]])]), SquaredError(), [[2]], [0], size=0.01)
    assert_allclose(slope, [[24.04]])


def test_nudging_is_not_drowned_by_float32_rounding():
    net = Network([Dense(np.float32([[0.5, -1]]), np.float32([0.2])), Tanh()])
    x, y = np.float32([[1, 2], [0.5, -1]]), [0.3, -0.2]
    exact, nudged = (method(net, SquaredError(), x, y) for method in (backprop, finite_differences))
    assert_allclose(nudged[0], exact[0], atol=5e-3)


def test_a_nudge_of_nothing_is_refused():
    with pytest.raises(ValueError, match="size 0"):
        finite_differences(Network([Dense([[3]])]), SquaredError(), [[2]], [0], size=0)
