"""The class that every demo is made from."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Any, ClassVar, NamedTuple, TypedDict, TypeVar

from site_tools.drawing.markup import Content, Markup, classes, join, tag
from site_tools.runtime import links
from site_tools.runtime.controls import Control, InputError, declared_controls
from site_tools.runtime.view import View

Method = TypeVar("Method", bound=Callable[..., None])

REPLACEABLE = ("reset", "share", "start", "advance", "pace", "playing")
"""The parts of every demo that still do their job as an action or a control."""


class Upload(NamedTuple):
    name: str
    size: int
    content: bytes | None
    """None if the file is over the limit, unreadable, or not a picture when one was asked for."""


class Download(TypedDict):
    name: str
    text: str


def action(method: Method) -> Method:
    """Let the page call this method: from a button, a picked mark or a pen."""
    vars(method)["is_action"] = True
    return method


def _noting_restarts(start: Callable[..., None]) -> Callable[..., None]:
    @wraps(start)
    def noted(demo: Demo, *arguments: object) -> None:
        demo.restarted = True
        start(demo, *arguments)

    return noted


@lru_cache(maxsize=128)
def _drawn(control: Control[Any], value: object, label: Markup) -> Markup:
    return control.markup(value, label)


class Demo(ABC):
    """Declare controls on the class, mark actions with `@action`, and write `view`."""

    title: ClassVar[str]
    controls: ClassVar[dict[str, Control[Any]]]
    actions: ClassVar[frozenset[str]]

    needs: ClassVar[Sequence[str]] = ()
    """The data files to fetch before the demo starts: see runtime/data.py."""

    follows_others: ClassVar[bool] = False
    """Whether its view shows something that another demo on the page changes."""

    restarted = undo_wanted = False
    """What the latest event did, for runtime/history.py."""

    playing = False
    """While true, `advance` is called again and again."""
    pace: float | None = None
    """Calls of `advance` a second, or None for as many as the device can do."""

    def __init_subclass__(cls) -> None:
        if callable(start := vars(cls).get("start")):
            cls.start = _noting_restarts(start)  # type: ignore[method-assign]
        cls.controls = {control.name: control for control in declared_controls(cls)}
        cls.actions = frozenset(
            name
            for ancestor in cls.__mro__
            for name, member in vars(ancestor).items()
            if getattr(member, "is_action", False)
        )
        for name in cls.actions | set(cls.controls):
            if hasattr(Demo, name) and name not in REPLACEABLE:
                raise TypeError(f"Every demo already has '{name}'. Rename it in {cls.__name__}.")

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        """`options` are the lesson's starting values for the controls."""
        self.downloads: list[Download] = []
        """Files for the page to save. An action adds them, and the next frame takes them."""
        self.link = ""
        self.settings = {name: control.default for name, control in self.controls.items()}
        self.restore(options or {})
        self.first_settings = dict(self.settings)

    def start(self) -> None:  # noqa: B027
        """Make whatever the demo keeps besides its settings, such as a network in training."""

    def changed(self, name: str) -> None:  # noqa: B027
        """Respond to the learner changing the control `name`."""

    def advance(self) -> None:
        """Do a few milliseconds of playing, at most. Set `playing` to False when done."""
        raise NotImplementedError(f"{type(self).__name__} plays, so it needs an advance method.")

    @abstractmethod
    def view(self) -> View:
        """What to show now. It must change nothing."""

    def allow_undo(self) -> None:
        """Call this when discarding the learner's work, other than in `start`.

        Replace what is discarded, and do not change it in place: Undo puts the old objects back.
        """
        self.undo_wanted = True

    @action
    def reset(self) -> None:
        self.playing = False
        self._replace_settings(self.first_settings)

    @action
    def share(self) -> None:
        self.link = links.packed(self.shared_settings())

    def shared_settings(self) -> Mapping[str, object]:
        """What a link holds."""
        return self.settings

    def is_only_settings(self) -> bool:
        """Whether a new demo with these settings would look the same."""
        twin = type(self)(self.first_settings)
        twin.restore(self.settings)
        return _as_shown(twin.view()) == _as_shown(self.view())

    def missing_from_link(self) -> str:
        """What a link leaves out, as the end of a sentence, or "" if it holds everything."""
        return "" if self.is_only_settings() else "any training, or other progress"

    def follow(self, link: str) -> None:
        try:
            self._replace_settings(links.unpacked(link))
        except InputError as error:
            raise InputError(
                f"This link is damaged, so these are the usual settings. {str(error)[:120]}"
            ) from None

    def _replace_settings(self, settings: Mapping[str, object]) -> None:
        changed_by_learner = self.settings != self.first_settings
        self.restore(settings)
        self.restarted = True
        if changed_by_learner:
            self.allow_undo()

    def restore(self, settings: Mapping[str, object]) -> None:
        """Start again from these settings. If any is unusable, nothing changes."""
        self.settings |= {name: self.find(name).checked(value) for name, value in settings.items()}
        self.start()

    def change(self, name: str, value: object) -> None:
        """Set a control as the learner would."""
        value = self.find(name).checked(value)
        if value != self.settings[name]:
            self.settings[name] = value
            self.changed(name)

    def find(self, name: str) -> Control[Any]:
        if name not in self.controls:
            known = ", ".join(self.controls) or "none"
            raise InputError(f"This demo has no setting called '{name}'. It has: {known}.")
        return self.controls[name]

    def control(self, name: str, label: Content = None) -> Markup:
        """Draw a control, to go in any panel."""
        control = self.controls[name]
        return _drawn(control, self.settings[name], join(label or control.label))

    def button(
        self,
        name: str,
        label: str,
        *,
        value: str | None = None,
        primary: bool = False,
        usable: bool = True,
        icon: str | None = None,
        pressed: bool | None = None,
        needs: Sequence[str] = (),
    ) -> Markup:
        """Draw a button that calls the action `name`, with `value` if there is one.

        The data files that it `needs` are fetched first. One that is not `usable` is only dimmed, so
        the action must cope with being called: a disabled button would drop a quick
        click that the next frame makes sensible.
        """
        if name not in self.actions:
            raise ValueError(f"Mark {type(self).__name__}.{name} with @action.")
        return tag(
            "button",
            label,
            type="button",
            name=name,
            value=value,
            class_=classes("nn-button", primary and "primary"),
            data_icon=icon,
            data_needs=" ".join(needs) or None,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            aria_disabled=None if usable else "true",
        )

    def file_button(
        self,
        name: str,
        label: Content,
        *,
        accept: str,
        limit: int,
        picture: int | None = None,
        needs: Sequence[str] = (),
        needs_by_start: Mapping[bytes, str] | None = None,
    ) -> Markup:
        """Draw a file chooser that calls the action `name` with an `Upload`.

        With `picture`, the content is the middle square of an image, that many pixels wide.
        `needs_by_start` names data files to fetch only for a file that starts with certain bytes.
        """
        by_start = [f"{start.hex()}:{file}" for start, file in (needs_by_start or {}).items()]
        chooser = tag(
            "input",
            type="file",
            name=name,
            accept=accept,
            data_limit=str(limit),
            data_picture=picture,
            data_needs=" ".join(needs) or None,
            data_needs_by_start=" ".join(by_start) or None,
        )
        return tag("label", label, chooser, class_="nn-button nn-file")

    def paste_box(
        self, name: str, label: str, button: str, *, limit: int, needs: Sequence[str] = ()
    ) -> Markup:
        """Draw a box whose text goes to the action `name` as an `Upload`, just as a file does."""
        box = tag("textarea", rows=4, wrap="off", spellcheck="false", autocomplete="off")
        send = tag(
            "button",
            button,
            type="button",
            class_="nn-button",
            data_paste=name,
            data_limit=str(limit),
            data_needs=" ".join(needs) or None,
        )
        field = tag("label", tag("span", label, class_="nn-label"), box, class_="nn-menu")
        return tag("div", field, send, class_="nn-paste")

    def link_button(self) -> Markup:
        return self.button("share", "Copy a link")

    def reset_button(self) -> Markup:
        return self.button("reset", "Reset", icon="reset")


def _as_shown(view: View) -> list[str]:
    return [view.status, *(panel.markup() for panel in view.panels)]


class Player(Demo):
    """A demo with a Play button. Write `advance`."""

    @action
    def play(self) -> None:
        self.playing = not self.playing

    def play_button(self, label: str = "Play", usable: bool = True) -> Markup:
        words, icon = ("Pause", "pause") if self.playing else (label, "play")
        return self.button("play", words, primary=True, icon=icon, usable=usable)
