"""Says in a sentence how training is going, or what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from site_tools.demos.playground.challenges import CHALLENGES, verdict
from site_tools.demos.playground.diagnosis import diagnosis
from site_tools.demos.playground.map_view import MOST_DOTS
from site_tools.demos.playground.run import MOST_MEASURED
from site_tools.demos.playground.table.preview import giveaway_warning
from site_tools.demos.playground.table.questions import questions
from site_tools.demos.playground.table.selection import Selection
from site_tools.demos.playground.wording import quoted
from site_tools.drawing.numbers import counted, percent

if TYPE_CHECKING:
    from site_tools.demos.playground.demo import Playground

LONGEST_DETAIL = 56


def status(lab: Playground) -> str:
    examples, run, selection = lab.examples, lab.run, lab.dataset.selection
    parts = [_about_the_table(lab, selection)] if selection else []
    if not examples.ready:
        parts.append(_what_is_needed(lab))
    elif run.blown_up:
        parts.append(f"Training has stopped at epoch {run.epoch:,}, because the weights blew up.")
    elif lab.playback and lab.is_replaying and not lab.playing:
        length = counted(lab.playback.until // run.size, "epoch")
        holder = "This link" if lab.came_by_link else "The page"
        parts.append(f"{holder} holds a run of {length}. Press Play to repeat it exactly.")
    elif not run.seen:
        untrained = "" if selection else "The network has not been trained yet."
        parts += [untrained, "Press Play."]
    else:
        score = percent(run.scores.test_score)
        result = (
            f"gets {score} of the test examples right"
            if examples.classes
            else f"explains {score} of how the test examples vary"
        )
        parts += [f"After {counted(run.epoch, 'epoch')}, the network {result}.", diagnosis(run)]
    if lab.challenge in CHALLENGES and examples.ready:
        parts.append(verdict(CHALLENGES[lab.challenge], lab.settings, run.scores)[1])
    return " ".join(filter(None, parts))


def _about_the_table(lab: Playground, selection: Selection) -> str:
    source, train = lab.examples.source, lab.examples.train
    name = quoted(selection.used[selection.label].name)
    label = f"The label, {name}, is a guess." if lab.label_is_a_guess else f"The label is {name}."
    if selection.fault:
        return f"{counted(len(selection.table.rows), 'row')}. {label}"
    kind = (
        counted(len(source.classes), "class", "classes")
        if source.classes
        else "a number to predict"
    )
    inputs = counted(len(lab.examples.input_names), "input")
    if any(source.words):
        inputs += f" from {counted(len(source.columns), 'column')}"
    parts = [f"{counted(len(source.x), 'row')}, {inputs}, {kind}.", label]
    parts.append(giveaway_warning(selection))
    if not lab.run.seen:
        # On a phone this sentence covers the preview, which has the details.
        count = len(selection.table.grid.rows) - selection.table.first - len(source.x)
        brief = len(selection.left_out) <= LONGEST_DETAIL
        parts.append(selection.left_out if brief else f"Left out {counted(count, 'row')}.")
        answered = selection.table.corrections
        if any(each.pressing and each.name not in answered for each in questions(selection)):
            parts.append("Check the question above the table.")
        if len(train.rows) > MOST_DOTS:
            parts.append(
                f"Every training row is used. The map shows {MOST_DOTS:,}, "
                f"and each score is from up to {MOST_MEASURED:,}."
            )
    return " ".join(filter(None, parts))


def _what_is_needed(lab: Playground) -> str:
    if lab.pattern == "paint":
        return "Paint a few dots each of two or more classes on the map, then press Play."
    if lab.dataset.selection and lab.dataset.selection.fault:
        return "Put the table right, then press Play."
    if lab.pattern != "table" or lab.examples.source.is_table:
        return "There are too few examples to both train and test. Change the share under Data."
    if lab.table_checksum:
        return "Neither a link nor this page keeps a table. Load the same file to repeat its run."
    return "Load or paste a table, with a row for each example: some inputs, and a label."
