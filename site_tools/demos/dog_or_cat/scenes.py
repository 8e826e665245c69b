"""What `dog-or-cat` says and shows at each point of a photo's trip through the network."""

import numpy as np

from nncore import Array
from site_tools.demos.dog_or_cat import pictures
from site_tools.demos.dog_or_cat.look import (
    DEPTHS,
    Look,
    deciding_class,
    group_shares,
    patch_corner,
    verdict,
)
from site_tools.demos.dog_or_cat.pictures import Picture, draw_photo, excitement, gallery
from site_tools.demos.dog_or_cat.resnet import LAYERS, SIDE
from site_tools.drawing.markup import Markup, join, tag
from site_tools.drawing.numbers import strength
from site_tools.drawing.widgets import meter, note, row, sentence
from site_tools.runtime.view import Panel, plain

Photo = tuple[Picture, str]
"""A picture, and what it shows."""
Scene = tuple[str, list[Panel]]
"""A sentence, and its panels."""

WEAK, STRONG = 0.25, 0.6
"""Levels of `excitement`."""


def plain_photo(photo: Photo) -> Panel:
    return Panel("photo", draw_photo, *photo).laid("narrow", "What the network is given").main()


def progress(photo: Photo, reached: int, button: Markup) -> Scene:
    done = f"{reached} of {LAYERS} layers"
    bar = (
        plain("progress", row(meter(reached / LAYERS), done, button))
        .laid("wide", "Working")
        .answers("choose")
    )
    status = f"Your photo has been through {done}. It stays on this device."
    return status, [plain_photo(photo), bar]


def decision(photo: Photo, look: Look, with_region: bool) -> Scene:
    shares, evidence = look["shares"], look["evidence"]
    winner, names = verdict(shares), gallery()["classes"]
    # Many weak classes can add up to a verdict, so the strongest one may be in another group.
    best, deciding = int(shares.argmax()), deciding_class(shares)
    answer = "neither a dog nor a cat" if winner == "Neither" else winner.lower()
    status = (
        f"The verdict is {answer}, with a strength of {strength(group_shares(shares)[winner])}."
    )
    answers = Panel("verdict", pictures.draw_verdict, shares)
    answers.laid("wide", f"Verdict: {winner.lower()}")
    if not with_region:
        but = "" if best == deciding else f", but the answers under “{winner}” add up to more"
        return f"{status} Its best guess is “{names[best]}”{but}.", [plain_photo(photo), answers]
    levels = lighting(evidence / max(evidence.max(), 1e-6))
    region = (
        Panel("photo", draw_photo, *photo, levels).laid("narrow", "The region that decided").main()
    )
    which = "" if best == deciding else f", the strongest answer under “{winner}”"
    status += f" The bright region counted most towards “{names[deciding]}”{which}."
    return status, [region, answers]


def question(photo: Photo, layer: int, options: list[Markup]) -> Scene:
    size = DEPTHS[layer].patch
    corner = (SIDE - size) // 2
    return f"Guess what layer {layer} responds to. Then you will see.", [
        Panel("photo", draw_photo, *photo, None, (corner, corner, size))
        .laid("narrow", "One neuron looks mostly at this much")
        .main(),
        plain(
            "guess",
            sentence(f"What will the detectors in layer {layer} notice?"),
            tag("div", options, class_="nn-guesses"),
        )
        .laid("wide", "Guess first")
        .answers("layer"),
    ]


def detector_faces(layer: int) -> list[Markup]:
    return [
        join(tag("span", label), pictures.strip(layer, index))
        for index, label in enumerate(DEPTHS[layer].detectors.values())
    ]


def depth(photo: Photo, look: Look, layer: int, chosen: int, buttons: list[Markup]) -> Scene:
    kind, patch, detectors = DEPTHS[layer]
    label = list(detectors.values())[chosen]
    response = excitement(layer, chosen, look[str(layer)][chosen])
    share = float(response.max())
    box = (*patch_corner(response, patch), patch) if share >= WEAK else None
    lit = Panel("photo", draw_photo, *photo, lighting(response), box).main()
    rows = plain("detectors", tag("div", buttons, class_="nn-detectors")).answers("guess")
    panels = [
        lit.laid("narrow", f"Where “{label}” responds"),
        rows.laid("wide", "Four detectors, and what excites them most"),
    ]
    if layer == 1:
        rows.laid("wide", "Four detectors").secondary("Four detectors")
        title = "Every detector in layer 1: its learned weights, as colours"
        panels.append(
            Panel("weights", pictures.draw_first_weights)
            .laid("wide", title)
            .secondary("All the weights")
        )
    how = "strongly" if share >= STRONG else "a little" if box else "hardly at all"
    status = (
        f"In layer {layer}, these detectors respond to {kind.lower()}. "
        f"“{label}” responds {how} to this photo{', most in the box' if box else ''}."
    )
    return status, panels


def side_by_side(photo: Photo, look: Look) -> Scene:
    best = {layer: strongest(layer, look[str(layer)]) for layer in DEPTHS}
    status = "From shallow to deep, the features get larger, and more like whole things."
    return status, [
        Panel("photo", draw_depths, photo, best).laid("full").main(),
        Panel("patches", draw_best_patches, {layer: each[0] for layer, each in best.items()}).laid(
            "full"
        ),
    ]


def lighting(response: Array) -> Array:
    """The strongest places are fully lit, unless even they are weak."""
    return response / (0.5 * max(response.max(), STRONG))


def strongest(layer: int, responses: Array) -> tuple[int, Array]:
    """The detector that comes nearest to its record on this photo, and its excitement."""
    levels = [excitement(layer, *each) for each in enumerate(responses)]
    best = int(np.argmax([each.max().round(2) for each in levels]))
    return best, levels[best]


def draw_depths(photo: Photo, best: dict[int, tuple[int, Array]]) -> Markup:
    columns = [
        tag("div", tag("b", f"Layer {layer}"), draw_photo(*photo, lighting(levels)))
        for layer, (_, levels) in best.items()
    ]
    return tag("div", columns, class_="nn-depths")


def draw_best_patches(best: dict[int, int]) -> Markup:
    columns = [
        tag(
            "div",
            pictures.strip(layer, best[layer], 3),
            tag("p", tag("b", kind)),
            note(f"“{list(detectors.values())[best[layer]]}”"),
        )
        for layer, (kind, _, detectors) in DEPTHS.items()
    ]
    return tag("div", columns, class_="nn-depths")
