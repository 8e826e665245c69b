"""Each of these would otherwise give a wrong answer without a word."""

import gc
import io
import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nncore as nn
from nncore import SGD, CrossEntropy, Dense, Network, Softmax, SquaredError, fit, one_hot, train

XOR, LABELS = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def classifier(*ending):
    rng = np.random.default_rng(0)
    return Network([Dense.random(2, 4, rng), nn.Tanh(), Dense.random(4, 2, rng), *ending])


def line():
    return Network([Dense([[0.0]], [0.0])])


@pytest.mark.parametrize("ending", [[nn.Sigmoid()], [], [Softmax(), nn.Tanh()]], ids=repr)
def test_cross_entropy_without_softmax_is_refused_before_any_weight_moves(ending):
    net = classifier(*ending)
    with pytest.raises(ValueError, match="Softmax"):
        train(net, CrossEntropy(), XOR, one_hot(LABELS, 2), optimiser=SGD(1))
    with pytest.raises(ValueError, match="Softmax"):
        nn.backprop(net, CrossEntropy(), XOR, LABELS)
    for now, before in zip(net.parameters(), classifier().parameters(), strict=True):
        assert_array_equal(now, before)


def test_sigmoids_that_add_up_to_one_by_chance_are_refused_too():
    net = Network([Dense(np.zeros((2, 2))), nn.Sigmoid()])
    with pytest.raises(ValueError, match="Softmax"):
        fit(net, CrossEntropy(), XOR, LABELS, optimiser=SGD(1))


@pytest.mark.parametrize("labels", [LABELS, np.reshape(LABELS, (-1, 1)), np.array(LABELS, bool)])
def test_class_numbers_train_as_one_hot_answers_do(labels):
    costs = [
        fit(classifier(Softmax()), CrossEntropy(), XOR, y, optimiser=SGD(1), batch_size=3, epochs=9)
        for y in (labels, one_hot(LABELS, 2))
    ]
    assert costs[0] == costs[1]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: Softmax().forward(np.ones((3, 1))), "at least two"),
        (lambda: CrossEntropy().gradient([[1], [1]], [1, 0]), "at least two"),
        (lambda: CrossEntropy()([[1.5, -0.5]], [0]), "Softmax"),
        (lambda: CrossEntropy()([[0.5, 0.5]], [2]), "from 0 to 1"),
        (lambda: one_hot(one_hot(LABELS, 2), 2), "one-hot already"),
    ],
)
def test_what_is_not_a_share_or_a_label_is_refused(mistake, advice):
    with pytest.raises(ValueError, match=advice):
        mistake()


@pytest.mark.parametrize("shape", [(4,), (2, 4), (2, 3, 4)])
def test_softmax_shares_out_along_the_last_axis(shape):
    z = np.random.default_rng(0).normal(size=shape)
    assert_allclose(Softmax().forward(z), np.exp(z) / np.exp(z).sum(axis=-1)[..., None])


@pytest.mark.parametrize(
    ("x", "optimiser", "batch_size", "narrow"),
    [
        ([[100], [200]], SGD(0.1), None, False),
        ([[100], [200]], nn.Momentum(0.1), 1, True),
        ([[1e300], [1e300]], SGD(1e10), 1, False),  # here the weights overflow before the cost
        ([[1e30], [1e30]], nn.Adam(0.1), None, True),
    ],
)
def test_training_that_blows_up_stops_with_finite_weights(x, optimiser, batch_size, narrow):
    net = line()
    if narrow:
        net.use_float32()
    with pytest.raises(FloatingPointError, match=r"blew up.*smaller learning rate.*smaller inputs"):
        fit(net, SquaredError(), x, [2, 4], optimiser=optimiser, batch_size=batch_size, epochs=200)
    assert all(np.isfinite(each).all() for each in net.parameters())


def test_fit_trains_at_once_and_gives_a_cost_for_each_epoch():
    net = line()
    costs = fit(net, SquaredError(), [[1], [2]], [2, 4], optimiser=SGD(0.1), epochs=500)
    assert (len(costs), costs[0]) == (500, (2**2 + 4**2) / 2)
    assert net.predict([[3]]).item() == pytest.approx(6, abs=0.01)


def test_a_run_that_is_dropped_unused_is_reported_and_one_that_is_wanted_is_not(recwarn):
    def run():
        return train(line(), SquaredError(), [[1]], [2], optimiser=SGD(0.1), epochs=5)

    next(run())
    iter(run())
    gc.collect()
    assert not recwarn
    with pytest.warns(UserWarning, match=r"Nothing was trained\. Use fit"):
        run()


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"x": [[1, 2]]}, "a row of 1"),
        ({"y": [[1, 2]]}, "one column for each output"),
        ({"y": [np.nan]}, "missing or infinite"),
        ({"batch_size": 0}, "batch_size must be at least 1"),
        ({"epochs": -1}, "epochs must be at least 0"),
        ({"epochs": 1e3}, "a whole number"),
        ({"optimiser": SGD}, "brackets"),
        ({"optimiser": 0.1}, "brackets"),
        ({"cost": SquaredError}, "brackets"),
    ],
)
def test_arguments_are_checked_when_train_is_called(changes, advice):
    usual = {"cost": SquaredError(), "x": [[1]], "y": [2], "optimiser": SGD(0.1)}
    with pytest.raises((ValueError, TypeError), match=advice):
        train(line(), **usual | changes)


def test_a_float32_network_computes_in_float32_whatever_it_is_given():
    net = Network([nn.Tanh(), *classifier(Softmax()).layers])
    net.use_float32()
    x = np.array(XOR, np.float64)
    results = [
        *net.forward(x),
        *nn.backprop(net, CrossEntropy(), x, LABELS),
        net.layers[1].forward(x),
    ]
    assert {each.dtype for each in results} == {np.dtype("float32")}


def test_dense_does_what_its_docstring_says():
    assert Dense([[2, 3]], [1]).forward([10, 100]).tolist() == [321]
    assert Dense([[2, 3]], [1]).forward([[10, 100]]).tolist() == [[321]]


def test_a_table_of_booleans_and_floats_is_numbers_but_one_with_words_is_not():
    net = Network([Dense([[2, 3]])])
    assert net.predict(np.array([[True, 0.5], [np.False_, 1]], object)).tolist() == [[3.5], [3]]
    with pytest.raises(TypeError, match="not a number"):
        net.predict(np.array([[True, "0.5"]], object))


@pytest.mark.parametrize("name", ["model", "model.npz", "model.v2"])
def test_weights_load_by_the_name_that_they_were_saved_with(tmp_path, name):
    saved, loaded = Network([Dense([[2, 3]], [1])]), Network([Dense([[0, 0]], [0])])
    nn.save_weights(saved, tmp_path / name)
    nn.load_weights(loaded, str(tmp_path / name))
    assert loaded.predict([[10, 100]]).item() == 321


def test_a_file_has_an_array_for_each_use_of_a_layer():
    layer, file = Dense([[0.0]]), io.BytesIO()
    np.savez(file, [[2.0]], [[2.0]])
    nn.load_weights(Network([layer, layer]), file)
    assert layer.weights.item() == 2


@pytest.mark.parametrize("content", [json.dumps({"weights": [1]}).encode(), b"", b"PK\x03\x04cut"])
def test_another_kind_of_file_is_refused_plainly(content):
    with pytest.raises(ValueError, match="damaged, or was not made by save_weights"):
        nn.load_weights(line(), io.BytesIO(content))
