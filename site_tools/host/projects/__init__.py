"""The live pictures of projects: `own-network` has own_network.py."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def picture(stem: str) -> ModuleType:
    """A course's own picture, which is `demos/_STEM.py`, or else the built-in one."""
    own, built_in = f"site_tools.demos._{stem}", f"{__name__}.{stem}"
    return import_module(built_in if find_spec(built_in) and not find_spec(own) else own)
