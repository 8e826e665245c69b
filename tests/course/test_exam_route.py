"""The exam route stands alone: it uses no term before one of its own lessons has taught it."""

import json
import random
import re
from functools import cache

import pytest
from bs4 import BeautifulSoup
from lxml import etree

from tests.course.driver import Driver
from tests.course.questions import COURSE

GLOSSARY = COURSE.glossary
LESSONS = [page.source for page in COURSE.lessons if "exam" in page.routes]
ROUTE = [*LESSONS, "exams/exam-route.md"]
CITED_TITLE = r"“[^”]+”, \d{4}"
NOT_IN_THE_GLOSSARY = "calculus", "matrix", "vector", "regularisation", "validation", "optimiser"


def article(site, page):
    return BeautifulSoup((site / page).with_suffix(".html").read_text("utf-8"), "lxml").article


def words_in(soup):
    """With what only a screen reader says."""
    names = [each["aria-label"] for each in soup.select("[aria-label]")]
    return " | ".join([soup.get_text(" "), *names])


@cache
def demo_words(name, options):
    """What it says after each move that is open at the start, and along a walk that goes on."""
    rng, said = random.Random(0), set()
    driver = Driver(name, **json.loads(options))

    def note():
        said.update([driver.status, *driver.panels.values()])

    for move in driver.moves(rng):
        driver.press("reset").make(move, rng)
        note()
    for _ in range(30):
        moves = [move for move in driver.moves(rng) if move[0]["name"] != "reset"]
        onwards = [move for move in moves if move[0]["name"] in ("forward", "guess")]
        driver.make(rng.choice(onwards or moves), rng)
        note()
    page = etree.HTML(" | ".join(said))  # too long for BeautifulSoup to be quick
    words = " | ".join([" ".join(page.xpath("//text()")), *page.xpath("//@aria-label")])
    return re.sub(CITED_TITLE, "", words)


def required_words(page):
    """All that a learner who opens no extension can be shown, feedback and meanings included."""
    for part in page.select("details.extension, .nn-onward"):
        part.extract()
    reachable = {gloss["data-card"] for gloss in page.select("nn-gloss")}
    for card in page.select(".nn-meaning"):
        if card["id"] not in reachable:
            card.extract()
    demos = [demo_words(demo["name"], demo["data-options"]) for demo in page.select("nn-demo")]
    return " | ".join([words_in(page), *demos])


def untaught(text, page):
    so_far = ROUTE[: ROUTE.index(page) + 1]
    return {
        term.name: text[max(use.start() - 40, 0) : use.end() + 40]
        for term, use in GLOSSARY.uses_in(text)
        if term.extension or not any(section.page in so_far for section in term.taught)
    } | {word: "" for word in NOT_IN_THE_GLOSSARY if word in text.lower()}


@pytest.mark.parametrize("page", ROUTE)
def test_only_terms_taught_so_far_on_the_route_are_used(site, page):
    assert untaught(required_words(article(site, page)), page) == {}


def test_the_check_catches_terms_that_are_early_off_the_route_or_in_a_demo(site):
    text = "The sigmoid's Gradients, after two\nepochs of training"
    assert set(untaught(text, ROUTE[0])) == {"Sigmoid", "Gradient", "Epoch"}
    assert set(untaught(text, ROUTE[1])) == {"Gradient", "Epoch"}
    assert "ReLU" in untaught(words_in(article(site, ROUTE[3])), ROUTE[3])  # in its extensions
    assert "Softmax" in untaught(demo_words("draw-digit", "{}"), ROUTE[-1])


def test_the_home_page_and_each_lessons_ending_lead_along_the_route(site):
    def targets(page, links):
        return [(site / page).parent.joinpath(link["href"]).resolve() for link in links]

    built = [(site / page).with_suffix(".html").resolve() for page in ROUTE]
    assert [int(page.parent.name[:2]) for page in built[:-1]] == [1, 2, 5, 11, 12]
    home = article(site, "index.md")
    exam, full = home.select(".nn-route .nn-pills")
    assert targets("index.md", exam.select("a")) == built
    assert targets("index.md", home.select("li:has(.nn-route-tag) a")) == built[:-1]
    assert [link.text for link in full.select("a")] == [*map(str, range(1, 13)), "Mock exam"]
    for page, following in zip(LESSONS, built[1:], strict=True):
        assert targets(page, article(site, page).select(".nn-onward a"))[0] == following
