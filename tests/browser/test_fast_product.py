"""jax-js's kernel behind `matrix_product`, as learners' code meets it."""

import pytest
from playwright.sync_api import expect

from tests.browser.practice import press, write

pytestmark = pytest.mark.still_demos

PROGRAM = """
import itertools
import numpy as np
from nncore import product

rng, handled = np.random.default_rng(3), []
LAYOUTS = [np.ascontiguousarray, np.asfortranarray, lambda a: np.repeat(a, 2, 1)[::-1, ::2][::-1]]
EDGES = [(4, 4, 25_000), (4, 25_000, 4), (25_001, 4, 5), (3, 400, 400), (100, 40, 100), (99, 41, 99)]
kernel = product.fast_product

def noting(left, right):
    result = kernel(left, right)
    handled.append(result is not None)
    return result

product.fast_product = noting
# Each size is a multiple of four, or is not, in every combination.
for odd in [*itertools.product((0, 1), repeat=3), *EDGES]:
    rows, shared, columns = odd if odd in EDGES else 4 * rng.integers(19, 30, 3) + odd
    left, right = rng.normal(size=(rows, shared)), rng.normal(size=(shared, columns))
    left[0, 0] = np.nan
    for first, second in itertools.product(LAYOUTS, repeat=2):
        got = product.matrix_product(first(left.astype("f")), second(right.astype("f")))
        assert got.dtype == "f" and got.flags.writeable
        assert np.allclose(got, left @ right, atol=1e-5 * shared, equal_nan=True), (odd, first, second)
    grown = np.ones(rng.integers(1, 9) * 1_000_000)  # Python's memory moves as it grows
assert 90 <= sum(handled) < len(handled)
assert kernel(np.ones((100, 100)), np.ones((100, 100))) is None

# If the kernel kept these, they would pass the limit on memory, and it would refuse.
tall, small = np.ones((60_000, 4), "f"), np.ones((4, 4), "f")
assert all(kernel(tall, small) is not None for _ in range(450))
print("all", "agree")
"""


def test_it_agrees_with_numpy_on_every_layout_and_its_memory_is_flat(visit):
    scratchpad = visit("labs/scratchpad.html").locator("nn-exercise")
    press(write(scratchpad, PROGRAM), "Run")
    expect(scratchpad.locator("[role=alert]")).to_be_empty()
    expect(scratchpad.locator(".nn-results")).to_contain_text("all agree")
