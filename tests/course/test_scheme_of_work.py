"""The scheme of work adds up, and covers what it says. The build checks its links and anchors."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.course.questions import COURSE

ROUTES = {"exam": {1, 2, 5, 11, 12}, "full": set(range(1, 13))}


@pytest.fixture(scope="module")
def scheme(site):
    return BeautifulSoup((site / "teachers/scheme.html").read_text("utf-8"), "lxml").article


def periods(scheme, route):
    return scheme.select(f'.nn-period:has(h3[id^="{route}-"])')


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_has_ten_full_periods(scheme, route):
    found = periods(scheme, route)
    assert [period.h3["id"] for period in found] == [f"{route}-{n}" for n in range(1, 11)]
    for period in found:
        name = period.h3["id"]
        assert sum(int(dt.text.removesuffix(" min")) for dt in period.select("dt")) == 40, name
        assert period.select(".careful") and "Homework." in period.text, name


@pytest.mark.parametrize(("route", "lessons"), ROUTES.items())
def test_a_route_teaches_its_own_lessons_in_class(scheme, route, lessons):
    links = [a["href"] for period in periods(scheme, route) for a in period.select("dd a")]
    taught = {int(n) for n in re.findall(r"\.\./lessons/(\d\d)-", " ".join(links))}
    assert taught == lessons


def test_the_unhurried_length_is_the_sum_of_the_lessons(scheme):
    total = sum(lesson.periods for lesson in COURSE.lessons[:11])
    assert f"lessons 1 to 11 take {total} periods" in scheme.text
