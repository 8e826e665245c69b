"""The sweep: whatever a learner does to any demo, it shows something sound."""

import random
import re
from functools import lru_cache

import pytest

from site_tools import demos
from site_tools.runtime import links
from site_tools.runtime.session import Session
from tests.course.driver import Driver, parsed, wander

every_demo = pytest.mark.parametrize("name", demos.names())


def points_of(mark):
    if mark.tag == "path":
        values = [float(each) for each in re.findall(r"-?[\d.]+", mark.get("d"))]
        return list(zip(values[::2], values[1::2], strict=True))
    if mark.tag == "circle":
        x, y, radius = (float(mark.get(name)) for name in ("cx", "cy", "r"))
        radius *= mark.getparent().tag != "g"  # a grip's halo may overhang
        return [(x - radius, y - radius), (x + radius, y + radius)]
    x, y = float(mark.get("x")), float(mark.get("y"))
    return [(x, y), (x + float(mark.get("width", 0)), y + float(mark.get("height", 0)))]


def assert_finite(text):
    # Looking for the letters first is much quicker than the pattern, in a page of numbers.
    text = text.lower()
    assert not (("nan" in text or "inf" in text) and re.search(r"\b(nan|inf|infinity)\b", text))


def assert_well_written(words):
    assert_finite(words)
    assert not re.search(r"(^|[\s(])-\d", words), "a hyphen where a minus sign belongs"
    assert not re.search(r"−0(\.0+)?(?![.\d])", words), "a negative zero"


@lru_cache(maxsize=1024)
def assert_sound_panel(panel):
    page = parsed(panel)
    assert_finite(re.sub(r'data-pixels="[^"]*"', "", panel))
    assert_well_written(" ".join(page.itertext()))
    for svg in page.xpath("//*[@class='nn-figure']/svg"):
        assert svg.get("aria-label")
        _, _, width, height = map(float, svg.get("viewbox").split())
        # Marks in an inner <svg> are clipped to it, so it is enough that it fits.
        for mark in svg.xpath("*[not(self::g or @class='hotspot')] | g/*"):
            for x, y in points_of(mark):
                assert -1 <= x <= width + 1 and -1 <= y <= height + 1, (
                    f"{mark.tag} {mark.attrib} is outside its panel"
                )


def assert_sound(driver):
    assert driver.status
    assert_well_written(f"{driver.status} {driver.frame['problem']}")
    for panel in driver.panels.values():
        assert_sound_panel(panel)


@every_demo
def test_each_control_at_its_ends_and_each_action(name):
    rng = random.Random(0)
    assert_sound(Driver(name))
    for move in Driver(name).moves(rng):
        assert_sound(Driver(name).make(move, rng))


@every_demo
@pytest.mark.parametrize("seed", range(3))
def test_random_use(name, seed):
    for driver in wander(name, seed, 40):
        assert_sound(driver)
        assert driver.panels == Session(driver.demo).update()["panels"], "a cached panel is stale"


@every_demo
def test_settings_restore_a_restarted_demo_and_reset_undoes_everything(name):
    *_, used = wander(name, seed=7, count=15)
    restarted = Driver(name).send({"kind": "restore", "settings": used.frame["settings"]})
    assert restarted.frame["settings"] == used.frame["settings"]
    assert used.press("reset").panels == Driver(name).panels


NOT_IN_A_LINK = {
    # Training, and signals that have been sent. The playground's own tests follow its recordings.
    "anatomy": ("flip",),
    "descent": ("try_rate", "update"),
    "nudge": ("update",),
    "playground": ("step", "train", "rewind"),
    "spam-training": ("train_rounds",),
    # All 60,000 digits, because a link must not start a large download.
    "digits": ("switch_data",),
}


def followed(name, driver):
    """The demo as someone else finds it."""
    return Driver(name).follow(driver.press("share").frame["link"]).advance(100)


@every_demo
def test_a_link_reopens_what_was_set_up(name):
    for driver in wander(name, 3, 30, avoid=("play", *NOT_IN_A_LINK.get(name, ()))):
        if driver.frame["settings"].get("drawer") == "share":  # the way to the link is left behind
            driver.press("open", "share")
        other = followed(name, driver.advance(100))
        assert (other.panels, other.status) == (driver.panels, driver.status)


@pytest.mark.parametrize(
    ("name", "settings", "presses"),
    [
        ("convolution", {}, [("turn", "4")]),
        ("convolution", {"kind": "learned"}, [("pick", "5")]),
        ("curve-fit", {"curve": "drawn"}, [("draw", [2, 1 / 3], True), ("draw", [-1, -2], False)]),
        ("curve-builder", {"mode": "many", "curve": "own"}, [("sketch", [2, 1 / 3], True)]),
        ("playground", {"pattern": "paint"}, [("paint", [0.3, 1 / 3], True)]),
    ],
)
def test_a_link_holds_what_a_short_walk_seldom_reaches(name, settings, presses):
    driver = Driver(name, **settings)
    before = driver.panels
    for press in presses:
        driver.press(*press)
    assert followed(name, driver).panels == driver.panels != before


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        *[("convolution", "edited", text) for text in ("1,0", "2,0,0,0,0,0,0,0,0")],
        *[("curve-fit", "drawing", text) for text in ("nan", "2.5", "wave", "0," * 51)],
        *[("draw-digit", "drawing", text) for text in (";", "; 1", "; 1 281", "; 1 1" * 1201)],
    ],
    ids=lambda value: value[:20],
)
def test_a_link_with_an_impossible_drawing_or_filter_is_refused(name, setting, value):
    driver = Driver(name).follow(links.packed({setting: value}))
    assert "This link is damaged" in driver.frame["problem"]
    assert driver.panels == Driver(name).panels


@pytest.mark.parametrize("name", [n for n in demos.names() if hasattr(demos.find(n), "steps")])
def test_back_retraces_every_step(name):
    driver = Driver(name)
    seen = [driver.html] + [driver.press("forward").html for _ in range(driver.demo.steps - 1)]
    assert len(set(seen)) == len(seen)
    assert driver.press("forward").html == seen.pop()
    assert [driver.press("back").html for _ in seen] == seen[::-1]
