"""Whatever is done to a demo comes back after a reload, and whatever discards work can be undone."""

import random
import re
from pathlib import Path

import pytest

from site_tools import demos
from site_tools.runtime import history, journal
from tests.course.driver import Driver, wander

every_demo = pytest.mark.parametrize("name", demos.names())
TABLES = Path(__file__).with_name("tables")
PAUSE = {"kind": "pause"}


def look(driver):
    """Without the race's times, which are measured afresh."""
    html = driver.send(PAUSE).html
    if type(driver.demo).__name__ == "Race":
        html = re.sub(r'(data-value="seconds">|× )[\d.,?]+', "", html)
    return html, driver.status


def reloaded(name, driver, **options):
    """As the page does it."""
    kept, other = driver.frame["kept"], Driver(name, **options)
    if kept["changes"] is None:
        return other.send({"kind": "restore", "settings": kept["settings"]})
    while other.session.catch_up(driver.journal) < 1:
        pass
    return other.send()


@pytest.fixture(autouse=True)
def on_a_quick_device(monkeypatch):
    monkeypatch.setattr(journal, "MOST_SECONDS", 1e9)
    monkeypatch.setattr(history, "WORTH_COMPACTING_SECONDS", 1e9)


@every_demo
def test_a_reload_brings_back_any_history_with_undos_in_it(name):
    rng = random.Random(5)
    for driver in wander(name, seed=11, count=25):
        if rng.random() < 0.25:
            driver.undo()
        if rng.random() < 0.2:
            driver.redo()
    again = reloaded(name, driver)
    assert look(again) == look(driver)
    assert look(again.undo()) == look(driver.undo())


@every_demo
def test_undo_and_redo_give_back_exactly_what_was_there(name):
    walk = wander(name, seed=12, count=20)
    driver = next(walk)
    before, undos = look(driver), []
    for _ in walk:
        after, latest = look(driver), list(driver.session.history.undos)[-1:]
        if latest and latest[0] is not (undos or [None])[0]:
            assert look(driver.undo()) == before
            assert look(driver.redo()) == after
        before, undos = after, list(driver.session.history.undos)[-1:]
    if before != look(Driver(name)):
        assert look(driver.press("reset").undo()) == before


def painted():
    lab = Driver("playground", pattern="paint")
    for brush, across in ("0", -0.5), ("1", 0.5):
        lab.set("brush", brush)
        for up in -0.6, -0.2, 0.2, 0.6:
            lab.press("paint", [across, up], True)
    return lab.press("train").advance(100)


@pytest.mark.parametrize(
    "slip",
    [
        lambda lab: lab.press("paint", [0, 0.9], True).press("paint", [0, 0.5], False),
        lambda lab: lab.press("reset"),
        lambda lab: lab.press("clear"),
        lambda lab: lab.press("restart"),
        lambda lab: lab.set("pattern", "xor"),
        lambda lab: lab.press("resize", "+").press("play").advance(3),
        lambda lab: lab.press("set_weight"),
    ],
)
def test_one_undo_brings_back_a_painting_and_its_trained_network(slip):
    lab = painted()
    before = look(lab)
    assert look(slip(lab)) != before
    assert look(lab.undo()) == before


def test_training_on_from_a_rewind_can_be_undone():
    lab = painted()
    before = look(lab)
    lab.set("rewind", 20).press("step").advance(5).undo()
    assert look(lab.set("rewind", 100))[1] == before[1]


def test_moving_a_slider_offers_undo_only_if_that_loses_training():
    demo = Driver("descent").set("weight", 2)
    assert not demo.frame["can_undo"]
    assert demo.press("update").set("weight", 3).set("weight", 4).frame["can_undo"]
    assert demo.undo().number("updates") == 1 and not demo.frame["can_undo"]


def test_the_builders_reset_keeps_its_other_steps_and_modes():
    demo = Driver("curve-builder").press("solve").press("forward").press("solve")
    assert "You hit it" not in demo.press("reset_part").status
    assert "You hit it" in demo.undo().status
    demo.set("mode", "free").set("up.0", 0.5).press("reset_part")
    assert demo.frame["settings"]["up.0"] == 1.5
    assert "You hit it" in demo.set("mode", "guided").press("back").status
    assert not demo.find("//button[@name='reset']")


