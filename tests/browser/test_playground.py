"""The playground's files, links, typing and painting, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE, live, settled, shown
from tests.browser.test_small_screens import UPRIGHT, assert_in_sight, panel
from tests.course.playground import TABLES, xlsx
from tests.course.test_playground_preview import SURVEY
from tests.course.test_playground_workbooks import BIRDS

PAGE = "labs/playground.html"


def button(demo, name):
    return demo.get_by_role("button", name=name, exact=True)


def saved(page, demo, name):
    with page.expect_download() as download:
        button(demo, name).click()
    return download.value.path().read_text(encoding="utf-8")


def test_tables_by_file_and_by_paste(visit, hosted):
    requests = []
    page = visit(
        PAGE,
        hosted,
        before=lambda page: page.on("request", lambda r: requests.append(r.url)),
        flaky_network=True,
    )
    demo = live(page, "playground")
    status, legend = demo.get_by_role("status"), demo.locator("[data-panel=key] .nn-legend")
    assert not any("charset" in url for url in requests)
    chooser = demo.locator('input[type="file"][name="data"]')
    chooser.set_input_files(TABLES / "windows_semicolons.csv")
    expect(status).to_contain_text("36 rows")
    expect(legend).to_have_text("AdélieChinstrapGentoo")
    assert any("charset" in url for url in requests)
    assert not any("calamine" in url for url in requests)

    # A reader that cannot be fetched costs neither the table nor the figure.
    page.route("**/*calamine*", lambda route: route.abort())
    choose(demo, "birds.xlsx", xlsx(Birds=BIRDS))
    expect(demo.get_by_role("alert")).to_contain_text("needs a download")
    expect(demo).to_have_attribute("data-state", "live")
    expect(status).to_contain_text("36 rows")

    button(demo, "Play").click()
    expect(demo.get_by_role("alert")).to_be_empty()
    chooser.set_input_files(TABLES / "word_in_numbers.csv")
    expect(demo.get_by_role("alert")).to_contain_text("Line 8")
    epoch = shown(demo, "epoch")
    expect(epoch).not_to_have_text(epoch.inner_text())
    expect(demo.get_by_role("alert")).to_contain_text("Line 8")

    demo.get_by_text("Paste another table").click()
    demo.locator("textarea").fill((TABLES / "markup_label.csv").read_text(encoding="utf-8"))
    button(demo, "Use these cells").click()
    expect(legend).to_have_text("<b>Gentoo</b>=1+1Adélie")
    button(demo, "Share").click()
    assert "'<b>Gentoo</b>', '=1+1', 'Adélie'" in saved(page, demo, "Save a Python script")


def choose(demo, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    demo.locator('input[type="file"][name="data"]').set_input_files(file)


def test_workbooks_open_and_the_preview_is_corrected_by_keyboard(visit, anywhere):
    page = visit(PAGE, anywhere)
    demo = live(page, "playground")
    status = demo.get_by_role("status")
    choose(demo, "birds.xlsx", xlsx(Birds=[["Our birds"], *BIRDS, [4000, 45.5, "Average"]]))
    expect(status).to_contain_text("36 rows, 2 inputs, 3 classes. The label, “species”, is a guess")

    use = demo.get_by_role("combobox", name="Use of mass_g")
    use.press("ArrowDown")
    expect(status).to_contain_text("36 rows, 1 input")
    expect(use).to_be_focused()
    line = demo.get_by_role("checkbox", name="Use line 39")
    line.press("Space")
    expect(status).to_contain_text("37 rows, 1 input, 4 classes")
    expect(line).to_be_focused()
    expect(line).to_be_checked()

    for name in "clean.xls", "clean.ods":
        choose(demo, name, (TABLES / name).read_bytes())
        expect(demo.locator(".nn-preview > summary")).to_contain_text(f"{name}: 36 rows and 3 col")
    choose(demo, "broken.xls", (TABLES / "clean.xls").read_bytes()[:1500])
    expect(demo.get_by_role("alert")).to_contain_text("It is damaged")
    button(demo, "Step").click()
    expect(status).to_contain_text("After 1 epoch")


@pytest.mark.parametrize("options", [{}, PHONE], ids=["laptop", "phone"])
def test_a_wide_preview_with_questions_is_readable_and_accessible(visit, options):
    page = visit(PAGE, **options)
    demo = live(page, "playground")
    choose(demo, "survey.csv", "\n".join(SURVEY).encode())
    demo.get_by_role("combobox", name="Use of When").select_option("Input")
    demo.get_by_role("combobox", name="Which comes first").select_option("The month")
    keep = demo.get_by_role("combobox", name="have “None” in “Pets”")
    keep.select_option("Keep them, as 0")
    expect(demo.get_by_role("status")).to_contain_text("48 rows")
    demo.get_by_role("combobox", name="Up", exact=True).select_option("Travel")
    page.add_script_tag(path=Path(__file__).with_name("layout_faults.js"))
    faults = settled(demo).evaluate("demo => layoutFaults(demo)")
    assert [each for each in faults if "runs off" not in each] == []  # the sheet scrolls sideways
    assert_accessible(page)
    status = demo.get_by_role("status")
    assert status.bounding_box()["height"] < page.viewport_size["height"] / 6


def test_what_a_tap_opens_is_in_sight_beside_its_picture(visit):
    page = visit(PAGE, **UPRIGHT)
    demo = live(page, "playground")
    for width, height in (360, 640), (640, 360), (1366, 650):
        page.set_viewport_size({"width": width, "height": height})
        demo.evaluate("demo => demo.scrollIntoView()")
        button(demo, "Network").tap()
        assert_in_sight(panel(demo, "layers"))
        demo.locator("rect[data-pick=inspect]").nth(1).tap()
        expect(panel(demo, "weights")).to_contain_text("Layer 1, neuron 2")
        for part in panel(demo, "diagram"), panel(demo, "weights"), button(demo, "Change"):
            assert_in_sight(part)

        button(demo, "Training").tap()
        demo.locator("[name=train]").focus()
        for part in demo.locator("[name=train]"), panel(demo, "curve"):
            assert_in_sight(part)
        button(demo, "Main").tap()
        for part in button(demo, "Play"), panel(demo, "map"):
            assert_in_sight(part)

    # Its height is capped, so a layout that is too tall would be cut off and not measured.
    page.set_viewport_size({"width": 1024, "height": 768})
    button(demo, "Full screen").tap()
    expect(button(demo, "Leave full screen")).to_be_visible()
    for name in "patterns", "map", "switches", "diagram", "layers", "curve", "quick":
        assert_in_sight(panel(demo, name))


def test_a_link_repeats_a_run_and_a_damaged_one_says_so(visit):
    page = visit(f"{PAGE}?playground=eNqrVipILClJ")
    demo = live(page, "playground")
    expect(demo.get_by_role("alert")).to_contain_text("link is damaged")
    expect(demo.get_by_role("radio", name="Circle")).to_be_checked()
    demo.get_by_role("radio", name="Moons").check()
    button(demo, "Training").click()
    demo.locator("[name=epochs]").fill("12")
    demo.locator("[name=train]").click()
    expect(shown(settled(demo), "epoch")).to_have_text("12")
    button(demo, "Share").click()
    ours = saved(page, demo, "Save the weights")
    demo.locator("[name=share]").click()
    link = demo.locator(".nn-link input").input_value()

    page.set_viewport_size(UPRIGHT["viewport"])
    page.goto(link)
    demo = live(page, "playground")
    expect(demo.get_by_role("status")).to_contain_text("This link holds a run of 12 epochs")
    assert_in_sight(demo.get_by_role("status"))
    page.goto(f"{link}#credit")
    page.reload()
    demo = live(page, "playground")
    expect(demo.get_by_role("status")).to_contain_text("a run of 12 epochs")
    button(demo, "Play").click()
    expect(demo.get_by_role("status")).to_contain_text("After 12 epochs")
    button(demo, "Share").click()
    assert saved(page, demo, "Save the weights") == ours


def test_painting_resizing_and_editing_by_keyboard_on_a_phone(visit):
    page = visit(PAGE, **PHONE)
    demo = live(page, "playground")
    demo.get_by_role("radio", name="Paint").press("Space")
    for brush, arrow in ("A", "ArrowUp"), ("B", "ArrowLeft"):
        demo.get_by_role("radio", name=brush, exact=True).press("Space")
        for key in [arrow, "Space", *[arrow] * 6, "Space"]:
            demo.locator("[data-pen]").press(key)
    button(demo, "Network").press("Enter")
    add = demo.get_by_role("button", name="Add a neuron to hidden layer 2")
    add.press("Enter")
    expect(add).to_have_accessible_name("Add a neuron to hidden layer 2, which has 9")
    expect(add).to_be_focused()

    button(demo, "Play").press("Enter")
    expect(shown(demo, "train-score")).to_have_text("100%")
    button(demo, "Weights").press("Enter")
    expect(shown(demo, "weight")).to_be_visible()
    demo.locator("[name=new_weight]").fill("")
    page.keyboard.type("-1.25", delay=30)
    button(demo, "Pause").press("Enter")
    button(demo, "Change").press("Enter")
    expect(shown(demo, "weight")).to_have_text("−1.250")
    page.evaluate("scrollTo(0, 0)")  # axe objects to a button that is half under the pinned picture
    assert_accessible(page)
