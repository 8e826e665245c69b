"""Each font goes to the site twice: cut down to the characters that lessons use, and whole.

styles/fonts.css lists the cut font first, so a browser fetches the whole one only for a character
that the cut one lacks. "Source" is a reserved name under the fonts' licence, which a changed font
may not bear, so the cut fonts are renamed.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from site_tools.bundle.cache import cached, digest, log
from site_tools.bundle.downloads import npm_packages
from site_tools.model.characters import ACCENTED, MATHS, PROSE

if TYPE_CHECKING:
    from fontTools.ttLib import TTFont

FONT_NAMES = {1, 3, 4, 6, 16, 25}
"""The entries of a font's name table that name the font. So do those from 256 on."""


@dataclass(frozen=True)
class Face:
    family: str
    cut_family: str
    file: str
    characters: str
    style: str = "normal"
    weights: str = "400"


SANS = "source-sans/WOFF2/VF/SourceSans3VF-{}.ttf.woff2"
NOTO_MATH = "@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2"
FACES = {
    "text": Face(
        "Source Sans 3", "Course Text", SANS.format("Upright"), PROSE + ACCENTED, weights="200 900"
    ),
    "italic": Face(
        "Source Sans 3", "Course Text", SANS.format("Italic"), PROSE, "italic", "200 900"
    ),
    "maths": Face("Noto Sans Math", "Course Maths", NOTO_MATH, MATHS),
}


def font_package() -> Path:
    """A folder for esbuild's search path. It holds cut-fonts/faces.css and the cut fonts."""
    packages = npm_packages()

    def make(folder: Path) -> None:
        from fontTools.ttLib import TTFont  # a build that finds the fonts cached need not load it

        log.info("Cutting down the fonts (once)")
        package, rules = folder / "cut-fonts", []
        package.mkdir()
        for name, face in FACES.items():
            font = TTFont(packages / face.file, recalcBBoxes=False, recalcTimestamp=False)
            # Safari looks up control characters, and would fetch the font for them.
            whole = {code for code in font.getBestCmap() if code >= ord(" ")}
            cut(font, face.characters)
            rename(font, face.cut_family)
            font.save(package / f"{name}.woff2")
            rules.append(font_face(face, face.cut_family, f"./{name}.woff2"))
            if "MATH" in font:
                # Firefox and Safari fetch a maths font that is listed, unless its range rules it out.
                rest = whole - set(font.getBestCmap())
                rules.append(font_face(face, f"{face.family} Rest", face.file, rest))
                rules.append(font_face(face, face.family, face.file))
            else:
                rules.append(font_face(face, face.family, face.file, whole))
        (package / "faces.css").write_text("\n".join(rules), encoding="utf-8")

    pins = packages.parent.name, version("fonttools")
    key = digest(*pins, repr(FACES), Path(__file__).read_bytes())
    return cached("fonts", key, make)


def cut(font: "TTFont", characters: str) -> None:
    """Keeps the weights, the hints, the notices, and the features that are on by default."""
    from fontTools.subset import Options, Subsetter

    options = Options(name_IDs=["*"], notdef_outline=True)
    options.layout_features += ["tnum"]
    subsetter = Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)


def rename(font: "TTFont", family: str) -> None:
    table = font["name"]
    old_names = [table.getDebugName(1), table.getDebugName(25)]
    old_names += [name.replace(" ", "") for name in old_names if name]
    for entry in table.names:
        if entry.nameID in FONT_NAMES or entry.nameID >= 256:
            for old in filter(None, old_names):
                new = family if " " in old else family.replace(" ", "")
                entry.string = str(entry).replace(old, new)


def unicode_range(codes: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(codes)), key=lambda pair: pair[1] - pair[0])
    spans = ([code for _, code in run] for _, run in runs)
    return ",".join(f"U+{run[0]:X}-{run[-1]:X}" for run in spans)


def font_face(face: Face, family: str, address: str, codes: set[int] | None = None) -> str:
    """With `codes`, the font is fetched for those characters only."""
    only = f"unicode-range: {unicode_range(codes)};" if codes else ""
    return (
        f'@font-face {{ font-family: "{family}"; font-style: {face.style}; '
        f'font-weight: {face.weights}; font-display: swap; src: url("{address}"); {only} }}'
    )
