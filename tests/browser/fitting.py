"""Holds the figures of an open page to each size of screen."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from site_tools.runtime.view import in_columns
from tests.course.driver import wander


class Screen(NamedTuple):
    kind: str
    width: int
    height: int


LAPTOP = Screen("laptop", 1366, 650)
PROJECTORS = Screen("full screen", 1280, 720), Screen("full screen", 1024, 768)
PHONES = Screen("phone", 360, 640), Screen("phone", 640, 360)
TALLEST_ON_A_LAPTOP = 600
MOVES = 30
FIGURE = re.compile(r'(?s)<div class="nn-figure".*?</svg></div>')
# Laying out and painting the rest of a lesson would take most of the time.
ONLY_THE_FIGURE_UNDER_TEST = """
    .md-content__inner > :not(:has([data-under-test])), .md-sidebar__inner { display: none !important }
    .md-content__inner { padding-block: 100vh !important }
"""


class Use:
    """A demo in random use, from the settings of each figure that it is given."""

    def __init__(self):
        self.first_frames, self.frames = [], []
        self._changes, self._mains = defaultdict(set), set()

    def walk(self, demo, seed, moves=MOVES):
        name, options = demo.evaluate("demo => [demo.getAttribute('name'), demo.dataset.options]")
        before = None
        for driver in wander(name, seed, moves, settings=json.loads(options)):
            panels = driver.demo.view().panels
            # A main panel is a picture, even if it is made of tables.
            self._mains |= {panel.name for panel in panels if panel.is_main}
            now = {
                panel: html if panel in self._mains else FIGURE.findall(html)
                for panel, html in driver.panels.items()
            }
            frame = described(driver.frame, in_columns(panels, driver.panels))
            if before is None:
                self.first_frames.append(frame)
            else:
                changed = {panel for panel in now if now[panel] and now[panel] != before.get(panel)}
                self._changes[driver.last_used] |= changed
            if frame not in self.frames:
                self.frames.append(frame)
            before = now

    @property
    def changes(self):
        """The panels whose pictures each control changed."""
        return {control: sorted(panels) for control, panels in self._changes.items()}

    @property
    def shapes(self):
        """The first frames, and the wordiest of each set of frames that have the same parts."""
        by_words = sorted(self.frames, key=lambda frame: frame["words"])
        wordiest = {frame["parts"]: frame for frame in by_words}.values()
        return self.first_frames + [each for each in wordiest if each not in self.first_frames]


def described(frame, html):
    text = FIGURE.sub("", html)
    return {
        **{key: frame[key] for key in ("status", "problem", "can_undo", "settings")},
        "html": re.sub(r' data-pixels="[^"]*"', "", html),
        "words": len(frame["status"] + re.sub(r"<[^>]*>", "", text)),
        "parts": (
            *re.findall(r"<(?:div|p|tr|label|button)\b", text),
            *re.findall(r'viewBox="0 0[^"]*', html),
            bool(frame["problem"]),
        ),
    }


def uses_on(page, moves=MOVES):
    """Figures that have the same demo and the same width are tried in one element."""
    found = {}
    for seed, demo in enumerate(page.locator("nn-demo").all()):
        key = demo.evaluate("demo => demo.getAttribute('name') + demo.offsetWidth")
        _, use = found.setdefault(key, (demo, Use()))
        use.walk(demo, seed, moves)
    page.add_style_tag(content=ONLY_THE_FIGURE_UNDER_TEST)
    return list(found.values())


def add_checks(page):
    for script in "layout_faults.js", "fit_faults.js":
        page.add_script_tag(path=Path(__file__).with_name(script))
    page.locator("details:has(nn-demo)").evaluate_all("folds => folds.forEach(f => f.open = true)")
    page.evaluate("document.fonts.ready")


def resize(page, screen):
    page.set_viewport_size({"width": screen.width, "height": screen.height})


def faults_on(screen, demo, changes, frames=(None,)):
    """What is wrong with each frame, or with the demo as it is. The window must be the right size."""
    found = demo.evaluate(
        """async (demo, [frames, rules]) => {
            const stage = demo.parentElement, found = [];
            const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
            demo.toggleAttribute("data-under-test", true);
            const full = rules.kind === "full screen";
            const toggle = async () => {
                const changed = new Promise((done, fail) => {
                    document.addEventListener("fullscreenchange", done, {once: true});
                    setTimeout(fail, 30000, new Error("Full screen did not change."));
                });
                demo.querySelector("[data-icon=enlarge]").click();
                await changed;
            };
            if (full) await toggle().then(painted);
            for (const frame of frames) {
                if (frame) showFrame(demo, frame);
                demo.offsetHeight;
                await document.fonts.ready;
                frame ? stage.fitAfresh() : await painted();
                if (!full) demo.scrollIntoView();
                found.push(fitFaults(demo, rules));
            }
            if (full) await toggle();
            demo.toggleAttribute("data-under-test", false);
            return found;
        }""",
        [list(frames), {"kind": screen.kind, "most": TALLEST_ON_A_LAPTOP, "changes": changes}],
    )
    faults = {}
    for frame, each in zip(frames, found, strict=True):
        for fault in each:
            faults.setdefault(fault, f", with {frame['settings']}"[:300] if frame else "")
    where = f"{demo.get_attribute('name')} at {screen.width} × {screen.height}"
    return [f"{where}: {fault}{settings}" for fault, settings in faults.items()]


def label_faults(demo, frames):
    """Labels move with every change, so all frames are read, with every fold open."""
    return demo.evaluate(
        """(demo, frames) => {
            demo.toggleAttribute("data-under-test", true);
            const found = frames.flatMap(frame => {
                showFrame(demo, frame);
                demo.querySelectorAll("details").forEach(fold => fold.open = true);
                const settings = JSON.stringify(frame.settings);
                return layoutFaults(demo).map(fault => `${fault}, with ${settings}`);
            });
            demo.toggleAttribute("data-under-test", false);
            return found;
        }""",
        frames,
    )
