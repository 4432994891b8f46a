"""Covers steep ground with rock, and high ground with snow.

Both are painted in flat colour and marked `GRAINED`. A picture from above would be stretched down a
cliff, so the samplers add the detail, from a solid block of stone.
"""

import numpy as np

from worldmap.core.arrays import Float32s, Indices, Mask
from worldmap.core.boxes import Box
from worldmap.core.grids import Grid
from worldmap.core.pixels import GRAINED, OPAQUE, Pixels, packed
from worldmap.document.model import Document
from worldmap.document.properties.ground import MOUNTAIN, PAVED, SNOWLINE, WATER
from worldmap.map.height.field import HeightField
from worldmap.map.land.palette import Palette
from worldmap.map.land.rise import USUAL_RISE, Peaks, Rise
from worldmap.map.picture.overlay import speckle, spread_over_tile
from worldmap.map.surfaces.data_texture import DataTexture

_STEEP = 1.2  # The gradient of 50 degrees, which is all that a walker climbs.
_SKIRT = 0.22  # Up to this height, the foot of a mountain keeps the author's tile.
_SNOWY_SHARE = 0.6  # Of a range's height, above which its peaks are white.
_STONE, _SNOW_COLOR = (152, 132, 112), (244, 248, 255)
_PALEST, _WHITE = 156, 215
_SNOW = 15  # Materials are 0 for none, then the palette's colours, and this.


class Rock:
    """A design with a material at each corner of a cell, on each side, and in its middle.

    Args:
        automatic: Whether there is any rock, or any snow with no `snowline`.

    Attributes:
        palette: The colours of the map's mountain tiles.
    """

    def __init__(
        self, document: Document, data: DataTexture, field: HeightField, rise: Rise, automatic: bool
    ) -> None:
        self._data, self._field, self._rise, self._automatic = data, field, rise, automatic
        self._tile_size = document.tile_size
        extent = field.topology
        self.palette = Palette(document, extent, MOUNTAIN, _STONE)
        self._snowline: float | None = SNOWLINE.find(document.properties, str(document.path))
        self._drifts = Peaks((2 * extent.height, 2 * extent.width), extent)
        self._summit = max(USUAL_RISE[MOUNTAIN], 0 if rise.by_terrain else field.high)

    def keys(self, box: Box) -> Grid | None:
        """Return four bits for each of a cell's nine points."""
        if self._field.flat:
            return None
        rows, columns = (range(2 * side.start - 1, 2 * side.stop + 2) for side in box)
        around = self._field.half_cells(rows, columns)
        heights, ids = around[1:-1, 1:-1], self._data.ids_in(box.grown(1))
        rocky = np.zeros(heights.shape, bool)
        if self._automatic:
            craggy = _on_lattice(self._craggy().take(ids)) & (heights > _SKIRT)
            rocky = self._steep(around) | craggy
        snowy = self._snowy(box, heights, ids, rocky)
        if not (rocky.any() or snowy.any()):
            return None
        material = (_on_lattice(self.palette.in_box(box.grown(1))) + 1) * rocky
        material[snowy] = _SNOW
        bare = np.array([s.terrain in WATER | PAVED for s in self._data.surfaces]).take(ids)
        material *= ~_on_lattice(bare)
        thirds = material[:, :-2:2] | material[:, 1::2] << 4 | material[:, 2::2].astype(int) << 8
        return np.asarray(thirds[:-2:2] | thirds[1::2] << 12 | thirds[2::2] << 24)

    def draw(self, keys: Indices) -> Pixels:
        """Give each pixel the material that is strongest there."""
        points = (keys[:, None] >> np.arange(0, 36, 4) & 15).reshape(-1, 3, 3)
        pixels = np.zeros((len(keys), *self._tile_size[::-1]), np.uint32)
        strongest = np.zeros(pixels.shape, np.float32)
        for material in np.flatnonzero(np.bincount(points.ravel())).tolist():
            weight = spread_over_tile((points == material).astype(np.float32), self._tile_size)
            weight *= 1 + 0.8 * speckle(self._tile_size, material)
            pixels[weight > strongest] = self._color(material)
            np.maximum(strongest, weight, out=strongest)
        return pixels

    def _color(self, material: int) -> int:
        if not material:
            return 0
        color = _SNOW_COLOR if material == _SNOW else self.palette.colors[material - 1]
        if max(color) < _WHITE:  # Facets and sunlight would wash out a pale rock.
            color = tuple(c * _PALEST // max(*color, _PALEST) for c in color)
        return packed(color) - OPAQUE + GRAINED

    def _steep(self, around: Float32s) -> Mask:
        east, south = around[1:-1, 2:] - around[1:-1, :-2], around[2:, 1:-1] - around[:-2, 1:-1]
        south /= self._field.topology.aspect
        return np.asarray(east * east + south * south > _STEEP**2)

    def _craggy(self) -> Mask:
        """Return the surfaces that are bare rock even where they are not steep."""
        shaped = not self._rise.by_terrain
        on_heightmap = [shaped and s.terrain == MOUNTAIN for s in self._data.surfaces]
        return np.asarray((self._rise.table()[1] > 0) | on_heightmap)

    def _snowy(self, box: Box, heights: Float32s, ids: Grid, rocky: Mask) -> Mask:
        y, x = (np.arange(2 * side.start, 2 * side.stop + 1) / 2 + 0.25 for side in box)
        if self._snowline is not None:
            return np.asarray(heights + 0.6 * self._drifts.at(x=x, y=y) - 0.6 > self._snowline)
        if heights.max() < _SNOWY_SHARE * self._summit:
            return np.zeros_like(rocky)
        summits = np.maximum(self._rise.table().sum(axis=0), self._summit)
        return np.asarray(rocky & (heights > _on_lattice((_SNOWY_SHARE * summits).take(ids))))


def _on_lattice(cells: Grid) -> Grid:
    """Give each point the greatest of the cells that it touches. They have a margin of one."""
    for _ in range(2):
        points = np.empty((cells.shape[1], 2 * len(cells) - 3), cells.dtype).T
        points[::2], points[1::2] = np.maximum(cells[:-1], cells[1:]), cells[1:-1]
        cells = points.T
    return cells
