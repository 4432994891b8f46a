"""Raises painted mountains and hills. A height depends only on the paint within `REACH`."""

from functools import cached_property
from typing import Any

import numpy as np

from worldmap.core.arrays import Float32s, Float64s
from worldmap.core.boxes import Box, blurred, depth_in, most_nearby
from worldmap.core.noise import pyramids
from worldmap.core.topology import Topology
from worldmap.document.properties.ground import HILLS, MOUNTAIN, WATER
from worldmap.map.height.field import between
from worldmap.map.surfaces.data_texture import DataTexture
from worldmap.map.surfaces.surface import Surface

USUAL_RISE = {MOUNTAIN: 8.0, HILLS: 1.6}
_WALKABLE_MOUNTAIN = 3.0
_FULL_DEPTH = 5  # Cells in from the edge of a range at which its peaks reach their full height.
_MARGIN = _FULL_DEPTH + 3
REACH = _MARGIN + 1

_FOOT = 0.82
_PERIOD = 88  # About how many cells the pattern of peaks takes to repeat.


class Rise:
    """The heights that a map's surfaces ask for.

    All rising ground has gentle rolling hills. Solid ground has sharp crags on top of them.

    Args:
        by_terrain: Whether mountain and hills rise with no `rise` of their own.
    """

    def __init__(self, data: DataTexture, extent: Topology, by_terrain: bool) -> None:
        self._data, self._extent, self.by_terrain = data, extent, by_terrain
        self._table = np.zeros((2, 0), np.float32)

    def table(self) -> Float32s:
        """Return (2, surfaces): the height of each one's rolls, and of the crags on them."""
        if self._table.shape[1] != len(self._data.surfaces):
            self._table = np.array(list(map(self._split, self._data.surfaces)), np.float32).T.copy()
        return self._table

    def heights(self, box: Box, y: Float64s, x: Float64s, pattern: "Peaks") -> Float32s | None:
        """Return the heights at rows and columns of positions in a box, or None for all 0."""
        ids = self._data.ids_in(box.grown(REACH))
        rolls, crags = self.table()
        rises = (rolls > 0).take(ids)
        own = np.s_[REACH:-REACH, REACH:-REACH]
        if not rises[own].any():
            return None
        at = [positions - side.start for positions, side in zip((y, x), box, strict=True)]
        rolls, crags = rolls.take(ids), crags.take(ids)
        heights = _spread(_rolling(rolls, rises), rises[own], *at) * pattern.at(y, x, rounded=True)
        if (crags[own] > 0).any():
            heights += _crags_on(heights, crags, pattern.at(y, x), *at)
        wet = np.array([surface.terrain in WATER for surface in self._data.surfaces], np.float32)
        if (wet := wet.take(ids[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN])).any():
            heights *= _spread(wet, rises[own], *at) == 0  # Water is level right up to its shore.
        return heights

    def _split(self, surface: Surface) -> tuple[float, float]:
        terrain, rise = surface.terrain, surface.rise
        steep = surface.solid and (terrain == MOUNTAIN or (terrain and not surface.wall))
        if rise is None and self.by_terrain and not surface.elevation:
            is_walkable_mountain = terrain == MOUNTAIN and not steep
            rise = _WALKABLE_MOUNTAIN if is_walkable_mountain else USUAL_RISE.get(terrain)
        if not rise or terrain in WATER:
            return 0.0, 0.0
        rolls = min(rise / 5, USUAL_RISE[HILLS]) if steep else rise
        return rolls, rise - rolls


class Peaks:
    """Where the summits and gullies are, on a grid of samples stretched over the map."""

    def __init__(self, shape: tuple[int, int], extent: Topology) -> None:
        # The pattern repeats a whole number of times, so it meets itself at the seam.
        self._cells = extent.height, extent.width
        self._laps = [max(round(cells / _PERIOD), 1) for cells in self._cells]
        self._shape = round(shape[0] / self._laps[0]), round(shape[1] / self._laps[1])

    def at(self, y: Float64s, x: Float64s, rounded: bool = False) -> Float32s:
        """Return shares of the full height, at rows and columns of positions."""
        found = self._rounded if rounded else self._sharp
        for axis, positions in enumerate((y, x)):
            scale = self._laps[axis] * self._shape[axis] / self._cells[axis]
            found = found.take((positions * scale).astype(np.intp) % self._shape[axis], axis)
        return found

    @cached_property
    def _sharp(self) -> Float32s:
        summits = 0.3 + 0.85 * self._pyramids(7.5, 0) + 0.22 * self._pyramids(2.8, 2)
        return np.asarray(np.minimum(summits, 1))

    @cached_property
    def _rounded(self) -> Float32s:
        swell = self._pyramids(5, 4)
        for _ in range(3):
            swell = blurred(np.pad(swell, 1, "wrap"))
        return np.minimum(0.35 + 1.1 * swell, 1)

    def _pyramids(self, spacing: float, salt: int) -> Float32s:
        rows, columns = (
            max(round(cells / laps / spacing), 1)
            for cells, laps in zip(self._cells, self._laps, strict=True)
        )
        return pyramids(self._shape, (rows, columns), salt)


def _rolling(rolls: Float32s, inside: Any) -> Float32s:
    """Return the cells' heights, with a margin of one, easing up from the edge of the paint."""
    trim = np.s_[_FULL_DEPTH:-_FULL_DEPTH, _FULL_DEPTH:-_FULL_DEPTH]
    share = np.minimum(depth_in(inside, _FULL_DEPTH) / 3.5, 1)
    return blurred(blurred(rolls[trim] * share))[1:-1, 1:-1]


def _crags_on(rolls: Float32s, crags: Float32s, peaks: Float32s, y: Float64s, x: Float64s) -> Any:
    """Return what crags add to the samples of rolling ground."""
    inside = crags[REACH:-REACH, REACH:-REACH] > 0
    depth = depth_in(crags > 0, _FULL_DEPTH)
    heights = _spread(_craggy(crags, depth), inside, y, x) * peaks
    # The outermost samples stay low, or they would tilt a pass too far to walk.
    inner = np.minimum(depth[3:-3, 3:-3], 1)
    if len(x) <= inside.shape[1]:  # With one sample to a cell, that is all of the outermost cells.
        inner[depth[3:-3, 3:-3] == 1] = 0.75
    room = 32 * np.maximum(_spread(inner, inside, y, x) - 0.82, 0)
    foot = np.maximum(_FOOT * (0.6 + 0.4 * peaks) - rolls, 0.05)
    return np.minimum(heights, foot + room * np.maximum(heights / 4, 1))


def _craggy(crags: Float32s, depth: Float32s) -> Float32s:
    """Like `_rolling`, but up to a crest, which is higher where the range is wider."""
    crest = np.maximum(blurred(most_nearby(most_nearby(depth))), 1)
    depth, crags = depth[3:-3, 3:-3], crags[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    climb, width = np.minimum(depth / crest, 1), (crest - 1) / (_FULL_DEPTH - 1)
    return np.asarray(crags * climb * np.sqrt(climb) * (0.38 + 0.62 * width * (2 - width)))


def _spread(cells: Float32s, inside: Any, y: Float64s, x: Float64s) -> Float32s:
    """Interpolate cells that have a margin of one. Outside the paint, the result is 0."""
    for axis, positions in ((1, x), (0, y)):
        first = np.floor(positions + 0.5).astype(np.intp)
        share = np.expand_dims((positions + 0.5 - first).astype(np.float32), 1 - axis)
        cells = between(cells, first, first + 1, share, axis)
        inside = inside.take(positions.astype(np.intp), axis)
    cells *= inside
    return cells
