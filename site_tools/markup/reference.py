"""`/// reference | Layer, Dense`: entries made from nncore's docstrings by mkdocstrings.

Its MkDocs plugin would add a style sheet to every page, and redo this work on every rebuild.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from pkgutil import resolve_name
from xml.etree.ElementTree import Element

from markdown import Markdown
from mkdocs_autorefs import AutorefsPlugin
from mkdocstrings import Handlers, MkdocstringsExtension

import nncore
from site_tools.drawing.markup import Markup, tag
from site_tools.markup.context import Context
from site_tools.model.blocks import Block
from site_tools.model.mistakes import AuthoringError

EXTENSIONS = ["toc", "smarty", "pymdownx.highlight"]
OPTIONS = {
    "heading_level": 3,
    "members_order": "source",
    "merge_init_into_class": True,
    "show_bases": False,
    "show_labels": False,
    "show_root_full_path": False,
    "show_root_heading": True,
    "show_source": False,
}


def entries(block: Block, context: Context) -> Element:
    library = Path(nncore.__path__[0])
    entry = writer(library, tuple(path.read_bytes() for path in sorted(library.glob("*.py"))))
    names = block.argument.replace(",", " ").split()
    return context.raw(tag("div", map(entry, names)), "nn-reference")


@lru_cache(maxsize=1)
def writer(library: Path, _sources: tuple[bytes, ...]) -> Callable[[str], Markup]:
    """Gives the entry for a name. Entries are remembered until the library's sources change."""
    handlers = Handlers(
        theme="material",
        default="python",
        inventory_project="nncore",
        handlers_config={"python": {"paths": [str(library.parent)], "options": OPTIONS}},
        mdx=EXTENSIONS,
        tool_config=None,
    )
    md = Markdown(extensions=[*EXTENSIONS, MkdocstringsExtension(handlers, AutorefsPlugin())])

    @cache
    def entry(name: str) -> Markup:
        try:
            resolve_name(f"nncore.{name}")
        except (ImportError, AttributeError, ValueError):
            raise AuthoringError(f"In '/// reference': nncore has no '{name}'.") from None
        return Markup(md.reset().convert(f"::: nncore.{name}"))

    return entry
