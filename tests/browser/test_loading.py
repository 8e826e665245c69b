"""Before Python arrives, when it fails to, and from one page to the next."""

import gzip
import json
import re
import shutil

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SAVE_DATA, lesson, live, run_in_worker, settled, shown
from tests.browser.hosting import serving
from tests.browser.practice import question, type_answer
from tests.conftest import ROOT, nncourse


def noting(asked):
    return lambda page: page.context.on("request", lambda request: asked.append(request.url))


def python_files(asked):
    return [url.rpartition("/")[2] for url in asked if "/python-" in url]


def test_lesson_2_is_live_within_its_budget_and_the_rest_comes_when_it_is_imported(
    visit, hosted, site
):
    asked = []
    page = visit(lesson(2), hosted, before=noting(asked), flaky_network=True)
    live(page, "neuron")
    live(page, "neuron-steps")
    files = [site / url.removeprefix(hosted) for url in asked if url.startswith(hosted)]
    sent = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
    assert 4e6 < sent <= 5.5e6

    assert not any("fast-product" in url for url in asked)

    before = len(python_files(asked))
    half = "import fractions; str(fractions.Fraction(2, 4))"
    assert run_in_worker(page, half) == "1/2" and len(python_files(asked)) > before

    # Code that hides a failed import must not go on to a result.
    page.context.route("**/python-*", lambda route: route.abort())
    hidden = "try: import numpy.fft\nexcept Exception: pass\n'a guess'"
    with pytest.raises(AssertionError, match="lacks"):
        run_in_worker(page, hidden)
    page.context.unroute("**/python-*")
    assert run_in_worker(page, "import numpy.fft as f; str(f.fft([1, 1])[0].real)") == "2.0"


def test_with_save_data_python_waits_for_the_learner_who_is_told_its_size(visit, hosted):
    asked = []

    def prepare(page):
        page.add_init_script(SAVE_DATA)
        noting(asked)(page)

    page = visit(f"{lesson(2)}?neuron-steps=", hosted, before=prepare)
    expect(page.locator("nn-demo[name=neuron-steps] .nn-offer").first).to_be_in_viewport()
    neuron = page.locator("nn-demo").first
    download = neuron.get_by_role("button", name=re.compile(r"Download \([45]\.\d MB\)"))
    expect(download).to_be_visible()
    neuron.get_by_role("switch", name="Has a link").click()
    exercise = page.locator("nn-exercise").first
    exercise.evaluate("each => each.closest('details')?.toggleAttribute('open', true)")
    exercise.get_by_role("button", name="Run").dblclick()
    expect(exercise.get_by_role("alert")).to_contain_text(re.compile(r"download of [67]\.\d MB"))
    assert not python_files(asked)

    download.click()
    expect(shown(neuron, "total")).to_have_text("0.5")
    live(page, "neuron-steps")
    expect(page.locator(".nn-offer")).to_have_count(0)
    exercise.get_by_role("button", name="Run").click()
    expect(exercise.get_by_role("alert")).to_contain_text("Replace the three dots")
    page.reload()
    expect(neuron).to_have_attribute("data-state", re.compile("loading|live"))


def test_input_made_while_loading_is_kept_and_nothing_shifts(visit, hosted):
    held = []
    page = visit(
        lesson(2),
        hosted,
        before=lambda page: page.route("**/python-numpy-01.*", lambda route: held.append(route)),
    )
    neuron, steps = page.locator("nn-demo").all()[:2]
    expect(neuron.locator(".nn-demo-progress")).to_contain_text("Loading 9")
    neuron.get_by_role("switch", name="Has a link").click()
    for name in "Next", "Next", "Back", "Next":
        steps.get_by_role("button", name=name).click(force=True)
    page.evaluate("document.fonts.ready")
    height = neuron.bounding_box()["height"]
    held[0].continue_()
    expect(shown(neuron, "total")).to_have_text("0.5")
    expect(shown(steps, "step")).to_have_text("Step 3 of 7")
    assert neuron.bounding_box()["height"] == height


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(body="document.currentScript")],
    ids=["dropped", "cut short"],
)
def test_a_failed_download_is_explained_and_retry_fetches_only_what_is_missing(visit, hosted, fail):
    asked = []

    def prepare(page):
        page.route("**/python-wasm-02.*", fail)
        page.on("request", lambda request: asked.append(request.url))

    page = visit(lesson(2), hosted, before=prepare, flaky_network=True)
    neuron = page.locator("nn-demo").first
    expect(neuron).to_have_attribute("data-state", "error")
    expect(neuron.get_by_role("alert")).to_contain_text("did not finish downloading")
    neuron.get_by_role("switch", name="Has a link").click()
    expect(type_answer(page, "02-new-total", "-0.6")).to_have_attribute("data-state", "right")
    page.unroute("**/python-wasm-02.*")
    neuron.get_by_role("button", name="Retry").click()
    expect(shown(neuron, "total")).to_have_text("0.5")
    expect(neuron.locator("[role=alert]")).to_be_empty()
    live(page, "neuron-steps")
    assert sum("wasm-01" in url for url in asked) == 1


