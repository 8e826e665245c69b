"""The spam neuron, with every clue, weight and the threshold in the learner's hands."""

from collections.abc import Sequence

from site_tools.demos.shared import spam
from site_tools.drawing.formula import formula, term
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import bracketed, number, strength
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import pairs, readout, row
from site_tools.runtime.controls import Several, Slider, Switch
from site_tools.runtime.demo import Demo
from site_tools.runtime.view import Panel, View, column, plain


class Neuron(Demo):
    title = "The spam neuron"

    clues = Several([Switch(clue, default=True) for clue in spam.CLUES])
    weights = Several(
        [
            Slider(f"Weight for {clue}", -2, 2, step=0.1, default=weight, signed=True)
            for clue, weight in zip(spam.SHORT_CLUES, spam.TRAINED_WEIGHTS, strict=True)
        ]
    )
    threshold = Slider("Threshold", 0.05, 0.95, step=0.05, default=0.5, tone="target")

    def view(self) -> View:
        clues, weights, threshold = self.clues, self.weights, self.threshold
        total, output = spam.total_and_output(clues, weights)
        is_spam = output > threshold
        verdict = "Spam" if is_spam else "Not spam"
        # An output of 0.7503 is above a threshold of 0.75, though both round the same.
        close = strength(output) == number(threshold) and output != threshold
        status = (
            f"The total is {number(total, 1)}, so the output is "
            f"{number(output, 4) if close else strength(output)}. That is "
            f"{'above' if is_spam else 'not above'} the threshold of {number(threshold)}: "
            f"{verdict.lower()}."
        )
        present = [index for index, clue in enumerate(clues) if clue]
        inputs = [(self.control(f"clues.{i}"), self.control(f"weights.{i}")) for i in range(4)]
        results = row(
            readout("Total", number(total, 1), "total"),
            readout("Output", strength(output), "output", "signal"),
            readout("Verdict", verdict, "verdict"),
        )
        diagram = Panel("diagram", spam.draw_neuron, clues, weights, total, output, present)
        deciding = row(self.control("threshold"), self.reset_button())
        return View(
            status,
            [
                *column(
                    diagram.main(), plain("inputs", pairs(inputs)).secondary("Clues and weights")
                ),
                *column(
                    plain("working", written_sum(clues, weights, total), results),
                    Panel("curve", draw_curve, total, output, threshold).secondary("Threshold"),
                    plain("threshold", deciding).secondary("Threshold"),
                ),
            ],
        )


def written_sum(clues: Sequence[bool], weights: Sequence[float], total: float) -> Markup:
    products = [
        (
            "+ " if index else None,
            term(number(clue, 0), tone="signal" if clue else "muted"),
            " × ",
            term(bracketed(weight, 1), tone=tone_of(weight) if clue else "muted"),
        )
        for index, (clue, weight) in enumerate(zip(clues, weights, strict=True))
    ]
    return formula(*products, ("= ", term(number(total, 1), strong=True)), name="sum")


def draw_curve(total: float, output: float, threshold: float) -> Plot:
    plot = spam.sigmoid_plot(
        f"The S-shaped sigmoid curve takes the total {number(total, 1)} to {strength(output)}. "
        f"Above the threshold line at {number(threshold)} is spam.",
        reach=8,
    )
    plot.band(y=(threshold, 1), tone="target")
    plot.curve(plot.x_range, (threshold, threshold), "target", 1.5, "dashed")
    if threshold <= 0.85:
        plot.label(-8, 1, "spam", "target", (6, 11), "start")
    if threshold >= 0.15:
        plot.label(8, 0, "not spam", "muted", (-6, -11), "end")
    plot.handle(-4, threshold, "Threshold", up="threshold", tone="target")
    spam.mark_output(plot, total, output)
    return plot
