"""When two versions of some work meet, both are kept, and the page says so."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from site_tools.runtime.grading.exercise import Exercise
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import lesson
from tests.browser.hosting import serving
from tests.browser.practice import check, exercise, message, press, question, type_answer, write
from tests.browser.test_exams import EXAM_ROUTE, answer, assert_no_feedback, assert_scores
from tests.browser.test_exams import press as press_all
from tests.browser.test_saved_work import (
    FILL,
    MY_WORK,
    add_name,
    answer_of,
    exported,
    file_of,
    go,
    on_show,
    open_file,
    typed,
)
from tests.course.exercises import SOURCES
from tests.course.questions import questions_in

pytestmark = pytest.mark.still_demos

SCRATCHPAD = "labs/scratchpad.html"
FORWARD = Exercise("forward", SOURCES).code_of("solution") + "# mine\n"


@pytest.fixture
def device(visit, on_disk):
    def make(name="Learner 1"):
        page = go(visit(MY_WORK), on_disk, MY_WORK)
        if name:
            add_name(page, name)
        return page

    return make


def carry(source, destination, base):
    file = exported(go(source, base, MY_WORK))
    open_file(go(destination, base, MY_WORK), file)
    expect(destination.get_by_role("status")).to_contain_text("Opened as")


def code_in(box):
    return box.locator("textarea").input_value()


def test_a_hint_on_another_device_does_not_replace_code_that_passed(device, on_disk):
    a, b = device(), device()
    press(write(exercise(go(a, on_disk, lesson(4)), "code-forward"), FORWARD), "Check")
    press(exercise(go(b, on_disk, lesson(4)), "code-forward"), "Hint")
    carry(a, b, on_disk)
    carry(b, a, on_disk)
    for page in a, b:
        box = exercise(go(page, on_disk, lesson(4)), "code-forward")
        assert code_in(box) == FORWARD and "You have passed" in message(box)
        expect(box.locator(".nn-help > :visible")).to_have_count(1)
        expect(box.locator(".nn-version")).to_have_count(0)


def test_two_scratchpads_are_one_press_apart_and_travel_on_together(device, on_disk):
    a, b, c = device(), device(), device()
    for page, text in (a, "from_a = '<b>'"), (b, "from_b = 2"):
        write(exercise(go(page, on_disk, SCRATCHPAD), "scratchpad"), text)
    carry(a, b, on_disk)
    b.get_by_role("status").get_by_role("link", name="Scratchpad").click()
    box = exercise(b, "scratchpad")
    expect(box.locator(".nn-preview")).to_have_text("from_a = '<b>'")
    assert_accessible(b)
    assert code_in(press(box, "Use this code")) == "from_a = '<b>'"
    carry(b, c, on_disk)
    box = exercise(go(c, on_disk, SCRATCHPAD), "scratchpad")
    expect(box.locator(".nn-preview")).to_have_text("from_b = 2")
    press(press(box, "Delete"), "Keep it")
    press(press(box, "Delete"), "Delete it for good")
    carry(b, c, on_disk)
    assert "from_b" not in json.dumps(exported(c))


def test_two_answers_to_a_question_are_both_kept(device, on_disk):
    a, b = device(), device()
    for page, text, option in (a, "Mine first", "takes their average"), (b, "Mine later", "adds"):
        answer_of(go(page, on_disk, lesson(2)), "02-why-activation").fill(text)
        question(page, "02-what-a-neuron-does").get_by_label(option).first.check()
    carry(a, b, on_disk)
    box = question(go(b, on_disk, lesson(2)), "02-why-activation")
    expect(question(b, "02-what-a-neuron-does").locator(".nn-preview")).to_contain_text("average")
    box.get_by_role("button", name="Use this answer").click()
    expect(box.get_by_role("textbox")).to_have_value("Mine first")
    expect(box.locator(".nn-preview")).to_have_text("Mine later")


def test_a_sitting_moves_whole(device, on_disk):
    a, b, paper = device(), device(), questions_in(EXAM_ROUTE)
    go(a, on_disk, EXAM_ROUTE)
    for asked in paper[:3]:
        answer(a, asked)
    press_all(a, "Hand in", "Hand in now")
    answer(go(b, on_disk, EXAM_ROUTE), paper[0], right=False)
    answer(b, paper[15])
    carry(a, b, on_disk)
    question(go(b, on_disk, EXAM_ROUTE), paper[0].id)
    assert_no_feedback(b)
    expect(b.locator(".nn-version")).to_contain_text("handed in, with 3 of 30 marks")
    press_all(b, "Bring back this paper")
    assert_scores(b, "3 of 15", "0 of 15", "3 of 30")
    expect(b.locator(".md-nav__link--active .nn-count").first).to_have_text("✓")
    expect(b.locator(".nn-version")).to_contain_text("not handed in, with 2 answers")
    press_all(b, "Bring back this paper")
    expect(answer_of(b, paper[15].id)).to_have_value("My <b>answer</b>")
    expect(answer_of(b, paper[15].id)).to_be_editable()


def test_no_points_to_tick_outlives_a_reload(visit):
    page, paper = visit(EXAM_ROUTE), questions_in(EXAM_ROUTE)
    answer(page, paper[0])
    answer(page, paper[15])
    press_all(page, "Hand in", "Hand in now", "I have no points to tick")
    page.reload()
    assert_scores(page, "1 of 15", "0 of 15", "1 of 30")
    expect(page.get_by_role("button", name="Sit it again")).to_be_visible()


def test_an_existing_name_is_named_and_takes_guests_work_only_when_asked(device, on_disk):
    page = device()
    write(exercise(go(page, on_disk, SCRATCHPAD), "scratchpad"), "theirs = 1")
    go(page, on_disk, MY_WORK).get_by_role("button", name="Guest").click()
    write(exercise(go(page, on_disk, SCRATCHPAD), "scratchpad"), "guests = 2")
    add_name(go(page, on_disk, MY_WORK), "learner 1")
    expect(page.get_by_role("status")).to_contain_text("Learner 1 is already on this device")
    assert "guests" not in json.dumps(exported(page))
    page.get_by_role("button", name="Add it to mine").click()
    both = json.dumps(exported(page))
    assert "guests = 2" in both and "theirs = 1" in both
    page.get_by_role("button", name="Undo").click()
    assert "guests" not in json.dumps(exported(page))
    expect(page.get_by_role("button", name="Add it to mine")).to_be_visible()


def test_opening_a_named_file_offers_to_join_guests_answers(device, on_disk):
    page = device(None)
    type_answer(go(page, on_disk, lesson(2)), "02-new-total", "-0.6")
    open_file(go(page, on_disk, MY_WORK), file_of(a=typed(5, "1")) | {"name": "Learner 1"})
    page.get_by_role("button", name="Add it to mine").click()
    assert on_show(exported(page)).keys() == {"a", "02-new-total"}


def test_code_that_passed_is_one_press_away_after_reset_or_an_edit(device, on_disk):
    page = device()
    box = press(write(exercise(go(page, on_disk, lesson(4)), "code-forward"), FORWARD), "Check")
    assert "Right on all" in message(box)
    assert "Right on all" not in message(write(box, "broken = 1"))
    press(box, "Reset")
    page.reload()
    box = exercise(page, "code-forward")
    assert "with other code" in message(box) and box.get_attribute("data-state") == "open"
    expect(box.locator(".nn-preview")).to_contain_text(["# mine", "broken = 1"])
    box.get_by_role("button", name="Use this code").first.click()
    assert code_in(box) == FORWARD and "You have passed" in message(box)
    expect(page.locator(".md-nav__link--active .nn-count").first).to_have_text("1/11")


def test_a_file_too_large_for_the_storage_is_not_counted_as_stored(visit, anywhere):
    page = go(visit(MY_WORK, anywhere), anywhere, MY_WORK)
    page.evaluate("localStorage.spare = 'x'.repeat(40000)")
    page.evaluate(FILL)
    page.evaluate("delete localStorage.spare")
    open_file(page, file_of(**{f"q{i}": typed(5, "x" * 200) for i in range(200)}))
    expect(page.locator("nn-work [role=alert]")).to_contain_text("Nothing here has changed")
    expect(page.get_by_role("status")).to_be_empty()
    assert exported(page)["items"] == exported(go(page, anywhere, MY_WORK))["items"] == {}


def test_two_courses_on_one_site_keep_their_own_work_and_a_moved_one_finds_it(
    visit, site, tmp_path
):
    for name in "year11", "year12", "moved":
        (tmp_path / name).symlink_to(site)
    with serving(tmp_path) as origin:
        page = visit(f"year11/{MY_WORK}", origin)
        for name, text in ("year11", "11"), ("year12", "12"):
            add_name(go(page, origin, f"{name}/{MY_WORK}"), "Learner 1")
            type_answer(go(page, origin, f"{name}/{lesson(2)}"), "02-new-total", text)
        press_all(go(page, origin, f"year11/{MY_WORK}"), "Finish and clear", "Remove it")
        assert exported(page)["items"] == {}
        expect(answer_of(go(page, origin, f"year12/{lesson(2)}"), "02-new-total")).to_have_value(
            "12"
        )
        press_all(go(page, origin, f"moved/{MY_WORK}"), "Copy that work here", "Learner 1")
        assert on_show(exported(page)) == {"02-new-total": [["number", "12"]]}


def test_on_a_disk_work_follows_the_course_and_not_its_folder(visit, site, tmp_path):
    for name in "E", "F", "other":
        shutil.copytree(site, tmp_path / name, ignore=shutil.ignore_patterns("*-0?.*.js"))
    for page in (tmp_path / "other").rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(b'data-course=""', b'data-course="other"'))
    base = f"{tmp_path.as_uri()}/"
    page = visit(f"E/{lesson(2)}", base)
    type_answer(page, "02-new-total", "1")
    expect(answer_of(go(page, base, f"F/{lesson(2)}"), "02-new-total")).to_have_value("1")
    expect(answer_of(go(page, base, f"other/{lesson(2)}"), "02-new-total")).to_have_value("")


@pytest.mark.parametrize("tab", ["new", "left open"])
def test_one_guests_file_does_not_hold_the_work_of_the_guest_before(visit, on_disk, tab):
    page = visit(lesson(2), before=lambda page: page.clock.install())
    type_answer(page, "02-new-total", "111")
    later = page.evaluate("Date.now()") / 1000 + (600 if tab == "new" else 3000)
    if tab == "new":
        page = page.context.new_page()
    page.clock.set_system_time(later)
    if tab == "new":
        expect(go(page, on_disk, lesson(2)).get_by_text("Was that you?")).to_be_visible()
    for last_key in "Escape", None:
        answer_of(page, "02-new-total").press("2")
        expect(page.locator("dialog[open]")).to_contain_text("Was that you?")
        expect(answer_of(page, "02-new-total")).to_have_value("111")
        if last_key:
            page.keyboard.press(last_key)
    page.get_by_role("dialog").get_by_role("button", name="No, start afresh").click()
    type_answer(page, "02-by-hand-total", "222")
    assert exported(go(page, on_disk, MY_WORK))["items"].keys() == {"02-by-hand-total"}
    go(page, on_disk, MY_WORK).get_by_role("button", name="Guest, ").click()
    assert on_show(exported(page)) == {"02-new-total": [["number", "111"]]}


@pytest.mark.parametrize("promise", [True, False])
def test_the_download_is_offered_unless_the_browser_promises_to_keep_work(visit, hosted, promise):
    storage = f"""let kept = false;
        navigator.storage.persist = async () => {{ window.asked = true; return kept = {int(promise)} }};
        navigator.storage.persisted = async () => Boolean(kept)"""
    page = visit(lesson(2), hosted, before=lambda page: page.add_init_script(storage))
    offer = page.locator(".nn-download-offer")
    question(page, "02-new-total")
    expect(offer).to_have_count(0)
    type_answer(page, "02-new-total", "1")
    assert page.evaluate("window.asked")
    expect(offer).to_have_count(int(not promise))
    if not promise:
        exported(page)
        expect(offer).to_have_count(0)
        type_answer(page, "02-new-total", "2")
        expect(offer).to_be_visible()


def test_progress_counts_extensions_and_not_a_written_answer_with_no_marks(visit, on_disk):
    page = visit(lesson(2))
    box, count = type_answer(page, "02-why-activation", "Hmm"), page.locator(".nn-count")
    expect(box.get_by_role("status")).to_contain_text("Your marks: 0")
    expect(count).to_have_count(0)
    press(
        write(exercise(page, "code-sigmoid"), Exercise("sigmoid", SOURCES).code_of("solution")),
        "Check",
    )
    expect(count.first).to_have_text("+1")
    check(box).get_by_role("checkbox").first.check()
    expect(count.first).to_have_text("1/14 +1")
    row = go(page, on_disk, MY_WORK).locator("nn-work li", has_text="One neuron")
    expect(row).to_contain_text("Extensions: 1 of")
