"""Chooses the playground's panels. browser/demo/lab_layout.css puts each in its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from site_tools.demos.playground.curve_view import as_curves, draw_curves
from site_tools.demos.playground.diagnosis import blow_up
from site_tools.demos.playground.forms import Forms
from site_tools.demos.playground.map_view import draw_map
from site_tools.demos.playground.network_view import draw_network, neuron_name
from site_tools.demos.playground.status import status
from site_tools.demos.playground.weights_view import draw_weights
from site_tools.drawing.markup import Content, Markup, tag
from site_tools.drawing.numbers import number, percent
from site_tools.drawing.widgets import readout
from site_tools.runtime.view import Panel, View, column, plain

if TYPE_CHECKING:
    from site_tools.demos.playground.demo import Playground

MAIN_PICTURES = {"network": "diagram", "weights": "diagram", "training": "curve"}
"""A phone has room for one picture, so it shows the one that the drawer changes most."""
CROWDED_NEURONS = 50
BESIDE_THE_CURVE = "data", "training"


def view(lab: Playground, forms: Forms) -> View:
    drawer = forms.tab
    transport = plain("transport", _transport(lab, forms)).laid("full")
    middle = _costs(lab, forms) if drawer in BESIDE_THE_CURVE else _network(lab, forms)
    side = _if_any("brush", forms.brush, "pattern")
    if drawer == "none":
        transport.answers("open")
        side += _if_any("held-back", forms.held_back, "data")
        side += _if_any("table", forms.table, "pattern", "data")
        side += _if_any("axes", forms.axes) + _costs(lab, forms)
    else:
        side += [_close_up(lab)] if drawer == "weights" else []
        side += _if_any(f"drawer-{drawer}", forms.drawer, "open")
        side += _if_any("task", forms.task, "challenge")
    side += _if_any("help", forms.help, "help")

    the_map = _map(lab, forms)
    next((each for each in middle if each.name == MAIN_PICTURES.get(drawer)), the_map[0]).main()
    panels = [
        *(each.laid("full") for each in _if_any("patterns", forms.patterns)),
        transport,
        plain("tabs", forms.tabs).laid("full"),
        *column(*the_map),
        *column(*middle),
        *column(*side, width="wide"),
        *_if_any("explain", forms.explain),
    ]
    fault = lab.dataset.selection.fault if lab.dataset.selection else ""
    return View(status(lab), panels, blow_up(lab.tuning) if lab.run.blown_up else fault)


def _if_any(name: str, content: Content, *answered: str) -> list[Panel]:
    return [plain(name, content).answers(*answered)] if content else []


def _map(lab: Playground, forms: Forms) -> list[Panel]:
    scene = lab.dataset.scene
    picture = Panel("map", draw_map, scene, lab.run.model, lab.hard_edges, quick=lab.playing)
    return [
        picture.rough(quick=True),
        plain("key", scene.legend),
        plain("switches", forms.switches),
    ]


def _network(lab: Playground, forms: Forms) -> list[Panel]:
    if "diagram" in forms.hidden:
        return []
    diagram = Panel(
        "diagram",
        draw_network,
        lab.dataset.scene,
        lab.run.model,
        not lab.playing,
        lab.chosen_weight if forms.tab == "weights" else None,
        lab.run.scores.dead if lab.examples.ready else (),
        "resize" not in forms.hidden,
        quick=lab.playing,
    )
    diagram.while_playing(every=4 if sum(lab.run.model.sizes) > CROWDED_NEURONS else 1)
    answered = ["open"] if lab.drawer == "network" else []
    return [diagram.rough(quick=True), *_if_any("layers", forms.layers, *answered)]


def _costs(lab: Playground, forms: Forms) -> list[Panel]:
    run, quick = lab.run, plain("quick", forms.quick)
    if "curve" in forms.hidden:
        return [quick]
    curves = as_curves(run.history()), as_curves(lab.training.last_run)
    return [Panel("curve", draw_curves, *curves, run.seen / run.size), quick]


def _close_up(lab: Playground) -> Panel:
    model, chosen = lab.run.model, lab.chosen_weight
    panel = Panel("weights", draw_weights, lab.dataset.scene, model, chosen, lab.playing)
    return panel.laid(title=neuron_name(model, *chosen[:2])).answers("open", "inspect", "selected")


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
