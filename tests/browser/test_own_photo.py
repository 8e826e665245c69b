"""A learner's own photo goes through ResNet-18 in the browser, from a disk."""

import numpy as np
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser import photos
from tests.browser.conftest import live, shown

TURN_CLOCKWISE = 6


def given_to_the_network(demo):
    pixels = demo.locator(".nn-photo canvas").first.evaluate(
        "canvas => [...canvas.getContext('2d').getImageData(0, 0, 224, 224).data].join()"
    )
    return np.array(pixels.split(","), int).reshape(224, 224, 4)[..., :3]


def test_photos_of_every_kind(visit):
    requests = []
    page = visit(photos.LESSON, before=lambda p: p.on("request", lambda r: requests.append(r.url)))
    demo = live(page, "dog-or-cat")
    alert, top_class = demo.locator("[role=alert]"), shown(demo, "class").first
    expect(demo.locator(".nn-file")).to_contain_text("10 MB")
    photos.choose(demo, b"Not a picture, whatever its name says.")
    expect(alert).to_contain_text("not a picture")
    assert not any("resnet" in url for url in requests)

    # As a phone saves it: 12 megapixels, on its side, with a note of which way is up.
    upright = Image.new("RGB", (3000, 4000))
    upright.paste(photos.sample("parrot").resize((3000, 3000)), (0, 500))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = TURN_CLOCKWISE
    photos.choose(demo, photos.as_file(upright.rotate(90, expand=True), exif=exif))
    expect(top_class).to_have_text("lorikeet")
    assert np.abs(given_to_the_network(demo) - np.array(photos.sample("parrot"))).mean() < 6

    photos.choose(demo, b"Not a picture, whatever its name says.")
    expect(alert).to_contain_text("not a picture")
    expect(top_class).to_have_text("lorikeet")

    cut_out = np.array(photos.sample("tabby").convert("RGBA"))
    cut_out[:20] = 0
    photos.choose(demo, photos.as_file(Image.fromarray(cut_out), "PNG"), "cut-out.png")
    expect(demo.locator("[role=status]")).to_contain_text("The verdict is cat")
    expect(alert).to_be_empty()
    assert (given_to_the_network(demo)[:20] == 255).all()

    assert 0 < photos.megabytes_used(page) < 400
