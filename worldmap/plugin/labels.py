"""Place names, and a game's own text and sprites, pinned to points of the world."""

import math
from dataclasses import dataclass

import arcade
import numpy as np
from pyglet.graphics import Batch

from worldmap.core.vector_ops import SCALAR, Values
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.world import World, resources_of
from worldmap.map.map import Map
from worldmap.plugin.renderer import ArcadeRenderer
from worldmap.plugin.text import Caption, flat_on
from worldmap.projection.view import View

_GAP = 2
_MOST_PLACES = 48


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
        keep_clear: Rectangles of the window that no place's name may touch.
    """

    def __init__(self, world: World, renderer: ArcadeRenderer, places_within: float = 32) -> None:
        self.world, self.renderer, self.places_within = world, renderer, places_within
        self.pins: list[Pin] = []
        self.keep_clear: list[arcade.Rect] = []
        self._read: tuple[Map, int] | None = None
        self._places: list[tuple[Pin, float]] = []
        self._positions = np.empty((2, 0))
        self._batch = Batch()
        self._captions: dict[Pin, Caption] = {}

    def pin(
        self, thing: str | arcade.Text | arcade.BasicSprite, x: float, y: float, lift: float = 0.0
    ) -> Pin:
        """Show a string, a `Text` or a sprite at a position. Remove it from `pins` to stop."""
        self.pins.append(pin := Pin(thing, x, y, lift))
        return pin

    def draw(self) -> None:
        """Draw the pins that are in sight. Where place names would overlap, the nearest shows."""
        if self._read != (self.world.map, self.world.map.switches):
            self._read_places()
        if not (self.pins or self._captions or (self._places and self.places_within)):
            return
        view, rect = self.renderer.view, self.renderer.rect
        places = self._near_places(view)
        pins = [pin for pin in self.pins if _distance(view, pin.x, pin.y) < pin.within]
        for pin in self.pins:
            pin.shown = False
        near = [*places, *((pin, 0.0) for pin in pins)]
        for pin in self._captions.keys() - {pin for pin, _ in near if isinstance(pin.thing, str)}:
            self._captions.pop(pin).delete()
        if not (near and rect.width and rect.height):
            return
        points = [(p.x, p.y, view.heights.at(p.x, p.y) + p.lift, tall) for p, tall in near]
        pixels = view.in_sight(*np.array(points).T).T.tolist()
        if all(math.isnan(x) for x, _ in pixels):
            return
        taken = [*self.keep_clear, *self._round_the_traveller(view)] if places else []
        opacity = 255 - view.table.fade[3]
        with flat_on(rect):
            for number, ((pin, _), pixel) in enumerate(zip(near, pixels, strict=True)):
                point = None if math.isnan(pixel[0]) else self.renderer.to_window(*pixel)
                pin.shown = point is not None
                if isinstance(pin.thing, str):
                    self._caption(pin, point, taken if number < len(places) else [])
                elif point:
                    pin.thing.position = point
                    _draw_faded(pin.thing, opacity)
            for caption in self._captions.values():
                caption.fade_to(opacity)
            self._batch.draw()

    def _caption(
        self, pin: Pin, point: tuple[float, float] | None, taken: list[arcade.Rect]
    ) -> None:
        """Show a pin's words at a point unless they would cover what is taken, or hide them."""
        if pin in self._captions and not self._captions[pin].shows(pin.thing):
            self._captions.pop(pin).delete()
        if point and pin not in self._captions:
            self._captions[pin] = Caption(str(pin.thing), self._batch)
        if caption := self._captions.get(pin):
            caption.put_clear_of(taken, [(point[0], point[1] + _GAP)] if point else [])

    def _near_places(self, view: View) -> list[tuple[Pin, float]]:
        """Return the nearest places in range, with their heights, nearest first."""
        if not (self._places and self.places_within):
            return []
        distances = _distance(view, *self._positions)
        (near,) = np.nonzero(distances < self.places_within)
        nearest = near[distances[near].argsort()[:_MOST_PLACES]].tolist()
        return [self._places[n] for n in nearest if self._is_drawn(self._entities[n])]

    def _is_drawn(self, entity: int | None) -> bool:
        """Whether a place has no picture, or one that the game has neither hidden nor deleted."""
        world = self.world
        return entity is None or (
            world.has(entity, Billboard) and world.get(entity, Billboard).visible
        )

    def _round_the_traveller(self, view: View) -> list[arcade.Rect]:
        """Return the box of the player, or of their vehicle, which no place's name may cover."""
        world, entity = self.world, self.world.traveller
        if not self._is_drawn(entity):
            return []
        at, board = world.get(entity, Transform), world.get(entity, Billboard)
        x, y, scale = view.to_screen(*view.to_lens(at.x, at.y), at.z, SCALAR)
        width, height = (side * scale for side in board.size(world.map.tile_width))
        left, top = self.renderer.to_window(*view.on_screen(x - width / 2, y - height))
        right, bottom = self.renderer.to_window(*view.on_screen(x + width / 2, y))
        return [arcade.LRBT(left, right, bottom, top)] if scale else []

    def _read_places(self) -> None:
        self._read = self.world.map, self.world.map.switches
        named = [o for o in self.world.map.objects if o.is_a("place") and o.name and o.visible]
        self._entities = list(map(resources_of(self.world).stage.level.entities.get, named))
        self._places = [
            (Pin(o.name, *o.foot), o.sprite_size[1]) if o.sprite else (Pin(o.name, *o.centre), 1.0)
            for o in named
        ]
        self._positions = np.array([(pin.x, pin.y) for pin, _ in self._places]).T


def _draw_faded(thing: arcade.Text | arcade.BasicSprite, opacity: int) -> None:
    own = thing.color
    if opacity < 255:
        thing.color = own.replace(a=own.a * opacity // 255)
    if isinstance(thing, arcade.Text):
        thing.draw()
    else:
        arcade.draw_sprite(thing)
    if opacity < 255:
        thing.color = own


def _distance(view: View, x: Values, y: Values) -> Values:
    dx, dy = view.topology.shortest(x - view.centre[0], y - view.centre[1])
    return abs(dx + 1j * dy)
