"""Small courses to keep, and what a learner does with them, in any engine."""

import json
import os
import shutil

from site_tools.bundle.cache import digest
from site_tools.outputs.offline.release import rewrite_release
from tests.browser.pages_host import eventually

KEEP, LIMITS, GLOSSARY = "offline.html", "guide/limits.html", "glossary.html"
PAGES = KEEP, LIMITS, GLOSSARY, "my-work.html"


def small_course(site, folder):
    """The built site, with a few of its pages and no Python, and one asset in six pieces."""

    def unwanted(parent, names):
        def is_wanted(path):
            if path.suffix == ".html":
                return path.relative_to(site).as_posix() in PAGES
            is_ours = path.suffix == ".js" and path.parent.name == "course"
            return not is_ours or path.name.startswith("page.")

        return [name for name in names if not is_wanted(site.joinpath(parent, name))]

    shutil.copytree(site, folder, ignore=unwanted)
    replace_asset(folder, "tool", pieces=6)
    return folder


def replace_asset(course, name, pieces=1, size=30_000):
    """Publish new content under new names, as a build would, and give those."""
    for old in course.glob(f"assets/course/{name}-*"):
        old.unlink()
    contents = [os.urandom(size) for _ in range(pieces)]
    paths = [f"assets/course/{name}-{n:02}.{digest(each)}.js" for n, each in enumerate(contents)]
    for path, content in zip(paths, contents, strict=True):
        (course / path).write_bytes(content)
    rewrite_release(course)
    return paths


def retitle(course, words, pages=(LIMITS,)):
    for page in pages:
        before, tag, after = (course / page).read_text("utf-8").partition("</h1>")
        (course / page).write_text(f"{before} {words}{tag}{after}", "utf-8")
    rewrite_release(course)


def result_of(window, body):
    """Run the body of an async function as one of the page's own scripts."""
    code = f"""(async () => {{ {body} }})().catch(String).then(
        value => document.body.dataset.result = JSON.stringify(value ?? null))"""
    window.run(
        f"""delete document.body.dataset.result;
        const script = document.createElement("script");
        script.textContent = {json.dumps(code)};
        document.head.append(script);"""
    )
    eventually(lambda: window.run("return document.body.dataset.result"))
    return json.loads(window.run("return document.body.dataset.result"))


def held(window, course):
    """The paths in the cache of the course at this path, once for each version."""
    keys = f"await (await caches.open('nncourse {course}')).keys()"
    paths = result_of(window, f"return ({keys}).map(({{ url }}) => new URL(url).pathname)")
    return sorted(path.removeprefix(course) for path in paths if path != course)


def notes(window, course):
    stored = f"await caches.match('{course}?notes')"
    return result_of(window, f"return ({stored})?.json()") or {}


def wait_for_update(window, folder):
    version = json.loads((folder / "release.json").read_bytes())["version"]
    eventually(
        lambda: notes(window, f"/{folder.name}/").get("current", {}).get("version") == version
    )


def press(window, name, choice="course"):
    window.click(f"[data-choice={choice}] [name={name}]:not([hidden])")


def keep(window, base):
    window.go(base + KEEP)
    press(window, "keep")
    window.wait_for("nn-keep [role=status]", "The course is on this device")


def heading(window, address):
    window.go(address)
    return window.run("return document.querySelector('h1')?.textContent")


def unserved(window, base, paths):
    return result_of(
        window,
        f"""const missing = [];
        for (const path of {json.dumps(list(paths))}) {{
            const response = await fetch({base!r} + path).catch(() => null);
            if (!response?.ok || (await response.text()).includes("<h1>This page was not kept"))
                missing.push(path);
        }}
        return missing;""",
    )
