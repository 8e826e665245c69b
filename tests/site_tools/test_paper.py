"""Sheets and mark schemes, checked against the pages that learners see on screen."""

import json
import re
from dataclasses import replace
from itertools import permutations

import pytest
from bs4 import BeautifulSoup

from site_tools.model.question import Item, Question
from site_tools.model.question_text import MARKS
from site_tools.model.sheet import addresses, sheets_of
from site_tools.outputs.paper.documents import Site, documents
from site_tools.outputs.paper.forms import letter, prompt
from site_tools.outputs.paper.kinds import KINDS
from tests.conftest import ROOT
from tests.course.questions import COURSE
from tests.site_tools.pages import page_of


def soup(html):
    return BeautifulSoup(html, "lxml")


def words(element):
    return " ".join(element.get_text().split())


def texts(element, selector):
    return [words(each) for each in element.select(selector)]


@pytest.fixture(scope="module")
def printed(site):
    """For each sheet: its address, its page's questions on screen, itself and its mark scheme."""
    found = []
    for path in sorted((site / "worksheets").rglob("*.html")):
        page = path.relative_to(site / "worksheets").as_posix()
        html = (site / page).read_text("utf-8")
        screen = soup("".join(re.findall(r"<nn-question .*?</nn-question>", html, re.DOTALL)))
        sheet, scheme = (soup((site / each).read_text("utf-8")) for each in addresses(page))
        found.append((page, screen.select("nn-question"), sheet, scheme))
    return found


def on_screen(asked, screen):
    """A sheet carries no ids, so a question is found by its words."""
    shown = words(asked.select_one(".asked")).replace(" ", "")
    if "blanks-kind" in asked["class"]:
        shown = re.sub(r"\(\d+\)", "", shown)
    (question,) = [
        each
        for each in screen
        if f"{each['data-kind']}-kind" in asked["class"]
        and all(
            p.replace(" ", "") in shown
            for p in texts(each, "form > p:not(.nn-kind, .nn-partners), .nn-passage > p")
        )
    ]
    return question


def test_every_page_with_questions_is_listed_with_links_that_work(site, printed):
    asking = {
        page.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
        for page in ROOT.glob("docs/**/*.md")
        if page.parent.name not in ("guide", "teachers")
        and "/// question" in page.read_text("utf-8")
    }
    assert {page for page, *_ in printed} == asking
    listing = soup((site / "teachers/worksheets.html").read_text("utf-8"))
    assert {a["href"] for a in listing.select(".nn-worksheets a")} == {
        f"../{address}" for page in asking for address in addresses(page)
    }
    for page, _, sheet, _ in printed:
        folder = (site / addresses(page)[0]).parent
        targets = [(folder / a["href"]).resolve() for a in sheet.select("a, [rel=stylesheet]")]
        assert all(target.is_file() for target in targets) and (site / page).resolve() in targets
    assert '"worksheets/' not in (site / "search/search_index.json").read_text("utf-8")


def test_no_sheet_holds_an_answer_a_reason_or_an_explanation(printed):
    for page, screen, sheet, _ in printed:
        assert not sheet.select("[hidden], script, noscript, template, [href*=mark-schemes]")
        assert {name for each in sheet.main.find_all(class_=True) for name in each.attrs} == {
            "class"
        }
        assert not sheet.main.select("[title], [id]")
        secrets = ".nn-why, .nn-explanation p, .nn-scheme li, .nn-scheme > p"
        told = [text for each in screen for text in texts(each, secrets)]
        whole = words(sheet)
        assert told and [text for text in told if text in whole] == [], page


def test_each_scheme_marks_its_sheet_as_the_screen_would(printed):
    kinds = set()
    for page, screen, sheet, scheme in printed:
        assert texts(sheet, ".number, .marks") == texts(scheme, ".number, .marks")
        for asked, marked in zip(
            sheet.select(".question"), scheme.select(".question"), strict=True
        ):
            question = on_screen(asked, screen)
            kinds.add(question["data-kind"])
            assert words(marked.select_one(".key")) == expected_key(question, asked), question["id"]
            for reason in texts(question, ".nn-why, .nn-explanation p, .nn-scheme li"):
                assert re.sub(r"^Gap \d+\. ", "", reason) in words(marked), question["id"]
        marks = texts(sheet, "section:not(:has(h2:-soup-contains(Extension))) .marks")
        assert texts(sheet, ".score") == [f"/ {sum(int(m[1:-1]) for m in marks)}"], page
    assert kinds == set(MARKS) - {"predict"}


def expected_key(question, asked):
    """From what the browser marks by, and the letters that are really on the sheet."""
    kind, lines = question["data-kind"], question.select("form > .nn-items > li")
    key = {part["key"]: part["right"] for part in json.loads(question["data-key"])["parts"]}

    def right(part):
        return "".join(key[part["data-part"]][:1])

    letters = dict(zip(texts(asked, ".lettered .words"), texts(asked, ".lettered b"), strict=True))
    shown = [words(line.span) for line in lines]
    if kind in ("choice", "several", "order"):
        assert list(letters) == shown
    if kind in ("true-false", "match"):
        assert texts(asked, ".parts .words") == shown
    if kind in ("choice", "several"):
        return ", ".join(letters[words(line.span)] for line in lines if right(line))
    if kind == "order":
        solved = sorted(lines, key=lambda line: int(right(line)))
        assert solved != lines
        return " → ".join(letters[words(line.span)] for line in solved)
    if kind == "number":
        return f"{float(right(question.input)):.10g}".replace("-", "−")
    if kind == "written":
        points = len(question.select(".nn-scheme li"))
        assert len(asked.select(".ruled > div")) == 2 * points
        return "Written"
    if kind == "match":
        assert list(letters) == texts(lines[0], "option")[1:]
        parts = [letters[words(line.find(value=right(line)))] for line in lines]
        assert len(letters) < 3 or parts != list(letters.values())
    elif kind == "blanks":
        parts = [right(gap) for gap in question.select(".nn-passage input")]
    else:
        parts = [right(line).title() for line in lines]
    return " ".join(f"({n}) {part}" for n, part in enumerate(parts, start=1))


