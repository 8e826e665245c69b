"""Uses a demo natively, as the page would: events in, HTML out."""

import json
import pickle
import random
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup
from lxml import etree

from site_tools import demos
from site_tools.runtime.session import Session
from site_tools.runtime.view import Panel


@lru_cache(maxsize=256)
def parsed(panel):
    """Most panels are the same as in the frame before."""
    return etree.HTML(panel)


@lru_cache(maxsize=1024)
def found_in(panel, xpath):
    return parsed(panel).xpath(xpath)


DRAW, DRAWN = Panel.markup, {}


def update_sharing_drawings(session, events):
    """A panel depends only on its inputs, so what one driver has drawn serves the next.

    test_random_use holds every demo to that, by drawing each frame afresh as well.
    """

    def markup(panel, *options):
        key = type(session.demo), hash(pickle.dumps(panel)), options
        DRAWN[key] = DRAWN.pop(key, None) or DRAW(panel, *options)
        if len(DRAWN) > 1000:
            del DRAWN[next(iter(DRAWN))]
        return DRAWN[key]

    Panel.markup = markup
    try:
        return session.update(events)
    finally:
        Panel.markup = DRAW


class Driver:
    def __init__(self, name, **settings):
        self.demo = demos.find(name)(settings)
        self.session = Session(self.demo)
        self.panels, self.journal = {}, []
        self.last_used = None
        self.send()

    def send(self, *events):
        frame = update_sharing_drawings(self.session, events)
        panels = frame.pop("panels")
        assert all(isinstance(html, str) for html in panels.values())
        # Through JSON, as in the browser, so that a stray numpy value fails here too.
        self.frame = json.loads(json.dumps(frame, allow_nan=False)) | {"panels": panels}
        known = self.panels | self.frame["panels"]
        self.panels = {name: known[name] for name in self.frame["order"]}
        start, entries = self.frame["kept"]["changes"] or (0, [])
        self.journal = self.journal[:start] + entries
        return self

    def set(self, name, value):
        return self.send({"kind": "set", "name": name, "value": value})

    def press(self, name, *arguments, times=1):
        return self.send(*[{"kind": "press", "name": name, "arguments": list(arguments)}] * times)

    def upload(self, name, content, file="file"):
        with TemporaryDirectory() as folder:
            path = Path(folder, "chosen")
            path.write_bytes(content)
            details = {"name": name, "file": file, "size": len(content), "path": str(path)}
            return self.send({"kind": "file", **details})

    def follow(self, link):
        return self.send({"kind": "link", "link": link})

    def undo(self):
        return self.send({"kind": "undo"})

    def redo(self):
        return self.send({"kind": "redo"})

    def advance(self, times):
        """Play on by a count, not by the clock, so that results are the same on any machine."""
        for _ in range(times):
            if self.demo.playing:
                self.demo.advance()
                self.session.history.played(1, seconds=0)
        return self.send()

    @property
    def status(self):
        return self.frame["status"]

    @property
    def html(self):
        return "".join(self.panels.values())

    @property
    def soup(self):
        """For CSS selectors. In a long loop, `find` is far quicker."""
        return BeautifulSoup(self.html, "lxml")

    def find(self, xpath):
        return [each for panel in self.panels.values() for each in found_in(panel, xpath)]

    def values(self, name):
        return ["".join(each.itertext()) for each in self.find(f'//*[@data-value="{name}"]')]

    def value(self, name):
        (text,) = self.values(name)
        return text

    def number(self, name):
        return as_number(self.value(name))

    def moves(self, rng):
        """Everything that the learner could do now: each a list of events."""
        moves = []

        def offer(kind, name, key, values):
            moves.extend([{"kind": kind, "name": name, key: value}] for value in values)

        for name in self.find("//input[@type='range' or @type='number']/@name"):
            slider = self.demo.controls[name]
            middle = slider.nearest(rng.uniform(slider.low, slider.high))
            offer("set", slider.name, "value", [slider.low, slider.high, middle])
        for each in self.find("//input[@type='checkbox']"):
            offer("set", each.get("name"), "value", ["checked" not in each.attrib])
        for each in self.find("//input[@type='radio'] | //option"):
            name = each.get("name") or each.getparent().get("name")
            offer("set", name, "value", [each.get("value")])
        for each in self.find("//button[@name]"):
            arguments = [each.get("value")] if "value" in each.attrib else []
            offer("press", each.get("name"), "arguments", [arguments])
        for each in self.find("//*[@data-pick]"):
            offer("press", each.get("data-pick"), "arguments", [[each.get("data-choice")]])
        for drags in self.find("//@data-drag"):
            for name, value, rate in json.loads(drags).values():
                offer("drag", name, "value", [value + rate * rng.uniform(-400, 400)])
        for each in self.find("//*[@data-pen]"):
            x0, x1, y0, y1 = json.loads(each.get("data-extent"))
            for length in (1, 6):
                points = [[rng.uniform(x0, x1), rng.uniform(y0, y1)] for _ in range(length)]
                pen = {"kind": "press", "name": each.get("data-pen")}
                moves.append(
                    [{**pen, "arguments": [point, i == 0]} for i, point in enumerate(points)]
                )
        return moves

    def make(self, move, rng):
        self.last_used = move[0]["name"]
        self.send(*move)
        if self.demo.playing:
            self.advance(rng.choice([1, 5, 40]))
        return self


def as_number(text):
    return float(text.replace("−", "-").replace(",", "").rstrip("%"))


def wander(name, seed, count, avoid=(), settings=None):
    """The demo after each of `count` random moves. Each control is as likely as any other."""
    rng, driver = random.Random(seed), Driver(name, **settings or {})
    yield driver
    for _ in range(count):
        by_control = {}
        for move in driver.moves(rng):
            if move[0]["name"] not in avoid:
                by_control.setdefault(move[0]["name"].partition(".")[0], []).append(move)
        # Forward is favoured, and Reset is not, or a walk would seldom get far.
        weights = [{"forward": 4, "reset": 0.2}.get(control, 1) for control in by_control]
        (moves,) = rng.choices(list(by_control.values()), weights)
        yield driver.make(rng.choice(moves), rng)
