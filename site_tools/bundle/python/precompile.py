"""Runs inside Pyodide: copies a zip, with each .py file compiled to .pyc.

Compiling is most of what makes stock Pyodide slow to start.
"""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# Flags 1 mean "never check against the source", so the 8 bytes of source hash go unread.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main() -> None:
    with ZipFile("/job/in") as sources, ZipFile("/job/out", "w") as results:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                # Learners may call help() on nncore. Other docstrings are a megabyte of download.
                level = 0 if name.startswith(("nncore/", "_pyodide/", "pyodide/")) else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = name + "c", HEADER + marshal.dumps(code)
            results.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    main()
