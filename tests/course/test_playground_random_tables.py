"""Seeded tables: one result however a table is written, and nothing lost from a damaged one."""

import csv
import io
import random

import numpy as np
import pytest

from site_tools.demos.playground.table.preview import preview
from site_tools.demos.playground.table.text import plain
from site_tools.runtime.controls import InputError
from tests.course.playground import TABLES, exported, guessed, playground, xlsx

TITLES = [["Results"], ["Table 3: pupils, by school; 2024"], ["Year", "2024"], ["# by hand"], []]
FOOTERS = [["Source: a survey, 2024"], ["Notes"], ["* estimated"], ["Checked by", "AB"], []]
UNITS = ["{}", "{}", "{}%", "{} %", "£{}", "{} €", "${}", "{} kg"]


def made_up(rng):
    """Headings, and rows of numbers and words that end with a class."""
    count, size = rng.randint(8, 40), rng.choice([10, 1000, 100_000])
    columns = {
        f"measure {k}": [rng.randint(-size * 20, size * 100) / 100 for _ in range(count)]
        for k in range(rng.randint(2, 4))
    }
    columns["house"] = [["red", "blue", "sky, pale"][k % 3] for k in range(count)]
    columns["result"] = [["pass", "fail"][k // 2 % 2] for k in range(count)]
    return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]


def written(names, rows, rng):
    mark, gap = rng.choice(
        [(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", "\xa0")]
    )
    units = [rng.choice(UNITS) for _ in names]
    minus = rng.choice("-−")

    def spelt(cell, unit):
        if isinstance(cell, str):
            return cell
        digits = f"{abs(cell):,.2f}".translate({ord(","): gap, ord("."): mark})
        return minus * (cell < 0) + unit.format(digits)

    body = [list(map(spelt, row, units)) for row in rows]
    sums = [sum(column) for column in list(zip(*rows, strict=True))[:-2]]
    total = [*map(spelt, sums, units), rng.choice(["Total", "Sum of all"]), ""]
    lines = [*rng.sample(TITLES, rng.randint(0, 3)), names, *body]
    lines += [total] * rng.randint(0, 1) + rng.sample(FOOTERS, rng.randint(0, 3))
    if rng.random() < 0.5:  # as a spreadsheet pads them
        lines = [line + [""] * (len(names) - len(line)) for line in lines]
    if rng.random() < 0.1:
        return xlsx(Sheet=lines), body
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=rng.choice(",;\t|"),
        lineterminator=rng.choice(["\n", "\r\n"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows(lines)
    return text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])), body


@pytest.mark.parametrize("seed", range(10))
def test_one_table_gives_one_result_however_it_is_written(seed):
    rng = random.Random(seed)
    names, rows = made_up(rng)
    for _ in range(20):
        content, body = written(names, rows, rng)
        selection = guessed(content)
        assert not selection.fault, content
        source = selection.source
        assert [*source.columns, source.answer_name] == names, content
        read = [
            [*x[:-1], source.words[-1][int(x[-1])], source.classes[answer]]
            for x, answer in zip(source.x.tolist(), source.answers, strict=True)
        ]
        assert read == rows, content
    inputs_for = exported(playground().upload("data", content))["inputs_for"]
    assert [inputs_for(row)[:-3] for row in body] == [row[:-2] for row in rows]


SAMPLES = [
    path.read_bytes() for path in sorted(TABLES.iterdir()) if path.suffix in (".csv", ".data")
]
SCRAPS = [
    *'",;\t| \n\r%£.-(\0',
    "\n\n",
    "NA",
    "None",
    "..",
    "Total",
    "1e400",
    "1e99",
    "٣",
    "²",
    "12:30",
    "31/31/2024",
    "<b>",
    "\n,,\n",
]


def damaged(content, rng):
    for _ in range(rng.choice([1, 2, 5, 20])):
        start = rng.randrange(len(content) + 1)
        end = start + rng.choice([0, 0, 0, 1, 1, 5, 200])
        scrap = rng.choice([rng.choice(SCRAPS).encode()] * 8 + [b"", content[start // 2 : start]])
        content = content[:start] + scrap + content[end:]
    return content


def assert_every_line_is_accounted_for(selection, content):
    table, grid = selection.table, selection.table.grid
    used = np.array(table.rows)[selection.whole].tolist()
    gaps = int((~selection.whole).sum())
    under = [row for row in table.left_out if row >= table.first]
    assert table.first + len(used) + gaps + len(under) == len(grid.rows)
    page = preview(selection, True)
    assert not gaps or f"{gaps:,} with a missing value" in page
    assert all(f"({table.left_out[row]})" in page for row in under)
    assert not table.heading or "above the headings" in page
    # Counted apart from the reader: each line with a letter or digit starts a row, or is noted.
    text = plain(content.decode(errors="replace")).replace("\r\n", "\n").replace("\r", "\n")
    lines = {k for k, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, line))}
    assert lines <= set(grid.lines) or "runs on from" in page


@pytest.mark.parametrize("seed", range(10))
def test_a_damaged_table_is_refused_or_loses_no_row_without_a_note(seed):
    rng, opened = random.Random(seed), 0
    for turn in range(100):
        content = damaged(rng.choice(SAMPLES), rng)
        try:
            selection = guessed(content)
        except InputError:
            continue
        opened += 1
        assert_every_line_is_accounted_for(selection, content)
        if not selection.fault:
            assert np.isfinite(selection.source.x).all()
        if turn % 10 == 0:
            playground().upload("data", content).press("step").press("save", "script")
    assert opened > 50


@pytest.mark.parametrize("name", ["clean.xls", "clean.ods"])
def test_a_damaged_workbook_gives_no_traceback(name):
    rng = random.Random(0)
    for _ in range(60):
        content = bytearray((TABLES / name).read_bytes())
        content[rng.randrange(8, len(content))] = rng.randrange(256)
        try:
            guessed(bytes(content))
        except InputError as error:
            assert str(error)
