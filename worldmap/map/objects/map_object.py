"""The things that an author places on object layers."""

from functools import cached_property
from typing import Any

import numpy as np

from worldmap.core.arrays import Point
from worldmap.core.sprite import Sprite
from worldmap.document.model import ObjectLayer, Shape
from worldmap.map.objects.geometry import Points, corners, placed, radii, turn
from worldmap.map.picture.tile_image import TilePlacement, flipped_frames, sprite_of

SpriteCache = dict[tuple[Any, ...], Sprite]


class MapObject:
    """One Tiled object. Lengths are in tiles.

    Attributes:
        kind: Its Tiled class, as written.
        x: With `y`, the position that Tiled shows, plus its layer's offset.
        rotation: Degrees clockwise about that position.
        opacity: Its own times its layer's.
        layer: Its layer's name.
        home: That layer.
        where: Its file, layer and id, to start an error message with.
        shape: "point", "rectangle", "ellipse", "capsule", "polygon", "polyline", "text" or "tile".
        text: What a text object says.
        source: The object as it was read, in pixels.
        absent: Whether its own `when` is false.
    """

    def __init__(
        self, source: Shape, layer: ObjectLayer, tile_size: tuple[int, int], sprites: SpriteCache
    ) -> None:
        self.source, self.home = source, layer
        self._tile_size, self._sprites = tile_size, sprites
        self.id, self.name, self.kind = source.id, source.name, source.kind
        self.shape, self.text, self.where = source.shape, source.text, source.where
        self.properties = source.properties
        self.x, self.y = self.in_tiles((source.x, source.y))
        self.width, self.height = source.width / tile_size[0], source.height / tile_size[1]
        self.rotation = source.rotation
        self.opacity = source.opacity * layer.tint[3]
        self.layer = layer.name
        self.absent = False

    def __repr__(self) -> str:
        return f"<MapObject {self.id} {self.name!r} ({self.kind}) at {self.x:g}, {self.y:g}>"

    def is_a(self, kind: str) -> bool:
        """Return whether this is its class, in any letter case."""
        return self.kind.strip().lower() == kind.lower()

    def in_tiles(self, pixels: Point) -> Point:
        """Return a point of its layer as a position on the map."""
        (x, y), (width, height) = self.home.offset, self._tile_size
        return (pixels[0] + x) / width, (pixels[1] + y) / height

    @property
    def visible(self) -> bool:
        """Whether it and its layer are shown."""
        return self.source.visible and self.home.shown and not self.absent

    @property
    def present(self) -> bool:
        """False while a condition or the game has taken it out of the world."""
        return self.home.gives_data and not self.absent

    @cached_property
    def points(self) -> Points:
        """Its outline or path, as (n, 2) positions."""
        return np.array(self._outline, np.float64)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """(left, top, right, bottom)."""
        xs, ys = zip(*self._outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self) -> Point:
        """The middle of its bounds."""
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    @property
    def line(self) -> list[Point]:
        """The corners of a polyline or a polygon. Other shapes have none."""
        return self._outline.copy() if self.shape in ("polyline", "polygon") else []

    @property
    def start(self) -> Point:
        """Where a body begins: at the first corner of a line, or else in the middle."""
        return (self.line or [self.centre])[0]

    @property
    def foot(self) -> Point:
        """Where a tile object stands: the bottom centre of its bounds."""
        left, _, right, bottom = self.bounds
        return (left + right) / 2, bottom

    @cached_property
    def area(self) -> float:
        """In cells. Points and polylines have none."""
        if self.shape == "polyline":
            return 0.0
        return abs(sum(x0 * y1 - x1 * y0 for x0, y0, x1, y1 in self._edges)) / 2

    def contains(self, x: float, y: float) -> bool:
        """Return whether a position is inside, without wrapping."""
        left, top, right, bottom = self.bounds
        if self.shape in ("ellipse", "capsule"):
            return self._rounded_contains(x, y)
        if not (left <= x < right and top <= y < bottom) or self.shape == "polyline":
            return False
        if self.shape != "polygon" and not self.rotation:
            return True
        inside = False
        for x0, y0, x1, y1 in self._edges:
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                inside = not inside
        return inside

    @cached_property
    def sprite(self) -> Sprite | None:
        """A tile object's picture, shared with equal objects. Opacity is left to `opacity`."""
        source, tint = self.source, (*self.home.tint[:3], 1)
        if source.tile is None:
            return None
        size = None
        if source.rotation % 90:  # Otherwise the renderer can stretch it, after the turn.
            drawn = TilePlacement.in_box(source.tile, source.flips, (source.width, source.height))
            scale = max(source.tile.size) / max(abs(drawn.width), abs(drawn.height))
            size = max(1, round(drawn.width * scale)), max(1, round(drawn.height * scale))
        key = source.tile, source.flips, tint, source.rotation % 360, size
        if key not in self._sprites:
            frames = flipped_frames(source.tile, source.flips, size)
            self._sprites[key] = sprite_of(source.tile, frames, tint, source.rotation)
        return self._sprites[key]

    @property
    def sprite_size(self) -> Point:
        """The (width, height) at which `sprite` is drawn, in tile widths."""
        source = self.source
        box = source.width, source.height
        if source.tile:
            drawn = TilePlacement.in_box(source.tile, source.flips, box)
            box = drawn.width, drawn.height
        cos, sin = map(abs, turn(self.rotation))
        unit = self._tile_size[0]
        return (box[0] * cos + box[1] * sin) / unit, (box[0] * sin + box[1] * cos) / unit

    @cached_property
    def _outline(self) -> list[Point]:
        return [self.in_tiles(point) for point in placed(self.source, corners(self.source))]

    @cached_property
    def _edges(self) -> list[tuple[float, float, float, float]]:
        following = self._outline[1:] + self._outline[:1]
        return [(*a, *b) for a, b in zip(self._outline, following, strict=True)]

    @cached_property
    def _rounding(self) -> tuple[float, ...]:
        return *turn(self.rotation), *radii(self.source)

    def _rounded_contains(self, x: float, y: float) -> bool:
        cos, sin, radius_x, radius_y = self._rounding
        if radius_x <= 0 or radius_y <= 0:
            return False
        x, y = (x - self.x) * self._tile_size[0], (y - self.y) * self._tile_size[1]
        half_width, half_height = self.source.width / 2, self.source.height / 2
        across = max(abs(x * cos + y * sin - half_width) - half_width + radius_x, 0) / radius_x
        down = max(abs(y * cos - x * sin - half_height) - half_height + radius_y, 0) / radius_y
        return across * across + down * down <= 1
