"""How quickly every demo answers, and how well the page behaves while one plays."""

import statistics

from site_tools import demos
from tests.benchmarks.row import Row
from tests.browser.conftest import live, page_of

TWO_FRAMES_MS, SAMPLES = 2000 / 60, 60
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
CONTROLS = (
    ":is([name=forward], [name=back], [type=range], [type=checkbox], select, "
    "[type=radio]:not(:checked)):visible"
)
WHILE_PLAYING = """async demo => { TOOLS
    const playing = () => demo.hasAttribute("data-playing");
    const pauses = [];
    let longest = 0;
    for (let turn = 0; turn < 3; turn++) {
        demo.querySelector("[name=play]").click();
        await until(demo, () => !demo.hasAttribute("data-busy"));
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


def input_to_paint(demo):
    """Each control in turn, with a real pointer and keys. A slider is dragged, in five moves."""
    page, controls = demo.page, demo.locator(CONTROLS)
    demo.evaluate(RECORD_ANSWERS)

    def answered():
        return page.evaluate("Promise.all(answers)")

    for turn in range(SAMPLES):
        if not controls.count() or len(answered()) >= SAMPLES:
            break
        control = controls.nth(turn % controls.count())
        control.scroll_into_view_if_needed()
        kind, box = control.evaluate("each => each.type"), control.bounding_box()
        if kind == "select-one":
            control.press("ArrowDown" if turn % 3 else "Home")
            continue
        shares = [(turn + move) * 0.382 % 1 for move in range(5)] if kind == "range" else [0.5]
        for move, share in enumerate(shares):
            page.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2)
            if not move:
                page.mouse.down()
            answered()
        page.mouse.up()
    return answered()


def rows(browser, root, origin):
    answers, tasks, pauses = {}, {}, {}
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        homes = {name: f"{origin}site/{page_of(root / 'site', name)}" for name in demos.names()}
        for name in sorted(homes, key=homes.get):
            if page.url != homes[name]:
                page.goto(homes[name])
                live(page, name)
                page.wait_for_timeout(2000)  # the browser is still optimising Python
            demo = live(page, name)
            if demo.locator("[name=play]").count():
                tasks[name], waits = demo.evaluate(WHILE_PLAYING)
                pauses[name] = max(waits, default=0)
            if len(times := input_to_paint(demo)) > 20:
                answers[name] = statistics.quantiles(times, n=20)[-1]
    training = {name: answers.pop(name) for name in TRAINING if name in answers}
    for what, results, against, limit in [
        (
            "`input` to paint, p95, in the {} demos that do not train",
            answers,
            "two frames",
            TWO_FRAMES_MS,
        ),
        (
            "The same in {} that train, where a change may make a new network",
            training,
            "two frames",
            TWO_FRAMES_MS,
        ),
        ("Longest main-thread task, in the {} demos that play", tasks, "the limit", 50),
        ("Pause, longest wait, in those {}", pauses, "the limit", 100),
    ]:
        over = [name for name in sorted(results, key=results.get) if results[name] > limit]
        listed = ", ".join(f"`{name}` {results[name]:.0f}" for name in over)
        title = what.format(len(results)) + (f". Over: {listed}" if over else "")
        yield Row(title, list(results.values()), against, [limit], "ms")
