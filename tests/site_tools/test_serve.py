"""`nncourse serve`, while files change under it."""

import shutil
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

from tests.browser.hosting import spare_port
from tests.conftest import edit


def test_serve_follows_edits_to_a_lesson_to_the_glossary_and_to_demos(short_project):
    project = short_project
    (project / "demos").mkdir()
    shutil.copy(project / "site_tools/demos/neuron.py", own := project / "demos/mine.py")
    lesson = project / "docs/lessons/02-one-neuron/index.md"
    edit(lesson, "demo | neuron\n", "demo | mine\n")
    port = spare_port()
    server = subprocess.Popen(
        [sys.executable, "-m", "site_tools", "serve", "--port", str(port)], cwd=project
    )

    def comes_to_show(words, path="lessons/02-one-neuron/"):
        for _ in range(600):
            assert server.poll() is None, "It has stopped."
            with (
                suppress(OSError),
                urlopen(f"http://127.0.0.1:{port}/{path}") as page,
            ):
                if words in page.read().decode():
                    return True
            time.sleep(0.3)
        return False

    try:
        assert comes_to_show("The total is 1.1")
        with urlopen(f"http://127.0.0.1:{port}/") as home:
            assert b'rel="manifest"' not in home.read()  # so no service worker hides an edit
        edit(lesson, "An email arrives.", "A letter arrives.")
        edit(lesson, "paper: The spam neuron has four", "paper: Our neuron has four")
        assert comes_to_show("A letter arrives.")
        assert comes_to_show("Our neuron has four", "worksheets/lessons/02-one-neuron/")
        for words in "A letter arrives.", "sponsored walk":  # an edited page, and an unchanged one
            assert comes_to_show(words, "search/search_index.json")
        edit(project / "docs/glossary.toml", "It is the emphasis on", "It is the stress on")
        assert comes_to_show("It is the stress on")
        edit(
            project / "site_tools/demos/shared/spam.py",
            "(0.9, 0.6, 0.8, -1.2)",
            "(0.9, 0.6, 0.8, -1)",
        )
        edit(own, 'The spam neuron"', 'My own neuron"')
        assert comes_to_show("The total is 1.3") and comes_to_show("My own neuron")
    finally:
        server.terminate()
        server.wait()
