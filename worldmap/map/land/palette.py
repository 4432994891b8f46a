"""The colours in which a map paints one terrain, so that our rock and trees can match them."""

import numpy as np

from worldmap.core.boxes import Box
from worldmap.core.grids import Grid
from worldmap.core.topology import Topology
from worldmap.document.model import Color, Document, Tile, TileLayer
from worldmap.map.conventions.colors import channels_of
from worldmap.map.surfaces.from_tiles import stated_patch

_ALIKE = 56  # The most by which a channel differs between two tiles that count as one colour.
_MOST_COLORS = 12


class Palette:
    """Numbers the colours of the tiles of a terrain. Colour 0 is `usual`, for cells with none.

    Attributes:
        colors: As RGB. It only grows.
    """

    def __init__(self, document: Document, extent: Topology, terrain: str, usual: Color) -> None:
        self._document, self._extent, self._terrain = document, extent, terrain
        self.colors = [usual]
        self._numbers = {layer: np.zeros(1, np.uint8) for layer in document.tile_layers}

    def numbers(self, layer: TileLayer) -> Grid:
        """Return the colour of each of a layer's gids, with 0 for other terrains."""
        if gids := layer.gids[len(self._numbers[layer]) :]:
            tiles = map(self._document.tilesets.tile, gids)
            fresh = np.array([self._number(layer, tile) if tile else 0 for tile in tiles], np.uint8)
            self._numbers[layer] = np.append(self._numbers[layer], fresh)
        return self._numbers[layer]

    def layers(self) -> list[TileLayer]:
        """Return the layers that have this terrain, from the bottom up."""
        return [layer for layer in self._numbers if self.numbers(layer).any()]

    def in_box(self, box: Box) -> Grid:
        """Return the colour of each cell's topmost tile of this terrain."""
        found = np.zeros((len(box.rows), len(box.columns)), np.uint8)
        for layer in self.layers():
            if layer.shown:
                own = self.numbers(layer).take(box.of(layer.cells, self._extent))
                np.copyto(found, own, where=own > 0)
        return found

    def _number(self, layer: TileLayer, tile: Tile) -> int:
        if stated_patch(layer, tile).terrain != self._terrain:
            return 0
        pixels = channels_of(tile).reshape(-1, 4)
        pixels = np.sort(pixels[pixels[:, 3] > 127, :3], axis=0)
        if not len(pixels):
            return 0
        color = pixels[len(pixels) * 3 // 5] * np.array(layer.tint[:3])  # Outlines are dark.
        gaps = [abs(color - known).max() for known in self.colors[1:]]
        if gaps and (min(gaps) <= _ALIKE or len(gaps) == _MOST_COLORS):
            return 1 + int(np.argmin(gaps))
        self.colors.append(tuple(color.astype(int).tolist()))
        return len(self.colors) - 1
