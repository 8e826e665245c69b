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


class Walk(NamedTuple):
    """A figure in random use."""

    frames: list[dict]
    changes: dict[str, list[str]]
    """The panels whose pictures each control changed."""

    @property
    def shapes(self):
        """The first frame, and the wordiest of each set of frames that have the same parts."""
        by_words = sorted(self.frames, key=lambda frame: len(frame["words"]))
        return [self.frames[0], *{frame["parts"]: frame for frame in by_words}.values()]


def walk(demo, seed, moves=MOVES):
    name, options = demo.evaluate("demo => [demo.getAttribute('name'), demo.dataset.options]")
    frames, changes, before = {}, defaultdict(set), {}
    for driver in wander(name, seed, moves, settings=json.loads(options)):
        now = {panel: pictures_in(html) for panel, html in driver.panels.items()}
        if driver.last_used:
            changes[driver.last_used] |= {p for p in now if now[p] and now[p] != before.get(p)}
        before = now
        html = re.sub(
            r' data-pixels="[^"]*"', "", in_columns(driver.demo.view().panels, driver.panels)
        )
        text = re.sub(r"(?s)<svg.*?</svg></div>", "", html)
        frames[html, driver.status] = {
            **{key: driver.frame[key] for key in ("status", "problem", "can_undo", "settings")},
            "html": html,
            "words": driver.status + re.sub(r"<[^>]*>", "", text),
            "parts": (
                *re.findall(r'<(?:div|p|tr|label|button)\b|viewBox="0 0[^"]*', text),
                *re.findall(r'viewBox="0 0[^"]*', html),
                bool(driver.frame["problem"]),
            ),
        }
    return Walk(list(frames.values()), {name: sorted(each) for name, each in changes.items()})


def pictures_in(panel):
    """A main panel is a picture, even if it is made of tables."""
    if re.match(r'<div class="[^"]* main"', panel):
        return panel
    return re.findall(r'(?s)<div class="nn-figure".*?</svg></div>', panel)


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
            const full = rules.kind === "full screen";
            const toggle = async () => {
                const changed = new Promise((done, fail) => {
                    document.addEventListener("fullscreenchange", done, {once: true});
                    setTimeout(fail, 30000, new Error("Full screen did not change."));
                });
                demo.querySelector("[data-icon=enlarge]").click();
                await changed;
                await painted();
            };
            if (full) await toggle();
            for (const frame of frames) {
                if (frame) showFrame(demo, frame);
                demo.offsetHeight;
                await document.fonts.ready;
                frame ? stage.fitAfresh() : await painted();
                if (!full) demo.scrollIntoView();
                found.push(fitFaults(demo, rules));
            }
            if (full) await toggle();
            return found;
        }""",
        [list(frames), {"kind": screen.kind, "most": TALLEST_ON_A_LAPTOP, "changes": changes}],
    )
    faults = {}
    for frame, each in zip(frames, found, strict=True):
        for fault in each:
            faults.setdefault(fault, f", with {frame['settings']}" if frame else "")
    where = f"{demo.get_attribute('name')} at {screen.width} × {screen.height}"
    return [f"{where}: {fault}{settings}" for fault, settings in faults.items()]


def label_faults(demo, frames):
    """Labels move with every change, so all frames are read, with every fold open."""
    return demo.evaluate(
        """(demo, frames) => frames.flatMap(frame => {
            showFrame(demo, frame);
            demo.querySelectorAll("details").forEach(fold => fold.open = true);
            return layoutFaults(demo).map(fault => `${fault}, with ${JSON.stringify(frame.settings)}`);
        })""",
        frames,
    )
