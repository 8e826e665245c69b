"""Turns MkDocs's menu and files into what the model reads."""

from collections.abc import Iterator

from mkdocs.structure.files import File, Files, InclusionLevel

from site_tools.model.page_text import MenuEntry

OPTIONAL = ("lessons/", "exams/")


def titles_in(nav: object, title: str | None = None) -> Iterator[tuple[str, str | None]]:
    """Each path under `nav` in mkdocs.yml, with any title that it is given there."""
    if isinstance(nav, str):
        yield nav.removeprefix("./"), title
    elif isinstance(nav, list):
        for each in nav:
            yield from titles_in(each)
    elif isinstance(nav, dict):
        for name, each in nav.items():
            yield from titles_in(each, str(name))


def read_menu(nav: object, files: Files, docs: str) -> tuple[list[MenuEntry], list[File]]:
    """The pages in the menu's order, and the lessons and exams that it leaves out."""
    titles = dict(titles_in(nav))
    places = {source: place for place, source in enumerate(titles)}
    pages = [file for file in files.documentation_pages() if file.src_dir == docs]
    left_out = [
        file
        for file in pages
        if titles and file.src_uri not in titles
        if file.src_uri.startswith(OPTIONAL) and file.inclusion != InclusionLevel.NOT_IN_NAV
    ]
    kept = [file for file in pages if file not in left_out]
    kept.sort(key=lambda file: places.get(file.src_uri, len(places)))
    return [MenuEntry(file.src_uri, file.url, titles.get(file.src_uri)) for file in kept], left_out
