"""Tables that invite a wrong guess, each with its right reading. All are made up."""

import pytest

from tests.course.playground import chosen, guessed, preview_text, train, with_table, with_text
from tests.course.test_every_demo import assert_sound

CASES = {
    "year_headers.csv": (5, "2021", ["2019", "2020"]),
    "one_numeric_header.csv": (4, "kind", ["height", "2020", "mass"]),
    "thousands_points.csv": (5, "kind", ["rent", "income"]),
    "percentages.csv": (60, "Passed", ["Hours", "Attendance", "Sleep"]),
    "money.csv": (80, "Price", ["Area", "Bedrooms", "Age"]),
    "yes_no_blames_timestamp.csv": (4, "Late today", ["Age", "Walks to school", "Had breakfast"]),
    "numeric_target_loses_to_words.csv": (7, "final_mark", ["hours", "sleep", "house"]),
    "label_guess_leak.csv": (6, "survived", ["pclass", "age", "class"]),
    "id_as_input.csv": (6, "result", ["a", "b"]),
    "summary_rows_kept.csv": (24, "c", ["a", "b"]),
    "unlabelled_sum.csv": (60, "Score", ["Hours", "Sleep"]),
    "footer_line.csv": (4, "result", ["a", "b"]),
    "side_note.csv": (60, "Passed", ["Hours", "Sleep"]),
    "class_called_na.csv": (60, "Region", ["GDP", "Life"]),
    "none_means_zero.csv": (4, "pets", ["a", "b"]),
    "space_separated.data": (24, "Column 3", ["Column 1", "Column 2"]),
    "address_on_two_lines.csv": (4, "kind", ["width", "height"]),
}


def source(lab):
    return lab.demo.examples.source


@pytest.mark.parametrize("name", CASES)
def test_its_rows_label_and_inputs(name):
    rows, label, inputs = CASES[name]
    lab = with_table(name)
    assert lab.status.startswith(f"{rows} rows,") and f"“{label}”, is a guess" in lab.status
    assert (source(lab).columns, lab.frame["problem"]) == (inputs, "")
    assert_sound(train(lab, 2))
    assert lab.number("epoch") == 2


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("year_headers.csv", ["it never varies"]),
        ("id_as_input.csv", ["an id"]),
        ("yes_no_blames_timestamp.csv", ["a date or a time", "Yes or no"]),
        ("summary_rows_kept.csv", ["lines 26 and 27 (a summary)", "Class average", "Total marks"]),
        ("unlabelled_sum.csv", ["line 63 (a summary)", "2220"]),
        ("footer_line.csv", ["line 7 (a note)", "Source: class survey"]),
        ("address_on_two_lines.csv", ["runs on from line 2"]),
    ],
)
def test_the_preview_says_what_is_not_used_and_why(name, words):
    text = preview_text(with_table(name))
    assert [each for each in words if each not in text] == []


def test_a_point_that_may_mark_thousands_gets_a_question():
    lab = with_table("thousands_points.csv")
    assert source(lab).x[:3, 0].tolist() == [846, 1320, 752]
    assert "question" in lab.status and "Which number is “1.320”, in “rent”?" in preview_text(lab)
    assert source(lab.set("mark.0", "point")).x[:3, 0].tolist() == [846, 1.32, 752]
    assert "question" not in lab.set("mark.1", "comma").status


def test_percentages_train():
    assert train(with_table("percentages.csv"), 100).number("test-score") >= 90


def test_money_is_a_number_to_predict():
    lab = with_table("money.csv")
    assert source(lab).answers[:2].tolist() == [230_600, 323_000] and not source(lab).classes
    assert chosen(lab, "kind.3") == "Money"


def test_an_input_that_gives_the_label_away_is_named_even_after_training():
    lab = with_table("label_guess_leak.csv")
    assert "away" not in lab.status
    status = train(lab.set("label_column", "3"), 5).status
    assert "The label is “class”. “pclass” gives the label away." in status
    assert "away" not in lab.press("toggle_input", "1").status


def test_a_number_in_other_units_gives_the_label_away():
    rows = [f"{k * 7 % 31},{k * k % 17},{k * 7 % 31 * 1.8 + 32:.1f}" for k in range(30)]
    assert "“C” gives the label away" in with_text("C,wind,F", *rows).status


def test_na_can_be_a_class_or_a_gap():
    lab = with_table("class_called_na.csv")
    assert source(lab).classes == ["AS", "EU", "NA"]
    assert lab.set("gaps.2", "out").status.startswith("40 rows, 2 inputs, 2 classes")


