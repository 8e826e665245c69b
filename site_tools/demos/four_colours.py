"""A network learns the colour of a dot from its position, and the regions form as it trains."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from nncore import SGD, Array, Network
from nncore.datasets import four_colours
from nncore.patterns import Dots, spirals
from site_tools.demos.shared import colours
from site_tools.demos.shared.colours import NAMES, accuracy
from site_tools.demos.shared.networks import layer_outputs, weights_in
from site_tools.demos.shared.random_start import RandomStart
from site_tools.drawing.classes import class_legend
from site_tools.drawing.descriptions import listed
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.figure import Point
from site_tools.drawing.numbers import after, number, percent, reaches, strength
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import CLASS_TONES
from site_tools.drawing.widgets import pairs, readout, row
from site_tools.runtime.controls import Choice, Slider, Switch
from site_tools.runtime.view import Panel, View, column, plain

PATTERNS: dict[str, tuple[Callable[[np.random.Generator, int], Dots], int]] = {
    "patches": (four_colours, 200),
    "spirals": (partial(spirals, arms=4, turns=1), 400),
}
"""How to make each pattern, and how many dots to train on."""
HIDDEN = {"small": (4,), "large": (20, 20)}
TEST_DOTS = 200
LEARNING_RATE, BATCH_SIZE, STEEPNESS = 0.5, 20, 4
LOW_COST, LAST_EPOCH, TARGET = 0.02, 300, 0.95
FIRST_PACE = 4


class FourColours(RandomStart):
    title = "Four colours"

    pattern = Choice("Pattern", {"patches": "Patches", "spirals": "Spirals"})
    size = Choice("Network", {"small": "Small", "large": "Large"})
    testing = Switch("Show the test dots")
    across = Slider("Across", -1, 1, step=0.05, default=0.15)
    up = Slider("Up", -1, 1, step=0.05, default=0.1)

    def start(self) -> None:
        rng = np.random.default_rng(int(self.seed))
        make, count = PATTERNS[self.pattern]
        self.training, self.test = make(rng, count), make(rng, TEST_DOTS)
        self.net = colours.random_network(HIDDEN[self.size], rng, STEEPNESS)
        self.steps = colours.training_steps(
            self.net, self.training, SGD(LEARNING_RATE), BATCH_SIZE, rng
        )
        self.epochs, self.finished = 0, False
        self.pace = FIRST_PACE

    def changed(self, name: str) -> None:
        if name in ("pattern", "size", "seed"):
            self.playing = False
            self.start()

    def advance(self) -> None:
        if not self.finished:
            self.epochs = next(step.epoch for step in self.steps if step.ends_epoch)
            # The first epochs change the most, so they are played slowly enough to see.
            self.pace = FIRST_PACE + self.epochs
            # The test dots have no say in when to stop, or they would not be a fair test.
            learnt = colours.cost_of(self.net, self.training) < LOW_COST
            self.finished = learnt or self.epochs == LAST_EPOCH
        self.playing &= not self.finished

    def view(self) -> View:
        on_test = accuracy(self.net, self.test)
        place = self.across, self.up
        values = layer_outputs(self.net, [place])
        buttons = row(
            self.play_button(usable=not self.finished),
            self.new_start_button("New dots"),
            self.reset_button(),
        )
        scores = row(
            readout("Epoch", str(self.epochs), "epochs"),
            readout("Training accuracy", percent(accuracy(self.net, self.training)), "training"),
            readout("Test accuracy", percent(on_test), "test", "target"),
        )
        dots = self.test if self.testing else self.training
        the_map = Panel("map", draw_map, self.net, dots, self.testing, place, quick=self.playing)
        network = Panel("network", draw_network, weights_in(self.net.parameters()), values)
        # On a phone the network takes turns with the map, so the key repeats its outputs.
        key = class_legend(NAMES, [strength(each) for each in values[-1][0]])
        return View(
            self.story(on_test),
            [
                *column(
                    the_map.rough(quick=True).main("Map"),
                    plain("key", key).secondary("Map"),
                    plain("buttons", buttons, self.control("testing")),
                ),
                *column(
                    network.main("Network"),
                    plain("scores", scores),
                    plain("choices", pairs(self.control("pattern"), self.control("size"))),
                ),
            ],
        )

    def story(self, on_test: float) -> str:
        when = after(self.epochs, "epoch")
        now = f"{when}, the network gets {percent(on_test)} of the test dots right."
        if reaches(on_test, TARGET):
            return f"{now} That meets the target of {percent(TARGET)}."
        if self.finished:
            remedy = "the large network" if self.size == "small" else "new dots"
            return f"{now} Training ends here, short of the target. Try {remedy}."
        return f"{now} The target is {percent(TARGET)}."


def draw_map(net: Network, dots: Dots, test: bool, place: Point, quick: bool) -> Plot:
    plot = colours.draw_map(net, dots, test=test, quick=quick)
    plot.description += f" The marker is at {number(place[0])} across, {number(place[1])} up."
    plot.handle(*place, "The place to ask about", across="across", up="up")
    return plot


class Classifier(Diagram):
    """The inputs and outputs keep room for their numbers, however many neurons are hidden."""

    def place(self, layer: int, index: int) -> Point:
        if 0 < layer < len(self.sizes) - 1:
            return super().place(layer, index)
        return self.columns[layer], self.middle + (index - (self.sizes[layer] - 1) / 2) * 63


def draw_network(weights: Sequence[Array], values: Sequence[Array]) -> Diagram:
    """`values` has each layer's outputs for the one place that is being asked about."""
    inputs, *hidden, outputs = (each[0].tolist() for each in values)
    winner = int(np.argmax(outputs))
    sizes = [len(each) for each in (inputs, *hidden, outputs)]
    answers = listed(f"{name} {strength(each)}" for name, each in zip(NAMES, outputs, strict=True))
    description = (
        f"A network with layers of {listed(sizes)} neurons. For the marker's place, its outputs are "
        f"{answers}. Its answer is {NAMES[winner].lower()}."
    )
    diagram = Classifier(description, sizes, height=310, margins=(20, 30, 30, 28), radius=15)
    diagram.headings("Inputs", *["Hidden"] * len(hidden), "Outputs")
    diagram.connections([0.5 * each for each in weights])  # trained weights are large
    for layer, levels in enumerate(hidden, start=1):
        for index, level in enumerate(levels):
            diagram.neuron(layer, index, level=(level + 1) / 2)
    diagram.radius = 21

    def name(layer: int, index: int, words: str) -> None:
        x, y = diagram.place(layer, index)
        diagram.text((x, y + 30), words, style="outlined")

    for index, (value, words) in enumerate(zip(inputs, ("Across", "Up"), strict=True)):
        diagram.neuron(0, index, number(value))
        name(0, index, words)
    last = len(sizes) - 1
    for index, value in enumerate(outputs):
        diagram.neuron(
            last, index, strength(value), level=value, tone=CLASS_TONES[index], lit=index == winner
        )
        name(last, index, NAMES[index])
    diagram.text((160, 302), f"Its answer at the marker: {NAMES[winner].lower()}", style="strong")
    return diagram
