"""All that a trained network knows is its weights and biases, so they are all that is saved."""

from os import PathLike, fspath
from pathlib import Path
from typing import IO

import numpy as np

from nncore.arrays import ShapeError, as_floats
from nncore.network import Network

File = str | PathLike[str] | IO[bytes]


def save_weights(net: Network, file: File) -> None:
    """Write numpy's .npz format, with the arrays in layer order. The name gets .npz if it lacks it."""
    np.savez_compressed(file, *net.parameter_uses())


def load_weights(net: Network, file: File) -> None:
    """Fill a network of the same shape. If the file does not fit, nothing changes."""
    from zipfile import BadZipFile  # slow to import, and seldom needed

    if isinstance(file, str | PathLike) and Path(f"{fspath(file)}.npz").exists():
        file = f"{fspath(file)}.npz"
    try:
        with np.lib.npyio.NpzFile(file) as saved:  # type: ignore[arg-type]
            arrays = [as_floats(saved[name], name) for name in saved.files]
    except (BadZipFile, TypeError, ValueError):
        raise ValueError("That file is damaged, or was not made by save_weights.") from None
    parameters = list(net.parameter_uses())
    theirs, ours = ([each.shape for each in group] for group in (arrays, parameters))
    if theirs != ours:
        raise ShapeError(f"The file holds the shapes {theirs}, but this network needs {ours}.")
    for parameter, array in zip(parameters, arrays, strict=True):
        parameter[...] = array
