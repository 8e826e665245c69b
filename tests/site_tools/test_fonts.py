import lxml.html
from fontTools.ttLib import TTFont

from site_tools.bundle.downloads import npm_packages
from site_tools.bundle.fonts import FACES, font_package


def cut_font(name):
    return TTFont(font_package() / f"cut-fonts/{name}.woff2")


def test_no_lesson_needs_a_whole_font(site):
    """If one comes to, add its character to site_tools/model/characters.py."""
    whole = TTFont(npm_packages() / FACES["text"].file)
    left_out = set(map(chr, whole.getBestCmap().keys() - cut_font("text").getBestCmap().keys()))
    pages = [site / "index.html", *site.glob("l*s/**/*.html"), *site.glob("exams/*.html")]
    assert len(pages) > 12
    for page in map(lxml.html.parse, pages):
        assert not page.xpath("//math[@data-whole-font]")
        assert not left_out & set("".join(page.xpath("//body//text()[not(ancestor::math)]")))


def test_a_cut_font_keeps_its_notices_and_drops_the_reserved_name():
    for name in FACES:
        entries = {entry.nameID: str(entry) for entry in cut_font(name)["name"].names}
        copyright_line, licence_address = entries.pop(0), entries.pop(14)
        assert "Adobe" in copyright_line or "Google" in copyright_line
        assert licence_address.startswith("http") and entries[1].startswith("Course")
        entries.pop(7, None)  # whose trademark it is
        assert [text for text in entries.values() if "Source" in text] == []
