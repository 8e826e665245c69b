"""Putting a table right in its preview, and what links, Undo and predict.py make of that."""

import csv
import json
import random

import numpy as np
import pytest

from site_tools.runtime import links
from site_tools.runtime.session import Session
from tests.course.playground import (
    TABLES,
    chosen,
    exported,
    finish,
    playground,
    preview_text,
    train,
    weights,
    with_table,
    with_text,
)
from tests.course.test_every_demo import assert_sound

SURVEY = [
    "Our survey",
    "When,Pupil,Travel,Breakfast,Pocket money,Attendance,Pets,Late",
    *[
        f"{k % 12 + 1:02}/03/2024 8:{k + 10},Kid{k},{['Bus', 'Walk', 'Car'][k % 3]},"
        f'{["Yes", "No"][k // 3 % 2]},"£{k * 37 % 50 * 40:,}",{50 + k * 13 % 50}%,'
        f"{['None', 1, 2, 1, 3][k % 5]},{'Yes' if k % 3 == 0 and k // 3 % 2 else 'No'}"
        for k in range(48)
    ],
    "Total,,,,99999,,,",
]


def corrected_survey():
    lab = with_text(*SURVEY).set("gaps.6", "zero").set("role.0", "input").set("order.0", "month")
    return lab.set("row.4", False).set("kind.5", "numbers")


def test_a_survey_with_no_numbers_trains():
    lab = with_text(*[",".join(row[2:4] + row[-1:]) for row in csv.reader(SURVEY[1:-1])])
    assert lab.demo.examples.input_names == [
        *["Travel: Bus", "Travel: Car", "Travel: Walk", "Breakfast: No", "Breakfast: Yes"]
    ]
    assert train(lab, 60).number("test-score") == 100
    labels = {each.get_text() for each in lab.soup.select("[data-panel=map] text")}
    assert {"Bus", "Car", "Walk", "Yes", "No"} <= labels
    assert_sound(lab)


@pytest.mark.parametrize("label", [lambda x: x * x, lambda x: "far" if abs(x) > 10 else "near"])
def test_with_one_input_the_label_goes_up_the_map(label):
    lab = train(with_text("x,answer", *[f"{x},{label(x)}" for x in range(-25, 25)]), 300)
    assert "1 input," in lab.status and lab.number("test-score") >= 90
    assert "with x across and answer up" in lab.find("//*[@data-panel='map']//@aria-label")[0]
    assert not lab.find("//select[@name='up']")
    assert_sound(lab)


def test_roles_can_be_changed_and_other_choices_stay():
    lab = with_text(*SURVEY).set("role.2", "unused").set("role.5", "label")
    assert "The label is “Attendance”." in lab.status
    assert lab.demo.examples.source.columns == ["Breakfast", "Pocket money", "Pets", "Late"]
    assert (chosen(lab, "role.2"), chosen(lab, "role.7")) == ("Not used", "Input")
    assert "“Late”, is a guess" in lab.set("role.5", "unused").status


def test_kinds_can_be_changed():
    lab = with_table("label_guess_leak.csv").set("kind.1", "words")
    assert lab.demo.examples.input_names[:3] == ["pclass: 1", "pclass: 2", "pclass: 3"]
    assert chosen(lab, "kind.0") == "Classes"
    assert "a number to predict" in lab.set("kind.0", "numbers").status


def test_the_heading_can_be_moved_and_undone():
    lab = with_table("year_headers.csv")
    before = lab.panels
    assert lab.set("heading", "2").status.startswith("4 rows") and "“66.0”" in lab.status
    assert "only 3 rows" in lab.set("heading", "3").frame["problem"]
    assert lab.undo().panels == before
    assert "“Column 5”" in lab.set("heading", "0").status


def test_rows_can_be_put_back_or_left_out():
    lab = with_table("summary_rows_kept.csv")
    assert lab.set("row.26", True).status.startswith("25 rows")
    assert "line 3 (your choice) and line 27" in lab.set("row.3", False).status
    assert lab.set("row.3", True).status.startswith("25 rows")


def test_a_row_with_too_many_cells_is_named():
    text = (TABLES / "clean.csv").read_text(encoding="utf-8").replace("38.5", "38,5")
    assert "Left out line 2 (too many cells)" in with_text(text).status


def test_a_bad_cell_stops_training_only_while_its_column_is_used():
    lab = with_table("word_in_numbers.csv")
    assert "Line 8 has “about forty” in the column “bill_mm”" in lab.frame["problem"]
    assert not lab.press("play").demo.playing
    assert lab.set("slips.1", "unused").status.startswith("36 rows, 1 input")
    assert not lab.frame["problem"]
    rows = [f"{'oops' if k == 4 else k * 3},{k * 5 % 9},{'ab'[k % 2]}" for k in range(9)]
    assert with_text("id,x,y", *rows).status.startswith("9 rows, 1 input")


