import base64
import gc
import json
import subprocess
import sys

import numpy as np
import pytest

from nncore import backprop, finite_differences
from site_tools.demos.playground import Playground
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.challenges import CHALLENGES
from site_tools.demos.playground.explanations import EXPLANATIONS
from site_tools.demos.playground.settings import DRAWERS, PENALTIES, RATES
from site_tools.drawing.classes import COLOURS
from site_tools.runtime import links
from site_tools.runtime.controls import InputError
from tests.course.playground import (
    epochs_to_reach,
    finish,
    playground,
    train,
    weights,
    with_table,
)
from tests.course.test_every_demo import assert_sound

MADE_UP = [name for name, pattern in PATTERNS.items() if pattern.make]


def link_to(lab):
    return lab.press("share").frame["link"]


def paint(lab, brush, *points):
    lab.set("brush", brush)
    return lab.send(*[{"kind": "press", "name": "paint", "arguments": [p, True]} for p in points])


@pytest.mark.parametrize("pattern", MADE_UP)
def test_each_pattern_is_learnt_with_its_suggested_settings(pattern):
    lab = playground().set("pattern", pattern)
    assert lab.frame["settings"] == playground(pattern=pattern).frame["settings"]
    assert epochs_to_reach(lab.demo, 0.95, most=600)


def test_the_defaults_are_the_first_pattern_s_suggestions():
    for name, value in PATTERNS["circle"].suggested.items():
        assert Playground.controls[name].default == value


def test_a_new_pattern_keeps_what_the_learner_chose():
    lab = playground().set("activation", "relu").set("pattern", "spiral")
    assert (lab.demo.activation, lab.demo.optimiser) == ("relu", "adam")
    assert lab.press("suggest").demo.activation == "tanh"


@pytest.mark.parametrize("pattern", ["circle", "six-blobs", "plane"])
@pytest.mark.parametrize("activation", ["tanh", "linear"])
def test_the_short_cut_to_the_slopes_agrees_with_nudging(pattern, activation):
    demo = Playground({"pattern": pattern, "activation": activation})
    _, x, y = demo.examples.train
    task = demo.run.model.net, demo.run.model.head, x[:9], y[:9]
    for ours, nudged in zip(backprop(*task), finite_differences(*task), strict=True):
        np.testing.assert_allclose(ours, nudged, atol=1e-4)


def test_a_blow_up_pauses_and_says_why_and_both_restart_and_reset_recover():
    settings = {"layers": "8,8", "optimiser": "sgd", "rate": "0.3", "l2": "10", "batch": 30}
    lab = playground().set("pattern", "spiral")
    for name, value in settings.items():
        lab.set(name, value)
    lab.press("play").advance(50)
    assert not lab.frame["playing"]
    assert "blew up" in lab.frame["problem"] and "Lower the L2 rate" in lab.frame["problem"]
    assert_sound(lab)
    train(lab.set("l2", "0").press("restart"), 5)
    assert (lab.frame["problem"], lab.number("epoch")) == ("", 5)
    lab.set("l2", "10").press("play").advance(50)
    assert lab.frame["problem"]
    assert train(lab.press("reset"), 100).number("test-score") >= 95
    assert lab.frame["problem"] == ""


@pytest.mark.parametrize(
    ("name", "value"),
    [("rate", "0.1"), ("l1", "0.01"), ("l2", "0.01"), ("optimiser", "adam"), ("batch", 7)],
)
def test_tuning_during_training_keeps_the_weights_and_takes_effect(name, value):
    lab, untouched = (playground().press("play").advance(5) for _ in range(2))
    assert weights(lab.set(name, value)) == weights(untouched)
    assert lab.frame["playing"] and lab.number("epoch") == 5
    assert weights(lab.advance(1)) != weights(untouched.advance(1))


@pytest.mark.parametrize("batch", [3, 10, 128])
def test_train_25_epochs_stops_at_exactly_25(batch):
    lab = playground(batch=batch, drawer="training")
    assert "Train 25 epochs" in lab.html
    assert finish(lab.press("train")).number("epoch") == 25
    assert lab.demo.run.seen == 25 * 250
    assert finish(lab.press("step")).number("epoch") == 26


