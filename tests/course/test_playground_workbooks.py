"""Tables in .xlsx, .xls and .ods workbooks."""

import csv
import datetime
import io
import zipfile

import pytest

from site_tools.demos.playground.table import workbook
from tests.course.playground import (
    TABLES,
    chosen,
    exported,
    guessed,
    playground,
    preview_text,
    xlsx,
)
from tests.course.test_playground_tables import CLEAN, assert_is_the_clean_table

HEADER, *CELLS = csv.reader(CLEAN.splitlines())
BIRDS = [HEADER, *[[int(mass), float(bill), species] for mass, bill, species in CELLS]]
ODS = (TABLES / "clean.ods").read_bytes()


def loaded(content):
    return playground().upload("data", content, "book")


def repacked(content, part, change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [xlsx(Birds=BIRDS), (TABLES / "clean.xls").read_bytes(), ODS],
    ids=["xlsx", "xls", "ods"],
)
def test_each_kind_of_workbook(content):
    assert_is_the_clean_table(guessed(content).source)


def test_lines_are_the_sheets_own_row_numbers():
    rows = [[], [], [None, "Birds"], [], *[[None, *row] for row in BIRDS], [], [None, "By me"]]
    lab = loaded(xlsx(Birds=rows))
    assert_is_the_clean_table(lab.demo.examples.source)
    assert chosen(lab, "heading").startswith("Line 5") and "line 43 (a note)" in lab.status


def test_a_cover_sheet_is_passed_over_and_another_can_be_chosen():
    lab = loaded(xlsx(Cover=[["Read me"]], Blank=[], Birds=BIRDS, Few=BIRDS[:1] + BIRDS[::4][1:]))
    assert chosen(lab, "sheet") == "Birds" and lab.status.startswith("36 rows")
    assert "That sheet cannot be used. It is empty." in lab.set("sheet", "1").frame["problem"]
    assert lab.set("sheet", "3").status.startswith("9 rows")


def test_dates_truths_errors_and_fractions():
    day = datetime.datetime(2024, 3, 1)
    rows = [
        [day + datetime.timedelta(hours=12 * k), k % 2 == 0, 1.125 + k % 5, "ab"[k % 2]]
        for k in range(12)
    ]
    rows[3][2] = "#DIV/0!"
    lab = loaded(xlsx(Sheet=[["when", "even", "share", "kind"], *rows]))
    assert [chosen(lab, f"kind.{k}") for k in range(3)] == ["Dates", "Yes or no", "Numbers"]
    assert lab.status.startswith("11 rows") and "Which number" not in preview_text(lab)
    inputs_for = exported(lab.set("role.0", "input"))["inputs_for"]
    assert inputs_for(rows[0]) == inputs_for(["2024-03-01", "TRUE", "112.5%"])
    assert inputs_for(rows[0]) == inputs_for(["2024-03-01", "true", "£1.125"])


def far_down(xml):
    gap = b'<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row>'
    head, tag, tail = xml.rpartition(b"<table:table-row")
    return head + gap + tag + tail


REFUSED = {
    "more than 50,000 rows": lambda: xlsx(Sheet=[[k, 1] for k in range(50_300)]),
    "150 columns": lambda: xlsx(Sheet=[list(range(150))] * 6),
    "cells beyond the limit": lambda: xlsx(Sheet={"A1": 1, "XFD1048576": 2}),
    "beyond the limit": lambda: repacked(ODS, "content.xml", far_down),
    "over 20 MB": lambda: xlsx(Sheet=[["a" * 30_000, 1]] * 700),
    "damaged": lambda: xlsx(Birds=BIRDS)[:2000],
    "is not an .xlsx": lambda: workbook.OLD_EXCEL + bytes(3000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    assert cause in loaded(REFUSED[cause]()).frame["problem"]


def test_a_workbook_that_unpacks_to_too_much_is_refused_unopened(monkeypatch):
    monkeypatch.setattr(workbook, "_calamine", None)
    content = repacked(ODS, "content.xml", lambda xml: xml + b" " * workbook.MOST_UNPACKED_BYTES)
    assert "unpacks to more than 100 MB" in loaded(content).frame["problem"]


def test_the_empty_rows_that_end_an_ods_sheet_are_no_cells():
    empty = b'<table:table-cell table:number-columns-repeated="16000"/>'
    rest = b'<table:table-row table:number-rows-repeated="1048000">%s</table:table-row>' % empty

    def padded(xml):
        xml = xml.replace(b"</table:table-row>", empty + b"</table:table-row>")
        return xml.replace(b"</table:table>", rest + b"</table:table>")

    assert_is_the_clean_table(guessed(repacked(ODS, "content.xml", padded)).source)
