"""The TypeScript and CSS, bundled by esbuild."""

import json
import os
from pathlib import Path

from site_tools.bundle.cache import cached, digest
from site_tools.bundle.downloads import node, npm_packages
from site_tools.bundle.fonts import font_package
from site_tools.bundle.paths import BROWSER, FileContents, browser_sources, read_files, write_files
from site_tools.bundle.scratch import scratch_folder
from site_tools.bundle.scripts import as_scripts, as_text_script

# The oldest browsers that can run this Pyodide, unpack gzip and style by :has().
# old_browser.ts names them too.
TARGETS = "chrome112,firefox121,safari16.4"
WORKERS = ("worker", "unpacker")
ON_DEMAND = {
    "editor": "code/editor.ts",
    "class_page": "class/page.ts",
    "check_page": "check/page.ts",
}
STORAGE_PAGE = b'<!doctype html><meta charset="utf-8"><title>Saved work</title><script>%s</script>'


def worker_scripts() -> dict[str, Path]:
    """Workers travel as data, because a page on a disk can start one only from a blob."""

    def pack(folder: Path) -> None:
        # Pyodide's Node-only imports are never reached in a browser.
        options = [
            "--external:node:*",
            "--external:ws",
            '--define:import.meta.url="file:///worker"',
        ]
        entries = (f"{name}=python/worker/{name}.ts" for name in WORKERS)
        for file, code in esbuild(*entries, *options).items():
            name = file.removesuffix(".js")
            write_files(as_text_script(f"python-{name}", code.decode()), folder / name)
        decoder = (npm_packages() / "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm").read_bytes()
        write_files(as_scripts("python-decoder", decoder), folder / "decoder")

    folder = cached("worker", inputs_key(), pack)
    return {name: folder / name for name in (*WORKERS, "decoder")}


def on_demand_scripts() -> dict[str, Path]:
    """The scripts that only some pages fetch."""

    def pack(folder: Path) -> None:
        entries = (f"{name}={file}" for name, file in ON_DEMAND.items())
        for file, code in esbuild(*entries, "--entry-names=[name].[hash]").items():
            write_files({file: code}, folder / file.partition(".")[0])

    folder = cached("on-demand", inputs_key(), pack)
    return {name: folder / name for name in ON_DEMAND}


def browser_test() -> str:
    """Code for the head of every page. esbuild refuses it unless it can be written as ES5."""

    def pack(folder: Path) -> None:
        write_files(esbuild("shared/old_browser.ts", target="es5"), folder)

    folder = cached("old-browser", inputs_key(), pack)
    return (folder / "old_browser.js").read_text(encoding="utf-8").strip()


def service_worker() -> bytes:
    def pack(folder: Path) -> None:
        write_files(esbuild("offline/worker/service_worker.ts"), folder)

    return (cached("service-worker", inputs_key(), pack) / "service_worker.js").read_bytes()


def page_files(assets: dict[str, list[str]], python_bytes: dict[str, int]) -> Path:
    """The script, style sheet and fonts of every page. The script knows the assets' names."""
    facts = [f"--define:ASSETS={json.dumps(assets)}", f"--define:BYTES={json.dumps(python_bytes)}"]

    def pack(folder: Path) -> None:
        options = ["--entry-names=[name].[hash]", "--asset-names=[name].[hash]"]
        options += ["--loader:.woff2=file", "--loader:.svg=dataurl", *facts]
        write_files(esbuild("page.ts", "styles/page.css", "styles/paper.css", *options), folder)
        (frame,) = esbuild("work/storage_frame.ts").values()
        (folder / "saved-work.html").write_bytes(STORAGE_PAGE % frame)

    return cached("page", digest(inputs_key(), *facts, font_package().name), pack)


def sources() -> FileContents:
    tree: FileContents = {}
    for path in browser_sources():
        if path.is_dir():
            tree |= read_files(path, BROWSER, (".ts", ".css", ".svg"))
        else:
            tree[path.name] = path.read_bytes()
    return tree


def inputs_key() -> str:
    return digest(sources(), npm_packages().parent.name, Path(__file__).read_bytes())


def esbuild(*arguments: str, target: str = TARGETS) -> FileContents:
    packages = npm_packages()
    with scratch_folder() as job:
        write_files(sources(), job)
        node(
            packages / "esbuild/bin/esbuild",
            *arguments,
            *("--bundle", "--minify", "--format=iife", f"--target={target}", "--outdir=out"),
            failure="The browser code could not be bundled.",
            cwd=job,
            env={"NODE_PATH": os.pathsep.join(map(str, (packages, font_package())))},
        )
        return {path.name: path.read_bytes() for path in (job / "out").iterdir()}
