"""Links from one place in the site to another. Addresses are from the top of the site."""

import posixpath


def relative(target: str, here: str) -> str:
    path = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{here}"))
    return f"{path}/" if target.endswith("/") else path


def resolved(link: str, here: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(here), link))
