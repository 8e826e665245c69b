"""Puts the course's script first in a finished page. browser/theme/head_start.ts says why."""

import re

from site_tools.drawing.markup import Markup, tag
from site_tools.theme import ThemeChanged

THEME_SCRIPT = re.compile(r'<script (?=src="[^"]*assets/javascripts/bundle\.)')


def with_page_script(
    html: str, address: str, browser_test: str, has_demos: bool, links: str
) -> str:
    """`links` go ahead of the script, which looks for them as it starts."""
    first = links + tag("script", Markup(browser_test)) + tag("script", src=address)
    if has_demos:
        first = f'<meta name="nn-demos">{first}'
    html, held = THEME_SCRIPT.subn('<script type="text/held" ', html)
    if held != 1 or "<link" not in html:
        raise ThemeChanged("The page has no Material script or style sheet where one is expected.")
    # Ahead of the style sheets, so that it need not wait for them.
    return html.replace("<link", f"{first}<link", 1)
