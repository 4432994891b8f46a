"""Darkens water with its distance from the shore."""

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.boxes import Box, depth_in
from worldmap.core.grids import Grid
from worldmap.core.pixels import Pixels, packed, scale
from worldmap.map.picture.overlay import speckle, spread_over_tile
from worldmap.map.surfaces.data_texture import DataTexture

_CONTOURS = (1.9, 3.9, 6.9)  # Cells from the shore.
_FARTHEST = 7
REACH = _FARTHEST + 1
_DEEP = packed((10, 34, 116))
_OPACITIES = np.array([0, 26, 52, 78, 104, 130, 152], np.uint32)  # Two steps to a contour.


class Depths:
    """A design with a depth at each corner of a cell. A map that paints its depths keeps them."""

    def __init__(self, data: DataTexture, tile_size: tuple[int, int]) -> None:
        self._data, self._tile_size = data, tile_size
        painted = {surface.terrain for surface in data.surfaces}
        shallowest = next((name for name in ("water", "sea", "ocean") if name in painted), "water")
        self._terrains = "river", shallowest

    def keys(self, box: Box) -> Grid | None:
        """Return two bits for each corner."""
        wet = np.array([s.terrain in self._terrains and not s.bridged for s in self._data.surfaces])
        if not wet.any() or not (inside := wet.take(self._data.ids_in(box.grown(REACH)))).any():
            return None
        distance = depth_in(inside, _FARTHEST)
        depth: Grid = np.add.reduce([distance > each for each in _CONTOURS], dtype=np.uint8)
        if not depth.any():
            return None
        depth = np.minimum(depth[:-1], depth[1:])
        at = np.minimum(depth[:, :-1], depth[:, 1:])
        return np.asarray(at[:-1, :-1] | at[:-1, 1:] << 2 | at[1:, :-1] << 4 | at[1:, 1:] << 6)

    def draw(self, keys: Indices) -> Pixels:
        """Return steps of dark blue with ragged edges."""
        corners = (keys[:, None] >> np.arange(0, 8, 2) & 3).reshape(-1, 2, 2).astype(np.float32)
        depth = spread_over_tile(corners, self._tile_size)
        steps = np.rint(2 * depth + 0.45 * speckle(self._tile_size, 0)).astype(np.intp)
        return scale(np.full(steps.shape, _DEEP, np.uint32), _OPACITIES.take(steps))
