"""The parts of a demo that are text: tables, read-outs, notes and keys.

A `name` becomes `data-value`, which is how tests find a number on the page.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from site_tools.drawing.markup import Content, Markup, classes, tag
from site_tools.drawing.tones import Tone, tone_of, toned

SwatchShape = Literal["line", "dashed", "dot"]


def table(
    headings: Sequence[Content], rows: Iterable[Sequence[Content]], lit: int | None = None
) -> Markup:
    """The first cell of a row is its heading. `lit` picks out one row."""
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    body = [
        tag(
            "tr",
            tag("th", first, scope="row"),
            [tag("td", cell) for cell in rest],
            class_=classes(index == lit and "lit"),
        )
        for index, (first, *rest) in enumerate(rows)
    ]
    return tag("table", tag("thead", head), tag("tbody", body), class_="nn-table")


def readout(label: Content, value: Content, name: str, tone: Tone | None = None) -> Markup:
    """A headline number. Put several in a `row`."""
    return tag(
        "div",
        tag("span", label, class_="nn-readout-label"),
        " ",
        tag("span", value, class_="nn-readout-value", data_value=name),
        class_=classes("nn-readout", toned(tone)),
    )


def row(*items: Content) -> Markup:
    """Things side by side, wrapping when there is no room."""
    return tag("div", items, class_="nn-row")


def pairs(*items: Content) -> Markup:
    """Things in two even columns, such as short sliders."""
    return tag("div", items, class_="nn-pairs")


def note(*content: Content) -> Markup:
    """A quiet sentence."""
    return tag("p", content, class_="nn-note")


def sentence(*content: Content) -> Markup:
    return tag("p", content)


def badge(words: Content, tone: Tone, name: str | None = None) -> Markup:
    """A short verdict."""
    return tag("span", words, class_=classes("nn-badge", toned(tone)), data_value=name)


def fold(summary: str, *content: Content) -> Markup:
    """Extras that open on request, and stay open through redraws."""
    return tag("details", tag("summary", summary), tag("div", content), class_="nn-fold")


def legend(*entries: tuple[Tone, SwatchShape, str]) -> Markup:
    keys = [tag("span", swatch(tone, shape), words) for tone, shape, words in entries]
    return tag("div", keys, class_="nn-legend")


def swatch(tone: Tone, shape: SwatchShape) -> Markup:
    """A sample of a mark, to go before its name."""
    return tag("i", class_=classes("nn-swatch", shape, toned(tone)))


def meter(share: float, tone: Tone = "signal") -> Markup:
    """A bar from empty, at 0, to full, at 1. Show its number beside it."""
    return _bar(0, min(max(share, 0), 1), tone, "nn-meter")


def signed_meter(value: float, limit: float) -> Markup:
    """A bar that grows left or right from the middle."""
    length = min(abs(value) / limit, 1) / 2
    return _bar(0.5 if value > 0 else 0.5 - length, length, tone_of(value), "nn-meter signed")


def _bar(start: float, length: float, tone: Tone, look: str) -> Markup:
    fill = tag("i", style=f"left:{start:.1%};width:{length:.1%}")
    return tag("span", fill, class_=classes(look, toned(tone)), aria_hidden="true")
