"""Lays the playground out, and says in a sentence how training is going."""

from __future__ import annotations

from site_tools.demos.playground.challenges import CHALLENGES, verdict
from site_tools.demos.playground.curve_view import as_curves, draw_curves
from site_tools.demos.playground.diagnosis import blow_up, diagnosis
from site_tools.demos.playground.forms import Forms
from site_tools.demos.playground.lab import Lab
from site_tools.demos.playground.map_view import MOST_DOTS, draw_map
from site_tools.demos.playground.network_view import draw_network
from site_tools.demos.playground.run import MOST_MEASURED
from site_tools.demos.playground.table.preview import giveaway_warning
from site_tools.demos.playground.table.questions import questions
from site_tools.demos.playground.table.selection import Selection
from site_tools.demos.playground.weights_view import draw_weights
from site_tools.demos.playground.wording import quoted
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import counted, number, percent
from site_tools.drawing.widgets import readout
from site_tools.runtime.view import Panel, View, plain

LONGEST_DETAIL = 56


class Playground(Lab):
    title = "Playground"
    _forms: tuple[object, Forms] | None = None

    def view(self) -> View:
        forms, run, scene = self.forms, self.run, self.scene
        inspecting = self.drawer == "weights" and forms.drawer is not None
        panels = [
            plain(name, content).layout("full")
            for name, content in (
                ("patterns", forms.patterns),
                ("held-back", forms.held_back),
                ("table", forms.table),
            )
            if content
        ]
        panels.append(plain("transport", self._transport()).layout("full pinned"))
        if forms.play_help:
            panels.append(plain("play-help", forms.play_help).layout("full"))
        around = forms.above_map, forms.below_map
        main_map = Panel(
            "map", draw_map, scene, run.model, self.hard_edges, *around, quick=self.playing
        )
        panels.append(main_map.rough(quick=True).layout("third tall"))
        if "diagram" not in forms.hidden:
            diagram = Panel(
                "diagram",
                draw_network,
                scene,
                run.model,
                not self.playing,
                self.chosen_weight if inspecting else None,
                run.scores.dead if self.examples.ready else (),
                "resize" not in forms.hidden,
                forms.below_network,
                quick=self.playing,
            )
            panels.append(diagram.rough(quick=True).layout("third tall"))
        if "curve" not in forms.hidden:
            curves = as_curves(run.history()), as_curves(self.last_run)
            panels.append(Panel("curve", draw_curves, *curves, run.seen / run.size).layout("third"))
        panels += [
            plain("quick", forms.quick).layout("third"),
            plain("tabs", forms.tabs).layout("full"),
        ]
        if forms.drawer:
            panels.append(plain("drawer", forms.drawer).layout("half" if inspecting else "full"))
        if inspecting:
            panels.append(
                Panel("weights", draw_weights, scene, run.model, self.chosen_weight, self.playing)
            )
        fault = self.selection.fault if self.selection else ""
        return View(self._status(), panels, blow_up(self.rate, self.l2) if run.blown_up else fault)

    @property
    def forms(self) -> Forms:
        drawn_from = tuple(self.settings.values()), self.examples, self.held_back
        if not self._forms or self._forms[0] != drawn_from:
            self._forms = drawn_from, Forms(self)
        return self._forms[1]

    def _transport(self) -> Markup:
        ready, run = self.examples.ready, self.run
        what = "accuracy" if self.examples.classes else "fit"
        shown = ["–"] * 4
        if ready:
            now = run.scores
            shown = [percent(now.train_score), percent(now.test_score)]
            shown += [
                number(cost, 3 if cost < 10 else 0) for cost in (now.train_cost, now.test_cost)
            ]
        numbers = (
            readout("Epoch", f"{run.epoch:,}", "epoch"),
            readout(f"Training {what}", shown[0], "train-score"),
            readout(f"Test {what}", shown[1], "test-score", "signal"),
            readout("Training cost", shown[2], "train-cost"),
            readout("Test cost", shown[3], "test-cost", "error"),
        )
        buttons = tag("div", self.play_button(usable=ready), self.forms.buttons, class_="nn-row")
        return tag("div", buttons, tag("div", numbers, class_="nn-scores"), class_="nn-transport")

    def _status(self) -> str:
        examples, run = self.examples, self.run
        parts = [self._about_the_table(self.selection)] if self.selection else []
        if not examples.ready:
            parts.append(self._what_is_needed())
        elif run.blown_up:
            parts.append(
                f"Training has stopped at epoch {run.epoch:,}, because the weights blew up."
            )
        elif self.replay and self.stop_at and not self.playing:
            length = counted(self.replay_end // run.size, "epoch")
            holder = "This link" if self.came_by_link else "The page"
            parts.append(f"{holder} holds a run of {length}. Press Play to repeat it exactly.")
        elif not run.seen:
            untrained = "" if self.selection else "The network has not been trained yet."
            parts += [untrained, "Press Play."]
        else:
            score = percent(run.scores.test_score)
            result = (
                f"gets {score} of the test examples right"
                if examples.classes
                else f"explains {score} of how the test examples vary"
            )
            parts += [f"After {counted(run.epoch, 'epoch')}, the network {result}.", diagnosis(run)]
        if self.challenge in CHALLENGES and examples.ready:
            parts.append(verdict(CHALLENGES[self.challenge], self.settings, run.scores)[1])
        return " ".join(filter(None, parts))

    def _about_the_table(self, selection: Selection) -> str:
        source, train = self.examples.source, self.examples.train
        name = quoted(selection.used[selection.label].name)
        label = (
            f"The label, {name}, is a guess." if self.label_is_a_guess else f"The label is {name}."
        )
        if selection.fault:
            return f"{counted(len(selection.table.rows), 'row')}. {label}"
        kind = (
            counted(len(source.classes), "class", "classes")
            if source.classes
            else "a number to predict"
        )
        inputs = counted(len(self.examples.input_names), "input")
        if any(source.words):
            inputs += f" from {counted(len(source.columns), 'column')}"
        parts = [f"{counted(len(source.x), 'row')}, {inputs}, {kind}.", label]
        parts.append(giveaway_warning(selection))
        if not self.run.seen:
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

    def _what_is_needed(self) -> str:
        if self.pattern == "paint":
            return "Paint a few dots each of two or more classes on the map, then press Play."
        if self.selection and self.selection.fault:
            return "Put the table right, then press Play."
        if self.pattern != "table" or self.examples.source.is_table:
            return "There are too few examples to both train and test. Change the share under Data."
        if self.table_checksum:
            return (
                "Neither a link nor this page keeps a table. Load the same file to repeat its run."
            )
        return "Load or paste a table, with a row for each example: some inputs, and a label."
