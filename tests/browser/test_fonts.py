"""The cut-down fonts draw what the whole ones would, and the whole ones come only when needed."""

import pytest

from site_tools.markup.maths import mathml
from tests.browser.conftest import lesson

pytestmark = pytest.mark.still_demos

USUAL = "<p>Zoë’s office: <b>AV w⁽²⁾₁ × −0.5</b> <i>affine</i></p>" + mathml(
    r"\underbrace{\left(\frac{\partial C}{\partial w}\right)^2}_h = \sum_j \sqrt{\frac{a_j}{\alpha}}",
    display=True,
    spoken=False,
)
UNUSUAL = "<p>Даша Ελένη Łł <i>Даша</i></p>" + mathml(
    r"\left\langle \frac{\int_0^1 \beta}{\prod_i \hat{y}} \right\rangle \in \mathbb{R}",
    display=True,
    spoken=False,
)
WHOLE_FONTS = """* {
    --text-font: "Source Sans 3" !important; --maths-font: "Noto Sans Math" !important }"""


def test_cut_and_whole_fonts_look_alike_and_a_lesson_fetches_only_the_cut(visit, hosted):
    page = visit(lesson(2), hosted)
    article = page.locator(".md-content article")

    def picture_of(html):
        article.evaluate("(article, html) => { article.innerHTML = html }", html)
        return article.screenshot()  # which waits for the fonts

    def font_bytes():
        return page.evaluate("""document.fonts.ready.then(() => performance
            .getEntriesByType("resource").filter(each => each.name.endsWith(".woff2"))
            .reduce((sum, each) => sum + each.decodedBodySize, 0))""")

    page.wait_for_load_state()
    # On Linux, small signs are nudged to the pixels by rules drawn from the font's other letters.
    page.add_style_tag(content="* { text-rendering: geometricPrecision }")
    usual = picture_of(USUAL)
    assert 0 < font_bytes() < 70_000
    unusual = picture_of(UNUSUAL)
    page.add_style_tag(content=WHOLE_FONTS)
    assert picture_of(USUAL) == usual and picture_of(UNUSUAL) == unusual
