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
INPUT_TO_PAINT = """async demo => { TOOLS
    const times = [];
    for (let turn = 0; turn < 60; turn++) {
        const controls = [...demo.querySelectorAll(
            "[name=forward], [name=back], [type=range], [type=radio]:not(:checked), [type=checkbox], select"
        )].filter(each => each.checkVisibility());
        const control = controls[turn % controls.length];
        if (!control || demo.hasAttribute("data-playing")) break;
        await rest(20 + turn % 17);  // so that events fall at every point between two frames
        const start = performance.now();
        if (control.options) control.selectedIndex = (control.selectedIndex + 1) % control.length;
        else if (control.max) control.value = +control.min + (control.max - control.min) * (turn * 0.382 % 1);
        if (control.options || control.max) control.dispatchEvent(new Event("input", {bubbles: true}));
        else control.click();
        await until(demo, () => !demo.hasAttribute("data-busy"));
        await painted();
        times.push(performance.now() - start);
    }
    return times;
}""".replace("TOOLS", TOOLS)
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
            if len(times := demo.evaluate(INPUT_TO_PAINT)) > 20:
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
