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
        assert f"looks/{name}.webp" in "".join(page.read_text("utf-8") for page in PAGES)
        press(stage, key.PAGEDOWN)
    assert len(frames) == len(names)


class Player:
    """Plays the example game with its keys, and by asking for routes."""

    def __init__(self, window):
        self.window, self.ridden, self.battles = window, [], 0
        self.start()

    def start(self):
        from game import Overworld

        self.game = Overworld(seed=3)
        self.world = self.game.world
        self.world.push_handlers(on_board=lambda vehicle: self.ridden.append(vehicle.kind))
        self.window.show_view(self.game)

    def save_and_start_again(self):
        press(self.window, key.F5)
        self.start()
        press(self.window, key.F9)

    def wait(self, seconds):
        """Strike at monsters, and read whatever is said."""
        for _ in range(round(seconds * 4)):
            while self.window.current_view is not self.game or self.world.dialogue:
                self.battles += self.window.current_view is not self.game
                play(self.window, 0)
                press(self.window, key.SPACE)
            self.game.on_update(0.25)

    def go(self, x, y):
        """Travel there, or until a door leads elsewhere."""
        here = self.world.map
        for _ in range(500):
            at = self.world.get(self.world.player, worldmap.Transform)
            if abs(at.x - x) + abs(at.y - y) < 0.1 or self.world.map is not here:
                return
            assert self.world.travel_to(x, y)
            self.wait(1.5)
        pytest.fail(f"never reached {x}, {y}")

    def use(self, x, y):
        """Go somewhere from the south, and press Space there."""
        if self.world.vehicle is None:
            self.go(x, y + 1)
        self.go(x, y)
        self.wait(1)
        press(self.window, key.SPACE)
        self.wait(12)

    def reach_the_goal(self):
        goal = self.game.goal
        self.use(goal.x, goal.y + 1)
        assert not goal.present
        self.save_and_start_again()


def test_the_quest_is_won_on_foot_by_ship_and_by_air_over_two_worlds(stage):
    player = Player(stage)
    assert not player.world.travel_to(46.5, 128.5)
    for _ in ("queen", "hermit", "lantern maker"):
        player.reach_the_goal()
    assert player.world.travel_to(46.5, 128.5)
    player.go(114.5, 151.5)
    player.go(114.5, 152.5)
    press(stage, key.SPACE)
    player.use(199.5, 210.5)
    player.reach_the_goal()
    player.use(201.5, 207.5)
    player.go(226, 225.5)
    assert player.world.map.path.name == "duskland.tmx"
    player.save_and_start_again()
    player.use(40.5, 48.5)
    player.reach_the_goal()
    ship = player.world.get(player.world.find("Zephyr"), worldmap.Transform)
    player.use(ship.x, ship.y + 1)
    player.go(40, 67.5)
    player.use(40.5, 227.5)
    player.reach_the_goal()
    assert player.game.goal.name == "The quest is done." and player.world.flags["seen_lit"]
    assert player.ridden == ["ship", "airship", "airship"] and player.battles > 5
    assert not player.world.has(player.world.find("Pass wolf"), worldmap.Body)


def test_a_save_of_the_released_example_goes_on_from_its_chapter(stage):
    player = Player(stage)
    player.world.restore(ROOT / "tests" / "example_save_version_1.json")
    assert player.game.goal.name.startswith("Sail from") and player.game.hero.health == 17
    assert player.world.travel_to(46.5, 128.5)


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
