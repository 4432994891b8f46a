"""Place names, and a game's own text and sprites, pinned to points of the world."""

import math
from dataclasses import dataclass

import arcade
import numpy as np
from pyglet.graphics import Batch

from worldmap.ecs.world import World
from worldmap.map.model import Map
from worldmap.plugin.renderer import ArcadeRenderer
from worldmap.plugin.text import Caption

_GAP = 4


@dataclass(eq=False)
class Pin:
    """Something shown at a point of the world. Change the fields to move it.

    Attributes:
        lift: Tiles above the ground.
        within: It shows only while the camera looks at a point this near.
        shown: Whether it was in sight at the last draw.
    """

    thing: str | arcade.Text | arcade.BasicSprite
    x: float
    y: float
    lift: float = 0.0
    within: float = math.inf
    shown: bool = False


class Labels:
    """Draw it after its renderer. A pin hides behind hills, the horizon and the fog.

    Attributes:
        places_within: Places nearer than this many tiles show their names. 0 shows none.
    """

    def __init__(self, world: World, renderer: ArcadeRenderer, places_within: float = 32) -> None:
        self.world, self.renderer, self.places_within = world, renderer, places_within
        self.pins: list[Pin] = []
        self._map: Map | None = None
        self._places: list[tuple[Pin, float]] = []
        self._batch = Batch()
        self._captions: dict[Pin, tuple[str, Caption]] = {}

    def pin(
        self, thing: str | arcade.Text | arcade.BasicSprite, x: float, y: float, lift: float = 0.0
    ) -> Pin:
        """Show a string, a `Text` or a sprite at a position. Remove it from `pins` to stop."""
        self.pins.append(pin := Pin(thing, x, y, lift))
        return pin

    def draw(self) -> None:
        """Draw the pins that are in sight."""
        if self._map is not self.world.map:
            self._read_places()
        if not (self.pins or (self._places and self.places_within)):
            return
        view = self.renderer.view
        near: list[tuple[Pin, float]] = []
        for pin, tall in [*self._places, *((pin, 0.0) for pin in self.pins)]:
            offset = view.topology.shortest(pin.x - view.centre[0], pin.y - view.centre[1])
            pin.shown = False
            if math.hypot(*offset) < (self.places_within if tall else pin.within):
                near.append((pin, tall))
        if near:
            points = [(p.x, p.y, view.heights.at(p.x, p.y) + p.lift, tall) for p, tall in near]
            pixels = view.in_sight(*np.array(points).T).T.tolist()
            for (pin, _), (x, y) in zip(near, pixels, strict=True):
                if not math.isnan(x):
                    self._show(pin, *self.renderer.to_window(x, y))
        self._drop_captions()
        if self._captions:
            self._batch.draw()

    def _show(self, pin: Pin, x: float, y: float) -> None:
        pin.shown, thing = True, pin.thing
        if isinstance(thing, str):
            if pin not in self._captions:
                self._captions[pin] = thing, Caption(thing, self._batch)
            self._captions[pin][1].put((x, y + _GAP))
            return
        thing.position = x, y
        if isinstance(thing, arcade.Text):
            thing.draw()
        else:
            arcade.draw_sprite(thing)

    def _drop_captions(self) -> None:
        for pin, (text, caption) in list(self._captions.items()):
            if text != pin.thing or not (
                pin in self.pins or any(pin is p for p, _ in self._places)
            ):
                caption.delete()
                del self._captions[pin]
            elif not pin.shown:
                caption.put(None)

    def _read_places(self) -> None:
        self._map = self.world.map
        self._places = [
            (Pin(o.name, *o.foot), o.sprite_size[1]) if o.sprite else (Pin(o.name, *o.centre), 1.0)
            for o in self._map.objects
            if o.is_a("place") and o.name and o.visible
        ]
