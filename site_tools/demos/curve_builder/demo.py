"""Building curves from ReLU pieces: guided, then freely, then with as many pieces as it takes."""

import numpy as np

from site_tools.demos.curve_builder import fitting, guide
from site_tools.demos.curve_builder.pieces import biggest_gap, joined, through
from site_tools.demos.curve_builder.stages import PIECES, STAGES, WANTED_OUTPUT, Dial, adjusted
from site_tools.drawing.figure import Point
from site_tools.drawing.formula import term
from site_tools.drawing.markup import Markup, join
from site_tools.drawing.numbers import counted, number, trimmed
from site_tools.drawing.widgets import badge, pairs, readout, row, sentence
from site_tools.runtime.controls import Choice, Several, Slider
from site_tools.runtime.demo import action
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, column, plain

# Every stage has sliders of its own, so that going back finds the learner's work as it was left.
DIALS = [(index, dial) for index, stage in enumerate(STAGES) for dial in stage.dials]
CORNERS = [(0.5, 1.5), (1.5, 2.0), (3.0, 3.0), (4.5, 2.5), (5.5, 2.0)]
HIT = "You hit it"


class CurveBuilder(Stepper):
    title = "Build a curve from pieces"
    steps = len(STAGES)

    mode = Choice("Mode", {"guided": "Guided", "free": "Free", "many": "Many pieces"})

    dials = Several([dial.slider(STAGES[index].start) for index, dial in DIALS])
    probe = Slider("Input, x", *guide.X_RANGE, step=0.1, default=-1, tone="signal")

    target = Choice("Target", {key: each.name for key, each in fitting.TARGETS.items()})
    across = Several([Slider("Across", 0, fitting.WIDEST, step=0.1, default=x) for x, _ in CORNERS])
    up = Several([Slider("Up", 0, fitting.HIGHEST, step=0.05, default=y) for _, y in CORNERS])

    curve = Choice("Target", {key: key.title() for key in fitting.CURVES} | {"own": "Draw"})
    pieces = Slider("Pieces", 1, fitting.MOST_PIECES, step=1, default=2)
    drawn = Several(
        [Slider("Height", 0, fitting.HIGHEST, step=0.01, default=y) for y in fitting.FIRST_SKETCH]
    )

    def start(self) -> None:
        self.pen_at: Point | None = None

    @action
    def sketch(self, point: list[float], starts: bool) -> None:
        self.allow_undo()
        here = point[0], point[1]
        self.drawn = fitting.sketched(self.drawn, here if starts else self.pen_at or here, here)
        self.pen_at = here

    @action
    def solve(self) -> None:
        """Do the current stage for a learner who is stuck."""
        self.allow_undo()
        stage = STAGES[self.index]
        for dial, name in self.stage_controls().items():
            self.change(name, dial.read(stage.goal))
        if not stage.dials:
            misses = np.abs(joined(PIECES).predict(guide.X) - WANTED_OUTPUT)
            self.probe = round(guide.X[misses.argmin()].item(), 1)

    @action
    def reset_part(self) -> None:
        """Only what is on show: the other steps and modes keep their work."""
        if self.mode == "guided":
            names = list(self.stage_controls().values()) or ["probe"]
        else:
            kinds = ("across", "up") if self.mode == "free" else ("pieces", "drawn")
            names = [name for name in self.controls if name.partition(".")[0] in kinds]
        first = {name: self.first_settings[name] for name in names}
        if self.settings != self.settings | first:
            self.allow_undo()
            self.settings |= first

    def reset_button(self) -> Markup:
        label = "Reset this step" if self.mode == "guided" else "Reset"
        return self.button("reset_part", label, icon="reset")

    def stage_controls(self) -> dict[Dial, str]:
        return {dial: f"dials.{i}" for i, (stage, dial) in enumerate(DIALS) if stage == self.index}

    def view(self) -> View:
        return {"guided": self.guided, "free": self.free, "many": self.many}[self.mode]()

    def guided(self) -> View:
        stage, controls = STAGES[self.index], self.stage_controls()
        network = adjusted(stage.start, controls, [self.settings[n] for n in controls.values()])
        if controls:
            x = None
            gap = biggest_gap(guide.in_view(network), guide.in_view(stage.goal))
            progress = f"Not there yet. The biggest gap from the target is {trimmed(gap)}."
            working = Panel("working", guide.draw_working, network)
        else:
            x = self.probe
            gap = abs(network.predict([[x]]).item() - WANTED_OUTPUT)
            progress = guide.describe_states(network, x)
            working = Panel("working", guide.draw_states, network, x)
        hit = gap < 1e-9
        sliders = [self.control(name) for name in controls.values() or ["probe"]]
        buttons = row(self.button("solve", "Show me"), self.reset_button(), verdict(hit))
        shaping = [
            plain("task", task(stage.title, stage.task)),
            Panel("graph", guide.draw_graph, self.index, network, x).main(),
            plain("controls", pairs(sliders) if len(sliders) > 1 else sliders),
            plain("buttons", buttons),
        ]
        split = 3 if controls else 4  # the buttons go in whichever column has room
        return View(
            f"{HIT}. {stage.reason}" if hit else progress,
            [
                plain("mode", self.control("mode")),
                plain("steps", self.step_buttons()),
                *column(*shaping[:split]),
                *column(
                    *shaping[split:],
                    Panel("diagram", guide.draw_network, network, controls, x),
                    working,
                ),
            ],
        )

    def free(self) -> View:
        target, corners = fitting.TARGETS[self.target], list(zip(self.across, self.up, strict=True))
        gap = fitting.gap_of(corners, target.heights)
        hit = gap <= target.goal
        advice = "Try another target." if hit else "Move a corner to shrink it."
        return View(
            f"{f'{HIT}. ' if hit else ''}The biggest gap is {number(gap, 3)}. {advice}",
            [
                plain("mode", self.control("mode")),
                plain("choice", self.control("target")),
                *column(
                    plain(
                        "task",
                        task(
                            "Drag the five corners.", "The ramp between two corners is one piece."
                        ),
                    ),
                    Panel("graph", fitting.draw_fit, corners, target.heights, handles=True).main(),
                    plain(
                        "controls", row(score(gap, target.goal), verdict(hit), self.reset_button())
                    ),
                ),
                *column(
                    Panel("working", fitting.draw_numbers, corners).secondary("Numbers"),
                    Panel("diagram", fitting.draw_rows, through(corners), 190).secondary("Network"),
                ),
            ],
        )

    def many(self) -> View:
        own, pieces = self.curve == "own", int(self.pieces)
        target = fitting.drawn_curve(self.drawn) if own else fitting.CURVES[self.curve]
        corners = fitting.even_corners(target, pieces)
        gap = fitting.gap_of(corners, target)
        hit = gap <= fitting.CLOSE_ENOUGH
        beaten = pieces == fitting.MOST_PIECES and not hit
        ending = " A curve this sharp needs more pieces than the figure has." if beaten else ""
        opening = "Draw on the graph, then add pieces." if own else "Add pieces."
        return View(
            f"{f'{HIT}. ' if hit else ''}With {counted(pieces, 'piece')}, or {2 * pieces} hidden "
            f"neurons, the biggest gap is {number(gap, 3)}.{ending}",
            [
                plain("mode", self.control("mode")),
                plain("choice", self.control("curve")),
                *column(
                    plain("task", task(opening, "How few will reach the goal?")),
                    Panel("graph", fitting.draw_fit, corners, target, pen=own).main(),
                    plain("controls", row(self.control("pieces"), self.reset_button())),
                ),
                *column(
                    plain("score", row(score(gap, fitting.CLOSE_ENOUGH), verdict(hit))),
                    Panel("working", fitting.draw_gaps, target, pieces).secondary("Gaps"),
                    Panel("diagram", fitting.draw_rows, through(corners), 176).secondary("Network"),
                ),
            ],
        )


def task(title: str, words: str) -> Markup:
    return sentence(term(title, strong=True), " ", words)


def score(gap: float, goal: float) -> Markup:
    return join(
        readout("Biggest gap", number(gap, 3), "gap", "error"),
        readout("Goal", f"{trimmed(goal)} or less", "goal", "target"),
    )


def verdict(hit: bool) -> Markup:
    return badge(f"✓ {HIT}", "signal", "verdict") if hit else badge("Not yet", "muted", "verdict")
