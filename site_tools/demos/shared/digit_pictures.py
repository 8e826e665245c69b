"""Small pictures of digits and weights, placed in a figure with their pixels left sharp."""

import numpy as np

from nncore import Array
from site_tools.drawing.figure import Figure, Point
from site_tools.drawing.maps import Pixels, shaded

GREY = (128, 136, 150)


def ink(amounts: Array) -> Pixels:
    return shaded(amounts, "signal")


def pale(amounts: Array) -> Pixels:
    """Ink that is there, but plays no part."""
    pixels = ink(0.3 * amounts)
    pixels[..., :3] = GREY
    return pixels


def place(figure: Figure, pixels: Pixels, corner: Point, width: float, framed: bool = True) -> None:
    """Put a picture behind the figure's marks, with its top left at `corner`."""
    left, top = corner
    height = width * pixels.shape[0] / pixels.shape[1]
    figure.picture(pixels, corner, (width, height), sharp=True)
    if framed:
        centre = left + width / 2, top + height / 2
        figure.box(centre, (width, height), "muted", "hollow faint", corner=2)


def outline(figure: Figure, corner: Point, pixel: float, at: tuple[int, int], size: int) -> None:
    """Mark the square of `size` pixels that starts at (row, column) in a placed picture."""
    centre = corner[0] + (at[1] + size / 2) * pixel, corner[1] + (at[0] + size / 2) * pixel
    figure.box(centre, (size * pixel, size * pixel), "ink", "hollow", corner=1)


def sheet(pictures: Array, columns: int, gap: int = 0) -> Array:
    """Square pictures side by side, in rows, as one picture."""
    spare = -len(pictures) % columns
    padded = np.pad(pictures, [(0, spare), (0, gap), (0, gap)])
    side = padded.shape[1]
    joined = padded.reshape(-1, columns, side, side).swapaxes(1, 2).reshape(-1, columns * side)
    return joined[: -gap or None, : -gap or None]


def to_full_strength(pictures: Array) -> Array:
    """Each picture scaled so that its largest value, of either sign, is 1."""
    return pictures / np.maximum(np.abs(pictures).max(axis=(1, 2), keepdims=True), 1e-9)
