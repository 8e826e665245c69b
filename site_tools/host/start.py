"""What every Python in the browser imports as it starts. The build sends all of that first."""

import gc

import numpy  # noqa: F401

from site_tools.runtime import data


def finish(data_index: str) -> None:
    data.use_index_file(data_index)
    gc.freeze()
    gc.enable()
