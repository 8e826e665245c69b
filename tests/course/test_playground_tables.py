"""Tables as people really save them. The measurements in tables/ are made up."""

import json
import re
import unicodedata

import numpy as np
import pytest

from site_tools.runtime.controls import InputError
from tests.course.playground import TABLES, guessed, playground, train, with_table
from tests.course.test_every_demo import assert_sound

CLEAN = (TABLES / "clean.csv").read_text(encoding="utf-8")
HEADER, *ROWS = CLEAN.splitlines()
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def read(content):
    selection = guessed(content)
    if selection.fault:
        raise InputError(selection.fault)
    return selection.source, [*filter(None, [selection.left_out]), *selection.table.notes]


def lines(*rows):
    return "\n".join(rows)


def assert_is_the_clean_table(source):
    cells = [row.split(",") for row in ROWS]
    assert source.x.tolist() == [[float(mass), float(bill)] for mass, bill, _ in cells]
    assert [source.classes[k] for k in source.answers] == [species for *_, species in cells]


@pytest.mark.parametrize("name", ["clean.csv", "windows_semicolons.csv", "label_first.tsv"])
def test_the_same_data_however_it_was_saved(name):
    lab = with_table(name)
    assert "36 rows, 2 inputs, 3 classes" in lab.status
    assert lab.demo.examples.input_names == ["mass_g", "bill_mm"]
    assert_is_the_clean_table(lab.demo.examples.source)


def test_it_trains_with_default_settings_and_the_axes_keep_their_units():
    lab = train(with_table("clean.csv"), 100)
    assert min(lab.number("train-score"), lab.number("test-score")) >= 90
    labels = {each.get_text() for each in lab.soup.select("[data-panel=map] text")}
    assert {"mass_g", "bill_mm", "4000", "5000", "40", "50"} <= labels
    assert_sound(lab)


def test_a_word_among_numbers_is_named_and_what_was_loaded_stays():
    lab = train(with_table("clean.csv"), 3)
    before = lab.panels
    problem = with_table("word_in_numbers.csv", lab).frame["problem"]
    assert all(part in problem for part in ("Line 8", "bill_mm", "about forty"))
    table = before["table"].replace('data-column="top"', 'data-column="rest"')
    assert lab.panels == before | {"held-back": lab.panels["held-back"], "table": table}
    assert "35 rows" in lab.press("load_anyway").set("slips.1", "out").status
    assert lab.undo().panels["map"] == before["map"]


def test_markup_and_formulas_stay_text_on_the_page_and_in_exports():
    lab = with_table("markup_label.csv")
    shown = [each.get_text() for each in lab.soup.select("[data-panel=key] .nn-legend > span")]
    assert shown == ["<b>Gentoo</b>", "=1+1", "Adélie"]
    assert not lab.soup.select("b")
    assert (
        json.loads(lab.press("save", "weights").frame["downloads"][0]["text"])["classes"] == shown
    )


def test_quotes_and_braces_in_names_stay_text_in_the_script():
    name = "'''\\ {x} \"\"\""
    cell = '"' + name.replace('"', '""') + '"'
    lab = playground().upload(
        "data", CLEAN.replace("Gentoo", cell).replace("mass_g", cell).encode()
    )
    script = {}
    exec(lab.press("save", "script").frame["downloads"][0]["text"], script)
    assert name in script["CLASSES"] and name in script["COLUMNS"]


RESAVED = {
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "a mark and a comment": f"# Birds\n{CLEAN}".encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "no header": lines(*ROWS),
    "numbered header": lines("0,1,2", *ROWS),
    "index": lines(f",{HEADER}", *[f"{k},{row}" for k, row in enumerate(ROWS)]),
    "R's row names": lines(HEADER, *[f'"{k + 1}",{row}' for k, row in enumerate(ROWS)]),
    "all quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "headings": lines("sep=,", "Rows,36,", "Size,,Kind", HEADER, "g,mm,", *ROWS),
    "code fence": f"```csv\n{CLEAN}```",
    "thousands commas": re.sub(r"(\d)(\d{3})", r'"\1,\2"', CLEAN),
    "thousands points": re.sub(r"(\d)(\d{3})", r"\1.\2", EUROPEAN),
    "thousands spaces": re.sub(r"(\d)(\d{3})", "\\1\u00a0\\2", EUROPEAN),
    "spaces": CLEAN.replace(",", "   "),
    "spaces and decimal commas": EUROPEAN.replace(";", " "),
    "units in the cells": re.sub(r"\d{4}", r"\g<0> g", CLEAN),
    "headings again": lines(HEADER, *ROWS[:20], HEADER, *ROWS[20:]),
    "a footer with commas": f"{CLEAN}\nSource: a survey, 2024, page 3, table 1",
    "a Markdown table": re.sub(
        r"(?m)^.+$", r"|\g<0>|", lines(HEADER, "---,---,---", *ROWS)
    ).replace(",", " | "),
    "one unit": lines(HEADER, ",mm,", *ROWS),
    "a note in the margin": CLEAN.replace("38.5,Adélie", "38.5,Adélie,,check this one"),
    "R's named rows": lines(HEADER, *[f"bird{k},{row}" for k, row in enumerate(ROWS)]),
    "wide digits": CLEAN.replace("38.5", "３８．５"),
}


