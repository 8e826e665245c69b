"""Training demos that can begin again from other random weights."""

from site_tools.drawing.markup import Markup
from site_tools.runtime.controls import Slider
from site_tools.runtime.demo import Player, action

FIRST_SEED, LAST_SEED = 8, 999


def seed_slider(default: int) -> Slider:
    return Slider("Random start", 1, LAST_SEED, step=1, default=default)


class RandomStart(Player):
    """A demo whose starting weights come from `seed`."""

    seed = seed_slider(FIRST_SEED)

    @action
    def new_start(self) -> None:
        self.seed = self.seed % LAST_SEED + 1
        self.playing = False
        self.start()

    def new_start_button(self, label: str = "New random start") -> Markup:
        return self.button("new_start", label)
