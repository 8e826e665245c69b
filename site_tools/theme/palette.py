"""Lists the theme's colour schemes in a page's head, for browser/theme/palette.ts."""

import json
from html import escape
from typing import Any

DEFAULTS = {"media": "", "scheme": "default", "primary": "indigo", "accent": "indigo"}
"""As in Material's partials/palette.html."""


def with_palette(html: str, palette: list[dict[str, Any]] | dict[str, Any] | None) -> str:
    if not isinstance(palette, list):  # there is only one scheme, and the page already has it
        return html
    options = [
        {key: (option.get(key) or usual) for key, usual in DEFAULTS.items()} for option in palette
    ]
    for option in options:
        option |= {key: option[key].replace(" ", "-") for key in ("scheme", "primary", "accent")}
    listed = f'<meta name="nn-palette" content="{escape(json.dumps(options))}">'
    return html.replace("</head>", f"{listed}</head>", 1)
