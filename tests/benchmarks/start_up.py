"""From navigation, in a newly opened browser, until a demo is live."""

import shutil
import time

from site_tools.bundle.downloads import npm_packages, numpy_wheel
from tests.benchmarks.row import Row
from tests.browser import engines
from tests.browser.conftest import live

RUNS = 11
LESSON = "site/lessons/02-one-neuron/index.html"
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", location).href);
pyodide.runPython("import numpy");
window.readyAt = performance.now();
</script>"""
WATCH_FOR_LIVE = """new MutationObserver(() => {
    if (document.querySelector("nn-demo[data-state=live]")) window.readyAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]});"""


def seconds_until_ready(browser, address):
    with engines.launch(browser.browser_type, "whole_chromium") as fresh:
        page = fresh.new_page()
        time.sleep(1.5)  # let the last browser finish closing, and this one opening
        page.add_init_script(WATCH_FOR_LIVE)
        page.goto(address, wait_until="commit")
        return page.wait_for_function("window.readyAt", polling=100).json_value() / 1000


def rows(browser, root, origin):
    stock = root / "stock"
    shutil.copytree(npm_packages() / "pyodide", stock)
    shutil.copy(numpy_wheel(), stock)
    (stock / "index.html").write_text(STOCK_PAGE % numpy_wheel().name)
    addresses = f"{origin}stock/", origin + LESSON, (root / LESSON).as_uri()
    runs = [[seconds_until_ready(browser, address) for address in addresses] for _ in range(RUNS)]
    theirs, hosted, on_disk = zip(*runs, strict=True)
    for where, ours in ("HTTP", hosted), ("`file://`", on_disk):
        yield Row(
            f"`neuron` live, cold, by {where}",
            ours,
            "stock Pyodide importing numpy",
            theirs,
            "s",
            must=3,
        )
    yield Row(
        "The next lesson live, by HTTP, in the same Python",
        [seconds_to_next_lesson(browser, origin) for _ in range(5)],
        "the first",
        hosted,
        "s",
    )


def seconds_to_next_lesson(browser, origin):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(origin + LESSON)
        live(page, "neuron")
        page.wait_for_timeout(2000)
        (python,) = page.workers
        page.evaluate(WATCH_FOR_LIVE.replace("nn-demo[", "nn-demo[name=line]["))
        start = page.evaluate(
            "document.querySelector('.md-footer__link--next').click(), performance.now()"
        )
        end = page.wait_for_function("window.readyAt", polling=100).json_value()
        assert page.workers == [python], "Python started again"
        return (end - start) / 1000
