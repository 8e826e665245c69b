"""`/// demo | neuron`: a live figure, with its first frame already drawn."""

import base64
import io
import json
import re
from typing import Any, ClassVar
from xml.etree.ElementTree import Element, SubElement

from PIL import Image
from pymdownx.blocks.block import Block

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.blocks import current, raw_html
from site_tools.markup.mistakes import AuthoringError


class DemoBlock(Block):
    """`settings` gives the controls' starting values. The block's text is the caption."""

    NAME = "demo"
    ARGUMENT = True
    OPTIONS: ClassVar[dict[str, Any]] = {"settings": ({}, dict), "title": ("", str)}  # type: ignore[misc]

    def on_create(self, parent: Element) -> Element:
        figure = SubElement(parent, "figure", {"class": "nn-demo-figure"})
        html = first_frame(self.argument or "", self.options["settings"], self.options["title"])
        figure.append(raw_html(self.md, html))
        SubElement(figure, "figcaption")
        return figure

    def on_add(self, block: Element) -> Element:
        return block[-1]

    def on_markdown(self) -> str:
        return "block"

    def on_end(self, block: Element) -> None:
        if len(block[-1]) == 0:
            block.remove(block[-1])


def first_frame(name: str, settings: dict[str, object], title: str = "") -> str:
    try:
        demo = current("site_tools.demos").find(name)(settings)
    except current("site_tools.runtime.controls").InputError as error:
        raise AuthoringError(f"In '/// demo | {name}': {error}") from None
    data = current("site_tools.runtime.data")
    needs = [file for file in demo.needs if data.included(file)]
    if data.download_bytes(*needs) > data.LARGEST_UNASKED:
        raise AuthoringError(f"The demo '{name}' needs over 2 MB. Load it from a button instead.")
    frame = current("site_tools.runtime.session").Session(demo).update()
    title = title or demo.title
    element = tag(
        "nn-demo",
        tag(
            "div",
            tag("span", title, class_="nn-demo-title"),
            tag("span", class_="nn-demo-progress"),
            tool("link", "Copy a link"),
            tool("enlarge", "Full screen"),
            class_="nn-demo-head",
        ),
        tag("noscript", tag("p", "This figure is a still picture because JavaScript is off.")),
        tag("div", role="alert"),
        # A form of its own keeps its radio buttons apart from another demo's. It never submits.
        tag("form", map(Markup, frame["panels"].values()), class_="nn-panels", method="dialog"),
        tag("p", frame["status"], role="status"),
        tag("div", tag("div", history("undo"), history("redo")), class_="nn-history"),
        name=name,
        role="group",
        data_search_exclude="true",
        aria_label=title,
        data_state="static",
        data_needs=" ".join(needs) or None,
        data_options=json.dumps(settings),
    )
    return tag("div", Markup(CANVAS.sub(with_still_picture, element)), class_="nn-stage")


def tool(name: str, words: str) -> Markup:
    label = tag("span", words)
    return tag("button", label, type="button", class_="nn-button nn-tool", data_icon=name)


def history(way: str) -> Markup:
    return tag(
        "button", way.title(), type="button", class_="nn-button", data_history=way, hidden=True
    )


CANVAS = re.compile(r'<canvas width="(\d+)" height="(\d+)" data-pixels="([^"]*)"')


def with_still_picture(canvas: re.Match[str]) -> str:
    """Without JavaScript a canvas is blank, so the first frame's pixels go in as an image."""
    width, height = int(canvas[1]), int(canvas[2])
    png = io.BytesIO()
    Image.frombytes("RGBA", (width, height), base64.b64decode(canvas[3])).save(png, "PNG")
    image = base64.b64encode(png.getvalue()).decode()
    style = f"aspect-ratio:{width}/{height};background-image:url(data:image/png;base64,{image})"
    return f'<canvas width="{width}" height="{height}" style="{style}"'
