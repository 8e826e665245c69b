"""release.json: every file that a browser may keep, with its hash and size."""

import hashlib
import json
import re
import zlib
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from site_tools.bundle.cache import digest
from site_tools.outputs.site_folder import RELEASE, SERVICE_WORKER, files_in
from site_tools.runtime.data import LARGEST_UNASKED

FORMAT = 1
COURSE = "course"
HASH_DIGITS = 12
SAMPLE_BYTES = 16_000

NEVER_KEPT = re.compile(
    r"""(.*/)?\..*
    | .*\.zip
    # Only a disk uses these.
    | assets/course/saved-work\.html | search/search_index\.js | unpacked\.js
    # The computer check must get its list from the host.
    | assets/course/files\.js
    | 404\.html | sitemap\.xml\.gz""",
    re.VERBOSE,
)
DATA_PIECE = re.compile(r"assets/course/data-(.+)-\d+\.\w+\.js")
ALWAYS_NEEDED = re.compile(r".*\.html|(assets/(course|javascripts|stylesheets)|search)/.*")
STAMP = re.compile(rb"<!--nncourse \w+-->\Z")

Listing = tuple[str, int, int]
"""A file's hash, its size, and about its size from a host that gzips."""


def write_release(site: Path, name: str, titles: Mapping[str, str]) -> None:
    """`titles` are those of the pages in the menu, by their paths."""
    paths = sorted(files_in(site) - {RELEASE, SERVICE_WORKER})
    kept = [
        path
        for path in paths
        if not NEVER_KEPT.fullmatch(path) and not path.startswith(".") and (site / path).is_file()
    ]
    with ThreadPoolExecutor() as pool:
        files = dict(zip(kept, pool.map(listing, map(site.joinpath, kept)), strict=True))
    release = {"format": FORMAT, "name": name, "titles": titles, "choices": choices(files)}
    text = json.dumps({"version": digest(json.dumps(release)), **release}, separators=(",", ":"))
    (site / RELEASE).write_text(text, encoding="utf-8")


def rewrite_release(site: Path) -> None:
    """For after a change to the files of a finished site."""
    before = json.loads((site / RELEASE).read_bytes())
    write_release(site, before["name"], before["titles"])


def listing(file: Path) -> Listing:
    """It also ends a page with its hash. browser/offline/worker/downloads.ts says why."""
    content = file.read_bytes()
    is_page = file.suffix == ".html" and b"</html>" in content
    if is_page:
        content = STAMP.sub(b"", content)
    hashed = hashlib.sha256(content).hexdigest()[:HASH_DIGITS]
    if is_page:
        content += f"<!--nncourse {hashed}-->".encode()
        file.write_bytes(content)
    return hashed, len(content), gzipped_size(content, is_page)


def gzipped_size(content: bytes, is_page: bool) -> int:
    """To compress the large files whole would slow every build, and they are alike throughout."""
    start = max(0, (len(content) - SAMPLE_BYTES) // 2)
    sample = content if is_page else content[start : start + SAMPLE_BYTES]
    return min(len(content), len(content) * len(zlib.compress(sample, 3)) // max(1, len(sample)))


def choices(files: Mapping[str, Listing]) -> dict[str, dict[str, Listing]]:
    """The course, and then each data set or author's file that is too large to come unasked."""

    def owner(path: str) -> str:
        if piece := DATA_PIECE.fullmatch(path):
            return piece[1]
        return COURSE if ALWAYS_NEEDED.fullmatch(path) else path

    sizes: Counter[str] = Counter()
    for path, (_, _, gzipped) in files.items():
        sizes[owner(path)] += gzipped
    found: dict[str, dict[str, Listing]] = {COURSE: {}}
    for path, listed in files.items():
        choice = owner(path) if sizes[owner(path)] > LARGEST_UNASKED else COURSE
        found.setdefault(choice, {})[path] = listed
    return found
