"""A menu whose options depend on the demo's state."""

from collections.abc import Mapping

from site_tools.drawing.markup import Markup
from site_tools.runtime.controls import Choice


def menu_for(setting: str, label: str, options: Mapping[str, str], value: str) -> Markup:
    """The setting's own control still checks what is chosen."""
    menu = Choice(label, options, menu=True)
    menu.name = setting
    return menu.markup(value, label)
