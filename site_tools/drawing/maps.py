"""Pictures made of pixels. They are see-through where weak, so they suit both themes."""

from binascii import b2a_base64
from collections.abc import Callable
from contextvars import ContextVar

import numpy as np
from numpy.typing import NDArray

from nncore import Array
from site_tools.drawing.markup import Markup, tag

Pixels = NDArray[np.uint8]
"""pixels[row, column] is red, green, blue and opacity. Row 0 is the top."""

still_style: ContextVar[Callable[[Pixels], str] | None] = ContextVar("still_style", default=None)
"""The build sets this as it draws a first frame, which must show with no JavaScript."""

# Halfway between each tone's light and dark shade in browser/styles/tones.css.
COLOURS = {
    "positive": (56, 132, 228),
    "negative": (226, 118, 34),
    "signal": (30, 160, 142),
    "error": (204, 78, 160),
}


def shaded(amounts: Array, tone: str) -> Pixels:
    """One colour: absent at 0, and full at 1."""
    pixels = np.empty((*amounts.shape, 4), np.uint8)
    pixels[..., :3] = COLOURS[tone]
    pixels[..., 3] = (amounts.clip(0, 1) * 255).round()
    return pixels


def signed_map(values: Array, limit: float = 1) -> Pixels:
    """The positive and negative colours, at full strength at ±limit."""
    pixels = shaded(np.abs(values) / limit, "positive")
    pixels[values < 0, :3] = COLOURS["negative"]
    return pixels


def canvas(pixels: Pixels, description: str | None = None) -> Markup:
    """The page copies these bytes straight to the canvas, with no image format between.

    With no description of its own, it must be part of something that has one.
    """
    height, width, _ = pixels.shape
    still = still_style.get()
    return tag(
        "canvas",
        width=width,
        height=height,
        style=still(pixels) if still else None,
        data_pixels=None if still else b2a_base64(pixels.tobytes(), newline=False).decode(),
        role="img" if description else None,
        aria_label=description,
        aria_hidden=None if description else "true",
    )
