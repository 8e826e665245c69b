"""No change may orphan an answer that a release has saved."""

import re

from site_tools.model.mistakes import Mistakes
from site_tools.model.option_ids import add_option_ids, saved_items, with_option_ids
from tests.conftest import nncourse
from tests.course.questions import COURSE
from tests.course.released_answers import missing, names_in, released
from tests.site_tools.pages import page_of

EVERY_KIND = """/// question | a
Why?

- [x] The first, which
  runs on
- [ ] b
  > No.
///

/// question | b
    kind: match

Match.

- One => Odd
  > Hint.
- Two => Even
  > Hint.
- Three => Odd
  > Hint.
///

/// question | c
    kind: blanks

[[Odd]], [[Even]] and [[Odd]].

- Odd
  > Hint.
- [ ] Even
  > No.
- Even
  > Hint.
- Odd
  > Hint.
///
"""


def keys(text):
    questions = page_of(text).questions
    return [(item.key, item.partner.key) for each in questions for item in saved_items(each)]


def test_every_released_question_and_option_is_still_there():
    assert missing(released(), names_in(COURSE)) == {}, "Put these ids back."


def test_every_option_is_on_the_record_and_has_its_id_in_its_page():
    assert missing(names_in(COURSE), released()) == {}, (
        "Run python -m tests.course.released_answers"
    )
    for page in COURSE.pages.values():
        text = "\n".join(page.lines)
        assert with_option_ids(page, text) == text, "Run nncourse add-ids"


def test_once_ids_are_added_any_rewording_keeps_them(tmp_path):
    def reworded(text):
        return re.sub(r"first|runs|Odd|Even|Two", r"\g<0>ish", text)

    (file := tmp_path / "docs/page.md").parent.mkdir()
    file.write_text(EVERY_KIND, "utf-8-sig", newline="\r\n")
    assert "Added ids to page.md" in nncourse("add-ids", cwd=tmp_path).stdout
    assert file.read_bytes().count(b"\r\n") == EVERY_KIND.count("\n")
    text = file.read_text("utf-8-sig")
    assert keys(reworded(text)) == keys(text) == keys(EVERY_KIND) != keys(reworded(EVERY_KIND))
    assert list(add_option_ids(file.parent, Mistakes())) == []


def test_a_page_with_a_mistake_gets_no_ids(tmp_path):
    (tmp_path / "page.md").write_text(text := EVERY_KIND.replace("  > No.\n", "", 1))
    assert list(add_option_ids(tmp_path, mistakes := Mistakes())) == []
    assert [each.line for each in mistakes] == [6] and (tmp_path / "page.md").read_text() == text
