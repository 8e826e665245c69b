"""A page's Markdown with pictures that still load when it is shown somewhere else."""

import re
from copy import deepcopy

from site_tools.markup.addresses import relative, resolved
from site_tools.model.question import Question

OWN_PICTURE = re.compile(r"""(!\[[^\]]*\]\( *<?|<img\b[^>]*?\ssrc=["'])(?![a-z]+:|/)([^"')>\s]+)""")


def moved(markdown: str, home: str, here: str) -> str:
    return OWN_PICTURE.sub(lambda x: x[1] + relative(resolved(x[2], home), here), markdown)


def moved_question(question: Question, home: str, here: str) -> Question:
    copy = deepcopy(question)
    copy.prompt, copy.explanation = (moved(x, home, here) for x in (copy.prompt, copy.explanation))
    for item in copy.items:
        item.text, item.why = (moved(x, home, here) for x in (item.text, item.why))
    return copy
