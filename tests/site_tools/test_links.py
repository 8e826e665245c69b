from site_tools.bundle.paths import write_files
from tests.site_tools.links import faults


def test_every_link_anchor_script_style_and_image_in_the_site_resolves(site):
    assert faults(site) == []


def test_each_kind_of_fault_is_found(tmp_path):
    page = b"""<link href="../look.css" rel="stylesheet"><script src="https://example.com/x.js"></script>
        <p id="here"><a href="#here"></a><a href="#there"></a><a href="/a/page.html"></a><a href="."></a>
        <a href="https://example.com/"></a><img src="gone.png">"""
    write_files({"a/page.html": page, "look.css": b"p{background:url(gone.svg)}"}, tmp_path)
    assert faults(tmp_path) == [
        "a/page.html: #there has no such anchor",
        "a/page.html: . is missing",
        "a/page.html: /a/page.html leaves the site",
        "a/page.html: gone.png is missing",
        "a/page.html: https://example.com/x.js leaves the site",
        "look.css: gone.svg is missing",
    ]
