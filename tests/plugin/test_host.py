"""The map shares a window, keys and pads with its host."""

import subprocess
import sys
import time

import arcade
import arcade.gui
import numpy as np
import pyglet
import pytest
from arcade import key
from tinymap import at, thing, write_map

import worldmap

x11_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs X11")


@pytest.fixture
def window(_shared_window):
    """A window of its own, since these tests leave handlers on it."""
    window = arcade.Window(320, 180, resizable=True, antialiasing=False)
    window._enable_event_queue = False
    yield window
    window.close()
    arcade.set_window(_shared_window)
    _shared_window.switch_to()
    arcade.ArcadeContext.activate(_shared_window.ctx)


def show(window, kind=worldmap.WorldMapView, **options):
    view = kind(
        write_map(
            thing(1, "player", 30.5, 30.5), thing(2, "vehicle", 30.5, 30.5, "mount"), size=60
        ),
        **options,
    )
    window.show_view(view)
    view.on_draw()
    return view


def play(view, seconds):
    for _ in range(round(seconds * 10)):
        view.on_update(0.1)


def test_keys_held_at_a_save_are_not_held_after_it(window):
    first = show(window)
    for symbol in (key.W, key.E):
        window.dispatch_event("on_key_press", symbol, 0)
    play(first, 0.2)
    state, later = first.world.state(), show(window)
    later.world.load_state(state)
    play(later, 1)
    before = at(later.world), later.world.camera.heading
    play(later, 1)
    assert (at(later.world), later.world.camera.heading) == before


def test_a_key_held_across_a_restore_still_counts(window):
    view = show(window)
    state = view.world.state()
    window.dispatch_event("on_key_press", key.RIGHT, 0)
    play(view, 0.1)
    view.world.load_state(state)
    play(view, 1)
    assert at(view.world)[0] > 33


def test_disabled_controls_do_nothing(window):
    view = show(window)
    view.controls.disable()
    play(view, 0.1)
    window.dispatch_event("on_mouse_press", 200, 50, arcade.MOUSE_BUTTON_LEFT, 0)
    for symbol in (key.SPACE, key.UP):
        window.dispatch_event("on_key_press", symbol, 0)
    play(view, 1)
    assert (at(view.world), view.world.vehicle) == ((30.5, 30.5), None)


def test_typing_in_a_text_box_does_not_walk(window):
    view, ui = show(window), arcade.gui.UIManager()
    ui.enable()
    box = ui.add(arcade.gui.UIInputText(x=10, y=10, width=200, height=40))
    ui.draw()
    for event in ("on_mouse_press", "on_mouse_release"):
        window.dispatch_event(event, 30, 30, arcade.MOUSE_BUTTON_LEFT, 0)
    window.dispatch_event("on_key_press", key.W, 0)
    window.dispatch_event("on_text", "w")
    play(view, 1)
    assert (box.text, at(view.world)) == ("w", (30.5, 30.5))


def test_the_view_mixes_with_arcades_gui_view(window):
    class Both(worldmap.WorldMapView, arcade.gui.UIView):
        pass

    view, clicks = show(window, Both), []
    view.ui.add(arcade.gui.UIFlatButton(x=10, y=10, width=100, height=40)).push_handlers(
        on_click=lambda _: clicks.append(1)
    )
    for event in ("on_mouse_press", "on_mouse_release"):
        window.dispatch_event(event, 30, 30, arcade.MOUSE_BUTTON_LEFT, 0)
    assert clicks == [1]


def test_the_documented_on_action_survives_arcades_event_of_that_name(window):
    class Game(worldmap.WorldMapView):
        def on_action(self, name):
            heard.append(name)

    heard = []
    show(window, Game)
    window.dispatch_event("on_action", "menu", "pressed")  # What Arcade's InputManager sends.
    window.dispatch_event("on_key_press", key.UP, 0)
    assert heard == ["forward"]


@x11_only
def test_plus_is_let_go_when_shift_comes_up_first(window):
    view = show(window)
    for step in (
        f"windowfocus {window._window}",
        "keydown 50",
        "keydown 21",
        "keyup 50",
        "keyup 21",
    ):
        subprocess.run(["xdotool", *step.split()], check=True)
        time.sleep(0.2)
        window.dispatch_events()
    assert view.controls.amount("zoom_in") == 0


@pytest.fixture
def scaled_screen(monkeypatch):
    from pyglet.display.xlib import XlibScreen

    for kind in (XlibScreen, *XlibScreen.__subclasses__()):
        monkeypatch.setattr(kind, "get_dpi", lambda self: 144)
        monkeypatch.setattr(kind, "get_scale", lambda self: 1.5)


@x11_only
def test_every_pixel_is_painted_at_a_scale_of_150_percent(scaled_screen, window):
    view = show(window, sampler="gl")
    subprocess.run(["xdotool", "windowsize", str(window._window), "481", "271"], check=True)
    for _ in range(5):
        time.sleep(0.05)
        window.dispatch_events()
        window.flip()
    window.ctx.screen.clear(color=(255, 0, 255, 255), viewport=(0, 0, 1000, 1000))
    view.on_draw()
    pixels = np.frombuffer(window.ctx.screen.read(viewport=(0, 0, 481, 271)), np.uint8).reshape(
        -1, 3
    )
    assert not (pixels == (255, 0, 255)).all(axis=1).any()


def test_controls_that_the_game_disabled_stay_so_when_the_view_comes_back(window):
    view = show(window)
    view.controls.disable()
    window.show_view(arcade.View())
    window.show_view(view)
    window.dispatch_event("on_key_press", key.SPACE, 0)
    assert view.world.vehicle is None
    view.controls.enable()
    window.dispatch_event("on_key_press", key.SPACE, 0)
    assert view.world.vehicle


def test_a_view_made_after_a_restore_lets_go_of_the_saved_stick(window):
    world = show(window).world
    world.move(0, 1)
    later = worldmap.World(world.map)
    later.load_state(world.state())
    view = worldmap.WorldMapView(later)
    window.show_view(view)
    play(view, 0.5)
    assert at(later) == (30.5, 30.5)


def test_the_windows_own_controller_manager_is_shared(window):
    class Manager(pyglet.input.base.ControllerManager):
        def get_controllers(self):
            return []

    window.pads = Manager()
    assert show(window).controls.controller_manager is window.pads is worldmap.controller_manager()
