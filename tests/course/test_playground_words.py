"""What the playground says of a run must be true of it."""

import pytest

from site_tools.demos.playground.challenges import CHALLENGES, verdict
from site_tools.demos.playground.run import Scores
from site_tools.drawing.numbers import percent
from tests.conftest import ROOT
from tests.course.driver import as_number
from tests.course.playground import playground, train

SQUARES = {"layers": "", "x1_squared": True, "x2_squared": True}


def edited(lab, place, value):
    return lab.press("inspect", place).set("new_weight", value).press("set_weight")


@pytest.mark.parametrize("settings", [{}, SQUARES])
def test_a_weight_spoilt_by_hand_is_not_blamed_on_training(settings):
    lab = train(playground(**settings), 60)
    last_layer = len(lab.demo.run.model.sizes) - 1
    bias = f"{last_layer}.0.{lab.demo.run.model.sizes[-2]}"
    assert "you changed a weight" in edited(lab, bias, 100).status
    assert "you changed a weight" in train(lab, 1).status
    assert "you changed a weight" in edited(lab, bias, 90).status
    assert "you changed a weight" not in lab.set("rewind", 90).status


def test_an_edit_that_training_has_repaired_is_not_blamed_for_later_trouble():
    lab = edited(train(playground(pattern="blobs", noise=100, layers=""), 40), "1.0.2", 3)
    assert "you changed a weight" in lab.status
    assert train(lab, 40).status.endswith("right.")
    assert "you changed a weight" not in train(lab.set("rate", "10").set("batch", 1), 5).status


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("rate", ["0.1", "1", "10"])
@pytest.mark.parametrize("settings", [{}, {"activation": "relu"}, {"optimiser": "adam"}])
def test_a_strong_penalty_is_named_and_the_advice_cures_it(penalty, rate, settings):
    lab = train(playground(**settings, **{penalty: rate}), 40)
    assert f"Lower the {penalty.upper()} rate, then press Restart" in lab.status
    assert train(lab.set(penalty, "0").press("restart"), 60).number("train-score") >= 95


def test_weights_that_a_penalty_has_flattened_need_a_restart():
    lab = train(train(playground(l2="1"), 40).set("l2", "0"), 20)
    assert lab.number("train-score") < 60 and "The penalty is off now" in lab.status


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"pattern": "plane", "layers": "", "l2": "3"}, "Lower the L2 rate"),
        ({"layers": "", "l2": "0.001"}, "cannot bend"),
        ({"layers": "", "rate": "10"}, "too big"),
        ({"layers": "", "rate": "10", "l2": "0.0001"}, "too big"),
        ({"pattern": "plane", "layers": "", "noise": 100}, "If the pattern is curved"),
        (SQUARES | {"pattern": "spiral"}, "needs other inputs"),
        ({"activation": "relu", "layers": "4,4", "seed": 3}, "The rest are enough"),
    ],
)
def test_the_cause_that_is_named_is_the_real_one(settings, words):
    assert words in train(playground(**settings), 60).status


@pytest.mark.parametrize("settings", [SQUARES, {"pattern": "plane", "layers": ""}])
def test_a_network_that_is_only_slow_is_not_told_to_bend(settings):
    lab = train(playground(**settings, rate="0.00001"), 30)
    assert lab.number("train-score") < 80 and "bend" not in lab.status
    assert train(lab.set("rate", "0.1"), 60).number("train-score") >= 95


@pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=CHALLENGES)
def test_a_challenge_is_met_exactly_when_the_score_shown_meets_it(challenge):
    settings = {"layers": ""} | challenge.fixed
    for right in range(880, 1001):
        met, _ = verdict(challenge, settings, Scores(300, 0, 0, 1, right / 1000, ()))
        assert met == (as_number(percent(right / 1000)) >= round(100 * challenge.score))


@pytest.mark.parametrize("data_seed", [1, 2, 3])
def test_the_settings_that_the_page_gives_for_overfitting_do_overfit(data_seed):
    page = (ROOT / "docs/labs/playground.md").read_text(encoding="utf-8")
    assert all(each in page for each in ("100 dots and 40% noise", "choose Adam", "200 epochs"))
    lab = playground(data_seed=data_seed).set("points", 100).set("noise", 40)
    assert "Overfitting" in train(lab.set("optimiser", "adam"), 200).status
    costs = [each.test_cost for each in lab.demo.run.history()]
    assert min(costs) < 0.75 * costs[0] and costs[-1] > 2 * min(costs)
