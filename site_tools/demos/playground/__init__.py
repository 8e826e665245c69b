"""The free lab. `demo` is made of a `dataset`, its `uploads`, its `training` and any `replay`.

Each of those is replaced, never changed, so that Undo can put the old one back.
"""

from site_tools.demos.playground.demo import Playground

__all__ = ["Playground"]
