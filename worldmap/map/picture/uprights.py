"""Tile layers whose tiles stand up as billboards."""

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.grids import Grid, map_distinct, widened
from worldmap.core.sprite import Sprite
from worldmap.document.model import Document, Layer, TileLayer
from worldmap.document.properties.ground import UPRIGHT
from worldmap.map.picture.tile_image import TilePlacement, sprite_of
from worldmap.map.tile_pieces import Cells, build_grid, read


def _is_upright(layer: Layer) -> bool:
    settings = (UPRIGHT.find(each.properties, each.where) for each in layer.lineage())
    return next((setting for setting in settings if setting is not None), False)


class Uprights:
    """The standing tiles of a map, without an entity each.

    Attributes:
        sprites: Pictures at the map's pixel scale. It only grows.
        grids: For each upright layer, (height, width) cells that hold 1 + an index into
            `sprites`, or 0. A hidden layer's are all 0.
        layers: The layer of each grid.
        revision: A number that rises whenever a grid changes.
    """

    def __init__(self, document: Document) -> None:
        self._document = document
        self._numbers: dict[tuple[int, tuple[float, ...]], int] = {}
        self.sprites: list[Sprite] = []
        self.layers = [a for a in document.layers if isinstance(a, TileLayer) and _is_upright(a)]
        self.grids = [
            build_grid(document, lambda cells, layer=layer: self._standing(layer, cells))  # type: ignore[misc]
            for layer in self.layers
        ]
        self.revision = 0

    def refresh(self, layer: TileLayer, cells: Indices) -> None:
        """Bring some cells of an upright layer up to date."""
        place, numbers = self.layers.index(layer), self._standing(layer, cells)
        self.grids[place] = widened(self.grids[place], numbers)
        self.grids[place].put(cells, numbers)
        self.revision += 1

    def _standing(self, layer: TileLayer, cells: Cells) -> Grid:
        indices = read(layer.cells, cells)
        if not layer.shown:
            return np.zeros_like(indices)
        return map_distinct(
            indices, lambda found: [self._number(layer.gids[i], layer.tint) for i in found]
        )

    def _number(self, gid: int, tint: tuple[float, ...]) -> int:
        tile = self._document.tilesets.tile(gid)
        if tile is None:
            return 0
        if (gid, tint) not in self._numbers:
            frames = TilePlacement.in_cell(tile, gid, self._document.tile_size).frames()
            self.sprites.append(sprite_of(tile, frames, tint))
            self._numbers[gid, tint] = len(self.sprites)
        return self._numbers[gid, tint]
