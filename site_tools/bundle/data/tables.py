"""What the playground needs to read a learner's table: a decoder of text, and a reader of workbooks."""

import shutil
from pathlib import Path

from site_tools.bundle.cache import cached, digest
from site_tools.bundle.downloads import calamine_wheel, charset_normalizer_wheel


def folder() -> Path:
    wheels = {
        "charset-normalizer.zip": charset_normalizer_wheel(),
        "python-calamine.zip": calamine_wheel(),
    }

    def copy(new: Path) -> None:
        for name, wheel in wheels.items():
            shutil.copy(wheel, new / name)

    return cached("tables", digest(*(wheel.parent.name for wheel in wheels.values())), copy)
