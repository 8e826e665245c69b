"""The part of predict.py that reads a row as it is written in the learner's table."""

from site_tools.demos.playground.table import dates
from site_tools.demos.playground.table.column import EMPTY, Column
from site_tools.demos.playground.table.selection import Selection

TAKES = """Write the cells as they are in the table.

    A row is a list with a cell for each of COLUMNS, or a whole row of the table (with or
    without its label), or a dictionary from headings to cells.
    """
ROWS = f'''\
def inputs_for(row):
    if isinstance(row, dict):
        row = {{" ".join(str(name).split()): cell for name, cell in row.items()}}
        cells = [row[name] for name in COLUMNS]
    elif len(row) == len(COLUMNS):
        cells = list(row)
    elif len(row) >= TABLE_WIDTH - 1:
        row = list(row)
        if len(row) < TABLE_WIDTH:
            row.insert(LABEL_PLACE, "")
        cells = [row[place] for place in PLACES]
    else:
        raise ValueError(f"A row needs a cell for each of {{COLUMNS}}, but this one is {{row}}.")
    inputs = []
    for name, cell, how in zip(COLUMNS, cells, HOW_TO_READ):
        try:
            inputs += read(cell, how)
        except ValueError:
            expected = how.get("words", "a number or date like those in the table")
            raise ValueError(f"{{name}} cannot be {{cell!r}}. It takes {{expected}}.") from None
    return inputs


def read(cell, how):
    """A column of words has an input for each word. Any other has one input."""
    text = " ".join(unicodedata.normalize("NFC", str(cell)).split())
    if "words" in how:
        place = [word.casefold() for word in how["words"]].index((text or {EMPTY!r}).casefold())
        return [float(each == place) for each in range(len(how["words"]))]
    if text in how.get("gaps", []):
        return [how["filler"]]
    if "formats" in how:
        return [read_date(text, how["formats"])]
    value = read_number(text, how["mark"], how["unit"]) if isinstance(cell, str) else float(cell)
    if not np.isfinite(value):
        raise ValueError
    return [value]


def read_number(text, mark, unit):
    """Such as 1,234.5, 93% or £12. `mark` is the column's decimal mark."""
    text = unicodedata.normalize("NFKC", text.replace(unit, ""))
    if not unit:  # a workbook holds £5 as 5, and 93% as 0.93
        text = re.sub("[£$€]", "", text)
        if text.endswith("%"):
            return read_number(text[:-1], mark, unit) / 100
    text = re.sub("^[(−–]", "-", re.sub("[ '’)]", "", text)).replace("−", "-")
    thousands = "," if mark == "." else "[.]"
    text = re.sub(thousands + r"(?=(\\d\\d,)*\\d\\d\\d(?!\\d))", "", text)
    if mark == "," and "." in text:
        raise ValueError
    return float(text.replace(mark, "."))


'''
DATES = f'''\
def read_date(text, formats):
    """A date as a number of years, or a time alone as a number of hours."""
    match = re.fullmatch(MOMENT, text.lower())
    if not text or not match:
        raise ValueError
    date, hour, minute, second, half = match.groups("")
    hours = int(hour or 0) % 12 + 12 * (half == "pm") if half else int(hour or 0)
    time = hours + int(minute or 0) / 60 + float(second or 0) / 3600
    if not date:
        return time
    for form in formats:
        try:
            day = datetime.strptime(re.sub({dates.BETWEEN_PARTS!r}, " ", date), form).toordinal()
        except ValueError:
            continue
        return 1 + (day + time / 24) / {dates.DAYS_IN_A_YEAR}
    raise ValueError


MOMENT = {dates.MOMENT.pattern!r}
'''


def script_parts(selection: Selection) -> dict[str, str]:
    table = selection.table
    has_dates = any(selection.used[place].kind == "dates" for place in selection.inputs)
    first = table.grid.cells(table.rows[int(selection.whole.argmax())], table.width)
    imports = "import re\nimport unicodedata\n" + "from datetime import datetime\n" * has_dates
    return {
        "imports": f"{imports}\n",
        "takes": TAKES,
        "inputs": "    x = np.array([inputs_for(row) for row in rows])",
        "helpers": ROWS + DATES * has_dates,
        "example": repr([first[table.places[place]] for place in selection.inputs]),
    }


def constants(selection: Selection) -> dict[str, object]:
    places = selection.table.places
    return {
        "how_to_read": [_how_to_read(selection.used[place]) for place in selection.inputs],
        "places": [places[place] for place in selection.inputs],
        "label_place": places[selection.label],
        "table_width": places[-1] + 1,
    }


def _how_to_read(column: Column) -> dict[str, object]:
    if column.kind == "words":
        return {"words": column.contents.words}
    how: dict[str, object] = {"mark": column.mark, "unit": column.unit}
    if column.kind == "dates":
        how = {"formats": dates.FORMATS[column.date_order[0]]}
    if column.filler is not None:
        how |= {"gaps": column.gaps.spellings, "filler": column.filler}
    return how
