"""One real window for every test that draws. On Linux it opens on a private Xvfb screen."""

import atexit
import os
import subprocess
import sys

import pytest
from viewkit import gl_frame, numpy_frame

if sys.platform == "linux":
    # Started here, not in a fixture, because importing Arcade already needs the display.
    _command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1920x1080x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    _server = subprocess.Popen(
        _command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    atexit.register(_server.terminate)
    os.environ["DISPLAY"] = ":" + _server.stdout.readline().strip()


@pytest.fixture(scope="session")
def _shared_window():
    import arcade

    window = arcade.Window(640, 360, "worldmap tests", antialiasing=False)
    yield window
    window.close()


@pytest.fixture
def window(_shared_window):
    yield _shared_window
    _shared_window.hide_view()


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["numpy", "gl"])
def draw(request):
    """Gives a world's frame from each sampler in turn."""
    if request.param == "numpy":
        return numpy_frame
    window = request.getfixturevalue("window")
    return lambda subject, size=(320, 180): gl_frame(window, subject, size)
