"""The photo network itself, which a learner fetches only to try a photo of their own."""

from pathlib import Path

import numpy as np

from site_tools.bundle.cache import cached, digest
from site_tools.bundle.data import _resnet_weights
from site_tools.demos.dog_or_cat import resnet


def folder() -> Path:
    def make(new: Path) -> None:
        saved = _resnet_weights.quantised(_resnet_weights.folded())
        np.savez(new / resnet.FILE, allow_pickle=False, **saved)

    recipe = [Path(file).read_bytes() for file in (__file__, _resnet_weights.__file__)]
    return cached("photo-network", digest(*recipe), make)
