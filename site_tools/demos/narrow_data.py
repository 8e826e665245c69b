"""A network is good at the handwriting that it was shown. Choose what it is shown."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from nncore import Array
from site_tools.demos.shared import digit_networks as networks
from site_tools.demos.shared.digit_data import SIDE, TEST, TRAIN, Digits, load
from site_tools.demos.shared.digit_pictures import ink, pale, place, sheet
from site_tools.drawing.descriptions import listed
from site_tools.drawing.figure import Figure
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import number, percent
from site_tools.drawing.widgets import legend, note, readout, row
from site_tools.runtime.controls import Several, Slider
from site_tools.runtime.demo import Player
from site_tools.runtime.view import Panel, View, column, plain

GROUPS = "Leaning left", "In between", "Leaning right"
MOST_OF_EACH = 1200
TO_STUDY, BATCHES_PER_TEST = 12_000, 12
HIDDEN, LEARNING_RATE = 32, 0.5
GOOD_ACCURACY = 85
DIGITS_PER_PICTURE = 100


class NarrowData(Player):
    title = "Whose handwriting does it learn?"
    needs = (TRAIN, TEST)
    pace = 12

    amounts = Several(
        [
            Slider(name, 0, MOST_OF_EACH, step=DIGITS_PER_PICTURE, default=amount, tone="signal")
            for name, amount in zip(GROUPS, (0, 0, MOST_OF_EACH), strict=True)
        ]
    )

    def restore(self, settings: Mapping[str, object]) -> None:
        self.earlier: list[float] | None = None
        super().restore(settings)

    def start(self) -> None:
        rng = np.random.default_rng(0)
        chosen = [
            group.only(slice(int(amount)))
            for group, amount in zip(by_lean(TRAIN), self.amounts, strict=True)
        ]
        digits = Digits(*(np.concatenate(parts) for parts in zip(*chosen, strict=True)))
        self.net = networks.dense(HIDDEN, rng)
        self.work = networks.train_on(self.net, digits, TO_STUDY, LEARNING_RATE, rng)
        self.studied = 0
        self.scores: list[float] | None = None

    def changed(self, name: str) -> None:
        self.playing = False
        self.earlier = self.scores if self.studied >= TO_STUDY else self.earlier
        self.start()

    @property
    def can_train(self) -> bool:
        return any(self.amounts) and self.studied < TO_STUDY

    def advance(self) -> None:
        if self.can_train:
            for _ in range(BATCHES_PER_TEST):
                self.studied = next(self.work, self.studied)
            self.scores = [networks.accuracy(self.net, group) for group in by_lean(TEST)]
        self.playing &= self.can_train

    def view(self) -> View:
        sliders = [self.control(f"amounts.{index}") for index in range(len(GROUPS))]
        buttons = row(self.play_button("Train", usable=self.can_train), self.reset_button())
        gap = f"{number(np.ptp(self.scores), 1)} points" if self.scores else "?"
        counts = row(
            readout("Training digits", f"{sum(self.amounts):,}", "examples"),
            readout("Best minus worst", gap, "gap", "error"),
        )
        piles = Panel("training", draw_piles, self.amounts, sliders, buttons)
        scores = Panel("testing", draw_scores, self.scores, self.earlier).main()
        return View(
            self.story(),
            [
                piles.laid(title="The training digits that you choose"),
                *column(scores.laid(title="Test accuracy for each group"), plain("counts", counts)),
            ],
        )

    def story(self) -> str:
        if not any(self.amounts):
            return "There are no training digits. Add some with the sliders."
        target = f"The target is {GOOD_ACCURACY}% for every group."
        if self.scores is None:
            return f"Press Train. {target}"
        if self.can_train:
            return f"Training is {percent(self.studied / TO_STUDY)} done."
        worst = min(self.scores)
        if worst >= GOOD_ACCURACY:
            return f"Target reached: even the worst group gets {number(worst, 1)}%."
        name = GROUPS[self.scores.index(worst)].lower()
        return f"Digits {name} get only {number(worst, 1)}%. {target} Change the training digits."


def lean(digits: Digits) -> Array:
    """How far right each digit's ink moves, on average, for each pixel upwards."""
    up, across = np.indices((SIDE, SIDE), np.float32).reshape(2, -1) * [[-1], [1]]
    # These sums are whole numbers, so every machine gets exactly the same groups.
    terms = np.stack([np.ones_like(up), across, up, across * up, up * up])
    sums = np.einsum("ik,jk->ji", digits.pixels.reshape(len(digits.labels), -1), terms)
    x, y, xy, yy = sums[1:] / sums[0]
    return (xy - x * y) / (yy - y * y)


