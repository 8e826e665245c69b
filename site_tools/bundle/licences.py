"""licences.txt: the notices that must travel with other people's work in the built site."""

import json
from importlib.metadata import distribution, version
from pathlib import Path
from zipfile import ZipFile

from site_tools.bundle.cache import cached, digest
from site_tools.bundle.downloads import calamine_wheel, npm_packages, numpy_wheel
from site_tools.bundle.paths import read_files, write_files

FILE = "licences.txt"
KEPT_HERE = Path(__file__).with_name("licence_texts")
"""For the parts that reach the build without their licence."""
NOT_IN_THE_SITE = ("esbuild", "@esbuild", "@types", "ws")
RULE = "=" * 78


def licence_file() -> Path:
    def write(folder: Path) -> None:
        texts = {name: text.decode().strip() for name, text in sorted(notices().items())}
        parts = [f"{RULE}\n{name}\n{RULE}\n\n{text}\n" for name, text in texts.items()]
        # The mark at the start tells a browser that this is UTF-8, whatever the host says.
        write_files({FILE: "\n\n".join(parts).encode("utf-8-sig")}, folder)

    wheels = numpy_wheel().name, calamine_wheel().name
    pins = npm_packages().parent.name, *wheels, version("mkdocs-material")
    key = digest(*pins, read_files(KEPT_HERE, KEPT_HERE, (".txt",)), Path(__file__).read_bytes())
    return cached("licences", key, write) / FILE


def notices() -> dict[str, bytes]:
    found = {path.stem: path.read_bytes() for path in KEPT_HERE.glob("*.txt")}
    packages = npm_packages()
    for path in (*packages.glob("*/LICENSE*"), *packages.glob("@*/*/LICENSE*")):
        package = path.parent.relative_to(packages)
        if package.parts[0] not in NOT_IN_THE_SITE:
            found[package.as_posix()] = path.read_bytes()
    for project, file_name in ("numpy", numpy_wheel()), ("python-calamine", calamine_wheel()):
        with ZipFile(file_name) as wheel:
            for name in wheel.namelist():
                _, _, part = name.partition(".dist-info/licenses/")
                if part and not part.endswith("/"):
                    found[f"{project}: {part}"] = wheel.read(name)
                elif name.endswith(".cyclonedx.json"):
                    found[f"{project}: what it is built from"] = _parts_list(wheel.read(name))
    for file in distribution("mkdocs-material").files or []:
        if file.name == "LICENSE" and file.parent.name in ("licenses", "material"):
            name = "mkdocs-material" if file.parent.name == "licenses" else "material-design-icons"
            found[name] = file.read_binary()
    return found


def _parts_list(bill_of_materials: bytes) -> bytes:
    """A wheel names the libraries that are compiled into it, with their authors and licences."""
    lines = []
    for part in json.loads(bill_of_materials)["components"]:
        terms = " and ".join(each["expression"] for each in part["licenses"])
        by = f", by {part['author']}" if part.get("author") else ""
        lines.append(f"{part['name']} {part['version']}{by}: {terms}")
    return "\n".join(lines).encode()
