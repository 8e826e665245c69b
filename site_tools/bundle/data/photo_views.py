"""What the photo network makes of the sample photos, so that lesson 11 works without it."""

import base64
import io
import json
from pathlib import Path

import numpy as np
from PIL import Image

from nncore import Array
from site_tools.bundle.cache import cached, digest, log
from site_tools.bundle.data import _resnet_weights, photo_network
from site_tools.bundle.paths import NNCORE, read_files
from site_tools.demos.dog_or_cat import look as photo_look
from site_tools.demos.dog_or_cat import resnet
from site_tools.demos.dog_or_cat.look import DEPTHS, SAMPLES, Look
from site_tools.drawing.maps import Pixels

PHOTOS = Path(__file__).with_name("_photos")
PATCHES_SHOWN = 5
THUMBNAIL = 96


def folder() -> Path:
    network = photo_network.folder()

    def make(new: Path) -> None:
        log.info("Running the photo network on the sample photos (once)")
        with np.load(network / resnet.FILE) as file:
            saved = dict(file)
        photos = {path.stem: read_photo(path.stem) for path in sorted(PHOTOS.glob("*.jpg"))}
        looks = {name: [*photo_look.examine(saved, photos[name])][-1][1] for name in photos}
        gallery = {
            "classes": _resnet_weights.class_names(),
            "photos": {n: encoded((PHOTOS / f"{n}.jpg").read_bytes(), "jpeg") for n in SAMPLES},
            "thumbnails": {name: address(photos[name]) for name in SAMPLES},
            "first weights": [address(each) for each in weight_pictures(saved)],
            "usual": {layer: usual_responses(layer, looks) for layer in DEPTHS},
            "patches": {layer: best_patches(layer, photos, looks) for layer in DEPTHS},
        }
        (new / photo_look.GALLERY_FILE).write_text(json.dumps(gallery), encoding="utf-8")
        kept = {
            f"{name}/{part}": values.astype(np.float16)
            for name in SAMPLES
            for part, values in looks[name].items()
        }
        np.savez(new / photo_look.LOOKS_FILE, allow_pickle=False, **kept)

    code = [Path(file).read_bytes() for file in (__file__, photo_look.__file__, resnet.__file__)]
    inputs = read_files(PHOTOS, PHOTOS, (".jpg",)), read_files(NNCORE, NNCORE)
    return cached("photo-views", digest(network.name, *code, *inputs), make)


def read_photo(name: str) -> Pixels:
    with Image.open(PHOTOS / f"{name}.jpg") as image:
        return np.asarray(image.convert("RGB"))


def usual_responses(layer: int, looks: dict[str, Look]) -> list[float]:
    """Some detectors give well above 0 even where their feature is absent."""
    return np.median([look[str(layer)] for look in looks.values()], axis=(0, 2, 3)).tolist()


def best_patches(
    layer: int, photos: dict[str, Pixels], looks: dict[str, Look]
) -> list[list[tuple[str, float]]]:
    """For each detector, the patches that excite it most, with how much. One from a photo, at most."""
    size = DEPTHS[layer].patch

    def patch(name: str, response: Array) -> tuple[str, float]:
        top, left = photo_look.patch_corner(response, size)
        return address(photos[name][top : top + size, left : left + size]), float(response.max())

    rows = []
    for index in range(len(DEPTHS[layer].detectors)):
        responses = [(name, look[str(layer)][index]) for name, look in looks.items()]
        responses.sort(key=lambda each: -each[1].max())
        rows.append([patch(*each) for each in responses[:PATCHES_SHOWN]])
    return rows


def weight_pictures(saved: resnet.Saved) -> Pixels:
    """Layer 1's weights as colours, each filter at full contrast. Grey is 0."""
    weights, _ = resnet.parameters(saved, "1")
    # Training shrank a few filters to nothing, and those should stay grey.
    largest = np.maximum(np.abs(weights).max(axis=(1, 2, 3), keepdims=True), 0.01)
    return (128 + 127 * weights / largest).astype(np.uint8).transpose(0, 2, 3, 1)


def address(pixels: Pixels) -> str:
    """A small picture, as the `src` of an image."""
    image, file = Image.fromarray(pixels), io.BytesIO()
    image.thumbnail((THUMBNAIL, THUMBNAIL))
    kind = "png" if image.width < 16 else "jpeg"  # JPEG would smear a few large pixels
    image.save(file, kind, quality=85)
    return encoded(file.getvalue(), kind)


def encoded(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
