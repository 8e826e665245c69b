"""Binary data as classic scripts: the only thing that a page opened from a disk may load.

Over HTTP, gzip wins back nearly all that base64 adds, so the same files serve both.
"""

import base64
import gzip
import json

from site_tools.bundle.cache import digest
from site_tools.bundle.paths import FileContents

PIECE_BYTES = 750_000
"""Pieces give the progress bar something to count, and a retry fetches only those that failed."""


def as_scripts(name: str, content: bytes) -> FileContents:
    """Scripts that hand base64 of the gzipped content, in name order, to browser/python/assets.ts."""
    packed = gzip.compress(content, mtime=0)
    scripts: FileContents = {}
    for index, start in enumerate(range(0, len(packed), PIECE_BYTES)):
        text = base64.b64encode(packed[start : start + PIECE_BYTES])
        scripts |= _script(f"{name}-{index:02}", b'"%s"' % text)
    return scripts


def as_text_script(name: str, text: str) -> FileContents:
    """For code, which is needed first and should not wait to be unpacked."""
    return _script(name, json.dumps(text).encode())


def _script(name: str, literal: bytes) -> FileContents:
    return {f"{name}.{digest(literal)}.js": b"document.currentScript.piece=" + literal}