def test_once_the_network_goes_a_figure_works_and_an_exercise_says_why_it_cannot(visit, hosted):
    page = visit(lesson(3), hosted, flaky_network=True)
    demo = live(page, "linear-stack")
    expect(page.locator("nn-demo:not([data-state=live])")).to_have_count(0)
    late = []
    page.context.route("**/python-*", lambda route: route.abort())
    page.context.route("**/python-playground-*", lambda route: late.append(route))

    demo.locator("[name=shuffle]").dispatch_event("click")  # the first use of numpy.random
    expect(settled(demo)).to_have_attribute("data-state", "live")

    box = page.locator("nn-exercise").first
    box.locator("[name=run]").dispatch_event("click")
    expect(box.locator("[role=alert]")).to_contain_text("did not finish downloading")
    late[0].continue_()
    expect(page.locator("script[src*=python-playground]")).to_have_count(0)
    expect(box).to_have_attribute("data-state", "stopped")


def test_a_page_with_no_demo_does_not_load_python(visit):
    asked = []
    page = visit("guide/hosting.html", before=noting(asked))
    page.wait_for_load_state("networkidle")
    assert page.workers == [] and not python_files(asked)


def test_using_one_demo_pauses_another(visit):
    page = visit(lesson(5), viewport={"width": 1280, "height": 6000})
    first, second = live(page, "spam-training"), live(page, "spam-training", 1)
    first.get_by_role("button", name="Play").click()
    expect(first).to_have_attribute("data-playing", "")
    second.get_by_role("button", name="1 round").click()
    expect(first.get_by_role("button", name="Play")).to_be_visible()
    assert shown(first, "round").inner_text() != "200"


def test_python_outlives_a_page_but_not_a_new_version(visit, tmp_path):
    out = tmp_path / "site"
    with serving(tmp_path) as origin:
        built = nncourse("build", "--out", out, "--url", f"{origin}site/", "--no-zip")
        assert built.returncode == 0 and not list(out.glob("*.zip"))
        page = visit(lesson(2), f"{origin}site/")
        live(page, "neuron")
        type_answer(page, "02-new-total", "-0.6")
        page.evaluate("window.sameVisit = true")
        page.get_by_role("link", name="5. Training").first.click()
        live(page, "spam-training")
        assert page.evaluate("window.sameVisit")

        (script,) = out.glob("assets/course/page.*.js")
        shutil.move(script, script.with_name("page.newer.js"))
        for html in out.rglob("*.html"):
            html.write_bytes(html.read_bytes().replace(script.name.encode(), b"page.newer.js"))
        with page.expect_event("load"):
            page.get_by_role("link", name="8. Backpropagation").first.click()
        live(page, "backprop")
        assert page.evaluate("window.sameVisit") is None
        page.get_by_role("link", name="2. One neuron").first.click()
        expect(question(page, "02-new-total")).to_have_attribute("data-state", "right")


def test_the_worked_examples_hold_in_the_bundled_python(visit):
    page = visit(lesson(2))
    live(page, "neuron")
    folder = ROOT / "tests/nncore"
    program = f"""
import json, pathlib, sys
import numpy as np
from nncore.product import matrix_product
pathlib.Path("worked_examples.json").write_text({(folder / "worked_examples.json").read_text("utf-8")!r})
names = {{"__file__": "test.py"}}
exec({(folder / "test_worked_examples.py").read_text("utf-8")!r}, names)
ran = [test() for name, test in names.items() if name.startswith("test_")]
assert np.allclose(np.polyfit([0, 1], [3, 5], 1), [2, 3])  # linalg loads on first use
left, right = np.random.default_rng(1).normal(size=(2, 40, 40))
json.dumps([sys.platform, len(ran), matrix_product(left, right).sum()])
"""
    left, right = np.random.default_rng(1).normal(size=(2, 40, 40))
    assert json.loads(run_in_worker(page, program)) == [
        "emscripten",
        4,
        pytest.approx((left @ right).sum()),
    ]
