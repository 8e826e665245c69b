"""The course's own blocks, and what each may be given. markup/ draws them."""

from types import UnionType
from typing import NamedTuple


class Option(NamedTuple):
    type: type | UnionType
    default: object
    example: str


class BlockKind(NamedTuple):
    named: bool = False
    """Whether a bar and a name follow the block's own."""
    options: dict[str, Option] = {}  # noqa: RUF012
    holds_markdown: bool = False


TITLE = Option(str | int | float, "", "A few words")
BLOCK_KINDS = {
    "demo": BlockKind(True, {"title": TITLE, "settings": Option(dict, {}, "{ rate: 0.1 }")}, True),
    "source": BlockKind(True, {"docstring": Option(bool, True, "false")}),
    "reference": BlockKind(True),
    "question": BlockKind(
        True,
        {
            "kind": Option(str, "choice", "several"),
            "title": TITLE,
            "tolerance": Option(str | int | float, None, "0.005"),
            "revise": Option(str, "", "02-one-neuron#do-it-by-hand"),
            "paper": Option(bool | str, True, "false"),
        },
    ),
    "predict": BlockKind(True, {"kind": Option(str, "predict", "predict"), "title": TITLE}),
    "exercise": BlockKind(True),
    "scratchpad": BlockKind(True),
    "project": BlockKind(True, {"title": TITLE, "uses": Option(list, [], "[sigmoid]")}),
    "route": BlockKind(True),
    **dict.fromkeys(["glossary", "key-terms", "hand-in", "worksheets"], BlockKind()),
    **dict.fromkeys(["facts", "next", "start", "lessons"], BlockKind()),
}
OTHERS_OPTIONS = ("type", "open", "attrs")
"""Those of the boxes and folds, which pymdownx draws."""
