"""The sweep: whatever a learner does to any demo, it shows something sound."""

import random
import re
from functools import lru_cache

import pytest

from site_tools import demos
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


@pytest.mark.parametrize("name", [n for n in demos.names() if hasattr(demos.find(n), "steps")])
def test_back_retraces_every_step(name):
    driver = Driver(name)
    seen = [driver.html] + [driver.press("forward").html for _ in range(driver.demo.steps - 1)]
    assert len(set(seen)) == len(seen)
    assert driver.press("forward").html == seen.pop()
    assert [driver.press("back").html for _ in seen] == seen[::-1]
