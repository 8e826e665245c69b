"""Code that is pasted from a web page or a document has spaces in it that Python cannot read."""

import ast
import re

ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
NO_WIDTH = re.compile("[\u200b-\u200f\u2060\ufeff]")


def normalise_whitespace(code: str) -> str:
    """Code that Python can read already is left alone, since its odd spaces are inside strings."""
    tidy = NO_WIDTH.sub("", ODD_SPACE.sub(" ", code))
    try:
        if tidy != code:
            ast.parse(code)
    except SyntaxError:
        return tidy
    return code
