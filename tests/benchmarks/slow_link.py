"""Lesson 2 from a host that gzips, over a link whose speed every connection shares."""

import gzip
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.benchmarks.row import Row
from tests.benchmarks.start_up import LESSON, WATCH_FOR_LIVE
from tests.browser.hosting import QuietHandler, serving

RUNS = 3
ROUND_TRIP_SECONDS = 0.04
PACKET_BYTES = 16_000
CLASS_SIZE, CONNECTIONS_EACH = 30, 6
MOST_MEGABYTES, MOST_SECONDS, MOST_KILOBYTES_AGAIN = 5.5, 11, 50


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Link:
    def __init__(self, megabits):
        self.rate, self.free_at, self.lock = megabits * 1e6 / 8, 0, threading.Lock()
        self.sent = []
        """When each file finished, its address and its size."""

    def carry(self, count):
        with self.lock:
            self.free_at = arrives = max(self.free_at, time.monotonic()) + count / self.rate
        # One packet is always on its way, so that a late wake leaves no gap.
        time.sleep(max(0, arrives - count / self.rate - time.monotonic()))

    def handler(self):
        link = self

        class Handler(QuietHandler):
            def do_GET(self):
                path = Path(self.translate_path(self.path))
                time.sleep(ROUND_TRIP_SECONDS)
                if not path.is_file():
                    return self.send_error(404)
                body = gzipped(path)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                for start in range(0, len(body), PACKET_BYTES):
                    link.carry(len(packet := body[start : start + PACKET_BYTES]))
                    self.wfile.write(packet)
                return link.sent.append((time.time(), self.path, len(body)))

        return Handler


def visit(page, origin):
    """When the text was painted and the figure was live, and the clock's time at the start."""
    page.goto(origin + LESSON, wait_until="commit")
    alive = page.wait_for_function("window.readyAt", polling=100, timeout=120_000).json_value()
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
    return painted / 1000, alive / 1000, page.evaluate("performance.timeOrigin") / 1000


def alone(browser, root):
    link = Link(5)
    with serving(root, link.handler()) as origin, browser.new_context() as context:
        context.add_init_script(WATCH_FOR_LIVE)
        page = context.new_page()
        painted, alive, began = visit(page, origin)
        first = [(path, size) for at, path, size in link.sent if at < began + alive]
        page.wait_for_timeout(5000)
        page.goto("about:blank")
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        link.sent.clear()
        visit(page, origin)
        page.wait_for_timeout(3000)
        return painted, alive, first, sum(size for *_, size in link.sent)


def in_a_class(browser, root, addresses):
    """One real browser, while the others' files are fetched beside it, all from the same moment."""

    def fetch(origin, address):
        connection = HTTPConnection(urlsplit(origin).netloc)
        connection.request("GET", address)
        connection.getresponse().read()
        connection.close()

    others = [ThreadPoolExecutor(CONNECTIONS_EACH) for _ in range(CLASS_SIZE - 1)]
    with serving(root, Link(50).handler()) as origin, browser.new_context() as context:
        context.add_init_script(WATCH_FOR_LIVE)
        page = context.new_page()
        fetches = [other.submit(fetch, origin, each) for each in addresses for other in others]
        alive = visit(page, origin)[1]
        for each in fetches:
            each.result()
        return alive


def rows(browser, root, _):
    for path in (root / "site/assets/course").glob("python-*"):
        gzipped(path)
    painted, alive, first, again = zip(*(alone(browser, root) for _ in range(RUNS)), strict=True)
    megabytes = [sum(size for _, size in files) / 1e6 for files in first]
    yield Row(
        "Bytes before `neuron` is live", megabytes, "the target", [MOST_MEGABYTES], "MB", must=1
    )
    yield Row("`neuron` live at 5 Mbit/s", alive, "the target", [MOST_SECONDS], "s", must=1)
    yield Row("Text and first frames at 5 Mbit/s", painted, "live figures", alive, "s")
    shared = in_a_class(browser, root, [path for path, _ in first[0]])
    yield Row(
        "Live, when thirty learners share 50 Mbit/s", [shared], "alone at 5 Mbit/s", alive, "s"
    )
    what = "Bytes on a second visit, with the browser's cache emptied"
    yield Row(
        what, [each / 1000 for each in again], "the target", [MOST_KILOBYTES_AGAIN], "kB", must=1
    )
