"""Where a built page's questions stand: under which heading, and after what text."""

import re
from functools import lru_cache
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from site_tools.drawing.markup import Markup, join
from site_tools.markup.built_page import PAGES_REMEMBERED

# Emptied before parsing: these are most of a page, and they hold the answers.
INSIDES = re.compile(r"(<(nn-question|nn-demo|nn-exercise) [^>]*>).*?(</\2>)", re.DOTALL)
PROSE = ("p", "ul", "ol", "dl", "table", "blockquote")


class Place(NamedTuple):
    id: str
    lead_in: Markup
    """The text since the question before."""
    revise: tuple[str, ...]


class Stretch(NamedTuple):
    """From one `##` heading to the next. The first has no heading."""

    heading: str
    introduction: Markup
    places: tuple[Place, ...]


def stretches(page: str) -> tuple[Stretch, ...]:
    return _parsed(INSIDES.sub(r"\1\3", page))


@lru_cache(PAGES_REMEMBERED)
def _parsed(page: str) -> tuple[Stretch, ...]:
    soup = BeautifulSoup(page, "html.parser")
    exam = soup.find("nn-exam")
    groups: list[tuple[str, list[Tag]]] = [("", [])]
    for element in soup.find_all(True):
        on_top = element.parent is soup or element.parent is exam
        if element.name == "h2" and on_top:
            groups.append((element.get_text(), []))
        elif element.name == "nn-question" or (on_top and is_prose(element)):
            groups[-1][1].append(element)
    return tuple(stretch(*group) for group in groups)


def is_prose(element: Tag) -> bool:
    return element.name in PROSE or "highlight" in element.get_attribute_list("class")


def stretch(heading: str, elements: list[Tag]) -> Stretch:
    texts: list[list[Markup]] = [[]]
    places: list[Place] = []
    for element in elements:
        if element.name != "nn-question":
            for link in element.find_all("a"):
                link.unwrap()
            texts[-1].append(Markup(element))
            continue
        holder = element.find_parent(class_="nn-practice") or element
        revise = dict.fromkeys(link.get_text() for link in holder.select(".nn-revise a"))
        lead_in = join(texts[-1] if places else None)
        places.append(Place(str(element["id"]), lead_in, tuple(revise)))
        texts.append([])
    return Stretch(heading, join(texts[0]), tuple(places))
