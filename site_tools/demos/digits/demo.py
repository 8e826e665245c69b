"""Train a network on real handwriting, and test it on digits that it has never studied."""

from collections.abc import Iterator, Mapping

import numpy as np

from nncore import Network
from site_tools.demos.digits import results
from site_tools.demos.shared import digit_networks as networks
from site_tools.demos.shared.digit_data import (
    TEST,
    TEST_REST,
    TRAIN,
    TRAIN_REST,
    Digits,
    Labels,
    load,
)
from site_tools.demos.shared.networks import share_correct
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import number
from site_tools.drawing.widgets import readout, row
from site_tools.runtime import data
from site_tools.runtime.controls import Choice
from site_tools.runtime.demo import Player, action
from site_tools.runtime.view import Panel, View, column, plain

SHAPES = {
    "0": "No hidden layer",
    "16": "16 hidden neurons",
    "64": "64 hidden neurons",
    "filters": "Convolutional",
}
LEARNING_RATES = {"0": 0.4, "16": 0.3, "64": 0.5, "filters": 0.25}
EPOCHS = {False: 10, True: 6}
"""For the small set, and for all the digits. A convolutional network needs only half as many."""


class LearnDigits(Player):
    title = "Learn to read digits"
    needs = (TRAIN, TEST, data.FAST_PRODUCT)

    shape = Choice("Network", SHAPES, default="64", menu=True)
    picked = Choice("The picked row", {each: each for each in ("none", *"0123456789")})

    def restore(self, settings: Mapping[str, object]) -> None:
        self.everything = False
        """It is no setting, because a link must not start a large download."""
        self.earlier: results.Run | None = None
        super().restore(settings)

    def start(self) -> None:
        self.train, self.test = data_sets(self.everything)
        self.net = untrained(self.shape)
        epochs = EPOCHS[self.everything] // (2 if self.shape == "filters" else 1)
        self.total = epochs * len(self.train.labels)
        self.run = results.Run(f"{SHAPES[self.shape]}, {len(self.train.labels):,} digits", [], [])
        self.studied, self.finished = 0, False
        self.weights = self.net.parameters()[0].copy()
        self.evaluation = results.evaluate(self.test.only([]), np.zeros(0, np.uint8))
        self.work = self.train_and_test()
        self.training = False
        # A quick first test is done now, so that the still frame has its score. A slow one is played.
        self.playing = self.everything or self.shape == "filters"
        while not (self.playing or self.tested):
            next(self.work)

    @property
    def tested(self) -> bool:
        return bool(self.run.accuracy)

    def changed(self, name: str) -> None:
        self.earlier = self.run if self.studied else self.earlier
        self.start()

    @action
    def switch_data(self) -> None:
        self.everything = not self.everything
        self.changed("data")

    @action
    def pick(self, digit: str) -> None:
        self.picked = "none" if self.picked == digit else digit

    @action
    def play(self) -> None:
        self.training = not (self.playing and self.training)
        self.playing = self.training or not self.tested

    def advance(self) -> None:
        if self.tested:
            networks.learner_trained.clear()
            networks.learner_trained[f"Your network ({SHAPES[self.shape].lower()})"] = self.net
        self.finished = next(self.work, True)
        self.playing = not self.finished and (self.training or not self.tested)

    def train_and_test(self) -> Iterator[bool]:
        """Stops after each batch, of training or of testing, so that Pause answers at once."""
        yield from self.take_test()
        yield False
        rate, rng = LEARNING_RATES[self.shape], np.random.default_rng(1)
        # Tests take time from training, so they thin out as the network settles.
        next_test, longest_gap = len(self.test.labels) // 4, self.total // 10
        for studied in networks.train_on(self.net, self.train, self.total, rate, rng):
            self.studied = studied
            yield False
            if self.studied >= min(next_test, self.total):
                yield from self.take_test()
                next_test = min(2 * next_test, (next_test // longest_gap + 1) * longest_gap)

    def take_test(self) -> Iterator[bool]:
        batches = []
        for batch in networks.predictions(self.net, self.test):
            batches.append(batch)
            yield False
        self.record(np.concatenate(batches))

    def record(self, predictions: Labels) -> None:
        self.evaluation = results.evaluate(self.test, predictions)
        self.weights = self.net.parameters()[0].copy()
        self.run.studied.append(self.studied)
        self.run.accuracy.append(100 * share_correct(predictions, self.test.labels))

    def data_button(self) -> Markup:
        if self.everything:
            return self.button("switch_data", "Go back to 6,000 digits")
        rest = TRAIN_REST, TEST_REST
        label = f"Use all 60,000 digits ({data.download_bytes(*rest) / 1e6:.0f} MB)"
        return self.button("switch_data", label, needs=rest)

    def view(self) -> View:
        score = f"{number(self.run.accuracy[-1], 1)}%" if self.tested else "?"
        play = self.play_button("Train", usable=not self.finished)
        if not self.training:  # the first test plays by itself, and Train must still be on offer
            play = self.button("play", "Train", primary=True, icon="play")
        counts = row(
            readout("Digits studied, with repeats", f"{self.studied:,}", "studied"),
            readout("Test accuracy", score, "accuracy", "signal"),
        )
        choices = row(self.control("shape"), play, self.data_button(), self.reset_button())
        counted, picked = (
            self.evaluation.confusion,
            None if self.picked == "none" else int(self.picked),
        )
        progress = Panel("progress", results.draw_progress, self.run, self.earlier, self.total)
        weights = Panel("weights", results.draw_weights, self.weights)
        confusion = Panel("confusion", results.draw_confusion, counted, picked)
        mistakes = Panel("mistakes", results.draw_mistakes, self.evaluation.mistakes[picked])
        return View(
            self.story(score),
            [
                plain("choices", choices).laid("full").secondary("Training"),
                *column(progress.main("Training"), plain("counts", counts).secondary("Training")),
                weights.laid(title=results.weights_title(self.weights))
                .secondary("Training")
                .answers("play"),
                confusion.laid(title="Confusion matrix: tap a row")
                .main("Mistakes")
                .first(picked is not None),
                mistakes.laid(title=results.mistakes_title(counted, picked))
                .secondary("Mistakes")
                .answers("pick"),
            ],
        )

    def story(self, score: str) -> str:
        if not self.tested:
            if self.playing:
                return f"Testing its random weights on {len(self.test.labels):,} digits…"
            return "It has not been tested yet. Press Train."
        reads = f"it reads {score} of {len(self.test.labels):,} test digits correctly."
        examples = len(self.train.labels)
        if self.finished:
            epochs = self.total // examples
            return f"Finished. After {epochs} epochs of {examples:,} training digits, {reads}"
        if self.run.studied[-1]:
            return f"After studying {self.run.studied[-1]:,} digits, {reads}"
        return f"With random weights, {reads} It has {examples:,} others to learn from."


def data_sets(everything: bool) -> tuple[Digits, Digits]:
    if everything:
        return load(TRAIN, TRAIN_REST), load(TEST, TEST_REST)
    return load(TRAIN), load(TEST)


def untrained(shape: str) -> Network:
    rng = np.random.default_rng(2)  # a typical start: its guesses are about 10% right
    return networks.convolutional(rng) if shape == "filters" else networks.dense(int(shape), rng)
