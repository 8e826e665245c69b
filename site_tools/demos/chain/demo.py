"""The chain rule, one link at a time: multiply the slopes, then check the product by nudging."""

from collections.abc import Sequence
from math import prod

from nncore import Network, SquaredError, finite_differences
from site_tools.demos.chain.links import COST, ChainLink, draw_chain, key_of, links_from, name_of
from site_tools.demos.shared.trace import Parameter, Trace, parameters_of, sigmoid_network
from site_tools.drawing.formula import Symbol, factor, formula, partial
from site_tools.drawing.markup import Markup
from site_tools.drawing.numbers import bracketed, number
from site_tools.drawing.widgets import pairs, readout, row
from site_tools.runtime.controls import Choice, Several, Slider, Switch
from site_tools.runtime.stepper import Stepper
from site_tools.runtime.view import Panel, View, column, plain

PARAMETERS = list(parameters_of((1, 1, 1, 1)))
BY_KEY = {key_of(parameter): parameter for parameter in PARAMETERS}
STARTING_VALUES = (0.8, -0.4, 2.0, -1.8, -1.5, 0.3)


class Chain(Stepper):
    title = "The chain rule, link by link"

    picked = Choice(
        "Find the slope for", {key: str(name_of(each)) for key, each in BY_KEY.items()}, menu=True
    )
    third = Switch("A third layer")
    backwards = Switch("Start at the cost")
    values = Several(
        [
            Slider(f"Value of {name_of(each)}", -3, 3, step=0.1, default=value, signed=True)
            for each, value in zip(PARAMETERS, STARTING_VALUES, strict=True)
        ]
    )
    input = Slider("Input", -2, 2, step=0.1, default=1.5, tone="signal")
    answer = Slider("Correct answer, y", 0, 1, step=0.1, default=1.0, tone="target")

    def start(self) -> None:
        self.third |= BY_KEY[self.picked].layer == 3

    def changed(self, name: str) -> None:
        if name == "third" and not self.third and BY_KEY[self.picked].layer == 3:
            self.picked = "w1"
        self.start()

    def network(self) -> Network:
        return sigmoid_network([1] * (4 if self.third else 3), self.values)

    def trace(self) -> Trace:
        return Trace(self.network(), [self.input], [self.answer])

    def nudged(self, parameter: Parameter) -> float:
        slopes = finite_differences(self.network(), SquaredError(), [[self.input]], [[self.answer]])
        return parameter.within(slopes)

    @property
    def steps(self) -> int:
        """One for each link, and one for the check."""
        return len(links_from(BY_KEY[self.picked], self.trace())) + 1

    def view(self) -> View:
        trace, picked, index = self.trace(), BY_KEY[self.picked], self.index
        links = links_from(picked, trace)
        known = (links[::-1] if self.backwards else links)[: index + 1]
        lit = known[-1] if index < len(links) else None
        product = shown(prod(link.slope for link in known))
        nudged = "?" if lit else shown(self.nudged(picked))
        if lit is None:
            status = (
                f"The {len(links)} slopes multiply to {product}. "
                f"Nudging {name_of(picked)} and measuring the cost gives {nudged}."
            )
        else:
            status = (
                f"{lit.reason} So {lit.effect} changes {number(lit.slope, 3)} times as fast as "
                f"{lit.cause}."
            )
            if self.backwards and lit.cause.letter == "z":
                status += f" The product so far is {Symbol('v', lit.cause.layer)}."
        results = row(
            readout("Product so far" if lit else "Product", product, "product", "error"),
            readout("By nudging", nudged, "nudged"),
        )
        editor = pairs(self.control("picked"), self.control(f"values.{PARAMETERS.index(picked)}"))
        example = pairs(self.control("input"), self.control("answer"))
        return View(
            status,
            [
                Panel("chain", draw_chain, trace, picked, known, lit, self.backwards).main(),
                *column(
                    plain("buttons", self.step_buttons()),
                    plain("working", written_product(links, known, lit), results),
                    plain("numbers", editor, example, row(self.reset_button())),
                    width="half tall",
                ),
                plain("options", pairs(self.control("third"), self.control("backwards"))),
            ],
        )


def shown(slope: float) -> str:
    """Rounded twice, or a nudge's tiny error would tip a slope such as 0.09375 the other way."""
    return number(round(slope, 6), 4)


def written_product(
    links: Sequence[ChainLink], known: Sequence[ChainLink], lit: ChainLink | None
) -> Markup:
    factors = [
        (
            "×" if index else "=",
            factor(
                partial(link.effect, link.cause),
                bracketed(link.slope, 3) if link in known else "?",
                link.tone if link in known else "muted",
                lit=link == lit,
            ),
        )
        for index, link in enumerate(links)
    ]
    return formula(
        factor(partial(COST, links[0].cause), "slope"), *factors, name="factors", columns=True
    )
