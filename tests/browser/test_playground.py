"""The playground's files, links, typing and painting, in a real browser."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE, live, settled, shown
from tests.course.playground import TABLES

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
        PAGE, hosted, before=lambda page: page.on("request", lambda r: requests.append(r.url))
    )
    demo = live(page, "playground")
    status, legend = demo.get_by_role("status"), demo.locator("[data-panel=map] .nn-legend")
    assert not any("charset" in url for url in requests)
    chooser = demo.locator('input[type="file"][name="data"]')
    chooser.set_input_files(TABLES / "windows_semicolons.csv")
    expect(status).to_contain_text("36 rows")
    expect(legend).to_have_text("AdélieChinstrapGentoo")
    assert any("charset" in url for url in requests)

    button(demo, "Play").click()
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
    assert_accessible(page)
