"""Formulas with live numbers. Symbols are MathML, to match the maths in the prose."""

from typing import NamedTuple

from site_tools.drawing.markup import Content, Markup, classes, tag
from site_tools.drawing.numbers import SUBSCRIPTS, SUPERSCRIPTS
from site_tools.drawing.tones import Tone, toned


class Symbol(NamedTuple):
    """`Symbol("w", 2, "12")` is the weight in layer 2, to neuron 1, from neuron 2."""

    letter: str
    layer: int | None = None
    subscript: str = ""

    def __str__(self) -> str:
        """As plain text, for drawings, menus and sentences: w⁽²⁾₁₂."""
        layer = "" if self.layer is None else f"({self.layer})".translate(SUPERSCRIPTS)
        return self.letter + layer + self.subscript.translate(SUBSCRIPTS)

    def mathml(self) -> Markup:
        # In italics, this font's alpha is hard to tell from its a.
        letter = tag("mi", self.letter, mathvariant="normal" if self.letter == "α" else None)
        below = tag("mn", self.subscript) if self.subscript else None
        above = None if self.layer is None else tag("mn", f"({self.layer})")
        if not (below or above):
            return letter
        shape = "msubsup" if below and above else "msub" if below else "msup"
        return tag(shape, letter, below, above)


def symbol(letter: str, layer: int | None = None, subscript: str = "") -> Markup:
    """A symbol, set as maths."""
    return tag("math", Symbol(letter, layer, subscript).mathml())


def partial(top: Symbol, bottom: Symbol) -> Markup:
    """∂top/∂bottom, set as a fraction."""
    rows = [tag("mrow", tag("mi", "∂"), part.mathml()) for part in (top, bottom)]
    return tag("math", tag("mfrac", rows), displaystyle="true")


def term(*content: Content, tone: Tone | None = None, strong: bool = False) -> Markup:
    """Part of a formula, in the colour of its part in the figure. It never breaks in two."""
    return tag("span", content, class_=classes("nn-term", toned(tone), strong and "strong"))


def factor(name: Content, value: Content, tone: Tone | None = None, lit: bool = False) -> Markup:
    """A number with its symbol or meaning above it."""
    return tag(
        "span",
        tag("span", name, class_="nn-factor-name"),
        " ",
        tag("span", value, class_="nn-factor-value"),
        class_=classes("nn-factor", toned(tone), lit and "lit"),
    )


def formula(*pieces: Content, name: str | None = None, columns: bool = False) -> Markup:
    """A line of working, which wraps between its pieces. With `columns`, its rows line up."""
    spaced = [(tag("span", piece), " ") for piece in pieces if piece is not None]
    return tag("div", spaced, class_=classes("nn-formula", columns and "columns"), data_value=name)
