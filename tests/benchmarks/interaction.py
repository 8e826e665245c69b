"""How quickly every demo answers, and how well the page behaves while one plays."""

import statistics

from site_tools import demos
from tests.benchmarks.row import Row
from tests.browser.conftest import live, page_of

TWO_FRAMES_MS = 2000 / 60
TRAINING = (
    *("anatomy", "function-machine", "spam-training", "nudge", "descent", "race", "curve-fit"),
    *("four-colours", "overfit", "playground", "digits", "narrow-data", "depth"),
)

# A task posted from inside requestAnimationFrame runs just after that frame is painted.
TOOLS = """
const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
const until = (demo, holds) => new Promise(done => {
    const watcher = new MutationObserver(() => holds() && (watcher.disconnect(), done()));
    watcher.observe(demo, {attributes: true});
});
const rest = ms => new Promise(done => setTimeout(done, ms));
"""
RECORD_ANSWERS = """demo => { TOOLS
    window.answers = [];
    const record = async () => {
        const start = performance.now();
        await until(demo, () => demo.hasAttribute("data-busy"));
        await until(demo, () => !demo.hasAttribute("data-busy"));
        await painted();
        return performance.now() - start;
    };
    demo.addEventListener("input", () => answers.push(record()), true);
    demo.addEventListener("click", ({target}) => target.matches("button") && answers.push(record()), true);
}""".replace("TOOLS", TOOLS)
SLIDERS = "[type=range]:visible"
OTHERS = (
    ":is([name=forward], [name=back], [type=checkbox], [type=radio]:not(:checked), select):visible"
)
SAMPLES = {SLIDERS: 120, OTHERS: 60}
WHILE_PLAYING = """async demo => { TOOLS
    const playing = () => demo.hasAttribute("data-playing");
    const pauses = [];
    let longest = 0;
    for (let turn = 0; turn < 3; turn++) {
        demo.querySelector("[name=play]").click();
        await until(demo, () => playing() || !demo.hasAttribute("data-busy"));
        // A message to ourselves waits for as long as the longest task in between.
        const {port1, port2} = new MessageChannel();
        for (const end = performance.now() + 500; playing() && performance.now() < end; await rest(1)) {
            const sent = performance.now();
            await new Promise(got => { port1.onmessage = () => setTimeout(got); port2.postMessage(0); });
            longest = Math.max(longest, performance.now() - sent);
        }
        if (!playing()) break;
        const start = performance.now();
        demo.querySelector("[name=play]").click();
        await until(demo, () => !playing());
        await painted();
        pauses.push(performance.now() - start);
    }
    return [longest, pauses];
}""".replace("TOOLS", TOOLS)


def input_to_paint(demo, selector, samples):
    """The 95th percentile, with a real pointer and keys. Each control takes its turn."""
    controls, times = demo.locator(selector), []
    for turn in range(samples):
        if controls.count() and len(times) < samples:
            control = controls.nth(turn % controls.count())
            control.scroll_into_view_if_needed()
            times += drag(control, turn) if selector == SLIDERS else press(control, turn)
    return statistics.quantiles(times, n=20)[-1] if len(times) >= 20 else None


def answered(page):
    return page.evaluate("Promise.all(answers.splice(0))")


def drag(slider, turn):
    page, box, times = slider.page, slider.bounding_box(), []
    for move in range(11):
        share = (turn + move) * 0.382 % 1  # long jumps, so that every panel changes
        page.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2)
        if move:
            times += answered(page)
        else:
            page.mouse.down()
            answered(page)
    page.mouse.up()
    return times


def press(control, turn):
    if control.evaluate("each => each.options !== undefined"):
        control.press("ArrowDown" if turn % 3 else "Home")
    else:
        box = control.bounding_box()
        control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return answered(control.page)


def each_demo(page, root, origin):
    homes = {name: f"{origin}site/{page_of(root / 'site', name)}" for name in demos.names()}
    for name in sorted(homes, key=homes.get):
        if page.url != homes[name]:
            page.goto(homes[name])
            live(page, name)
            page.wait_for_timeout(2000)  # the browser is still optimising Python
        yield name, live(page, name)


def rows(browser, root, origin):
    drags, presses, tasks, pauses = {}, {}, {}, {}
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        for name, demo in each_demo(context.new_page(), root, origin):
            if demo.locator("[name=play]").count():
                tasks[name], waits = demo.evaluate(WHILE_PLAYING)
                pauses[name] = max(waits, default=None)
            demo.evaluate(RECORD_ANSWERS)
            drags[name] = input_to_paint(demo, SLIDERS, SAMPLES[SLIDERS])
            if name not in TRAINING:
                presses[name] = input_to_paint(demo, OTHERS, SAMPLES[OTHERS])
    training = {name: drags.pop(name) for name in TRAINING}
    frames = "two frames", TWO_FRAMES_MS
    yield across("Drag to paint, p95, in {} demos that do not train", drags, *frames)
    yield across("Click or key to paint, p95, in {} demos that do not train", presses, *frames)
    yield across("Drag to paint, p95, in {} demos that train", training, *frames)
    yield across("Longest main-thread task, in {} demos that play", tasks, "the limit", 50)
    yield across("Pause, longest wait, in {} demos", pauses, "the limit", 100)


def across(what, results, against, limit):
    """One row for all the demos, which names any that are over the limit."""
    results = {name: ms for name, ms in results.items() if ms is not None}
    over = [name for name in sorted(results, key=results.get) if results[name] > limit]
    listed = ", ".join(f"`{name}` {results[name]:.0f}" for name in over)
    title = what.format(len(results)) + (f". Over: {listed}" if over else "")
    return Row(title, list(results.values()), against, [limit], "ms", must=1)
