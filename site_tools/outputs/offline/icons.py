"""The icons of an installed course: the logo's neuron, or a picture of the author's own."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from site_tools.bundle.cache import BundleError, cached, digest

OWN_ICON = "assets/icon.png"
"""In the docs folder."""
SIZES = (192, 512)
PAPER, BLUE, ORANGE, GREEN = "#fdfcfa", "#3884e4", "#e27622", "#1ea08e"
DRAWN_SIZE = 2048
"""Pillow draws hard edges, which shrinking smooths."""


def icon_name(size: int) -> str:
    return f"icon-{size}.png"


def icons(docs: Path) -> Path:
    own = docs / OWN_ICON

    def draw(folder: Path) -> None:
        picture = on_paper(own) if own.is_file() else neuron()
        for size in SIZES:
            icon = ImageOps.pad(picture, (size, size), Image.Resampling.LANCZOS, PAPER)
            icon.quantize().save(folder / icon_name(size), optimize=True)

    key = digest(Path(__file__).read_bytes(), own.read_bytes() if own.is_file() else b"")
    return cached("icons", key, draw)


def on_paper(file: Path) -> Image.Image:
    """An iPhone would show black wherever an icon is clear."""
    try:
        with Image.open(file) as picture:
            paper = Image.new("RGBA", picture.size, PAPER)
            return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
    except OSError:
        raise BundleError(f"{OWN_ICON} is not a picture. Save it as a PNG, or remove it.") from None


def neuron() -> Image.Image:
    """As in logo.svg, on its grid of 32, within the circle that no phone's mask cuts into."""
    picture = Image.new("RGB", (DRAWN_SIZE, DRAWN_SIZE), PAPER)
    pen, unit = ImageDraw.Draw(picture), DRAWN_SIZE / 52

    def at(x: float, y: float) -> tuple[float, float]:
        return DRAWN_SIZE / 2 + (x - 15) * unit, DRAWN_SIZE / 2 + (y - 16) * unit

    for y, width, colour in (7, 4, BLUE), (25, 2.5, ORANGE):
        pen.line([at(6, y), at(23, 16)], colour, round(width * unit))
        pen.circle(at(6, y), 4.5 * unit, colour)
    pen.circle(at(23, 16), 7.5 * unit, GREEN)
    return picture
