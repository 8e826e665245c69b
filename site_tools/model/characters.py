"""The characters that the cut-down fonts hold. Any other is drawn from a whole font."""


def span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


COMMON = span(" ", "~") + "\xa0°±·×÷…→∂−≈α"
PROSE = COMMON + "£ﬀ‐–—‘’“”•†€←↑↓↻√≠≤≥○●✓✗⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁽⁾₀₁₂₃₄₅₆₇₈₉"
ACCENTED = span("¡", "ÿ")
# A browser draws a variable with one of Unicode's italic letters. The last four are invisible.
MATHS = COMMON + span("𝐴", "𝑧") + "ℎ𝛼𝜕′⋅≠≤≥√∑⏟" + span("\u2061", "\u2064")
