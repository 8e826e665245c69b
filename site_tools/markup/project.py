"""`/// project | name`: a program that runs on the learner's own functions, and is drawn live."""

import inspect
import json
import re
from pprint import pformat
from xml.etree.ElementTree import Element

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.context import Context
from site_tools.markup.exercise import editor
from site_tools.markup.exercise_files import mistakes_explained
from site_tools.markup.fragments import paragraphs
from site_tools.model.blocks import Block
from site_tools.model.course import Course
from site_tools.model.mistakes import AuthoringError

FENCE = re.compile(r"^```python\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def project(block: Block, context: Context) -> Element:
    """The text is the task, then the program, then the tools that the program is given."""
    from site_tools.host import projects
    from site_tools.runtime.grading import joining
    from site_tools.runtime.grading.exercise import Exercise, with_all_used

    name, title, uses = block.argument, block.options["title"], block.options["uses"]
    stem, sources = name.replace("-", "_"), context.course.exercises
    if len(codes := FENCE.findall(block.text)) != 2:
        raise AuthoringError(
            f"In '/// project | {name}': Give two blocks of Python: the program, then its tools."
        )
    with mistakes_explained(f"project | {name}", sources):
        picture = projects.picture(stem)
        used = with_all_used(Exercise(each, sources) for each in uses)
    program, tools = codes
    data = [f"{key} = {pformat(value, compact=True)}" for key, value in picture.given().items()]
    details = {
        "uses": uses,
        "tools": "\n\n".join([*data, tools]),
        "joining": inspect.getsource(joining),
        "file": f"{stem}.py",
    }
    homes = homes_of([each.name for each in used], context.course)
    task = [
        tag("p", f"Put it together · {title}", class_="nn-kind"),
        paragraphs(FENCE.sub("", block.text)),
        tag("div", [whose(*each) for each in homes.items()], class_="nn-whose"),
    ]
    panels = map(Markup, json.loads(picture.draw("null")).values())
    html = editor(
        name,
        "project",
        program,
        task,
        [],
        tag("div", panels, class_="nn-panels", data_picture=picture.__name__),
        data_sources=json.dumps({each: sources[each] for each in homes}),
        data_project=json.dumps(details),
        data_file=details["file"],
        aria_label=f"Project: {title}",
    )
    return context.raw(tag("div", html), "nn-practice code")


def homes_of(names: list[str], course: Course) -> dict[str, str | None]:
    """The address of each of these exercises, in the course's order. One left out has none."""
    homes: dict[str, str | None] = {
        each.block.argument: f"{page.address}#{each.id}"
        for page in course.pages.values()
        for each in page.practice
        if each.kind == "exercise" and each.block.argument in names
    }
    return homes | dict.fromkeys(name for name in names if name not in homes)


def whose(name: str, address: str | None) -> Markup:
    """browser/code/earlier.ts keeps this up to date, and makes it a link."""
    return tag("a", tag("code", name), " ", tag("span", "ours"), data_name=name, data_page=address)
