"""The whole site as one zip, for a USB stick, and the button that offers it."""

import os
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from markdown.extensions.toc import slugify

from site_tools.drawing.markup import tag
from site_tools.outputs.offline.release import rewrite_release
from site_tools.outputs.site_folder import ONLY_FOR_A_HOST, record_files

START = "Open the course.html"
FOLDER = "course"
START_PAGE = Path(__file__).with_name("usb_start.html")
WHEN_UNPACKED = f'document.documentElement.hidden=true;location.replace("{FOLDER}/index.html")'
"""Windows opens a file inside a zip by unpacking that file alone. Then this script is missing."""
OFFER_HERE = b"<!-- offer the zip -->"


def add_zip(site: Path, title: str) -> str:
    """Put a zip of the site inside it, and give its name. The zipped pages do not offer it."""
    (site / "unpacked.js").write_text(WHEN_UNPACKED, encoding="utf-8")
    files = sorted(path for path in site.rglob("*") if path.is_file())
    archive = site / f"{slugify(title, '-') or FOLDER}.zip"
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        zipped.write(START_PAGE, START)
        for path in files:
            if (name := path.relative_to(site).as_posix()) not in ONLY_FOR_A_HOST:
                zipped.write(path, f"{FOLDER}/{name}")
    for page in files:
        if page.suffix == ".html" and OFFER_HERE in (html := page.read_bytes()):
            page.write_bytes(html.replace(OFFER_HERE, offer(archive, page).encode()))
    rewrite_release(site)
    record_files(site)
    return archive.name


def offer(archive: Path, page: Path) -> str:
    address = Path(os.path.relpath(archive, page.parent)).as_posix()
    words = f"Download the course (zip, {archive.stat().st_size / 1e6:.0f} MB)"
    link = tag("a", words, href=address, download=True, class_="nn-button")
    return tag(
        "p", link, tag("span", "For a USB stick, or a room with no network."), class_="nn-zip"
    )
