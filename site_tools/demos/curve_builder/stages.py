"""The stages of the guided build. Each starts from the goal of the one before, so Back works."""

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

from nncore import Network
from site_tools.demos.curve_builder.pieces import Piece, chain, joined
from site_tools.demos.shared.networks import dense_layers
from site_tools.runtime.controls import Slider

PIECES = Piece(s=2, b=4, h=3), Piece(s=1, b=5.5, h=2)
WANTED_OUTPUT = 4
"""The last stage asks for the input that gives this."""


class Dial(NamedTuple):
    """A weight that the learner sets, or a bias if it has no `source`. Neurons count from 0."""

    layer: int
    to: int = 0
    source: int | None = None

    def read(self, network: Network) -> float:
        dense = dense_layers(network)[self.layer - 1]
        if self.source is None:
            return float(dense.parameters()[1][self.to])
        return float(dense.weights[self.to, self.source])

    def write(self, network: Network, value: float) -> None:
        dense = dense_layers(network)[self.layer - 1]
        if self.source is None:
            dense.parameters()[1][self.to] = value
        else:
            dense.weights[self.to, self.source] = value

    def slider(self, start: Network) -> Slider:
        low, high = (-2, 6) if self.source is None else (-3, 3)
        return Slider(NAMES[self], low, high, step=0.5, default=self.read(start), signed=True)


W1, B1, W2, B2 = Dial(1, source=0), Dial(1), Dial(2, source=0), Dial(2)
CROSS_WEIGHTS = {Dial(2, 1, 0): "Cross, 1 to 2", Dial(2, 0, 1): "Cross, 2 to 1"}
OUTPUT_WEIGHTS = {Dial(3, 0, 0): "Piece 1 to output", Dial(3, 0, 1): "Piece 2 to output"}
NAMES = {W1: "First weight", B1: "First bias", W2: "Second weight", B2: "Second bias"}
NAMES |= CROSS_WEIGHTS | OUTPUT_WEIGHTS


class Stage(NamedTuple):
    title: str
    task: str
    reason: str
    """Why it worked, said once the target is hit."""
    start: Network
    goal: Network
    dials: list[Dial]


def adjusted(network: Network, dials: Iterable[Dial], values: Iterable[float]) -> Network:
    network = deepcopy(network)
    for dial, value in zip(dials, values, strict=True):
        dial.write(network, value)
    return network


def _stages() -> list[Stage]:
    first, second = PIECES
    fresh, steep, mirrored = chain(1, 0, 1, 0), chain(first.s, 0, 1, 0), chain(-first.s, 0, 1, 0)
    level, both = first._replace(b=0).network(), joined(PIECES)
    return [
        Stage(
            "Set a slope.",
            "Every weight is 1 and every bias is 0. Make the ramp as steep as the target.",
            "The first weight sets the slope. On the left, ReLU holds the output at 0.",
            fresh,
            steep,
            [W1],
        ),
        Stage(
            "Mirror it.",
            "To level off, the curve must be flat on the right. Move the flat part there.",
            "A negative first weight swaps left and right.",
            steep,
            mirrored,
            [W1],
        ),
        Stage(
            "Make it level off.",
            "Turn the curve upside down with the second weight. Then lift it with the second bias.",
            "Flat, a ramp, flat: this is one piece. The second bias is its height.",
            mirrored,
            level,
            [W2, B2],
        ),
        Stage(
            "Slide it sideways.",
            "Move the ramp to the right, and keep its shape.",
            "The first bias chooses where the ramp is.",
            level,
            first.network(),
            [B1],
        ),
        Stage(
            "Build a second piece.",
            "Here is a fresh network. Use the same moves: slope, mirror, level off, slide.",
            "This piece slopes where the first one is flat.",
            fresh,
            second.network(),
            [W1, W2, B1, B2],
        ),
        Stage(
            "Join them.",
            "Two new weights cross between the rows. Stop them from mixing the two pieces.",
            "With cross weights of 0, the output is piece 1 plus piece 2.",
            adjusted(both, CROSS_WEIGHTS, [0.5, 0.5]),
            both,
            [*CROSS_WEIGHTS, *OUTPUT_WEIGHTS],
        ),
        Stage(
            "See which piece is at work.",
            f"Drag the input from left to right. Then stop where the output is {WANTED_OUTPUT}.",
            "Piece 1 has levelled off, and only piece 2 is sloping.",
            both,
            both,
            [],
        ),
    ]


STAGES = _stages()
