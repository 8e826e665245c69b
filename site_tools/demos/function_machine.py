"""A machine with a hidden rule. The learner guesses it from examples, and then one neuron does."""

from collections.abc import Sequence

import numpy as np

from nncore import SGD, Array, Dense, Network, SquaredError, fit
from site_tools.drawing.descriptions import listed
from site_tools.drawing.diagram import Diagram
from site_tools.drawing.markup import Content, Markup
from site_tools.drawing.numbers import added, after, number, trimmed
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import legend, note, pairs, readout, row
from site_tools.runtime.controls import Choice, Several, Slider, Switch
from site_tools.runtime.demo import Player, action
from site_tools.runtime.view import Panel, View, column, plain

MACHINE = Network([Dense([[2]], [3])])
INPUTS = (-2, -1, 1, 2, 3)
UNSEEN_INPUT = 10
STARTING_WEIGHT, STARTING_BIAS = -1.5, -2
LEARNING_RATE = 0.02
SETTLED_COST = 1e-8


class FunctionMachine(Player):
    title = "Guess the rule"
    pace = 15

    guesser = Choice("Who guesses", {"you": "You", "neuron": "A neuron"})
    fed = Several([Switch(f"Feed in {number(x, 0)}", default=x == 1) for x in INPUTS])
    multiply = Slider("Multiply by", -5, 5, step=1, default=1, signed=True)
    add = Slider("Then add", -5, 5, step=1, default=0, signed=True)
    latest = Slider("The input fed in last", INPUTS[0], INPUTS[-1], step=1, default=INPUTS[-1])

    def start(self) -> None:
        self.examples = [x for x, fed in zip(INPUTS, self.fed, strict=True) if fed]
        self.neuron = Network([Dense([[STARTING_WEIGHT]], [STARTING_BIAS])])
        self.rounds, self.playing = 0, False

    @action
    def feed(self, index: str) -> None:
        """Add an example, or take it away again."""
        self.change(f"fed.{index}", not self.fed[int(index)])
        self.start()
        self.latest = INPUTS[int(index)]

    @property
    def shown(self) -> int | None:
        """The input in the picture: the latest, unless it has been taken out again."""
        return (
            int(self.latest) if self.latest in self.examples else max(self.examples, default=None)
        )

    @property
    def guess(self) -> Network:
        if self.guesser == "neuron":
            return self.neuron
        return Network([Dense([[self.multiply]], [self.add])])

    @property
    def fits(self) -> bool:
        if not self.examples:
            return False
        guesses, answers = outputs(self.guess, self.examples), outputs(MACHINE, self.examples)
        return SquaredError()(guesses, answers) < SETTLED_COST

    def advance(self) -> None:
        if self.examples and not self.fits:
            # The first rounds change the most, so they are shown one at a time.
            rounds = 1 + self.rounds // 15
            x, y = np.reshape(self.examples, (-1, 1)), outputs(MACHINE, self.examples)
            fit(self.neuron, SquaredError(), x, y, optimiser=SGD(LEARNING_RATE), epochs=rounds)
            self.rounds += rounds
        self.playing &= bool(self.examples) and self.guesser == "neuron" and not self.fits

    def view(self) -> View:
        learning, guess = self.guesser == "neuron", self.guess
        name = "Neuron" if learning else "Your rule"
        feeders = [
            self.button(
                "feed",
                number(x, 0),
                value=str(index),
                primary=x in self.examples,
                pressed=x in self.examples,
            )
            for index, x in enumerate(INPUTS)
        ]
        solved = self.fits and len(self.examples) > 1
        shown = self.shown
        controls: Content = pairs(self.control("multiply"), self.control("add"))
        if learning:
            usable = bool(self.examples) and not self.fits
            controls = row(self.play_button("Learn", usable), self.reset_button())
        return View(
            self.commentary(),
            [
                *column(
                    plain(
                        "feeders",
                        note("Tap a number to feed it in, or to take it out."),
                        row(feeders),
                    ),
                    Panel("machine", draw_machine, guess, name, shown, solved),
                    plain("controls", controls),
                ),
                Panel("graph", draw_graph, guess, name, self.examples).main(),
                *([plain("test", unseen_test(guess)).laid("full")] if learning else []),
            ],
        )

    def commentary(self) -> str:
        count, rule = len(self.examples), rule_of(self.guess)
        if not count:
            return "There are no examples to go on. Feed the machine a number."
        opening = f"Your rule is {rule}."
        if self.guesser == "neuron":
            when = after(self.rounds, "round", "Before learning")
            opening = f"{when}, the neuron's rule is {rule}."
        if not self.fits:
            gaps = outputs(self.guess, self.examples) - outputs(MACHINE, self.examples)
            return f"{opening} It misses by up to {trimmed(abs(gaps).max(), 4)}."
        if count == 1:
            return f"{opening} It fits one example, but so do many rules. Feed in another number."
        return f"{opening} It fits all {count} examples. That is the hidden rule."


