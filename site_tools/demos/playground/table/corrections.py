"""What the learner has put right, as a setting such as "heading=3 kind.2=words row.26=in".

It holds only the places of sheets, lines and columns, so that a link gives no cell away.
"""

import re
from collections.abc import Mapping

Corrections = Mapping[str, str]

CORRECTION = re.compile(
    r"(sheet|heading)=[0-9]{1,8}"  # heading=0 means that there is none
    r"|row\.[0-9]{1,8}=(in|out)"
    r"|kind\.[0-9]{1,2}=(numbers|words|dates)"
    r"|mark\.[0-9]{1,2}=(point|comma)"
    r"|order\.[0-9]{1,2}=(day|month)"
    r"|gaps\.[0-9]{1,2}=(out|zero|average|word)"
    r"|slips\.[0-9]{1,2}=(ask|out)"
    r"|link=earlier"
)


def read_corrections(text: str) -> dict[str, str]:
    if not all(CORRECTION.fullmatch(each) for each in text.split()):
        raise ValueError("it is not a list of corrections")
    return dict(each.split("=") for each in text.split())


def written(corrections: Corrections) -> str:
    return " ".join(f"{name}={answer}" for name, answer in sorted(corrections.items()))


def numbered(corrections: Corrections, topic: str) -> dict[int, str]:
    """The answers on one topic, by line or by column."""
    return {
        int(name.partition(".")[2]): answer
        for name, answer in corrections.items()
        if name.startswith(f"{topic}.")
    }


def for_column(corrections: Corrections, place: int) -> dict[str, str]:
    """The answers about one column, by topic."""
    return {
        topic: corrections[name]
        for topic in ("kind", "mark", "order", "gaps", "slips")
        if (name := f"{topic}.{place}") in corrections
    }
