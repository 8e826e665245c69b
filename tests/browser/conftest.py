import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import engines
from tests.browser.hosting import serving
from tests.conftest import ROOT

PATIENCE_MS = 45_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PAGES = sorted(
    path.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for path in (ROOT / "docs").rglob("*.md")
)
# Starting the demos' Python is most of the work of a visit. The still_demos mark spares it.
STILL_DEMOS = """
    const define = customElements.define.bind(customElements);
    customElements.define = (name, kind) => name === "nn-demo" || define(name, kind);
    const find = document.querySelector.bind(document);
    document.querySelector = selector => selector.includes("nn-demos") ? null : find(selector);
"""
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"

expect.set_options(timeout=PATIENCE_MS)


def lesson(number):
    return next(page for page in PAGES if page.startswith(f"lessons/{number:02}-"))


def page_of(site, name):
    pages = [page for page in PAGES if page != "index.html"]
    return next(
        page for page in pages if f'<nn-demo name="{name}"' in (site / page).read_text("utf-8")
    )


def live(page, name, index=0):
    demo = page.locator(f'nn-demo[name="{name}"]').nth(index)
    expect(demo).to_have_attribute("data-state", "live")
    demo.evaluate("demo => demo.closest('details')?.toggleAttribute('open', true)")
    demo.scroll_into_view_if_needed()
    return demo


def run_in_worker(page, program):
    """Run Python where the page's demos run. Its last line must give a string."""
    worker = page.workers[-1]  # the first only unpacks, and is closing
    reply = worker.evaluate(
        """program => {
            const post = self.postMessage;
            let reply;
            self.postMessage = message => 'call' in message ? reply = message : post(message);
            const call = {kind: "call", module: "pyodide.code", method: "eval_code"};
            self.onmessage({data: {...call, arguments: [program]}});
            self.postMessage = post;
            return reply;
        }""",
        program,
    )
    assert reply["kind"] == "result", reply
    return reply["value"]


def settled(demo):
    expect(demo).not_to_have_attribute("data-busy", "")
    return demo


def shown(demo, name):
    return demo.locator(f'[data-value="{name}"]')


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return engines.launch_chromium(playwright)


@pytest.fixture(scope="session")
def hosted(site):
    with serving(site.parent.parent) as origin:
        yield f"{origin}a/b/"


@pytest.fixture(scope="session")
def on_disk(site):
    return f"{site.as_uri()}/"


@pytest.fixture(params=["hosted", "on_disk"])
def anywhere(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browser, on_disk, request):
    """Opens a page. The test fails if the page throws, or a request fails or leaves the site."""
    contexts, faults = [], []

    def open_page(path, base=on_disk, *, before=None, flaky_network=False, **options):
        # A service worker would take requests out of a test's sight. test_offline.py has its own.
        context = browser.new_context(service_workers="block", **options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if request.node.get_closest_marker("still_demos"):
            context.add_init_script(STILL_DEMOS)
        own = (base, "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(f"left: {r.url}"))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        if not flaky_network and options.get("java_script_enabled", True):
            context.on(
                "response", lambda r: r.status < 400 or faults.append(f"{r.status}: {r.url}")
            )
            context.on(
                "requestfailed",
                lambda r: "ABORTED" in r.failure or faults.append(f"{r.failure}: {r.url}"),
            )
        page = context.new_page()
        if before:
            before(page)
        page.goto(base + path, wait_until="domcontentloaded")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
