"""The examples and the manual's code run, and the example game can be won."""

import re
import runpy
import sys
from pathlib import Path

import arcade
import arcade.gui  # It subclasses the window, which these tests replace.
import numpy as np
import pytest
from arcade import key
from PIL import Image
from pyglet.event import EventDispatcher

import worldmap

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
WINDOWED = [path for path in EXAMPLES.glob("*.py") if path.name != "headless.py"]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture
def stage(window, tmp_path, monkeypatch):
    """Programs get the tests' window, and its main loop returns once it has shown their view."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLES / "rpg_overworld")
    monkeypatch.setattr(sys, "argv", ["example"])
    monkeypatch.setattr(arcade, "Window", type("Window", (), {"__new__": lambda *_, **__: window}))
    monkeypatch.setattr(arcade, "run", lambda view=None: view and window.show_view(view))
    return window


def play(window, frames=1, seconds=1 / 30):
    for _ in range(frames):
        window.current_view.on_update(seconds)
    window.current_view.on_draw()
    return np.asarray(arcade.get_image().convert("RGB"))


def press(window, symbol):
    """Send a key as the window would: to its handlers, which include the view."""
    EventDispatcher.dispatch_event(window, "on_key_press", symbol, 0)


@pytest.mark.parametrize("path", [*WINDOWED, EXAMPLES / "rpg_overworld"], ids=lambda p: p.name)
def test_an_example_opens_and_its_picture_follows_the_keys(stage, path):
    runpy.run_path(str(path), run_name="__main__")
    before = play(stage)
    press(stage, key.UP)
    assert before.std() > 30
    assert (play(stage, 15) != before).mean() > 0.1


def test_the_headless_example_walks_to_the_castle(stage, capsys):
    runpy.run_path(str(EXAMPLES / "headless.py"), run_name="__main__")
    assert capsys.readouterr().out == "Entered Castle Alder\n"
    with Image.open("journey.png") as picture:
        assert picture.size == (960, 540)


def test_the_gallery_steps_through_looks_that_differ_and_the_manual_shows_each(stage):
    names = runpy.run_path(str(EXAMPLES / "gallery.py"), run_name="__main__")["EXHIBITS"]
    frames = set()
    for name in names:
        frames.add(play(stage)[:300].tobytes())
        assert f"looks/{name}.webp" in (ROOT / "docs" / "looks.md").read_text("utf-8")
        press(stage, key.PAGEDOWN)
    assert len(frames) == len(names)


def test_the_quest_is_won_on_foot_by_ship_and_by_air(stage):
    from game import Overworld
    from quest import CHAPTERS

    def resume():
        view = Overworld(seed=3)
        view.world.push_handlers(on_board=lambda vehicle: ridden.append(vehicle.kind))
        stage.show_view(view)
        return view

    def go(x, y):
        """Travel there, striking at monsters and leaving towns on the way."""
        for _ in range(3000):
            at = game.world.get(game.world.player, worldmap.Transform)
            if stage.current_view is not game:
                screens.add(type(stage.current_view).__name__)
                play(stage, 0)
                press(stage, key.SPACE)
            elif abs(at.x - x) + abs(at.y - y) < 0.1:
                return
            else:
                assert game.world.travel_to(x, y)
                for _ in range(6):
                    stage.current_view.on_update(0.25)
        pytest.fail(f"never reached {x}, {y}")

    def visit(name):
        x, y = next(thing.foot for thing in game.world.map.objects if thing.name == name)
        for _ in range(5):  # A lost battle must be fought again.
            if game.hero.task and game.hero.task.place == name:
                go(x + 0.5, y + 1.5)
                go(x + 0.5, y - 0.5)

    def interact():
        press(stage, key.SPACE)
        play(stage, 24, 0.25)

    ridden, screens = [], set()
    game = resume()
    assert not game.world.travel_to(46.5, 128.5)
    for chapter in CHAPTERS[:3]:
        visit(chapter.place)
    press(stage, key.F5)
    game = resume()
    press(stage, key.F9)
    assert game.hero.chapter == 3
    assert game.world.travel_to(46.5, 128.5)

    go(114.5, 151.5)
    go(114.5, 152.5)
    interact()
    go(199.5, 210.5)
    interact()
    visit("Skywright's Yard")
    go(201.5, 208.5)
    go(201.5, 207.5)
    interact()
    go(40.5, 227.5)
    interact()
    visit("Sky Sanctum")
    assert game.hero.task is None
    assert (ridden, screens >= {"Town", "Battle"}) == (["ship", "airship"], True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_code_runs_and_its_links_lead_somewhere(stage, page):
    text, namespace = page.read_text("utf-8"), {"__name__": "__main__"}
    for block in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(compile(block, page.name, "exec"), namespace)
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_api_page_has_every_public_name():
    text = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in worldmap.__all__ if not re.search(rf"`{name}\b", text)] == []
