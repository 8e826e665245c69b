"""Lesson 9's four spirals, for 20 seeds: from pressing Play until training ends by itself."""

from tests.benchmarks.row import Row
from tests.browser.conftest import lesson, live, settled, shown

SEEDS, TARGET_SEEDS, TARGET_PERCENT, TARGET_SECONDS = 20, 19, 95, 15
PLAY_TO_THE_END = """demo => new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver((_, observer) => {
        if (demo.hasAttribute("data-playing")) return;
        observer.disconnect();
        resolve((performance.now() - began) / 1000);
    }).observe(demo, {attributeFilter: ["data-playing"]});
    demo.querySelector("[name=play]").click();
})"""


def rows(browser, root, origin):
    seconds, reached = [], 0
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{origin}site/{lesson(9)}")
        demo = live(page, "four-colours", 1)
        demo.get_by_role("radio", name="Large").check()
        settled(demo)
        for _ in range(SEEDS):
            seconds.append(demo.evaluate(PLAY_TO_THE_END))
            reached += int(shown(demo, "test").inner_text().rstrip("%")) >= TARGET_PERCENT
            demo.get_by_role("button", name="New dots").click()
            settled(demo)
    yield Row("`four-colours` learns the spirals", seconds, "the target", [TARGET_SECONDS], "s")
    what = f"Of {SEEDS} seeds, those at {TARGET_PERCENT}% test accuracy"
    yield Row(what, [reached], "the target", [TARGET_SEEDS], "seeds", more_is_better=True)
