"""Checks that the tests of several lessons share."""

from site_tools.model.question_text import OWN_KEY
from tests.conftest import ROOT


def assert_quoted(lesson, *phrases):
    """The lesson quotes the numbers which its demos compute."""
    (page,) = ROOT.glob(f"docs/lessons/{lesson:02}-*/index.md")
    text = " ".join(page.read_text(encoding="utf-8").replace("**", "").split())
    text = OWN_KEY.sub("", text)
    for phrase in phrases:
        assert phrase in text, f"lesson {lesson} does not say '{phrase}'"


def assert_fits_from_nearly_every_start(demo, advances):
    starts, fits = set(), 0
    for _ in range(20):
        starts.add(demo.value("cost"))
        fits += "The curve fits" in demo.press("play").advance(advances).status
        demo.press("new_start")
    assert len(starts) == 20
    assert fits >= 19
