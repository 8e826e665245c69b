r"""`$a^{(2)}$` and `$$…$$` become MathML at build time, so maths needs no JavaScript.

`\signal{a}` colours a term like its part in the figures. So does the name of any other tone.
"""

import re
from collections.abc import Callable
from html import escape, unescape
from typing import get_args
from xml.etree.ElementTree import Element, fromstring

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from math_core import LatexError, LatexToMathML

from site_tools.drawing.formula import Symbol
from site_tools.drawing.tones import Tone
from site_tools.model.characters import MATHS
from site_tools.model.mistakes import AuthoringError

# The converter knows only fixed colours. Each tone borrows one, which is then swapped for a class.
TONES = [tone for tone in get_args(Tone) if tone.isalpha()]
STAND_INS = {tone: f"00000{index}" for index, tone in enumerate(TONES, start=1)}
CONVERTER = LatexToMathML(
    macros={tone: rf"{{\color[HTML]{{{colour}}}#1}}" for tone, colour in STAND_INS.items()},
    fancy_error=False,
)

DISPLAY = r"(?<!\\)\$\$(.+?)\$\$"
# As in Pandoc, "$5 and $6" is not maths: no space just inside, and no digit straight after.
INLINE = r"(?<![\\$])\$(?![\s$])([^$]+?)(?<![\s\\])\$(?!\d)"
READINGS = {
    "mfrac": "({} over {})",
    "msub": "{} sub {}",
    "msup": "{} super {}",
    "msubsup": "{} sub {} super {}",
}


def mathml(latex: str, display: bool, spoken: bool) -> str:
    try:
        markup = CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        raise AuthoringError(
            f"The maths '{latex.strip()}' has a mistake: {error} "
            r"Correct the LaTeX, or write \$ for a dollar sign."
        ) from None
    markup = markup.replace("<mi>α</mi>", Symbol("α").mathml())
    for tone, colour in STAND_INS.items():
        markup = markup.replace(f'style="color:#{colour};"', f'class="t-{tone}"')
    if not set(unescape(markup)) <= set(MATHS):
        markup = markup.replace("<math", '<math data-whole-font=""', 1)
    if spoken:
        words = " ".join(reading(fromstring(markup)).split())
        markup = markup.replace("<math", f'<math aria-label="{escape(words)}"', 1)
    return f'<span class="nn-display">{markup}</span>' if display else markup


def reading(maths: Element) -> str:
    parts = [reading(child) for child in maths]
    if maths.tag in READINGS:
        return READINGS[maths.tag].format(*parts)
    return " ".join([maths.text or "", *parts])


Note = Callable[[str, str], None]
"""Takes some LaTeX and its fault, which would otherwise be raised."""


class Maths(InlineProcessor):
    def __init__(self, pattern: str, md: Markdown, note: Note | None, spoken: bool) -> None:
        super().__init__(pattern, md)
        self.note, self.spoken = note, spoken

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        markup, end = "", m.end()
        try:
            markup = mathml(m[1], self.pattern == DISPLAY, self.spoken)
        except AuthoringError as error:
            if self.note is None:
                raise
            self.note(m[1], str(error))
        # Browsers would let a full stop wrap away from the maths before it.
        if self.pattern == INLINE and data[end : end + 1] in set(".,:;?"):
            markup, end = f'<span class="nn-term">{markup}{data[end]}</span>', end + 1
        return self.md.htmlStash.store(markup), m.start(), end


def register_maths(md: Markdown, note: Note | None = None, spoken: bool = False) -> None:
    md.ESCAPED_CHARS.append("$")
    # After code spans (190), and before backslash escapes (180), which would eat the LaTeX.
    md.inlinePatterns.register(Maths(DISPLAY, md, note, spoken), "display-maths", 186)
    md.inlinePatterns.register(Maths(INLINE, md, note, spoken), "inline-maths", 185)
