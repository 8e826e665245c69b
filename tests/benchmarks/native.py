"""What runs on the teacher's computer: nncore in plain Python, and the build."""

import time
import warnings

import numpy as np
from sklearn.neural_network import MLPClassifier

import nncore as nn
from tests.benchmarks.row import Row

RUNS, EPOCHS, BATCH, RATE = 5, 3, 64, 0.1


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def training_row():
    rng = np.random.default_rng(0)
    labels = rng.integers(10, size=10_000)
    x = (rng.normal(size=(10, 784))[labels] * 0.1 + rng.normal(size=(len(labels), 784))).astype(
        np.float32
    )

    def ours():
        net = nn.Network(
            [nn.Dense.random(784, 128, rng), nn.ReLU(), nn.Dense.random(128, 10, rng), nn.Softmax()]
        )
        net.use_float32()
        options = {"optimiser": nn.SGD(RATE), "batch_size": BATCH, "epochs": EPOCHS, "rng": rng}
        list(nn.train(net, nn.CrossEntropy(), x, nn.one_hot(labels, 10), **options))
        return lambda: net.predict(x).argmax(axis=1)

    def theirs():
        options = {"batch_size": BATCH, "learning_rate_init": RATE, "max_iter": EPOCHS}
        model = MLPClassifier([128], solver="sgd", momentum=0, alpha=0, **options)
        with warnings.catch_warnings(action="ignore"):  # that three epochs is too few to converge
            model.fit(x, labels)
        return lambda: model.predict(x)

    speeds = {ours: [], theirs: []}
    for side in [ours, theirs] * RUNS:
        predict, seconds = timed(side)
        assert (predict() == labels).mean() > 0.9, f"{side.__name__} did not learn"
        speeds[side].append(EPOCHS * len(x) / seconds)
    what = "Native dense training, 784-128-10"
    return Row(
        what,
        speeds[ours],
        "scikit-learn",
        speeds[theirs],
        "examples/s",
        more_is_better=True,
        must=1,
    )


def rows(*_):
    yield training_row()
