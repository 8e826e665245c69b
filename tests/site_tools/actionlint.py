"""Runs conda-forge's build of actionlint, fetched once. It needs no conda on the machine.

It is a program of its own, because asyncio cannot run in a process where Playwright is running.
"""

import asyncio
import os
import subprocess
import sys

import rattler

from site_tools.bundle.cache import cached

VERSION = "1.7.12"


def program():
    async def install(folder):
        here = rattler.VirtualPackage.detect()
        wanted = [f"actionlint=={VERSION}"]
        packages = await rattler.solve(["conda-forge"], wanted, virtual_packages=here)
        await rattler.install(packages, folder, show_progress=False)

    folder = cached("actionlint", VERSION, lambda new: asyncio.run(install(new)))
    return next(folder.rglob("actionlint.exe" if os.name == "nt" else "bin/actionlint"))


if __name__ == "__main__":
    sys.exit(subprocess.run([program(), *sys.argv[1:]], check=False).returncode)
