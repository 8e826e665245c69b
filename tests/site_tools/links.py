"""Follows every reference in a built site, as a browser would."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from lxml import etree

CSS_ADDRESS = re.compile(r"""url\(\s*['"]?(?!data:)([^'")\s]+)""")
DATA_ADDRESS = re.compile(r"""url\((?:"data:[^"]*"|'data:[^']*')\)""")
ADDRESSES = "//@href | //@src | //@poster | //object/@data"


def faults(folder: Path, address="https://example.org/course/"):
    """What is dead, or loaded from elsewhere, if `folder` is published at `address`."""

    @cache
    def parsed(path):
        return etree.HTML(path.read_bytes())

    def fault(file, reference, may_leave):
        target = urljoin(address + file.relative_to(folder).as_posix(), reference)
        return fault_at(target, reference, may_leave)

    @cache  # every page has the same menu
    def fault_at(target, reference, may_leave):
        if not target.startswith(address):
            is_external = urlsplit(reference).scheme and may_leave
            return None if is_external or reference.startswith("data:") else "leaves the site"
        parts = urlsplit(target.removeprefix(address))
        path = folder / unquote(parts.path)
        # A disk shows a folder as a list of files. Only a host turns it into index.html.
        path = path / "index.html" if path.is_dir() and urlsplit(reference).scheme else path
        if not path.is_file():
            return "is missing"
        if parts.fragment and unquote(parts.fragment) not in anchors(path):
            return "has no such anchor"
        return None

    @cache
    def anchors(path):
        return set(parsed(path).xpath("//@id | //a/@name"))

    def references(file):
        if file.suffix == ".css":
            text = DATA_ADDRESS.sub("", file.read_text("utf-8"))
            return {(each, False) for each in CSS_ADDRESS.findall(text)}
        return {
            (str(each), each.getparent().tag == "a" or each.getparent().get("rel") == "canonical")
            for each in parsed(file).xpath(ADDRESSES)
        }

    return sorted(
        f"{file.relative_to(folder).as_posix()}: {reference} {problem}"
        for file in (*folder.rglob("*.html"), *folder.rglob("*.css"))
        for reference, may_leave in references(file)
        if (problem := fault(file, reference, may_leave))
    )
