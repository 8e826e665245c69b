"""ResNet-18's published weights: fetched, then reduced to what nncore needs."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from nncore import Array
from site_tools.bundle.cache import BundleError, cached, log
from site_tools.bundle.downloads import NEEDS_NETWORK
from site_tools.demos.dog_or_cat.resnet import Saved


class HubFile(NamedTuple):
    repository: str
    revision: str
    name: str
    sha256: str


WEIGHTS = HubFile(
    "timm/resnet18.a1_in1k",
    "491b427b45c94c7fb0e78b5474cc919aff584bbf",
    "model.safetensors",
    "80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612",
)
CLASS_NAMES = HubFile(
    "microsoft/resnet-50",
    "34c2154c194f829b11125337b98c8f5f9965ff19",
    "config.json",
    "a1be0f56d516d0b55f9844ce0fbfe5fb359195cba6c6c102d41ae6c202c84d5e",
)
WITHOUT_IT = "To build without it, set NNCOURSE_LEAVE_OUT=photo_network,photo_views."
BATCH_NORM_EPSILON = 1e-5
SMALL_LAYER = 150_000

Layers = dict[str, tuple[Array, Array]]
"""Weights and biases, by the layer names of demos/dog_or_cat/resnet.py."""


def fetched(file: HubFile) -> Path:
    def download(folder: Path) -> None:
        from huggingface_hub import hf_hub_download  # slow to import, and needed only once

        what = f"{file.name} of {file.repository}"
        log.info(f"Downloading {what}, for the photo network (once)")
        try:
            path = Path(
                hf_hub_download(
                    file.repository, file.name, revision=file.revision, local_dir=folder
                )
            )
        except Exception as error:  # its errors, and its HTTP library's, share no other base
            raise BundleError(
                f"Could not download {what} from Hugging Face. {NEEDS_NETWORK} {WITHOUT_IT}\n{error}"
            ) from None
        if hashlib.sha256(path.read_bytes()).hexdigest() != file.sha256:
            raise BundleError(f"{what} is not the file that the course is pinned to. {WITHOUT_IT}")

    return cached("hub", file.sha256[:16], download) / file.name


def class_names() -> list[str]:
    names = json.loads(fetched(CLASS_NAMES).read_bytes())["id2label"]
    return [names[str(index)].split(",")[0] for index in range(len(names))]


def folded() -> Layers:
    """Once trained, a batch norm only scales and shifts, so it can join the layer before it."""
    published = load_file(fetched(WEIGHTS))

    def fold(convolution: str, norm: str) -> tuple[Array, Array]:
        spread = np.sqrt(published[f"{norm}.running_var"] + BATCH_NORM_EPSILON)
        scale = published[f"{norm}.weight"] / spread
        biases = published[f"{norm}.bias"] - scale * published[f"{norm}.running_mean"]
        return published[f"{convolution}.weight"] * scale[:, None, None, None], biases

    layers = {"1": fold("conv1", "bn1"), "18": (published["fc.weight"], published["fc.bias"])}
    for index in range(8):
        block, last = f"layer{index // 2 + 1}.{index % 2}", 2 * index + 3
        layers[str(last - 1)] = fold(f"{block}.conv1", f"{block}.bn1")
        layers[str(last)] = fold(f"{block}.conv2", f"{block}.bn2")
        if f"{block}.downsample.0.weight" in published:
            layers[f"{last}-shortcut"] = fold(f"{block}.downsample.0", f"{block}.downsample.1")
    return layers


def quantised(layers: Layers) -> Saved:
    """Weights as small whole numbers, with a scale for each neuron or filter.

    Most take one byte. The small, early layers get 12 bits, because their errors grow on the
    way through: with 8, the top class changed for 2 of the 22 photos.
    """
    saved: dict[str, NDArray[Any]] = {}
    for name, (weights, biases) in layers.items():
        largest = np.abs(weights).max(axis=tuple(range(1, weights.ndim)), keepdims=True)
        levels, kind = (2047, np.int16) if weights.size < SMALL_LAYER else (127, np.int8)
        scales = np.maximum(largest, np.float32(1e-12)) / levels
        saved |= {
            f"{name}.weights": (weights / scales).round().astype(kind),
            f"{name}.scales": scales,
            f"{name}.biases": biases,
        }
    return saved
