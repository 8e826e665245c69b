"""The sweep: whatever a learner does to any demo, it shows something sound."""

import json
import random
import re
from collections import defaultdict
from functools import lru_cache

import pytest
from lxml import etree

from site_tools import demos
from site_tools.host import learner_plot
from site_tools.host.projects import own_network
from site_tools.runtime import links
from site_tools.runtime.session import Session
from tests.course.driver import Driver, parsed, wander

every_demo = pytest.mark.parametrize("name", demos.names())

EXAM_ROUTE = "anatomy function-machine neuron neuron-steps spam-training dog-or-cat scale"
OFF_THE_ROUTE = re.compile(
    r"\b(cost|gradient|epoch|batch|learning rate|relu|tanh|softmax|slope|derivative|backprop"
    r"|convolution|filter|parameter)"
)

# A picture has words of its own, or is part of a described picture, or is a hidden icon beside words.
UNDESCRIBED = etree.XPath("""(//svg | //canvas | //img)[not(
    ancestor-or-self::*[@role='img' or self::svg][@aria-label != ''] or @alt != ''
    or @aria-hidden='true' and (ancestor::*[@class='nn-figure'] or normalize-space(..))
)]""")
DESCRIBED = etree.XPath("//*[@class='nn-figure'] | //*[@role='img'][not(self::svg)]")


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
    assert_well_written(" ".join([*page.itertext(), *page.xpath("//@aria-label | //@alt")]))
    assert not [each.tag for each in UNDESCRIBED(page)], "a screen reader would miss this picture"
    for svg in page.xpath("//*[@class='nn-figure']/svg"):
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


@lru_cache(maxsize=1024)
def figures_in(panel):
    """Each figure's description, and a fingerprint of its drawing alone."""
    return [
        (
            figure.get("aria-label") or figure.find("svg").get("aria-label"),
            hash(re.sub(rb' aria-\w+="[^"]*"', b"", etree.tostring(figure, with_tail=False))),
        )
        for figure in DESCRIBED(parsed(panel))
    ]


@every_demo
def test_each_control_at_its_ends_and_each_action(name):
    rng = random.Random(0)
    assert_sound(Driver(name))
    for move in Driver(name).moves(rng):
        assert_sound(Driver(name).make(move, rng))


@every_demo
def test_random_use(name):
    seen = defaultdict(set)
    for seed in range(3):
        for driver in wander(name, seed, 40):
            assert_sound(driver)
            fresh = Session(driver.demo).update()["panels"]
            assert driver.panels == fresh, "a cached panel is stale"
            for panel, html in driver.panels.items():
                for place, figure in enumerate(figures_in(html)):
                    seen[panel, place].add(figure)
    for figures in seen.values():
        descriptions, drawings = map(set, zip(*figures, strict=True))
        # Two drawings can differ by less than the words round away, but most must not.
        assert len(descriptions) > len(drawings) / 2, descriptions
        if name in EXAM_ROUTE.split():
            assert not OFF_THE_ROUTE.findall(" ".join(descriptions).lower())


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


@pytest.mark.parametrize(
    ("name", "settings", "hidden", "reveal"),
    [
        ("anatomy", {}, "outputs say", ["play"]),
        ("backprop", {"step": 4}, "The cost is", ["forward"]),
        ("dog-or-cat", {"layer": 13, "guess_first": True}, "Noses", ["guess", "Whole things"]),
        ("forward-steps", {"step": 2}, "Totals so far", ["forward"]),
        ("function-machine", {"multiply": 2, "add": 3}, "rule is 2x + 3", ["feed", "0"]),
        ("neuron-steps", {"step": 5}, "0.75", ["forward"]),
        ("scale", {"step": 6}, "175 billion", ["forward"]),
    ],
)
def test_a_description_hides_what_its_picture_hides(name, settings, hidden, reveal):
    driver = Driver(name, **settings)
    assert hidden not in " ".join(driver.find("//@aria-label"))
    assert hidden in " ".join(driver.press(*reveal).advance(100).find("//@aria-label"))


def test_a_learners_own_plot_and_network_are_described():
    series = {"label": "Cost", "dots": False, "x": [0, 1, 2], "y": [4, -1, 0.25]}
    plot = learner_plot.draw(json.dumps([series]))
    assert_sound_panel(plot)
    assert "Cost: 3 points, with y from −1 to 4. It has 4 at 0, −1 at 1 and 0.25 at 2." in plot
    leftwards = [[[[-9, 0], [9, 0], [0, 0], [0, 0]], [0, 0, -9, -9]]]
    panels = json.loads(own_network.draw(json.dumps([leftwards, [0.9, 0.4]])))
    assert "Blue has 50%, with the top left and bottom left; Orange has 50%" in panels["map"]
    assert "It starts at 0.9. By epoch 1 it is 0.4." in panels["costs"]


@pytest.mark.parametrize("name", [n for n in demos.names() if hasattr(demos.find(n), "steps")])
def test_back_retraces_every_step(name):
    driver = Driver(name)
    seen = [driver.html] + [driver.press("forward").html for _ in range(driver.demo.steps - 1)]
    assert len(set(seen)) == len(seen)
    assert driver.press("forward").html == seen.pop()
    assert [driver.press("back").html for _ in seen] == seen[::-1]
