"""Shows what was read from a table, with a control for putting each guess right."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

import numpy as np

from site_tools.demos.playground.table import numbers, roles
from site_tools.demos.playground.table.column import Column
from site_tools.demos.playground.table.corrections import numbered
from site_tools.demos.playground.table.questions import Question, as_read, questions
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.table.selection import Selection, too_varied
from site_tools.demos.playground.wording import quoted, shortened
from site_tools.demos.shared.menu import menu_for
from site_tools.drawing.descriptions import listed
from site_tools.drawing.markup import Content, Markup, classes, join, tag
from site_tools.drawing.numbers import MINUS, counted
from site_tools.drawing.widgets import fold, note

FIRST_ROWS, MOST_STRAYS, MOST_GAPS = 4, 12, 2
HEADING_CHOICES = 12
MOST_QUESTIONS_UNFOLDED = 2
YES_OR_NO = {"yes", "no", "y", "n", "true", "false"}


@lru_cache(maxsize=1)  # the forms round it are drawn again for every setting
def preview(selection: Selection, label_is_a_guess: bool) -> Markup:
    table, asked = selection.table, list(questions(selection))
    pressing = [_question(each) for each in asked if each.pressing]
    gaps = [_question(each) for each in asked if not each.pressing]
    if len(pressing) > MOST_QUESTIONS_UNFOLDED + 1:
        first, rest = pressing[:MOST_QUESTIONS_UNFOLDED], pressing[MOST_QUESTIONS_UNFOLDED:]
        pressing = [*first, fold(f"{len(rest)} more questions", rest)]
    if len(gaps) > MOST_QUESTIONS_UNFOLDED and (selection.whole.mean() > 0.8 or len(gaps) > 8):
        gaps = [fold(f"Missing values in {len(gaps)} columns", gaps)]
    cells = tag(
        "table",
        tag("thead", _headings(selection)),
        tag("tbody", _rows(selection)),
        class_="nn-cells",
    )
    title = (
        f"{shortened(table.file.name, 30)}: {counted(int(selection.whole.sum()), 'row')} "
        f"and {counted(len(selection.used), 'column')} in use"
    )
    # Each part is always there, so that a control keeps the focus when another part fills.
    body = (
        tag("div", _menus(selection, label_is_a_guess), class_="nn-table-menus"),
        tag("div", pressing, class_="nn-doubts pressing"),
        tag("div", _warnings(selection), class_="nn-doubts pressing"),
        _hint_to_scroll(len(table.columns)),
        tag("div", cells, class_="nn-sheet", role="region", aria_label="The table", tabindex="0"),
        tag("div", gaps, class_="nn-doubts"),
        note(" ".join(filter(None, _notes(selection)))),
    )
    return tag(
        "details",
        tag("summary", title),
        tag("div", body),
        class_=classes("nn-fold nn-preview", bool(selection.fault) and "at-fault"),
        open=True,
    )


def giveaway_warning(selection: Selection) -> str:
    names = [quoted(selection.used[place].name) for place in selection.giveaways[:3]]
    if not names:
        return ""
    return f"{listed(names)} {'gives' if len(names) == 1 else 'each give'} the label away."


def _hint_to_scroll(columns: int) -> Markup:
    """The style sheet shows it where so many cannot fit. A phone draws no scroll bar."""
    size = "many" if columns > 8 else "several" if columns > 4 else "few"
    words = f"Scroll sideways for all {columns} columns →" if columns > 2 else None
    return tag("p", words, class_=f"nn-note nn-more-columns {size}")


def _menus(selection: Selection, label_is_a_guess: bool) -> Iterator[Markup]:
    table, grid = selection.table, selection.table.grid
    labels = {
        str(place): shortened(column.name, 30)
        for place, column in enumerate(table.columns)
        if roles.can_be_label(column) or place == selection.label
    }
    title = "Label to predict" + (" (a guess)" if label_is_a_guess else "")
    yield menu_for("label_column", title, labels, str(selection.label))
    headings = {"0": "None"} | {
        str(line): f"Line {line}: {_start_of(grid.cells(row))}"
        for row, line in enumerate(grid.lines[: table.first + HEADING_CHOICES])
    }
    line = 0 if table.heading is None else grid.lines[table.heading]
    yield menu_for("heading", "Headings", headings, str(line))
    if len(table.file.sheets) > 1:
        sheets = {str(k): shortened(name, 30) for k, name in enumerate(table.file.sheets)}
        yield menu_for("sheet", "Sheet", sheets, str(table.sheet))


def _start_of(cells: list[str]) -> str:
    filled = [cell for cell in cells if cell]
    return ", ".join(_as_written(cell, 16) for cell in filled[:3]) + "…" * (len(filled) > 3)


def _question(question: Question) -> Markup:
    menu = _select(question.name, question.options, question.answer)
    return tag("label", tag("span", question.words), menu, class_="nn-doubt")


def _warnings(selection: Selection) -> Content:
    if not selection.giveaways:
        return None
    place = selection.giveaways[0]
    button = tag(
        "button",
        f"Do not use “{shortened(selection.used[place].name, 16)}”",
        type="button",
        name="toggle_input",
        value=str(place),
        class_="nn-button",
    )
    why = "If that is just the answer in another form, a high score proves nothing."
    return tag(
        "div", tag("span", f"{giveaway_warning(selection)} {why}"), button, class_="nn-doubt"
    )


def _select(name: str, options: Mapping[str, str], value: str, label: str | None = None) -> Markup:
    choices = [tag("option", words, value=k, selected=k == value) for k, words in options.items()]
    return tag("select", choices, name=name, aria_label=label, autocomplete="off")


def _role(selection: Selection, place: int) -> str:
    return "label" if place == selection.label else "input" if place in selection.used else "unused"


def _headings(selection: Selection) -> Markup:
    names, controls = [], []
    for place, column in enumerate(selection.table.columns):
        role, name = _role(selection, place), shortened(column.name, 40)
        # Label comes last, so that the arrow keys do not pass through it.
        allowed = {"input": roles.can_be_input(column), "unused": True}
        allowed["label"] = roles.can_be_label(column)
        titles = {"input": "Input", "unused": "Not used", "label": "Label"}
        options = {key: titles[key] for key in titles if allowed[key] or key == role}
        kinds, kind = _kinds(column, role)
        names.append(tag("th", name, scope="col", class_=role))
        controls.append(
            tag(
                "td",
                _select(f"role.{place}", options, role, f"Use of {name}"),
                _select(f"kind.{place}", kinds, kind, f"Kind of {name}"),
                tag("small", _remark(selection, place, column, role)),
                class_=role,
            )
        )
    corner = tag("th", tag("span", "Use"), tag("span", "Kind"), scope="row")
    return join(tag("tr", tag("th", "Line", scope="col"), names), tag("tr", corner, controls))


def _kinds(column: Column, role: str) -> tuple[dict[str, str], str]:
    titles = {"numbers": "Numbers", "words": "Words", "dates": "Dates"}
    if column.unit == "%":
        titles["numbers"] = "Per cent"
    elif numbers.MONEY.fullmatch(column.unit):
        titles["numbers"] = "Money"
    words = column.contents.words if column.kind == "words" else []
    if len(words) == 2 and {word.lower() for word in words} <= YES_OR_NO:
        titles["words"] = "Yes or no"
    elif role == "label":
        titles["words"] = "Classes"
    kind = "words" if role == "label" and column.as_label.words else column.kind
    return {each: titles[each] for each in column.kinds}, kind


def _remark(selection: Selection, place: int, column: Column, role: str) -> str:
    if role == "unused":
        reason = roles.why_not_used(column)
        inputs = sum(roles.inputs_from(selection.used[each]) for each in selection.inputs)
        if not reason and inputs + roles.inputs_from(column) > roles.MOST_INPUTS:
            reason = "too many inputs"
        return reason or "your choice"
    if role == "label":
        count = len(column.as_label.words)
        return counted(count, "class", "classes") if count else "a number to predict"
    if place in selection.giveaways:
        return "gives the label away"
    return counted(column.different, "input") if column.kind == "words" else ""


def _rows_shown(selection: Selection) -> list[int]:
    """The first few and the last, where totals hide, and any that are left out or look odd."""
    table = selection.table
    strays = sorted(row for row in table.strays if row >= table.first)
    ticked = (table.row_at(line) for line in numbered(table.corrections, "row"))
    odd = [*np.flatnonzero(~selection.whole)[:MOST_GAPS].tolist(), *selection.lone_classes]
    for column in selection.used.values():
        odd += column.contents.slips[:1]
    plain = (row for row in range(table.first, len(table.grid.rows)) if row not in table.strays)
    last = (row for row in reversed(range(len(table.grid.rows))) if row not in table.strays)
    return sorted(
        {*islice(plain, FIRST_ROWS), *islice(last, 1)}
        | {*strays[: MOST_STRAYS // 2], *strays[-MOST_STRAYS // 2 :]}
        | {row for row in ticked if row is not None and row >= table.first}
        | {table.rows[place] for place in odd}
    )


def _rows(selection: Selection) -> Iterator[Markup]:
    table = selection.table
    before = table.first - 1
    for row in _rows_shown(selection):
        line, reason = table.grid.lines[row], table.left_out.get(row, "")
        place = None if reason else bisect_left(table.rows, row)
        has_a_gap = place is not None and not selection.whole[place]
        box = tag(
            "input",
            type="checkbox",
            name=f"row.{line}",
            checked=not reason and not has_a_gap,
            disabled=has_a_gap,
            aria_label=f"Use line {line}",
            autocomplete="off",
        )
        yield tag(
            "tr",
            tag("th", tag("label", box, str(line)), tag("small", reason), scope="row"),
            _cells(selection, row, place),
            class_=classes(
                (bool(reason) or has_a_gap) and "out", row > before + 1 and "after-a-jump"
            ),
        )
        before = row


def _cells(selection: Selection, row: int, place: int | None) -> Iterator[Markup]:
    """Numbers that are in use are shown as they were read, so that a misreading shows."""
    table = selection.table
    cells = table.grid.cells(row, table.width)
    for number, column in enumerate(table.columns):
        text = _as_written(cells[table.places[number]], 24)
        if place is not None and column.kind == "numbers" and not np.isnan(column.values[place]):
            text = _with_unit(as_read(column.values.item(place)), column.unit)
        lacking = place is not None and number in selection.used and np.isnan(column.values[place])
        yield tag(
            "td",
            text or ("missing" if lacking else ""),
            class_=classes(_role(selection, number), bool(lacking) and "lacking"),
        )


def _as_written(text: str, most: int) -> str:
    return re.sub(r"(?<![^ (])-(?=\d)", MINUS, shortened(text, most))


def _with_unit(number: str, unit: str) -> str:
    if len(unit) == 1 and numbers.MONEY.fullmatch(unit):
        return unit + number
    return number + unit if unit == "%" else f"{number} {unit}".strip()


def _notes(selection: Selection) -> Iterator[str]:
    table, label = selection.table, selection.used[selection.label]
    yield selection.left_out
    yield _above_the_headings(table)
    for row, name in selection.lone_classes.items():
        yield f"Only line {table.lines[row]} has the class {quoted(name)}. Is it a slip?"
    if any(column.contents.merged for column in selection.used.values()):
        yield "Words that differ only in capital letters count as one."
    yield from islice(_near_twins(selection), 3)
    # The column that the learner most likely wanted may have been passed over.
    for place, column in enumerate(table.columns):
        wanted = place == len(table.columns) - 1 or roles.has_a_labels_name(column)
        if wanted and column is not label and not roles.can_be_label(column) and column.different:
            yield too_varied(column)
    yield from table.notes


def _near_twins(selection: Selection) -> Iterator[str]:
    for column in selection.used.values():
        seen: dict[str, str] = {}
        for word in column.contents.words:
            bare = numbers.tidied(word).casefold().strip(".,!")
            twin = seen.setdefault({"y": "yes", "n": "no"}.get(bare, bare), word)
            if twin != word:
                yield f"{quoted(twin)} and {quoted(word)} count as different words. Is one a slip?"


def _above_the_headings(table: Table) -> str:
    if table.heading is None:
        return "No line holds headings, so the columns are numbered."
    if not table.heading:
        return ""
    return f"Everything above the headings on line {table.grid.lines[table.heading]} is left out."
