"""The pointer that keys and pads move over the atlas."""

import math

import arcade
from pyglet.graphics import Batch

from worldmap.core.arrays import Point
from worldmap.ecs.components.core import Transform
from worldmap.ecs.events import Place
from worldmap.plugin.text import Caption
from worldmap.render.minimap import Minimap

_SPEED = 300.0  # Pixels a second.
_SNAP = 14.0  # Pixels within which it is on a place.
_RING = (255, 255, 255), (20, 20, 32)


class AtlasCursor:
    """It starts on the player.

    Attributes:
        position: On the map.
    """

    def __init__(self, minimap: Minimap) -> None:
        at = minimap.world.get(minimap.world.player, Transform)
        self._minimap, self.position = minimap, (at.x, at.y)
        self._batch = Batch()
        self._caption: Caption | None = None

    def steer(self, right: float, up: float, seconds: float) -> None:
        """Move it as a stick leans."""
        extent = self._minimap.world.map.topology
        tiles = _SPEED * seconds / self._minimap.chart().zoom
        x, y = extent.wrap(
            self.position[0] + right * tiles, self.position[1] - up * tiles / extent.aspect
        )
        self.position = (
            min(max(x, extent.left), extent.left + extent.width - 1e-6),
            min(max(y, extent.top), extent.top + extent.height - 1e-6),
        )

    @property
    def place(self) -> Place | None:
        """The marked place that it is on, if any."""
        places, chart = self._minimap.known_places(), self._minimap.chart()
        x, y = self.position
        nearest = min(
            places, key=lambda p: math.hypot(p.x - x, (p.y - y) * chart.aspect), default=None
        )
        is_on = nearest and math.dist(chart.pixel(nearest.x, nearest.y), chart.pixel(x, y)) <= _SNAP
        return nearest if is_on else None

    @property
    def target(self) -> Point:
        """The middle of its place, or else its position."""
        return (place.x, place.y) if (place := self.place) else self.position

    def draw(self, atlas: arcade.Rect, named: set[str]) -> None:
        """Draw it, and the name of its place unless that is shown already."""
        place = self.place
        right, down = self._minimap.project(*((place.x, place.y) if place else self.position))
        x, y = atlas.left + right, atlas.top - down
        name = place.name if place and place.name not in named else ""
        for radius, color in zip((11, 13), _RING, strict=True):
            arcade.draw_circle_outline(x, y, radius, color, 2)
        if self._caption is None or not self._caption.shows(name):
            if self._caption:
                self._caption.delete()
            self._caption = Caption(name, self._batch)
        half, above = self._caption.rect_at(0, 0).width / 2, y + 40 < atlas.top
        point = min(max(x, atlas.left + half), atlas.right - half), y + (16 if above else -38)
        self._caption.put(point if name else None)
        self._batch.draw()
