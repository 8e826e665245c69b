import inspect

import pytest
from bs4 import BeautifulSoup

import nncore
from site_tools.model.mistakes import AuthoringError
from tests.site_tools.pages import render


def test_every_public_name_is_explained_by_its_docstring(site):
    page = BeautifulSoup((site / "reference.html").read_bytes(), "lxml")
    for name in set(nncore.__all__) - {"Array"}:  # only a name for numpy's arrays
        words = page.find(id=f"nncore.{name}").find_next("p").get_text().replace("’", "'")
        assert (
            words.split()[:3] == inspect.getdoc(getattr(nncore, name)).replace("`", "").split()[:3]
        )
    assert page.find(id="nncore.Dense").get_text().strip() == "Dense(weights, biases=None)"
    assert not page.select("autoref")


def test_an_unknown_name_stops_the_build():
    with pytest.raises(AuthoringError, match="nncore has no 'Dence'"):
        render("/// reference | Dence\n///")
