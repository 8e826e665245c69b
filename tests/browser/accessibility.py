"""axe, on the course's own content."""

from site_tools.bundle.downloads import npm_packages
from tests.conftest import ROOT

WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
THEMES = {"light": "default", "dark": "slate"}
# Nothing may be skipped for being out of sight, or judged half-way through a change of colour.
SHOW_ALL = "* { content-visibility: visible !important; transition: none !important }"
THEME_IS_READY = """() => {
    let ready = !document.querySelector(".md-content");
    window.document$?.subscribe(() => { ready = true });
    return ready;
}"""
CHECK = """async ([selector, runOnly]) => {
    await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
    const options = { runOnly, iframes: false, preload: false, resultTypes: ["violations"] };
    const { violations, passes } = await axe.run(document.querySelector(selector) ?? document, options);
    if (!passes.length) throw new Error("axe found nothing to check.");
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`));
}"""


def violations(page, theme, selector=".md-content"):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=npm_packages(ROOT / "tests/browser/axe") / "axe-core/axe.min.js")
        page.add_style_tag(content=SHOW_ALL)
        page.keyboard.press("Shift")  # the theme's script waits for Python, or for a sign of use
        page.wait_for_function(THEME_IS_READY)
    page.emulate_media(color_scheme=theme)
    page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", THEMES[theme])
    return page.evaluate(CHECK, [selector, WCAG_2_2_AA])


def assert_accessible(page):
    """Light on a laptop, and dark on a phone, where nothing may scroll sideways."""
    size = page.viewport_size
    for theme, width in ("light", 1280), ("dark", 360):
        page.set_viewport_size({"width": width, "height": 800})
        assert not (found := violations(page, theme)), (
            f"{page.url}, {theme}, at {width} px: {found}"
        )
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
    page.set_viewport_size(size)
