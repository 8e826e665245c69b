"""How fast the playground trains and draws, and how soon it learns each pattern."""

from site_tools.demos.playground import Playground
from site_tools.demos.playground.catalogue import PATTERNS
from site_tools.runtime import links
from tests.benchmarks.row import Row
from tests.course.playground import epochs_to_reach

RUNS, SECONDS, SEEDS = 3, 4, 20
PATIENCE_SECONDS = 15
SMALL = {"layers": "8,8", "points": 500, "split": 50, "batch": 10, "speed": "fastest"}
LARGEST = SMALL | {"pattern": "six-blobs", "layers": "16,16,16,16,16,16", "optimiser": "adam"}

# A frame counts only if the screen was painted with a new map on it.
MEASURE = """async (demo, seconds) => {
    const epoch = () => Number(demo.querySelector("[data-value=epoch]").textContent.replace(/,/g, ""));
    const paint = () => new Promise(requestAnimationFrame);
    const play = () => demo.querySelector("[name=play]").click();
    play();
    await new Promise((resume) => setTimeout(resume, 500));
    let frames = 0, fresh = false;
    new MutationObserver(() => { fresh = true; })
        .observe(demo.querySelector("[data-panel=map]"), { subtree: true, attributes: true });
    const [start, first] = [performance.now(), epoch()];
    while (performance.now() - start < seconds * 1000) {
        await paint();
        frames += fresh;
        fresh = false;
    }
    const [end, last] = [performance.now(), epoch()];
    play();
    while (demo.hasAttribute("data-playing")) await paint();
    const elapsed = (end - start) / 1000;
    return [(last - first) / elapsed, frames / elapsed, performance.now() - end];
}"""


def measured(browser, origin, settings, seconds=SECONDS):
    """Epochs a second, frames a second, and the milliseconds that Pause takes."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{origin}site/labs/playground.html?playground={links.packed(settings)}")
        return page.locator("nn-demo[data-state=live]").evaluate(MEASURE, seconds)


def rows(browser, root, origin):
    for name, settings in ("2-8-8-1, 250 points, batch 10", SMALL), ("6 layers of 16", LARGEST):
        runs = [measured(browser, origin, settings) for _ in range(RUNS)]
        epochs, frames, pause = zip(*runs, strict=True)
        name, small = f"Playground, {name}", settings is SMALL
        must = round(200 / 60, 1) if small else None
        yield Row(name, epochs, "one epoch a frame", [60], "epochs/s", True, must)
        yield Row(f"{name}: drawing", frames, "the target", [30], "frames/s", True, small and 1)
        yield Row(f"{name}: Pause", pause, "the limit", [100], "ms", must=1)


def learning_rows(browser, root, origin):
    """Epochs are counted natively for every seed, and timed by the browser's pace for the pattern."""
    seconds, runs = [], 0
    for name, pattern in PATTERNS.items():
        if not pattern.make:
            continue
        pace, _, _ = measured(browser, origin, {"pattern": name, **pattern.suggested}, seconds=2)
        demos = [
            Playground({"pattern": name, "seed": seed, "data_seed": seed})
            for seed in range(1, SEEDS + 1)
        ]
        counts = [epochs_to_reach(demo, 0.95, pace * PATIENCE_SECONDS) for demo in demos]
        seconds += [count / pace for count in counts if count]
        runs += SEEDS
    what = (
        f"Playground to 95%, on each pattern and {SEEDS} seeds ({len(seconds)} of {runs} get there)"
    )
    yield Row(what, seconds, "the target", [PATIENCE_SECONDS], "s")
