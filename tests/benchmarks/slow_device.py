"""The course on a device four times slower. DevTools cannot slow a worker, so the whole browser
is stopped for three quarters of the time."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.benchmarks.interaction import (
    OTHERS,
    RECORD_ANSWERS,
    SLIDERS,
    WHILE_PLAYING,
    across,
    each_demo,
    input_to_paint,
)
from tests.benchmarks.row import Row
from tests.browser import engines
from tests.browser.classroom import made_up
from tests.browser.conftest import lesson
from tests.browser.practice import exercise, submit

SAMPLES = 22
# A process of its own, so that this one's work does not upset its rhythm.
BRAKE = """
import os, signal, sys, time
group = int(sys.argv[1])
while True:
    began = time.perf_counter()
    time.sleep(0.002)
    os.killpg(group, signal.SIGSTOP)
    time.sleep(3 * (time.perf_counter() - began))
    os.killpg(group, signal.SIGCONT)
"""


@contextmanager
def slowed(browser):
    """Playwright starts each browser as the leader of its own process group."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (group,) = [each["id"] for each in processes if each["type"] == "browser"]
    with subprocess.Popen([sys.executable, "-c", BRAKE, str(group)]) as brake:
        try:
            yield
        finally:
            brake.kill()
            brake.wait()
            os.killpg(group, signal.SIGCONT)


def seconds_for(act):
    began = time.perf_counter()
    act()
    return time.perf_counter() - began


def rows(usual, root, origin):
    answers, pauses = {}, {}
    with engines.launch(usual.browser_type, "whole_chromium") as browser, slowed(browser):
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        page.set_default_timeout(120_000)
        for name, demo in each_demo(page, root, origin):
            if demo.locator("[name=play]:visible").count():
                pauses[name] = max(demo.evaluate(WHILE_PLAYING)[1], default=None)
            demo.evaluate(RECORD_ANSWERS)
            waits = [input_to_paint(demo, kind, SAMPLES) for kind in (SLIDERS, OTHERS)]
            answers[name] = max(filter(None, waits), default=None)
        others = other_work(page, origin)
    yield across("4× slower: a control to paint, p95, in {} demos", answers, "the limit", 150)
    yield across("4× slower: Pause, longest wait, in {} demos", pauses, "the limit", 200)
    with usual.new_context() as context:
        for what, seconds in other_work(context.new_page(), origin).items():
            yield Row(f"4× slower: {what}", [others[what]], "full speed", [seconds], "s")


def other_work(page, origin):
    page.goto(f"{origin}site/{lesson(2)}")
    box, times = exercise(page, "code-sigmoid"), {}
    for what in "the first check of an exercise", "a later check":
        times[what] = seconds_for(lambda: submit(box, "def sigmoid(z): return z"))

    def search():
        page.locator(".md-search__input").press_sequentially("dimmer")
        page.locator(".md-search-result__link").first.wait_for()

    times["the first search"] = seconds_for(search)
    page.goto(f"{origin}site/teachers/class.html")
    learners = [made_up(f"Learner {number}", number) for number in range(40)]
    files = [
        {"name": f"{each.name}.json", "mimeType": "", "buffer": each.file()} for each in learners
    ]

    def open_files():
        page.locator("nn-class [type=file]").first.set_input_files(files)
        page.locator("nn-class tbody tr").nth(len(files) - 1).wait_for()

    times["forty files on the class page"] = seconds_for(open_files)
    return times