def test_a_chosen_weight_keeps_up_with_training_and_can_be_changed():
    lab = playground().press("play").press("inspect", "2.1.3")
    shown = set()
    for _ in range(3):
        shown.add(lab.advance(10).number("weight"))
        assert lab.number("weight") == round(lab.demo.run.model.dense[1].weights[1, 3], 3)
    assert len(shown) == 3
    assert lab.set("new_weight", -2.5).press("set_weight").number("weight") == -2.5
    lab.press("inspect", "2.1.5").press("set_weight")
    assert lab.demo.run.model.dense[1].biases[1] == -2.5


def pixels(canvas):
    data = np.frombuffer(base64.b64decode(canvas["data-pixels"]), np.uint8)
    return data.reshape(int(canvas["height"]), int(canvas["width"]), 4)


def test_dots_map_and_thumbnails_agree_on_which_way_is_up():
    lab = paint(playground(pattern="paint"), "0", *[[-0.8 + k / 50, 0.8] for k in range(6)])
    corners = [
        [x + k / 50, y] for x, y in ((0.7, 0.8), (0.7, -0.8), (-0.8, -0.8)) for k in range(6)
    ]
    soup = train(paint(lab, "1", *corners), 80).soup
    across, down = map(
        float, soup.select_one(".nn-figure .t-class-0")["d"][1:].split("m")[0].split()
    )
    assert across < 100 and down < 100
    main, x1, x2, *_, output = map(pixels, soup.select("canvas"))
    for picture in main, output:
        first_class = (picture[..., :3] == COLOURS[0]).all(axis=2)
        assert first_class[[2, 2, -3, -3], [2, -3, 2, -3]].tolist() == [True, False, False, False]
    is_blue = lambda pixel: pixel[2] > pixel[0]  # noqa: E731
    assert is_blue(x2[0, 5]) and not is_blue(x2[-1, 5])
    assert is_blue(x1[5, -1]) and not is_blue(x1[5, 0])


def test_painting_takes_six_classes_and_can_be_erased():
    lab = playground(pattern="paint").press("play")
    assert not lab.frame["playing"] and "Paint" in lab.status
    for label in range(6):
        paint(lab, str(label), *[[label / 3 - 0.85, y / 4] for y in range(5)])
    assert lab.demo.run.model.sizes[-1] == 6
    assert train(lab, 200).number("train-score") == 100
    assert len(paint(lab, "erase", [-0.85, 0]).demo.examples.source.x) == 29
    assert len(lab.press("clear").demo.examples.source.x) == 0


def test_memory_is_flat_over_10_000_epochs_and_their_frames():
    lab = playground(points=20, layers="1").press("play")
    counts = []
    for _ in range(2):
        for _ in range(100):
            lab.advance(50)
        gc.collect()
        counts.append(sys.getallocatedblocks())
    assert lab.number("epoch") == 10_000
    assert counts[1] - counts[0] < 1000
    assert len(lab.demo.run.checkpoints) <= 100


def test_rewinding_goes_back_and_forth_and_training_retraces_the_same_path():
    lab = train(playground(optimiser="adam"), 40)
    end = weights(lab)
    assert lab.set("rewind", 25).number("epoch") == 10
    assert weights(lab) == weights(train(playground(optimiser="adam"), 10))
    assert weights(lab.set("rewind", 100)) == end
    assert weights(train(lab.set("rewind", 50), 20)) == end


def test_the_last_run_s_curve_stays_for_comparison():
    lab = train(playground(), 10)
    assert not lab.soup.select("[data-panel=curve] path.dashed")
    assert lab.press("resize", "0+").soup.select("[data-panel=curve] path.dashed")


def test_the_network_grows_to_six_layers_of_sixteen_and_shrinks_to_none():
    lab = playground(pattern="six-blobs", layers=[15], drawer="weights", sin_x1=True)
    lab.press("resize", "0+", times=2).press("resize", "+", times=6)
    assert lab.demo.run.model.sizes == (3, *[16] * 6, 6)
    assert_sound(lab.press("step"))
    assert lab.press("resize", "-", times=7).demo.run.model.sizes == (3, 6)


