"""Steps that the playground's tests share."""

import io
from pathlib import Path

import openpyxl

from site_tools.demos.playground.table.file import File
from site_tools.demos.playground.table.reading import Table
from site_tools.demos.playground.table.selection import Selection
from tests.course.driver import Driver

TABLES = Path(__file__).with_name("tables")


def playground(**settings):
    return Driver("playground", **settings)


def finish(lab):
    while lab.demo.playing:
        lab.demo.advance()
    return lab.send()


def train(lab, epochs):
    return finish(lab.set("epochs", epochs).press("train"))


def with_table(name, lab=None):
    return (lab or playground()).upload("data", (TABLES / name).read_bytes(), name)


def with_text(*lines):
    return playground().upload("data", "\n".join(lines).encode())


def guessed(content):
    """The table as it is first read, without the playground round it."""
    file = File("table", content if isinstance(content, bytes) else content.encode())
    return Selection.guessed(Table(file, {}))


def chosen(lab, name):
    """What a menu shows."""
    (option,) = lab.find(f'//select[@name="{name}"]/option[@selected]')
    return option.text


def preview_text(lab):
    return lab.soup.select_one(".nn-preview").get_text(" ")


def exported(lab):
    """The names that predict.py defines."""
    names = {}
    exec(lab.press("save", "script").frame["downloads"][0]["text"], names)
    return names


def xlsx(**sheets):
    """A sheet is a list of rows, or a dictionary of cells such as "B2"."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        if isinstance(content, dict):
            for place, value in content.items():
                sheet[place] = value
        else:
            for row in content:
                sheet.append(row)
    book.save(file)
    return file.getvalue()


def weights(lab):
    return lab.demo.run.model.weights.tolist(), lab.demo.run.model.biases.tolist()


def epochs_to_reach(demo, score, most):
    """None if the test score has not got there after `most` epochs."""
    while demo.run.epoch < most and not demo.run.blown_up:
        demo.advance()
        if demo.run.seen % (5 * demo.run.size) == 0 and demo.run.scores.test_score >= score:
            return demo.run.epoch
    return None
