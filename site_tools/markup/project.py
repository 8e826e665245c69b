"""`/// project | name`: a program that runs on the learner's own functions, and is drawn live."""

import inspect
import json
import re
from pathlib import Path
from pprint import pformat
from typing import Any, ClassVar

from site_tools.drawing.markup import Markup, tag
from site_tools.markup.blocks import checked_id, current
from site_tools.markup.exercise import CodeBlock, editor, exercise_id
from site_tools.markup.exercise_files import GRADING, exercise_sources, mistakes_explained
from site_tools.markup.fragments import paragraphs
from site_tools.markup.mistakes import AuthoringError
from site_tools.markup.sections import exercise_pages

FENCE = re.compile(r"^```python\n(.*?)^```$", re.DOTALL | re.MULTILINE)


class ProjectBlock(CodeBlock):
    """The text is the task, then the program, then the tools that the program is given."""

    NAME = "project"
    OPTIONS: ClassVar[dict[str, Any]] = {"title": ("", str), "uses": ([], list)}  # type: ignore[misc]

    def element(self, name: str, text: str) -> Markup:
        docs, stem = Path(self.config["docs_dir"]), checked_id(name).replace("-", "_")
        module, sources = current(f"{GRADING}.exercise"), exercise_sources(docs)
        if len(codes := FENCE.findall(text)) != 2:
            raise AuthoringError(
                f"In '/// project | {name}': Give two blocks of Python: the program, then its tools."
            )
        with mistakes_explained(f"project | {name}", sources):
            picture = current("site_tools.host.projects").picture(stem)
            used = module.with_all_used(module.Exercise(n, sources) for n in self.options["uses"])
        program, tools = codes
        data = [f"{key} = {pformat(value, compact=True)}" for key, value in picture.given().items()]
        project = {
            "uses": self.options["uses"],
            "tools": "\n\n".join([*data, tools]),
            "joining": inspect.getsource(current(f"{GRADING}.joining")),
            "file": f"{stem}.py",
        }
        homes = homes_of({each.name for each in used}, docs)
        task = [
            tag("p", f"Put it together · {self.options['title']}", class_="nn-kind"),
            paragraphs(FENCE.sub("", text)),
            tag("div", [whose(*each) for each in homes.items()], class_="nn-whose"),
        ]
        panels = map(Markup, json.loads(picture.draw("null")).values())
        return editor(
            name,
            "project",
            program,
            task,
            [],
            tag("div", panels, class_="nn-panels", data_picture=picture.__name__),
            data_sources=json.dumps({each: sources[each] for each in homes}),
            data_project=json.dumps(project),
            data_file=project["file"],
            aria_label=f"Project: {self.options['title']}",
        )


def homes_of(names: set[str], docs: Path) -> dict[str, str]:
    """The address of each of these exercises, in the course's order."""
    pages = exercise_pages(docs)
    if unset := names - pages.keys():
        name = min(unset)
        raise AuthoringError(f"A project uses {name}, but no page has '/// exercise | {name}'.")
    return {name: f"{page}#{exercise_id(name)}" for name, page in pages.items() if name in names}


def whose(name: str, address: str) -> Markup:
    """browser/code/earlier.ts keeps this up to date, and makes it a link."""
    return tag("a", tag("code", name), " ", tag("span", "ours"), data_name=name, data_page=address)
