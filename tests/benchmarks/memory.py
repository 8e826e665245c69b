"""Whether memory grows with use: Python's, the page's own, and its count of nodes."""

from tests.benchmarks.row import Row
from tests.browser.conftest import lesson, live, run_in_worker
from tests.browser.photos import megabytes_used

# One step of training in each frame. The page's own pace would take five minutes.
PLAY = """
import json
from site_tools.host import sessions
from site_tools.runtime import session
session.SLICE_SECONDS = 0
playing = -1 in sessions.sessions
for _ in range(%d):
    events = [] if playing else [{"kind": "press", "name": "play", "arguments": []}]
    update = {"id": -1, "demo": "playground", "options": {}, "events": events, "seconds": 0.02}
    playing = json.loads(sessions.update(json.dumps(update)))["playing"]
""
"""
LINKS = "[...document.querySelectorAll('.md-nav--primary a.md-nav__link:not([href*=\"#\"])')]"


def visit_every_page(page):
    for address in dict.fromkeys(page.evaluate(f"{LINKS}.map(link => link.href)")):
        page.evaluate("document.querySelector('article').toggleAttribute('data-left')")
        page.evaluate(f"address => {LINKS}.find(link => link.href === address).click()", address)
        page.wait_for_function(
            "!document.querySelector('[data-left], nn-demo:not([data-state=live])')"
        )


def in_use(page, tools):
    for _ in range(2):
        page.wait_for_timeout(500)
        tools.send("HeapProfiler.collectGarbage")
    return {
        "Python's memory": (megabytes_used(page), "MB"),
        "The page's script memory": (tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, "MB"),
        "The page's nodes": (tools.send("Memory.getDOMCounters")["nodes"], "nodes"),
    }


def rows(browser, root, origin):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{origin}site/{lesson(2)}")
        live(page, "neuron")
        tools = context.new_cdp_session(page)
        run_in_worker(page, PLAY % 500)
        warm = megabytes_used(page)
        run_in_worker(page, PLAY % 10_000)
        what = "Python's memory after 10,000 frames of training"
        yield Row(what, [megabytes_used(page)], "after 500", [warm], "MB")

        visit_every_page(page)
        before = in_use(page, tools)
        for _ in range(2):
            visit_every_page(page)
        for name, (amount, unit) in in_use(page, tools).items():
            what = f"{name} after two more visits to every page"
            yield Row(what, [amount], "after one", [before[name][0]], unit)
