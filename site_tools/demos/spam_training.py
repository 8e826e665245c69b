"""The spam neuron learns its weights from four emails, then meets four that it has not seen."""

from collections.abc import Sequence

from nncore import SGD, Array, SquaredError, datasets, train
from site_tools.demos.shared import spam
from site_tools.drawing.formula import term
from site_tools.drawing.markup import Content, Markup, tag
from site_tools.drawing.numbers import after, number, signed, strength
from site_tools.drawing.plot import Plot, history_plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import badge, meter, note, readout, row, signed_meter, table
from site_tools.runtime.controls import Switch
from site_tools.runtime.demo import Player, action
from site_tools.runtime.view import Panel, View, column, plain

STARTING_WEIGHTS = (-0.4, 0.3, -0.2, 0.5)
LEARNING_RATE = 1
LAST_ROUND = 200
TRAINING, UNSEEN = datasets.spam_emails(), datasets.unseen_emails()


class SpamTraining(Player):
    title = "Training the spam neuron"
    pace = 12

    unseen = Switch("Test it on new emails")

    def start(self) -> None:
        self.net = spam.spam_neuron(STARTING_WEIGHTS)
        self.training = iter(
            train(self.net, SquaredError(), *TRAINING, optimiser=SGD(LEARNING_RATE), epochs=None)
        )
        self.errors = [self.error()]
        self.changes = [0.0] * len(STARTING_WEIGHTS)

    @property
    def weights(self) -> Array:
        return self.net.parameters()[0][0]

    @property
    def rounds(self) -> int:
        return len(self.errors) - 1

    def error(self) -> float:
        return SquaredError()(self.net.predict(TRAINING.x), TRAINING.y)

    def advance(self) -> None:
        if self.rounds < LAST_ROUND:
            before = self.weights.copy()
            next(self.training)
            self.changes = (self.weights - before).tolist()
            self.errors.append(self.error())
        self.playing &= self.rounds < LAST_ROUND

    @action
    def train_rounds(self, count: str) -> None:
        self.playing = False
        for _ in range(int(count)):
            self.advance()

    def view(self) -> View:
        more = self.rounds < LAST_ROUND
        predictions, fresh = self.net.predict(TRAINING.x), self.net.predict(UNSEEN.x)
        status = (
            f"{after(self.rounds, 'round')}, "
            f"the average error is {number(self.errors[-1], 4)}. The neuron gets "
            f"{right(predictions, TRAINING.y).sum()} of the 4 training emails right"
            + (f", and {right(fresh, UNSEEN.y).sum()} of the 4 new ones." if self.unseen else ".")
            + ("" if more else " Training ends here.")
        )
        buttons = row(
            self.play_button(usable=more),
            self.button("train_rounds", "1 round", value="1", usable=more),
            self.button("train_rounds", "20 rounds", value="20", usable=more),
        )
        training = Panel("training", draw_emails, TRAINING, predictions).laid(
            title="Training emails"
        )
        weights = Panel("weights", draw_weights, self.weights, self.changes).laid(title="Weights")
        error = Panel("error", draw_error, self.errors, 140 if self.unseen else 170).secondary(
            "Error"
        )
        if self.unseen:
            unseen = Panel("unseen", draw_emails, UNSEEN, fresh).laid(title="New emails")
            left = column(training.secondary("Training emails"), weights.secondary("Weights"))
            others = column(unseen.main(), error)
        else:
            left = column(training.main(), weights.secondary("Weights"))
            others = column(error, plain("hidden", HIDDEN_EMAILS))
        controls = (
            plain("buttons", buttons),
            plain("switch", row(self.reset_button(), self.control("unseen"))),
        )
        return View(status, [*controls, *left, *others])


HIDDEN_EMAILS = note("Four more emails are kept out of training. They never change a weight.")


def right(predictions: Array, answers: Array) -> Array:
    return ((predictions > 0.5) == (answers == 1)).ravel().astype(int)


def shown(prediction: float) -> str:
    """0.503 counts as spam, so it must not look like 0.50, which does not."""
    return number(prediction, 3) if strength(prediction) == "0.50" else strength(prediction)


def draw_emails(emails: datasets.Examples, predictions: Array) -> Markup:
    rows: list[list[Content]] = [
        [
            ", ".join(name for name, clue in zip(spam.SHORT_CLUES, clues, strict=True) if clue),
            term(number(answer, 0), tone="target", strong=True),
            row(meter(prediction), tag("span", shown(prediction), data_value="prediction")),
            badge("right", "signal") if is_right else badge("wrong", "error"),
        ]
        for clues, answer, prediction, is_right in zip(
            emails.x,
            emails.y.ravel(),
            predictions.ravel().tolist(),
            right(predictions, emails.y),
            strict=True,
        )
    ]
    return table(["Clues", "Answer", "Prediction", "Result"], rows)


def draw_weights(weights: Array, changes: Sequence[float]) -> Markup:
    rows = [
        [
            name,
            row(signed_meter(weight, 2.8), term(number(weight), tone=tone_of(weight), strong=True)),
            signed(change, 3),
        ]
        for name, weight, change in zip(spam.SHORT_CLUES, weights, changes, strict=True)
    ]
    return table(["Clue", "Weight", "Last change"], rows)


def draw_error(errors: Sequence[float], height: float) -> list[Markup | Plot]:
    figures = row(
        readout("Round", str(len(errors) - 1), "round"),
        readout("Average error", number(errors[-1], 4), "error", "error"),
    )
    return [history_plot(errors, ("Round", "Average error"), top=0.5, height=height), figures]
