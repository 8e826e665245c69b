"""A demo that is walked through, forwards and backwards."""

from abc import abstractmethod

from site_tools.drawing.markup import Markup, classes, tag
from site_tools.runtime.controls import Slider
from site_tools.runtime.demo import Demo, action


class Stepper(Demo):
    """Draw the whole view from `index` and the other settings, and Back will just work."""

    step = Slider("Step", 1, 1000, step=1, default=1)

    @property
    @abstractmethod
    def steps(self) -> int:
        """How many steps there are."""

    @property
    def index(self) -> int:
        """The current step, counting from 0."""
        return min(int(self.step), self.steps) - 1

    @action
    def forward(self) -> None:
        self.step = min(self.index + 2, self.steps)

    @action
    def back(self) -> None:
        self.step = max(self.index, 1)

    def step_buttons(self) -> Markup:
        index, steps = self.index, self.steps
        pips = [tag("i", class_=classes(i <= index and "done")) for i in range(steps)]
        return tag(
            "div",
            self.button("back", "Back", icon="back", usable=index > 0),
            tag(
                "div",
                tag("span", f"Step {index + 1} of {steps}", data_value="step"),
                tag("span", pips, class_="nn-pips"),
            ),
            self.button("forward", "Next", icon="next", primary=True, usable=index < steps - 1),
            class_="nn-stepper",
        )
