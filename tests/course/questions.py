"""A page's questions, read from its Markdown."""

import re

import yaml

from site_tools.markup.question_text import Question
from tests.conftest import ROOT

BLOCK = re.compile(
    r"^(/{3,}) (question|predict) \| (\S+)\n((?:    [^\n]*\n)*)(.*?)^\1$", re.M | re.S
)


def questions_in(path):
    text = (ROOT / "docs" / path).with_suffix(".md").read_text("utf-8")
    found = []
    for _, block, name, options, body in BLOCK.findall(text):
        settings = {"kind": "predict" if block == "predict" else "choice"}
        found.append(Question(name, **settings | (yaml.safe_load(options) or {})))
        found[-1].read(body)
    return found