def test_rows_with_none_are_shown_and_can_be_kept():
    lab = with_table("none_means_zero.csv")
    assert "2 rows have “None” in “pets” (lines 2 and 5)" in preview_text(lab)
    assert lab.set("gaps.2", "zero").status.startswith("6 rows")
    assert source(lab).classes == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("93%|5.5 %|100|0%", [93, 5.5, 100, 0]),
        ("£1,200|-£5.50|(£30)|7", [1200, -5.5, -30, 7]),
        ("1.200,50 €|3 €|−4,25 €|12 000 €", [1200.5, 3, -4.25, 12000]),
        ("₹1,23,456|₹99|₹12,345|₹5", [123456, 99, 12345, 5]),
        ("170cm|165 cm|158|181.5cm", [170, 165, 158, 181.5]),
        ("1'200|13'500|7|950", [1200, 13500, 7, 950]),
    ],
)
def test_numbers_as_people_write_them(cells, values):
    rows = [f"{cell}\t{'ab'[k % 2]}" for k, cell in enumerate(cells.split("|"))]
    assert guessed("\n".join(["x\ty", *rows])).source.x[:, 0].tolist() == values


@pytest.mark.parametrize("cells", ["£5|£7|$9|£2|£4", "50%|70%|0.9|20%|35%", "9 g|7 g|2 kg|4 g|5 g"])
def test_a_cell_in_other_units_is_not_taken_at_face_value(cells):
    rows = [f"{cell},{'ab'[k % 2]}" for k, cell in enumerate(cells.split("|"))]
    assert guessed("\n".join(["x,y", *rows])).fault.startswith("Line 4 has")


def test_a_statistics_office_download():
    years = ",".join(f'"{year}"' for year in range(2015, 2021))
    rows = [
        f'"Land {k}","L{k}","Births",'
        + "".join(f'"{k * 3 % 11 + y / 4}",' for y in range(5))
        + '"",'
        for k in range(12)
    ]
    rows[3] = rows[3].replace('"9.25"', '".."')
    top = ['"Data Source","Indicators",', "", '"Last Updated Date","2024-06-28",', ""]
    lab = with_text(
        *top, f'"Country","Code","Indicator",{years},', *rows, "", "Data from database: X"
    )
    assert lab.status.startswith("11 rows, 4 inputs") and "“2019”" in lab.status
    assert chosen(lab, "heading").startswith("Line 5")


@pytest.mark.parametrize(
    ("last", "kept"),
    [("Max,4,7", True), ("Zoe,40,70", True), ("Mean,4,5", False), ("TOTAL:,36,45", False)],
)
def test_a_last_row_is_a_summary_only_with_good_reason(last, kept):
    rows = [f"P{k},{k * 5 % 9},{k * 7 % 11}" for k in range(9)]
    assert len(guessed("\n".join(["name,a,b", *rows, last])).source.x) == 9 + kept


def test_a_value_called_average_is_no_summary():
    rows = [f"{['Good', 'Average', 'Poor'][k % 3]},{k * 5 % 9},{k * 7 % 11}" for k in range(11)]
    assert len(guessed("\n".join(["rating,a,b", *rows])).source.x) == 11


@pytest.mark.parametrize("name", ["id", "pupil_id", "PupilID", "Candidate number", "#", "Row"])
def test_an_id_is_neither_an_input_nor_the_label(name):
    rows = [f"{k * 5 % 9},{k * 7 % 11},{k * k + 100}" for k in range(9)]
    found = guessed("\n".join([f"humid,paid,{name}", *rows])).source
    assert (found.columns, found.answer_name) == (["humid"], "paid")


def test_headings_that_look_like_measurements():
    rows = [f"{11 + k * 5 % 9 / 4},{23 + k * 7 % 11 / 4},{50 + k * k % 13}" for k in range(9)]
    found = guessed("\n".join(["100m,200m,400m", *rows])).source
    assert (found.columns, len(found.x)) == (["100m", "200m"], 9)


def test_forms_such_as_7a_are_words():
    rows = [f"{k * 5 % 9},{'7B' if k < 2 else '7A' if k % 2 else '8A'}" for k in range(20)]
    assert guessed("\n".join(["x,form", *rows])).source.classes == ["7A", "7B", "8A"]


def test_a_column_of_codes_that_are_partly_numbers_stops_nothing():
    rows = [f"{'PC ' * (k % 4 == 0)}{k * k + 100},{k * 5 % 9},{k % 2}" for k in range(40)]
    lab = with_text("ticket,age,survived", *rows)
    assert lab.status.startswith("40 rows, 1 input") and "a mix of" in preview_text(lab)


def test_words_that_nearly_match_are_pointed_out():
    rows = [f"{'Bus.' if k == 4 else ['Bus', 'Car'][k % 2]},{k * 5 % 9}" for k in range(12)]
    assert "“Bus” and “Bus.” count as different" in preview_text(with_text("by,time", *rows))


def test_totals_of_parts_and_a_block_of_statistics():
    part = [f"g{k % 2},{k * 5 % 9},{k * 7 % 11}" for k in range(9)]
    rows = [*part, "Total,36,45", *part, "Total,36,45", "Max,8,10", "Min,0,0"]
    assert "Left out lines 11, 21, 22 and 23 (a summary)" in with_text("group,a,b", *rows).status


def test_numbers_near_2000_are_not_taken_for_a_row_of_years():
    rows = [f"{1800 + k * 170 % 1100},{1950 + k * 370 % 900},{'ab'[k % 2]}" for k in range(12)]
    assert len(guessed("\n".join(rows)).source.x) == 12
