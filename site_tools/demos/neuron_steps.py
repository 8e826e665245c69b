"""The spam neuron's calculation, one step at a time."""

from collections.abc import Sequence
from itertools import accumulate

from site_tools.demos.shared import spam
from site_tools.drawing.formula import formula, term
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import bracketed, number, signed, strength
from site_tools.drawing.plot import Plot
from site_tools.drawing.tones import tone_of
from site_tools.drawing.widgets import badge, row, signed_meter, table
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, plain

CLUES = (1, 1, 1, 1)
WEIGHTS = spam.TRAINED_WEIGHTS
THRESHOLD = 0.5
SQUASHING, READING = 5, 6


class NeuronSteps(Stepper):
    title = "One email, step by step"
    steps = 7

    def view(self) -> View:
        index = self.index
        total, output = spam.total_and_output(CLUES, WEIGHTS)
        products = [clue * weight for clue, weight in zip(CLUES, WEIGHTS, strict=True)]
        totals = list(accumulate(products, initial=0.0))
        added = min(index, len(products))
        joining = [index - 1] if 0 < index < SQUASHING else []
        diagram = Panel(
            "diagram",
            spam.draw_neuron,
            CLUES,
            WEIGHTS,
            totals[added],
            output if index >= SQUASHING else None,
            lit=range(added),
            flowing=joining,
        )
        if index < SQUASHING:
            working = Panel("working", draw_ledger, products, totals, added)
        else:
            working = Panel("working", draw_squashing, total, output, index == READING)
        buttons = plain("buttons", self.step_buttons()).laid("full")
        return View(narrate(index, products, totals, output), [buttons, diagram.main(), working])


def narrate(index: int, products: Sequence[float], totals: Sequence[float], output: float) -> str:
    if index == 0:
        return "This email shows all four clues, so each input is 1. The total starts at 0."
    if index == SQUASHING:
        return f"The sigmoid squashes the total, {number(totals[-1], 1)}, to {strength(output)}."
    if index == READING:
        side, leaning = ("above", "spam") if output > THRESHOLD else ("not above", "not spam")
        return f"{strength(output)} is {side} {THRESHOLD}, so the neuron leans to {leaning}."
    product = products[index - 1]
    argues, moves = ("for", "rises") if product > 0 else ("against", "falls")
    return (
        f"“{spam.CLUES[index - 1]}” argues {argues} spam. It adds {number(product, 1)}, "
        f"so the total {moves} to {number(totals[index], 1)}."
    )


def draw_ledger(products: Sequence[float], totals: Sequence[float], added: int) -> list[Markup]:
    rows = [
        [
            name,
            f"{CLUES[i]} × {bracketed(WEIGHTS[i], 1)}",
            term(signed(products[i], 1), tone=tone_of(products[i])) if i < added else "",
            term(number(totals[i + 1], 1), strong=True) if i < added else "",
        ]
        for i, name in enumerate(spam.SHORT_CLUES)
    ]
    return [
        table(["Clue", "Input × weight", "Product", "Total"], rows, lit=added - 1),
        row("Running total", signed_meter(totals[added], 3), term(number(totals[added], 1))),
    ]


def draw_squashing(total: float, output: float, reading: bool) -> list[Plot | Markup]:
    plot = spam.sigmoid_plot(
        f"The S-shaped sigmoid curve takes {number(total, 1)} to {strength(output)}.", 4
    )
    if reading:
        plot.description += f" The region above {THRESHOLD} is marked as spam."
        plot.band(y=(THRESHOLD, 1), tone="target")
        plot.label(-4, 1, "spam", "target", (6, 11), "start")
    spam.mark_output(plot, total, output)
    verdict = badge("Spam" if output > THRESHOLD else "Not spam", "target", "verdict")
    result = term(strength(output), tone="signal", strong=True)
    return [plot, formula(f"sigmoid({number(total, 1)}) =", result, verdict if reading else None)]
