"""What `dog-or-cat` keeps of one photo's trip through ResNet-18."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nncore import Array, ChannelAverage, Softmax
from site_tools.demos.dog_or_cat import resnet
from site_tools.drawing.maps import Pixels

GALLERY_FILE, LOOKS_FILE = "photo-gallery.json", "photo-looks.npz"
SAMPLES = {
    "dog": "A golden retriever",
    "tabby": "A tabby cat",
    "rolling-cat": "A cat on its back",
    "owl": "An owl",
    "books": "Two books",
}
# ImageNet's classes 151 to 268 are breeds of dog, and 281 to 285 are house cats.
DOGS, CATS = np.arange(151, 269), np.arange(281, 286)
GROUPS = {"Dog": DOGS, "Cat": CATS, "Neither": np.delete(np.arange(1000), [*DOGS, *CATS])}


class Depth(NamedTuple):
    kind: str
    patch: int
    """The width, in pixels, of the middle part of what one neuron takes in."""
    detectors: dict[int, str]
    """Channels picked for being easy to describe. They are model-labelled, from their patches."""


DEPTHS = {
    1: Depth(
        "Edges and colours",
        7,
        {31: "Upright edges", 63: "Level edges", 32: "Slanting edges", 56: "Red"},
    ),
    9: Depth(
        "Shapes and textures", 36, {95: "Fine texture", 48: "Rings", 58: "Curves", 76: "Bristles"}
    ),
    13: Depth(
        "Parts of things",
        64,
        {117: "Noses", 208: "Round eyes", 73: "Eyes and brows", 133: "Beaks and snouts"},
    ),
    17: Depth("Whole things", 176, {287: "Dog", 210: "Cat", 354: "Bird", 67: "Furry face"}),
}

Look = dict[str, Array]
"""Under each depth's number, its detectors' responses. At the end, "shares" and "evidence"."""


def examine(saved: resnet.Saved, photo: Pixels) -> Iterator[tuple[int, Look]]:
    """After each stage, the layer reached and all that has been found."""
    look: Look = {}
    for layer, x in resnet.outputs(saved, photo):
        if layer in DEPTHS:
            look[str(layer)] = x[0, list(DEPTHS[layer].detectors)]
        yield layer, look
    last = resnet.output_layer(saved)
    look["shares"] = Softmax().forward(last.forward(ChannelAverage().forward(x)))[0]
    # A class's total is an average over places, so each place's part in it is exact: the class
    # activation map of Zhou and others (2016).
    look["evidence"] = np.tensordot(last.weights[deciding_class(look["shares"])], x[0], axes=1)
    yield resnet.LAYERS, look


def group_shares(shares: Array) -> dict[str, float]:
    return {name: float(shares[classes].sum()) for name, classes in GROUPS.items()}


def verdict(shares: Array) -> str:
    totals = group_shares(shares)
    return max(totals, key=totals.__getitem__)


def deciding_class(shares: Array) -> int:
    """The strongest class in the winning group."""
    classes = GROUPS[verdict(shares)]
    return int(classes[shares[classes].argmax()])


def strongest_place(response: Array) -> tuple[int, int]:
    """The row and column of the pixel that the most excited neuron is centred on."""
    row, column = divmod(int(response.argmax()), len(response))
    spacing = resnet.SIDE // len(response)
    return row * spacing, column * spacing


def patch_corner(response: Array, patch: int) -> tuple[int, int]:
    """The top and left of a patch round the strongest place, slid inwards to fit the photo."""
    top, left = (
        min(max(middle - patch // 2, 0), resnet.SIDE - patch)
        for middle in strongest_place(response)
    )
    return top, left
