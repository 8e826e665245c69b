"""Where features meet, on a course of a few lines. One plugin makes every build, as in `serve`."""

import json
from logging import WARNING

import pytest
from bs4 import BeautifulSoup
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from tests.conftest import edit

SETTINGS = """
site_name: Small
strict: true
theme: {name: material, font: false}
plugins: [offline, nncourse]
exclude_docs: '*.py'
validation: {anchors: warn}
markdown_extensions: [attr_list, pymdownx.superfences, pymdownx.blocks.details]
"""
EXERCISE = """TITLE = "Double"
HINTS = ["Add it to itself."]
def starter(z): return ...
def solution(z): return 2 * z
def cases(rng): return [(1,), (0,)]
"""
ASKS_FOR_CODE = "/// exercise | double\nDouble it.\n///\n"
PROJECT = (
    "/// project | own-network\n    uses: [double]\n\nRun it.\n\n" + "```python\n1\n```\n\n" * 2
)
CHOICE = (
    "/// question | {}\n    revise: 01-first#kept\n\nWhy? ![Net](net.svg)\n\n"
    "- [x] a\n- [ ] b\n  > no\n///\n\n"
)
LESSON, OTHER, EXAM = "lessons/01-first/index.md", "lessons/02-second/index.md", "lessons/test.md"
FILES = {
    LESSON: f"# First\n\n## The *new* words {{ #kept }}\n\n{ASKS_FOR_CODE}",
    OTHER: "# Second\n\nA layer.\n",
    EXAM: f"---\nminutes: 9\n---\n# Q & A\n\n/// facts\n///\n\n"
    f"## Part\n\nA layer. ![Net](net.svg)\n\n{CHOICE.format('q')}"
    "/// hand-in\n///\n",
    "lessons/net.svg": "<svg/>",
    "lessons/01-first/double.py": EXERCISE,
    "glossary.toml": '[Layer]\n"01-first#kept" = "A column."\n["Слой"]\n"01-first#kept" = "A row."\n',
    "glossary.md": "/// glossary\n///\n",
    "index.md": f"{PROJECT}///\n",
    "class.md": "<nn-class></nn-class>\n",
}


@pytest.fixture
def docs(tmp_path):
    (tmp_path / "mkdocs.yml").write_text(SETTINGS)
    for name, text in FILES.items():
        (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs" / name).write_text(text, "utf-8")
    return tmp_path / "docs"


def build(docs):
    mkdocs_build(load_config(str(docs.parent / "mkdocs.yml")))
    return lambda page: BeautifulSoup((docs.parent / "site" / page).read_bytes(), "html.parser")


def test_an_exam_is_the_same_on_screen_on_paper_and_on_the_class_page(docs):
    read = build(docs)
    screen, paper = read("lessons/test.html"), read("worksheets/lessons/test.html")
    copy = json.loads(read("class.html").select_one("#nn-questions")["data-lessons"])[-1]
    outline = json.loads(screen.select_one("#nn-outline")["data-lessons"])
    assert outline[-1]["title"] == copy["title"] == paper.h1.text == "Q & A"
    assert paper.title.text.startswith("Exam paper") and "9 minutes" in paper.text
    assert [each["src"] for each in paper.select("img")] == ["../../lessons/net.svg"] * 2
    assert 'src="lessons/net.svg"' in copy["items"][0]["prompt"]
    assert read("lessons/02-second/index.html").select("nn-gloss") and not screen.select("nn-gloss")
    assert screen.select_one(".nn-revise a").text == "Lesson 1 · The new words"
    assert [each["id"] for each in read("glossary.html").select("dt")] == ["layer", "слой"]


def test_a_project_follows_its_exercise_to_another_page(docs):
    assert "01-first" in build(docs)("index.html").select_one(".nn-whose a")["data-page"]
    edit(docs / LESSON, ASKS_FOR_CODE, "")
    edit(docs / OTHER, "A layer.\n", ASKS_FOR_CODE)
    assert "02-second" in build(docs)("index.html").select_one(".nn-whose a")["data-page"]


def test_hidden_files_are_not_read(docs):
    # As a Mac leaves on a USB stick, and as Jupyter leaves anywhere.
    for name in "._index.md", "._double.py", ".saved/double.py", "../demos/.saved/a-1.py":
        (docs / name).parent.mkdir(parents=True, exist_ok=True)
        (docs / name).write_bytes(b"\x00\x05\x16\x07\xff")
    assert build(docs)("index.html").select(".nn-whose a")


DOUBLE = "lessons/01-first/double.py"
IN_A_FOLD = f"//// details | More\n    type: extension\n\n{CHOICE.format('r')}////\n\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "fix"),
    [
        (OTHER, "layer", "café", f"{OTHER}, line 3: This is not UTF-8"),
        (DOUBLE, "Double", "café", "double.py, line 1: This is not UTF-8"),
        ("glossary.toml", "Слой", "café", "glossary.toml, line 3: This is not UTF-8"),
        ("glossary.toml", "Слой", "LAYER", "'LAYER' and 'Layer' are too alike"),
        (DOUBLE, "2 * z", "2 *", "double.py, line 4: invalid syntax"),
        (DOUBLE, "2 * z", "2 / z", "double.py, line 4: ZeroDivisionError"),
        (DOUBLE, "2 * z", "z > 0", "must return numbers"),
        (DOUBLE, "(1,), (0,)", "1, 0", "such as (3,)"),
        (DOUBLE, '["Add it to itself."]', '"Add."', "HINTS must be a list"),
        (OTHER, "A layer.", "/// source | nncore.activations\n///", "Name a function"),
        (EXAM, "/// hand-in", IN_A_FOLD + "/// hand-in", "An exam cannot hold"),
        (EXAM, "/// hand-in", "/// scratchpad | s\n1\n///\n\n/// hand-in", "An exam cannot hold"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(docs, caplog, file, old, new, fix):
    text = FILES[file].replace(old, new)
    (docs / file).write_text(text, "cp1252" if "é" in new else "utf-8")
    with pytest.raises(Abort):
        build(docs)
    assert fix in caplog.text


def test_one_build_reports_every_mistake_with_its_file_and_line(docs, caplog):
    slips = {
        3: "/// demo | nueron\n///",
        6: "See [this](gone.md).",
        8: r"So $\frac{1}$.",
        10: "/// question | open\nWhy?",
        13: "/// question | q\nWhy?\n\n- [x] a\n- [ ] b\n  > no\n///",
        25: "/// question | r\nWhy?\n\n- [x] a\n- [ ] b\n- [ ] c\n///",
        29: "/// exercise | missing\n///",
        32: "/// demmo | line\n///",
        35: "Or [that](../01-first/index.md#gone).",
    }
    (docs / OTHER).write_text("# Second\n\n" + "\n\n".join(slips.values()))
    edit(docs / "glossary.toml", '#kept" = "A row', '#lost" = "A row')
    edit(docs / EXAM, "#kept", "#lost")
    with pytest.raises(Abort):
        build(docs)
    places = {each.message.partition(":")[0] for each in caplog.records if each.levelno >= WARNING}
    expected = {f"{OTHER}, line {line}" for line in (*slips, 26)}
    assert places == expected | {"glossary.toml, line 4", f"{EXAM}, line 13"}
    assert f"'q' is already used in {EXAM}, line 13" in caplog.text
