"""Puts the course's script first in a finished page. browser/head_start.ts says why."""

import re

from site_tools.drawing.markup import Markup, tag

THEME_SCRIPT = re.compile(r'<script (?=src="[^"]*assets/javascripts/bundle\.)')


def with_page_script(html: str, address: str, browser_test: str) -> str:
    first = tag("script", Markup(browser_test)) + tag("script", src=address)
    if "<nn-demo " in html:
        first = f'<meta name="nn-demos">{first}'
    html = THEME_SCRIPT.sub('<script type="text/held" ', html)
    # Ahead of the style sheets, so that it need not wait for them.
    return html.replace("<link", f"{first}<link", 1)