def test_the_last_input_cannot_be_switched_off():
    lab = playground().set("x1", False).set("x2", False)
    assert "at least one input" in lab.frame["problem"] and lab.demo.x2


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"activation": "relu", "optimiser": "adam", "rate": 1}, "Dead ReLUs"),
        (CHALLENGES["overfitting"].fixed | CHALLENGES["overfitting"].start, "Overfitting"),
        ({"activation": "linear"}, "cannot bend"),
    ],
)
def test_trouble_is_diagnosed(settings, words):
    assert words in train(playground(**settings), 150).status


def test_a_healthy_run_gets_no_diagnosis():
    assert train(playground(), 150).status.endswith("of the test examples right.")


SOLUTIONS = {
    "no-layers": ({"x1_squared": True, "x2_squared": True}, 50),
    "small-circle": ({"layers": "3", "rate": "0.1"}, 200),
    "small-spiral": ({"layers": "7,3"}, 2000),
    "overfitting": ({"l2": "0.03"}, 300),
}


@pytest.mark.parametrize("name", CHALLENGES)
def test_each_challenge_needs_a_change_and_can_be_met(name):
    changes, epochs = SOLUTIONS[name]
    lab = train(playground().set("challenge", name), max(CHALLENGES[name].least_epochs, 60))
    assert "Not yet" in lab.status
    for setting, value in changes.items():
        lab.set(setting, value)
    train(lab.press("restart"), CHALLENGES[name].least_epochs)
    epochs_to_reach(lab.demo, CHALLENGES[name].score, most=epochs)
    assert "Challenge met" in lab.send().status
    assert "Choose it again" in lab.set("noise", 5).status


def test_a_link_repeats_the_run_exactly_with_every_change_made_on_the_way():
    lab = train(playground().set("pattern", "four-spirals").set("seed", 7).set("noise", 10), 8)
    train(lab.set("rate", "0.1"), 4).set("rewind", 75)
    lab.set("batch", 3).set("l1", "0.001").press("play").advance(2)
    lab.set("new_weight", 1.5).press("set_weight").set("optimiser", "momentum").advance(9)
    link = link_to(lab)
    other = playground().follow(link)
    assert "Press Play to repeat" in other.status
    other.press("step")
    other = playground().follow(link_to(other))
    finish(other.press("play"))
    assert (weights(other), other.demo.run.seen) == (weights(lab), lab.demo.run.seen)
    assert weights(other.press("play").advance(3)) == weights(lab.advance(3))


@pytest.mark.parametrize(
    ("name", "option"), [*[("rate", each) for each in RATES], *[("l2", each) for each in PENALTIES]]
)
def test_a_link_writes_each_rate_as_its_menu_does(name, option):
    lab = playground(points=20, **{name: option}).press("step")
    _, changes = json.loads(links.unpacked(link_to(lab))["replay"])
    assert [0, name, option] in changes


def test_undo_goes_back_into_a_replay_with_its_changes_still_to_come():
    lab = train(train(playground(), 3).set("rate", "0.3"), 3)
    other = playground().follow(link_to(lab)).press("step")
    train(other.press("restart"), 5).undo()
    assert weights(finish(other.press("play"))) == weights(lab)


def test_undo_brings_back_the_table_that_was_replaced_and_its_run():
    lab = train(with_table("clean.csv"), 3)
    before = lab.html, lab.status
    with_table("money.csv", lab).undo()
    assert (lab.html, lab.status) == before
    assert "clean.csv" in lab.set("split", 50).html


def test_a_link_holds_a_full_painting():
    rng = np.random.default_rng(0)
    dots = "".join(f"{c}{x:03}{y:03}" for c, x, y in rng.integers(0, [6, 200, 200], (600, 3)))
    lab = playground(pattern="paint", painted=dots)
    assert "holds 600" in paint(lab, "0", [0, 0]).frame["problem"]
    assert playground().follow(link_to(lab)).demo.painted == dots


def test_a_link_holds_no_table_but_repeats_its_run_once_the_table_is_loaded():
    lab = train(with_table("clean.csv").set("across", "1"), 12)
    link = link_to(lab)
    assert not any(word in str(links.unpacked(link)) for word in ("Gentoo", "mass", "3556"))
    other = playground().follow(link)
    assert "Load the same file" in other.status
    assert weights(finish(with_table("clean.csv", other).press("play"))) == weights(lab)


