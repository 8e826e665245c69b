import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from site_tools.model.page import exercise_id
from site_tools.runtime.grading.exercise import Exercise
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PAGES, lesson
from tests.browser.practice import exercise, message, press, submit, write
from tests.browser.test_saved_work import MY_WORK, exported, go
from tests.course.exercises import SOURCES, trials

pytestmark = pytest.mark.still_demos

SCRATCHPAD = "labs/scratchpad.html"


def test_every_exercise_through_the_grader_in_pyodide(visit, site):
    unused = set(SOURCES)
    for path in PAGES:
        html = (site / path).read_text("utf-8")
        names = [name for name in SOURCES if f'<nn-exercise id="{exercise_id(name)}"' in html]
        page = visit(path) if names else None
        for name in names:
            box = exercise(page, exercise_id(name))
            for code, passes, words in trials(name):
                state, said = submit(box, code)
                assert state == ("passed" if passes else "failed") and words in said, code
            unused.remove(name)
        if page:
            page.close()
    assert not unused


RUNAWAYS = [
    ("while True: pass", "ran for too long"),
    ("while True: print('again')", "printed too much"),
    ("def f(): f()\nf()", "kept calling itself"),
    ("x = [0] * 10**10", "more memory"),
    ("import numpy\nnumpy.ones((10**5, 10**5))", "more memory"),
    ("x = []\nwhile True: x.append(bytearray(10**7))", "more memory"),
    ("input('Name?')", "input() cannot wait"),
    ("exit()", "called exit()"),
    ("while True:\n    try:\n        while True: pass\n    except: pass", "ran for too long"),
    ("import os\nos._exit(1)", "starts afresh"),
]


def test_runaway_code_ends_with_a_plain_message_and_the_next_run_works(visit, hosted):
    box = exercise(visit(lesson(2), hosted), "code-sigmoid")
    for code, words in RUNAWAYS:
        press(write(box, code), "Run")
        assert words in message(box), code
        assert box.locator("textarea").input_value() == code
        press(write(box, Exercise("sigmoid", SOURCES).code_of("solution")), "Check")
        assert "Right on all" in message(box), code


def test_stop_works_and_the_page_stays_alive_meanwhile(visit, anywhere):
    box = exercise(visit(SCRATCHPAD, anywhere), "scratchpad")
    write(box, "while True: pass").get_by_role("button", name="Run").click()
    expect(box.get_by_role("status")).to_have_text("Running…")
    write(box, "print(6 * 7)")
    assert "Stopped" in message(press(box, "Stop"))
    expect(press(box, "Run").locator(".nn-printed")).to_have_text("42")


def test_printing_shows_as_it_happens_and_stays_after_stop(visit):
    box = exercise(visit(SCRATCHPAD), "scratchpad")
    write(box, "print('so far', end='')\nwhile True: pass").get_by_role(
        "button", name="Run"
    ).click()
    expect(box.locator(".nn-printed")).to_have_text("so far")
    assert box.get_attribute("data-state") == "running"
    expect(press(box, "Stop").locator(".nn-printed")).to_have_text("so far")


def test_a_check_that_is_stopped_is_not_a_try(visit, on_disk):
    page = visit(lesson(2))
    box = write(exercise(page, "code-sigmoid"), "while True: pass")
    box.get_by_role("button", name="Check").click()
    expect(box.get_by_role("status")).to_have_text("Running…")
    press(box, "Stop")
    work = exported(go(page, on_disk, MY_WORK))["items"]["code-sigmoid"]
    assert "first" not in work and not work["versions"][0]["checked"]


LIKE_A_DESKTOP = """import numpy as np
from numpy import arange
print(np.arange(1, 100001).sum(), arange(60000) @ arange(60000), np.sum(range(100001)))
print(np.prod(range(1, 21)), np.array([2**30]) * 4, np.power(10, 12), np.ones(1, int) << 40)
print(np.full(3, 10**9).cumsum(), np.arange(3, dtype=np.int32).dtype, np.add.reduce([1, 2]))
print(np.bincount(np.array([1, 1])), np.eye(2)[np.arange(2)].sum(), 7 / 2, 2**70, np.exp(0))
print(np.maximum([1, -1], 0), np.sum([[1, 2]], axis=1), np.array([1.5]).dtype, np.sum([]))
"""


