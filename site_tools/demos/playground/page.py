"""Lays the playground out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from site_tools.demos.playground.curve_view import as_curves, draw_curves
from site_tools.demos.playground.diagnosis import blow_up
from site_tools.demos.playground.forms import Forms
from site_tools.demos.playground.map_view import draw_map
from site_tools.demos.playground.network_view import draw_network
from site_tools.demos.playground.status import status
from site_tools.demos.playground.weights_view import draw_weights
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.numbers import number, percent
from site_tools.drawing.widgets import readout
from site_tools.runtime.view import Panel, View, plain

if TYPE_CHECKING:
    from site_tools.demos.playground.demo import Playground


def view(lab: Playground, forms: Forms) -> View:
    run, scene = lab.run, lab.dataset.scene
    inspecting = lab.drawer == "weights" and forms.drawer is not None
    panels = [
        plain(name, content).laid("full")
        for name, content in (
            ("patterns", forms.patterns),
            ("held-back", forms.held_back),
            ("table", forms.table),
        )
        if content
    ]
    panels.append(plain("transport", _transport(lab, forms)).laid("full pinned"))
    if forms.play_help:
        panels.append(plain("play-help", forms.play_help).laid("full"))
    around = forms.above_map, forms.below_map
    main_map = Panel("map", draw_map, scene, run.model, lab.hard_edges, *around, quick=lab.playing)
    panels.append(main_map.rough(quick=True).laid("third tall"))
    if "diagram" not in forms.hidden:
        diagram = Panel(
            "diagram",
            draw_network,
            scene,
            run.model,
            not lab.playing,
            lab.chosen_weight if inspecting else None,
            run.scores.dead if lab.examples.ready else (),
            "resize" not in forms.hidden,
            forms.below_network,
            quick=lab.playing,
        )
        panels.append(diagram.rough(quick=True).laid("third tall"))
    if "curve" not in forms.hidden:
        curves = as_curves(run.history()), as_curves(lab.training.last_run)
        panels.append(Panel("curve", draw_curves, *curves, run.seen / run.size).laid("third"))
    panels += [
        plain("quick", forms.quick).laid("third"),
        plain("tabs", forms.tabs).laid("full"),
    ]
    if forms.drawer:
        panels.append(plain("drawer", forms.drawer).laid("half" if inspecting else "full"))
    if inspecting:
        panels.append(
            Panel("weights", draw_weights, scene, run.model, lab.chosen_weight, lab.playing)
        )
    fault = lab.dataset.selection.fault if lab.dataset.selection else ""
    return View(status(lab), panels, blow_up(lab.tuning) if run.blown_up else fault)


def _transport(lab: Playground, forms: Forms) -> Markup:
    ready, run = lab.examples.ready, lab.run
    what = "accuracy" if lab.examples.classes else "fit"
    shown = ["–"] * 4
    if ready:
        now = run.scores
        shown = [percent(now.train_score), percent(now.test_score)]
        shown += [number(cost, 3 if cost < 10 else 0) for cost in (now.train_cost, now.test_cost)]
    numbers = (
        readout("Epoch", f"{run.epoch:,}", "epoch"),
        readout(f"Training {what}", shown[0], "train-score"),
        readout(f"Test {what}", shown[1], "test-score", "signal"),
        readout("Training cost", shown[2], "train-cost"),
        readout("Test cost", shown[3], "test-cost", "error"),
    )
    buttons = tag("div", lab.play_button(usable=ready), forms.buttons, class_="nn-row")
    return tag("div", buttons, tag("div", numbers, class_="nn-scores"), class_="nn-transport")
