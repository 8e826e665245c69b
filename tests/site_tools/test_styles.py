import re

from tests.conftest import ROOT


def test_no_two_style_sheets_lay_out_the_same_class():
    owners = {}
    for sheet in (ROOT / "site_tools/browser/styles").glob("*.css"):
        rules = re.findall(
            r"(?<!,\n)^(\.nn-[\w-]+) \{[^}]*display:", sheet.read_text("utf-8"), re.M
        )
        for name in rules if sheet.name != "paper.css" else ():  # no page loads it with the rest
            assert owners.setdefault(name, sheet.name) == sheet.name, name
    assert owners
