"""What a demo shows: a sentence, and panels that are redrawn only when their inputs change."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, ParamSpec, Self, TypeAlias

from site_tools.drawing.figure import Figure
from site_tools.drawing.markup import Content, Markup, join, tag

Arguments = ParamSpec("Arguments")
Drawn: TypeAlias = "Figure | Content | Sequence[Figure | Content]"
Width = Literal["narrow", "half", "wide", "full", "third", "third tall", "full pinned"]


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

    def laid(self, width: Width = "half", title: str | None = None) -> Self:
        """Where there is room, two halves share a row, as do a narrow and a wide.

        On a very wide page three thirds share a row, or a tall one stands beside two others.
        On any other page, a third is laid out as a half.
        A pinned panel stays in sight while the demo scrolls.
        """
        self.width, self.title = width, title
        return self

    def rough(self, **options: Any) -> Self:
        """For a slow panel: answer the learner with these options, and draw in full once they stop."""
        self.rough_options = options
        return self

    def markup(self, draft: bool = False) -> Markup:
        draw, arguments, options = self.inputs
        drawn = draw(*arguments, **(options | self.rough_options if draft else options))
        parts: Sequence[Any] = drawn if isinstance(drawn, list | tuple) else [drawn]
        return tag(
            "div",
            tag("p", self.title, class_="nn-panel-title") if self.title else None,
            [part.markup() if isinstance(part, Figure) else part for part in parts],
            class_=f"nn-panel {self.width}",
            data_panel=self.name,
        )


def plain(name: str, *content: Content) -> Panel:
    """A panel of things that are already drawn, such as controls."""
    return Panel(name, join, join(content))


class View(NamedTuple):
    status: str
    """One or two sentences on what the figure shows now. Screen readers announce it."""
    panels: Sequence[Panel]
    problem: str = ""
    """Something that has gone wrong, and what to try."""
