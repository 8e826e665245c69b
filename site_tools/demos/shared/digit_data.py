"""Real handwriting from MNIST, kept as bytes. bundle/data/mnist.py cuts it into these shards."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nncore import Array
from site_tools.runtime import data

SIDE = 28
TRAIN, TRAIN_REST = "digits-train.bin", "digits-train-rest.bin"
TEST, TEST_REST = "digits-test.bin", "digits-test-rest.bin"

Rows = slice | NDArray[np.intp] | list[int]
Labels = NDArray[np.uint8]


class Digits(NamedTuple):
    pixels: NDArray[np.uint8]
    """pixels[example, row, column], from 0 for paper to 255 for ink."""
    labels: Labels

    def inputs(self, rows: Rows) -> Array:
        """A few pictures as a network takes them. All of them at once would need 188 MB."""
        x = self.pixels[rows][:, None].astype(np.float32)
        x *= 1 / 255
        return x

    def only(self, rows: Rows) -> "Digits":
        return Digits(self.pixels[rows], self.labels[rows])


def read(*shards: Path) -> Digits:
    """In a shard, each digit is one byte for its label and then one for each pixel."""
    records = np.concatenate([np.frombuffer(shard.read_bytes(), np.uint8) for shard in shards])
    records = records.reshape(-1, 1 + SIDE * SIDE)
    return Digits(records[:, 1:].reshape(-1, SIDE, SIDE), records[:, 0])


@cache
def load(*names: str) -> Digits:
    return read(*map(data.path, names))
