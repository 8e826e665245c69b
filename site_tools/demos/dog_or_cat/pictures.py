"""The pictures of `dog-or-cat`. Their layout is in browser/demo/photo.css."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from nncore import Array
from site_tools.demos.dog_or_cat.look import DEPTHS, GALLERY_FILE, group_shares, verdict
from site_tools.demos.dog_or_cat.resnet import LAYERS, SIDE
from site_tools.drawing.descriptions import listed, peak
from site_tools.drawing.figure import Figure
from site_tools.drawing.gestures import pickable
from site_tools.drawing.maps import Pixels, canvas
from site_tools.drawing.markup import Content, Markup, classes, tag
from site_tools.drawing.numbers import strength
from site_tools.drawing.tones import Tone
from site_tools.drawing.widgets import meter, note, readout, row, table
from site_tools.runtime import data

Picture = str | Pixels
"""An image's address, or the pixels of a learner's own photo."""

SHADE, GLOW = np.array([8, 12, 20, 200]), np.array([120, 255, 225, 255])
FINE_ENOUGH = 56
TOP_CLASSES = 5


@cache
def gallery() -> dict[str, Any]:
    """Made by bundle/data/photo_views.py."""
    return json.loads(data.path(GALLERY_FILE).read_bytes())


def patches(layer: int, detector: int) -> list[tuple[str, float]]:
    return gallery()["patches"][str(layer)][detector]


def excitement(layer: int, detector: int, response: Array) -> Array:
    """0 for the detector's usual response, and 1 for its strongest in the whole gallery."""
    usual, record = gallery()["usual"][str(layer)][detector], patches(layer, detector)[0][1]
    return (response - usual) / (record - usual)


def image(picture: Picture, description: str = "") -> Markup:
    if isinstance(picture, str):
        return tag("img", src=picture, alt=description)
    return canvas(picture, description or None)


def enlarged(levels: Array) -> Array:
    """Blend between neurons. Each sits on the first pixel of its cell, and not in the middle."""
    count = len(levels)
    if count >= FINE_ENOUGH:
        return levels
    places = (np.arange(FINE_ENOUGH) + 0.5) * count / FINE_ENOUGH
    blend = 1 - np.abs(places.clip(0, count - 1)[:, None] - np.arange(count)).clip(0, 1)
    return blend @ levels @ blend.T


def spotlight(levels: Array) -> Markup:
    """Darkens a photo where the level is 0. Fine lines would not show that way, so they glow."""
    fine = len(levels) > FINE_ENOUGH
    amounts = (enlarged(levels) * (1.4 if fine else 1)).clip(0, 1)[..., None]
    lit = GLOW if fine else SHADE * [1, 1, 1, 0]
    return canvas((SHADE + amounts * (lit - SHADE)).round().astype(np.uint8))


def draw_photo(
    picture: Picture,
    description: str,
    levels: Array | None = None,
    box: tuple[int, int, int] | None = None,
) -> Markup:
    """`box` is a top, a left and a width, in pixels."""
    frame = None
    if box:
        top, left, width = (f"{each / SIDE:.1%}" for each in box)
        frame = tag("i", style=f"top:{top};left:{left};width:{width};height:{width}")
    light = None if levels is None else spotlight(levels)
    if box:
        description += f", with a box {box[2]} pixels wide on a photo of {SIDE}"
    if levels is not None:
        # Below this level, the photo looks dark all over.
        lit = f"It is lit most at the {peak(levels)}" if levels.max() > 0.3 else "None of it is lit"
        description += f". {lit}"
    content = image(picture), light, frame
    return tag("div", content, class_="nn-photo", role="img", aria_label=f"{description}.")


def draw_layers(lit: Sequence[int]) -> Figure:
    """A bar for each layer. They shorten where the network makes its picture coarser."""
    description = f"The network's {LAYERS} layers, from shallow to deep. Lit: {listed(lit)}."
    figure = Figure(description, 66)
    for layer in range(1, LAYERS + 1):
        x, height = 16.5 * layer + 3, 42 - 6 * ((layer + 2) // 4)
        tone: Tone = "signal" if layer in lit else "muted"
        figure.box((x, 23), (10, height), tone, "" if layer in lit else "tinted", corner=3)
        if layer in (*DEPTHS, LAYERS):
            figure.hotspot((x, 23), (16, 44), pickable("layer", str(layer)))
    figure.text((12, 56), "Shallow", "muted", "start", "small")
    figure.arrow((68, 56), (266, 56), "muted", 1)
    figure.text((306, 56), "Deep", "muted", "end", "small")
    return figure


def strip(layer: int, detector: int, count: int | None = None) -> Markup:
    """A detector's best patches. The less one excites it, the shorter its bar and the paler it is."""
    addresses, responses = zip(*patches(layer, detector)[:count], strict=True)
    shares = excitement(layer, detector, np.array(responses)).tolist()
    tiles = [
        tag("span", image(address), meter(share), style=f"--share:{share:.2f}")
        for address, share in zip(addresses, shares, strict=True)
    ]
    words = f"{len(tiles)} patches that excite “{list(DEPTHS[layer].detectors.values())[detector]}” most"
    return tag(
        "span",
        tiles,
        class_=classes("nn-patches", layer == 1 and "blocky"),
        role="img",
        aria_label=words,
    )


def draw_first_weights() -> list[Markup]:
    pictures = [image(address) for address in gallery()["first weights"]]
    words = (
        f"The weights of layer 1's {len(pictures)} detectors: many are stripes or blots of colour"
    )
    return [tag("div", pictures, class_="nn-weights blocky", role="img", aria_label=words)]


def draw_verdict(shares: Array) -> list[Markup]:
    winner = verdict(shares)
    groups = [
        readout(name, strength(share), name.lower(), "signal" if name == winner else "muted")
        for name, share in group_shares(shares).items()
    ]
    rows: list[list[Content]] = [
        [
            tag("span", gallery()["classes"][index], data_value="class"),
            row(meter(float(shares[index])), tag("span", strength(shares[index]))),
        ]
        for index in np.argsort(-shares, kind="stable")[:TOP_CLASSES]
    ]
    return [
        row(*groups),
        tag(
            "div",
            table(["Its top answers, out of 1,000", "Strength"], rows),
            class_="nn-top-answers",
        ),
        note("“Dog” adds up 118 breeds, and “Cat” 5 kinds. “Neither” is the rest."),
    ]
