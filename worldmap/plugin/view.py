"""The world map as an Arcade view."""

import gc
import inspect
import os
from collections.abc import Callable
from functools import partial
from types import MethodType
from typing import Any

import arcade

from worldmap.authoring.live_reload import LiveReload
from worldmap.ecs.world import World
from worldmap.errors import MapError
from worldmap.map.map import Map
from worldmap.paths import SAMPLE_MAP
from worldmap.plugin.controls import Controls
from worldmap.plugin.hud import Hud
from worldmap.plugin.renderer import ArcadeRenderer, Sampler
from worldmap.plugin.text import Panel

LONGEST_FRAME = 0.25
"""Seconds. After a longer stall the game carries on where it was, and does not catch up."""


class WorldMapView(arcade.View):
    """Draws a world, drives it from the controls, and pauses it while hidden.

    A subclass hears the world's events, and the controls' own, by defining methods of
    those names. If it overrides one of Arcade's own, it should call `super()`.

    Args:
        live_reload: Follow the map's files as they are saved, and show their errors.
        controller_manager: The game's own `pyglet.input.ControllerManager`, if it has one.

    Attributes:
        world: The `World`.
        renderer: The `ArcadeRenderer`, which fills the window.
        controls: The `Controls`.
        hud: The labels, the minimap and the debug overlay.
        reloader: The `LiveReload`, or None.
    """

    def __init__(
        self,
        map_or_world: World | Map | str | os.PathLike[str] = SAMPLE_MAP,
        sampler: Sampler = "auto",
        live_reload: bool = False,
        controller_manager: Any = None,
    ) -> None:
        super().__init__()
        self.world = map_or_world if isinstance(map_or_world, World) else World(map_or_world)
        self.renderer = ArcadeRenderer(self.world, sampler=sampler)
        self.hud = Hud(self.world, self.renderer)
        self.controls = Controls(self.world, self.hud, controller_manager)
        self.hud.listen_to(self.controls)
        self.reloader = LiveReload(self.world) if live_reload else None
        self._error_panel = Panel((120, 16, 24, 235))
        self.world.push_handlers(self)
        if own := getattr(self, "on_action", None):
            vars(self)["on_action"] = MethodType(partial(_call_if_it_fits, own), self)
        self.controls.push_handlers(self)
        self.controls.enable()
        self.controls.pause(True)
        self._hidden, self._is_new = False, True

    def on_show_view(self) -> None:
        super().on_show_view()
        self._set_hidden(False)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._set_hidden(True)

    def _set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self.controls.pause(hidden)

    def on_update(self, delta_time: float) -> None:
        showing = self.window.current_view
        if not (self._hidden and showing is not self):
            self._set_hidden(False)  # A subclass may not have passed `on_show_view` on.
            if self.reloader:
                self.reloader.poll()
            seconds = min(delta_time, LONGEST_FRAME)
            if self.hud.shows_atlas:
                self.hud.update(seconds)
            else:
                self.controls.update(delta_time)
                self._play(seconds, until=lambda: self.window.current_view is not showing)
        if self.window.current_view is not showing:
            self.controls.pause(True)

    def _play(self, seconds: float, until: Callable[[], bool]) -> None:
        try:
            self.world.update(seconds, until)
        except MapError as error:  # An author who is at work can mend the door, and try again.
            if self.reloader is None:
                raise
            self.reloader.report(error)

    def on_draw(self) -> None:
        self.renderer.draw()
        self.hud.draw()
        if hasattr(self, "on_draw_before_ui"):  # A `UIView`, whose own `on_draw` would clear.
            view: Any = self
            view.on_draw_before_ui()
            view.ui.draw()
            view.on_draw_after_ui()
        if self.reloader and self.reloader.error:
            self._error_panel.draw(self.reloader.error, 10, self.height - 10, self.width - 20)
        if self._is_new:  # Loading leaves a full collection due, which would be a hitch in play.
            self._is_new = False
            gc.collect()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.controls.on_key_press(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.on_key_release(symbol, modifiers)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.controls.on_mouse_press(x, y, button, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.controls.on_mouse_release(x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.controls.on_mouse_scroll(x, y, scroll_x, scroll_y)

    def on_deactivate(self) -> None:
        self.controls.on_deactivate()

    def close(self) -> None:
        """Free the renderer and close the world."""
        self._set_hidden(True)
        self.controls.disable()
        self.renderer.close()
        self.world.close()


def _call_if_it_fits(handler: Callable[..., Any], view: WorldMapView, *args: object) -> Any:
    """Arcade has an `on_action(name, state)` of its own. A view hears the one that it expects."""
    try:
        inspect.signature(handler).bind(*args)
    except TypeError:
        return None
    return handler(*args)
