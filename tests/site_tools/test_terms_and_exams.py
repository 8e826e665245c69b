import re

import pytest

from site_tools.model.course import read_course
from site_tools.model.mistakes import AuthoringError, Mistakes
from tests.site_tools.pages import drawn, entry

TERMS = """
[Layer]
"01-first#start" = "A column."
"02-second#start" = "It has *neurons*."
["Hidden layer"]
"01-first#start" = "One in the middle."
[Batch]
"02-second#start" = "Some examples."
"""
CHOICE = "/// question | q\n    {}\n\nWhy?\n\n- [x] a\n- [ ] b\n  > no\n///\n\n/// hand-in\n///"


@pytest.fixture
def render(tmp_path):
    def rendered(text, page="lessons/02-second/index.md", terms=TERMS, left_out=()):
        files = {
            "lessons/01-first/index.md": "---\nroutes: [exam]\n---\n## Start\n",
            "lessons/02-second/index.md": "## Start\n",
            "glossary.md": "",
        }
        files[page] = f"{files.get(page, '')}\n{text}"
        for name, content in (files | {"glossary.toml": terms}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content, "utf-8-sig", newline="\r\n")  # as Notepad does
        menu = [entry(name) for name in files if name not in left_out]
        course = read_course(tmp_path, menu, left_out, mistakes := Mistakes())
        return drawn(course, course.pages[page], mistakes)

    return rendered


def marked(page):
    return [link.text for link in page.select("nn-gloss a")]


def test_only_a_first_use_is_marked_and_the_words_are_unchanged(render):
    page = render("*Two* Hidden\nlayers, in batches. Batches!\n\nA player, a batch, a layer.")
    assert marked(page) == ["Hidden\nlayers", "batches", "layer"]
    assert page.p.text == "Two Hidden\nlayers, in batches. Batches!"
    assert page.select_one("nn-gloss a")["href"] == "../../glossary.md#hidden-layer"


def test_a_crowded_paragraph_keeps_its_newest_terms(render):
    page = render("A layer, a hidden layer and a batch.\n\nThat hidden layer.")
    assert [marked(each) for each in page.select("p")] == [["layer", "batch"], ["hidden layer"]]


def test_a_use_in_a_fold_does_not_stand_for_the_rest_of_the_page(render):
    assert len(marked(render("/// details | More\nA batch.\n///\n\nA batch.\n\nA batch."))) == 2


@pytest.mark.parametrize(
    "text",
    [
        "## A batch",
        r"`batch`, $\text{batch}$, *batch* and [batch](x.md)",
        "A batch.\n\nWe call it a **batch**.",
        "> A batch",
        "/// demo | neuron\nA batch.\n///",
        "/// question | q\nA batch?\n\n- [x] batch\n- [ ] layer\n  > A layer.\n///",
    ],
)
def test_some_places_are_never_marked(render, text):
    assert marked(render(text)) == []


def test_an_exam_is_never_marked(render):
    assert marked(render("A batch.", "exams/paper.md")) == []


def test_a_meaning_grows_with_the_course_and_is_the_same_everywhere(render):
    text = "A layer.\n\n/// key-terms\n///"
    for page, names, meaning in [
        (render(text, "lessons/01-first/index.md"), ["Layer", "Hidden layer"], "A column."),
        (render(text), ["Layer", "Batch"], "A column. It has neurons."),
    ]:
        assert [each.text for each in page.select("dt")] == names
        assert page.dd.text.strip() == page.select_one("#meaning-layer-words").text == meaning
    glossary = render("/// glossary\n///", "glossary.md")
    assert [" ".join(each.text.split()) for each in glossary.select("dd")] == [
        "Some examples. Lesson 2",
        "One in the middle. Lesson 1 Exam route",
        "A column. It has neurons. Lesson 1 Lesson 2 Exam route",
    ]
    assert glossary.dd.a["href"] == "lessons/02-second/index.md#start"


def test_a_term_keeps_its_whole_meaning_when_its_first_lesson_is_left_out(render):
    glossary = render("/// glossary\n///", "glossary.md", left_out=["lessons/01-first/index.md"])
    assert [" ".join(each.text.split()) for each in glossary.select("dd")] == [
        "Some examples. Lesson 2",
        "A column. It has neurons. Lesson 2",
    ]


@pytest.mark.parametrize(
    ("terms", "fix"),
    [
        ("[Layer", "glossary.toml, line 1: This cannot be read"),
        ("Layer = 'A column.'", "must be in square brackets"),
        ("[Layer]", "'Layer' needs a meaning"),
        ("[Layer]\nmeaning = 'A column.'", "has 'meaning', which is not"),
        ("[Layer]\nforms = 'layer'\n'01-first#start' = 'A.'", "needs its forms in a list"),
        (
            "[Layer]\n'03-third#start' = 'A.'",
            "line 2: In 'Layer': There is no lesson called '03-third'",
        ),
        ("[Layer]\n'01-first#end' = 'A.'", "no section '#end'. Choose from: start"),
    ],
)
def test_mistakes_in_the_definitions_name_their_fix(render, terms, fix):
    with pytest.raises(AuthoringError, match=re.escape(fix)):
        render("/// glossary\n///", "glossary.md", terms)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("/// key-terms\n///", "Add this lesson's terms to glossary.toml"),
        (CHOICE.format("title: Why"), "line 2: An exam's question needs a section to revise"),
        (CHOICE.format("revise: 01-first#end"), "no section '#end'"),
        (CHOICE.format("revise: 01-first#start 02-second#start"), "needs one section"),
        (
            CHOICE.format("kind: several\n    revise: a#b").replace("a\n- [ ]", "a\n  > so\n- [ ]"),
            "must be a choice or written",
        ),
    ],
)
def test_mistakes_on_a_page_name_their_fix(render, text, fix):
    with pytest.raises(AuthoringError, match=re.escape(fix)):
        render(text, "exams/paper.md")
