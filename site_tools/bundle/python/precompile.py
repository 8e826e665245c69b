"""Runs inside Pyodide: compiles sources, which is most of what makes stock Pyodide slow to start."""

import marshal
from importlib.util import MAGIC_NUMBER


def run(sources: dict[str, bytes]) -> tuple[bytes, dict[str, bytes]]:
    """Gives the mark of this Python's bytecode, and the files. Extensions pass through."""
    compiled = dict(sources)
    for file, source in sources.items():
        if not file.endswith(".py"):
            continue
        # Learners may call help() on nncore. Other docstrings are a megabyte of download.
        level = 0 if file.startswith(("nncore/", "_pyodide/", "pyodide/")) else 2
        compiled[file] = marshal.dumps(
            compile(source, file, "exec", dont_inherit=True, optimize=level)
        )
    return MAGIC_NUMBER, compiled
