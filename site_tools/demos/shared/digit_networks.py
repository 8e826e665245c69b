"""The networks that read digits, and how they are trained and tested."""

import zipfile  # noqa: F401  # numpy imports it late. Named here, it is sent with the demo
from collections.abc import Iterator
from functools import cache

import numpy as np

import nncore as nn
from nncore.convolution import flat
from nncore.training import batches, learn_from
from site_tools.demos.shared.digit_data import SIDE, Digits, Labels
from site_tools.demos.shared.networks import dense_network, random_layers, share_correct
from site_tools.runtime import data

READY_TRAINED = "digit-reader.npz"
BATCH_SIZE = 64
TEST_BATCH_SIZE = 125
WARM_UP_DIGITS = 4000
ANSWERS = nn.one_hot(range(10), 10).astype(np.float32)

learner_trained: dict[str, nn.Network] = {}
"""The network last trained in `digits`, under its description, for `draw-digit` to use."""


def classifier(layers: list[nn.Layer], features: int, rng: np.random.Generator) -> nn.Network:
    net = nn.Network([*layers, nn.Dense.random(features, 10, rng), nn.Softmax()])
    net.use_float32()
    return net


def dense(hidden: int, rng: np.random.Generator) -> nn.Network:
    sizes = (SIDE * SIDE, hidden, 10) if hidden else (SIDE * SIDE, 10)
    net = dense_network(random_layers(sizes, rng), nn.ReLU(), nn.Softmax())
    net.use_float32()
    net.parameters()[0] *= 0.25  # a quiet start, so that pictures of weights show what was learned
    return net


def stage(channels: int, filters: int, size: int, rng: np.random.Generator) -> list[nn.Layer]:
    # ReLU before or after the pool gives the same numbers. After, it has a quarter of the work.
    return [nn.Convolution.random(channels, filters, size, rng), nn.MaxPool(), nn.ReLU()]


def convolutional(rng: np.random.Generator) -> nn.Network:
    return classifier([*stage(1, 8, 5, rng), *stage(8, 16, 5, rng), nn.Flatten()], 16 * 4 * 4, rng)


def deep(rng: np.random.Generator) -> nn.Network:
    """The shape of the ready-trained network."""
    layers = [*stage(1, 8, 3, rng), *stage(8, 32, 4, rng)]
    layers += [nn.Convolution.random(32, 64, 3, rng), nn.ReLU(), nn.Flatten()]
    return classifier(layers, 64 * 3 * 3, rng)


@cache
def ready_trained() -> nn.Network:
    net = deep(np.random.default_rng(0))
    nn.load_weights(net, data.path(READY_TRAINED))
    return net


def shaped_for(net: nn.Network, pictures: nn.Array) -> nn.Array:
    # A Flatten layer would do this too, but backpropagation would then find slopes for the pixels.
    return flat(pictures) if isinstance(net.layers[0], nn.Dense) else pictures


def train_on(
    net: nn.Network, digits: Digits, total: int, rate: float, rng: np.random.Generator
) -> Iterator[int]:
    """Train on `total` digits, yielding the count so far after each batch.

    The learning rate starts low, because large early steps switch ReLU neurons off for good.
    Then it falls steadily to 0, so that the weights settle.
    """
    studied = 0
    while True:
        for rows in batches(len(digits.labels), BATCH_SIZE, rng):
            share = min((studied + BATCH_SIZE) / WARM_UP_DIGITS, 1 - studied / total)
            optimiser = nn.SGD(rate * share * len(rows) / BATCH_SIZE)  # a short batch counts less
            x, y = shaped_for(net, digits.inputs(rows)), ANSWERS[digits.labels[rows]]
            learn_from(net, nn.CrossEntropy(), x, y, optimiser)
            studied += len(rows)
            yield studied
            if studied >= total:
                return


def predictions(net: nn.Network, digits: Digits) -> Iterator[Labels]:
    """What the network takes each digit to be, a batch at a time."""
    for start in range(0, len(digits.labels), TEST_BATCH_SIZE):
        x = digits.inputs(slice(start, start + TEST_BATCH_SIZE))
        yield net.predict(shaped_for(net, x)).argmax(axis=1).astype(np.uint8)


def accuracy(net: nn.Network, digits: Digits) -> float:
    """The percentage read correctly."""
    return 100 * share_correct(np.concatenate(list(predictions(net, digits))), digits.labels)
