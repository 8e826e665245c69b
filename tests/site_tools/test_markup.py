import json
import re

import pytest

from site_tools.markup.fragments import label_for
from site_tools.model.mistakes import AuthoringError
from tests.site_tools.pages import render

GAPS = "/// question | q\n    kind: blanks\n\n[[a]] and [[b]].\n\n"


def test_a_demo_block_draws_its_first_frame_from_its_settings():
    page = render("/// demo | neuron\n    settings: {threshold: 0.9}\n\nA *caption*.\n///")
    assert page.select_one("nn-demo[data-state=static] [data-value=verdict]").text == "Not spam"
    assert page.select_one("figcaption em").text == "caption"


def test_a_listing_is_the_real_source():
    code = render("/// source | nncore.ReLU.forward\n///").code.get_text()
    assert code == "def forward(self, z: Array) -> Array:\n    return np.maximum(z, 0)\n"
    brief = render("/// source | nncore.Network.predict\n    docstring: false\n///").code.get_text()
    assert '"""' not in brief and "self.forward(x)[-1]" in brief


def test_maths_becomes_mathml_in_the_colours_of_the_figures():
    page = render(r"So $\signal{a_1} * b_2 * c$ and $$\frac{1}{2}$$")
    assert page.select_one("math .t-signal").get_text() == "a1"
    assert page.select_one("math[display=block] mfrac") and not page.em


@pytest.mark.parametrize(
    "text", ["It costs $5 or $6.", "`$x$`", r"\$x\$", "```\n/// demo\n$x$\n```"]
)
def test_prices_and_code_are_left_alone(text):
    page = render(text)
    assert "$" in page.get_text() and not page.math


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("/// demo | nueron\n///", "no demo called 'nueron'. Choose from:"),
        ("/// demo | neuron\n    settings: {limit: 1}\n///", "no setting called 'limit'. It has:"),
        ("/// demo | neuron\n    settings: {threshold: 4}\n///", "between 0.05 and 0.95"),
        (
            "/// demo | neuron\n    colour: red\n///",
            "has no option 'colour'. It has: title, settings",
        ),
        ("/// demo | neuron\n    settings: 3\n///", "write 'settings' like this"),
        ("/// demo | neuron\n    title: a: b\n///", "put quotes round"),
        ("/// demo\n///", "Write it as '/// demo | its-name'"),
        ("/// route | scenic\n///", "There is no route 'scenic'"),
        ("---\nroutes: [scenic]\n---\n", "line 2: List one or both routes"),
        ("---\nminutes: forty\n---\n", "line 2: Give 'minutes' as a whole number"),
        ("Words.\n///", "line 2: These slashes close no block"),
        ("/// question | q\nWhy?\n\n- [x] a {#k}\n- [ ] b {#k}\n  > no\n///", "has {#k} twice"),
        ("/// demmo | neuron\n///", "Check the block's name"),
        ("/// demo | neuron\n\nMore text.", "never ends"),
        ("/// source | nncore.Sigmoid.fowrard\n///", "was not found"),
        (
            "/// question | q\nWhy?\n\n- [ ] a\n  > no\n- [ ] b\n  > no\n///",
            "no right answer. Mark one",
        ),
        ("/// question | q\nWhy?\n\n- [x] a\n- [x] b\n///", "add 'kind: several'"),
        ("/// question | q\nWhy?\n\n- [x] a\n- [ ] b\n///", "does not explain 'b'"),
        ("/// question | q\n    kind: essay\n\nWhy?\n///", "unknown kind 'essay'"),
        ("/// question | q\n    kind: blanks\n\nWhy?\n///", "has no gap"),
        (f"{GAPS}- a\n  > Hint.\n///", "needs a hint for gap 2"),
        (f"{GAPS}- a\n  > Hint.\n- b\n///", "does not explain 'b'"),
        (f"{GAPS}- [ ] slip\n  > No.\n///", "needs a hint for gap 1"),
        (f"{GAPS}- a\n  > Hint.\n- b\n  > Hint.\n- c\n  > Hint.\n///", "but no gap for it"),
        ("/// question | q\n    kind: number\n\nHow many?\n\n- [x] 2\n///", "needs a tolerance"),
        ("/// question | My question\nWhy?\n///", "cannot be an id"),
        ("/// exercise | missing\nDo it.\n///", "no file called missing.py"),
        (r"$\frac{1}$", "Correct the LaTeX"),
    ],
)
def test_mistakes_name_their_fix(text, fix):
    with pytest.raises(AuthoringError, match=re.escape(fix)):
        render(text)


def test_options_are_shuffled_and_an_ordering_never_starts_solved():
    places, solved = set(), []
    for n in range(30):
        page = render(
            f"/// question | q{n}\nWhy?\n\n- [x] a\n- [ ] b\n  > no\n- [ ] c\n  > no\n///"
        )
        places.add([row.text for row in page.select("li label")].index("a"))
        page = render(
            f"/// question | q{n}\n    kind: order\n\nSort.\n\n- a\n  > x\n- b\n  > y\n///"
        )
        solved.append(page.select_one("li span").text == "a")
    assert places == {0, 1, 2} and not any(solved)


def test_maths_in_a_label_is_named_in_words():
    html = label_for(r"$\frac{x^2}{w_1} < 3$")
    assert 'aria-label="(x super 2 over w sub 1) &lt; 3"' in html


def test_per_cent_is_asked_for_even_across_a_line_break():
    text = "/// question | q\n    kind: number\n    tolerance: 0\nIn per\ncent?\n- [x] 70\n///"
    assert json.loads(render(text).find("nn-question")["data-key"])["percent"]
