"""The world map as an Arcade view."""

import os

import arcade

from worldmap.authoring.reload import LiveReload
from worldmap.ecs.world import World
from worldmap.map.model import Map
from worldmap.paths import SAMPLE_MAP
from worldmap.plugin.controls import Controls
from worldmap.plugin.hud import Hud
from worldmap.plugin.renderer import ArcadeRenderer, Sampler
from worldmap.plugin.text import Panel

LONGEST_FRAME = 0.25
"""Seconds. After a longer stall the game carries on where it was, and does not catch up."""


class WorldMapView(arcade.View):
    """Draws a world, drives it from the controls, and pauses it while hidden.

    A subclass hears the world's events, and the controls' `on_action`, by defining methods of
    those names. If it overrides one of Arcade's own, it should call `super()`.

    Args:
        live_reload: Follow the map's files as they are saved, and show their errors.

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
    ) -> None:
        super().__init__()
        self.world = map_or_world if isinstance(map_or_world, World) else World(map_or_world)
        self.renderer = ArcadeRenderer(self.world, sampler=sampler)
        self.hud = Hud(self.world, self.renderer)
        self.controls = Controls(self.world, self.hud)
        self.hud.listen_to(self.controls)
        self.reloader = LiveReload(self.world) if live_reload else None
        self._error_panel = Panel((120, 16, 24, 235))
        self.world.push_handlers(self)
        self.controls.push_handlers(self)
        self._hidden = False

    def on_show_view(self) -> None:
        self._hidden = False
        self.controls.enable()

    def on_hide_view(self) -> None:
        self._hidden = True
        self.controls.disable()

    def on_update(self, delta_time: float) -> None:
        showing = self.window.current_view
        if showing is self and not self.controls.enabled:
            WorldMapView.on_show_view(self)  # A subclass has not passed the event on.
        if not self._hidden:
            if self.reloader:
                self.reloader.poll()
            self.controls.update(delta_time)
            seconds = min(delta_time, LONGEST_FRAME)
            self.world.update(seconds, until=lambda: self.window.current_view is not showing)
        if self.window.current_view is not showing:
            self.controls.disable()

    def on_draw(self) -> None:
        self.renderer.draw()
        self.hud.draw()
        if self.reloader and self.reloader.error:
            self._error_panel.draw(self.reloader.error, 10, self.height - 10, self.width - 20)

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
        self._hidden = True
        self.controls.disable()
        self.renderer.close()
        self.world.close()
