"""A real deep network looks at a photo, and shows what each depth responds to."""

import zipfile  # noqa: F401  # numpy imports it late. Named here, it is sent with the demo
from collections.abc import Iterator
from functools import cache

import numpy as np

from site_tools.demos.dog_or_cat import pictures, resnet, scenes
from site_tools.demos.dog_or_cat.look import (
    DEPTHS,
    GALLERY_FILE,
    LOOKS_FILE,
    SAMPLES,
    Look,
    examine,
)
from site_tools.demos.dog_or_cat.pictures import gallery, image
from site_tools.demos.dog_or_cat.resnet import LAYERS, SIDE
from site_tools.demos.dog_or_cat.scenes import Photo, Scene
from site_tools.drawing.maps import Pixels
from site_tools.drawing.markup import Markup, tag
from site_tools.drawing.widgets import row, sentence
from site_tools.runtime import data
from site_tools.runtime.controls import Choice, InputError, Slider, Switch
from site_tools.runtime.demo import Player, Upload, action
from site_tools.runtime.view import Panel, View, column, plain

OWN, VERDICT, ALL = "own", str(LAYERS), "all"
LARGEST_FILE = 50_000_000
LEFT_OUT = sentence("This copy of the course was built without the photo network.")


@cache
def sample_look(name: str) -> Look:
    with np.load(data.path(LOOKS_FILE)) as saved:
        return {
            key.removeprefix(f"{name}/"): saved[key].astype(float)
            for key in saved.files
            if key.startswith(f"{name}/")
        }


def examine_own(photo: Pixels) -> Iterator[tuple[int, Look]]:
    with np.load(data.path(resnet.FILE)) as saved:
        yield from examine(saved, photo)


class DogOrCat(Player):
    title = "Dog or cat?"
    needs = (GALLERY_FILE, LOOKS_FILE)

    sample = Choice("Photo", SAMPLES)
    layer = Choice(
        "Layer",
        {**{str(each): str(each) for each in DEPTHS}, VERDICT: "Verdict", ALL: "All"},
        default=VERDICT,
    )
    detector = Slider("Detector", 0, len(DEPTHS[1].detectors) - 1, step=1, default=0)
    explore = Switch("Let the learner choose a layer", default=True)
    books = Switch("Offer the photo that fools it", default=True)
    guess_first = Switch("Ask for a guess before showing each depth")

    def start(self) -> None:
        self.own: Pixels | None = None
        self.own_look: Look = {}
        self.showing_own = self.playing = False
        self.reached = LAYERS
        self.guesses: dict[str, str] = {}

    def changed(self, name: str) -> None:
        if name == "layer":
            self.detector = 0

    @action
    def show(self, name: str) -> None:
        self.showing_own = name == OWN and self.own is not None
        if name != OWN:
            self.change("sample", name)

    @action
    def pick(self, detector: str) -> None:
        self.change("detector", int(detector))

    @action
    def guess(self, kind: str) -> None:
        self.guesses.setdefault(self.layer, kind)

    @action
    def choose(self, file: Upload) -> None:
        if file.size > LARGEST_FILE:
            raise InputError(
                f"That file is over {LARGEST_FILE // 10**6} MB. Choose a smaller photo."
            )
        if file.content is None:
            raise InputError(
                "That file is not a picture that this browser can open. Choose a JPEG, PNG or WebP."
            )
        if self.own is not None:
            self.allow_undo()
        self.own = np.frombuffer(file.content, np.uint8).reshape(SIDE, SIDE, 4)
        self.work = examine_own(self.own)
        self.reached = 0
        self.showing_own = self.playing = True

    def advance(self) -> None:
        if self.reached < LAYERS:
            self.reached, self.own_look = next(self.work)
        self.playing = self.reached < LAYERS

    def is_only_settings(self) -> bool:
        return self.own is None and not self.guesses

    def missing_from_link(self) -> str:
        return "your photo" if self.own is not None else "your guesses" if self.guesses else ""

    def view(self) -> View:
        if not data.included(GALLERY_FILE):
            return View("Read on: the text describes what it finds.", [plain("none", LEFT_OUT)])
        running = self.showing_own and self.reached < LAYERS
        if running:
            (status, panels), lit = self.progress(), list(range(1, self.reached + 1))
        elif self.layer == ALL:
            (status, panels), lit = scenes.side_by_side(self.photo, self.look), list(DEPTHS)
        else:
            lit = [int(self.layer)]
            if self.layer == VERDICT:
                status, panels = scenes.decision(self.photo, self.look, self.explore)
            elif self.guess_first and self.layer not in self.guesses:
                status, panels = self.question()
            else:
                status, panels = self.depth()
        left, right = [], []
        if self.explore:
            left = [Panel("layers", pictures.draw_layers, lit)]
            right = [plain("layer", self.control("layer"))]
        left += [each for each in panels if each.width == "narrow"]
        right += [each for each in panels if each.width == "wide"]
        return View(
            status,
            [
                plain("photos", self.photo_buttons()).laid("full"),
                *column(*left, width="narrow"),
                *column(*right, width="wide"),
                *(each for each in panels if each.width == "full"),
            ],
        )

    @property
    def look(self) -> Look:
        return self.own_look if self.showing_own else sample_look(self.sample)

    @property
    def photo(self) -> Photo:
        if self.showing_own and self.own is not None:
            return self.own, "Your photo"
        return gallery()["photos"][self.sample], SAMPLES[self.sample]

    def photo_buttons(self) -> Markup:
        offered = [name for name in SAMPLES if self.books or name != "books"]
        faces = {name: image(gallery()["thumbnails"][name], SAMPLES[name]) for name in offered}
        if self.own is not None:
            faces[OWN] = image(self.own[::4, ::4], "Your photo")
        shown = OWN if self.showing_own else self.sample
        buttons = [
            self.button("show", face, value=name, pressed=name == shown)
            for name, face in faces.items()
        ]
        chooser = None
        if data.included(resnet.FILE):
            size = f" (loads {data.download_bytes(resnet.FILE) / 1e6:.0f} MB)"
            chooser = self.file_button(
                "choose",
                f"Your photo{size}" if self.own is None else "Another photo",
                accept="image/*",
                limit=LARGEST_FILE,
                picture=SIDE,
                needs=[resnet.FILE, data.FAST_PRODUCT],
            )
        return row(tag("div", buttons, class_="nn-thumbnails"), chooser, self.reset_button())

    def progress(self) -> Scene:
        return scenes.progress(self.photo, self.reached, self.play_button("Carry on"))

    def question(self) -> Scene:
        kinds = sorted(depth.kind for depth in DEPTHS.values())
        options = [self.button("guess", kind, value=kind) for kind in kinds]
        return scenes.question(self.photo, int(self.layer), options)

    def depth(self) -> Scene:
        layer, chosen = int(self.layer), int(self.detector)
        buttons = [
            self.button("pick", face, value=str(index), pressed=index == chosen)
            for index, face in enumerate(scenes.detector_faces(layer))
        ]
        status, panels = scenes.depth(self.photo, self.look, layer, chosen, buttons)
        marked = {None: "", DEPTHS[layer].kind: "You guessed it. "}.get(
            self.guesses.get(self.layer), "Not what you guessed. "
        )
        return marked + status, panels
