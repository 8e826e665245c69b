"""ResNet-18 (He, Zhang, Ren and Sun, 2015) as nncore layers, run a stage at a time."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nncore import Array, Convolution, Dense, MaxPool, Network, ReLU, Residual
from site_tools.drawing.maps import Pixels

FILE = "resnet18.npz"
SIDE = 224
LAYERS = 18
# The network was trained on colours that had been shifted and scaled by these.
USUAL_COLOUR = np.array([0.485, 0.456, 0.406], np.float32)
USUAL_SPREAD = np.array([0.229, 0.224, 0.225], np.float32)

Saved = Mapping[str, NDArray[Any]]
"""A layer's `NAME.weights`, in units of `NAME.scales`, and its `NAME.biases`."""


def as_input(photo: Pixels) -> Array:
    colours = (photo[..., :3].astype(np.float32) / 255 - USUAL_COLOUR) / USUAL_SPREAD
    return colours.transpose(2, 0, 1)[None]


def parameters(saved: Saved, name: str) -> tuple[Array, Array]:
    return saved[f"{name}.weights"] * saved[f"{name}.scales"], saved[f"{name}.biases"]


def convolution(saved: Saved, name: str, stride: int = 1) -> Convolution:
    weights, biases = parameters(saved, name)
    return Convolution(weights, biases, stride, padding=weights.shape[-1] // 2)


def stages(saved: Saved) -> Iterator[tuple[int, Network]]:
    """Layers 1 to 17, in stages, each with the number of its last layer.

    A stage is made only when its turn comes, so the whole network is never in memory.
    """
    yield 1, Network([convolution(saved, "1", stride=2), ReLU()])
    for last in range(3, LAYERS, 2):
        shrinks = f"{last}-shortcut.weights" in saved
        first = convolution(saved, str(last - 1), stride=2 if shrinks else 1)
        shortcut = [convolution(saved, f"{last}-shortcut", stride=2)] if shrinks else []
        block = Residual([first, ReLU(), convolution(saved, str(last))], shortcut)
        pooling = [MaxPool(3, stride=2, padding=1)] if last == 3 else []
        yield last, Network([*pooling, block, ReLU()])


def output_layer(saved: Saved) -> Dense:
    """It takes the average of each of layer 17's channels."""
    return Dense(*parameters(saved, str(LAYERS)))


def outputs(saved: Saved, photo: Pixels) -> Iterator[tuple[int, Array]]:
    """Each stage's last layer, and what it makes of the photo."""
    x = as_input(photo)
    for layer, stage in stages(saved):
        x = stage.predict(x)
        yield layer, x
