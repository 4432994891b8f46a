"""A Tiled map as plain data, whatever files it came from. Lengths are in pixels."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from worldmap.core.arrays import Point
from worldmap.core.grids import Grid
from worldmap.errors import MapError

Properties = dict[str, Any]
Color = tuple[int, ...]
Sheet = NDArray[np.uint32]
"""(height, width) RGBA pixels, not premultiplied, with red in the low byte."""

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS, FLIP_SHIFT = FLIP_X | FLIP_Y | FLIP_DIAGONAL, 29
TILE_BITS = (1 << 28) - 1  # Bit 28 turns hexagons, and may be left over from such a map.


class GamesOwn(str):
    """The name of a property that the map's `ignore` lists. It means nothing to worldmap."""


@dataclass(eq=False)
class Tile:
    """One tile of a tileset.

    Attributes:
        box: Its (left, top, right, bottom) in `sheet`.
        own_properties: `properties`, without the defaults of its class.
        frames: Its animation, as (tile id, milliseconds).
        shapes: Its collision shapes.
        wang: The names of the terrain brushes' colours at its corners, with "" for none.
    """

    tileset: "Tileset"
    id: int
    sheet: Sheet
    box: tuple[int, int, int, int]
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    own_properties: Properties = field(default_factory=dict)
    frames: list[tuple[int, int]] = field(default_factory=list)
    shapes: list["Shape"] = field(default_factory=list)
    wang: tuple[str, ...] = ()

    @property
    def size(self) -> tuple[int, int]:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]

    @property
    def where(self) -> str:
        return f"{self.tileset.where}: tile {self.id}"


@dataclass(eq=False)
class Tileset:
    """A sheet of tiles or a collection of pictures.

    Attributes:
        anchor: The point of a tile object that its position names, as fractions of its box.
        fits_grid: Whether tiles are scaled to the map's cells.
        keeps_aspect: Whether a scaled tile keeps its shape.
        tiles: The tiles described so far. `tile` finds the others.
        faults: Why a tile cannot be used, by id, or under None for all. `tile` raises the message.
    """

    name: str
    where: str
    tile_size: tuple[int, int]
    margin: int = 0
    spacing: int = 0
    offset: Point = (0, 0)
    anchor: Point = (0, 1)
    fits_grid: bool = False
    keeps_aspect: bool = False
    sheet: Sheet | None = None
    tiles: dict[int, Tile] = field(default_factory=dict)
    faults: dict[int | None, str] = field(default_factory=dict)

    def tile(self, tile_id: int) -> Tile | None:
        """Return the tile with this id, if there is one."""
        if self.faults and (fault := self.faults.get(None) or self.faults.get(tile_id)):
            raise MapError(fault)
        if tile_id not in self.tiles and self.sheet is not None:
            width, height = self.tile_size
            columns = (self.sheet.shape[1] - self.margin + self.spacing) // (width + self.spacing)
            rows = (self.sheet.shape[0] - self.margin + self.spacing) // (height + self.spacing)
            if columns > 0 and 0 <= tile_id < columns * rows:
                left = self.margin + tile_id % columns * (width + self.spacing)
                top = self.margin + tile_id // columns * (height + self.spacing)
                box = (left, top, left + width, top + height)
                self.tiles[tile_id] = Tile(self, tile_id, self.sheet, box)
        return self.tiles.get(tile_id)


class Tilesets:
    """The tilesets of one file, which give its gids their meaning."""

    def __init__(self, by_first_gid: dict[int, Tileset]) -> None:
        self.by_first_gid = by_first_gid
        self._first_gids = sorted(by_first_gid)

    def tile(self, gid: int) -> Tile | None:
        """Return the tile that a gid names, ignoring its flips."""
        place = bisect_right(self._first_gids, gid & TILE_BITS)
        if place == 0:
            return None
        first = self._first_gids[place - 1]
        return self.by_first_gid[first].tile((gid & TILE_BITS) - first)


@dataclass(eq=False)
class Shape:
    """An object, with its template, its tile's properties and its class's defaults applied.

    Attributes:
        points: The corners of a polygon or polyline, from (x, y) and before rotation.
        flips: The flip bits of a tile object's gid.
    """

    id: int
    name: str
    kind: str
    where: str
    shape: str
    x: float
    y: float
    width: float
    height: float
    rotation: float
    visible: bool
    opacity: float
    properties: Properties
    points: list[Point]
    text: str
    tile: Tile | None
    flips: int


@dataclass(eq=False)
class Layer:
    """A layer or a group, with its groups' offset, opacity and tint folded in.

    Attributes:
        visible: Its own checkbox. See `shown`.
        tint: Factors from 0 to 1 for red, green, blue and alpha. Alpha includes the opacity.
        switched_off: Whether the game has taken it out of the world, data and all.
        absent: Whether its `when` is false.
        fault: For a hidden layer, why it cannot be shown.
    """

    name: str
    where: str
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    group: "Layer | None" = None
    visible: bool = True
    offset: Point = (0, 0)
    tint: tuple[float, ...] = (1, 1, 1, 1)
    mode: str = "normal"
    switched_off: bool = False
    absent: bool = False
    fault: str = ""

    def lineage(self) -> Iterator["Layer"]:
        """Yield this layer, then the groups around it from the inside out."""
        layer: Layer | None = self
        while layer is not None:
            yield layer
            layer = layer.group

    @property
    def shown(self) -> bool:
        return all(layer.visible and not layer.absent for layer in self.lineage())

    @property
    def gives_data(self) -> bool:
        return not any(layer.switched_off or layer.absent for layer in self.lineage())


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    """Cells over the whole map, as indices into `gids`, which starts with 0."""

    cells: Grid
    gids: list[int]


@dataclass(eq=False, kw_only=True)
class ImageLayer(Layer):
    """One picture, which may repeat along (x, y)."""

    image: Image.Image
    repeats: tuple[bool, bool] = (False, False)


@dataclass(eq=False, kw_only=True)
class ObjectLayer(Layer):
    """Objects, from the bottom up."""

    shapes: list[Shape]


@dataclass(eq=False)
class Document:
    """A whole map.

    Attributes:
        width: In cells, as are `height`, `left` and `top`.
        layers: From the bottom up, each group before its members.
        pictures: Those that the map's properties name, by the property's name.
        files: Every file that was read.
    """

    path: Path
    width: int
    height: int
    tile_size: tuple[int, int]
    tilesets: Tilesets
    layers: list[Layer]
    left: int = 0
    top: int = 0
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    background: Color | None = None
    render_order: str = "right-down"
    pictures: dict[str, Image.Image] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]
