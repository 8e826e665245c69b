"""A host that behaves as GitHub Pages does, and that a test can watch, cut off and stop."""

import gzip
import hashlib
import mimetypes
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.browser.conftest import PATIENCE_MS
from tests.browser.hosting import QuietHandler, serving


@dataclass
class Host:
    origin: str = ""
    sent: list[tuple[str, int]] = field(default_factory=list)
    """The path and size of each file that was sent whole."""
    down: bool = False
    cut_at: str | None = None
    """The connection goes down half-way through a file with this in its path."""
    honours_etags: bool = True
    """Without, the browser fares as if its own cache were empty."""
    added_to_pages: bytes = b""
    # As if Pages's ten minutes were always up, so that the browser's own cache answers nothing.
    headers: dict[str, str] = field(default_factory=lambda: {"Cache-Control": "max-age=0"})

    def take_sent(self):
        """The paths since this was last asked, less the two that every visit may ask for."""
        sent, self.sent = self.sent, []
        return [
            path for path, _ in sent if not path.endswith(("release.json", "service-worker.js"))
        ]


@contextmanager
def pages_host(folder):
    host = Host()

    class Handler(QuietHandler):
        def do_GET(self):
            self.close_connection = host.down
            if host.down:
                return None
            path = unquote(urlsplit(self.path).path)
            file = Path(folder, path[1:], "index.html" if path.endswith("/") else "")
            if not file.is_file():
                return self.send_error(404)
            body = file.read_bytes()
            if file.suffix == ".html":
                body = body.replace(b"</body>", host.added_to_pages + b"</body>")
            tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
            unchanged = host.honours_etags and self.headers["If-None-Match"] == tag
            self.send_response(304 if unchanged else 200)
            headers = {**host.headers, "ETag": tag, "Vary": "Accept-Encoding"}
            if not unchanged:
                # Python's pieces would take long to compress, and no test weighs them.
                body = gzip.compress(body, 6 if len(body) < 400_000 else 0)
                headers["Content-Type"] = mimetypes.guess_type(file)[0] or "font/woff2"
                headers |= {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            if unchanged or self.command == "HEAD":
                return None
            if host.cut_at and host.cut_at in path:
                host.down = self.close_connection = True
                return self.wfile.write(body[: len(body) // 2])
            host.sent.append((path, len(body)))
            return self.wfile.write(body)

        do_HEAD = do_GET

    with serving(folder, Handler) as host.origin:
        try:
            yield host
        finally:
            host.down = True  # for the connections that are still open


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "It never came true"
        time.sleep(0.05)
