"""Binary data as classic scripts: the only thing that a page opened from a disk may load.

Over HTTP, gzip wins back nearly all that base64 adds, so the same files serve both.
"""

import base64
import gzip
import json
from pathlib import Path

import brotli

from site_tools.bundle.cache import digest
from site_tools.bundle.paths import FileContents

PIECE_BYTES = 750_000
"""Pieces give the progress bar something to count, and a retry fetches only those that failed."""


def as_scripts(name: str, content: bytes) -> FileContents:
    """Scripts that hand base64 of the gzipped content, in name order, to browser/python/assets.ts."""
    return _in_pieces(name, gzip.compress(content, mtime=0))


def as_brotli_scripts(name: str, content: bytes, later: bool) -> FileContents:
    """Code comes out a quarter smaller than with gzip. The data sets would gain little.

    A `later` part is one script. Fewer learners wait for it, so it is packed in less than half
    the time, and is 2% larger for that.
    """
    packed = brotli.compress(content, quality=10 if later else 11, lgwin=24)
    return _script(name, _quoted(packed)) if later else _in_pieces(name, packed)


def download_bytes(script: Path) -> int:
    """Base64 is a third larger than its content, and the host's gzip takes that back."""
    return script.stat().st_size * 3 // 4


def _in_pieces(name: str, packed: bytes) -> FileContents:
    scripts: FileContents = {}
    for index, start in enumerate(range(0, len(packed), PIECE_BYTES)):
        scripts |= _script(f"{name}-{index:02}", _quoted(packed[start : start + PIECE_BYTES]))
    return scripts


def _quoted(content: bytes) -> bytes:
    return b'"%s"' % base64.b64encode(content)


def as_text_script(name: str, text: str) -> FileContents:
    """For code, which is needed first and should not wait to be unpacked."""
    return _script(name, json.dumps(text).encode())


def _script(name: str, literal: bytes) -> FileContents:
    return {f"{name}.{digest(literal)}.js": b"document.currentScript.piece=" + literal}
