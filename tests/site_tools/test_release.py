"""The list of files that a browser may keep, and the web app's manifest."""

import hashlib
import json
import shutil

import pytest
from PIL import Image

from site_tools.bundle.cache import BundleError
from site_tools.bundle.paths import write_files
from site_tools.outputs.offline.icons import icons
from site_tools.outputs.offline.release import rewrite_release, write_release
from site_tools.outputs.usb_zip import OFFER_HERE, add_zip
from tests.conftest import contents


def release_of(site):
    return json.loads((site / "release.json").read_bytes())


def test_only_the_large_data_sets_are_separate_and_the_page_describes_each(site):
    choices = release_of(site)["choices"]
    assert list(choices) == ["course", "digits-train-rest", "resnet18"]
    page = (site / "offline.html").read_text("utf-8")
    assert all(f'data-choice="{name}"' in page for name in choices)
    assert {"search/search_index.json", *release_of(site)["titles"]} <= choices["course"].keys()
    for path, (hashed, size, _) in choices["course"].items():
        content = (site / path).read_bytes()
        unstamped = content.removesuffix(f"<!--nncourse {hashed}-->".encode())
        assert hashlib.sha256(unstamped).hexdigest().startswith(hashed) and len(content) == size


def test_the_zip_and_files_for_a_disk_are_not_listed_and_the_page_that_offers_it_is_new(tmp_path):
    write_files(
        {
            "index.html": b"<html>%s</html>" % OFFER_HERE,
            "other.html": b"<html></html>",
            ".git/HEAD": b"",
        },
        tmp_path,
    )
    write_release(tmp_path, "Small", {})
    before, files = release_of(tmp_path), contents(tmp_path)
    rewrite_release(tmp_path)
    assert contents(tmp_path) == files
    add_zip(tmp_path, "Small")
    old, new = before["choices"]["course"], release_of(tmp_path)["choices"]["course"]
    assert list(new) == ["index.html", "other.html"]
    assert [path for path in new if new[path] != old[path]] == ["index.html"]
    assert release_of(tmp_path)["version"] != before["version"]


def test_the_manifests_icons_are_the_sizes_that_it_says(site):
    listed = json.loads((site / "manifest.json").read_bytes())["icons"]
    sizes = {icon["sizes"]: Image.open(site / icon["src"]).size for icon in listed}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_an_authors_icon_is_used_and_a_bad_one_is_named(tmp_path):
    own = tmp_path / "assets/icon.png"
    own.parent.mkdir()
    Image.new("RGBA", (60, 30), "red").save(own)
    icon = Image.open(icons(tmp_path) / "icon-512.png").convert("RGB")
    assert icon.size == (512, 512) and icon.getpixel((256, 256)) == (255, 0, 0)
    shutil.copy(__file__, own)
    with pytest.raises(BundleError, match=r"assets/icon\.png is not a picture"):
        icons(tmp_path)
