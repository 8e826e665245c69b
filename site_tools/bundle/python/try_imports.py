"""Runs inside Pyodide: finds which import statements fail once some modules are taken away."""

import json
import sys
from pathlib import Path


def fails(statement: str) -> bool:
    try:
        exec(statement, {})
    except ImportError:
        return True
    return False


def main() -> None:
    absent, statements = json.loads(Path("/job/in").read_bytes())
    sys.modules.update(dict.fromkeys(absent))
    Path("/job/out").write_text(json.dumps([each for each in statements if fails(each)]))


if __name__ == "__main__":
    main()
