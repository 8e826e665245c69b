"""Everything about the playground that a lesson, a link or Reset can set."""

import re
from collections.abc import Iterable
from typing import Any

from site_tools.demos.playground import painting
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.challenges import CHALLENGES
from site_tools.demos.playground.examples import FEATURES
from site_tools.demos.playground.model import Place, read_layers
from site_tools.demos.playground.replay import Controls, Replay
from site_tools.demos.playground.run import Tuning
from site_tools.demos.playground.table.corrections import read_corrections
from site_tools.drawing.markup import join, tag
from site_tools.runtime.controls import Choice, Number, Slider, Switch, Text, declared_controls

RATES = ("0.00001", "0.0001", "0.001", "0.003", "0.01", "0.03", "0.1", "0.3", "1", "3", "10")
PENALTIES = ("0", *RATES[1:])
SPEEDS = {"slow": 5, "steady": 30, "fastest": None}
DRAWERS = {
    "data": "Data",
    "network": "Network",
    "training": "Training",
    "weights": "Weights",
    "challenges": "Challenges",
    "share": "Share",
}
PARTS = ("diagram", "curve", "resize", "step", "restart", "features", "suggest", "save")
"""What an author can hide, besides any control, pattern or drawer."""
LAST_SEED = 9999
BRUSHES: dict[str, str] = {
    str(label): join(tag("i", class_=f"nn-swatch dot t-class-{label}"), letter)
    for label, letter in enumerate("ABCDEF")
}


def read_columns(text: str) -> list[int]:
    if not re.fullmatch(r"(\d\d?(,\d\d?){0,99})?", text):
        raise ValueError("it is not a list of columns")
    return [int(each) for each in text.split(",") if text]


def read_column(text: str) -> int:
    (column,) = read_columns(text)
    return column


def read_hidden(text: str) -> set[str]:
    names = set(text.replace(",", " ").split())
    if unknown := names - {*PARTS, *DRAWERS, *PATTERNS, *CONTROLS}:
        choices = ", ".join([*PARTS, *DRAWERS])
        raise ValueError(
            f"there is no '{min(unknown)}'. Name a setting, a pattern, or one of {choices}"
        )
    return names


def menu(label: str, values: Iterable[str], default: str) -> Choice:
    return Choice(label, {value: value for value in values}, default=default, menu=True)


class Settings:
    """The controls alone, so that what is given them cannot act on the rest of the demo."""

    settings: dict[str, Any]

    pattern = Choice("Pattern", {name: each.title for name, each in PATTERNS.items()})
    points = Slider("Dots", 20, 1000, step=10, default=500)
    noise = Slider("Noise", 0, 100, step=5, default=0, unit="%")
    split = Slider("Share for training", 10, 90, step=10, default=50, unit="%")
    data_seed = Number("Data number", 1, LAST_SEED, step=1, default=1)
    painted = Text("The painting", painting.read)
    brush = Choice("Brush", BRUSHES | {"erase": "Erase"})

    table_checksum = Number("The table's checksum", 0, 2**32, step=1, default=0)
    label_column = Text("The label", read_column, default="0")
    label_is_a_guess = Switch("The label is a guess")
    input_columns = Text("The inputs", read_columns)
    corrections = Text("The corrections to the table", read_corrections)
    across = Text("The column across", read_column, default="0")
    up = Text("The column up", read_column, default="0")

    x1 = Switch(FEATURES["x1"].label, default=True)
    x2 = Switch(FEATURES["x2"].label, default=True)
    x1_squared = Switch(FEATURES["x1_squared"].label)
    x2_squared = Switch(FEATURES["x2_squared"].label)
    product = Switch(FEATURES["product"].label)
    sin_x1 = Switch(FEATURES["sin_x1"].label)
    sin_x2 = Switch(FEATURES["sin_x2"].label)
    layers = Text("The hidden layers", read_layers, default="5,3")
    activation = Choice(
        "Activation",
        {"tanh": "Tanh", "relu": "ReLU", "sigmoid": "Sigmoid", "linear": "Linear"},
        menu=True,
    )
    seed = Number("Weights number", 1, LAST_SEED, step=1, default=1)

    optimiser = Choice("Optimiser", {"sgd": "Plain", "momentum": "Momentum", "adam": "Adam"})
    rate = menu("Learning rate α", RATES, "0.03")
    l1 = menu("L1 rate", PENALTIES, "0")
    l2 = menu("L2 rate", PENALTIES, "0")
    batch = Slider("Batch size", 1, 128, step=1, default=10)
    speed = Choice("Speed", {name: name.title() for name in SPEEDS}, default="steady")
    epochs = Number("Epochs", 1, 100_000, step=1, default=25).used_by("train")
    rewind = Slider("Rewind", 0, 100, step=1, default=100, unit="%")
    replay = Text("The recorded run", lambda text: Replay.read(text, CONTROLS))

    show_test = Switch("Test dots")
    hard_edges = Switch("Hard edges")
    help = Switch("Explain the controls")
    drawer = Choice("More", {"none": "None", **DRAWERS})
    selected = Text("The chosen weight", Place.read, default="1.0.0")
    new_weight = Number("Change it to", -100, 100, step=0.01, default=0).used_by("set_weight")
    challenge = Choice(
        "Challenge", {"none": "None"} | {name: each.title for name, each in CHALLENGES.items()}
    )
    hide = Text("The list of things to hide", read_hidden)

    @property
    def hidden_sizes(self) -> list[int]:
        return read_layers(self.layers)

    @property
    def tuning(self) -> Tuning:
        rates = float(self.rate), float(self.l1), float(self.l2)
        return Tuning(self.optimiser, *rates, int(self.batch))


CONTROLS: Controls = {control.name: control for control in declared_controls(Settings)}
