"""The heights with their flatness, at every level of smoothing."""

import math
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from worldmap.core.arrays import Float32s, Float64s
from worldmap.core.grids import runs
from worldmap.core.plane import Changes
from worldmap.map.height.field import HeightField

_PYRAMIDS: WeakKeyDictionary[HeightField, "Pyramid"] = WeakKeyDictionary()
_ROWS_AT_ONCE = 256


class Pyramid:
    """Levels sized as GL's mipmaps are. A sample's real part is height, and its imaginary part
    is the cosine of the slope.

    As one complex number, both are fetched and blended together.

    Attributes:
        changes: The rows of the first level rewritten.
        spacing: Tiles between its samples.
    """

    def __init__(self, field: HeightField) -> None:
        self.topology = field.topology
        rows, columns = field.grid.shape
        count = max(rows, columns).bit_length()
        self._rows = np.maximum(rows >> np.arange(count), 1)
        self._columns = np.maximum(columns >> np.arange(count), 1)
        # A border round each level spares every lookup a test for the edge.
        self._starts = np.cumsum([0, *((self._rows + 2) * (self._columns + 2))])
        self._samples = np.empty(self._starts[-1], np.complex64)
        self._bordered = [
            self._samples[start:end].reshape(height + 2, -1)
            for start, end, height in zip(self._starts, self._starts[1:], self._rows, strict=False)
        ]
        self.levels = [level[1:-1, 1:-1] for level in self._bordered]
        self.changes, self.spacing = Changes(), field.topology.width / columns
        self._revision = -1

    def catch_up(self, field: HeightField) -> None:
        """Measure and shrink the rows that have changed."""
        if self._revision == field.changes.revision:
            return
        changed, (rows, columns) = field.changes.since(self._revision), field.grid.shape
        self._revision = field.changes.revision
        if changed is None:
            dirty = np.arange(rows)
        else:
            dirty = np.unique(np.add.outer(np.unique(changed // columns), (-1, 0, 1)) % rows)
        for run in runs(dirty):
            for first in range(run.start, run.stop, _ROWS_AT_ONCE):
                self._measure(field, first, min(first + _ROWS_AT_ONCE, run.stop))
            for level in range(1, len(self.levels)):
                self._shrink(level, self.rows_over(run, level))
        for grid in self._bordered:
            grid[:, [0, -1]] = grid[:, [-2, 1] if self.topology.wrap_x else [1, -2]]
            grid[[0, -1]] = grid[[-2, 1] if self.topology.wrap_y else [1, -2]]
        self.changes.record(dirty)

    def rows_over(self, run: range, level: int) -> range:
        """Return the rows of a level that depend on a run of the first level's."""
        ratio, count = self._rows[level] / self._rows[0], int(self._rows[level])
        return range(max(int(run.start * ratio) - 2, 0), min(int(run.stop * ratio) + 3, count))

    def sample(
        self, origin: tuple[float, float], east: Float32s, south: Float32s, smoothing: Float64s
    ) -> NDArray[np.complex64]:
        """Interpolate at (lines, points) offsets from a point in tiles from the map's corner."""
        extent = self.topology
        across = _fraction((east + origin[0]) * (1 / extent.width), extent.wrap_x)
        down = _fraction((south + origin[1]) * (1 / extent.height), extent.wrap_y)
        smoothing = np.minimum(smoothing, len(self.levels) - 1)[:, None]
        level = smoothing.astype(np.intp)
        land = self._bilinear(across, down, level)
        if (blended := np.flatnonzero(smoothing > level)).size:
            coarser = self._bilinear(across[blended], down[blended], level[blended] + 1)
            coarser -= land[blended]
            land[blended] += coarser * (smoothing - level)[blended].astype(np.float32)
        return land

    def _bilinear(
        self, across: NDArray[np.float32], down: NDArray[np.float32], level: NDArray[np.intp]
    ) -> NDArray[np.complex64]:
        x = across * self._columns[level].astype(np.float32) + 0.5
        y = down * self._rows[level].astype(np.float32) + 0.5
        left, top, pitch = np.floor(x), np.floor(y), self._columns[level] + 2
        x -= left
        y -= top
        index = top.astype(np.intp) * pitch + left.astype(np.intp) + self._starts[level]
        here, east = self._samples, self._samples[1:]
        upper = _blend(here.take(index), east.take(index), x)
        index += pitch
        return _blend(upper, _blend(here.take(index), east.take(index), x), y)

    def _measure(self, field: HeightField, first: int, end: int) -> None:
        extent, (rows, columns) = self.topology, field.grid.shape
        around = np.arange(first - 1, end + 1)
        grid = field.grid.take(around, 0, mode="wrap" if extent.wrap_y else "clip")
        grid = np.pad(grid, ((0, 0), (1, 1)), "wrap" if extent.wrap_x else "edge")
        east = (grid[1:-1, 2:] - grid[1:-1, :-2]) * (columns / extent.width / 2)
        south = (grid[2:, 1:-1] - grid[:-2, 1:-1]) * (rows / extent.height / extent.aspect / 2)
        land = self.levels[0][first:end]
        land.real = grid[1:-1, 1:-1]
        land.imag = 1 / np.sqrt(1 + east**2 + south**2)

    def _shrink(self, level: int, rows: range) -> None:
        finer, coarser = self.levels[level - 1], self.levels[level]
        ratio = len(finer) / len(coarser)
        top, bottom = rows.start * ratio, min(rows.stop * ratio, len(finer))
        strip = finer[int(top) : math.ceil(bottom)]
        box = (0, top - int(top), finer.shape[1], bottom - int(top))
        target = coarser[rows.start : rows.stop]
        for part, out in ((strip.real, target.real), (strip.imag, target.imag)):
            image = Image.fromarray(np.ascontiguousarray(part))
            out[...] = image.resize(out.shape[::-1], Image.Resampling.BOX, box)


def pyramid_of(field: HeightField) -> Pyramid:
    """Return a height field's pyramid, up to date. Every renderer of one map shares it."""
    pyramid = _PYRAMIDS.get(field)
    if pyramid is None:
        pyramid = _PYRAMIDS[field] = Pyramid(field)
    pyramid.catch_up(field)
    return pyramid


def _fraction(position: Float32s, wraps: bool) -> NDArray[np.float32]:
    return position - np.floor(position) if wraps else position.clip(0, 1)


def _blend(
    first: NDArray[np.complex64], second: NDArray[np.complex64], share: NDArray[np.float32]
) -> NDArray[np.complex64]:
    second -= first
    second *= share
    second += first
    return second
