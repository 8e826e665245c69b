"""The script that makes large matrix products fast. See host/fast_product.py."""

from pathlib import Path

from site_tools.bundle.browser_code import esbuild
from site_tools.bundle.cache import cached, digest
from site_tools.bundle.downloads import npm_packages
from site_tools.bundle.paths import BROWSER, write_files
from site_tools.runtime.data import FAST_PRODUCT

SOURCE = "python/worker/fast_product.ts"


def folder() -> Path:
    def pack(new: Path) -> None:
        # Its other backends are for graphics cards.
        (code,) = esbuild(SOURCE, "--external:./webgpu-*", "--external:./webgl-*").values()
        write_files({FAST_PRODUCT: code}, new)

    inputs = (BROWSER / SOURCE).read_bytes(), Path(__file__).read_bytes()
    return cached("fast-product", digest(*inputs, npm_packages().parent.name), pack)
