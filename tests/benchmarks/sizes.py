"""A table import and the largest network, at their usual size and at ten times that."""

import numpy as np

from tests.benchmarks.row import Row
from tests.browser.conftest import live, run_in_worker, settled

RUNS = 3
USUAL_ROWS, COLUMNS = 5000, 8
# The playground allows layers of 16. Layers of 54 have ten times the weights.
WIDTHS = 16, 54
TIME_THE_NEXT_FILE = """demo => {
    window.timing = new Promise(done => demo.addEventListener("input", () => {
        const began = performance.now();
        const tick = () => demo.hasAttribute("data-busy")
            ? requestAnimationFrame(tick) : done(performance.now() - began);
        requestAnimationFrame(tick);
    }, { once: true }));
}"""
TEN_EPOCHS = """
import itertools, time, numpy as np, nncore as nn
rng, sizes = np.random.default_rng(0), [2, *[%d] * 6, 1]
layers = [nn.Dense.random(*pair, rng) for pair in itertools.pairwise(sizes)]
net = nn.Network([each for layer in layers for each in (layer, nn.Tanh())])
x = rng.uniform(-1, 1, (250, 2))
began = time.perf_counter()
list(nn.train(net, nn.SquaredError(), x, x.prod(1), optimiser=nn.SGD(0.03), batch_size=10, epochs=10))
str((time.perf_counter() - began) * 100)
"""


def table(count, rng):
    heading = ";".join([*(f"size {column}" for column in range(COLUMNS)), "kind"])
    lines = [
        ";".join(
            [*(f"{value:.2f}".replace(".", ",") for value in row), rng.choice(["Ä", "B", "C"])]
        )
        for row in rng.normal(50, 10, (count, COLUMNS))
    ]
    return "\r\n".join([heading, *lines]).encode("cp1252")


def rows(browser, root, origin):
    rng = np.random.default_rng(0)
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{origin}site/labs/playground.html")
        demo = live(page, "playground")

        def load(count):
            file = {"name": "table.csv", "mimeType": "text/csv", "buffer": table(count, rng)}
            demo.evaluate(TIME_THE_NEXT_FILE)
            demo.locator("[type=file]").first.set_input_files(file)
            taken = page.evaluate("window.timing")
            assert f"{count:,} rows" in settled(demo).get_by_role("status").inner_text()
            return taken

        load(100)  # the first table also fetches the text decoder
        loads = [(load(USUAL_ROWS), load(10 * USUAL_ROWS)) for _ in range(RUNS)]
        epochs = [
            [float(run_in_worker(page, TEN_EPOCHS % width)) for width in WIDTHS]
            for _ in range(RUNS)
        ]
    usual, large = zip(*loads, strict=True)
    what = f"Import a table of {USUAL_ROWS:,} rows and {COLUMNS + 1} columns"
    yield Row(what, usual, "ten times the rows", large, "ms")
    usual, large = zip(*epochs, strict=True)
    what = "An epoch of the playground's largest network, through `train`"
    yield Row(what, usual, "ten times the weights", large, "ms")