def test_python_answers_as_it_would_on_a_desktop(visit, capsys):
    box = exercise(visit(SCRATCHPAD), "scratchpad")
    exec(LIKE_A_DESKTOP, {})
    printed = box.locator(".nn-printed")
    press(write(box, LIKE_A_DESKTOP), "Run")
    assert printed.text_content() == capsys.readouterr().out
    press(write(box, "help(len)"), "Run")
    expect(printed).to_contain_text("Return the number of items")
    faults = ["np.log(0.0)", "np.exp([1000.0])", "np.ones(1) / 0", "np.sqrt(-1.0)", "np.mean([])"]
    quiet = "with np.errstate(all='ignore'): np.log(0.0)"
    for _ in range(2):
        press(write(box, "\n".join(["import numpy as np", *faults, quiet])), "Run")
        assert printed.text_content().splitlines() == [
            "Line 2: RuntimeWarning: divide by zero encountered in log",
            "Line 3: RuntimeWarning: overflow encountered in exp",
            "Line 4: RuntimeWarning: divide by zero encountered in divide",
            "Line 5: RuntimeWarning: invalid value encountered in sqrt",
            "Line 6: RuntimeWarning: Mean of empty slice",
        ]


def test_the_scratchpad_trains_a_network_and_plots_it(visit):
    box = press(exercise(visit(SCRATCHPAD), "scratchpad"), "Run")
    expect(box.locator(".nn-printed")).to_contain_text("epoch 500 cost 0.0")
    expect(box.locator(".nn-legend")).to_have_text("the networkthe examples")


def test_hints_come_one_at_a_time_and_reset_can_be_undone(visit):
    box = exercise(visit(lesson(2)), "code-sigmoid")
    helps = box.locator(".nn-help > :visible")
    for count, name in enumerate(["Hint", "Hint", "Solution"]):
        expect(helps).to_have_count(count)
        box.get_by_role("button", name=name).click()
    expect(helps.last).to_contain_text("1 / (1 + math.exp(-z))")
    press(write(box, "mine = 1"), "Reset")
    expect(box.locator(".cm-content")).to_contain_text("return ...")
    expect(press(box, "Undo reset").locator(".cm-content")).to_have_text("mine = 1")


def test_typing_indents_and_an_error_marks_its_line(visit):
    page = visit(lesson(2))
    box = write(exercise(page, "code-sigmoid"), "def sigmoid(z):")
    page.keyboard.type("\nreturn zed")
    page.keyboard.press("Control+Enter")
    expect(box.get_by_role("alert")).to_contain_text("Line 2: Python does not know the name zed")
    expect(box.locator(".faulty")).to_have_text("return zed")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(box.get_by_role("button", name="Run")).to_be_focused()
    assert_accessible(page)


def test_learner_code_cannot_put_markup_on_the_page(visit):
    box = exercise(visit(SCRATCHPAD), "scratchpad")
    press(
        write(
            box, "tag = '<img src=x>'\nprint(tag)\nplot([1, 2], label=tag)\nraise Exception(tag)"
        ),
        "Run",
    )
    for part in ".nn-printed", ".nn-legend", ".nn-facts":
        expect(box.locator(part)).to_contain_text("<img src=x>")
    expect(box.locator("img")).to_have_count(0)


@pytest.fixture
def listener():
    """A server of our own on loopback, which notes anything that reaches it."""
    heard = []

    class Noting(BaseHTTPRequestHandler):
        def log_message(self, *details):
            heard.append(details)

    with ThreadingHTTPServer(("127.0.0.1", 0), Noting) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", heard
        server.shutdown()


def test_learner_code_has_no_network_and_no_storage(browser, anywhere, listener):
    address, heard = listener
    probes = {
        "request": f"x = new XMLHttpRequest(); x.open('GET', 'http://{address}/', false); x.send()",
        "database": "indexedDB.open('any')",
        "storage": "localStorage.length",
    }
    background = f"import('http://{address}/').catch(() => {{}}); new WebSocket('ws://{address}/')"
    # Even code that finds its way to JavaScript is held by the frame round the worker.
    program = f"""import pyodide_js
function = pyodide_js.runPython.constructor
function({background!r})()
for name, probe in {probes!r}.items():
    try: function(probe)()
    except Exception: print(name, "refused")
"""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(anywhere + SCRATCHPAD)
        box = press(write(exercise(page, "scratchpad"), program), "Run")
        expect(box.locator(".nn-printed")).to_have_text(
            "request refused database refused storage refused"
        )
        expect(
            press(write(box, "from js import fetch"), "Run").get_by_role("alert")
        ).to_be_visible()
    assert heard == []
