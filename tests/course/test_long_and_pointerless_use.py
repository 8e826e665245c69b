"""Demos left to play for a long time, and demos used with no pointer."""

import gc
import json
import sys

import pytest

from site_tools import demos
from site_tools.host import sessions
from site_tools.runtime import session
from tests.course.driver import wander

SHORT_CUTS = {
    ("cost", "pick"): ["example"],
    ("overfit", "choose"): ["size", "count"],
    ("playground", "inspect"): ["open"],
}
"""Marks that only a pointer can pick, and the controls that lead to the same result."""


def test_memory_is_flat_over_10_000_frames_of_training(monkeypatch):
    monkeypatch.setattr(session, "SLICE_SECONDS", 0)  # one step of training in each frame
    monkeypatch.setattr(sessions, "sessions", {})
    hidden = "diagram,weights,data,network,training,challenges,share"
    options = {"points": 20, "layers": "1", "hide": hidden}

    def frame(*events):
        update = {"id": 1, "demo": "playground", "options": options, "seconds": 0.25}
        return json.loads(sessions.update(json.dumps({**update, "events": events})))

    def blocks_after(frames):
        assert all(frame()["panels"] for _ in range(frames))
        gc.collect()
        return sys.getallocatedblocks()

    frame({"kind": "press", "name": "play", "arguments": []})
    warm = blocks_after(3_000)
    assert blocks_after(7_000) - warm < 1_000


@pytest.mark.parametrize("name", demos.names())
def test_whatever_a_pointer_can_work_has_a_stop_for_the_tab_key(name):
    for driver in wander(name, seed=0, count=3):
        soup = driver.soup
        stops = {each["name"] for each in soup.select("input[name], select[name], button[name]")}
        for mark in soup.select("[data-pick]:not([tabindex])"):
            if (action := mark["data-pick"]) not in stops:
                assert set(SHORT_CUTS[name, action]) <= stops
        assert not soup.select(":is([data-drag], [data-pen]):not([tabindex='0'])")
