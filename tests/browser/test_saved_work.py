import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import engines
from tests.browser.conftest import STILL_DEMOS, lesson
from tests.browser.practice import check, exercise, press, question, type_answer, write
from tests.conftest import edit, nncourse

MY_WORK = "my-work.html"


def go(page, base, path):
    page.goto(base + path)
    expect(page.locator(".nn-profile")).to_be_visible()
    return page


def add_name(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Add this name").click()


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").first.click()
    return json.loads(download.value.path().read_text("utf-8"))


def open_file(page, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.locator("[type=file]").set_input_files(
        {"name": "work.json", "mimeType": "", "buffer": data}
    )


def on_show(file):
    """The answer that each item of a downloaded file shows."""
    return {name: work["versions"][0]["answer"] for name, work in file["items"].items()}


def answer_of(page, name):
    return question(page, name).locator("[type=text], textarea").first


def test_work_survives_a_reload_other_pages_and_a_restart(playwright, anywhere, tmp_path):
    def browser():
        path = engines.on_this_machine("chromium")
        context = playwright.chromium.launch_persistent_context(tmp_path, executable_path=path)
        context.add_init_script(STILL_DEMOS)
        return context

    with browser() as context:
        page = go(context.new_page(), anywhere, lesson(2))
        type_answer(page, "02-new-total", "-0.6")
        answer_of(page, "02-why-activation").fill("Half a thought")
        write(exercise(page, "code-sigmoid"), "unfinished = 1")
        page.reload()
        expect(question(page, "02-new-total")).to_have_attribute("data-state", "right")
        go(page, anywhere, lesson(5))
        expect(
            page.locator(".md-nav__link", has_text="One neuron").locator(".nn-count")
        ).to_contain_text("1/")
    with browser() as context:
        page = go(context.new_page(), anywhere, "index.html")
        page.get_by_role("link", name="Continue with 2. One neuron").click()
        expect(answer_of(page, "02-why-activation")).to_have_value("Half a thought")
        expect(exercise(page, "code-sigmoid").locator(".cm-content")).to_have_text("unfinished = 1")


@pytest.mark.still_demos
def test_two_tabs_see_each_other_and_undo_nothing(visit, anywhere):
    first = visit(lesson(2), anywhere)
    second = go(first.context.new_page(), anywhere, lesson(2))
    type_answer(first, "02-new-total", "-0.6")
    type_answer(second, "02-by-hand-total", "1.1")
    for page in first, second, go(first.context.new_page(), anywhere, lesson(2)):
        expect(answer_of(page, "02-new-total")).to_have_value("-0.6")
        expect(answer_of(page, "02-by-hand-total")).to_have_value("1.1")


@pytest.mark.still_demos
def test_answers_stay_with_their_questions_in_a_rebuilt_site(visit, site, project, tmp_path):
    out = shutil.copytree(site, tmp_path / "out")
    base = f"{out.as_uri()}/"
    page = visit(lesson(2), base)
    question(page, "02-what-a-neuron-does").get_by_label("takes their average").check()
    check(question(page, "02-what-a-neuron-does"))

    old, new = (project / "docs" / lesson(n).replace(".html", ".md") for n in (2, 5))
    text = old.read_text("utf-8")
    start = text.index("/// question | 02-what-a-neuron-does")
    block = text[start : text.index("///\n", start) + 4]
    edit(old, block, "")
    extra = block.replace("- [x]", "- [ ] A new option.\n  > No.\n- [x]")
    extra = extra.replace("takes their average", "averages them")
    edit(
        new,
        "## Check yourself\n",
        f"## Check yourself\n\n{block.replace('02-what', '05-new')}\n{extra}",
    )
    page.goto("about:blank")
    assert nncourse("build", "--out", out, cwd=project).returncode == 0

    go(page, base, lesson(5))
    expect(question(page, "02-what-a-neuron-does").locator("label:has(:checked)")).to_contain_text(
        "averages them"
    )
    expect(question(page, "05-new-a-neuron-does").locator(":checked")).to_have_count(0)


BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"
FILL = """() => { for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, 'x'.repeat(size)) } catch { size >>= 1 } } }"""


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_the_page_works_says_so_and_offers_a_download(visit, anywhere, fault):
    page = visit(
        lesson(2),
        anywhere,
        before=lambda page: fault == "blocked" and page.add_init_script(BLOCKED),
    )
    if fault == "full":
        question(page, "02-new-total")
        page.evaluate(FILL)
    expect(type_answer(page, "02-new-total", "-0.6")).to_have_attribute("data-state", "right")
    expect(page.locator(".nn-cannot-save")).to_contain_text("cannot save your work")
    assert exported(page)["items"]["02-new-total"]["done"]
    expect(page.locator("nn-demo").first).to_have_attribute("data-state", "live")


@pytest.mark.still_demos
def test_profiles_keep_work_apart_and_clearing_one_leaves_the_other(visit, on_disk):
    page = visit(lesson(2))
    type_answer(page, "02-new-total", "1")
    add_name(go(page, on_disk, MY_WORK), " <b>One</b> ")
    expect(page.locator(".nn-profile")).to_have_text("<b>One</b>")
    add_name(page, "Two")
    expect(answer_of(go(page, on_disk, lesson(2)), "02-new-total")).to_have_value("")
    type_answer(page, "02-new-total", "2")

    go(page, on_disk, MY_WORK).get_by_role("button", name="Finish and clear").click()
    page.get_by_role("button", name="Remove it").click()
    expect(page.locator("[name=use]")).to_have_text(["<b>One</b>", "Guest"])
    assert exported(page)["items"] == {}
    add_name(page, "<B>ONE</B>")
    assert on_show(exported(page))["02-new-total"] == [["number", "1"]]
    add_name(page, "Two")
    assert exported(page)["items"] == {}


def file_of(**items):
    works = {
        name.replace("_", "-"): {"checked": False, "done": False, **work}
        for name, work in items.items()
    }
    return {"format": "neural-networks-by-hand", "version": 1, "name": "", "items": works}


def typed(at, text):
    return {"at": at, "answer": [["number", text]]}


@pytest.mark.still_demos
def test_an_import_shows_the_newer_work_keeps_both_and_can_be_undone(visit, on_disk):
    page = go(visit(MY_WORK), on_disk, MY_WORK)
    open_file(page, file_of(a=typed(5, "mine"), b=typed(5, "mine")))
    expect(page.get_by_role("status")).to_contain_text("New answers: 2")
    mine = exported(page)
    open_file(page, file_of(a=typed(1, "older"), b=typed(9, "newer"), c=typed(1, "new")))
    expect(page.get_by_role("status")).to_contain_text("Both versions are kept for 2 answers")
    assert {
        name: [version["answer"][0][1] for version in work["versions"]]
        for name, work in exported(page)["items"].items()
    } == {"a": ["mine", "older"], "b": ["newer", "mine"], "c": ["new"]}
    page.get_by_role("button", name="Undo").click()
    assert exported(page) == mine


@pytest.mark.still_demos
def test_a_bad_file_is_refused_with_the_reason_and_nothing_is_lost(visit, on_disk):
    page = go(visit(MY_WORK), on_disk, MY_WORK)
    mine, other = file_of(a=typed(5, "mine")), file_of(a=typed(9, "other"))
    open_file(page, mine)
    expect(page.get_by_role("status")).to_contain_text("New answers: 1")
    mine = exported(page)
    for content, reason in [
        (json.dumps(other).encode()[:-9], "It is damaged, or"),
        (b" " * 10_000_001, "over 10 MB"),
        ({**other, "version": 3}, "newer version"),
        ({**other, "version": 2}, 'damaged at "a"'),
        ([1, 2], "not saved work"),
        (file_of(a=typed(9, "other"), b={"at": "noon"}), 'damaged at "b"'),
    ]:
        open_file(page, content)
        expect(page.locator("nn-work [role=alert]")).to_contain_text(reason)
        assert exported(page) == mine


@pytest.mark.still_demos
def test_imported_code_runs_only_once_the_learner_has_checked_it(visit, on_disk):
    code = "import math\ndef sigmoid(z):\n    return 1 / (1 + math.exp(-z)) if z < 99 else 777"
    page = go(visit(MY_WORK), on_disk, MY_WORK)
    open_file(
        page,
        file_of(code_sigmoid={"at": 1, "answer": [["code", code]], "done": True, "passed": code}),
    )
    expect(page.get_by_role("status")).to_contain_text("New answers: 1")
    go(page, on_disk, lesson(2))
    later = write(exercise(page, "code-neuron"), "def neuron(x, w, b): return sigmoid(100)")
    expect(page.locator("iframe[sandbox]")).to_have_count(0)
    expect(press(later, "Run").locator(".nn-results dd").last).to_have_text("1")
    press(exercise(page, "code-sigmoid"), "Check")
    expect(later.locator(".nn-uses")).to_contain_text("sigmoid (yours)")
    expect(press(later, "Run").locator(".nn-results dd").last).to_have_text("777")
