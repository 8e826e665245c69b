"""`nncourse serve`, while files change under it."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

from tests.conftest import edit


def test_serve_redraws_first_frames_when_built_in_and_own_demos_are_edited(project):
    (project / "demos").mkdir()
    shutil.copy(project / "site_tools/demos/neuron.py", own := project / "demos/mine.py")
    edit(project / "docs/lessons/02-one-neuron/index.md", "demo | neuron\n", "demo | mine\n")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = subprocess.Popen(
        [sys.executable, "-m", "site_tools", "serve", "--port", str(port)], cwd=project
    )

    def comes_to_show(words):
        for _ in range(600):
            with (
                suppress(OSError),
                urlopen(f"http://127.0.0.1:{port}/lessons/02-one-neuron/") as page,
            ):
                if words in page.read().decode():
                    return True
            time.sleep(0.3)
        return False

    try:
        assert comes_to_show("The total is 1.1")
        edit(project / "site_tools/demos/_spam.py", "(0.9, 0.6, 0.8, -1.2)", "(0.9, 0.6, 0.8, -1)")
        edit(own, 'The spam neuron"', 'My own neuron"')
        assert comes_to_show("The total is 1.3") and comes_to_show("My own neuron")
    finally:
        server.terminate()
        server.wait()
