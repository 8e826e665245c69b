from itertools import pairwise

from tests.course.driver import Driver
from tests.course.lessons import assert_quoted


def test_round_zero_is_the_table_in_the_syllabus():
    training = Driver("spam-training")
    assert training.values("prediction") == ["0.43", "0.62", "0.35", "0.69"]
    assert training.value("error") == "0.4026"
    assert "0 of the 4" in training.status
    assert_quoted(5, "the prediction 0.43, so its gap is 0.57")
    assert_quoted(5, "average error is 0.4026")


def test_the_first_round_raises_the_weight_for_prize():
    assert "−0.26" in Driver("spam-training").press("train_rounds", "1").panels["weights"]
    assert_quoted(5, "rises a little, to −0.26")


def test_every_round_lowers_the_error_and_training_ends():
    training = Driver("spam-training").press("play").advance(1000)
    assert all(after < before for before, after in pairwise(training.demo.errors))
    assert (training.value("round"), training.frame["playing"]) == ("200", False)


def test_the_weights_settle_as_the_lesson_says():
    prize, link, haste, contact = Driver("spam-training").press("train_rounds", "200").demo.weights
    assert min(prize, haste) > 1 and contact < -1 and abs(link) < 0.3


def test_one_new_email_stays_wrong_however_long_it_trains():
    training = Driver("spam-training", unseen=True)
    for rounds in "40", "160":
        assert "3 of the 4 new ones" in training.press("train_rounds", rounds).status
        (wrong,) = training.soup.select("tr:has(.t-error)")
        assert wrong.th.get_text() == "prize, link, haste, contact"
    assert_quoted(5, "After 40 rounds, the neuron gets three of the four")


def test_untrained_it_gets_no_new_email_right():
    assert "0 of the 4 new ones" in Driver("spam-training", unseen=True).status
    assert_quoted(5, "Before training it gets none of them right")


def test_each_result_follows_from_the_prediction_as_it_is_shown():
    training = Driver("spam-training", unseen=True)
    for _ in range(40):
        for line in training.press("train_rounds", "1").find("//tr[.//@data-value='prediction']"):
            _, answer, prediction, result = ("".join(cell.itertext()).strip() for cell in line)
            assert (result == "right") == ((float(prediction) > 0.5) == (answer == "1"))
