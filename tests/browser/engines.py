"""Finds the browsers, or installs them. Browser tests are never skipped for want of one."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FONTS = ("fonts-dejavu-core", "fonts-liberation")
PROGRAMS = {
    # The shell is Chromium without its windows, and opens a page with much less work.
    "chromium": ("chromium-headless-shell", *CHROMIUMS),
    "whole_chromium": CHROMIUMS,  # for timing, as it is what learners have
    "firefox": ("firefox-esr", "firefox"),
    "webkit": ("WebKitWebDriver",),
}
WEBKIT_PACKAGES = ("webkit2gtk-driver", "xvfb")
APT_PACKAGES = {
    "debian": {
        "chromium": ("chromium-headless-shell", *FONTS),
        "whole_chromium": ("chromium", *FONTS),
        "firefox": ("firefox-esr",),
        "webkit": WEBKIT_PACKAGES,
    },
    "ubuntu": {"webkit": WEBKIT_PACKAGES},  # its other two are snaps, which cannot read /tmp
}
# Each new window would spend a second drawing its own toolbar. This changes nothing for pages.
NO_TOOLBAR = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton"
)
# Most tests end before optimising Python's WebAssembly would have paid off.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"


def kind_of(engine):
    return engine.removeprefix("whole_")


def on_this_machine(engine):
    setting = f"NNCOURSE_{kind_of(engine).upper()}"
    if named := os.environ.get(setting):
        return shutil.which(named) or sys.exit(f"{setting} is {named}, which is not a program.")
    if engine == "webkit" and not shutil.which("Xvfb"):
        return None
    return next(filter(None, map(shutil.which, PROGRAMS[engine])), None)


def launch_chromium(playwright, engine="chromium"):
    return launch(playwright.chromium, engine)


def launch(browser_type, engine):
    flags = [NO_TOOLBAR, OPTIMISE_LATE] if engine == "chromium" else [NO_TOOLBAR]
    # With no path, Playwright uses its own copy, and fails loudly if that is missing too.
    return browser_type.launch(executable_path=on_this_machine(engine), args=flags)


def apt_packages():
    """What apt may install here. Only in CI is sudo used without being asked for."""
    with suppress(OSError):
        system = platform.freedesktop_os_release()["ID"]
        if os.geteuid() == 0 or (os.environ.get("CI") and shutil.which("sudo")):
            return APT_PACKAGES.get(system, {})
    return {}


def apt(*arguments):
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    command = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", *arguments]
    subprocess.run(command, check=True)


def install(engines, apt_only):
    missing = [engine for engine in engines if not on_this_machine(engine)]
    offered = apt_packages()
    if packages := [name for engine in missing for name in offered.get(engine, ())]:
        apt("update")
        apt("install", "--yes", "--no-install-recommends", *packages)
    others = [kind_of(engine) for engine in missing if engine not in offered]
    if others and not apt_only:
        libraries = ["--with-deps"] if offered else []
        command = [sys.executable, "-m", "playwright", "install", *libraries, *others]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("engines", nargs="+", choices=PROGRAMS)
    parser.add_argument("--apt-only", action="store_true", help="needs no Python package")
    install(**vars(parser.parse_args()))
