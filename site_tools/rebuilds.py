"""While serving, work done for a page is reused until something that the page depends on changes."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from site_tools.bundle.cache import digest
from site_tools.bundle.paths import Tree
from site_tools.markup.author_files import is_hidden, text_of
from site_tools.markup.sections import seen_from_other_pages

RELOADED = ("nncore", *(f"site_tools.{n}" for n in ("drawing", "runtime", "demos", "host")))
RENDERED = ("content", "toc", "_title_from_render", "present_anchor_ids")
"""What `Page.render` sets, besides the page's links."""


class Rendering(NamedTuple):
    key: str
    fields: dict[str, Any]
    links: dict[str, dict[str, str]]


class CompiledTemplates(BytecodeCache):
    def __init__(self) -> None:
        self.code: dict[tuple[str, str], Any] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key, bucket.checksum] = bucket.code


class Rebuilds:
    def __init__(self) -> None:
        self.templates = CompiledTemplates()
        self.python: Tree = {}
        self.surroundings = ""
        self.renderings: dict[str, Rendering] = {}
        self.search_entries: dict[str, tuple[object, list[Any]]] = {}

    def use_python(self, python: Tree) -> None:
        """If the demos' code has changed, it is imported afresh when it is next needed."""
        if self.python not in ({}, python):
            for name in [name for name in sys.modules if name.startswith(RELOADED)]:
                del sys.modules[name]
        self.python = python

    def begin(self, files: Files, config: MkDocsConfig) -> None:
        """Note all that a page can depend on, apart from its own text."""
        seen = [file for file in files if not is_hidden(Path(file.src_uri))]
        own = {file.src_uri: _fingerprint(file) for file in seen if file.src_dir == config.docs_dir}
        settings = Path(config.config_file_path).read_bytes()
        self.surroundings = digest(self.python, settings, own, *(file.src_uri for file in seen))
        if search := config.plugins.get("material/search"):
            self._reuse_search_entries(vars(search)["search_index"])

    def forget(self) -> None:
        """A page is warned about only as it is rendered, so a failed build keeps nothing."""
        self.renderings.clear()

    def renderer(self, page: Page) -> Callable[[MkDocsConfig, Files], None]:
        """Takes the place of `page.render`."""

        def render(config: MkDocsConfig, files: Files) -> None:
            name, key = page.file.src_uri, digest(self.surroundings, page.markdown or "")
            if (kept := self.renderings.get(name)) and kept.key == key:
                vars(page).update(kept.fields)
                # Each build has new File objects, and checks every link against them.
                page.links_to_anchors = {files.src_uris[to]: ids for to, ids in kept.links.items()}
            else:
                Page.render(page, config, files)
                links = {to.src_uri: ids for to, ids in (page.links_to_anchors or {}).items()}
                fields = {field: getattr(page, field) for field in RENDERED}
                self.renderings[name] = Rendering(key, fields, links)

        return render

    def _reuse_search_entries(self, index: Any) -> None:
        add_entries = index.add_entry_from_context

        def add(page: Page) -> None:
            key = page.content, page.title, page.meta, self.surroundings
            kept_key, entries = self.search_entries.get(page.url, (None, []))
            if kept_key == key:
                index.entries += entries
            else:
                before = len(index.entries)
                add_entries(page)
                self.search_entries[page.url] = key, index.entries[before:]

        index.add_entry_from_context = add


def _fingerprint(file: File) -> bytes:
    path = Path(file.abs_src_path or "")
    if file.is_documentation_page():
        return seen_from_other_pages(text_of(path)).encode()
    status = path.stat()
    return f"{status.st_mtime_ns} {status.st_size}".encode()
