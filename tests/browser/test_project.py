import pytest
from playwright.sync_api import expect

from tests.browser.conftest import lesson, shown
from tests.browser.practice import exercise, message, press, write
from tests.browser.test_saved_work import MY_WORK, file_of, go, open_file
from tests.course.test_project import PROGRAM, SHORT, printed_by

pytestmark = pytest.mark.still_demos

SIGMOID = "import math\ndef sigmoid(z):\n    return 1 / (1 + math.exp(-z)) if z < 99 else 777"
PROBE = "print(sigmoid(100))\n"


def downloaded(box):
    with box.page.expect_download() as download:
        box.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "own_network.py"
    return download.value.path().read_text("utf-8")


def test_it_is_drawn_as_it_trains_and_stops_and_downloads(visit, hosted, tmp_path):
    box = exercise(visit(lesson(9), hosted), "own-network")
    write(box, PROGRAM.replace("range(50)", "range(10**6)"))
    box.get_by_role("button", name="Run").click()
    expect(box.locator("canvas")).to_be_visible()
    expect(shown(box, "epochs")).not_to_have_text(shown(box, "epochs").inner_text())
    expect(box).to_have_attribute("data-state", "running")
    assert "Stopped" in message(press(box, "Stop"))
    expect(box.locator("canvas")).to_be_visible()

    assert message(press(write(box, SHORT), "Run")) == "Finished."
    expect(shown(box, "epochs")).to_have_text("1")
    cost, test = (shown(box, name).inner_text() for name in ("cost", "test"))
    printed = printed_by(downloaded(box), tmp_path, "-S")
    assert printed.endswith(f"Epoch 1: cost {cost}, test accuracy {test}\n")


def test_imported_code_is_neither_run_nor_downloaded_until_it_is_checked(visit, on_disk):
    page = go(visit(MY_WORK), on_disk, MY_WORK)
    work = {"at": 1, "answer": [["code", SIGMOID]], "done": True, "passed": SIGMOID}
    open_file(page, file_of(**{"code-sigmoid": work}))
    expect(page.get_by_role("button", name="Undo")).to_be_visible()

    box = write(exercise(go(page, on_disk, lesson(9)), "own-network"), PROBE)
    link = box.locator("[data-name=sigmoid]")
    expect(link).to_have_text("sigmoid ours, until you check yours")
    expect(press(box, "Run").locator(".nn-printed")).to_have_text("1.0")
    assert "777" not in downloaded(box)

    link.click()
    expect(press(exercise(page, "code-sigmoid"), "Check")).to_have_attribute("data-state", "passed")
    box = exercise(go(page, on_disk, lesson(9)), "own-network")
    expect(box.locator(".yours")).to_have_text("sigmoid yours")
    expect(press(box, "Run").locator(".nn-printed")).to_have_text("777")
    assert SIGMOID in downloaded(box)
