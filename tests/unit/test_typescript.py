"""Runs the tests of browser code that needs no browser, with Node's own test runner."""

from pathlib import Path

import pytest

from site_tools.bundle.downloads import node, npm_packages

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.ts")))
def test_in_node(name, tmp_path):
    bundled = tmp_path / "test.mjs"
    options = "--bundle", "--platform=node", "--format=esm", f"--outfile={bundled}"
    node(npm_packages() / "esbuild/bin/esbuild", name, *options, failure=name, cwd=HERE)
    node("--test", bundled, failure=name, cwd=HERE)
