"""Trains lesson 10's first network for a moment, for the page that checks a computer."""

import json
import time

import numpy as np

from site_tools.demos.digits import demo as digits
from site_tools.demos.shared import digit_networks as networks

SHAPE = "64"


def needs() -> str:
    return json.dumps(digits.LearnDigits.needs)


def measure(seconds: float) -> str:
    """Gives a `Speed` for browser/check/checks.ts."""
    train, test = digits.data_sets(everything=False)
    net, total = digits.untrained(SHAPE), digits.EPOCHS[False] * len(train.labels)
    rate, rng = digits.LEARNING_RATES[SHAPE], np.random.default_rng(1)
    start = time.perf_counter()
    times, counts = [start], [0]
    for studied in networks.train_on(net, train, total, rate, rng):
        times.append(time.perf_counter())
        counts.append(studied)
        if times[-1] - start >= seconds:
            break
    # The browser is still optimising Python during the first half.
    half = (len(times) - 1) // 2
    pace = (counts[-1] - counts[half]) / (times[-1] - times[half])
    accuracy = networks.accuracy(net, test)
    return json.dumps({"pace": pace, "lessonSeconds": total / pace, "accuracy": accuracy})
