"""Ways to act on a drawing. Each gives attributes that browser/demo/gestures.ts acts on."""

import json
from typing import NamedTuple

from site_tools.drawing.markup import Attribute

Attributes = dict[str, Attribute]


class Drag(NamedTuple):
    """Dragging moves the slider `control` from `value`, by `rate` for each unit of the figure."""

    control: str
    value: float
    rate: float


def draggable(label: str, across: Drag | None = None, up: Drag | None = None) -> Attributes:
    """Drag it, or focus it and use the arrow keys."""
    drags = {
        direction: [drag.control, round(float(drag.value), 6), round(float(drag.rate), 8)]
        for direction, drag in (("across", across), ("up", up))
        if drag
    }
    values = [round(float(drag.value), 6) for drag in (across, up) if drag]
    return {
        "data_drag": json.dumps(drags),
        "tabindex": 0,
        "role": "slider",
        "aria_label": label,
        "aria_valuenow": values[0],
        "aria_valuetext": ", ".join(f"{value:g}" for value in values),
    }


def pickable(control: str, value: str, label: str | None = None) -> Attributes:
    """A click sets `control` to `value`, or calls the action of that name with it.

    With a label it is also a stop for the Tab key. Without one, show the control too.
    """
    focus: Attributes = {"tabindex": 0, "role": "button", "aria_label": label} if label else {}
    return {"data_pick": control, "data_choice": value, **focus}


def drawable(
    action: str, label: str, x: tuple[float, float], y: tuple[float, float], scrolls: bool = False
) -> Attributes:
    """A pen on this rectangle calls `action([x, y], starts)` as it moves, in data coordinates.

    If it `scrolls`, a finger that sets off up or down moves the page, and draws nothing.
    """
    return {
        "data_pen": action,
        "data_scrolls": scrolls,
        "data_extent": json.dumps([*map(float, x), *map(float, y)]),
        "tabindex": 0,
        "role": "application",
        "aria_label": f"{label}. Arrow keys move the pen. Space puts it down or lifts it.",
    }
