"""The expected results come from classroom.py, which never sees the browser's marker."""

import copy
import csv
import io
import json
import re
from collections import Counter

from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.accessibility import assert_accessible
from tests.browser.classroom import (
    AWKWARD,
    CODE,
    FIRST,
    LATER,
    PREDICTED,
    QUESTIONS,
    STARTED,
    UNTRIED,
    WRONG,
    Learner,
    answer_to,
    made_up,
)
from tests.browser.conftest import PHONE, lesson
from tests.browser.practice import check, question
from tests.browser.test_questions import give, questions_in
from tests.browser.test_saved_work import MY_WORK, add_name, exported, go

CLASS = "teachers/class.html"
LEARNER_ROWS = ".nn-class-table tbody:last-child tr"


def add(page, files):
    expect(page.get_by_role("button", name="Choose files")).to_be_enabled()
    payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.locator("[name=files]").set_input_files(payloads)
    expect(page.locator("[data-slot=status]")).not_to_have_text("Reading…")


def notes(page):
    return page.locator("[data-slot=notes] li > span").all_text_contents()


def names(page):
    return page.locator(f"{LEARNER_ROWS} bdi").all_text_contents()


def spreadsheet(page, button, delimiter=","):
    with page.expect_download() as download:
        page.locator(f"button[name={button}]").click()
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbf")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def as_cell(text):
    return f"'{text}" if text[0] in "=+-@" or text.isdigit() else text


def really_exported(page, base):
    """One question of each kind in lesson 2, answered through the page."""
    add_name(go(page, base, MY_WORK), "Learner 40")
    go(page, base, lesson(2))
    learner = Learner("Learner 40", version=2)
    plans = {"predict": WRONG, "choice": LATER, "number": STARTED, "blanks": LATER}
    for asked in {each.kind: each for each in questions_in(lesson(2))}.values():
        box, result = question(page, asked.id), plans.get(asked.kind, FIRST)
        if asked.kind == "written":
            box.get_by_role("textbox").fill(AWKWARD[1])
            check(box).get_by_role("checkbox").first.check()
            result = f"Self-marked: 1 of {len(asked.items)}"
        else:
            for right in {WRONG: [False], LATER: [False, True]}.get(result, [True]):
                give(box, asked, right)
                if result != STARTED:
                    check(box)
        if asked.kind in ("choice", "predict"):
            learner.slips[asked.id] = next(item for item in asked.items if item.mark != "x")
        learner.results[asked.id] = PREDICTED if asked.kind == "predict" else result
    learner.items = exported(go(page, base, MY_WORK))["items"]
    return learner


