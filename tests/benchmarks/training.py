"""Training on MNIST, in digits a second, beside three other libraries.

Every library starts from the same weights and takes the same batches. Its cost at each step must
match nncore's, which shows that it did the same work and learned as well.
"""

import base64
import json
import shutil
import statistics
import sys
from pathlib import Path
from typing import NamedTuple

from numpy.testing import assert_allclose
from playwright.sync_api import Error

from site_tools.bundle.downloads import npm_packages
from site_tools.demos.shared.digit_data import TRAIN, load
from tests.benchmarks.peers import ours
from tests.benchmarks.row import Row
from tests.browser.conftest import lesson, live, run_in_worker
from tests.browser.hosting import QuietHandler, serving


class Task(NamedTuple):
    stages: list[tuple[int, int]]
    hidden: list[int]
    batch_size: int
    batch_count: int


DENSE_RUNS, CONVOLUTIONAL_RUNS = 5, 3
DENSE_TARGETS = {"ConvNetJS": 2.5, "TensorFlow.js `wasm`": 2.5, "jax-js `wasm`": 0.65}
CONVOLUTIONAL_TARGET = 10
HERE = Path(__file__).with_name("peers")
TASKS = {
    "Dense 784-128-10": Task([], [128], 64, 50),
    "Dense 784-30-10": Task([], [30], 10, 400),
    "Dense 784-64-64-64-10": Task([], [64, 64, 64], 32, 120),
    "Dense 784-256-128-10": Task([], [256, 128], 128, 15),
    "Dense 784-100-50-10": Task([], [100, 50], 50, 60),
    "Dense 784-300-10": Task([], [300], 20, 100),
    "Convolutional 5×5×8, 5×5×16": Task([(8, 5), (16, 5)], [], 64, 8),
    "Convolutional 3×3×16, 3×3×32, dense 64": Task([(16, 3), (32, 3)], [64], 32, 9),
}
PEERS = "ConvNetJS", "TensorFlow.js `wasm`", "TensorFlow.js `cpu`", "jax-js `wasm`"
SCRIPTS = (
    "convnetjs/build/convnet.js",
    "@tensorflow/tfjs/dist/tf.min.js",
    "@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js",
)


class Isolating(QuietHandler):
    """These headers let a peer use threads. GitHub Pages and a USB stick cannot send them."""

    def end_headers(self):
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


def rows(browser, root, origin):
    write_peers_page(root / "peers")
    with serving(root, Isolating) as isolated, browser.new_context() as context:
        page, plain, threaded = (context.new_page() for _ in range(3))
        page.goto(f"{origin}site/{lesson(10)}")
        live(page, "digits")
        plain.goto(f"{origin}peers/")
        threaded.goto(f"{isolated}peers/")
        assert threaded.evaluate("crossOriginIsolated")
        for name, task in TASKS.items():
            # TensorFlow.js is far faster on `wasm`, but there it cannot train a convolution.
            peers = [peer for peer in PEERS if task.stages or "`cpu`" not in peer]
            pages = {peer: [plain, threaded] if "wasm" in peer else [plain] for peer in peers}
            yield from race(f"{name}, batch {task.batch_size}", task, page, pages)


def write_peers_page(folder):
    shutil.copytree(npm_packages(HERE), folder / "node_modules")
    shutil.copy(HERE / "trainers.js", folder)
    scripts = "".join(f'<script src="node_modules/{path}"></script>' for path in SCRIPTS)
    (folder / "index.html").write_text(
        f'<meta charset="utf-8">{scripts}<script type="module" src="trainers.js"></script>'
    )


def job_for(task):
    digits = load(TRAIN).only(slice(task.batch_count * task.batch_size))
    parameters = ours.starting_network(task.stages, task.hidden).parameters()
    return {
        "parameters": [{"shape": p.shape, "values": p.ravel().tolist()} for p in parameters],
        "pixels": base64.b64encode(digits.pixels.tobytes()).decode(),
        "labels": digits.labels.tolist(),
        "batchSize": task.batch_size,
        "rate": ours.RATE,
        "warmUp": ours.WARM_UP,
    }


def race(name, task, lesson_page, peers_pages):
    """A peer counts with threads or without, whichever is faster."""
    program = f"{Path(ours.__file__).read_text('utf-8')}\ntrain{tuple(task)}"
    job, timed = json.dumps(job_for(task)), (task.batch_count - ours.WARM_UP) * task.batch_size
    our_speeds = []
    theirs = {peer: {page: [] for page in pages} for peer, pages in peers_pages.items()}
    for _ in range(CONVOLUTIONAL_RUNS if task.stages else DENSE_RUNS):
        our_run = json.loads(run_in_worker(lesson_page, program))
        our_speeds.append(timed / our_run["seconds"])
        for peer in list(theirs):
            try:
                for page, speeds in theirs[peer].items():
                    run = page.evaluate(
                        "([peer, job]) => train(peer, JSON.parse(job))", [peer, job]
                    )
                    assert_same_learning(run["costs"], our_run["costs"], peer)
                    speeds.append(timed / run["seconds"])
            except Error as error:
                if "not registered for backend" not in error.message:
                    raise
                print(f"{peer} cannot train {name}.", file=sys.stderr)
                del theirs[peer]
    best = {peer: max(each.values(), key=statistics.median) for peer, each in theirs.items()}
    if task.stages:
        best = dict([max(best.items(), key=lambda pair: statistics.median(pair[1]))])
    for peer, speeds in best.items():
        against = f"{peer}, the fastest peer" if task.stages else peer
        must = CONVOLUTIONAL_TARGET if task.stages else DENSE_TARGETS.get(peer)
        yield Row(name, our_speeds, against, speeds, "digits/s", more_is_better=True, must=must)


def assert_same_learning(theirs, our_costs, peer):
    """Rounding differs between libraries, and over hundreds of steps its effect grows."""
    assert_allclose(theirs[:15], our_costs[:15], rtol=2e-3, err_msg=peer)
    assert_allclose(sum(theirs), sum(our_costs), rtol=0.01, err_msg=peer)
