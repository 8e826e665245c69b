"""`/// exercise | sigmoid` asks for a function. `/// scratchpad | id` is an editor with no task."""

import json
from xml.etree.ElementTree import Element

from site_tools.drawing.markup import Attribute, Content, Markup, tag
from site_tools.markup.buttons import button
from site_tools.markup.context import Context
from site_tools.markup.exercise_files import mistakes_explained, solved_cases
from site_tools.markup.fragments import paragraphs, python_code
from site_tools.model.blocks import Block
from site_tools.model.page import exercise_id


def exercise(block: Block, context: Context) -> Element:
    """The block's text is the task. The rest comes from the exercise's Python file."""
    from site_tools.runtime.grading.exercise import Exercise
    from site_tools.runtime.grading.values import shown, shown_call

    name, sources = block.argument, context.course.exercises
    with mistakes_explained(f"exercise | {name}", sources):
        exercise = Exercise(name, sources)
        example, answer = solved_cases(exercise)[0]
        starter, solution = exercise.code_of("starter"), exercise.code_of("solution")
    used = [each.name for each in exercise.all_used()]
    task = [
        tag("p", f"Write it yourself · {exercise.title}", class_="nn-kind"),
        paragraphs(block.text),
        facts({"Example": shown_call(name, example), "Should give": shown(answer)}),
        tag("p", class_="nn-uses", data_names=" ".join(each.name for each in exercise.uses)),
    ]
    helps = [
        tag("div", tag("strong", f"Hint {number}"), paragraphs(hint), hidden=True)
        for number, hint in enumerate(exercise.hints, start=1)
    ]
    html = editor(
        exercise_id(name),
        "exercise",
        starter,
        task,
        [*helps, tag("div", python_code(solution, "One way to do it"), hidden=True)],
        data_function=name,
        data_sources=json.dumps({each: sources[each] for each in (*used, name)}),
        aria_label=f"Exercise: {exercise.title}",
    )
    return context.raw(tag("div", html), "nn-practice code")


def scratchpad(block: Block, context: Context) -> Element:
    """The block's text is the code that it starts with."""
    code = block.text.strip().removeprefix("```python").removesuffix("```").strip() + "\n"
    html = editor(block.argument, "scratchpad", code, None, [], aria_label="Scratchpad")
    return context.raw(tag("div", html), "nn-practice code")


def facts(pairs: dict[str, str]) -> Markup:
    rows = [(tag("dt", label), tag("dd", tag("code", text))) for label, text in pairs.items()]
    return tag("dl", rows, class_="nn-facts")


def editor(
    name: str,
    kind: str,
    code: str,
    task: Content,
    helps: list[Markup],
    picture: Content = None,
    **attributes: Attribute,
) -> Markup:
    graded = kind == "exercise"
    # A plain text box works at once. CodeMirror takes its place when it comes into view.
    box = tag(
        "textarea",
        code,
        rows=code.count("\n") + 1,
        aria_label="Your Python code",
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
    )
    buttons = [
        button("run", "Run", "play", primary=not graded),
        button("check", "Check", primary=True) if graded else None,
        button("stop", "Stop", "stop"),
        tag("span", class_="nn-spacer"),
        button("help", "Hint") if graded else None,
        button("download", "Download") if kind == "project" else None,
        button("reset", "Reset", "reset"),
    ]
    return tag(
        "nn-exercise",
        task,
        tag("div", box, class_="nn-editor"),
        tag("p", "Ctrl+Enter runs. Esc, then Tab, leaves the editor.", class_="nn-keys"),
        tag("div", buttons, class_="nn-actions"),
        tag("div", role="status"),
        tag("div", role="alert"),
        picture,
        tag("div", class_="nn-results"),
        tag("div", helps, class_="nn-help", aria_live="polite"),
        tag("div", data_slot="versions"),
        id=name,
        data_kind=kind,
        role="group",
        data_search_exclude="true",
        **attributes,
    )
