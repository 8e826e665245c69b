"""`/// demo | neuron`: a live figure, with its first frame already drawn."""

import base64
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.context import Context
from site_tools.model.blocks import Block
from site_tools.model.mistakes import AuthoringError


def figure(block: Block, context: Context) -> Element:
    """`settings` gives the controls' starting values. The block's text is the caption."""
    html = first_frame(block.argument, block.options["settings"], str(block.options["title"]))
    element = Element("figure", {"class": "nn-demo-figure"})
    element.append(context.raw(html))
    return element


@contextmanager
def still_pictures() -> Iterator[None]:
    """Without JavaScript a canvas is blank, so the first frame's pixels go in as an image."""
    from site_tools.drawing.maps import still_style

    before = still_style.set(as_background)
    try:
        yield
    finally:
        still_style.reset(before)


@still_pictures()
def first_frame(name: str, settings: dict[str, object], title: str = "") -> str:
    # Imported here, because `serve` imports the demos afresh when they are edited.
    from site_tools.demos import find
    from site_tools.runtime import data
    from site_tools.runtime.controls import InputError
    from site_tools.runtime.session import Session
    from site_tools.runtime.view import in_columns

    try:
        demo = find(name)(settings)
    except InputError as error:
        raise AuthoringError(f"In '/// demo | {name}': {error}") from None
    needs = [file for file in demo.needs if data.included(file)]
    if data.download_bytes(*needs) > data.LARGEST_UNASKED:
        raise AuthoringError(f"The demo '{name}' needs over 2 MB. Load it from a button instead.")
    frame = Session(demo).update()
    panels = in_columns(demo.view().panels, frame["panels"])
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
        tag("form", panels, class_="nn-panels", method="dialog"),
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
    return tag("nn-stage", element)


def tool(name: str, words: str) -> Markup:
    label = tag("span", words)
    return tag("button", label, type="button", class_="nn-button nn-tool", data_icon=name)


def history(way: str) -> Markup:
    return tag(
        "button", way.title(), type="button", class_="nn-button", data_history=way, hidden=True
    )


def as_background(pixels: NDArray[np.uint8]) -> str:
    height, width, _ = pixels.shape
    png = io.BytesIO()
    Image.fromarray(pixels).save(png, "PNG")
    image = base64.b64encode(png.getvalue()).decode()
    return f"aspect-ratio:{width}/{height};background-image:url(data:image/png;base64,{image})"
