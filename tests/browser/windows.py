"""One way to work a page in any engine. Playwright cannot drive a system's own Firefox or WebKit."""

import os
import sys
import time
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver import Keys

from tests.browser import engines
from tests.browser.conftest import PATIENCE_MS

# Marionette relaxes this for its own tests. Learners have the strict default.
AS_SHIPPED = {"security.fileuri.strict_origin_policy": True}
OPTIMISE_NEVER = {"javascript.options.wasm_optimizingjit": False}
"""As for WebKit, below."""
WEBKIT_SETTINGS = {
    "GDK_BACKEND": "x11",
    # Optimising Python's WebAssembly takes more time than it saves in so short a visit.
    "JSC_useOMGJIT": "0",
    # Otherwise WebKit imitates a graphics card, which is slow.
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}
SCREEN = (1000, 500)
"""Wide enough to show the search box, and no larger, since every frame is painted slowly."""


class Window:
    """`go(address)`, `run(body of a function)` and `type_over(selector, text)` are the engine's."""

    def __init__(self, go, run, type_over, restart=None):
        self.go, self.run, self.type_over, self.restart = go, run, type_over, restart

    def wait_for(self, selector, text=""):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        every = f"[...document.querySelectorAll({selector!r})]"
        while not any(text in each for each in self.run(f"return {every}.map(e => e.textContent)")):
            assert time.monotonic() < deadline, f"No {selector} came to hold '{text}'"
            time.sleep(0.05)

    def call(self, selector, method):
        self.wait_for(selector)
        self.run(f"document.querySelector({selector!r}).{method}")

    def click(self, selector):
        self.call(selector, "click()")

    def type(self, selector, text):
        self.call(selector, "scrollIntoView({block: 'center'})")
        self.type_over(selector, text)


def typing_in(session):
    def type_over(selector, text):
        box = session.find_element("css selector", selector)
        box.send_keys(Keys.COMMAND if sys.platform == "darwin" else Keys.CONTROL, "a")
        box.send_keys(text)

    return type_over


def of_page(page):
    def type_over(selector, text):
        page.press(selector, "ControlOrMeta+a")
        page.keyboard.type(text)

    return Window(page.goto, lambda script: page.evaluate(f"() => {{ {script} }}"), type_over)


@contextmanager
def by_playwright(browser):
    with browser.new_context() as context:
        yield of_page(context.new_page())


@contextmanager
def chromium(playwright, profile):
    """With a profile on disk, so that it can be restarted."""
    window, running = Window(None, None, None), []

    def restart():
        if running:
            running.pop().close()
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=engines.on_this_machine("chromium"),
            args=[engines.NO_TOOLBAR, engines.OPTIMISE_LATE],
        )
        running.append(context)
        vars(window).update(vars(of_page(context.pages[0])), restart=restart)

    restart()
    try:
        yield window
    finally:
        running.pop().close()


@contextmanager
def firefox(program, folder):
    session = Marionette(
        bin=program,
        port=0,
        headless=True,
        prefs=AS_SHIPPED | OPTIMISE_NEVER,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        session.start_session()

        def as_shipped():
            # Playwright's Firefox sets its own preferences over the profile's, each time it starts.
            session.set_prefs(AS_SHIPPED)
            assert all(session.get_pref(name) == value for name, value in AS_SHIPPED.items())

        def restart():
            session.restart(in_app=True)
            as_shipped()

        as_shipped()
        yield Window(session.navigate, session.execute_script, typing_in(session), restart)
    finally:
        session.cleanup()


@contextmanager
def webkit_session(program):
    from xvfbwrapper import Xvfb  # Linux only, as WebKitWebDriver is

    environment = {**os.environ, **WEBKIT_SETTINGS}
    with Xvfb(*SCREEN, environ=environment):
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(service=service) as session:
            session.set_window_size(*SCREEN)
            yield session


@contextmanager
def webkit(playwright):
    if program := engines.on_this_machine("webkit"):
        with webkit_session(program) as session:
            yield Window(session.get, session.execute_script, typing_in(session))
    else:
        with playwright.webkit.launch() as browser, by_playwright(browser) as window:
            yield window
