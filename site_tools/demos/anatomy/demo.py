"""A small working network to take apart: change its layers, and send a picture through it."""

from collections.abc import Sequence

from nncore import Network
from site_tools.demos.anatomy.diagram import MOST_NEURONS, draw_network
from site_tools.demos.shared.networks import weight_count
from site_tools.demos.shared.rows_and_columns import (
    PICTURES,
    PIXELS,
    QUESTIONS,
    correct_answers,
    learned,
    trained,
    untrained,
)
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.markup import Content, Markup, join, tag
from site_tools.drawing.widgets import note, readout, row, table
from site_tools.runtime.controls import Several, Slider, Switch
from site_tools.runtime.demo import Player, action
from site_tools.runtime.view import Panel, View

MOST_HIDDEN_LAYERS = 3
TICKS_PER_LAYER = 16


class Anatomy(Player):
    title = "A picture goes in"
    pace = 24

    pixels = Several([Switch(name, default=name.startswith("Top")) for name in PIXELS])
    depth = Slider("Hidden layers", 0, MOST_HIDDEN_LAYERS, step=1, default=1)
    neurons = Several(
        [
            Slider(f"Neurons in hidden layer {layer + 1}", 1, MOST_NEURONS, step=1, default=5)
            for layer in range(MOST_HIDDEN_LAYERS)
        ]
    )

    def start(self) -> None:
        self.ticks, self.playing = 0, False

    def changed(self, name: str) -> None:
        self.start()

    @property
    def sizes(self) -> tuple[int, ...]:
        return len(PIXELS), *map(int, self.neurons[: int(self.depth)]), len(QUESTIONS)

    @property
    def arrived(self) -> bool:
        return self.ticks >= TICKS_PER_LAYER * (len(self.sizes) - 1)

    def advance(self) -> None:
        self.ticks += 1
        self.playing = not self.arrived

    @action
    def play(self) -> None:
        if self.arrived:
            self.start()
        super().play()

    @action
    def flip(self, pixel: str) -> None:
        self.change(f"pixels.{pixel}", not self.pixels[int(pixel)])
        self.playing = True

    @action
    def add_neuron(self, layer: str) -> None:
        self.resize(int(layer) - 1, 1)

    @action
    def remove_neuron(self, layer: str) -> None:
        self.resize(int(layer) - 1, -1)

    def resize(self, index: int, extra: int) -> None:
        self.change(f"neurons.{index}", min(max(self.neurons[index] + extra, 1), MOST_NEURONS))

    def view(self) -> View:
        front = self.ticks / TICKS_PER_LAYER
        buttons = row(self.play_button("Send a signal"), self.reset_button())
        network = Panel("network", network_picture, self.sizes, self.pixels, front)
        side = Panel("controls", beside, [buttons, self.control("depth")], self.sizes, int(front))
        # Training waits until the learner has stopped changing the layers.
        return View(
            self.commentary(int(front)),
            [network.rough(hurry=True).laid("wide").main(), side.rough(hurry=True).laid("narrow")],
        )

    def commentary(self, layer: int) -> str:
        if self.arrived:
            said = (trained(self.sizes).net.predict([self.pixels])[0] > 0.5).tolist()
            verdict = "That is right." if said == correct_answers(self.pixels) else "You fooled it."
            found = [
                f"{'a' if yes else 'no'} full {question}"
                for question, yes in zip(QUESTIONS, said, strict=True)
            ]
            return f"The output layer gives the answer: {' and '.join(found)}. {verdict}"
        if layer:
            return (
                f"Hidden layer {layer} finds patterns in the layer before, and passes numbers on."
            )
        numbers = ", ".join(str(int(pixel)) for pixel in self.pixels)
        return f"The input layer receives the picture as four numbers: {numbers}."


def so_far(sizes: tuple[int, ...], hurry: bool) -> tuple[Network, str]:
    """The network, and how many pictures it gets right."""
    if hurry and sizes not in learned:
        return untrained(sizes), "…"
    net, right = trained(sizes)
    return net, str(right)


def network_picture(
    sizes: tuple[int, ...], pixels: Sequence[bool], front: float, hurry: bool = False
) -> Diagram:
    return draw_network(so_far(sizes, hurry)[0], sizes, pixels, front)


def beside(controls: Content, sizes: tuple[int, ...], lit: int, hurry: bool = False) -> Markup:
    net, right = so_far(sizes, hurry)
    totals = row(
        readout("Weights", str(weight_count(net)), "weights"),
        readout("Pictures it gets right", f"{right} of {len(PICTURES)}", "right", "signal"),
    )
    return join(
        controls, totals, layer_table(sizes, lit), note("Change the layers, and it trains again.")
    )


def layer_table(sizes: Sequence[int], lit: int) -> Markup:
    roles = [
        ("Input", "receives the data"),
        *((f"Hidden {layer}", "finds patterns") for layer in range(1, len(sizes) - 1)),
        ("Output", "gives the answer"),
    ]
    rows: list[list[Content]] = [
        [
            (tag("strong", name), " ", job),
            f"{sizes[layer - 1]}\xa0×\xa0{sizes[layer]}" if layer else "none",
        ]
        for layer, (name, job) in enumerate(roles)
    ]
    return table(["Layer and its job", "Weights in"], rows, lit)
