"""The settings that a learner can change. Each checks its values and draws a native input.

A control is declared on a demo's class. Reading it from the demo gives its value.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from site_tools.drawing.markup import Content, Markup, classes, tag
from site_tools.drawing.numbers import number, trimmed
from site_tools.drawing.tones import Tone, tone_of, toned

Value = TypeVar("Value")


class InputError(ValueError):
    """Something that a learner or an author gave cannot be used. The message says why."""


class HasSettings(Protocol):
    settings: dict[str, Any]


class Control(ABC, Generic[Value]):
    def __init__(self, label: str, default: Value) -> None:
        self.label, self.default = label, default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, demo: HasSettings, owner: type) -> Value:
        return demo.settings[self.name]

    def __set__(self, demo: HasSettings, value: Value) -> None:
        demo.settings[self.name] = value

    @abstractmethod
    def checked(self, value: object) -> Value:
        """The value to keep, or an InputError."""

    @abstractmethod
    def markup(self, value: Value, label: Content) -> Markup:
        """The input, showing `value`."""


class Slider(Control[float]):
    """A number. With a whole-number `step`, its value is an int. `signed` colours it as a weight."""

    def __init__(
        self,
        label: str,
        low: float,
        high: float,
        *,
        step: float,
        default: float,
        signed: bool = False,
        tone: Tone = "ink",
        unit: str = "",
    ) -> None:
        super().__init__(label, default)
        self.unit = unit
        self.low, self.high, self.step, self.signed, self.tone = low, high, step, signed, tone
        self.places = len(trimmed(step, 6).partition(".")[2])

    def checked(self, value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise InputError(f"{self.label} must be a number, not {value!r}.")
        if not self.low <= value <= self.high:
            low, high = trimmed(self.low, 6), trimmed(self.high, 6)
            raise InputError(f"{self.label} must be between {low} and {high}.")
        return round(value) if isinstance(self.step, int) else float(value)

    def nearest(self, value: float) -> float:
        """The closest value that the slider itself could give."""
        steps = round((min(max(value, self.low), self.high) - self.low) / self.step)
        return min(round(self.low + steps * self.step, self.places), self.high)

    def markup(self, value: float, label: Content) -> Markup:
        origin = 0 if self.signed else self.low
        start, end = sorted(
            min(max((point - self.low) / (self.high - self.low), 0), 1) for point in (origin, value)
        )
        slider = tag(
            "input",
            type="range",
            name=self.name,
            min=self.low,
            max=self.high,
            step=self.step,
            value=self.nearest(value),
            autocomplete="off",
            style=f"--from:{start if self.signed else -1:.3f};--to:{end:.3f}",
        )
        return tag(
            "label",
            tag("span", label, class_="nn-label"),
            tag(
                "span", number(value, self.places), self.unit, class_="nn-value", aria_hidden="true"
            ),
            slider,
            class_=classes("nn-slider", toned(tone_of(value) if self.signed else self.tone)),
        )


class Number(Slider):
    """A number that is typed, for when it must be exact or its range is wide."""

    action: str | None = None

    def used_by(self, action: str) -> Self:
        """If a number is refused, a press of this action does not go ahead with the old one."""
        self.action = action
        return self

    def markup(self, value: float, label: Content) -> Markup:
        field = tag(
            "input",
            type="number",
            name=self.name,
            min=self.low,
            max=self.high,
            step=self.step,
            value=value,
            autocomplete="off",
        )
        return tag(
            "label", tag("span", label, class_="nn-label"), field, class_="nn-menu nn-number"
        )


class Text(Control[str]):
    """A setting with no input of its own, which actions change. `read` must be able to read it.

    `read` raises ValueError if it cannot. A list, as a lesson may write, is joined by commas.
    """

    def __init__(self, label: str, read: Callable[[str], object], *, default: str = "") -> None:
        super().__init__(label, default)
        self.read = read

    def checked(self, value: object) -> str:
        text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
        try:
            self.read(text)
        except ValueError as error:
            raise InputError(f"{self.label} cannot be used: {error}.") from None
        return text

    def markup(self, value: str, label: Content) -> Markup:
        raise TypeError(f"{self.name} has no input to draw.")


class Switch(Control[bool]):
    """On or off."""

    def __init__(self, label: str, *, default: bool = False) -> None:
        super().__init__(label, default)

    def checked(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise InputError(f"{self.label} must be true or false, not {value!r}.")
        return value

    def markup(self, value: bool, label: Content) -> Markup:
        box = tag(
            "input",
            type="checkbox",
            role="switch",
            name=self.name,
            checked=value,
            autocomplete="off",
        )
        return tag("label", box, tag("span", label), class_="nn-switch")


class Choice(Control[str]):
    """One of `options`, which maps each value to its label. A `menu` suits a long list."""

    def __init__(
        self,
        label: str,
        options: Mapping[str, str],
        *,
        default: str | None = None,
        menu: bool = False,
    ) -> None:
        super().__init__(label, next(iter(options)) if default is None else default)
        self.options, self.menu = options, menu

    def checked(self, value: object) -> str:
        # In a lesson's YAML, the option "3" is written as the number 3.
        if str(value) not in self.options:
            raise InputError(f"{self.label} must be one of: {', '.join(self.options)}.")
        return str(value)

    def markup(self, value: str, label: Content) -> Markup:
        if self.menu:
            options = [
                tag("option", words, value=key, selected=key == value)
                for key, words in self.options.items()
            ]
            menu = tag("select", options, name=self.name, autocomplete="off")
            return tag("label", tag("span", label, class_="nn-label"), menu, class_="nn-menu")
        buttons = [
            tag(
                "label",
                tag("input", type="radio", name=self.name, value=key, checked=key == value),
                tag("span", words),
            )
            for key, words in self.options.items()
        ]
        heading = tag("legend", label, class_="nn-label")
        return tag("fieldset", heading, tag("div", buttons), class_="nn-choice")


class Several(Generic[Value]):
    """A list of controls. Declared as `weights`, they are named "weights.0", "weights.1"…"""

    def __init__(self, controls: Sequence[Control[Value]]) -> None:
        self.controls = controls

    def __set_name__(self, owner: type, name: str) -> None:
        for index, control in enumerate(self.controls):
            control.name = f"{name}.{index}"

    def __get__(self, demo: HasSettings, owner: type) -> tuple[Value, ...]:
        return tuple([demo.settings[control.name] for control in self.controls])

    def __set__(self, demo: HasSettings, values: Sequence[Value]) -> None:
        for control, value in zip(self.controls, values, strict=True):
            demo.settings[control.name] = value


def declared_controls(owner: type) -> Iterator[Control[Any]]:
    for ancestor in reversed(owner.__mro__):
        for member in vars(ancestor).values():
            if isinstance(member, Several):
                yield from member.controls
            elif isinstance(member, Control):
                yield member
