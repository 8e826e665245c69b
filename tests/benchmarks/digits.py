"""The `digits` demo: how well it learns, and the wait for a good score."""

from tests.benchmarks.row import Row
from tests.browser.conftest import lesson, live, settled
from tests.course.driver import Driver
from tests.course.lessons import assert_quoted

RUNS = 3
SECONDS_TO_REACH = """(demo, target) => new Promise((resolve, reject) => {
    const began = performance.now();
    new MutationObserver(() => {
        const score = parseFloat(demo.querySelector("[data-value=accuracy]").textContent);
        if (score >= target) resolve((performance.now() - began) / 1000);
        if (demo.textContent.includes("Finished")) reject(new Error(`It ended at ${score}%.`));
    }).observe(demo, {subtree: true, characterData: true, childList: true});
    demo.querySelector("[name=play]").click();
})"""


def rows(browser, root, origin):
    yield from full_runs()
    yield from waits(browser, f"{origin}site/{lesson(10)}")


def full_runs():
    """The lesson's claims that take too long for the test suite. These run natively."""
    assert_quoted(10, "passes 97%", "stops near 92%", "does better with fewer weights")
    hidden, none = (final_accuracy(shape, everything=True) for shape in ("64", "0"))
    assert hidden > 97 and round(none) == 92, (hidden, none)
    yield Row("Accuracy, 60,000 digits", [hidden], "no hidden layer", [none], "%", True)
    filters, dense = (final_accuracy(shape, everything=False) for shape in ("filters", "64"))
    assert filters > dense, (filters, dense)
    yield Row("Convolutional accuracy, 6,000 digits", [filters], "dense", [dense], "%", True)


def final_accuracy(shape, everything):
    driver = Driver("digits", shape=shape)
    if everything:
        driver.press("switch_data")
    return driver.press("play").advance(10**6).number("accuracy")


def waits(browser, address):
    for target, everything, allowed in (90, False, 5), (97, True, 30):
        seconds = []
        for _ in range(RUNS):
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(address)
                demo = live(page, "digits")
                if everything:
                    demo.locator("[name=switch_data]").click()
                seconds.append(settled(demo).evaluate(SECONDS_TO_REACH, target))
        data = "60,000" if everything else "6,000"
        yield Row(f"Train to {target}%, on {data} digits", seconds, "the target", [allowed], "s")
