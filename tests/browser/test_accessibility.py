"""Every page meets WCAG 2.2 AA, as far as axe can tell. Other tests check pages in use."""

import pytest

from tests.browser.accessibility import assert_accessible, violations
from tests.browser.conftest import PAGES

pytestmark = pytest.mark.still_demos

OPEN_FOLDS = "document.querySelectorAll('details').forEach(fold => fold.open = true)"


@pytest.fixture
def page(visit):
    # A live demo starts as its still frame, which test_every_demo checks. So Python is not needed.
    return visit("glossary.html")


@pytest.mark.parametrize("share", range(4))
def test_every_page(page, on_disk, share):
    for path in PAGES[share::4]:
        page.goto(on_disk + path, wait_until="domcontentloaded")
        page.evaluate(OPEN_FOLDS)
        assert_accessible(page)


def test_every_sheet_of_paper(page, site):
    sheets = [*site.glob("worksheets/**/*.html"), *site.glob("mark-schemes/**/*.html")]
    assert len(sheets) > 20
    for sheet in sheets:
        page.goto(sheet.as_uri())
        assert_accessible(page)


def test_a_fault_would_be_found(page):
    page.locator("article").evaluate("""article => article.innerHTML = '<p>Fine</p><input>'""")
    assert [fault.partition(":")[0] for fault in violations(page, "light")] == ["label"]
