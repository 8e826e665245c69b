import json
from pathlib import Path

import numpy as np
import pytest

from site_tools.bundle.cache import BundleError
from site_tools.bundle.data import _resnet_weights, course_data
from site_tools.bundle.data.photo_views import PHOTOS, read_photo
from site_tools.demos import depth, scale
from site_tools.demos.dog_or_cat import resnet
from site_tools.demos.dog_or_cat.demo import sample_look
from site_tools.demos.dog_or_cat.look import DEPTHS, DOGS, examine, strongest_place
from site_tools.demos.dog_or_cat.pictures import gallery
from site_tools.markup.demo import first_frame
from site_tools.runtime import data
from tests.course.driver import Driver
from tests.course.lessons import assert_quoted
from tests.course.test_every_demo import assert_sound

RECORDED = json.loads(Path(__file__).with_name("resnet_logits.json").read_bytes())


@pytest.fixture(scope="module")
def folded():
    return _resnet_weights.folded()


def upload(driver, folder, photo):
    content = np.dstack([photo, np.full(photo.shape[:2], 255, np.uint8)]).tobytes()
    (folder / "chosen").write_bytes(content)
    file = {"file": "a.jpg", "size": 1000, "path": str(folder / "chosen")}
    return driver.send({"kind": "file", "name": "choose", **file})


@pytest.mark.parametrize("name", RECORDED["logits"])
def test_before_quantising_the_logits_agree_with_pytorch(folded, name):
    saved = {
        f"{layer}.{part}": values
        for layer, (weights, biases) in folded.items()
        for part, values in (("weights", weights), ("scales", 1), ("biases", biases))
    }
    *_, (_, last) = resnet.outputs(saved, read_photo(name))
    logits = resnet.output_layer(saved).forward(last.mean(axis=(2, 3)))[0]
    assert np.abs(logits - RECORDED["logits"][name]).max() < 1e-3


def test_after_quantising_every_top_class_agrees_with_pytorch():
    with np.load(data.path(resnet.FILE)) as file:
        saved = dict(file)
    looks = {
        path.stem: [*examine(saved, read_photo(path.stem))][-1][1] for path in PHOTOS.iterdir()
    }
    assert {name: look["shares"].argmax() for name, look in looks.items()} == RECORDED[
        "top classes"
    ]
    assert_quoted(11, f"out of {len(looks)} photos")


@pytest.mark.parametrize(
    ("sample", "verdict"),
    [("dog", "dog"), ("tabby", "cat"), ("rolling-cat", "cat"), ("owl", "neither")],
)
def test_the_verdicts(sample, verdict):
    assert Driver("dog-or-cat", sample=sample).status.startswith(f"The verdict is {verdict}")


def test_the_books_fool_it():
    (top, *_) = Driver("dog-or-cat", sample="books").values("class")
    assert "book" not in gallery()["classes"]
    assert_quoted(11, f'Its top answer is "{top}"', f"{len(DOGS)} breeds")


@pytest.mark.parametrize(
    ("sample", "label", "row", "column"),
    [("dog", "Noses", 121, 183), ("tabby", "Noses", 182, 140), ("owl", "Round eyes", 101, 118)],
)
def test_a_part_detector_responds_most_at_its_part(sample, label, row, column):
    response = sample_look(sample)["13"][list(DEPTHS[13].detectors.values()).index(label)]
    assert np.abs(np.subtract(strongest_place(response), (row, column))).max() <= 20


def test_a_deep_detector_tells_the_photos_apart():
    def said(sample):
        return Driver("dog-or-cat", sample=sample, layer=17, detector=1).status

    assert "“Cat” responds strongly" in said("tabby")
    assert "“Cat” responds hardly at all" in said("dog")


def test_each_depth_is_hidden_until_it_is_guessed():
    demo = Driver("dog-or-cat", layer=1, guess_first=True)
    assert_sound(demo)
    assert "detectors" not in demo.panels
    assert demo.press("guess", "Edges and colours").status.startswith("You guessed it.")
    assert "detectors" not in demo.set("layer", "13").panels
    assert demo.press("guess", "Whole things").status.startswith("Not what you guessed.")
    assert "Noses" in demo.panels["detectors"]


