"""Makes digit-reader.npz: `python -m site_tools.bundle.data._train_digit_reader`.

The test digits are looked at once, after the weights are saved.
"""

import math

import numpy as np

from nncore import Adam, Array, CrossEntropy, save_weights
from nncore.training import batches, learn_from
from site_tools.bundle.data import mnist
from site_tools.bundle.data.digit_reader import WEIGHTS
from site_tools.demos.shared.digit_data import SIDE
from site_tools.demos.shared.digit_networks import ANSWERS, BATCH_SIZE, accuracy, deep

EPOCHS = 8
FIRST_LEARNING_RATE = 0.005
STRETCH, SHIFT = 0.09, 0.8
"""The usual size of a distortion: as a share of the picture, and in pixels."""


def distorted(x: Array, rng: np.random.Generator) -> Array:
    """Each picture turned, stretched and moved a little, as another hand might have written it."""
    count, middle = len(x), (SIDE - 1) / 2
    bend = np.eye(2) + rng.normal(0, STRETCH, (count, 2, 2))
    places = bend @ (np.indices((SIDE, SIDE)).reshape(2, -1) - middle)
    places += middle + rng.normal(0, SHIFT, (count, 2, 1))
    # Each new pixel blends the four old ones round its place. Beyond the edge is blank paper.
    paper = np.pad(x[:, 0], [(0, 0), (1, 2), (1, 2)])
    places = (places + 1).clip(0, SIDE + 1).astype(np.float32)
    corners = np.floor(places)
    rows, columns = corners.astype(int).swapaxes(0, 1)
    down, across = (places - corners).swapaxes(0, 1)
    width = paper.shape[1]
    first = (np.arange(count)[:, None] * width + rows) * width + columns
    upper, lower = (
        paper.take(left) * (1 - across) + paper.take(left + 1) * across
        for left in (first, first + width)
    )
    return (upper * (1 - down) + lower * down).reshape(x.shape)


def main() -> None:
    digits, rng = mnist.original("train"), np.random.default_rng(0)
    # Like the seed, the starting order is arbitrary, but the committed weights depend on it.
    digits = digits.only((np.arange(len(digits.labels)) % 10 > 0).argsort(stable=True))
    net, optimiser = deep(rng), Adam(FIRST_LEARNING_RATE)
    for epoch in range(EPOCHS):
        groups, costs = batches(len(digits.labels), BATCH_SIZE, rng), []
        for index, rows in enumerate(groups):
            done = (epoch + index / len(groups)) / EPOCHS
            optimiser.learning_rate = FIRST_LEARNING_RATE * (1 + math.cos(math.pi * done)) / 2
            x, y = distorted(digits.inputs(rows), rng), ANSWERS[digits.labels[rows]]
            costs.append(learn_from(net, CrossEntropy(), x, y, optimiser))
        print(f"Epoch {epoch + 1} of {EPOCHS}: cost {np.mean(costs):.4f}", flush=True)
    save_weights(net, WEIGHTS)
    print(f"Test accuracy: {accuracy(net, mnist.original('t10k')):.2f}%")


if __name__ == "__main__":
    main()
