"""All that the build must know of MkDocs's and Material's insides. Each piece fails loudly.

The browser's share is in browser/theme/.
"""


class ThemeChanged(Exception):
    """The installed theme is not the one that this code was written for."""
