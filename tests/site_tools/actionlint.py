"""conda-forge's build of actionlint, fetched once. It needs no conda on the machine."""

import asyncio
import os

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
