import subprocess
import sys
import time
from types import SimpleNamespace

import arcade
import pytest
from arcade import key
from journeys import at, field, spot, vehicle, world_of
from mapkit import thing
from pyglet.event import EventDispatcher
from pyglet.input import Controller
from pyglet.math import Vec2

from worldmap.ecs.components.core import Player
from worldmap.plugin.controls import Controls
from worldmap.plugin.renderer import ArcadeRenderer
from worldmap.plugin.view import WorldMapView

approx = pytest.approx


def stick(world):
    return world.get(world.player, Player).stick


def send(window, event, *args):
    window.dispatch_event(event, *args)
    window.dispatch_events()


def xdotool(window, *words, until):
    subprocess.run(["xdotool", *map(str, words)], check=True)
    deadline = time.monotonic() + 10
    while not until():
        assert time.monotonic() < deadline, f"nothing came of {words}"
        window.dispatch_events()
        time.sleep(0.005)


@pytest.fixture
def world(tmp_path):
    things = [thing("place", 19, 10, 3, 1, name="town"), vehicle("mount", 20.5, 20.5)]
    return world_of(tmp_path, field(40), (20.5, 20.5), things)


@pytest.mark.skipif(sys.platform != "linux", reason="xdotool needs X11")
def test_real_keys_and_a_real_click_drive_a_real_window(window, world):
    view = WorldMapView(world)
    window.show_view(view)
    xdotool(window, "windowfocus", "--sync", window._window, until=lambda: True)
    xdotool(window, "key", "space", until=lambda: world.vehicle)
    xdotool(window, "key", "Return", until=lambda: not world.vehicle)
    xdotool(window, "keydown", "Up", "keydown", "d", until=lambda: stick(world) == (1, 1))
    view.on_update(0.25)
    xdotool(window, "keyup", "Up", "keyup", "d", until=lambda: stick(world) == (0, 0))
    assert at(world).x - 20.5 == approx(20.5 - at(world).y) == approx(0.64, abs=0.02)

    xdotool(window, "keydown", "e", until=lambda: view.controls.amount("turn_right"))
    view.on_update(0.25)
    xdotool(window, "keyup", "e", until=lambda: not view.controls.amount("turn_right"))
    view.on_update(0.25)
    assert world.camera.heading == approx(30)

    view.on_draw()
    target = view.renderer.pick(200, window.height - 301)
    xdotool(
        window, "mousemove", "--window", window._window, 200, 300, "click", 1,
        until=lambda: world.state()["entities"][0]["components"].get("worldmap.Route"),
    )  # fmt: skip
    world.advance(5)
    assert spot(world) == approx(target, abs=0.1)


def test_a_town_stops_the_map_at_its_gate_and_no_key_sticks(window, world):
    class Overworld(WorldMapView):
        def on_enter_place(self, place):
            visits.append(place.name)
            window.show_view(arcade.View())

    visits, view = [], Overworld(world)
    window.show_view(view)
    send(window, "on_key_press", key.W, 0)
    for _ in range(20):
        view.on_update(0.25)
    assert visits == ["town"] and 11 - 4 / 60 <= at(world).y < 11
    window.show_view(view)
    view.on_update(0.25)
    assert visits == ["town"] and at(world).y > 10.8


def test_losing_focus_lets_go_and_two_keys_for_one_way_do_not_cancel(window, world):
    window.show_view(WorldMapView(world))
    send(window, "on_key_press", key.A, 0)
    send(window, "on_key_press", key.LEFT, 0)
    send(window, "on_key_release", key.A, 0)
    assert stick(world) == (-1, 0)
    send(window, "on_deactivate")
    assert stick(world) == (0, 0)


def test_zoom_by_key_and_wheel_has_limits(window, world):
    view = WorldMapView(world)
    window.show_view(view)
    send(window, "on_mouse_scroll", 0, 0, 0, -1)
    assert world.camera.distance == approx(13 * 1.1275, abs=0.01)
    send(window, "on_key_press", key.Z, 0)
    for _ in range(30):
        view.on_update(0.1)
    assert world.camera.distance == 3


def test_controls_work_in_a_games_own_view_with_its_own_bindings(window, world):
    controls, actions = Controls(world, ArcadeRenderer(world, arcade.LBWH(0, 0, 99, 99))), []
    controls.push_handlers(on_action=lambda name: actions.append(name) or name == "interact")
    controls.bind("menu", key.W)
    controls.bind("forward", key.I)
    controls.enable(window)
    for symbol in (key.W, key.UP, key.SPACE):
        send(window, "on_key_press", symbol, 0)
    assert stick(world) == (0, 0) and world.vehicle is None
    send(window, "on_key_press", key.I, 0)
    assert stick(world) == (0, 1)
    controls.disable()
    send(window, "on_key_press", key.I, 0)
    assert stick(world) == (0, 0) and actions == ["menu", "interact", "forward"]


class Hub(EventDispatcher):
    event_types = ("on_connect", "on_disconnect")

    def get_controllers(self):
        return []


class Pad(EventDispatcher):
    event_types = Controller.event_types

    def __init__(self):
        self.device = SimpleNamespace(is_open=False)

    def open(self):
        self.device.is_open = True

    def lean(self, vector):
        if "on_stick_motion" in self.event_types:
            self.dispatch_event("on_stick_motion", self, "leftstick", vector)
        else:
            self.dispatch_event("on_leftstick_motion", self, vector)


def test_a_gamepad_plugged_in_during_play_drives_and_lets_go_when_unplugged(world):
    hub, pad = Hub(), Pad()
    controls = Controls(world, controller_manager=hub)
    controls.enable()
    hub.dispatch_event("on_connect", pad)
    assert pad.device.is_open
    pad.lean(Vec2(0.1, -0.1))
    assert stick(world) == (0, 0)
    pad.lean(Vec2(0, 0.6))
    pad.dispatch_event("on_dpad_motion", pad, Vec2(-1, 0))
    pad.dispatch_event("on_button_press", pad, "a")
    assert stick(world) == approx((-1, 0.5)) and world.vehicle
    hub.dispatch_event("on_disconnect", pad)
    assert stick(world) == (0, 0)