GOOD_LINK = links.packed({"pattern": "xor", "noise": 20})
ABSURD = [
    {"layers": "999,999"},
    {"points": 10**400},
    {"noise": float("nan")},
    {"rate": "1e99"},
    {"pattern": ["<b>"]},
    {"x1": False, "x2": False},
    {"painted": "9999999"},
    {"replay": '[5, [[9, "rate", "0.1"]]]'},
    {"replay": '[5, [[0, "1.0.0", 1e300]]]'},
    {"replay": "[" * 5000},
    {"no such": 1},
]


@pytest.mark.parametrize(
    "link",
    [
        *("", "é%", GOOD_LINK[:-4], GOOD_LINK[:20] + "A" + GOOD_LINK[21:], links.packed([1])),
        *[links.packed({"seed": 5} | each) for each in ABSURD],
    ],
    ids=lambda link: link[:12],
)
def test_a_damaged_or_absurd_link_gives_the_defaults_and_a_message(link):
    lab = playground()
    settings, panels = lab.frame["settings"], lab.panels
    assert "link is damaged" in lab.follow(link).frame["problem"]
    assert (lab.frame["settings"], lab.panels) == (settings, panels)


@pytest.mark.parametrize(
    "settings",
    [
        {"activation": "relu", "product": True, "sin_x1": True, "sin_x2": True, "x2": False},
        {"pattern": "hills", "activation": "sigmoid", "x1_squared": True, "x2_squared": True},
        {"pattern": "six-blobs", "activation": "linear"},
        {"pattern": "table"},
    ],
)
def test_the_exported_script_makes_the_same_predictions_in_plain_python(settings, tmp_path):
    lab = playground(**settings)
    train(with_table("markup_label.csv", lab) if lab.demo.pattern == "table" else lab, 20)
    (script,) = lab.press("save", "script").frame["downloads"]
    (tmp_path / script["name"]).write_text(script["text"], encoding="utf-8")
    examples, model = lab.demo.examples, lab.demo.run.model
    x = examples.source.x[:60]
    use = f"import json, predict; print(json.dumps(list(predict.predict({x.tolist()}))))"
    theirs = json.loads(subprocess.check_output([sys.executable, "-c", use], cwd=tmp_path))
    answers = model.head.answers(model.net.predict(examples.inputs(x)))
    if examples.classes:
        assert theirs == [examples.classes[k] for k in model.head.shares(answers).argmax(axis=1)]
        assert len(set(theirs)) > 1
    else:
        middle, spread = examples.answer_scale
        np.testing.assert_allclose(theirs, answers[:, 0] * spread + middle)
    (saved,) = lab.press("save", "weights").frame["downloads"]
    assert json.loads(saved["text"])["layers"][0]["weights"] == model.dense[0].weights.tolist()


def test_an_author_can_hide_controls_and_a_slip_is_explained():
    lab = playground(hide=["pattern", "rate", "resize", "share", "curve", "l1"], drawer="training")
    gone = (
        "[name=pattern], [name=rate], [name=resize], [data-pick=resize], [value=share], [name=l1]"
    )
    assert not lab.soup.select(gone) and "curve" not in lab.panels
    assert lab.soup.select("[name=activation]") and lab.soup.select("[name=l2]")
    with pytest.raises(InputError, match="no 'rates'"):
        playground(hide=["rates"])


def test_a_hidden_drawer_leaves_a_tab_for_the_picture_that_a_phone_shows_there():
    lab = playground(hide=list(DRAWERS))
    assert lab.find("//button[@name='open']/text()") == ["Main", "Network", "Costs"]
    for tab, picture in ("training", "curve"), ("none", "map"), ("network", "diagram"):
        assert lab.press("open", tab).soup.select_one(".main")["data-panel"] == picture
        assert not lab.soup.select(".nn-fields")
    assert lab.press("inspect", "1.0.0").soup.select_one(".main")["data-panel"] == "diagram"
    assert not playground(hide=[*DRAWERS, "diagram", "curve"]).soup.select("[name=open]")


@pytest.mark.parametrize("drawer", DRAWERS)
def test_every_control_is_explained(drawer):
    lab = playground(drawer=drawer, help=True)
    assert_sound(lab)
    for control in lab.soup.select("input[name], select[name]"):
        name = control["name"]
        name = "features" if name in lab.demo.examples.features or "x" in name else name
        if name not in ("help", "data", "product"):
            assert EXPLANATIONS[name] in lab.soup.get_text()
