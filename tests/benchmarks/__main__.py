"""`make bench`: times the built site in Chromium beside its peers, taking turns in one run."""

import platform
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from site_tools.bundle.data import course_data
from site_tools.runtime import data
from tests.benchmarks import (
    classifying,
    digits,
    interaction,
    memory,
    native,
    photo,
    playground,
    sizes,
    slow_device,
    slow_link,
    start_up,
    training,
)
from tests.browser import engines
from tests.browser.hosting import serving
from tests.conftest import nncourse

BENCHMARKS = {
    "start-up": start_up.rows,
    "slow-link": slow_link.rows,
    "training": training.rows,
    "digits": digits.rows,
    "playground": playground.rows,
    "playground-learning": playground.learning_rows,
    "classifying": classifying.rows,
    "photo": photo.rows,
    "sizes": sizes.rows,
    "interaction": interaction.rows,
    "slow-device": slow_device.rows,
    "memory": memory.rows,
    "native": native.rows,
}


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def summary(samples, unit):
    spread = f" ({figure(min(samples))}–{figure(max(samples))})" if len(samples) > 1 else ""
    return f"{figure(statistics.median(samples))} {unit}{spread}"


def main():
    with TemporaryDirectory() as folder, serving(folder) as origin, sync_playwright() as playwright:
        root = Path(folder)
        built = nncourse("build", "--out", root / "site", "--url", f"{origin}site/")
        if built.returncode:
            sys.exit(built.stdout)
        data.use_index(course_data().native_index)
        browser = engines.launch_chromium(playwright, "whole_chromium")
        print(f"Chromium {browser.version}, {platform.machine()}. Median (least–most).\n")
        print("| What | Ours | Against | Theirs | Ratio | Target |\n|---|---|---|---|--:|--:|")
        for name in sys.argv[1:] or BENCHMARKS:
            for row in BENCHMARKS[name](browser, root, origin):
                ratio = statistics.median(row.theirs) / statistics.median(row.ours)
                ratio = 1 / ratio if row.more_is_better else ratio
                ours, theirs = summary(row.ours, row.unit), summary(row.theirs, row.unit)
                target = f"{row.must:g}" if row.must else ""
                cells = row.what, ours, row.against, theirs, f"{ratio:.2f}", target
                print(f"| {' | '.join(cells)} |", flush=True)


main()
