"""The ready-trained digit reader's weights. _train_digit_reader.py makes them."""

from pathlib import Path

from site_tools.bundle.cache import cached, digest
from site_tools.bundle.paths import write_files
from site_tools.demos.shared.digit_networks import READY_TRAINED

WEIGHTS = Path(__file__).with_name(READY_TRAINED)


def folder() -> Path:
    files = {READY_TRAINED: WEIGHTS.read_bytes()}
    return cached("digit-reader", digest(files), lambda new: write_files(files, new))