@pytest.mark.parametrize("how", RESAVED)
def test_ordinary_resavings_load_right(how):
    assert_is_the_clean_table(read(RESAVED[how])[0])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Sië Vîgö-Suçgélü", "utf-8"),
        ("Bugu 👩‍💻 ✅", "utf-8"),
        ("谷沪", "utf-8"),
        ("niño", "cp1252"),
    ],
)
def test_letters_of_any_language_survive(name, encoding):
    source, notes = read(CLEAN.replace("Adélie", name).encode(encoding))
    assert name in source.classes
    assert ("Western European" in " ".join(notes)) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "row",
    ["3338,,Adélie", "3338,n/a,Adélie", "3338,38.8,", "3338,..,Adélie", "3338,38.8,..", "3338"],
)
def test_a_row_with_a_gap_is_never_left_out_silently(row):
    lab = playground().upload("data", CLEAN.replace("3338,38.8,Adélie", row).encode())
    assert "35 rows" in lab.status and "Left out 1 with a missing value (line 4)" in lab.status


def test_a_row_of_totals_is_not_an_example():
    source, notes = read(lines(HEADER, *ROWS, "148953,1627.6,Total"))
    assert_is_the_clean_table(source)
    assert notes == ["Left out line 38 (a summary)."]


REFUSED = {
    "empty": "",
    "no rows": HEADER,
    "only one column": CLEAN.replace(",", "_"),
    "CSV UTF-8": b"PK\x03\x04" + np.random.default_rng(0).bytes(3000),
    "Line 2 has “3.556 kg”": CLEAN.replace("3556", "3.556 kg"),
    "Line 2 has “inf”": CLEAN.replace("38.5", "inf"),
    "Line 2 has “1e999”": CLEAN.replace("38.5", "1e999"),
    "Line 2 has “38,5”": CLEAN.replace("38.5", '"38,5"'),
    "Line 2 has a quotation mark": CLEAN.replace("Adélie", '"Adélie', 1),
    "“c” has 9 different values": lines("b,c", *[f"id{k},name{k}" for k in range(9)]),
    "more than 50,000 rows": "a,b,c\n" + "1,2,x\n" * 50_001,
    "101 columns": lines(*["1," * 100 + "x"] * 5),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        read(REFUSED[cause])


def test_a_file_over_the_limit_is_refused_unread():
    event = {"kind": "file", "name": "data", "file": "big.csv", "size": 20_000_001, "path": ""}
    assert "larger than 20 MB" in playground().send(event).frame["problem"]


def wide_table(rows, columns):
    x = np.random.default_rng(0).normal(size=(rows, columns)).round(2)
    body = [",".join(map(str, row)) + (",up" if row[-1] > 0 else ",down") for row in x.tolist()]
    return lines(",".join([*[f"m{k}" for k in range(columns)], "way"]), *body).encode()


@pytest.mark.parametrize(("rows", "columns"), [(50_000, 2), (60, 99)])
def test_tables_at_the_limits_load_and_train(rows, columns):
    lab = playground().upload("data", wide_table(rows, columns))
    assert f"{rows:,} rows, {columns} inputs" in lab.status
    assert_sound(lab.press("play").advance(2))


def test_it_trains_on_every_input_and_plots_the_chosen_pair():
    lab = train(playground().upload("data", wide_table(200, 4)), 20)
    assert lab.number("test-score") >= 90  # the answer depends only on a column off the map
    labels = {each.get_text() for each in lab.set("up", "3").soup.select("[data-panel=map] text")}
    assert {"m0", "m3"} <= labels and lab.number("epoch") == 20
    assert train(lab.press("toggle_input", "3"), 20).number("test-score") < 75
    assert "a number to predict" in lab.set("label_column", "0").status
    for column in "1", "2":
        assert not lab.frame["problem"]
        lab.press("toggle_input", column)
    assert "from 1 column" in lab.status
    assert "No column is an input" in lab.press("toggle_input", "4").frame["problem"]


@pytest.mark.parametrize("spell", ["{}e-12", "{}e15", "17000000{}", "7"])
def test_columns_of_any_size_can_be_plotted(spell):
    lab = playground().upload(
        "data", re.sub(r"\d{4}", lambda m: spell.format(m[0]), CLEAN).encode()
    )
    assert "36 rows" in lab.status
    assert_sound(train(lab, 2))


def test_the_table_is_still_there_after_reset():
    assert "36 rows" in with_table("clean.csv").press("reset").set("pattern", "table").status
