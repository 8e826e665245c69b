import base64
import io
import re

import numpy as np
import pytest
from PIL import Image

from site_tools.drawing.maps import canvas, signed_map
from site_tools.drawing.numbers import added, number, signed, trimmed
from site_tools.drawing.plot import Plot, ticks
from site_tools.markup.demo import still_pictures


def test_numbers():
    assert [number(-1.2), number(-0.001), number(-3.21e9)] == ["−1.20", "0.00", "−3.2 × 10⁹"]
    assert [trimmed(100), trimmed(1.5), signed(0), signed(1), added(-2)] == [
        *("100", "1.5", "0.00", "+1.00", "− 2.00")
    ]
    with pytest.raises(ValueError, match="Cannot show"):
        number(float("nan"))


@pytest.mark.parametrize("seed", range(20))
def test_ticks_are_few_and_inside_the_range(seed):
    rng = np.random.default_rng(seed)
    low, high = sorted(rng.normal(size=2) * 10.0 ** rng.integers(-3, 6))
    marks = ticks(low, high)
    assert 2 <= len(marks) <= 7 and low <= marks[0] and marks[-1] <= high


def test_maps_and_points_agree_on_which_way_is_up():
    plot = Plot("", (0, 4), (0, 2), ("x", "y"))
    assert plot.grid(2).tolist() == [[1, 1.5], [3, 1.5], [1, 0.5], [3, 0.5]]
    assert plot.at(0, 2) == (plot.left, plot.top)


def test_a_canvas_has_the_same_pixels_as_its_still_picture():
    pixels = signed_map(np.array([[1, -1, 0], [0.5, 0, -0.5]]))
    with still_pictures():
        still = canvas(pixels)
    png = base64.b64decode(re.search(r"base64,([^)]+)", still)[1])
    assert np.array_equal(Image.open(io.BytesIO(png)), pixels)
