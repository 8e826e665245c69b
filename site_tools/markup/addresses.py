"""Links from one place in the site to another. Addresses are from the top of the site."""

import posixpath
import re
from xml.etree.ElementTree import Element, SubElement

OWN_IMAGE = re.compile(r'(<img\b[^>]*?\ssrc=")(?![a-z]+:|/)([^"]+)')


def relative(target: str, here: str) -> str:
    path = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{here}"))
    return f"{path}/" if target.endswith("/") else path


def add_link(parent: Element, words: str, address: str, page: str) -> Element:
    """Links from `page` as an author would, so that the site's builder checks the link."""
    link = SubElement(parent, "a", href=relative(address, page))
    link.text = words
    return link


def moved(html: str, home: str, here: str) -> str:
    """Part of the page `home`, with pictures that still load when it is shown `here`."""
    folder = posixpath.dirname(home)
    return OWN_IMAGE.sub(lambda img: img[1] + relative(posixpath.join(folder, img[2]), here), html)
