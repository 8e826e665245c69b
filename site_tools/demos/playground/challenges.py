"""Goals to aim for. Each starts from settings that fall short."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.examples import FEATURES
from site_tools.demos.playground.model import read_layers
from site_tools.demos.playground.run import Scores
from site_tools.drawing.numbers import counted, percent, reaches

PLAIN_INPUTS: dict[str, object] = {name: name in ("x1", "x2") for name in FEATURES}
CLEAN: dict[str, object] = {"noise": 0, "points": 500}


class Challenge(NamedTuple):
    title: str
    task: str
    hint: str
    fixed: dict[str, object]
    """Change one of these, and it no longer counts."""
    start: dict[str, object]
    most_neurons: int = 96
    least_epochs: int = 1
    score: float = 0.95

    @property
    def settings(self) -> dict[str, object]:
        suggested = PATTERNS[str(self.fixed["pattern"])].suggested
        return suggested | PLAIN_INPUTS | self.fixed | self.start


CHALLENGES = {
    "no-layers": Challenge(
        "No hidden layer",
        "Get 95% of the circle's test dots right, with no hidden layer.",
        "One neuron draws a straight line. Look under Network for inputs that are already curved.",
        CLEAN | {"pattern": "circle"},
        {"layers": ""},
        most_neurons=0,
    ),
    "small-circle": Challenge(
        "Fence in the circle",
        "Get 95% of the circle's test dots right from x₁ and x₂, with at most 3 hidden neurons.",
        "Each neuron of the first layer draws one straight edge. How many edges close a shape?",
        CLEAN | PLAIN_INPUTS | {"pattern": "circle"},
        {"layers": "2,1"},
        most_neurons=3,
    ),
    "small-spiral": Challenge(
        "The smallest spiral",
        "Get 95% of the spiral's test dots right from x₁ and x₂, with at most 10 hidden neurons. "
        "Then try with fewer.",
        "Two small layers can do more than one large one. If it sticks, try new weights.",
        CLEAN | PLAIN_INPUTS | {"pattern": "spiral"},
        {"layers": "3"},
        most_neurons=10,
    ),
    "overfitting": Challenge(
        "Cure overfitting",
        "This large network learns its few noisy dots by heart. Keep the network and the dots, "
        "and have 92% of the test dots right after 300 epochs or more.",
        "Look under Training for a way to keep the weights small.",
        {"pattern": "blobs", "noise": 100, "points": 300, "split": 20, "data_seed": 1}
        | {"layers": "16,16"},
        {"optimiser": "adam", "rate": "0.01", "speed": "fastest"},
        least_epochs=300,
        score=0.92,
    ),
}


def verdict(challenge: Challenge, settings: Mapping[str, Any], scores: Scores) -> tuple[bool, str]:
    """Whether the challenge is met, and a sentence that says so or says what is lacking."""
    neurons = sum(read_layers(settings["layers"]))
    size = counted(neurons, "hidden neuron")
    if any(settings[name] != value for name, value in challenge.fixed.items()):
        return False, "You changed something that this challenge fixes. Choose it again."
    if neurons > challenge.most_neurons:
        return False, f"You have {size}, and the limit is {challenge.most_neurons}."
    if scores.epoch < challenge.least_epochs:
        return False, f"Train for at least {counted(challenge.least_epochs, 'epoch')}."
    if not reaches(scores.test_score, challenge.score):
        return False, f"Not yet: the goal is {percent(challenge.score)}."
    return True, f"Challenge met, with {size}."
