"""Runs inside Pyodide as `sitecustomize`, before anything else, to spare it needless work."""

import gc
import sys

# Pyodide and numpy import these as they start, but do not use them.
SELDOM_USED = ("_colorize", "asyncio", "ctypes", "platform")


class Deferred(type(sys)):  # type: ignore[misc]
    """Stands in for a module until something in it is needed."""

    __name__: str

    def __getattr__(self, name: str) -> object:
        if name in ("__path__", "__file__"):  # importing and inspecting ask every module for these
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


if __name__ == "sitecustomize":
    sys.modules.update({name: Deferred(name) for name in SELDOM_USED})
    gc.disable()  # start-up makes no garbage worth collecting. browser/python/worker/boot.ts turns it back on
