"""What a demo shows: a sentence, and panels that are redrawn only when their inputs change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, ParamSpec, Self, TypeAlias

from site_tools.drawing.figure import Figure
from site_tools.drawing.markup import Content, Markup, classes, join, tag

Arguments = ParamSpec("Arguments")
Drawn: TypeAlias = "Figure | Content | Sequence[Figure | Content]"
Width = Literal["narrow", "half", "half tall", "wide", "full", "third", "third tall"]


class Panel:
    """`Panel("curve", draw_curve, total)` shows `draw_curve(total)`.

    `draw` must be a plain function that depends on nothing but its arguments: it is not
    called again until they change. It returns a figure, some markup, or a list of those.
    """

    def __init__(
        self,
        name: str,
        draw: Callable[Arguments, Drawn],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> None:
        self.name = name
        self.inputs: tuple[Callable[..., Drawn], Any, Any] = draw, arguments, options
        self.width: Width = "half"
        self.title: str | None = None
        self.rough_options: dict[str, Any] = {}
        self.is_main = self.is_first = False
        self.tab: str | None = None
        self.answered: Sequence[str] = ()
        self.place_in_column: Literal["top", "rest"] | None = None

    def laid(self, width: Width = "half", title: str | None = None) -> Self:
        """Where there is room, two halves share a row, as do a narrow and a wide.
        A tall half in the first row stands beside the half before it and the one after it.

        On a very wide page three thirds share a row, or a tall one stands beside two others.
        On any other page, a third is laid out as a half.
        """
        self.width, self.title = width, title
        return self

    def main(self, tab: str | None = None) -> Self:
        """The picture that stays in sight on a phone, while the controls scroll past it.

        With `tab`, it is the main picture of that tab, and takes turns with the others.
        """
        self.is_main, self.tab = True, tab
        return self

    def secondary(self, tab: str) -> Self:
        """Where room is short, show it only while this tab is chosen. Panels may share a tab."""
        self.tab = tab
        return self

    def first(self, wanted: bool = True) -> Self:
        """Start with this panel's tab chosen, though others come before it."""
        self.is_first = wanted
        return self

    def answers(self, *names: str) -> Self:
        """Bring it into view, and choose its tab, after any of these actions or controls is used."""
        self.answered = names
        return self

    def rough(self, **options: Any) -> Self:
        """For a slow panel: answer the learner with these options, and draw in full once they stop."""
        self.rough_options = options
        return self

    def markup(self, draft: bool = False) -> Markup:
        draw, arguments, options = self.inputs
        drawn = draw(*arguments, **(options | self.rough_options if draft else options))
        parts: Sequence[Any] = drawn if isinstance(drawn, list | tuple) else [drawn]
        title_look = classes("nn-panel-title", self.title == self.tab and "as-tab")
        return tag(
            "div",
            tag("p", self.title, class_=title_look) if self.title else None,
            [part.markup() if isinstance(part, Figure) else part for part in parts],
            class_=classes("nn-panel", self.width, self.is_main and "main"),
            data_panel=self.name,
            data_column=self.place_in_column,
            data_tab=self.tab,
            data_first=self.is_first,
            data_answers=" ".join(self.answered) or None,
        )


def plain(name: str, *content: Content) -> Panel:
    """A panel of things that are already drawn, such as controls."""
    return Panel(name, join, join(content))


def column(*panels: Panel, width: Width = "half") -> Sequence[Panel]:
    """Panels that stand one under another, whatever is beside them. Write `*column(a, b)`."""
    for index, panel in enumerate(panels):
        panel.width, panel.place_in_column = width, "rest" if index else "top"
    return panels


def in_columns(panels: Iterable[Panel], drawn: Mapping[str, str]) -> Markup:
    """A first frame's panels, grouped as browser/demo/patch.ts groups later ones."""
    groups: list[list[Panel]] = []
    for panel in panels:
        if groups and panel.place_in_column == "rest":
            groups[-1].append(panel)
        else:
            groups.append([panel])
    return join(
        tag("div", [Markup(drawn[panel.name]) for panel in group], class_="nn-column")
        if group[0].place_in_column
        else Markup(drawn[group[0].name])
        for group in groups
    )


class View(NamedTuple):
    status: str
    """One or two sentences on what the figure shows now. Screen readers announce it."""
    panels: Sequence[Panel]
    problem: str = ""
    """Something that has gone wrong, and what to try."""