def test_forty_files_give_the_right_table_mistakes_and_spreadsheets(visit, on_disk):
    page = visit(MY_WORK)
    odd_names = ["=1+1", "+A1", "-A1", "@A1", "007", "<b>Learner</b>", 'Élève "李", 2']
    learners = [made_up(name, seed) for seed, name in enumerate(odd_names)]
    learners += [made_up(f"Learner {seed}", seed) for seed in range(8, 40)]
    learners.append(really_exported(page, on_disk))
    files = [(f"{i}.json", learner.file()) for i, learner in enumerate(learners)]
    stored = page.frames[-1].evaluate("({...localStorage})")
    go(page, on_disk, CLASS)
    add(page, dict(files[:25]))
    add(page, dict(files[25:]) | {"cut.json": files[0][1][:900], "9 (1).json": files[9][1]})

    expect(page.locator("[data-slot=status]")).to_contain_text("40 learners, from 42 files")
    assert notes(page) == [
        "cut.json It is damaged, or it is not saved work from this course. It was left out.",
        "9 (1).json It is a repeat of 9.json. It was left out.",
    ]
    assert sorted(names(page)) == sorted(learner.name for learner in learners)
    assert_accessible(page)

    rows = {row["Learner"]: row for row in spreadsheet(page, "table")}
    outline = json.loads(page.locator("#nn-outline").get_attribute("data-lessons"))
    counted = next(each["items"] for each in outline if each["address"] == lesson(2))
    for learner in learners:
        row = rows[as_cell(learner.name)]
        found = {head.split("(")[-1][:-1]: cell for head, cell in row.items() if ": Q" in head}
        assert {each.id for each in QUESTIONS} <= set(found)
        assert found == {name: learner.results[name] for name in found}, learner.name
        not_done = WRONG, STARTED, UNTRIED, "Self-marked: 0"
        done = [name for name in counted if not learner.results[name].startswith(not_done)]
        assert row[f"2. One neuron: Done (out of {len(counted)})"] == str(len(done))

    answers = {(row["Learner"], row["Question id"]): row for row in spreadsheet(page, "answers")}
    assert len(answers) == sum(len(learner.items) for learner in learners)
    for learner in learners:
        for name, work in learner.items.items():
            field, text = work.get("versions", [work])[0]["answer"][0]
            if field in ("text", "code"):
                assert answers[as_cell(learner.name), name]["Latest answer"] == as_cell(text)

    page.get_by_role("button", name="Lesson 2").click()
    ids = [head.split("(")[-1][:-1] for head in rows["Learner 8"] if "One neuron: Q" in head]
    shown = page.locator(LEARNER_ROWS).evaluate_all(
        """rows => Object.fromEntries(rows.map(row => [
            row.querySelector("bdi").textContent,
            [...row.cells].slice(3).map(cell => cell.firstChild.ariaLabel)]))"""
    )
    assert shown == {each.name: [each.results[name] for name in ids] for each in learners}
    for label, result in ("Right first", FIRST), ("Right later", LATER), ("Wrong", WRONG):
        totals = page.locator(".whole-class tr", has_text=label).locator("td").all_text_contents()
        expected = [sum(each.results[name] == result for each in learners) for name in ids]
        assert [int(total or 0) for total in totals[2:]] == expected

    counts = page.locator("[data-slot=mistakes] article").evaluate_all(
        "cards => cards.map(card => Number(card.querySelector('.nn-mistake strong').textContent))"
    )
    assert len(counts) == 5 and counts == sorted(counts, reverse=True)
    asked = [each for each in questions_in(lesson(2)) if each.kind == "choice"][-1]
    page.locator("thead button").nth(ids.index(asked.id)).click()
    slips = {each.name: each.slips[asked.id] for each in learners if asked.id in each.slips}
    for text, count in Counter(slip.text for slip in slips.values()).items():
        mistake = page.locator("dialog .nn-mistake", has_text=f"Chose “{text}”")
        who = sorted(name for name, slip in slips.items() if slip.text == text)
        assert sorted(mistake.locator("bdi").all_text_contents()) == who
        assert mistake.locator("strong").first.inner_text() == str(count)
        expect(mistake.locator(".why")).to_contain_text(slips[who[0]].why[:15])
    page.keyboard.press("Escape")

    written = page.locator("[data-slot=written] article").first
    written.locator("summary").last.click()
    name = written.get_attribute("data-id")
    works = [each.items[name] for each in learners if name in each.items]
    texts = [work.get("versions", [work])[0]["answer"][0][1] for work in works]
    expect(written.locator(".nn-given")).to_have_count(len(texts))
    assert sorted(written.locator(".nn-given").all_text_contents()) == sorted(texts)
    assert set(texts) == set(AWKWARD)
    page.get_by_role("button", name="<b>Learner</b>").click()
    expect(page.locator("dialog [data-id=code-sigmoid]")).to_contain_text(CODE)
    assert page.locator("nn-class :is(b, img)").count() == 0
    assert page.workers == []
    assert page.frames[-1].evaluate("({...localStorage})") == stored


