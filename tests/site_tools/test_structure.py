"""What the browser code relies on, and the directions of its imports."""

import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

import material

from site_tools.bundle.browser_code import sources
from site_tools.bundle.downloads import node, npm_packages
from site_tools.bundle.paths import BROWSER


def test_the_typescript_has_no_import_cycle(tmp_path):
    files = [name for name in sources() if name.endswith(".ts") and not name.endswith(".d.ts")]
    options = "--bundle", "--packages=external", f"--outdir={tmp_path}", f"--metafile={tmp_path}/m"
    node(npm_packages() / "esbuild/bin/esbuild", *files, *options, failure="", cwd=BROWSER)
    inputs = json.loads((tmp_path / "m").read_bytes())["inputs"]
    graph = {name: [each["path"] for each in file["imports"]] for name, file in inputs.items()}
    assert set(files) <= set(TopologicalSorter(graph).static_order())


def test_every_name_that_we_take_from_the_theme_is_still_in_it():
    templates = Path(material.__file__).with_name("templates")
    parts = *templates.rglob("*.html"), *templates.glob("assets/*/*.min.*s")
    theme = "".join(part.read_text("utf-8") for part in parts)
    ours = b"".join(sources().values()).decode()
    names = {*re.findall(r"(?<![\w-])(?:data-|--)?md-[\w-]+", ours), "__config", "document$"}
    assert len(names) > 20 and [name for name in names if name not in theme] == []
