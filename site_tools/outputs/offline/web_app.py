"""The service worker, the web app manifest and its icons, and each page's links to them."""

import json
from pathlib import Path

from site_tools.bundle.browser_code import service_worker
from site_tools.bundle.paths import FileContents
from site_tools.bundle.site_assets import FOLDER
from site_tools.drawing.markup import tag
from site_tools.outputs.offline.icons import PAPER, SIZES, icon_name, icons
from site_tools.outputs.site_folder import SERVICE_WORKER

MANIFEST = "manifest.json"


def web_app_files(name: str, description: str | None, docs: Path) -> FileContents:
    drawn = {f"{FOLDER}/{icon.name}": icon.read_bytes() for icon in icons(docs).iterdir()}
    # With no `id`, an app is known by its start, so two courses on one origin are two apps.
    manifest = {
        "name": name,
        "description": description or "",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": f"{FOLDER}/{icon_name(size)}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in SIZES
        ],
    }
    return {**drawn, MANIFEST: json.dumps(manifest).encode(), SERVICE_WORKER: service_worker()}


def web_app_links(to_top: str) -> str:
    """For a page's head. Without them, browser/offline/register.ts starts no worker."""
    links = {"manifest": MANIFEST, "apple-touch-icon": f"{FOLDER}/{icon_name(SIZES[0])}"}
    return "".join(
        tag("link", rel=rel, href=f"{to_top.rstrip('/')}/{path}").removesuffix("</link>")
        for rel, path in links.items()
    )
