import re

import markdown
import pytest
from bs4 import BeautifulSoup

from site_tools.markup.mistakes import AuthoringError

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
    for lesson, route in ("01-first", "Exam"), ("02-second", "Full"):
        (tmp_path / "lessons" / lesson).mkdir(parents=True)
        text = f"{route} route\n{{ .lesson-facts }}\n\n## Start\n"
        (tmp_path / "lessons" / lesson / "index.md").write_text(text)
    (tmp_path / "glossary.md").touch()

    def rendered(text, page="lessons/02-second/index.md", terms=TERMS):
        # As Notepad saves it.
        (tmp_path / "glossary.toml").write_text(terms, "utf-8-sig", newline="\r\n")
        html = markdown.markdown(
            text,
            extensions=["pymdownx.blocks.details", "site_tools.markup"],
            extension_configs={"site_tools.markup": {"docs_dir": str(tmp_path), "page": page}},
        )
        return BeautifulSoup(html, "html.parser")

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


@pytest.mark.parametrize(
    ("terms", "fix"),
    [
        ("[Layer", "glossary.toml cannot be read"),
        ("Layer = 'A column.'", "must be in square brackets"),
        ("[Layer]", "'Layer' needs a meaning"),
        ("[Layer]\nmeaning = 'A column.'", "has 'meaning', which is not"),
        ("[Layer]\nforms = 'layer'\n'01-first#start' = 'A.'", "needs its forms in a list"),
        ("[Layer]\n'03-third#start' = 'A.'", "at 'Layer': There is no lesson called '03-third'"),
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
        (CHOICE.format("title: Why"), "question 1 of this exam: Give it 'revise'"),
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
