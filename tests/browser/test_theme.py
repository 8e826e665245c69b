"""What we change in Material: when search loads, where a page opens, and its first colours."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PAGES, PHONE, lesson
from tests.browser.hosting import serving

pytestmark = pytest.mark.still_demos


@pytest.fixture(scope="module")
def copy(site, tmp_path_factory):
    pieces = shutil.ignore_patterns("*-[0-9][0-9].*.js")  # of Python and data, which are not used
    return shutil.copytree(site, tmp_path_factory.mktemp("theme") / "course", ignore=pieces)


@pytest.fixture(scope="module")
def swapping(copy):
    """Hosted as `--url` would have it: the theme swaps in the pages that the sitemap lists."""
    with serving(copy) as origin:
        places = "".join(f"<url><loc>{origin}{path}</loc></url>" for path in PAGES)
        (copy / "sitemap.xml").write_text(f"<urlset>{places}</urlset>", "utf-8")
        yield origin


def theme_has_started(page):
    page.wait_for_function("window.component$")


@pytest.mark.parametrize(
    ("on_a_disk", "lost", "advice"),
    [
        (False, "search/search_index.json", "Check your connection"),
        (False, "assets/javascripts/workers/search.*.js", "Check your connection"),
        (True, "search/search_index.js", "unzip the whole folder"),
    ],
)
def test_search_loads_on_first_use_and_again_after_a_failure(
    visit, copy, swapping, on_a_disk, lost, advice
):
    asked = []
    page = visit(
        "guide/limits.html",
        f"{copy.as_uri()}/" if on_a_disk else swapping,
        before=lambda page: page.on("request", lambda request: asked.append(request.url)),
        flaky_network=True,
    )
    theme_has_started(page)
    assert [url for url in asked if "/search" in url] == []
    if not on_a_disk:  # to a deeper folder, where the first page's relative addresses are wrong
        page.wait_for_load_state("networkidle")  # pages are swapped once the sitemap is here
        page.locator(f'.md-nav a[href$="{lesson(3)}"]').first.dispatch_event("click")
        expect(page.locator(".md-content h1")).to_contain_text("straight lines")

    (file,) = copy.glob(lost)
    aside = file.rename(file.with_name("aside"))
    box = page.get_by_role("textbox", name="Search")
    box.click()
    expect(page.get_by_role("search").get_by_role("alert")).to_contain_text(advice)
    aside.rename(file)
    box.press_sequentially("dimmer")
    expect(page.locator(".md-search-result__link").first).to_contain_text("One neuron")
    expect(page.get_by_role("search").get_by_role("alert")).to_have_count(0)


def comes_to_rest_at(page, title, place):
    expect(page.locator(".md-content h1")).to_contain_text(title)
    theme_has_started(page)
    page.wait_for_timeout(300)  # Material makes its last move 100 ms after search closes
    page.wait_for_function(place)


def pick_result(page, words, ending):
    page.touchscreen.tap(335, 24)  # tapping by name would scroll the header into view
    page.get_by_role("textbox", name="Search").fill(words)
    page.keyboard.press("End")  # the theme listens for keys
    result = page.locator(f'.md-search-result__link[href$="{ending}"]')
    expect(result).to_be_visible()
    page.wait_for_timeout(500)  # Material pins the page after 400 ms
    assert page.evaluate("innerWidth") == PHONE["viewport"]["width"]
    result.dispatch_event("click")


@pytest.mark.parametrize("where", ["swapping", "hosted"])
def test_on_a_phone_a_result_opens_at_its_start_and_back_finds_the_place(visit, request, where):
    page = visit(lesson(5), request.getfixturevalue(where), **PHONE)
    theme_has_started(page)
    last_question = "[...document.querySelectorAll('nn-question')].at(-1)"
    page.evaluate(f"document.fonts.ready.then(() => {last_question}.scrollIntoView())")
    in_place = f"Math.abs({last_question}.getBoundingClientRect().top - 80) < 30"
    comes_to_rest_at(page, "Training", in_place)

    held = []
    if where == "swapping":
        page.route(f"**/{lesson(2)}", lambda route: held.append(route), times=1)
    pick_result(page, "one neuron", lesson(2))
    if where == "swapping":  # the keyboard closes while the page is on its way
        page.evaluate("dispatchEvent(new Event('resize'))")
        page.wait_for_timeout(300)
        held[0].continue_()
    comes_to_rest_at(page, "One neuron", "scrollY === 0")

    pick_result(page, "dimmer", "squashes-the-total")
    heading = "document.getElementById(location.hash.slice(1)).getBoundingClientRect().top"
    comes_to_rest_at(page, "One neuron", f"Math.abs({heading} - 70) < 30")
    page.go_back()
    comes_to_rest_at(page, "One neuron", "scrollY === 0")
    page.go_back()
    comes_to_rest_at(page, "Training", in_place)


EVERY_FRAME = """
    window.schemes = new Set();
    (function look() {
        if (document.body) schemes.add(document.body.dataset.mdColorScheme);
        requestAnimationFrame(look);
    })();
"""


def test_the_first_frame_has_the_devices_colours_or_the_ones_chosen(visit, hosted):
    def prepare(page):
        page.add_init_script(EVERY_FRAME)
        page.route("**/javascripts/bundle.*", lambda route: route.abort(), times=1)

    def schemes():
        page.wait_for_function("schemes.size")
        return page.evaluate("[...schemes]")

    page = visit(lesson(2), hosted, before=prepare, flaky_network=True, color_scheme="dark")
    page.wait_for_load_state()
    assert schemes() == ["slate"] and page.evaluate("window.component$") is None
    page.keyboard.press("Shift")  # any sign of use asks again for the theme's script
    page.get_by_title("Switch to light colours").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    page.reload()
    assert schemes() == ["default"]