def test_an_own_photo_shows_progress_and_survives_a_pause(tmp_path):
    demo = upload(Driver("dog-or-cat"), tmp_path, read_photo("tabby")).advance(3)
    assert "5 of 18 layers" in demo.status
    assert_sound(demo.send({"kind": "pause"}))
    assert "verdict is dog" in demo.press("show", "dog").status
    demo.press("show", "own").press("play").advance(20)
    assert not demo.frame["playing"]
    assert demo.values("class") == Driver("dog-or-cat", sample="tabby").values("class")
    assert demo.press("share").frame["link"] == Driver("dog-or-cat").press("share").frame["link"]


@pytest.mark.parametrize("shade", [0, 255])
def test_a_blank_photo_is_neither_and_every_view_of_it_is_sound(tmp_path, shade):
    demo = upload(Driver("dog-or-cat"), tmp_path, np.full((224, 224, 3), shade, np.uint8))
    assert "neither" in demo.advance(20).status
    for layer in demo.demo.controls["layer"].options:
        assert_sound(demo.set("layer", layer))


@pytest.mark.parametrize(("size", "words"), [(10, "not a picture"), (10**8, "over 50 MB")])
def test_an_unusable_file_is_explained_and_changes_nothing(size, words):
    event = {"kind": "file", "name": "choose", "file": "a", "size": size, "path": ""}
    demo = Driver("dog-or-cat").send(event)
    assert words in demo.frame["problem"]
    assert demo.panels == Driver("dog-or-cat").panels


def test_leaving_the_network_out(monkeypatch):
    monkeypatch.setattr(data, "_index", None)  # so that the whole index is put back afterwards
    data.use_index(course_data(["photo_network"]).native_index)
    frame = first_frame("dog-or-cat", {})
    assert "golden retriever" in frame
    assert 'type="file"' not in frame
    data.use_index(course_data(["photo_network", "photo_views"]).native_index)
    frame = first_frame("dog-or-cat", {})
    assert "built without the photo network" in frame
    assert "data-needs" not in frame


def test_a_download_with_the_wrong_hash_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("NNCOURSE_CACHE", str(tmp_path))
    (tmp_path / "other").write_text("other weights")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_, **__: tmp_path / "other")
    with pytest.raises(BundleError, match=r"pinned.*NNCOURSE_LEAVE_OUT"):
        _resnet_weights.fetched(_resnet_weights.WEIGHTS)


def test_the_sizes_in_the_lesson(folded):
    count = sum(weights.size for weights, _ in folded.values())
    assert round(count, -5) in [model.weights for model in scale.MODELS]
    assert_quoted(
        11,
        f"has {scale.in_words(round(count, -5))}",
        f"{3 * resnet.SIDE**2:,} numbers",
        f"picked {sum(len(each.detectors) for each in DEPTHS.values())} detectors",
        f"Layer 17 alone has {len(folded['17'][0])}",
        f"about {Driver('scale', step=7).value('time')}",
    )
    assert_quoted(1, f"That is {scale.MODELS[1].weights} weights")


def test_with_the_same_weights_deep_is_usually_ahead_and_shallow_catches_up():
    races = [Driver("depth", seed=seed).press("play").advance(200) for seed in range(1, 11)]
    assert races[0].values("weights") == ["480", "480"]
    ahead = sum(deep > shallow for shallow, deep in (race.demo.dots_right() for race in races))
    assert ahead >= 8
    assert min(Driver("depth").press("play").advance(depth.ROUNDS).demo.dots_right()) >= 280


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_signal_fades_through_sigmoids_and_far_less_through_relu(seed):
    assert depth.signal_shares(10, "Sigmoid", seed)[0] ** (1 / 9) < 0.26
    assert depth.signal_shares(10, "ReLU", seed)[0] > 0.02


def test_the_best_guess_heads_the_list_even_when_its_group_loses(monkeypatch):
    shares, names = np.full(1000, 0.35 / 998), gallery()["classes"]
    shares[[names.index("golden retriever"), names.index("tennis ball")]] = 0.35, 0.3
    look = sample_look("dog") | {"shares": shares}
    monkeypatch.setattr("site_tools.demos.dog_or_cat.demo.sample_look", lambda _: look)
    demo = Driver("dog-or-cat", explore=False)
    assert demo.values("class")[:2] == ["golden retriever", "tennis ball"]
    assert "best guess is “golden retriever”, but the answers under “Neither”" in demo.status
    assert "“tennis ball”, the strongest answer under “Neither”" in Driver("dog-or-cat").status