@cache
def by_lean(shard: str) -> list[Digits]:
    """The fifth of each digit that leans most left, the middle fifth, and the fifth most right.

    Each digit is ranked on its own, so that the groups differ in style and not in their labels.
    """
    digits = load(shard)
    leans, ranks = lean(digits), np.empty(len(digits.labels))
    for label in range(10):
        rows = np.flatnonzero(digits.labels == label)
        ranks[rows[leans[rows].argsort(stable=True)]] = (np.arange(len(rows)) + 0.5) / len(rows)
    return [digits.only(np.flatnonzero((ranks * 5).astype(int) == fifth)) for fifth in (0, 2, 4)]


def draw_piles(
    amounts: tuple[float, ...], sliders: list[Markup], below: Markup
) -> list[Figure | Markup]:
    parts: list[Figure | Markup] = []
    for name, group, amount, slider in zip(GROUPS, by_lean(TRAIN), amounts, sliders, strict=True):
        samples = group.inputs(slice(0, MOST_OF_EACH, DIGITS_PER_PICTURE))[:, 0]
        pixels = ink(sheet(samples, len(samples)))
        used = int(amount) // DIGITS_PER_PICTURE
        pixels[:, used * SIDE :] = pale(sheet(samples, len(samples))[:, used * SIDE :])
        figure = Figure(f"{name}: {amount:,} training digits.", 27)
        place(figure, pixels, (2, 0), 316, framed=False)
        parts += [slider, figure]
    return [*parts, note(f"Each picture stands for {DIGITS_PER_PICTURE} digits."), below]


def draw_scores(scores: list[float] | None, earlier: list[float] | None) -> list[Figure | Markup]:
    shown = [f"{number(score, 1)}%" for score in scores] if scores else ["?"] * len(GROUPS)
    description = "A bar for each group's test accuracy, empty until training."
    if scores:
        bars = listed(f"{name.lower()} {score}" for name, score in zip(GROUPS, shown, strict=True))
        description = f"A bar for each group's test accuracy: {bars}."
    if earlier:
        description += f" The run before got {listed(f'{number(each, 1)}%' for each in earlier)}."
    figure = Figure(description, 232)
    for index, (name, group) in enumerate(zip(GROUPS, by_lean(TEST), strict=True)):
        top = 80 * index
        one_of_each = [int(np.argmax(group.labels == label)) for label in range(10)]
        figure.text((0, top + 9), name, anchor="start", style="strong")
        figure.text((319, top + 9), shown[index], "signal", "end", "strong")
        figure.box((160, top + 27), (318, 12), "muted", "wash", corner=3)
        if scores:
            length = 3.18 * scores[index]
            figure.box((1 + length / 2, top + 27), (length, 12), "signal", corner=3)
        target = 1 + 3.18 * GOOD_ACCURACY
        figure.box((target, top + 27), (5, 20), "target", "ringed", corner=2)
        if earlier:
            figure.text((190, top + 9), f"before: {number(earlier[index], 1)}%", "muted")
        samples = ink(sheet(group.inputs(one_of_each)[:, 0], 10))
        place(figure, samples, (1, top + 38), 318, framed=False)
    return [figure, legend(("target", "dot", f"Target: {GOOD_ACCURACY}%"))]
