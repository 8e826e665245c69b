from itertools import combinations, pairwise, product

import pytest

from site_tools.demos.function_machine import INPUTS
from site_tools.demos.shared.networks import dense_layers
from site_tools.demos.shared.rows_and_columns import trained
from tests.course.driver import Driver
from tests.course.lessons import assert_quoted
from tests.course.test_every_demo import assert_sound


def shaped(*hidden):
    return Driver("anatomy", depth=len(hidden), **{f"neurons.{i}": n for i, n in enumerate(hidden)})


def machine_fed(*inputs, **settings):
    fed = {f"fed.{index}": x in inputs for index, x in enumerate(INPUTS)}
    return Driver("function-machine", **fed, **settings)


def learned_from(*inputs):
    machine = machine_fed(*inputs, guesser="neuron").press("play").advance(300)
    assert not machine.demo.playing
    assert_sound(machine)  # the sweep starts from the defaults, so it never sees the neuron
    return machine


@pytest.mark.parametrize("hidden", [(), (1,), (5,), (2, 6), (6, 6, 6)])
def test_the_count_of_weights_is_nncores(hidden):
    sizes = (4, *hidden, 2)
    layers = dense_layers(trained(sizes).net)
    shown = shaped(*hidden).number("weights")
    assert shown == sum(layer.weights.size for layer in layers)
    assert shown == sum(before * after for before, after in pairwise(sizes))


def test_the_counts_that_the_lesson_quotes():
    assert_quoted(
        1,
        f"That is {Driver('anatomy').value('weights')} weights",
        f"[x] {shaped(3).value('weights')}",
    )


def test_the_first_network_cannot_be_fooled():
    for a, b, c, d in product((False, True), repeat=4):
        anatomy = Driver("anatomy", **{f"pixels.{i}": on for i, on in enumerate((a, b, c, d))})
        row = "a" if (a and b) or (c and d) else "no"
        column = "a" if (a and c) or (b and d) else "no"
        status = anatomy.press("play").advance(100).status
        assert status.endswith(f"{row} full row and {column} full column. That is right.")
    assert anatomy.value("right") == "16 of 16"


def test_one_hidden_neuron_is_too_few():
    anatomy = Driver("anatomy").press("remove_neuron", "1", times=9)
    assert anatomy.demo.sizes == (4, 1, 2)
    assert anatomy.number("weights") == 6
    assert_quoted(1, f"It gets {anatomy.value('right').replace('of', 'of the')} right")


def test_the_score_counts_the_pictures_that_do_not_fool_it():
    fooled = 0
    for pixels in product((False, True), repeat=4):
        anatomy = shaped(1).send(
            *({"kind": "set", "name": f"pixels.{i}", "value": on} for i, on in enumerate(pixels))
        )
        fooled += "You fooled it" in anatomy.press("play").advance(100).status
    assert anatomy.value("right") == f"{16 - fooled} of 16"


def test_a_signal_visits_the_layers_in_order():
    anatomy = shaped(5, 5).press("play")
    said = dict.fromkeys(anatomy.advance(4).status for _ in range(20))
    openings = ["The input layer", "Hidden layer 1", "Hidden layer 2", "The output layer"]
    assert all(words.startswith(opening) for words, opening in zip(said, openings, strict=True))


def test_tapping_a_pixel_sends_the_new_picture():
    anatomy = Driver("anatomy").press("flip", "2")
    assert anatomy.status.endswith("1, 1, 1, 0.")
    assert anatomy.advance(100).status.endswith("a full row and a full column. That is right.")


def test_the_rule_stays_hidden_until_a_guess_fits_two_examples():
    machine = Driver("function-machine", multiply=1, add=4)
    assert "so do many rules" in machine.status
    assert "misses by up to 2" in machine.press("feed", str(INPUTS.index(3))).status
    assert "hidden rule" in machine.html
    machine.set("multiply", 2).set("add", 3)
    assert machine.status.endswith("That is the hidden rule.")
    assert "hidden rule" not in machine.html


@pytest.mark.parametrize("inputs", [*combinations(INPUTS, 2), INPUTS])
def test_the_neuron_finds_the_rule_from_any_two_examples(inputs):
    assert "rule is 2x + 3." in learned_from(*inputs).status


def test_the_learned_rule_works_on_a_new_input():
    machine = learned_from(-2, 1, 3)
    assert machine.value("said") == machine.value("answer")
    assert_quoted(1, f"It says {machine.number('said'):g}, just as")


def test_one_example_teaches_the_wrong_rule():
    machine = learned_from(1)
    assert "It fits one example" in machine.status
    assert abs(machine.number("said") - machine.number("answer")) > 1


def test_there_is_nothing_to_learn_from_no_examples():
    assert "no examples" in learned_from().status
