import io
import re

from pypdf import PdfReader

from tests.browser.conftest import PHONE, lesson


def squeezed(text):
    """A PDF keeps neither spaces nor the order of maths, so compare plain letters."""
    return re.sub(
        r"[^a-z]", "", text.lower().replace("ﬁ", "fi").replace("ﬀ", "ff").replace("ﬂ", "fl")
    )


def pdf_pages(page, paper):
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def test_a_worksheet_prints_whole_questions_and_no_answers(visit, on_disk):
    page = visit(f"mark-schemes/{lesson(5)}", **PHONE)
    secrets = [squeezed(text) for text in page.locator(".why").all_inner_texts()]
    marked = squeezed("".join(pdf_pages(page, "A4")))
    assert len(secrets) > 15 and all(secret in marked for secret in secrets)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("link", name="All worksheets").click()
    page.get_by_role("link", name="Worksheet: 5. Training").click()
    page.wait_for_url(f"{on_disk}worksheets/{lesson(5)}")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")

    questions = [
        [squeezed(text) for text in each.locator(".asked p, .words").all_inner_texts()]
        for each in page.locator(".question").all()
    ]
    for paper in "A4", "Letter":
        sides = pdf_pages(page, paper)
        assert len(sides) == 2, "It should fit on one sheet of paper."
        for number, side in enumerate(sides, start=1):
            assert f"Page {number} of 2" in side and "Worksheet: 5. Training" in side
            assert "All worksheets" not in side
        plain = list(map(squeezed, sides))
        for parts in questions:
            assert any(all(part in side for part in parts) for side in plain), parts
        assert [secret for secret in secrets if secret in "".join(plain)] == []


def test_a_lesson_prints_to_its_last_question_without_closed_menus(visit):
    page = visit(lesson(2), java_script_enabled=False)
    text = "".join(pdf_pages(page, "A4"))
    assert squeezed("Explain why a neuron has an activation function") in squeezed(text)
    assert "Choose from:" in text and "Choose…" not in text
