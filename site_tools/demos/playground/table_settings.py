"""Reads and writes the settings that say how a table is used: its columns and corrections."""

import re
from collections.abc import Mapping

from site_tools.demos.playground.settings import CONTROLS, Settings, read_columns
from site_tools.demos.playground.table import roles
from site_tools.demos.playground.table.corrections import read_corrections, written
from site_tools.demos.playground.table.earlier_links import EARLIER, as_read_earlier
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.table.selection import Selection
from site_tools.runtime.controls import InputError

PREVIEW_CONTROL = re.compile(r"sheet|heading|(role|row|kind|mark|order|gaps|slips)\.[0-9]{1,8}")


def migrated(link: Mapping[str, object]) -> Mapping[str, object]:
    if "table_checksum" not in link or "corrections" in link:
        return link
    earlier = EARLIER if link["table_checksum"] else ""
    return {**link, "corrections": earlier, "label_is_a_guess": False}


def select(settings: Settings, table: Table | None) -> Selection | None:
    """The table as the settings have it, or None if they are not about this table."""
    if settings.pattern != "table" or not table or table.file.checksum != settings.table_checksum:
        return None
    label = int(settings.label_column)
    if settings.corrections == EARLIER:
        settings.corrections = written(as_read_earlier(table.file, label))
    if table.corrections != (corrections := read_corrections(settings.corrections)):
        table = Table(table.file, corrections)
    return Selection(table, label, read_columns(settings.input_columns))


def choose_axes(settings: Settings) -> list[int]:
    """Keeps the map's columns among the inputs, and gives their places there."""
    inputs = read_columns(settings.input_columns)
    wanted = dict.fromkeys([int(settings.across), int(settings.up), *inputs])
    shown = [column for column in wanted if column in inputs][:2]
    settings.across, settings.up = str(shown[0]), str(shown[-1])
    return [inputs.index(column) for column in shown]


def guess_columns(settings: Settings, table: Table) -> None:
    guess = Selection.guessed(table)
    settings.table_checksum, settings.label_is_a_guess = table.file.checksum, True
    settings.corrections = written(table.corrections)
    _set_columns(settings, table, guess.label, guess.inputs)


def reread(table: Table, name: str, value: object) -> Table:
    """With another sheet or heading. Corrections to the old rows and columns are dropped."""
    kept = {key: each for key, each in table.corrections.items() if key == "sheet"}
    text = CONTROLS["corrections"].checked(written(kept | {name: str(value)}))
    try:
        return Table(table.file, read_corrections(text))
    except InputError as error:
        what = "That sheet cannot be used" if name == "sheet" else "That would spoil the table"
        raise InputError(f"{what}. {error}") from None


def edit(settings: Settings, selection: Selection, name: str, value: object) -> bool:
    """Takes a change to one of the preview's controls, and says whether it changes the data."""
    before = settings.label_column, settings.input_columns, settings.corrections
    topic, _, place = name.partition(".")
    if name == "label_column":
        _set_label(settings, selection, int(CONTROLS[name].checked(value)))
    elif topic == "role" and value == "label":
        _set_label(settings, selection, int(place))
    elif topic == "role" or (topic == "slips" and value == "unused"):
        _set_input(settings, selection, int(place), used=value == "input")
    else:
        answer = ("in" if value else "out") if topic == "row" else str(value)
        text = written({**selection.table.corrections, name: answer})
        settings.corrections = CONTROLS["corrections"].checked(text)
    return before != (settings.label_column, settings.input_columns, settings.corrections)


def _set_input(settings: Settings, selection: Selection, place: int, used: bool) -> None:
    inputs = sorted({*selection.inputs, place} if used else {*selection.inputs} - {place})
    if place != selection.label:
        settings.input_columns = CONTROLS["input_columns"].checked(inputs)
    elif (label := roles.likely_label(selection.table.columns, besides=place)) is None:
        raise InputError("No other column can be the label.")
    else:
        settings.label_is_a_guess = True
        _set_columns(settings, selection.table, label, sorted(set(inputs) - {label}))


def _set_label(settings: Settings, selection: Selection, label: int) -> None:
    """The old label becomes an input, if it is worth using."""
    table = selection.table
    if label >= len(table.columns):
        raise InputError("The table has no such column.")
    settings.label_is_a_guess = False
    if label != selection.label:
        spare = {selection.label} & set(roles.likely_inputs(table.columns, label))
        _set_columns(settings, table, label, sorted({*selection.inputs, *spare} - {label}))


def _set_columns(settings: Settings, table: Table, label: int, inputs: list[int]) -> None:
    settings.label_column, settings.input_columns = str(label), ",".join(map(str, inputs))
    # Numbers make a better map than words do.
    best = sorted(inputs, key=lambda place: table.columns[place].kind == "words")
    settings.across, settings.up = map(str, [*best, label, label][:2])