def test_the_column_that_empties_the_table_is_the_one_named():
    rows = [f"{k * 5 % 9},{k if k < 2 else ''},{'ab'[k % 2]}" for k in range(9)]
    problem = with_text("x,rare,y", *rows).set("role.1", "input").frame["problem"]
    assert "“rare” has one in 2 rows" in problem


def test_a_chosen_date_is_an_input_and_its_order_is_asked():
    lab = with_text(*SURVEY).set("role.0", "input")
    assert "Which comes first in “01/03/2024 8:10”" in preview_text(lab)
    assert np.ptp(lab.demo.examples.source.x[:, 0]) < 0.04
    assert np.ptp(lab.set("order.0", "month").demo.examples.source.x[:, 0]) > 0.9


def test_a_link_carries_the_corrections_and_no_cell():
    lab = train(corrected_survey(), 7)
    link = lab.press("share").frame["link"]
    held = json.dumps([links.unpacked(link), lab.frame["kept"], lab.frame["settings"]])
    assert not [word for word in ("Bus", "Kid", "Travel", "Late", "survey") if word in held]
    other = playground().follow(link).upload("data", "\n".join(SURVEY).encode())
    assert weights(finish(other.press("play"))) == weights(lab)


@pytest.mark.parametrize("text", ["kind.1=<b>", "heading=", "row.3=in x", "sheet=٣"])
def test_a_link_with_impossible_corrections_is_refused(text):
    assert "damaged" in playground().follow(links.packed({"corrections": text})).frame["problem"]


EARLIER_LINKS = json.loads((TABLES / "earlier_links.json").read_bytes())


@pytest.mark.parametrize("name", EARLIER_LINKS)
def test_a_link_made_before_there_were_corrections_repeats_its_run(name):
    link, first_weights = EARLIER_LINKS[name]
    lab = corrected_survey().follow(link)  # these corrections must not linger
    finish(with_table(name, lab).press("play"))
    np.testing.assert_allclose(weights(lab)[0][0][:3], first_weights, rtol=1e-6)


def test_undo_takes_a_correction_back_with_its_run():
    lab = train(with_text(*SURVEY), 3)
    before = lab.panels, lab.status
    assert (lab.set("gaps.6", "average").undo().panels, lab.status) == before


def test_the_script_takes_rows_as_they_are_written():
    lab = train(corrected_survey(), 40)
    script, examples = exported(lab), lab.demo.examples
    names, *rows = csv.reader(SURVEY[1:3] + SURVEY[4:-1])
    inputs = np.array([script["inputs_for"](row) for row in rows])
    np.testing.assert_allclose(examples.scale(inputs), examples.inputs(examples.source.x))
    answers = script["predict"](rows)
    assert set(answers) == {"Yes", "No"}
    assert script["predict"]([row[:-1] for row in rows]) == answers
    assert script["predict"]([row[:1] + row[2:-1] for row in rows]) == answers
    assert script["predict"]([dict(zip(names, row, strict=True)) for row in rows]) == answers
    with pytest.raises(ValueError, match=r"Travel cannot be 'Boat'.*Bus"):
        script["predict"]([[*rows[0][:2], "Boat", *rows[0][3:]]])


def test_markup_in_any_cell_stays_text():
    bad = "<img src=x onerror=f()>'''{x}\\"
    rows = [f"{bad}{k % 2},{'NA' if k == 3 else k * 5 % 9},{bad}{k % 3}" for k in range(12)]
    lab = with_text(bad, f"{bad}a,{bad}b,{bad}c", *rows, bad)
    assert lab.status.startswith("11 rows") and not lab.soup.select("img")
    assert exported(lab)["predict"]([[f"{bad}1", "4"]])[0].startswith(bad)


@pytest.mark.parametrize("seed", range(4))
def test_random_use_of_the_preview(seed):
    rng, lab = random.Random(seed), with_text(*SURVEY)
    topics = [
        "role",
        "kind",
        "row",
        "gaps",
        "order",
        "slips",
        "heading",
        "label_column",
        "across",
        "up",
        "step",
    ]
    for _ in range(40):
        moves = [move for move in lab.moves(rng) if move[0]["name"].partition(".")[0] in topics]
        assert_sound(lab.make(rng.choice(moves), rng))
        assert lab.panels == Session(lab.demo).update()["panels"], "a cached panel is stale"