@pytest.mark.parametrize(
    ("kind", "marks"),
    [("choice", "x  "), ("several", "xx "), ("true-false", ("true", "false", "false"))],
)
def test_a_form_is_the_same_whichever_options_are_right(kind, marks):
    questions = (
        Question(
            "q", kind, items=[Item(mark, x, key=x) for mark, x in zip(each, "abc", strict=True)]
        )
        for each in permutations(marks)
    )
    assert len({KINDS[kind].form(question) for question in questions}) == 1


def test_a_gap_is_the_same_whatever_fills_it():
    short, long = page_of(
        "/// question | a\n    kind: blanks\nIt is [[0]].\n- 0\n  > A hint.\n///\n"
        "/// question | b\n    kind: blanks\nIt is [[backprop|it]].\n- backprop\n  > Another.\n///"
    ).questions
    assert prompt(short) == prompt(long)


def test_partners_never_line_up_with_their_things():
    for number in range(40):
        items = "".join(f"- {n} => {n}\n  > Hint.\n" for n in "abc")
        text = f"/// question | q{number}\n    kind: match\nMatch.\n{items}///"
        (question,) = page_of(text).questions
        assert question.partners != [item.partner for item in question.shown_items]


def test_letters_do_not_run_out():
    assert [letter(index) for index in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]


def choice(name, option="", block="question"):
    return f"/// {block} | {name}\n{option}\nAsk {name}?\n\n- [x] a\n- [ ] b\n  > no\n---\nSo.\n///\n\n"


def publish(source, text, title="Title"):
    page = replace(page_of(text, source), title=title)
    for gap in (gap for question in page.questions for gap in question.gaps):
        gap.answers = COURSE.glossary.with_synonyms(gap.answers)
    course = replace(COURSE, pages={source: page})
    files = [documents(sheet, Site("Site", "p.css", course)) for sheet in sheets_of(course)]
    return [soup(html) for pair in files for html in pair.values()]


def test_a_new_lesson_gets_a_sheet_with_its_extensions_last():
    sheet, scheme = publish(
        "lessons/new.md",
        "## Part\n\nThe text teaches it.\n\n"
        + f"//// details | More\n    type: extension\n\n{choice('extra')}////\n\n"
        + choice("guess", block="predict")
        + choice("step", "    paper: false\n")
        + choice("kept", "    paper: Know $x$ first.\n"),
    )
    assert texts(sheet, ".asked p:not(.how)") == ["Know x first.", "Ask kept?", "Ask extra?"]
    assert texts(sheet, "h2") == texts(scheme, "h2") == ["Extension 1 mark, not in the total"]
    assert texts(sheet, ".score") == ["/ 1"] and "teaches" not in sheet.text


def test_a_page_with_nothing_to_ask_gets_no_sheet():
    text = choice("guess", block="predict") + f"```text\n{choice('example')}```"
    assert publish("guide/page.md", text) == []


def test_an_exam_keeps_its_time_its_sections_and_their_text():
    sheet, _ = publish(
        "exams/new.md",
        f"25 minutes. No notes.\n\n## Part A\n\nBe quick.\n\n{choice('one')}"
        f"## Part B\n\n{choice('two')}A [farm](x.html) has:\n\n- hens\n    - brown\n- cows\n\n"
        f"{choice('three')}## Afterwards\n\nRevise.",
    )
    assert texts(sheet, "h2") == ["Part A 1 mark", "Part B 2 marks"]
    assert texts(sheet, ".instructions p")[0] == "25 minutes. No notes."
    assert texts(sheet, ".opening") == ["Be quick."]
    assert texts(sheet, ".asked")[2].startswith("A farm has: hens brown cows")
    assert not sheet.main.a and "Revise" not in sheet.text


def test_a_scheme_gives_tolerances_in_full_and_every_synonym():
    _, scheme = publish(
        "new.md",
        "/// question | n\n    kind: number\n    tolerance: 0.00005\n\nWhat?\n\n- [x] -0.1\n///\n\n"
        "/// question | b\n    kind: blanks\n\nA [[neuron|unit]].\n- neuron\n  > Hint.\n///",
    )
    assert "Accept −0.10005 to −0.09995." in words(scheme)
    assert "Also accept: unit, node." in words(scheme)


def test_a_title_stays_text():
    title = 'Q&A: "x"; </style><script>'
    sheet, _ = publish("new.md", choice("one"), title)
    assert sheet.h1.text == title and not sheet.script
    assert json.loads(sheet.html["style"].removeprefix("--footer:")) == f"Worksheet: {title}"
