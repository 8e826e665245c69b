"""The button that exercises and exams share."""

from site_tools.drawing.markup import Markup, classes, tag


def button(name: str, label: str, icon: str | None = None, primary: bool = False) -> Markup:
    look = classes("nn-button", primary and "primary")
    return tag("button", label, type="button", name=name, class_=look, data_icon=icon)