def outputs(net: Network, inputs: Sequence[float]) -> Array:
    return net.predict(np.reshape(inputs, (-1, 1)))


def rule_of(net: Network) -> str:
    weight, bias = (each.item() for each in net.parameters())
    return f"{trimmed(weight)}x {added(bias, trim=True)}"


def unseen_test(guess: Network) -> Markup:
    said, answer = (outputs(net, [UNSEEN_INPUT]).item() for net in (guess, MACHINE))
    return row(
        readout("A new input", str(UNSEEN_INPUT), "unseen"),
        readout("Neuron says", number(said, 1), "said", "signal"),
        readout("Machine says", number(answer, 1), "answer", "target"),
    )


def draw_machine(guess: Network, name: str, x: int | None, solved: bool) -> Diagram:
    weight, bias = (each.item() for each in guess.parameters())
    results = [
        "?" if x is None else trimmed(outputs(net, [x]).item(), 1) for net in (MACHINE, guess)
    ]
    rule = rule_of(MACHINE) if solved else None
    description = f"The machine's rule is {rule or 'hidden'}. The guess is {rule_of(guess)}."
    if x is not None:
        description += (
            f" Given {number(x, 0)}, the machine gives {results[0]} "
            f"and the guess gives {results[1]}."
        )
    diagram = Diagram(
        description,
        [2, 2],
        height=156,
        margins=(16, 26, 0, 26),
        radius=22,
    )
    diagram.headings("In", "Out")
    (left, top), (right, bottom) = diagram.place(0, 0), diagram.place(1, 1)
    for y in top, bottom:
        diagram.arrow((left, y), (right - 26, y), "muted", 2)
    middle = diagram.width / 2
    diagram.text((middle, 10), "The machine", "target")
    diagram.box((middle, top), (150, 48), "target", "tinted", corner=10)
    diagram.text((middle, top), rule or "hidden rule", style="strong")
    diagram.text((middle, bottom - 27), name, "signal")
    diagram.box((middle, bottom), (150, 32), "signal", "plate", corner=16)
    diagram.text((middle - 34, bottom), f"× {trimmed(weight)}", tone_of(weight), style="strong")
    diagram.text((middle + 34, bottom), added(bias, trim=True), tone_of(bias), style="strong")
    for index, output in enumerate(results):
        diagram.neuron(0, index, "?" if x is None else number(x, 0), tone="ink")
        diagram.neuron(1, index, output, level=0.5, tone="signal" if index else "target")
    return diagram


def draw_graph(guess: Network, name: str, examples: Sequence[int]) -> list[Plot | Markup]:
    answers = outputs(MACHINE, examples).ravel().tolist() if examples else []
    labels = [f"{number(x, 0)} → {number(y, 0)}" for x, y in zip(examples, answers, strict=True)]
    plot = Plot(
        f"The line {rule_of(guess)}, and a dot for each example: {listed(labels).replace('→', 'gives')}.",
        (-3, 4),
        (-8, 12),
        ("Input, x", "Output"),
        height=236,
        x_ticks=range(-3, 5),
    )
    plot.curve(plot.x_range, outputs(guess, plot.x_range))
    for x, y, label in zip(examples, answers, labels, strict=True):
        plot.curve((x, x), (y, outputs(guess, [x]).item()), "error", 2, "dashed")
        plot.dot(x, y, "target")
        plot.label(x, y, label, "target", (-10, -15) if x > 0 else (10, 16))
    keys = legend(
        ("target", "dot", "Example"), ("signal", "line", name), ("error", "dashed", "Miss")
    )
    return [plot, keys]
