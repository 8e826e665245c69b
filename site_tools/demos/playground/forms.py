"""The playground's controls. They are drawn again only when a setting changes."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from nncore.patterns import Dots
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.demos.playground.challenges import CHALLENGES
from site_tools.demos.playground.examples import FEATURES
from site_tools.demos.playground.explanations import EXPLANATIONS, OUTSIDE_DRAWERS
from site_tools.demos.playground.model import MOST_LAYERS, Place, Resize
from site_tools.demos.playground.network_view import neuron_name
from site_tools.demos.playground.settings import DRAWERS, read_hidden
from site_tools.demos.playground.table import workbook
from site_tools.demos.playground.table.grid import MOST_BYTES
from site_tools.demos.playground.table.preview import preview
from site_tools.demos.playground.table.text import DECODER
from site_tools.demos.playground.wording import shortened
from site_tools.demos.shared.menu import menu_for
from site_tools.drawing.markup import Content, Markup, join, tag
from site_tools.drawing.numbers import MINUS, counted
from site_tools.drawing.widgets import fold, note, pairs, row, sentence
from site_tools.runtime import data

if TYPE_CHECKING:
    from site_tools.demos.playground.demo import Playground

TABLE_FILES = ".csv,.tsv,.txt,.data,.dat,.xlsx,.xls,.ods,text/*"
PICTURE_TABS = {"network": ("diagram", "Network"), "training": ("curve", "Costs")}
"""A phone shows these pictures only under these tabs. So if the drawer is hidden, its tab stays."""
SYMBOLS = {
    "paint": "M8 32l2-8l16-16l6 6l-16 16zM22 12l6 6",
    "table": "M6 9h28v22h-28zM6 16h28M6 23.5h28M16 9v22",
    "file": "M20 26v-18M13 15l7-7l7 7M7 25v7h26v-7",
}


@cache
def icon(name: str) -> Markup:
    make = PATTERNS[name].make if name in PATTERNS else None
    if make is None:
        marks = [tag("path", d=SYMBOLS[name], class_="symbol")]
    else:
        made = make(np.random.default_rng(0), 132)
        tones = (
            [f"class-{label}" for label in made.labels.tolist()]
            if isinstance(made, Dots)
            else ["positive" if height > 0 else "negative" for height in made.heights.tolist()]
        )
        paths: dict[str, str] = {}
        for tone, (x, y) in zip(tones, made.x.tolist(), strict=True):
            paths[tone] = paths.get(tone, "") + f"M{20 + 18 * x:.1f} {20 - 18 * y:.1f}h0"
        marks = [tag("path", d=path, class_=f"t-{tone}") for tone, path in paths.items()]
    return tag("svg", marks, viewBox="0 0 40 40", aria_hidden="true")


class Forms:
    def __init__(self, lab: Playground) -> None:
        self.lab, self.hidden = lab, read_hidden(lab.hide)
        self.patterns = self._patterns()
        self.held_back = self._held_back()
        self.table = self._table() if lab.pattern == "table" else None
        self.buttons = join(
            self._unless_hidden("step", lab.button("step", "Step")),
            self._unless_hidden("restart", lab.button("restart", "Restart", icon="back")),
            lab.reset_button(),
        )
        painting = lab.pattern == "paint"
        self.brush = self._control("brush") if painting else None
        first = lab.button("clear", "Clear") if painting else self._control("show_test")
        self.switches = tag("div", row(first, self._control("hard_edges")), class_="nn-centred")
        self.axes = self._axes()
        self.layers = self._unless_hidden("resize", self._layers())
        self.quick = join(
            pairs(self._control("rate"), self._control("activation")), self._control("rewind")
        )
        self.explain = self._control("help")
        self.help = self._help() if lab.help else None
        fields = None if lab.drawer in self.hidden else self._drawer()
        self.drawer = tag("div", fields, class_="nn-fields") if fields else None
        self.task = self._task() if lab.drawer == "challenges" else None
        titles = self._tab_titles()
        self.tab = lab.drawer if lab.drawer in titles else "none"
        self.tabs = self._tabs(titles)

    def _unless_hidden(self, name: str, *content: Content) -> Markup | None:
        return None if name in self.hidden else join(content)

    def _control(self, name: str) -> Markup | None:
        return self._unless_hidden(name, self.lab.control(name))

    def _help(self) -> Markup:
        """For the controls that are in no drawer."""
        absent = self.hidden | ({"show_test"} if self.brush else {"brush"})
        absent |= set() if self.table else {"label_column", "input_columns"}
        absent |= set() if self.axes else {"across"}
        return join(
            note(join(tag("b", title), tag("br"), EXPLANATIONS[name]))
            for name, title in OUTSIDE_DRAWERS.items()
            if name not in absent
        )

    def _field(self, name: str, *content: Content) -> Markup | None:
        """In a drawer, every control explains itself."""
        field = tag("div", content or self.lab.control(name), note(EXPLANATIONS[name]))
        return self._unless_hidden(name, field)

    def _patterns(self) -> Markup | None:
        lab, tables = self.lab, data.included(DECODER) and "table" not in self.hidden
        tiles = [
            tag(
                "label",
                tag("input", type="radio", name="pattern", value=name, checked=name == lab.pattern),
                icon(name),
                pattern.title,
            )
            for name, pattern in PATTERNS.items()
            if name not in self.hidden and (tables or name != "table")
        ]
        if tables:
            chooser = lab.file_button(
                "data",
                join(icon("file"), "Load file"),
                accept=TABLE_FILES,
                limit=MOST_BYTES,
                needs=[DECODER],
                needs_by_start=dict.fromkeys(workbook.STARTS, workbook.READER),
            )
            tiles.append(chooser)
        group = tag("div", tiles, class_="nn-tiles", role="group", aria_label="Pattern")
        return self._unless_hidden("pattern", group)

    def _table(self) -> Markup:
        lab = self.lab
        paste = lab.paste_box(
            "data",
            "Paste cells from a spreadsheet, or choose Load file. They stay on this device.",
            "Use these cells",
            limit=MOST_BYTES,
            needs=[DECODER],
        )
        if not lab.dataset.selection:
            return paste
        fixed = self.hidden & {"label_column", "input_columns"}
        return join(
            None if fixed else preview(lab.dataset.selection, lab.label_is_a_guess),
            fold("Paste another table", paste),
        )

    def _held_back(self) -> Markup | None:
        button = self.lab.button("load_anyway", "Open it anyway, to put it right")
        return row(button) if self.lab.uploads.held_back else None

    def _axes(self) -> Markup | None:
        lab, selection = self.lab, self.lab.dataset.selection
        if not selection or selection.fault or len(selection.inputs) < 2:
            return None
        names = {str(k): shortened(selection.used[k].name, 24) for k in selection.inputs}
        menus = menu_for("across", "Across", names, lab.across), menu_for("up", "Up", names, lab.up)
        return self._unless_hidden("across", pairs(menus))

    def _layers(self) -> Markup:
        count = len(self.lab.hidden_sizes)
        buttons = [
            tag(
                "button",
                sign,
                type="button",
                name="resize",
                value=str(Resize(grow)),
                class_="nn-button",
                aria_label=f"{verb} a hidden layer",
                aria_disabled=None if usable else "true",
            )
            for sign, grow, verb, usable in (
                (MINUS, False, "Remove", count > 0),
                ("+", True, "Add", count < MOST_LAYERS),
            )
        ]
        words = tag("span", counted(count, "hidden layer"), data_value="layers")
        return tag("div", row(buttons[0], words, buttons[1]), class_="nn-centred")

    def _tab_titles(self) -> dict[str, str]:
        titles = {"none": "Table" if self.table else "Main"}
        for name, title in DRAWERS.items():
            if name not in self.hidden:
                titles[name] = title
            elif name in PICTURE_TABS and PICTURE_TABS[name][0] not in self.hidden:
                titles[name] = PICTURE_TABS[name][1]
        return titles

    def _tabs(self, titles: dict[str, str]) -> Markup:
        tabs = [
            self.lab.button("open", title, value=name, pressed=name == self.tab)
            for name, title in titles.items()
        ]
        return tag("div", tabs if len(tabs) > 1 else None, class_="nn-tabs")

    def _drawer(self) -> Content:
        draw = {
            "data": self._data_drawer,
            "network": self._network_drawer,
            "training": self._training_drawer,
            "weights": self._weights_drawer,
            "challenges": self._challenges_drawer,
            "share": self._share_drawer,
        }.get(self.lab.drawer)
        return draw() if draw else None

    def _data_drawer(self) -> Content:
        lab = self.lab
        made_up = PATTERNS[lab.pattern].make is not None
        again = row(
            lab.control("data_seed"), lab.button("new_data", "New data" if made_up else "New split")
        )
        return [
            [self._field("points"), self._field("noise")] if made_up else None,
            self._field("split"),
            self._field("data_seed", again) if lab.pattern != "paint" else None,
        ]

    def _network_drawer(self) -> Content:
        lab = self.lab
        features = tag("span", "Inputs", class_="nn-label"), pairs(map(self._control, FEATURES))
        return [
            None if lab.examples.source.is_table else self._field("features", features),
            self._field("seed", row(lab.control("seed"), lab.button("new_weights", "New weights"))),
            self._field("suggest", row(lab.button("suggest", "Use suggested settings"))),
        ]

    def _training_drawer(self) -> Content:
        lab = self.lab
        train = lab.button("train", f"Train {counted(int(lab.epochs), 'epoch')}")
        return [
            *map(self._field, ("optimiser", "batch", "speed", "l1", "l2")),
            self._field("epochs", row(lab.control("epochs"), train)),
        ]

    def _weights_drawer(self) -> Content:
        lab, model = self.lab, self.lab.run.model
        neurons = {
            str(Place(layer, index)): neuron_name(model, layer, index)
            for layer in range(1, len(model.sizes))
            for index in range(model.sizes[layer])
        }
        chosen = str(lab.chosen_weight._replace(source=0))
        edit = row(lab.control("new_weight"), lab.button("set_weight", "Change"))
        return [
            self._field("new_weight", edit),
            self._field("selected", menu_for("selected", "Neuron", neurons, chosen)),
        ]

    def _challenges_drawer(self) -> Content:
        return [self._field("challenge")]

    def _task(self) -> Markup | None:
        challenge = CHALLENGES.get(self.lab.challenge)
        return join(sentence(challenge.task), fold("A hint", challenge.hint)) if challenge else None

    def _share_drawer(self) -> Content:
        lab = self.lab
        files = row(
            lab.button("save", "Save the weights", value="weights"),
            lab.button("save", "Save a Python script", value="script"),
        )
        return [self._field("share", row(lab.link_button())), self._field("save", files)]
