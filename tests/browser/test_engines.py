"""One learner's journey in each engine, from a disk and from a host."""

import pytest

from tests.browser import engines, windows
from tests.browser.conftest import lesson


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def window(request, playwright, tmp_path_factory):
    match request.param:
        case "chromium":
            opened = windows.by_playwright(request.getfixturevalue("browser"))
        case "firefox":
            program = engines.on_this_machine("firefox") or playwright.firefox.executable_path
            opened = windows.firefox(program, tmp_path_factory.mktemp("firefox"))
        case "webkit":
            opened = windows.webkit(playwright)
    with opened as window:
        yield window


def test_a_demo_a_question_an_exercise_and_search_work_and_the_work_is_kept(window, anywhere):
    window.go(anywhere + lesson(2))
    window.click('[name="clues.3"]')
    window.wait_for("[data-value=total]", "2.3")
    fonts = window.run("return [...document.fonts].map(font => [font.family, font.status])")
    assert {"Course" in family for family, status in fonts if status != "unloaded"} == {True}

    window.type('[id="02-new-total"][data-state] input', "-0,6")
    window.click('[id="02-new-total"] .primary')
    window.wait_for('[id="02-new-total"][data-state=right]')

    window.call("#code-sigmoid", "closest('details').open = true")
    window.call("#code-sigmoid", "scrollIntoView()")
    window.click("#code-sigmoid [name=check]")
    window.wait_for("#code-sigmoid [role=alert]", "three dots")
    window.type("#code-sigmoid .cm-content", "sigmoid=lambda z:1/(1+2.718281828459**-z)")
    window.click("#code-sigmoid [name=check]")
    window.wait_for("#code-sigmoid[data-state=passed]")

    # Firefox treats each file on a disk as a site of its own.
    window.go(anywhere + "guide/hosting.html")
    window.wait_for(".nn-count", "1/")
    window.type(".md-search__input", "dimmer")
    window.wait_for(".md-search-result__link", "One neuron")

    if window.restart:
        window.restart()
    window.go(anywhere + lesson(2))
    window.wait_for('[id="02-new-total"][data-state=right]')
    window.wait_for("#code-sigmoid [role=status]", "You have passed")


CHOOSE_FINE_STRIPES = """
    const canvas = Object.assign(document.createElement("canvas"), {width: 1999, height: 1999});
    const pen = canvas.getContext("2d");
    for (let line = 0; line < 1999; line += 2) pen.fillRect(line, 0, 1, 1999);
    canvas.toBlob(blob => {
        const chooser = document.querySelector("nn-demo [type=file]"), files = new DataTransfer();
        files.items.add(new File([blob], "fine.png"));
        chooser.files = files.files;
        chooser.dispatchEvent(new Event("input", {bubbles: true}));
    });"""


def test_fine_detail_in_a_photo_is_averaged_and_not_turned_to_speckle(window, hosted):
    window.go(hosted + lesson(11))
    window.wait_for("nn-demo[name=dog-or-cat][data-state=live]")
    window.run(CHOOSE_FINE_STRIPES)
    window.wait_for("nn-demo .nn-file", "Another photo")
    row = window.run(
        """const pen = document.querySelector(".nn-photo canvas").getContext("2d");
        return Array.from(pen.getImageData(4, 100, 216, 1).data).filter((_, i) => i % 4 === 0)"""
    )
    assert max(row) - min(row) < 40 and 100 < row[0] < 200