def test_a_table_is_never_kept_and_the_page_is_told_to_ask():
    lab = Driver("playground").upload("data", b"no table here")
    assert not lab.frame["kept"]["at_risk"]
    lab.upload("data", (TABLES / "clean.csv").read_bytes()).press("train").advance(100)
    assert lab.frame["kept"]["at_risk"] and lab.journal == []
    again = reloaded("playground", lab)
    assert "Load the same file" in again.status
    again.upload("data", (TABLES / "clean.csv").read_bytes()).press("play").advance(100)
    assert again.value("test-cost") == lab.value("test-cost")


def test_a_run_too_long_to_repeat_is_asked_about_unless_its_link_holds_it(monkeypatch):
    monkeypatch.setattr(journal, "MOST_ENTRIES", 1)
    spam = Driver("spam-training").press("play").advance(5)
    assert spam.frame["kept"]["at_risk"]
    assert not spam.press("reset").frame["kept"]["at_risk"]
    assert spam.undo().frame["kept"]["at_risk"]
    lab = Driver("playground").press("train").advance(100)
    assert not lab.frame["kept"]["at_risk"]
    again = reloaded("playground", lab).press("play").advance(100)
    assert again.value("test-cost") == lab.value("test-cost")


def test_endless_dragging_keeps_the_journal_short(monkeypatch):
    monkeypatch.setattr(journal, "MOST_ENTRIES", 10)
    demo = Driver("line")
    for step in range(45):
        demo.set("weight", step / 20)
    assert len(demo.journal) <= 10 and not demo.frame["kept"]["at_risk"]
    assert look(reloaded("line", demo)) == look(demo)


def test_a_link_says_what_it_leaves_out():
    def missing(demo):
        return demo.press("share").frame["missing_from_link"]

    assert missing(Driver("spam-training").set("unseen", True)) == ""
    assert "training" in missing(Driver("spam-training").press("train_rounds", "20"))
    assert missing(painted()) == ""
    table = (TABLES / "clean.csv").read_bytes()
    assert missing(Driver("playground").upload("data", table)) == "your table"


def test_the_wrong_table_for_a_link_is_named_and_the_run_waits_for_the_right_one():
    right = (TABLES / "clean.csv").read_bytes()
    lab = Driver("playground").upload("data", right).press("train").advance(100)
    other = Driver("playground").follow(lab.press("share").frame["link"])
    other.upload("data", right.rstrip().rpartition(b"\n")[0], "wrong.csv")
    assert "made with another table" in other.frame["problem"]
    other.upload("data", right).press("play").advance(100)
    assert (other.frame["problem"], other.value("test-cost")) == ("", lab.value("test-cost"))


@pytest.mark.parametrize(
    ("number", "value", "action"), [("new_weight", 150, "set_weight"), ("epochs", 0, "train")]
)
def test_a_refused_number_does_not_let_its_button_use_the_old_one(number, value, action):
    lab = Driver("playground", drawer="weights")
    before = look(lab)
    assert "must be between" in lab.set(number, value).press(action).frame["problem"]
    assert look(lab) == before
    assert look(lab.press(action)) != before


def test_a_curve_that_had_been_fitted_trains_on_when_it_is_drawn_again():
    demo = Driver("curve-fit", curve="drawn")
    demo.press("draw", [-3, 0], True).press("draw", [3, 0], False).press("play").advance(3000)
    assert "The curve fits" in demo.status and not demo.frame["playing"]
    assert demo.press("draw", [-3, 1], True).press("draw", [3, -1], False).frame["playing"]
    assert not demo.press("play").press("draw", [0, 0], True).frame["playing"]


def test_work_that_only_redo_can_bring_back_is_asked_about():
    spam = Driver("spam-training").press("train_rounds", "20").press("reset")
    assert not spam.undo().frame["kept"]["at_risk"]
    assert spam.redo().press("train_rounds", "20").undo().frame["kept"]["at_risk"]
    assert not spam.redo().frame["kept"]["at_risk"]
    assert not spam.undo().press("train_rounds", "20").frame["kept"]["at_risk"]


def test_a_link_that_needs_a_table_stops_a_run_that_is_playing():
    link = Driver("playground").upload("data", (TABLES / "clean.csv").read_bytes()).press("share")
    lab = Driver("playground").press("play").follow(link.frame["link"]).advance(1)
    assert not lab.frame["playing"] and "Load the same file" in lab.status