def test_no_file_is_merged_or_dropped_without_a_word(visit, hosted):
    page = visit(CLASS, hosted, locale="de-DE", **PHONE)
    older, guest = made_up("Learner 1", 1), made_up("", 3)
    newer, next_guest, other = copy.deepcopy(older), copy.deepcopy(guest), made_up("Learner 2", 5)
    for learner in newer, next_guest:
        learner.items["code-sigmoid"]["at"] += 10**10
    unmarked = {"at": 1, "checked": False, "done": False}
    choice = next(each.id for each in QUESTIONS if each.kind == "choice")
    other.items["our-own-question"] = unmarked | {"answer": [["text", "Kept; whole"]]}
    other.items[choice] = unmarked | {"answer": [], "first": [["pick", "0123abcd"]]}
    add(
        page,
        {
            "new.json": newer.file(),
            "old.json": older.file(),
            "same-name.json": made_up("LEARNER 1", 2).file(),
            "guest-a.json": guest.file(),
            "guest-b.json": next_guest.file(),
            "other.json": other.file(),
            "future.json": other.file(version=3),
            "all.zip": b"PK",
            "nothing.json": b"",
        },
    )
    assert names(page) == ["Guest (1)", "Guest (2)", "Learner 1 (1)", "LEARNER 1 (2)", "Learner 2"]
    said = "\n".join(notes(page))
    for words in (
        "old.json It is an older copy of Learner 1’s work in new.json. It was left out.",
        "same-name.json Another file has this name. It has its own row, as LEARNER 1 (2).",
        "guest-a.json It was saved with no name. It shares some answers with Guest (2)",
        "does not have (our-own-question)",
        f"words differently ({choice})",
        "future.json It comes from a newer version",
        "all.zip It is a zip file.",
        "nothing.json It is empty",
    ):
        assert words in said
    kept = [row for row in spreadsheet(page, "answers", ";") if row["Learner"] == "Learner 2"]
    assert kept[-1]["Latest answer"] == "Kept; whole"

    page.get_by_role("button", name="Give it a row").click()
    assert len(names(page)) == 6
    page.get_by_label("Show").select_option(label="2. One neuron")
    page.locator("[data-slot=table]").evaluate("table => table.scrollTo(999, 0)")
    assert 0 < page.locator(f"{LEARNER_ROWS} th").first.bounding_box()["x"] < 30
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_dropped_folder_is_read_and_too_many_files_are_refused(visit, anywhere, tmp_path):
    page = visit(CLASS, anywhere)
    expect(page.get_by_role("button", name="Choose files")).to_be_enabled()
    for number in range(3):
        (folder := tmp_path / "class" / str(number)).mkdir(parents=True)
        (folder / "work.json").write_bytes(made_up(f"Learner {number}", number).file())
        (folder / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "many").mkdir()
    for number in range(498):
        (tmp_path / "many" / f"{number}.json").touch()
    session = page.context.new_cdp_session(page)

    def drop(name):
        data = {"items": [], "files": [str(tmp_path / name)], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            session.send(
                "Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 150, "data": data}
            )

    drop("class")
    expect(page.locator("[data-slot=status]")).to_have_text("3 learners, from 3 files.")
    drop("many")
    expect(page.get_by_role("alert")).to_contain_text("up to 500 files. None of these was added.")
    assert names(page) == ["Learner 0", "Learner 1", "Learner 2"]
    page.get_by_role("button", name="Clear").last.click()
    expect(page.locator("[data-slot=results]")).to_be_hidden()


def test_numbers_and_marks_are_the_worksheets_and_typed_numbers_stay_numbers(visit, site):
    asked = {each.id: each for each in questions_in(lesson(2))}
    learner, gaps = Learner("Learner 1"), asked["02-neuron-passage"]
    for each in asked.values():
        slip = "custard" if each is gaps else None
        given = [["text", "Mine"]] if each.kind == "written" else answer_to(each, slip)
        learner.items[each.id] = {
            "at": 5,
            "answer": given,
            "first": given,
            "checked": True,
            "done": True,
        }
    page = visit(CLASS)
    add(page, {"1.json": learner.file()})
    rows = {row["Question id"]: row for row in spreadsheet(page, "answers")}
    sheet = BeautifulSoup((site / "worksheets" / lesson(2)).read_bytes(), "lxml")
    printed = [
        (q.select_one(".number").text, q.select_one(".marks").text)
        for q in sheet.select(".question")
    ]
    numbered = [(r["Number"], f"[{r['Out of']}]") for r in rows.values() if r["Number"].isdigit()]
    assert sorted(numbered) == sorted(printed)
    assert (rows[gaps.id]["Marks"], rows[gaps.id]["Out of"]) == ("3", "4")
    for each in asked.values():
        if each.kind == "predict":
            assert [rows[each.id][key] for key in ("Result", "Marks", "Out of")] == [
                PREDICTED,
                "",
                "",
            ]
    assert rows["02-new-total"]["Latest answer"] == "-0.6"
    page.get_by_role("switch", name="Use semicolons").check()
    rows = {row["Question id"]: row for row in spreadsheet(page, "answers", ";")}
    assert rows["02-new-total"]["Latest answer"] == "-0,6"


def test_a_whole_class_prints_and_a_failed_exercise_shows_its_code(visit):
    page = visit(CLASS)
    learners = [made_up(f"Learner {number}", 4 * number + 2) for number in range(32)]
    add(page, {f"{each.name}.json": each.file() for each in learners})
    pages = PdfReader(io.BytesIO(page.pdf())).pages
    printed = set(
        re.findall(
            r"Learner\s\d+", "".join(each.extract_text(extraction_mode="layout") for each in pages)
        )
    )
    assert {" ".join(each.split()) for each in printed} == {each.name for each in learners}
    page.get_by_role("button", name="Lesson 2").click()
    page.locator("thead button[title*='Squash the total']").click()
    expect(page.locator("nn-class dialog")).to_contain_text("32 of 32Checked code that failed")
    page.locator("nn-class dialog").get_by_text("Their code").click()
    expect(page.locator("nn-class dialog").locator(".nn-given").first).to_have_text(CODE)


def test_the_page_asks_before_losing_a_class_and_hides_it_from_the_next_name(visit, hosted):
    page, asked = visit(CLASS, hosted), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    add(page, {"1.json": made_up("Learner 1", 1).file()})
    page.locator("h1").click()
    with page.expect_event("dialog"):
        page.evaluate("location.reload()")
    assert asked == ["beforeunload"] and names(page) == ["Learner 1"]
    add_name(go(page.context.new_page(), hosted, MY_WORK), "Learner 2")
    expect(page.locator(LEARNER_ROWS)).to_have_count(0)
